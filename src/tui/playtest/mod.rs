//! The Playtest screen: step through a fight, with a board or with the deck alone.

mod dialogs;
mod fight;
mod keys;
mod panels;
#[cfg(test)]
mod table_tests;
#[cfg(test)]
mod tests;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::printed::PrintedCard;
use super::widgets::draw_title;
use crate::export::ProofOf;
use crate::system::IS_WEB_PAGE;

use super::widgets::Popup;
use super::{Context, Hint, Input, Play, Request, Screen, ScreenEvent, Tab};
use crate::engine::{Adjustment, Matchup};
use crate::playtest::{Autosave, Playtest, RulesNotice};
use crate::system;
use dialogs::reply::Reply;
use fight::session::Session;
use keys::{Action, KEYS};
use panels::look_ahead::LookAheadPanel;

#[derive(Default)]
pub(crate) struct PlaytestScreen {
    session: Option<Session>,
    popup: Popup<Reply>,
    look_ahead_panel: LookAheadPanel,
    /// The fight's monster has been edited, and the player has not yet been asked about it.
    must_ask_about_edit: bool,
    printed: PrintedCard,
}

impl Screen for PlaytestScreen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        match &mut self.session {
            Some(session) => {
                // A page is worked by mouse, and is a row taller, so it keeps the screens' names.
                let area = if IS_WEB_PAGE {
                    draw_title("", area, buffer, context)
                } else {
                    area
                };
                view::draw(session, &mut self.look_ahead_panel, area, buffer);
            }
            None => view::draw_welcome(area, buffer, context),
        }
        self.popup.draw(area, buffer);
        // Only a web page has room for it beside the board.
        if IS_WEB_PAGE {
            let card = self.session.as_ref().and_then(|session| {
                let playtest = &session.playtest;
                let monster = &playtest.matchup().monster;
                let title = monster.title(playtest.position().focus.card?);
                Some((monster, ProofOf::Titled(title.to_owned())))
            });
            self.printed.update_for(card, Size::ZERO, context);
            self.printed.show(Rect::ZERO, buffer, context);
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if self.popup.is_open() {
            self.popup
                .input(input)
                .into_iter()
                .for_each(|reply| self.take_reply(reply, context));
        } else if let (Some(session), true) = (&mut self.session, self.look_ahead_panel.is_open()) {
            self.look_ahead_panel.input(input, session);
        } else {
            self.handle_input(input, context);
        }
        if let Some(session) = &mut self.session {
            session.autosaver.retry();
            if let Some(notice) = session.playtest.take_notice() {
                context.say(rules_notice(notice));
            }
        }
        self.refresh(context);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let Some(session) = &self.session else {
            return self.popup.hints().unwrap_or_else(|| {
                KEYS.hints_where(|action| matches!(action, Action::New | Action::Load))
            });
        };
        let is_over = session.playtest.position().has_ended();
        let has_board = session.has_board();
        let (has_more, has_hit) = (session.has_more_news(), session.marked_location().is_some());
        let useful = |action| match action {
            _ if has_more => action == Action::Step,
            Action::New | Action::Load | Action::Record => is_over,
            Action::Undo => true,
            _ if is_over => false,
            Action::Choose => !session.offers().is_empty(),
            Action::Critical | Action::NoWound | Action::DropHit => has_hit,
            Action::Hit | Action::Wound => !has_board,
            Action::Calm | Action::Raise => !has_board && !has_hit,
            Action::Piles | Action::Card => !has_board,
            Action::Step => !has_hit,
            Action::Turn | Action::Outcomes | Action::Auto => has_board,
            _ => true,
        };
        let aiming = session.cursor.map(|_| {
            vec![
                Hint::new("Left Right Up Down", "choose a space"),
                Hint::new("A-V", "type one"),
                Hint::new("Enter", "go there"),
                Hint::new("Esc", "back"),
            ]
        });
        self.popup
            .hints()
            .or_else(|| self.look_ahead_panel.hints())
            .or(aiming)
            .unwrap_or_else(|| KEYS.hints_where(useful))
    }

    /// While a space is being chosen, letters name columns, so `q` must not quit.
    fn is_modal(&self) -> bool {
        self.popup.is_open() || self.session.as_ref().is_some_and(|it| it.cursor.is_some())
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Started if !context.is_showing(Tab::Playtest) => {
                self.offer_to_resume(context)
            }
            ScreenEvent::Reloaded | ScreenEvent::FolderChanged => {
                self.must_ask_about_edit |= self
                    .session
                    .as_mut()
                    .is_some_and(|session| session.detect_edit(context))
            }
            ScreenEvent::Work => {
                self.look_ahead_panel.collect();
                self.printed.collect_results();
                if self
                    .session
                    .as_mut()
                    .is_some_and(|it| it.collect_practice(context))
                {
                    self.look_ahead_panel.cancel();
                }
                self.session
                    .iter_mut()
                    .for_each(|session| session.autosaver.collect(context));
            }
            ScreenEvent::Drawn => self
                .session
                .iter_mut()
                .for_each(|it| it.autosaver.save(&it.playtest, context)),
            ScreenEvent::Closing => self
                .session
                .iter_mut()
                .for_each(|it| it.autosaver.close(&it.playtest, context)),
            ScreenEvent::Hidden => self.look_ahead_panel.cancel(),
            ScreenEvent::Started | ScreenEvent::Shown | ScreenEvent::Selected => {}
        }
        if event != ScreenEvent::Closing {
            self.refresh(context);
        }
    }

    fn handle_request(&mut self, request: Request, context: &mut Context) {
        match request {
            Request::Play(play) => self.start(play, context),
            Request::Open(fight) => self.begin(fight.0, fight.1, context),
            _ => {}
        }
    }

    fn may_quit(&mut self, context: &mut Context) -> bool {
        let save_error = self
            .session
            .as_mut()
            .and_then(|session| session.save_now(context));
        save_error
            .map(|save_error| {
                self.popup
                    .open(dialogs::in_fight::quit_unsaved(&save_error))
            })
            .is_none()
    }
}

impl PlaytestScreen {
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

    /// Makes `playtest` the fight on screen. The one before it is saved first, and if that fails
    /// the player is asked whether to leave it.
    fn begin(&mut self, playtest: Playtest, autosave: Autosave, context: &mut Context) {
        if let Some(save_error) = self
            .session
            .as_mut()
            .and_then(|session| session.save_now(context))
        {
            return self.popup.open(dialogs::in_fight::leave_unsaved(
                &save_error,
                Box::new((playtest, autosave)),
            ));
        }
        if autosave.converted_from.is_some() {
            context.say(
                "This save is of an older format. It is kept as it is; changes go to a new file.",
            );
        }
        self.session
            .insert(Session::new(playtest, autosave))
            .warm_up(context);
        (self.look_ahead_panel, self.must_ask_about_edit) = (LookAheadPanel::default(), false);
        self.popup.close();
    }

    /// Starts looking ahead from the present position, and asks about an edited monster if need be.
    fn refresh(&mut self, context: &mut Context) {
        let Some(session) = self
            .session
            .as_mut()
            .filter(|_| context.is_showing(Tab::Playtest))
        else {
            return;
        };
        self.look_ahead_panel.refresh(session, context);
        if !self.popup.is_open() && std::mem::take(&mut self.must_ask_about_edit) {
            self.popup
                .open(dialogs::in_fight::monster_changed(&session.playtest));
        }
    }
}

fn rules_notice(notice: RulesNotice) -> &'static str {
    match notice {
        RulesNotice::TodaysRules => {
            "This fight was saved under older rules. From here on, today's rules apply."
        }
        RulesNotice::BeatRestarted => {
            "Under today's rules this card or attack goes differently, so it starts again on a \
             new branch, with the same dice as far as they fit. The saved line stays under b."
        }
    }
}

/// A seed that is short enough to read out and to type.
fn fresh_seed() -> u64 {
    system::fresh_seed() % 1_000_000
}
