//! What the user can do at a keyboard or with a mouse.

use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Paste(String),
    Click(Position),
    Drag(Position),
    /// The wheel, and the rows that it turned: negative is up.
    Wheel(Position, isize),
}

/// A key that has been pressed, and the modifiers that were held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyCode {
    Char(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self {
            code,
            ctrl: false,
            alt: false,
            shift: false,
        }
    }
}

impl Input {
    /// The character typed, if it was not a shortcut.
    pub(crate) fn char(&self) -> Option<char> {
        match *self {
            Self::Key(Key {
                code: KeyCode::Char(typed),
                ctrl: false,
                alt: false,
                ..
            }) => Some(typed),
            _ => None,
        }
    }
}
