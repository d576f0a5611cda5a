//! A grid for drawing a zone around the monster's base.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::format::edit::Route;
use crate::monster::Space;
use crate::tui::cards::CardsReply;
use crate::tui::widgets::popup::{Dialog, DialogOutcome, draw_box};
use crate::tui::{Hint, Input, Keymap, bind, theme};

/// A column and a row, counted from the top left of the base.
type Cell = (i32, i32);

/// The widest drawing that a zone may have.
const MAX_WIDTH: i32 = 2 * Space::COLUMNS as i32 + 1;

#[derive(Clone, Copy)]
enum Action {
    Toggle,
    Move,
    Mirror,
    Clear,
    Done,
    Cancel,
}

const KEYS: Keymap<Action> = Keymap(&[
    bind("Left Up Down Right", Action::Move, "move", ""),
    bind("Space x", Action::Toggle, "mark or unmark", ""),
    bind("m", Action::Mirror, "mirror", ""),
    bind("c", Action::Clear, "clear", ""),
    bind("Enter", Action::Done, "done", ""),
    bind("Esc", Action::Cancel, "cancel", ""),
]);

pub(crate) struct ZoneGrid {
    route: Route,
    base: (i32, i32),
    marked: BTreeSet<Cell>,
    cursor: Cell,
    /// Whether each mark is repeated on the monster's other side.
    mirrors: bool,
    /// Whether dragging the mouse marks or unmarks.
    drag_marks: bool,
    /// Where the grid was drawn, and the cell at its top left.
    view: (Rect, Cell),
}

impl ZoneGrid {
    /// `rows` is the zone's present drawing. If it has no base or no marks, the base is the
    /// monster's `size`.
    pub(crate) fn new<'a>(
        route: Route,
        rows: impl Iterator<Item = &'a str>,
        size: (i32, i32),
    ) -> Self {
        let rows: Vec<String> = rows
            .map(|row| row.replace(' ', "").replace('…', "...").to_uppercase())
            .collect();
        let cells = |mark| -> Vec<Cell> {
            let rows = (0..MAX_WIDTH).zip(&rows);
            rows.flat_map(|(y, row)| {
                (0..MAX_WIDTH)
                    .zip(row.chars())
                    .filter(move |it| it.1 == mark)
                    .map(move |(x, _)| (x, y))
            })
            .collect()
        };
        let base = cells('M');
        let marks = cells('X');
        let ((left, top), base) = match (base.first(), base.last()) {
            (Some(&first), Some(last)) if !marks.is_empty() => {
                (first, ((last.0 - first.0).max(0) + 1, last.1 - first.1 + 1))
            }
            _ => ((0, 0), size),
        };
        let marked = marks
            .into_iter()
            .map(|(x, y)| (x - left, y - top))
            .collect();
        Self {
            route,
            base,
            marked,
            cursor: (0, -1),
            mirrors: false,
            drag_marks: true,
            view: (Rect::ZERO, (0, 0)),
        }
    }

    fn is_base(&self, (x, y): Cell) -> bool {
        (0..self.base.0).contains(&x) && (0..self.base.1).contains(&y)
    }

    fn mark_at(&self, cell: Cell) -> char {
        match (self.is_base(cell), self.marked.contains(&cell)) {
            (true, _) => 'M',
            (_, true) => 'X',
            _ => '.',
        }
    }

    fn move_to(&mut self, (x, y): Cell) {
        let within = |at: i32, base: i32| {
            at.clamp(-(MAX_WIDTH - base) / 2, base + (MAX_WIDTH - base) / 2 - 1)
        };
        self.cursor = (within(x, self.base.0), within(y, self.base.1));
    }

    fn paint(&mut self) {
        let mirrored = self
            .mirrors
            .then_some((self.base.0 - 1 - self.cursor.0, self.cursor.1));
        for cell in [self.cursor].into_iter().chain(mirrored) {
            if self.drag_marks && !self.is_base(cell) {
                self.marked.insert(cell)
            } else {
                self.marked.remove(&cell)
            };
        }
    }

    fn toggle(&mut self) {
        self.drag_marks = !self.marked.contains(&self.cursor);
        self.paint();
    }

    /// The smallest drawing that holds the base and every mark.
    fn shape(&self) -> Vec<String> {
        let extent = |axis: fn(&Cell) -> i32| {
            let all = || {
                self.marked
                    .iter()
                    .map(axis)
                    .chain([0, axis(&self.base) - 1])
            };
            all().min().unwrap_or(0)..=all().max().unwrap_or(0)
        };
        extent(|cell| cell.1)
            .map(|y| {
                extent(|cell| cell.0)
                    .map(|x| self.mark_at((x, y)))
                    .collect()
            })
            .collect()
    }

    fn cell_at(&self, at: Position) -> Option<Cell> {
        let (area, (left, top)) = self.view;
        area.contains(at).then(|| {
            (
                left + i32::from(at.x - area.x) / 2,
                top + i32::from(at.y - area.y),
            )
        })
    }
}

impl Dialog<CardsReply> for ZoneGrid {
    fn input(&mut self, input: &Input) -> DialogOutcome<CardsReply> {
        if let Input::Click(at) | Input::Drag(at) = *input
            && let Some(cell) = self.cell_at(at)
        {
            self.move_to(cell);
            if matches!(input, Input::Click(_)) {
                self.toggle()
            } else {
                self.paint()
            }
        }
        let along = |less, more| i32::from(input.is(more)) - i32::from(input.is(less));
        match KEYS.action(input) {
            Some(Action::Move) => {
                self.move_to((
                    self.cursor.0 + along("Left", "Right"),
                    self.cursor.1 + along("Up", "Down"),
                ));
            }
            Some(Action::Toggle) => self.toggle(),
            Some(Action::Mirror) => self.mirrors = !self.mirrors,
            Some(Action::Clear) => self.marked.clear(),
            Some(Action::Done) => {
                return DialogOutcome::Answer(CardsReply::Shape(self.route.clone(), self.shape()));
            }
            Some(Action::Cancel) => return DialogOutcome::Cancel,
            None => {}
        }
        DialogOutcome::StayOpen
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let title = format!(
            "Draw the zone{}",
            if self.mirrors { " (mirrored)" } else { "" }
        );
        let inner = draw_box(&title, 52, 19, area, buffer);
        let Some(legend) = inner.rows().next() else {
            return;
        };
        Line::from("M is the monster, facing up. X is in the zone.").render(legend, buffer);
        let grid = Rect {
            y: inner.y + 1,
            height: inner.height - 1,
            ..inner
        };
        // The base is in the middle, until the cursor would leave the view.
        let first = |cursor: i32, base: i32, cells: u16| {
            let cells = i32::from(cells);
            ((base - cells) / 2).max(cursor - cells + 1).min(cursor)
        };
        let corner = (
            first(self.cursor.0, self.base.0, grid.width / 2),
            first(self.cursor.1, self.base.1, grid.height),
        );
        self.view = (grid, corner);
        for (y, row) in (corner.1..).zip(grid.rows()) {
            let cell = |x| {
                let mark = self.mark_at((x, y));
                let style = if (x, y) == self.cursor {
                    theme::SELECTED
                } else {
                    theme::zone_mark(mark)
                };
                Span::styled(
                    format!("{mark}{}", if (x, y) == self.cursor { '<' } else { ' ' }),
                    style,
                )
            };
            Line::from_iter((corner.0..).take(usize::from(grid.width / 2)).map(cell))
                .render(row, buffer);
        }
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }
}
