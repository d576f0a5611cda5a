//! The Playtest screen: step through a fight, with a board or with the deck alone.

mod actions;
mod adjusting;
mod autosaver;
mod board;
mod deck_panels;
mod dialogs;
mod keys;
mod lab;
mod log_panel;
mod party_panels;
mod session;
#[cfg(test)]
mod tests;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::widgets::Popup;
use super::{Context, Hint, Input, News, Play, Request, Screen, Tab};
use crate::engine::{Adjustment, Matchup};
use crate::playtest::{Autosave, Next, Playtest};
use dialogs::Reply;
use keys::{Action, KEYS};
use lab::Lab;
use session::Session;

#[derive(Default)]
pub(crate) struct Playtesting {
    session: Option<Session>,
    popup: Popup<Reply>,
    lab: Lab,
    /// The fight's monster has been edited, and the player has not yet been asked about it.
    is_stale: bool,
}

impl Screen for Playtesting {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        match &mut self.session {
            Some(session) => view::draw(session, &mut self.lab, area, buffer),
            None => view::draw_welcome(area, buffer, context),
        }
        self.popup.draw(area, buffer);
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if self.popup.is_open() {
            self.popup
                .input(input)
                .into_iter()
                .for_each(|reply| self.take_reply(reply, context));
        } else if let (Some(session), true) = (&mut self.session, self.lab.is_open()) {
            self.lab.input(input, session);
        } else {
            self.act_on(input, context);
        }
        self.session
            .iter_mut()
            .for_each(|session| session.autosaver.retry());
        self.keep_up(context);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let Some(session) = &self.session else {
            return self.popup.hints().unwrap_or_else(|| {
                KEYS.hints_where(|action| matches!(action, Action::New | Action::Load))
            });
        };
        let (is_over, has_board) = (
            matches!(
                session.playtest.view().next,
                Next::Over(_) | Next::Runaway(_)
            ),
            session.has_board(),
        );
        let useful = |action| match action {
            Action::New | Action::Load => is_over,
            Action::Undo => true,
            _ if is_over => false,
            Action::Choose => !session.offers().is_empty(),
            Action::Wound | Action::Calm | Action::Raise => !has_board,
            Action::Auto => has_board,
            _ => true,
        };
        let aiming = session.cursor.map(|_| {
            vec![
                Hint::new("Left Right Up Down", "choose a space"),
                Hint::new("Enter", "go there"),
                Hint::new("Esc", "back"),
            ]
        });
        self.popup
            .hints()
            .or_else(|| self.lab.hints())
            .or(aiming)
            .unwrap_or_else(|| KEYS.hints_where(useful))
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open()
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Started if !context.is_showing(Tab::Playtest) => self.offer_to_resume(context),
            News::Reloaded | News::FolderChanged => {
                self.is_stale |= self
                    .session
                    .as_mut()
                    .is_some_and(|session| session.notice_edit(context))
            }
            News::Work => {
                self.lab.collect();
                self.session
                    .iter_mut()
                    .for_each(|session| session.autosaver.collect(context));
            }
            News::Drawn => self
                .session
                .iter_mut()
                .for_each(|it| it.autosaver.save(&it.playtest, context)),
            News::Closing => self
                .session
                .iter_mut()
                .for_each(|it| it.autosaver.close(&it.playtest, context)),
            News::Hidden => self.lab.rest(),
            News::Started | News::Shown | News::Selected => {}
        }
        if news != News::Closing {
            self.keep_up(context);
        }
    }

    fn serve(&mut self, request: Request, context: &mut Context) {
        match request {
            Request::Play(play) => self.start(play, context),
            Request::Open(fight) => self.begin(fight.0, fight.1, context),
            _ => {}
        }
    }

    fn may_quit(&mut self, context: &mut Context) -> bool {
        let trouble = self
            .session
            .as_mut()
            .and_then(|session| session.save_now(context));
        trouble
            .map(|trouble| self.popup.open(dialogs::quit_unsaved(&trouble)))
            .is_none()
    }
}

impl Playtesting {
    fn start(&mut self, play: Play, context: &mut Context) {
        let suited = || context.folder.party_for(&play.monster.levels[play.level]);
        let party = (!play.deck_only).then(|| play.party.unwrap_or_else(suited));
        let mut playtest = Playtest::new(
            Matchup::new(play.monster, play.level, party),
            play.seed.unwrap_or_else(fresh_seed),
        );
        if play
            .top
            .is_some_and(|card| playtest.adjust(Adjustment::Force(card)).is_err())
        {
            context.warn("A Special card is never in the deck, so it cannot be put on top.");
        }
        self.begin(playtest, Autosave::default(), context);
    }

    /// Makes `playtest` the fight on screen. The one before it is saved first, or kept if it cannot be.
    fn begin(&mut self, playtest: Playtest, autosave: Autosave, context: &mut Context) {
        if let Some(trouble) = self
            .session
            .as_mut()
            .and_then(|session| session.save_now(context))
        {
            return self.popup.open(dialogs::leave_unsaved(
                &trouble,
                Box::new((playtest, autosave)),
            ));
        }
        self.session = Some(Session::new(playtest, autosave));
        (self.lab, self.is_stale) = (Lab::default(), false);
        self.popup.close();
    }

    /// Brings what works in the background, and any question that is due, up to the present position.
    fn keep_up(&mut self, context: &mut Context) {
        let Some(session) = self
            .session
            .as_mut()
            .filter(|_| context.is_showing(Tab::Playtest))
        else {
            return;
        };
        self.lab.keep_up(session, context);
        if !self.popup.is_open() && std::mem::take(&mut self.is_stale) {
            self.popup.open(dialogs::monster_changed(&session.playtest));
        }
    }
}

/// Short enough to read out and to type.
fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000
}
