//! The Cards screen: forms that change a monster's file, with the result beside them.

mod actions;
mod changes;
mod draft;
mod editor;
mod external;
mod files;
mod health;
mod interview;
mod labels;
mod names;
mod preview;
mod rows;
#[cfg(test)]
mod tests;
mod view;
mod zone_grid;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::widgets::Popup;
use super::{Context, Hint, Input, News, Request, Screen, Tab};
use crate::format::edit::Route;
use actions::{Action, KEYS};
use editor::Editor;
use files::{Keep, Then};

/// What this screen's dialogs answer.
enum Answer {
    Reply(interview::Reply),
    Shape(Route, Vec<String>),
    GoTo(Route),
    Save(Then),
    Discard(Then),
    Reconcile(Keep, Then),
    /// Select again the monster that has the unsaved changes.
    GoBack,
    /// The name for a new monster.
    Named(String),
    Create {
        name: String,
        text: String,
    },
}

#[derive(Default)]
pub(super) struct Cards {
    /// None while the selected file is too broken for forms.
    editor: Option<Editor>,
    popup: Popup<Answer>,
    /// The draft has been sent to another screen, which therefore shows its unsaved changes.
    lent: bool,
}

impl Cards {
    fn act(&mut self, action: Action, input: &Input, context: &mut Context) {
        match (action, &mut self.editor) {
            (Action::New, _) => self.once_saved(Then::NewMonster, context),
            (Action::External, _) => self.once_saved(Then::External, context),
            (_, None) => {}
            (Action::Save, _) => self.save(Then::Stay, context),
            (Action::Play | Action::PlayDeck, Some(editor)) => {
                self.lent = editor.play(action == Action::PlayDeck, context);
            }
            (_, Some(editor)) => editor.act(action, input, &mut self.popup, context),
        }
    }

    fn take(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &mut self.editor) {
            (Answer::Named(name), _) => self.offer_starts(&name),
            (Answer::Create { name, text }, _) => self.create(&name, &text, context),
            (_, None) => {}
            (Answer::Reply(reply), Some(editor)) => {
                editor.go_on(Some(reply), &mut self.popup, context)
            }
            (Answer::Shape(route, rows), Some(editor)) => editor.reshape(&route, &rows, context),
            (Answer::GoTo(route), Some(editor)) => editor.go_to(&route),
            (Answer::Save(then), _) => self.save(then, context),
            (Answer::Reconcile(keep, then), _) => self.reconcile(keep, then, context),
            (Answer::Discard(then), Some(editor)) => {
                editor.draft.revert();
                self.follow(context);
                self.proceed(then, context);
            }
            (Answer::GoBack, Some(editor)) => {
                let index = context
                    .folder
                    .entries()
                    .iter()
                    .position(|entry| entry.name == editor.draft.name());
                index.into_iter().for_each(|index| context.select(index));
            }
        }
    }

    fn is_dirty(&self) -> bool {
        self.editor
            .as_ref()
            .is_some_and(|editor| editor.draft.is_dirty())
    }

    /// Brings the cursor and the figures up to date with whatever has just happened.
    fn catch_up(&mut self, context: &Context) {
        if let Some(editor) = &mut self.editor {
            editor.interview.take_if(|_| !self.popup.is_open());
            editor.catch_up(context);
        }
    }
}

impl Screen for Cards {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        match &mut self.editor {
            Some(editor) => editor.draw(area, buffer, context),
            None => view::draw_broken(area, buffer, context),
        }
        self.popup.draw(area, buffer);
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if self.popup.is_open() {
            self.popup
                .input(input)
                .into_iter()
                .for_each(|answer| self.take(answer, context));
        } else if let Some(action) = KEYS.action(input) {
            self.act(action, input, context);
        } else if let Some(editor) = &mut self.editor {
            editor.point(input, &mut self.popup, context);
        }
        self.catch_up(context);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let without_forms =
            || KEYS.hints_where(|action| matches!(action, Action::External | Action::New));
        self.popup.hints().unwrap_or_else(|| {
            self.editor
                .as_ref()
                .map_or_else(without_forms, Editor::hints)
        })
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open()
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Shown | News::Selected | News::Reloaded | News::FolderChanged
                if context.is_showing(Tab::Cards) =>
            {
                self.follow(context);
                self.catch_up(context);
            }
            News::Hidden => {
                if !std::mem::take(&mut self.lent) && self.is_dirty() {
                    context.say("Your changes are not saved yet, so the other screens show the old version.");
                }
                self.editor.iter_mut().for_each(Editor::rest);
            }
            News::Work => self.editor.iter_mut().for_each(Editor::gather),
            News::Closing => self.rescue(context),
            _ => {}
        }
    }

    fn serve(&mut self, request: Request, context: &mut Context) {
        match request {
            Request::NewMonster => self.once_saved(Then::NewMonster, context),
            Request::Edit(owner) => {
                self.follow(context);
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
            self.once_saved(Then::Quit, context);
        }
        !self.is_dirty()
    }
}
