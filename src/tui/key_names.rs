//! The names by which keys are matched.

use super::layouts::latin;
use crate::system::{Input, Key, KeyCode};

impl Input {
    /// The key called `name`: a character, `Ctrl-` and a letter, `F1`, or one of [`NAMED_KEYS`].
    pub(crate) fn key(name: &str) -> Option<Self> {
        let function = || name.strip_prefix('F')?.parse().ok().map(KeyCode::F);
        let named = NAMED_KEYS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, code)| code);
        Some(Self::Key(match name.strip_prefix("Ctrl-") {
            Some(letter) => Key {
                ctrl: true,
                ..KeyCode::Char(letter.to_lowercase().parse().ok()?).into()
            },
            None => named
                .or_else(|| name.parse().ok().map(KeyCode::Char))
                .or_else(function)?
                .into(),
        }))
    }

    /// Whether this is one of `keys`: names separated by spaces, or a range such as `1-9`.
    pub(crate) fn is(&self, keys: &str) -> bool {
        let Self::Key(pressed) = self else {
            return false;
        };
        let code = match pressed.code {
            KeyCode::Char(typed) => KeyCode::Char(latin(typed)),
            code => code,
        };
        keys.split(' ')
            .any(|name| match (name.as_bytes(), Self::key(name)) {
                (&[first, b'-', last], _) => self
                    .latin_char()
                    .is_some_and(|c| (char::from(first)..=char::from(last)).contains(&c)),
                (_, Some(Self::Key(key))) => {
                    (key.code, key.ctrl, key.alt) == (code, pressed.ctrl, pressed.alt)
                }
                _ => {
                    debug_assert!(false, "no key is called {name:?}");
                    false
                }
            })
    }

    /// As [`Self::char`], for a command: on a Cyrillic or Greek layout, the key's Latin letter.
    pub(crate) fn latin_char(&self) -> Option<char> {
        self.char().map(latin)
    }

    pub(crate) fn digit(&self) -> Option<usize> {
        self.char()?.to_digit(10).map(|digit| digit as usize)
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

    #[test]
    fn keys_match_by_name_range_and_chord() {
        let pressed = |name| Input::key(name).unwrap();
        let shifted = Key {
            shift: true,
            ..KeyCode::Char('F').into()
        };
        assert!(Input::Key(shifted).is("F1 F"));
        assert!(pressed("4").is("1-9"));
        assert!(pressed("Ctrl-S").is("Ctrl-S"));
        assert!(!pressed("Ctrl-S").is("s a-z"));
    }
}
