//! A dialog for choosing one of many things, narrowed by typing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::popup::{Dialog, DialogOutcome, draw_box};
use super::{ListView, fit, wrapped};
use crate::text::{name_key, one_line};
use crate::tui::{Hint, Input, theme};

pub(crate) struct Choice<M> {
    label: String,
    detail: String,
    /// Further words that find it, which are never shown.
    keys: String,
    answer: M,
}

impl<M> Choice<M> {
    pub(crate) fn new(label: impl Into<String>, answer: M) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            keys: String::new(),
            answer,
        }
    }

    /// More about it: beside the label as far as it fits, and whole under the list.
    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    pub(crate) fn also_found_by(self, keys: impl Into<String>) -> Self {
        Self {
            keys: keys.into(),
            ..self
        }
    }

    /// How well it matches what is `typed`, 0 being best. None if it does not match.
    fn rank(&self, typed: &str) -> Option<usize> {
        let (label, filter) = (squeezed(&self.label), squeezed(typed));
        let names = format!("{} {}", self.label, self.keys);
        let tests = [
            label == filter,
            label.starts_with(&filter),
            label.contains(&filter),
            has_words(&names, typed),
            name_key(&self.detail).contains(&name_key(typed)),
            has_words(&format!("{names} {}", self.detail), typed),
        ];
        tests.iter().position(|&passes| passes)
    }
}

fn squeezed(text: &str) -> String {
    name_key(text).replace(' ', "")
}

/// Whether each typed word, or its singular, starts some word of `text`.
fn has_words(text: &str, typed: &str) -> bool {
    let text = name_key(text);
    name_key(typed).split_whitespace().all(|word| {
        let stem = word.strip_suffix('s').filter(|stem| stem.len() > 3);
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        words.any(|it| it.starts_with(stem.unwrap_or(word)))
    })
}

pub(crate) struct PickList<M> {
    title: String,
    choices: Vec<Choice<M>>,
    filter: String,
    /// The choices that match, best first.
    shown: Vec<usize>,
    list: ListView,
    /// Turns the typed text into an answer. None if only the listed choices are allowed.
    typed_answer: Option<fn(&str) -> M>,
    /// What may be typed is an amount, rather than a name.
    takes_amounts: bool,
    /// How many of the choices were given. One more may follow, for the typed text.
    given: usize,
}

impl<M> PickList<M> {
    pub(crate) fn new(
        title: impl Into<String>,
        choices: impl IntoIterator<Item = Choice<M>>,
    ) -> Self {
        let choices: Vec<_> = choices.into_iter().collect();
        let shown = (0..choices.len()).collect();
        Self {
            title: title.into(),
            typed_answer: None,
            takes_amounts: false,
            given: choices.len(),
            choices,
            filter: String::new(),
            shown,
            list: ListView::default(),
        }
    }

    pub(crate) fn starting_at(mut self, index: usize) -> Self {
        self.list.at = index.min(self.shown.len().saturating_sub(1));
        self
    }

    /// Lists only the first `count` choices until the user types or asks for the rest, unless it
    /// starts at a later one.
    pub(crate) fn showing_first(mut self, count: usize) -> Self {
        if self.list.at < count {
            self.shown.truncate(count);
        }
        self
    }

    /// Also offers whatever is typed, after the choices that start with it.
    pub(crate) fn or_typed(self, answer: fn(&str) -> M) -> Self {
        Self {
            typed_answer: Some(answer),
            ..self
        }
    }

    /// Also offers whatever is typed: before the choices if it starts as a number, or else after.
    pub(crate) fn or_typed_amount(self, answer: fn(&str) -> M) -> Self {
        Self {
            takes_amounts: true,
            ..self.or_typed(answer)
        }
    }

    /// Keeps the choices that match the typed filter, with the closest matches first.
    fn narrow(&mut self) {
        let filter = squeezed(&self.filter);
        self.choices.truncate(self.given);
        let mut ranked: Vec<_> = self
            .choices
            .iter()
            .zip(0..)
            .filter_map(|(it, index)| Some((it.rank(&self.filter)?, index)))
            .collect();
        ranked.sort_unstable();
        self.shown = ranked.into_iter().map(|(_, index)| index).collect();
        self.list.at = 0;
        let typed = one_line(&self.filter);
        let is_new = !typed.is_empty()
            && self
                .choices
                .iter()
                .all(|it| name_key(&it.label) != name_key(&typed));
        if let Some(answer) = self.typed_answer.filter(|_| is_new) {
            let starts_alike =
                |index: &&usize| squeezed(&self.choices[**index].label).starts_with(&filter);
            let (place, remark) = match (self.takes_amounts, typed.starts_with(char::is_alphabetic))
            {
                (true, true) => (self.shown.len(), "(as typed)"),
                (true, false) => (0, "(as typed)"),
                (false, _) => (
                    self.shown.iter().take_while(starts_alike).count(),
                    "(a new name)",
                ),
            };
            self.shown.insert(place, self.given);
            self.choices
                .push(Choice::new(&typed, answer(&typed)).detail(remark));
        }
    }
}

impl<M> Dialog<M> for PickList<M> {
    fn input(&mut self, input: &Input) -> DialogOutcome<M> {
        let moved = self.list.input(input, self.shown.len());
        if input.is("Enter") || (moved && matches!(input, Input::Click(_))) {
            let chosen = self.shown.get(self.list.at);
            return chosen.map_or(DialogOutcome::StayOpen, |&index| {
                DialogOutcome::Answer(self.choices.swap_remove(index).answer)
            });
        }
        match (input, input.char()) {
            _ if input.is("Esc") => return DialogOutcome::Cancel,
            _ if input.is("Backspace") => {
                self.filter.pop();
            }
            _ if input.is("Ctrl-U") || input.is("Tab") => self.filter.clear(),
            (Input::Paste(text), _) => self.filter.extend(one_line(text).chars().take(60)),
            (_, Some(typed)) => self.filter.push(typed),
            _ => return DialogOutcome::StayOpen,
        }
        self.narrow();
        DialogOutcome::StayOpen
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let widest = |text: fn(&Choice<M>) -> &str| {
            self.choices
                .iter()
                .map(|it| text(it).width())
                .max()
                .unwrap_or(0)
        };
        let labels = widest(|it| &it.label);
        let details = widest(|it| &it.detail);
        let needed = labels + details + 4;
        let width = needed
            .max(self.title.width())
            .clamp(30, 90)
            .min(area.width.saturating_sub(6).into());
        let labels = if details == 0 {
            width
        } else {
            labels.min(width * 2 / 3) + 2
        };
        let footnote = if needed > width && details > 0 { 4 } else { 0 };
        let rows = (self.choices.len().max(1) + 1 + usize::from(footnote))
            .min(area.height.saturating_sub(4).into());
        let inner = draw_box(&self.title, width as u16, rows, area, buffer);
        let parts = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(footnote),
        ];
        let [filter, list, below] = Layout::vertical(parts).areas(inner);
        match (self.filter.is_empty(), self.shown.is_empty()) {
            (true, true) => Line::from("There is nothing to choose from."),
            (true, false) if self.shown.len() < self.given => {
                let hint = format!("Type to search all {}, or Tab to list them", self.given);
                Line::styled(hint, theme::FAINT)
            }
            (true, false) if self.takes_amounts => {
                Line::styled("Choose, or type a number or a sum", theme::FAINT)
            }
            (true, false) if self.typed_answer.is_some() => {
                Line::styled("Choose, or type a new name", theme::FAINT)
            }
            (true, false) => Line::styled("Type to narrow the list", theme::FAINT),
            (false, true) => Line::styled(format!("Nothing matches: {}_", self.filter), theme::BAD),
            (false, false) => Line::styled(format!("Find: {}_", self.filter), theme::STRONG),
        }
        .render(filter, buffer);
        let room = width.saturating_sub(labels + usize::from(ListView::MARGIN));
        let row = |&index: &usize| {
            let choice: &Choice<M> = &self.choices[index];
            Line::from(vec![
                fit(&choice.label, labels).into(),
                Span::styled(fit(&choice.detail, room), theme::FAINT),
            ])
        };
        self.list.draw(
            &self.shown.iter().map(row).collect::<Vec<_>>(),
            true,
            list,
            buffer,
        );
        if let Some(&index) = self.shown.get(self.list.at) {
            let rule = Line::styled("─".repeat(width), theme::FAINT);
            let detail = wrapped(&self.choices[index].detail, theme::PLAIN, width);
            Text::from_iter([rule].into_iter().chain(detail)).render(below, buffer);
        }
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::new("Enter", "choose"),
            Hint::new("Up Down", "move"),
            Hint::new("Esc", "cancel"),
        ]
    }
}
