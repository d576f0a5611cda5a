//! A dialog that asks a question with a few answers, each on a key.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::popup::{Dialog, DialogOutcome, draw_box};
use super::{ListView, wrapped};
use crate::text::one_line;
use crate::tui::{Hint, Input, theme};

pub(crate) struct Question<M> {
    title: String,
    text: String,
    /// A key, its words, and its answer. An option without an answer acts as Esc.
    options: Vec<(char, String, Option<M>)>,
    list: ListView,
}

impl<M> Question<M> {
    pub(crate) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            options: Vec::new(),
            list: ListView::default(),
        }
    }

    /// Answers `yes` on `y`, and only closes on `n`.
    pub(crate) fn yes_or_no(title: impl Into<String>, text: impl Into<String>, yes: M) -> Self {
        Self::new(title, text)
            .option('y', "Yes", yes)
            .cancel_option('n', "No")
    }

    /// Enter takes the first option, until the cursor is moved.
    pub(crate) fn option(mut self, key: char, label: impl AsRef<str>, answer: M) -> Self {
        self.options
            .push((key, one_line(label.as_ref()), Some(answer)));
        self
    }

    /// An option that only closes the dialog.
    pub(crate) fn cancel_option(mut self, key: char, label: &str) -> Self {
        self.options.push((key, label.to_owned(), None));
        self
    }
}

impl<M> Dialog<M> for Question<M> {
    fn input(&mut self, input: &Input) -> DialogOutcome<M> {
        let clicked =
            self.list.input(input, self.options.len()) && matches!(input, Input::Click(_));
        let typed = self.options.iter().position(|(key, ..)| {
            input
                .latin_char()
                .is_some_and(|c| c.eq_ignore_ascii_case(key))
        });
        let chosen = typed.or((clicked || input.is("Enter")).then_some(self.list.at));
        match chosen.and_then(|index| self.options.get_mut(index)) {
            Some((.., answer)) => answer
                .take()
                .map_or(DialogOutcome::Cancel, DialogOutcome::Answer),
            None if input.is("Esc") => DialogOutcome::Cancel,
            None => DialogOutcome::StayOpen,
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let width = area.width.saturating_sub(8).min(64);
        let text = wrapped(&self.text, theme::PLAIN, width.into());
        let inner = draw_box(
            &self.title,
            width,
            text.len() + 1 + self.options.len(),
            area,
            buffer,
        );
        let parts = [
            Constraint::Fill(1),
            Constraint::Length(self.options.len() as u16),
        ];
        let [above, below] = Layout::vertical(parts).areas(inner);
        Text::from(text).render(above, buffer);
        let row = |(key, label, _): &(char, String, _)| {
            Line::from(vec![
                Span::styled(format!("{key}  "), theme::ACCENT),
                label.clone().into(),
            ])
        };
        self.list.draw(
            &self.options.iter().map(row).collect::<Vec<_>>(),
            true,
            below,
            buffer,
        );
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::new("Enter", "choose"),
            Hint::new("Up Down", "move"),
            Hint::new("Esc", "cancel"),
        ]
    }
}
