//! Turns a terminal's events into input, and undoes what the Windows console does to text.
//!
//! That console has no paste event: a paste is a burst of key presses, which would fire commands.
//! A letter typed as Alt and a number on the numpad is a key release that had no press.

use std::io;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode as Code, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::system::{Input, Key, KeyCode};

/// No two keys are typed this close together, and no two keys of a paste come further apart.
const PASTE_GAP: Duration = Duration::from_millis(8);
/// The accents of dead keys, which may also be released without a press.
const DEAD_KEYS: &str = "`´^¨~¸ˇ˘˙˚˛˝΄΅";

pub(super) struct Keyboard {
    is_windows_console: bool,
    /// The character keys that are down, in lower case.
    held: Vec<char>,
}

/// Waits for an event, and returns it with all that follow at once. A paste is never split.
pub(super) fn read_burst() -> io::Result<Vec<Event>> {
    let (gap, most) = if cfg!(windows) {
        (PASTE_GAP, usize::MAX)
    } else {
        (Duration::ZERO, 64)
    };
    let mut events = vec![event::read()?];
    let wait_after = |last: Option<&Event>| {
        if matches!(last, Some(Event::Key(_))) {
            gap
        } else {
            Duration::ZERO
        }
    };
    while events.len() < most && event::poll(wait_after(events.last()))? {
        events.push(event::read()?);
    }
    Ok(events)
}

impl Keyboard {
    pub(super) fn new(is_windows_console: bool) -> Self {
        Self {
            is_windows_console,
            held: Vec::new(),
        }
    }

    /// The input in one burst of events.
    pub(super) fn decode(&mut self, burst: Vec<Event>) -> Vec<Input> {
        if !self.is_windows_console {
            return burst.into_iter().filter_map(input_of).collect();
        }
        let has_release = burst.iter().any(Event::is_key_release);
        let inputs: Vec<_> = burst
            .into_iter()
            .filter_map(|event| self.input(event))
            .collect();
        let is_one_key_held = !has_release && inputs.windows(2).all(|pair| pair[0] == pair[1]);
        match inputs.iter().map(text_of).collect::<Option<String>>() {
            Some(text) if inputs.len() > 1 && !is_one_key_held => vec![Input::Paste(text)],
            _ => inputs,
        }
    }

    fn input(&mut self, event: Event) -> Option<Input> {
        let Event::Key(KeyEvent {
            code: Code::Char(letter),
            kind,
            ..
        }) = event
        else {
            return input_of(event);
        };
        let key = letter.to_lowercase().next().unwrap_or(letter);
        let was_held = self.held.contains(&key);
        self.held.retain(|&held| held != key);
        if kind != KeyEventKind::Release {
            self.held.push(key);
            return input_of(event);
        }
        // A key can go down as `?` and come up as `/`, if Shift is let go first.
        let had_press = was_held || self.held.pop().is_some();
        (!had_press && !DEAD_KEYS.contains(letter)).then(|| Input::Paste(letter.to_string()))
    }
}

/// Key releases, keys that do nothing here, and mouse movements with no button held are no input.
fn input_of(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) => key_of(key).map(Input::Key),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
                MouseEventKind::ScrollUp => Some(Input::Wheel(at, -1)),
                MouseEventKind::ScrollDown => Some(Input::Wheel(at, 1)),
                _ => None,
            }
        }
        _ => None,
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let [ctrl, alt, shift] = [
        KeyModifiers::CONTROL,
        KeyModifiers::ALT,
        KeyModifiers::SHIFT,
    ]
    .map(|modifier| event.modifiers.contains(modifier));
    // Both at once are how Windows reports AltGr, which only types a character.
    let (ctrl, alt) = (ctrl && !alt, alt && !ctrl);
    let code = match event.code {
        // Some terminals send Ctrl-H for Backspace.
        Code::Char('h') if ctrl => return Some(KeyCode::Backspace.into()),
        Code::Char(letter) => KeyCode::Char(letter),
        Code::F(number) => KeyCode::F(number),
        Code::Enter => KeyCode::Enter,
        Code::Esc => KeyCode::Esc,
        Code::Tab => KeyCode::Tab,
        Code::BackTab => KeyCode::BackTab,
        Code::Backspace => KeyCode::Backspace,
        Code::Delete => KeyCode::Delete,
        Code::Insert => KeyCode::Insert,
        Code::Up => KeyCode::Up,
        Code::Down => KeyCode::Down,
        Code::Left => KeyCode::Left,
        Code::Right => KeyCode::Right,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        _ => return None,
    };
    Some(Key {
        code,
        ctrl,
        alt,
        shift,
    })
}

/// What `input` would add to pasted text, if it can be part of any.
fn text_of(input: &Input) -> Option<String> {
    match input {
        Input::Paste(text) => Some(text.clone()),
        Input::Key(key) if key.code == KeyCode::Tab => Some("\t".to_owned()),
        // A line feed comes as Ctrl-Enter.
        Input::Key(key) if key.code == KeyCode::Enter => Some("\n".to_owned()),
        _ => input.char().map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(letter: char, kind: KeyEventKind) -> Event {
        let code = if letter == '\r' {
            Code::Enter
        } else {
            Code::Char(letter)
        };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn down(letter: char) -> Event {
        event(letter, KeyEventKind::Press)
    }

    fn up(letter: char) -> Event {
        event(letter, KeyEventKind::Release)
    }

    fn pasted(text: &str) -> Vec<Event> {
        text.chars()
            .flat_map(|letter| [down(letter), up(letter)])
            .collect()
    }

    fn typed(letter: char) -> Input {
        Input::Key(KeyCode::Char(letter).into())
    }

    #[test]
    fn a_windows_paste_is_text_and_fires_no_command() {
        let burst = [pasted("B"), vec![up('ê')], pasted("te\rnoire")].concat();
        assert_eq!(
            Keyboard::new(true).decode(burst),
            [Input::Paste("Bête\nnoire".to_owned())]
        );
    }

    #[test]
    fn a_letter_from_the_numpad_is_text_and_other_releases_are_nothing() {
        let mut keyboard = Keyboard::new(true);
        assert_eq!(
            keyboard.decode(vec![up('é')]),
            [Input::Paste("é".to_owned())]
        );
        for (pressed, released) in [('a', 'a'), ('É', 'é'), ('?', 'ß')] {
            assert_eq!(
                keyboard.decode(vec![down(pressed)])[0].char(),
                Some(pressed)
            );
            assert_eq!(keyboard.decode(vec![up(released)]), []);
        }
        assert_eq!(keyboard.decode(vec![up('\r'), up('´')]), []);
    }

    #[test]
    fn a_held_key_and_keys_on_other_systems_stay_keys() {
        assert_eq!(
            Keyboard::new(true).decode(vec![down('+'); 3]),
            vec![typed('+'); 3]
        );
        assert_eq!(
            Keyboard::new(false)
                .decode(vec![down('a'), down('b')])
                .len(),
            2
        );
    }

    #[test]
    fn altgr_types_and_ctrl_h_rubs_out() {
        let pressed = |letter, held| input_of(Event::Key(KeyEvent::new(Code::Char(letter), held)));
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(pressed('@', altgr), Some(typed('@')));
        let backspace = Input::Key(KeyCode::Backspace.into());
        assert_eq!(pressed('h', KeyModifiers::CONTROL), Some(backspace));
    }
}
