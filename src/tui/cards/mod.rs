//! The Cards screen: forms that change a monster, party or library, with the result beside them.

mod file;
mod form;
mod keys;
mod preview;
mod questions;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) use words::file_preview::FilePreview;

use super::widgets::Popup;
use super::{Context, Hint, Input, Request, Screen, ScreenEvent, Tab};
use crate::format::edit::Route;
use crate::workspace::Abandoned;
use file::saving::{AfterSave, KeepVersion};
use form::editor::Editor;
use keys::{Action, KEYS};

/// What this screen's dialogs answer.
enum CardsReply {
    Interview(questions::interview_reply::InterviewReply),
    /// The rows that were drawn for the zone's shape at this route.
    Shape(Route, Vec<String>),
    GoTo(Route),
    /// A field that the form was leaving out is to be filled in.
    Fill(Route),
    Save(AfterSave),
    Discard(AfterSave),
    /// Which version keeps the file's name, after another program has changed the file.
    ResolveConflict(KeepVersion, AfterSave),
    /// Select again the monster that has the unsaved changes.
    GoBack,
    /// The name for a new file.
    NewName(String),
    /// The file of this name is to be a party, or a library.
    NewParty(String),
    NewLibrary(String),
    Create {
        name: String,
        /// The file's extension, such as `party.ron`.
        ending: &'static str,
        text: String,
    },
    Recover,
    DiscardAbandoned,
}

#[derive(Default)]
pub(super) struct CardsScreen {
    /// None while the selected file is too broken for forms.
    editor: Option<Editor>,
    /// The files that have been open, by name, so that their changes can still be undone.
    closed: HashMap<String, Editor>,
    popup: Popup<CardsReply>,
    /// Whether the draft has just been sent to the Playtest screen, unsaved changes included.
    is_draft_in_play: bool,
    /// Unsaved changes from an earlier run, while the user is being asked whether to recover them.
    abandoned: Option<Abandoned>,
}

impl CardsScreen {
    fn act(&mut self, action: Action, input: &Input, context: &mut Context) {
        match (action, &mut self.editor) {
            (Action::New, _) => self.ask_to_save_then(AfterSave::NewMonster, context),
            (Action::ExternalEditor, _) => {
                self.ask_to_save_then(AfterSave::ExternalEditor, context)
            }
            (Action::Copy, None) => {
                context.offer_to_convert_selected();
            }
            (_, None) => {}
            (Action::Save, _) => self.save(AfterSave::Stay, context),
            (Action::Play | Action::PlayDeck, Some(editor)) => {
                self.is_draft_in_play = editor.play(action == Action::PlayDeck, context);
            }
            (_, Some(editor)) => editor.act(action, input, &mut self.popup, context),
        }
    }

    fn handle_answer(&mut self, answer: CardsReply, context: &mut Context) {
        match (answer, &mut self.editor) {
            (CardsReply::NewName(name), _) => self.ask_starting_point(&name),
            (CardsReply::NewParty(name), _) => self.ask_starting_party(&name),
            (CardsReply::NewLibrary(name), _) => self.ask_author(name),
            (CardsReply::Create { name, ending, text }, _) => {
                self.create(&name, ending, &text, context)
            }
            (CardsReply::Recover, _) => self.recover(context),
            (CardsReply::DiscardAbandoned, _) => self.discard_abandoned_draft(context),
            (_, None) => {}
            (CardsReply::Interview(reply), Some(editor)) => {
                editor.continue_interview(Some(reply), &mut self.popup, context)
            }
            (CardsReply::Shape(route, rows), Some(editor)) => {
                editor.set_zone_shape(&route, &rows, context)
            }
            (CardsReply::GoTo(route), Some(editor)) => editor.go_to(&route),
            (CardsReply::Fill(route), Some(editor)) => editor.fill(route, &mut self.popup, context),
            (CardsReply::Save(then), _) => self.save(then, context),
            (CardsReply::ResolveConflict(keep, then), _) => {
                self.resolve_conflict(keep, then, context)
            }
            (CardsReply::Discard(then), Some(editor)) => {
                editor.draft.revert();
                self.show_selected(context);
                self.proceed(then, context);
            }
            (CardsReply::GoBack, Some(editor)) => {
                let index = context
                    .folder
                    .entries()
                    .iter()
                    .position(|entry| entry.name == editor.draft.name());
                if let Some(index) = index {
                    context.select(index);
                }
            }
        }
    }

    fn is_dirty(&self) -> bool {
        self.editor
            .as_ref()
            .is_some_and(|editor| editor.draft.is_dirty())
    }

    /// Brings the cursor, the figures and the draft on disk up to date with what has just happened.
    fn refresh(&mut self, context: &mut Context) {
        if context.saves_each_change && !self.popup.is_open() {
            self.save_unasked(context);
        }
        self.store_draft(context);
        if let Some(editor) = &mut self.editor {
            if !self.popup.is_open() {
                editor.interview = None;
            }
            editor.refresh(context);
        }
    }
}

impl Screen for CardsScreen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        match &mut self.editor {
            Some(editor) => editor.draw(area, buffer, context),
            None => view::draw_broken(area, buffer, context),
        }
        self.popup.draw(area, buffer);
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if self.popup.is_open() {
            if let Some(answer) = self.popup.input(input) {
                self.handle_answer(answer, context);
            }
        } else if let Some(action) = KEYS.action(input) {
            self.act(action, input, context);
        } else if let Some(editor) = &mut self.editor {
            editor.handle_mouse(input, &mut self.popup, context);
        }
        self.refresh(context);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let without_forms =
            || KEYS.hints_where(|action| matches!(action, Action::ExternalEditor | Action::New));
        self.popup.hints().unwrap_or_else(|| {
            self.editor
                .as_ref()
                .map_or_else(without_forms, |editor| editor.hints(context))
        })
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open()
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Shown
            | ScreenEvent::Selected
            | ScreenEvent::Reloaded
            | ScreenEvent::FolderChanged
                if context.is_showing(Tab::Cards) =>
            {
                self.show_selected(context);
                self.refresh(context);
            }
            ScreenEvent::Started => self.offer_abandoned_draft(context),
            ScreenEvent::Hidden => {
                if context.saves_each_change {
                    // The next screen may come before the watcher has told of the last change.
                    context.refresh(None);
                }
                if self.abandoned.is_some() && self.popup.is_open() {
                    context.say("Unsaved changes from last time are waiting on the Cards screen.");
                }
                let is_draft_in_play = std::mem::take(&mut self.is_draft_in_play);
                if !is_draft_in_play && self.is_dirty() {
                    context.say(
                        "Your changes are not saved yet, so the other screens show \
                         the old version.",
                    );
                }
                self.editor.iter_mut().for_each(Editor::pause);
            }
            ScreenEvent::Work => self.editor.iter_mut().for_each(Editor::collect_results),
            ScreenEvent::Closing => self.save_unsaved_copy(context),
            _ => {}
        }
    }

    fn handle_request(&mut self, request: Request, context: &mut Context) {
        match request {
            Request::NewMonster => self.ask_to_save_then(AfterSave::NewMonster, context),
            Request::Edit(owner) => {
                self.show_selected(context);
                if let Some(editor) = self
                    .editor
                    .as_mut()
                    .filter(|it| it.draft.name() == context.entry().name)
                {
                    editor.open_card(owner, context);
                }
            }
            _ => {}
        }
    }

    fn may_quit(&mut self, context: &mut Context) -> bool {
        if self.is_dirty() {
            self.ask_to_save_then(AfterSave::Quit, context);
        }
        !self.is_dirty()
    }
}
