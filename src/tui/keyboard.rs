//! Turns a terminal's events into input, and undoes what the Windows console does to text.
//!
//! That console has no paste event: a paste is a burst of key presses, which would fire commands.
//! A letter typed as Alt and a number on the numpad is a key release that had no press.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};

use super::Input;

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
            return burst.into_iter().filter_map(Input::from_event).collect();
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
            code: KeyCode::Char(letter),
            kind,
            ..
        }) = event
        else {
            return Input::from_event(event);
        };
        let key = letter.to_lowercase().next().unwrap_or(letter);
        let was_held = self.held.contains(&key);
        self.held.retain(|&held| held != key);
        if kind != KeyEventKind::Release {
            self.held.push(key);
            return Input::from_event(event);
        }
        // A key can go down as `?` and come up as `/`, if Shift is let go first.
        let had_press = was_held || self.held.pop().is_some();
        (!had_press && !DEAD_KEYS.contains(letter)).then(|| Input::Paste(letter.to_string()))
    }
}

/// What `input` would add to pasted text, if it can be part of any.
fn text_of(input: &Input) -> Option<String> {
    match input {
        Input::Paste(text) => Some(text.clone()),
        _ if input.is("Tab") => Some("\t".to_owned()),
        // A line feed comes as Ctrl-Enter.
        Input::Key(key) if key.code == KeyCode::Enter => Some("\n".to_owned()),
        _ => input.char().map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;
    use crate::tui::testing::TestApp;

    fn event(letter: char, kind: KeyEventKind) -> Event {
        let code = if letter == '\r' {
            KeyCode::Enter
        } else {
            KeyCode::Char(letter)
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

    fn send(app: &mut TestApp, burst: Vec<Event>) {
        for input in Keyboard::new(true).decode(burst) {
            app.input(&input);
        }
    }

    #[test]
    fn a_windows_paste_fires_no_command_and_reaches_a_prompt_whole() {
        let mut app = TestApp::with_case("moody");
        send(&mut app, pasted("qq"));
        assert!(!app.shows("pasted text").has_quit());
        send(
            app.press("n"),
            [pasted("B"), vec![up('ê')], pasted("te\rnoire\r")].concat(),
        );
        app.shows("> Bête noire");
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
        let plus = Input::key("+").unwrap();
        assert_eq!(
            Keyboard::new(true).decode(vec![down('+'); 3]),
            vec![plus; 3]
        );
        assert_eq!(
            Keyboard::new(false)
                .decode(vec![down('a'), down('b')])
                .len(),
            2
        );
    }

    #[test]
    fn commands_work_on_cyrillic_and_greek_layouts_and_text_stays_as_typed() {
        let mut app = TestApp::with_case("moody");
        app.type_text("тЦапляй");
        let ctrl_h = KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL);
        send(&mut app, vec![Event::Key(ctrl_h)]);
        app.press("Enter").type_text("ν").shows("Made цапля.ron");
        assert!(app.type_text("й").has_quit());
    }

    #[test]
    fn ctrl_z_undoes_in_forms_and_pauses_elsewhere_and_f6_frees_the_mouse() {
        let mut app = TestApp::with_case("moody");
        assert!(
            !app.press("F2 Ctrl-Z")
                .shows("Nothing to undo")
                .context()
                .must_suspend
        );
        assert!(app.press("F1 Ctrl-Z").context().must_suspend);
        assert!(
            app.press("n F6")
                .shows("selects text")
                .context()
                .is_mouse_free
        );
        assert!(!app.press("F6").context().is_mouse_free);
    }
}
