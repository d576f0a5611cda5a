//! Keys, pastes and mouse actions, and the names by which keys are matched.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::layouts::latin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    Drag(Position),
    /// The wheel, and the rows that it turned: negative is up.
    Wheel(Position, isize),
}

impl Input {
    /// Converts a terminal event. Key releases and mouse movements with no button held are ignored.
    pub(super) fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            // Some terminals send Ctrl-H for Backspace.
            Event::Key(key) if Self::Key(key).is("Ctrl-H") => {
                Some(Self::Key(KeyCode::Backspace.into()))
            }
            Event::Key(key) => Some(Self::Key(key)),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Self::Click(at)),
                    MouseEventKind::Drag(MouseButton::Left) => Some(Self::Drag(at)),
                    MouseEventKind::ScrollUp => Some(Self::Wheel(at, -1)),
                    MouseEventKind::ScrollDown => Some(Self::Wheel(at, 1)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The key called `name`: a character, `Ctrl-` and a letter, `F1`, or one of [`NAMED_KEYS`].
    pub(crate) fn key(name: &str) -> Option<Self> {
        let function = || name.strip_prefix('F')?.parse().ok().map(KeyCode::F);
        let named = NAMED_KEYS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, code)| code);
        Some(Self::Key(match name.strip_prefix("Ctrl-") {
            Some(letter) => KeyEvent::new(
                KeyCode::Char(letter.to_lowercase().parse().ok()?),
                KeyModifiers::CONTROL,
            ),
            None => named
                .or_else(|| name.parse().ok().map(KeyCode::Char))
                .or_else(function)?
                .into(),
        }))
    }

    /// Whether this is one of `keys`: names parted by spaces, or a run of characters such as `1-9`.
    pub(crate) fn is(&self, keys: &str) -> bool {
        let Self::Key(pressed) = self else {
            return false;
        };
        let code = pressed
            .code
            .as_char()
            .map_or(pressed.code, |typed| KeyCode::Char(latin(typed)));
        keys.split(' ')
            .any(|name| match (name.as_bytes(), Self::key(name)) {
                (&[first, b'-', last], _) => self
                    .latin_char()
                    .is_some_and(|c| (char::from(first)..=char::from(last)).contains(&c)),
                (_, Some(Self::Key(key))) => {
                    key.code == code && shortcut_modifiers(&key) == shortcut_modifiers(pressed)
                }
                _ => {
                    debug_assert!(false, "no key is called {name:?}");
                    false
                }
            })
    }

    /// The character typed, if it was not a shortcut.
    pub(crate) fn char(&self) -> Option<char> {
        if let Self::Key(key) = self {
            key.code
                .as_char()
                .filter(|_| shortcut_modifiers(key).is_empty())
        } else {
            None
        }
    }

    /// As [`Self::char`], for a command: on a Cyrillic or Greek layout, the key's Latin letter.
    pub(crate) fn latin_char(&self) -> Option<char> {
        self.char().map(latin)
    }

    pub(crate) fn digit(&self) -> Option<usize> {
        self.char()?.to_digit(10).map(|digit| digit as usize)
    }
}

/// Whether Ctrl or Alt is held. Both at once are how Windows reports AltGr, which only types a
/// character.
fn shortcut_modifiers(key: &KeyEvent) -> KeyModifiers {
    let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(both) {
        KeyModifiers::NONE
    } else {
        key.modifiers & both
    }
}

const NAMED_KEYS: [(&str, KeyCode); 16] = [
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Space", KeyCode::Char(' ')),
    ("Tab", KeyCode::Tab),
    ("Shift-Tab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Del", KeyCode::Delete),
    ("Ins", KeyCode::Insert),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
];

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(c: char, modifiers: KeyModifiers) -> Input {
        Input::Key(KeyEvent::new(KeyCode::Char(c), modifiers))
    }

    #[test]
    fn keys_match_by_name_run_and_chord() {
        assert!(pressed('F', KeyModifiers::SHIFT).is("F1 F"));
        assert!(pressed('4', KeyModifiers::NONE).is("1-9"));
        assert!(pressed('s', KeyModifiers::CONTROL).is("Ctrl-S"));
        assert!(!pressed('s', KeyModifiers::CONTROL).is("s a-z"));
        assert_eq!(
            pressed('@', KeyModifiers::CONTROL | KeyModifiers::ALT).char(),
            Some('@')
        );
    }

    #[test]
    fn a_release_is_no_input() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Input::from_event(Event::Key(release)), None);
    }
}
