//! What each key does to the row under the cursor.

use super::changes::sibling_route;
use super::editor::Editor;
use crate::format::edit::Slot;
use crate::format::vocabulary::Type;
use crate::system::IS_WEB_PAGE;
use crate::tui::cards::CardsReply;
use crate::tui::cards::keys::{Action, KEYS};
use crate::tui::cards::words::rows::{self, Row, RowKind};
use crate::tui::widgets::{Popup, TextDialog, diagnostics};
use crate::tui::{Context, Hint, Input};

impl Editor {
    pub(crate) fn hints(&self, context: &Context) -> Vec<Hint> {
        let row = self.row();
        KEYS.hints_where(|action| match action {
            Action::Back => !self.open_forms.is_empty(),
            Action::Save => self.draft.is_dirty(),
            Action::Add | Action::Copy => row.kind == RowKind::Item,
            Action::Delete => self.is_deletable(&row),
            Action::Undo => self.draft.can_undo(),
            Action::Play => self.draft.monster().is_some(),
            Action::Advice => !self.findings().is_empty(),
            // In the page the card has a place of its own.
            Action::Picture => context.graphics.is_some() && !IS_WEB_PAGE,
            _ => true,
        })
    }

    pub(crate) fn act(
        &mut self,
        action: Action,
        input: &Input,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        let row = self.row();
        let Row { route, kind } = &row;
        match action {
            Action::Change => self.change(&row, popup, context),
            Action::OpenForm if rows::has_form(self.document(), route) => self.open(route),
            Action::Back => self.back(),
            Action::Move => {
                let rows = self.rows().len();
                self.list().input(input, rows);
            }
            Action::Scroll => self.preview.input(input),
            Action::Add if *kind == RowKind::Item => {
                self.ask(sibling_route(route, 1), true, popup, context)
            }
            Action::Add if *kind != RowKind::Field || self.is_list(route) => {
                self.change(&row, popup, context)
            }
            Action::Add => context.say("Go to a list first, such as the cards or a card's steps."),
            Action::Delete if self.is_deletable(&row) => self.delete(route, context),
            Action::Delete => context.say("This cannot be deleted."),
            Action::Copy if *kind == RowKind::Item => self.copy(route, context),
            Action::Replace
                if *kind == RowKind::Item || *kind == RowKind::Field && !route.is_empty() =>
            {
                self.replace(&row, popup, context);
            }
            Action::Reorder if *kind == RowKind::Item => {
                self.reorder(route, if input.is("[") { -1 } else { 1 }, context)
            }
            Action::Copy | Action::Reorder => {
                context.say("Go to an item of a list first, such as a card or a step.")
            }
            Action::Nudge => self.nudge(&row, if input.is("-") { -1 } else { 1 }, context),
            Action::Undo => match self.draft.undo() {
                Some(changed) => self.go_to(&changed),
                None => context.say("Nothing to undo."),
            },
            Action::Redo => match self.draft.redo() {
                Some(changed) => self.go_to(&changed),
                None => context.say("Nothing to redo."),
            },
            Action::Picture if context.graphics.is_some() => self.printed.is_turned_off ^= true,
            Action::Picture => {
                context.say("This terminal shows no pictures. F5 exports the cards.")
            }
            Action::Find => self.find(popup),
            Action::Advice => match self.findings().to_vec() {
                found
                    if found.is_empty()
                        && (self.advice.is_complete() || self.draft.monster().is_none()) =>
                {
                    context.say("There are no errors, and no advice.");
                }
                found if found.is_empty() => {
                    context.say("No advice so far. The slower checks are still running.")
                }
                found => popup.open(TextDialog::new("Errors and advice", move |width| {
                    diagnostics(&found, width)
                })),
            },
            _ => {}
        }
    }

    /// Handles the mouse. A click moves the cursor, and a click on the cursor's row or on a
    /// row that starts with `+` acts as Enter.
    pub(crate) fn handle_mouse(
        &mut self,
        input: &Input,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        let (Input::Click(at) | Input::Wheel(at, _)) = *input else {
            return;
        };
        let was = self.row().route;
        let is_click = matches!(input, Input::Click(_));
        if self.preview.contains(at) {
            return self.preview.input(input);
        } else if is_click && self.outline_area.contains(at) {
            self.open_forms.clear();
        } else if is_click
            && self.open_forms.is_empty()
            && self.form.contains(at)
            && rows::has_form(self.document(), &was)
        {
            self.open(&was);
        }
        let rows = self.rows().len();
        if self.list().input(input, rows) && is_click {
            let row = self.row();
            if row.route == was || matches!(row.kind, RowKind::Add | RowKind::More) {
                self.change(&row, popup, context);
            }
        }
    }

    fn is_list(&self, route: &[usize]) -> bool {
        self.document()
            .at(route)
            .is_some_and(|place| matches!(place.ty, Type::List(_)))
    }

    /// A whole section of the outline cannot be deleted, since one key would remove too much.
    fn is_deletable(&self, row: &Row) -> bool {
        let is_section = self.open_forms.is_empty() && row.kind == RowKind::Heading;
        !is_section
            && self
                .document()
                .at(&row.route)
                .is_some_and(Slot::is_removable)
    }
}
