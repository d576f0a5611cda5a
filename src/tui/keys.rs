//! Input, and the tables that turn keys into actions, hints and help.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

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
    /// Key releases and idle mouse movements are no input.
    pub(super) fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Self::Key(key)),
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

    /// The key called `name`: a character, `Ctrl-` and a letter, `F1`, or one of [`NAMED`].
    pub(crate) fn key(name: &str) -> Option<Self> {
        let function = || name.strip_prefix('F')?.parse().ok().map(KeyCode::F);
        let named = NAMED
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
        keys.split(' ')
            .any(|name| match (name.as_bytes(), Self::key(name)) {
                (&[first, b'-', last], _) => self
                    .char()
                    .is_some_and(|c| (char::from(first)..=char::from(last)).contains(&c)),
                (_, Some(Self::Key(key))) => {
                    key.code == pressed.code && chord(&key) == chord(pressed)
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
            key.code.as_char().filter(|_| chord(key).is_empty())
        } else {
            None
        }
    }

    pub(crate) fn digit(&self) -> Option<usize> {
        self.char()?.to_digit(10).map(|digit| digit as usize)
    }
}

/// Ctrl or Alt. Both at once are how Windows reports AltGr, which only types a character.
fn chord(key: &KeyEvent) -> KeyModifiers {
    let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(both) {
        KeyModifiers::NONE
    } else {
        key.modifiers & both
    }
}

const NAMED: [(&str, KeyCode); 16] = [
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

/// What some keys do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    /// As [`Input::is`] takes them.
    pub keys: &'static str,
    /// A word or two for the foot row. If empty, the keys are shown only in the help.
    pub label: &'static str,
    pub help: &'static str,
}

impl Hint {
    /// For a dialog, which has no page of help.
    pub(crate) const fn new(keys: &'static str, label: &'static str) -> Self {
        Self {
            keys,
            label,
            help: label,
        }
    }

    /// The first of its keys, as the foot row shows it. A pair of arrows stays a pair.
    pub(crate) fn short_keys(&self) -> String {
        let arrow = |key| {
            ["Up", "Down", "Left", "Right"]
                .iter()
                .zip("↑↓←→".chars())
                .find(|(name, _)| **name == key)
        };
        let arrows: String = self
            .keys
            .split(' ')
            .map_while(arrow)
            .map(|(_, arrow)| arrow)
            .collect();
        if arrows.is_empty() {
            self.keys.split(' ').take(1).collect()
        } else {
            arrows
        }
    }
}

pub(crate) struct Binding<A> {
    hint: Hint,
    action: A,
}

/// One row of a [`Keymap`]. See [`Hint`] for the words.
pub(crate) const fn bind<A>(
    keys: &'static str,
    action: A,
    label: &'static str,
    help: &'static str,
) -> Binding<A> {
    Binding {
        hint: Hint { keys, label, help },
        action,
    }
}

/// A screen's actions, most useful first: the foot row shows as many as fit.
pub(crate) struct Keymap<A: 'static>(pub &'static [Binding<A>]);

impl<A: Copy> Keymap<A> {
    pub(crate) fn action(&self, input: &Input) -> Option<A> {
        self.0
            .iter()
            .find(|binding| input.is(binding.hint.keys))
            .map(|binding| binding.action)
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        self.hints_where(|_| true)
    }

    /// Every hint, but with a place in the foot row only for the actions that are `useful` now.
    pub(crate) fn hints_where(&self, useful: impl Fn(A) -> bool) -> Vec<Hint> {
        self.0
            .iter()
            .map(|it| {
                if useful(it.action) {
                    it.hint
                } else {
                    Hint {
                        label: "",
                        ..it.hint
                    }
                }
            })
            .collect()
    }
}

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
        assert_eq!(Input::of(Event::Key(release)), None);
    }
}
