//! What each key does to the row under the cursor.

use super::Answer;
use super::changes::beside;
use super::editor::Editor;
use super::rows::{self, Kind, Row};
use crate::format::edit::Place;
use crate::format::vocabulary::Type;
use crate::tui::widgets::{PageViewer, Popup, diagnostics};
use crate::tui::{Context, Hint, Input, Keymap, bind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Change,
    Enter,
    Back,
    Save,
    Add,
    Delete,
    Copy,
    Undo,
    Redo,
    Play,
    PlayDeck,
    Nudge,
    Replace,
    Shift,
    Find,
    Advice,
    External,
    New,
    Move,
    Scroll,
}

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    bind(
        "Enter Space",
        Action::Change,
        "change",
        "Open or change the row under the cursor",
    ),
    bind(
        "Esc Left Backspace",
        Action::Back,
        "back",
        "Close this form",
    ),
    bind(
        "s Ctrl-S",
        Action::Save,
        "save",
        "Save. Only the parts that you changed are rewritten",
    ),
    bind(
        "a Ins",
        Action::Add,
        "add",
        "Add a card, step or other item after this one",
    ),
    bind(
        "x Del",
        Action::Delete,
        "delete",
        "Delete this item, or leave this field out",
    ),
    bind("u Ctrl-Z", Action::Undo, "undo", "Undo"),
    bind(
        "p",
        Action::Play,
        "play",
        "Play this card or level now, saved or not",
    ),
    bind("c", Action::Copy, "copy", "Copy this item"),
    bind(
        "v",
        Action::Advice,
        "advice",
        "Read every error and all the advice",
    ),
    bind(
        "e",
        Action::External,
        "editor",
        "Open the file at this card in your own text editor",
    ),
    bind("n", Action::New, "new monster", "Make a new monster"),
    bind(
        "+ - =",
        Action::Nudge,
        "",
        "Raise or lower this number by one",
    ),
    bind(
        "r",
        Action::Replace,
        "",
        "Replace this step, filter or event with another",
    ),
    bind(
        "[ ]",
        Action::Shift,
        "",
        "Move this item up or down its list",
    ),
    bind("U Ctrl-Y", Action::Redo, "", "Redo"),
    bind("d", Action::PlayDeck, "", "As p, with only the AI deck"),
    bind(
        "/",
        Action::Find,
        "",
        "Find a card, level or hit location by name",
    ),
    bind("Right", Action::Enter, "", "Open this row's form"),
    bind("Up Down Home End", Action::Move, "", "Move the cursor"),
    bind("PgUp PgDn", Action::Scroll, "", "Scroll the card's text"),
]);

impl Editor {
    pub(super) fn hints(&self) -> Vec<Hint> {
        let row = self.row();
        KEYS.hints_where(|action| match action {
            Action::Back => !self.trail.is_empty(),
            Action::Save => self.draft.is_dirty(),
            Action::Add | Action::Copy => row.kind == Kind::Item,
            Action::Delete => self.is_deletable(&row),
            Action::Undo => self.draft.can_undo(),
            Action::Play => self.draft.monster().is_some(),
            Action::Advice => !self.findings().is_empty(),
            _ => true,
        })
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        input: &Input,
        popup: &mut Popup<Answer>,
        context: &mut Context,
    ) {
        let row = self.row();
        let Row { route, kind } = &row;
        match action {
            Action::Change => self.change(&row, popup, context),
            Action::Enter if rows::has_form(self.document(), route) => self.open(route),
            Action::Back => self.back(),
            Action::Move => {
                let rows = self.rows().len();
                self.list().input(input, rows);
            }
            Action::Scroll => self.preview.input(input),
            Action::Add if *kind == Kind::Item => self.ask(beside(route, 1), true, popup, context),
            Action::Add if *kind != Kind::Field || self.is_list(route) => {
                self.change(&row, popup, context)
            }
            Action::Add => context.say("Go to a list first, such as the cards or a card's steps."),
            Action::Delete if self.is_deletable(&row) => self.delete(route, context),
            Action::Delete => context.say("This cannot be deleted."),
            Action::Copy if *kind == Kind::Item => self.copy(route, context),
            Action::Replace if *kind == Kind::Item || *kind == Kind::Field && !route.is_empty() => {
                self.replace(&row, popup, context);
            }
            Action::Shift if *kind == Kind::Item => {
                self.shift(route, if input.is("[") { -1 } else { 1 }, context)
            }
            Action::Copy | Action::Shift => {
                context.say("Go to an item of a list first, such as a card or a step.")
            }
            Action::Nudge => self.nudge(route, if input.is("-") { -1 } else { 1 }, context),
            Action::Undo | Action::Redo => match self.draft.travel(action == Action::Redo) {
                Some(changed) => self.go_to(&changed),
                None => context.say(if action == Action::Undo {
                    "Nothing to undo."
                } else {
                    "Nothing to redo."
                }),
            },
            Action::Find => self.find(popup),
            Action::Advice => match self.findings().to_vec() {
                found if found.is_empty() && self.advice.is_complete() => {
                    context.say("There are no errors, and no advice.");
                }
                found if found.is_empty() => {
                    context.say("No advice so far. The slower checks are still running.")
                }
                found => popup.open(PageViewer::new("Errors and advice", move |width| {
                    diagnostics(&found, width)
                })),
            },
            _ => {}
        }
    }

    /// A click moves the cursor, and a click on the cursor is Enter.
    pub(super) fn point(
        &mut self,
        input: &Input,
        popup: &mut Popup<Answer>,
        context: &mut Context,
    ) {
        let (Input::Click(at) | Input::Wheel(at, _)) = *input else {
            return;
        };
        let (was, is_click) = (self.row().route, matches!(input, Input::Click(_)));
        if self.preview.contains(at) {
            return self.preview.input(input);
        } else if is_click && self.outline_area.contains(at) {
            self.trail.clear();
        } else if is_click
            && self.trail.is_empty()
            && self.form.contains(at)
            && rows::has_form(self.document(), &was)
        {
            self.open(&was);
        }
        let rows = self.rows().len();
        if self.list().input(input, rows) && is_click && self.row().route == was {
            self.change(&self.row(), popup, context);
        }
    }

    fn is_list(&self, route: &[usize]) -> bool {
        self.document()
            .at(route)
            .is_some_and(|place| matches!(place.ty, Type::List(_)))
    }

    /// A whole section of the outline is too much for one key.
    fn is_deletable(&self, row: &Row) -> bool {
        let is_section = self.trail.is_empty() && row.kind == Kind::Heading;
        !is_section
            && self
                .document()
                .at(&row.route)
                .is_some_and(Place::is_removable)
    }
}
