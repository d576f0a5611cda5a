//! A dialog for typing a line, or a few.

use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;
use ratatui_textarea::{CursorMove, TextArea, WrapMode};

use super::popup::{Dialog, DialogOutcome, draw_box};
use super::wrapped;
use crate::system::{Key, KeyCode, UserFolder, disk};
use crate::text::printable;
use crate::tui::{Hint, Input, theme};

/// The most characters that one paste adds.
const MAX_PASTE: usize = 4000;

/// The most lines that are in view at once.
const MAX_ROWS: usize = 8;

/// A browser keeps Ctrl-N for itself.
const NEW_LINE: &str = if crate::system::IS_WEB_PAGE {
    "Ctrl-O"
} else {
    "Ctrl-N"
};

const BUTTON: &str = "[ OK ]";

type Accept<M> = dyn Fn(&str) -> Result<M, String>;

pub(crate) struct Prompt<M> {
    title: String,
    help: String,
    text: TextArea<'static>,
    accept: Box<Accept<M>>,
    error_text: String,
    takes_line_breaks: bool,
    /// If set, Tab closes the prompt with this answer, made from the text so far.
    on_tab: Option<fn(&str) -> M>,
    /// Where the last frame drew the button that accepts.
    button: Rect,
}

impl<M> Prompt<M> {
    /// `accept` turns the trimmed text into an answer, or says what is wrong and keeps the dialog
    /// open.
    pub(crate) fn new(
        title: impl Into<String>,
        accept: impl Fn(&str) -> Result<M, String> + 'static,
    ) -> Self {
        let mut text = TextArea::default();
        text.set_cursor_line_style(theme::PLAIN);
        text.set_selection_style(theme::SELECTED);
        Self {
            title: title.into(),
            help: String::new(),
            text,
            accept: Box::new(accept),
            error_text: String::new(),
            takes_line_breaks: false,
            on_tab: None,
            button: Rect::ZERO,
        }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    /// Whether the text may run over several lines. Set it before giving any text.
    pub(crate) fn with_line_breaks(self, takes_line_breaks: bool) -> Self {
        Self {
            takes_line_breaks,
            ..self
        }
    }

    /// Lets Tab switch to pick-lists: it closes the prompt with `answer` of the text so far.
    pub(crate) fn with_pick_lists(self, answer: fn(&str) -> M) -> Self {
        Self {
            on_tab: Some(answer),
            ..self
        }
    }

    /// Says at once what is wrong with the text that it starts with.
    pub(crate) fn checked(self) -> Self {
        Self {
            error_text: (self.accept)(&self.typed()).err().unwrap_or_default(),
            ..self
        }
    }

    fn typed(&self) -> String {
        self.text.lines().join("\n").trim().to_owned()
    }

    /// Starts with `text` selected: typing replaces it, and an arrow keeps it.
    pub(crate) fn starting_with(self, text: &str) -> Self {
        let mut prompt = self.with_typed_text(text);
        prompt.text.select_all();
        prompt.text.move_cursor(CursorMove::End);
        prompt
    }

    /// Wraps long lines, and starts with the cursor after `text`, which is too long to retype.
    pub(crate) fn for_paragraphs(mut self, text: &str) -> Self {
        self.text.set_wrap_mode(WrapMode::WordOrGlyph);
        self.with_typed_text(text)
    }

    /// Starts with `text` as if it had just been typed.
    pub(crate) fn with_typed_text(mut self, text: &str) -> Self {
        self.insert(text);
        self
    }

    fn insert(&mut self, text: &str) {
        let text = printable(&text.replace("\r\n", "\n").replace('\r', "\n"));
        self.text.insert_str(if self.takes_line_breaks {
            text
        } else {
            text.replace('\n', " ")
        });
    }
}

/// Reads a typed path as a shell would: it expands `~`, and drops the quotes that come with a
/// dragged file.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim_matches(['"', '\'']));
    let in_home = |rest| Some(disk().user_folder(UserFolder::Home)?.join(rest));
    path.strip_prefix("~")
        .ok()
        .and_then(in_home)
        .unwrap_or_else(|| path.to_owned())
}

fn editing_input(key: Key) -> ratatui_textarea::Input {
    use ratatui_textarea::Key as Editing;
    ratatui_textarea::Input {
        key: match key.code {
            KeyCode::Char(letter) => Editing::Char(letter),
            KeyCode::Backspace => Editing::Backspace,
            KeyCode::Delete => Editing::Delete,
            KeyCode::Up => Editing::Up,
            KeyCode::Down => Editing::Down,
            KeyCode::Left => Editing::Left,
            KeyCode::Right => Editing::Right,
            KeyCode::PageUp => Editing::PageUp,
            KeyCode::PageDown => Editing::PageDown,
            KeyCode::Home => Editing::Home,
            KeyCode::End => Editing::End,
            _ => Editing::Null,
        },
        ctrl: key.ctrl,
        alt: key.alt,
        shift: key.shift,
    }
}

impl<M> Dialog<M> for Prompt<M> {
    fn input(&mut self, input: &Input) -> DialogOutcome<M> {
        self.error_text.clear();
        let is_on_button = matches!(*input, Input::Click(at) if self.button.contains(at));
        match (input, input.char()) {
            _ if input.is("Esc") => return DialogOutcome::Cancel,
            _ if is_on_button || input.is("Enter Ctrl-M Ctrl-J") => {
                match (self.accept)(&self.typed()) {
                    Ok(answer) => return DialogOutcome::Answer(answer),
                    Err(error_text) => self.error_text = error_text,
                }
            }
            _ if input.is("Ctrl-U") => {
                self.text.clear();
            }
            _ if let Some(answer) = self.on_tab.filter(|_| input.is("Tab")) => {
                return DialogOutcome::Answer(answer(&self.typed()));
            }
            _ if input.is("Tab Shift-Tab") => {}
            _ if input.is(NEW_LINE) => self.insert("\n"),
            _ if input.is("Ctrl-A") => self.text.select_all(),
            _ if input.is("Ctrl-Z") => {
                self.text.undo();
            }
            (_, Some(typed)) => self.insert(&typed.to_string()),
            (Input::Paste(text), _) => {
                self.insert(&text.chars().take(MAX_PASTE).collect::<String>())
            }
            // Alt-Enter and Ctrl-Enter use `insert`, which keeps a one-line prompt on one line.
            (Input::Key(key), _) if key.code == KeyCode::Enter => self.insert("\n"),
            (Input::Key(key), _) => {
                // The text area would keep its selection if the cursor cannot move any further.
                if input.is("Right End Up Down") && !key.shift {
                    self.text.cancel_selection();
                }
                self.text.input(editing_input(*key));
            }
            _ => {}
        }
        DialogOutcome::StayOpen
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let width = area.width.saturating_sub(8).min(64);
        let notes = [(&self.help, theme::PLAIN), (&self.error_text, theme::BAD)];
        let notes = notes.into_iter().filter(|(text, _)| !text.is_empty());
        let notes: Vec<_> = notes
            .flat_map(|(text, style)| wrapped(text, style, width.into()))
            .collect();
        let gap = u16::from(!notes.is_empty());
        let rows = if self.text.wrap_mode() == WrapMode::None {
            self.text.lines().len().min(MAX_ROWS)
        } else {
            MAX_ROWS
        };
        let inner = draw_box(
            &self.title,
            width,
            rows + usize::from(gap) + notes.len(),
            area,
            buffer,
        );
        let [row, below] = Layout::vertical([Constraint::Length(rows as u16), Constraint::Fill(1)])
            .spacing(gap)
            .areas(inner);
        let [lead, field] =
            Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(row);
        Text::styled(">", theme::ACCENT).render(lead, buffer);
        if !field.is_empty() {
            self.text.render(field, buffer);
        }
        Text::from(notes).render(below, buffer);
        let length = BUTTON.len() as u16;
        let on_border = Rect::new(
            inner.right().saturating_sub(length),
            inner.bottom(),
            length,
            1,
        );
        self.button = on_border.intersection(area);
        Text::styled(BUTTON, theme::ACCENT).render(self.button, buffer);
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            Hint::new("Enter", "accept"),
            Hint::new("Esc", "cancel"),
            Hint::new("Ctrl-U", "clear"),
        ];
        hints.extend(
            self.takes_line_breaks
                .then_some(Hint::new(NEW_LINE, "new line")),
        );
        hints.extend(self.on_tab.map(|_| Hint::new("Tab", "pick from lists")));
        hints
    }
}
