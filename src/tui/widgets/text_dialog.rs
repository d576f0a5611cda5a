//! A dialog for reading a long text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::TextPane;
use super::popup::{Dialog, DialogOutcome, draw_box};
use crate::tui::{Hint, Input};

type Compose = dyn Fn(usize) -> Vec<Line<'static>>;

/// A dialog that only shows text.
pub(crate) struct TextDialog {
    title: String,
    compose: Box<Compose>,
    page: TextPane,
}

impl TextDialog {
    /// `compose` gives the text for a width.
    pub(crate) fn new(
        title: impl Into<String>,
        compose: impl Fn(usize) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            compose: Box::new(compose),
            page: TextPane::default(),
        }
    }

    /// Opens on the last rows, as for a log.
    pub(crate) fn at_end(mut self) -> Self {
        self.page.scroll_to(usize::MAX);
        self
    }
}

impl<M> Dialog<M> for TextDialog {
    fn input(&mut self, input: &Input) -> DialogOutcome<M> {
        self.page.input(input);
        let outside = matches!(input, Input::Click(at) if !self.page.contains(*at));
        if outside || input.is("Esc Enter q ?") {
            DialogOutcome::Cancel
        } else {
            DialogOutcome::StayOpen
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let width = area.width.saturating_sub(4).min(96);
        let lines = (self.compose)(width.into());
        let inner = draw_box(&self.title, width, lines.len(), area, buffer);
        self.page.draw(&lines, inner, buffer);
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::new("Esc", "close"), Hint::new("Up Down", "scroll")]
    }
}
