//! Holds the screens, shows one, and owns the foot row, the help and the keys that work everywhere.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::context::ShellCommand;
use super::converting::{Conversion, ask_for_encoding};
use super::help::Help;
use super::widgets::{self, Popup};
use super::{Context, Hint, Input, Keymap, Request, Screen, ScreenEvent, Tab, bind};
use crate::system::IS_WEB_PAGE;
use crate::system::terminal::Placement;

const MIN_WIDTH: u16 = 80;
const MIN_HEIGHT: u16 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Next,
    Previous,
    Jump,
    Refresh,
    FreeMouse,
    Help,
    Quit,
}

const KEYS: Keymap<Action> = Keymap(&[
    bind("Tab", Action::Next, "screen", "Next screen"),
    bind("Shift-Tab", Action::Previous, "", "Previous screen"),
    bind(
        "F1 F2 F3 F4 F5",
        Action::Jump,
        "",
        "Monsters, Cards, Playtest, Balance, Export",
    ),
    bind("Ctrl-R", Action::Refresh, "", "Read the files again now"),
    bind(
        "F6",
        Action::FreeMouse,
        "",
        "Let the mouse select text to copy, or click again",
    ),
    bind("?", Action::Help, "help", "This help"),
    bind("q Ctrl-C", Action::Quit, "quit", "Quit"),
]);

/// A web page has its own ways to close and to reload, and no file changes behind its back.
fn shared_hints() -> Vec<Hint> {
    let mut hints = KEYS.hints();
    hints.retain(|hint| !(IS_WEB_PAGE && ["q Ctrl-C", "Ctrl-R"].contains(&hint.keys)));
    hints
}

enum ShellReply {
    /// A key that was clicked in the help.
    Press(Input),
    Convert(Conversion),
}

impl From<Input> for ShellReply {
    fn from(key: Input) -> Self {
        Self::Press(key)
    }
}

impl From<Conversion> for ShellReply {
    fn from(conversion: Conversion) -> Self {
        Self::Convert(conversion)
    }
}

pub(super) struct Shell {
    pub context: Context,
    screens: Vec<(Tab, Box<dyn Screen>)>,
    /// The help, or the choice of an encoding.
    popup: Popup<ShellReply>,
    /// Where the last frame drew each hint, and the key that a click on it presses.
    foot_row: Vec<(Rect, Hint)>,
    /// The last input, if it was a click that opened a dialog.
    opening_click: Option<Position>,
    too_small: bool,
    /// The last input was a Ctrl-C, or a `q` in a small window, that a screen refused.
    interrupted: bool,
    has_quit: bool,
}

impl Shell {
    pub(super) fn new(context: Context, request: Option<Request>) -> Self {
        let mut shell = Self {
            context,
            screens: super::screens(),
            popup: Popup::default(),
            foot_row: Vec::new(),
            opening_click: None,
            too_small: false,
            interrupted: false,
            has_quit: false,
        };
        // Set first, so that a screen can tell at the start whether a request is on its way.
        shell.context.tab = request.as_ref().map_or(Tab::Monsters, Request::tab);
        shell.tell(ScreenEvent::Started);
        if let Some(request) = request {
            shell.context.request(request);
            shell.run_commands();
        }
        shell.with_current(|screen, context| screen.on_event(ScreenEvent::Shown, context));
        shell.run_commands();
        shell
    }

    pub(super) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Announces `event` to every screen.
    pub(super) fn tell(&mut self, event: ScreenEvent) {
        self.context.commands.push_back(ShellCommand::Tell(event));
        self.run_commands();
    }

    pub(super) fn refresh(&mut self) {
        self.context.refresh(None);
        self.run_commands();
    }

    pub(super) fn input(&mut self, input: &Input) {
        // The second half of a double click would choose whatever has just come up under it.
        let opening_click = self.opening_click.take();
        if self.has_quit || matches!(*input, Input::Click(at) if Some(at) == opening_click) {
            return;
        }
        let interrupts = input.is("Ctrl-C") || (self.too_small && input.is("q"));
        let is_second_interrupt = std::mem::replace(&mut self.interrupted, interrupts);
        self.context.notice = None;
        let clicked = match *input {
            Input::Click(at) => self.key_at(at),
            _ => None,
        };
        let input = clicked.as_ref().unwrap_or(input);
        if interrupts {
            self.has_quit = is_second_interrupt && !IS_WEB_PAGE;
            self.context.quit();
        } else if self.too_small {
            // Input is ignored, since the user could not see what it did.
        } else if KEYS.action(input) == Some(Action::FreeMouse) {
            self.act(Action::FreeMouse, input);
        } else if input.is("Ctrl-Z")
            && !self.is_modal()
            && !self.screen_hints().iter().any(|hint| input.is(hint.keys))
        {
            self.context.must_suspend = true;
        } else if matches!(input, Input::Paste(_)) && !self.is_modal() {
            self.context
                .say("Nothing here takes pasted text. Open a field first.");
        } else if self.popup.is_open() {
            match self.popup.input(input) {
                Some(ShellReply::Press(key)) => self.input(&key),
                Some(ShellReply::Convert(conversion)) => conversion.carry_out(&mut self.context),
                None => {}
            }
        } else if let Some(action) = KEYS.action(input).filter(|_| !self.is_modal()) {
            self.act(action, input);
        } else {
            let was_modal = self.is_modal();
            self.with_current(|screen, context| screen.input(input, context));
            if let Input::Click(at) = *input {
                self.opening_click = (self.is_modal() && !was_modal).then_some(at);
            }
        }
        self.run_commands();
    }

    /// The key that a click stands for, if it is on a hint or a screen's name.
    fn key_at(&self, at: Position) -> Option<Input> {
        let hint = self.foot_row.iter().find(|(area, _)| area.contains(at));
        let tab = self
            .context
            .tab_names_start
            .get()
            .and_then(|start| widgets::tab_at(start, at))
            .filter(|_| !self.is_modal());
        match (hint, tab) {
            (Some((area, hint)), _) => Input::key(hint.key_at((at.x - area.x).into())),
            (_, tab) => Input::key(&format!("F{}", tab? as usize + 1)),
        }
    }

    fn act(&mut self, action: Action, input: &Input) {
        let tabs: Vec<Tab> = self.screens.iter().map(|(tab, _)| *tab).collect();
        let now = tabs
            .iter()
            .position(|&tab| tab == self.context.tab)
            .unwrap_or(0);
        match action {
            Action::Next => self.show(tabs[(now + 1) % tabs.len()]),
            Action::Previous => self.show(tabs[(now + tabs.len() - 1) % tabs.len()]),
            Action::Jump => {
                let pressed = |tab: &&Tab| input.is(&format!("F{}", **tab as usize + 1));
                if let Some(&tab) = tabs.iter().find(pressed) {
                    self.show(tab);
                }
            }
            Action::Refresh => {
                self.context.refresh(None);
                self.context.say("Read the files again.");
            }
            Action::FreeMouse => {
                self.context.is_mouse_free ^= true;
                self.context.say(if self.context.is_mouse_free {
                    "The mouse now selects text to copy. F6 makes it click again."
                } else {
                    "The mouse clicks again."
                });
            }
            Action::Help => {
                let title = format!("Keys: {:?}", self.context.tab);
                self.popup
                    .open(Help::new(title, self.screen_hints(), shared_hints()));
            }
            Action::Quit => self.context.quit(),
        }
    }

    /// Carries out what the screens have asked for, including whatever they ask for meanwhile.
    fn run_commands(&mut self) {
        while let Some(command) = self.context.commands.pop_front() {
            match command {
                ShellCommand::Tell(event) => {
                    for (_, screen) in &mut self.screens {
                        screen.on_event(event, &mut self.context);
                    }
                }
                ShellCommand::Deliver(request) => {
                    let tab = request.tab();
                    if let Some((_, screen)) = self.screens.iter_mut().find(|(it, _)| *it == tab) {
                        if !matches!(request, Request::Show(_)) {
                            screen.handle_request(request, &mut self.context);
                        }
                        self.show(tab);
                    }
                }
                ShellCommand::Convert(path) => match ask_for_encoding(&path) {
                    Ok(encodings) => self.popup.open(encodings),
                    Err(why) => self.context.warn(why),
                },
                ShellCommand::Quit if IS_WEB_PAGE => {
                    self.context
                        .say("To leave, close this tab. Your work is kept.");
                }
                ShellCommand::Quit => {
                    let mut screens = self.screens.iter_mut();
                    match screens.find_map(|(tab, screen)| {
                        (!screen.may_quit(&mut self.context)).then_some(*tab)
                    }) {
                        Some(refusing_tab) => self.show(refusing_tab),
                        None => self.has_quit = true,
                    }
                }
            }
        }
        self.context.say_new_notes();
    }

    fn show(&mut self, tab: Tab) {
        self.popup.close();
        if tab != self.context.tab {
            self.with_current(|screen, context| screen.on_event(ScreenEvent::Hidden, context));
            self.context.tab = tab;
            if !matches!(tab, Tab::Monsters | Tab::Cards) {
                self.context
                    .select(self.context.folder.last_selected_monster());
            }
            self.with_current(|screen, context| screen.on_event(ScreenEvent::Shown, context));
        }
    }

    fn current(&self) -> Option<&dyn Screen> {
        self.screens
            .iter()
            .find(|(tab, _)| *tab == self.context.tab)
            .map(|(_, screen)| &**screen)
    }

    fn with_current(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some((_, screen)) = self
            .screens
            .iter_mut()
            .find(|(tab, _)| *tab == self.context.tab)
        {
            work(&mut **screen, &mut self.context);
        }
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open() || self.current().is_some_and(Screen::is_modal)
    }

    fn screen_hints(&self) -> Vec<Hint> {
        self.current()
            .map(|screen| screen.hints(&self.context))
            .unwrap_or_default()
    }

    /// Returns the picture that goes over the frame, if one does.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> Option<Placement> {
        let area = buffer.area;
        self.context.tab_names_start.set(None);
        self.too_small = area.width < MIN_WIDTH || area.height < MIN_HEIGHT;
        if self.too_small {
            draw_too_small(self.interrupted, area, buffer);
            return None;
        }
        let [body, foot_row] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        self.with_current(|screen, context| screen.draw(body, buffer, context));
        self.popup.draw(body, buffer);
        let own = self.popup.hints().unwrap_or_else(|| self.screen_hints());
        let shared = if self.is_modal() {
            Vec::new()
        } else {
            shared_hints()
        };
        self.foot_row = widgets::draw_foot(&own, &shared, foot_row, buffer);
        debug_assert!(
            self.foot_row
                .iter()
                .all(|(_, hint)| Input::key(hint.key_at(0)).is_some()),
            "a hint cannot be clicked: {:?}",
            self.foot_row
        );
        if let Some(notice) = &self.context.notice {
            // The page is worked by mouse, so its hints stay in view.
            widgets::draw_notice(notice, if IS_WEB_PAGE { body } else { area }, buffer);
            self.foot_row.retain(|_| IS_WEB_PAGE);
        }
        self.context.overlay.take()?.place(buffer)
    }
}

fn draw_too_small(was_refused: bool, area: Rect, buffer: &mut Buffer) {
    let last_line = if was_refused {
        "Something is not saved: q again quits all the same."
    } else {
        "Or press q to quit."
    };
    let lines = vec![
        Line::from(format!(
            "This window is too small: {} by {}.",
            area.width, area.height
        )),
        Line::from(format!(
            "Please make it at least {MIN_WIDTH} by {MIN_HEIGHT}."
        )),
        Line::from(last_line),
    ];
    let middle = area.centered_vertically(Constraint::Length(if area.width < 60 { 7 } else { 3 }));
    Paragraph::new(lines)
        .centered()
        .wrap(Wrap { trim: true })
        .render(middle, buffer);
}
