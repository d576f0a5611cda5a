//! Dialogs, and the slot in which a screen keeps the one that is open.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::widgets::{Clear, Widget};

use super::draw_pane;
use crate::tui::{Hint, Input};

pub(crate) enum DialogOutcome<M> {
    StayOpen,
    Cancel,
    Answer(M),
}

/// A box over the screen that takes all input until it yields an `M` or is cancelled.
pub(crate) trait Dialog<M> {
    fn input(&mut self, input: &Input) -> DialogOutcome<M>;
    /// Draws itself somewhere within `area`.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer);
    fn hints(&self) -> Vec<Hint>;
}

/// At most one dialog. `M` is the screen's own type for what its dialogs can answer.
pub(crate) struct Popup<M>(Option<Box<dyn Dialog<M>>>);

impl<M> Default for Popup<M> {
    fn default() -> Self {
        Self(None)
    }
}

impl<M> Popup<M> {
    pub(crate) fn open(&mut self, dialog: impl Dialog<M> + 'static) {
        self.0 = Some(Box::new(dialog));
    }

    pub(crate) fn close(&mut self) {
        self.0 = None;
    }

    pub(crate) fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Passes `input` to the dialog, which closes when it answers or is cancelled.
    pub(crate) fn input(&mut self, input: &Input) -> Option<M> {
        let answer = match self.0.as_mut()?.input(input) {
            DialogOutcome::StayOpen => return None,
            DialogOutcome::Cancel => None,
            DialogOutcome::Answer(answer) => Some(answer),
        };
        self.close();
        answer
    }

    pub(crate) fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        if let Some(dialog) = &mut self.0 {
            dialog.draw(area, buffer);
        }
    }

    /// The dialog's keys, if one is open.
    pub(crate) fn hints(&self) -> Option<Vec<Hint>> {
        self.0.as_ref().map(|dialog| dialog.hints())
    }
}

/// Draws an empty titled box in the middle of `area`, `width` by `rows` inside if that fits, and
/// returns its inner area.
pub(crate) fn draw_box(
    title: &str,
    width: u16,
    rows: usize,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let height = rows.saturating_add(2).min(area.height.into()) as u16;
    let outer = area.centered(
        Constraint::Length(width.saturating_add(4)),
        Constraint::Length(height),
    );
    Clear.render(outer, buffer);
    draw_pane(title, true, outer, buffer).inner(Margin::new(1, 0))
}
