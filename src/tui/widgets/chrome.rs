//! What surrounds a screen's content: the title row, panes, the foot row, notices and the help.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{fit, hanging, wrapped};
use crate::format::one_line;
use crate::tui::{Context, Hint, Tab, theme};

fn tab_width(tab: Tab) -> u16 {
    format!("{tab:?}").len() as u16 + 2
}

/// Draws `title` and the screens' names on the first row of `area`, and returns the rest of it.
pub(crate) fn draw_title(title: &str, area: Rect, buffer: &mut Buffer, context: &Context) -> Rect {
    let Some(row) = area.rows().next() else {
        return area;
    };
    let room = row
        .width
        .saturating_sub(Tab::ALL.map(tab_width).iter().sum());
    let name = |tab| match context.is_showing(tab) {
        true => Span::styled(format!("[{tab:?}]"), theme::ACCENT),
        false => Span::raw(format!(" {tab:?} ")),
    };
    let title = Span::styled(fit(title, room.into()), theme::STRONG);
    Line::from_iter([title].into_iter().chain(Tab::ALL.map(name))).render(row, buffer);
    context
        .tabs_at
        .set(Some(Position::new(row.x + room, row.y)));
    Rect {
        y: area.y + 1,
        height: area.height - 1,
        ..area
    }
}

/// The screen whose name is at `at`, when the names begin at `start`.
pub(crate) fn tab_at(start: Position, at: Position) -> Option<Tab> {
    let mut end = start.x;
    Tab::ALL
        .into_iter()
        .filter(|_| at.y == start.y && at.x >= start.x)
        .find(|&tab| {
            end += tab_width(tab);
            at.x < end
        })
}

/// Draws a titled border, doubled if the pane has the focus, and returns what is inside it.
pub(crate) fn draw_pane(title: &str, focused: bool, area: Rect, buffer: &mut Buffer) -> Rect {
    let (border, line, heading) = match focused {
        true => (BorderType::Double, theme::ACCENT.not_bold(), theme::ACCENT),
        false => (BorderType::Plain, theme::FAINT, theme::STRONG.not_dim()),
    };
    let title = format!(
        " {} ",
        fit(title, area.width.saturating_sub(4).into()).trim_end()
    );
    let block = Block::bordered()
        .border_type(border)
        .border_style(line)
        .title(Span::styled(title, heading));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

/// Draws as many hints as fit, and returns where. Of the `shared` ones, the help always has a place.
pub(crate) fn draw_foot(
    own: &[Hint],
    shared: &[Hint],
    row: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, Hint)> {
    const GAP: u16 = 2;
    let width = |hint: &Hint| (hint.short_keys().width() + 1 + hint.label.width()) as u16;
    let hints: Vec<&Hint> = own
        .iter()
        .chain(shared)
        .filter(|hint| !hint.label.is_empty())
        .collect();
    let is_help = |hint: &&Hint| hint.keys == "?";
    let mut spare = (row.width + GAP).saturating_sub(
        hints
            .iter()
            .copied()
            .find(is_help)
            .map_or(0, |it| width(it) + GAP),
    );
    let (mut x, mut drawn) = (row.x, Vec::new());
    for hint in hints {
        if !is_help(&hint) {
            let Some(left) = spare.checked_sub(width(hint) + GAP) else {
                continue;
            };
            spare = left;
        }
        let area = Rect {
            x,
            width: width(hint),
            ..row
        }
        .intersection(row);
        Line::from(vec![
            Span::styled(hint.short_keys(), theme::ACCENT),
            " ".into(),
            hint.label.into(),
        ])
        .render(area, buffer);
        drawn.push((area, *hint));
        x += width(hint) + GAP;
    }
    drawn
}

/// The page that `?` opens.
pub(crate) fn help(own: &[Hint], shared: &[Hint], width: usize) -> Vec<Line<'static>> {
    let column = own
        .iter()
        .chain(shared)
        .map(|hint| hint.keys.width())
        .max()
        .unwrap_or(0)
        .min(20)
        + 2;
    let row = |hint: &Hint| {
        let keys = fit(hint.keys, column.max(hint.keys.width() + 1));
        hanging(
            Span::styled(keys, theme::ACCENT),
            hint.help,
            theme::PLAIN,
            width,
        )
    };
    let heading = [
        Line::default(),
        Line::styled("On every screen", theme::STRONG),
    ];
    own.iter()
        .flat_map(row)
        .chain(heading)
        .chain(shared.iter().flat_map(row))
        .collect()
}

/// A message that covers the foot row, and more if it must, until the next key.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Notice {
    pub text: String,
    is_trouble: bool,
}

impl Notice {
    pub(crate) fn news(text: &str) -> Self {
        Self {
            text: one_line(text),
            is_trouble: false,
        }
    }

    pub(crate) fn trouble(text: &str) -> Self {
        Self {
            text: one_line(text),
            is_trouble: true,
        }
    }

    pub(crate) fn draw(&self, screen: Rect, buffer: &mut Buffer) {
        let lines = match self.is_trouble {
            true => hanging(
                Span::styled("! ", theme::BAD),
                &self.text,
                theme::BAD,
                screen.width.into(),
            ),
            false => wrapped(&self.text, theme::STRONG, screen.width.into()),
        };
        let height = screen.height.min(lines.len().min(4) as u16);
        let area = Rect {
            y: screen.bottom() - height,
            height,
            ..screen
        };
        Clear.render(area, buffer);
        Text::from(lines).render(area, buffer);
    }
}
