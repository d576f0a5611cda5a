//! Carries out keys and clicks.

use std::sync::Arc;

use ratatui::layout::Position;
use ratatui::text::Line;

use super::session::Session;
use crate::engine::{Activation, Adjustment, Decision, FightView, SpaceSet};
use crate::tui::playtest::PlaytestScreen;
use crate::tui::playtest::dialogs::reply::{Menu, OutputFile};
use crate::tui::playtest::dialogs::{adjust_menus, in_fight as dialogs};
use crate::tui::playtest::keys::{Action, KEYS};
use crate::tui::playtest::panels::look_ahead::Page;
use crate::tui::playtest::panels::{
    board, card as card_panel, deck as deck_panels, log as log_panel, party as party_panels,
};

use crate::playtest::{self, AskKind, Next, Playtest, Stretch};
use crate::tui::widgets::TextDialog;
use crate::tui::{Context, Input, Request};
use crate::versions::Game;

impl PlaytestScreen {
    pub(crate) fn handle_input(&mut self, input: &Input, context: &mut Context) {
        if let Some(prompt) = self.session.as_ref().and_then(|it| it.space_prompt(input)) {
            return self.popup.open(prompt);
        }
        if self
            .session
            .as_mut()
            .is_some_and(|session| session.handle_cursor_key(input, context))
        {
            return;
        }
        let first_die = input.char().filter(char::is_ascii_digit);
        if first_die.is_some() && self.session.as_ref().is_some_and(Session::awaits_dice) {
            return self.ask_real_table(first_die, context);
        }
        match (KEYS.action(input), &mut self.session) {
            (Some(Action::Choose | Action::Step), None) => self.ask_for_level(context),
            (
                Some(Action::Choose | Action::Step | Action::Pick | Action::Select),
                Some(session),
            ) if session.has_more_news() => session.turn_page(),
            (Some(Action::Select), Some(session)) if session.offers().is_empty() => {
                session.mark_next(input, session.drawn().len())
            }
            (Some(action @ (Action::Choose | Action::Pick | Action::Select)), Some(session))
                if !session.offers().is_empty() =>
            {
                session.cursor = None;
                session.handle_offer_key(action, input);
            }
            (Some(action), _) => self.run_command(action, context),
            (None, None) => {}
            (None, Some(_)) if matches!(input, Input::Wheel(_, ..0)) => {
                self.run_command(Action::Log, context)
            }
            (None, Some(session)) => {
                if let &Input::Click(at) = input {
                    session.click(at, context);
                }
            }
        }
    }

    pub(crate) fn run_command(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::New => self.ask_for_level(context),
            Action::Load => self.ask_for_saved_fight(context),
            _ => self.act(action, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        session.cursor = None;
        match action {
            Action::Choose | Action::Step => self.step(Playtest::stride, context),
            Action::StepLine => self.step(Playtest::step, context),
            Action::Turn | Action::Auto => self.play_on(action, context),
            Action::Undo | Action::UndoLine | Action::UndoTurn | Action::Reroll => {
                session.go_back(action, context)
            }
            Action::Wound | Action::Hit | Action::Critical | Action::NoWound | Action::DropHit => {
                match session.hit_adjustment(action) {
                    Ok(adjustment) => self.adjust(adjustment, context),
                    Err(why) => context.say(why),
                }
            }
            Action::Calm => self.open_menu(Menu::Calm, context),
            Action::Raise => self.open_menu(Menu::Raise, context),
            Action::Force => self.open_menu(Menu::Force, context),
            Action::Adjust => self.open_menu(Menu::Top, context),
            Action::Outcomes => self.look_ahead_panel.open(Page::Outcomes),
            Action::Prospects => self.look_ahead_panel.open(Page::Prospects),
            Action::Dice => {
                session.playtest.real_dice = !session.playtest.real_dice;
                session.autosaver.has_unsaved_edits = true;
                context.say(if session.playtest.real_dice {
                    "Real table: you enter the dice that you roll and the cards that you draw."
                } else {
                    "The tool rolls the dice and draws the cards."
                });
            }
            Action::Practise => {
                session.switch_suggestions(context);
                self.look_ahead_panel.cancel();
            }
            Action::Piles => self.open_page("Piles", deck_panels::piles),
            Action::Survivors if !session.has_board() => context
                .say("This fight is deck only, so it has no survivors. N starts one with a board."),
            Action::Survivors => self.open_page("Survivors", |now, _, width| {
                party_panels::sheets(now, width)
            }),
            Action::Card => {
                self.open_page("Cards", card_panel::cards_in_full);
            }
            Action::Log => {
                let log = log_panel::whole_log(&session.playtest);
                self.popup.open(
                    TextDialog::new("Log", move |width| log_panel::listed(&log, width)).at_end(),
                );
            }
            Action::Note => self.popup.open(dialogs::note(&session.playtest)),
            Action::Branches => self.popup.open(dialogs::branches(&session.playtest)),
            Action::Report => self
                .popup
                .open(dialogs::file_name(OutputFile::Report, &session.playtest)),
            Action::Record => record(&session.playtest, context),
            Action::SaveAs => self
                .popup
                .open(dialogs::file_name(OutputFile::Copy, &session.playtest)),
            Action::Pick | Action::Select | Action::New | Action::Load => {}
        }
    }

    /// Opens a page about the present position, which `compose` lays out for a width.
    fn open_page(
        &mut self,
        title: &str,
        compose: impl Fn(FightView, &playtest::Position, usize) -> Vec<Line<'static>> + 'static,
    ) {
        let Some(session) = &self.session else { return };
        let setup = Arc::clone(session.playtest.setup());
        let position = session.playtest.position().clone();
        let lay_out = move |width| compose(position.state.now(&setup.matchup), &position, width);
        self.popup.open(TextDialog::new(title, lay_out));
    }

    /// Goes on or, if the player must first enter real dice or a card, opens that dialog.
    fn step(&mut self, go_on: fn(&mut Playtest) -> bool, context: &mut Context) {
        if self
            .session
            .as_mut()
            .is_some_and(|session| !session.with_news(go_on))
        {
            self.ask_real_table(None, context);
        }
    }

    fn ask_real_table(&mut self, typed: Option<char>, context: &mut Context) {
        let Some(session) = &self.session else { return };
        match session.playtest.next() {
            Next::Asks(ask) => match &ask.kind {
                AskKind::Roll(roll) => self.popup.open(dialogs::dice(&ask.prompt, *roll, typed)),
                AskKind::Draw(cards) => self.popup.open(dialogs::drawn_card(&ask.prompt, cards)),
                AskKind::Choice { .. } => {}
            },
            Next::End => context.say("The fight is over. u steps back, and N starts another."),
            Next::Step | Next::RulesDiffer => {}
        }
    }

    fn play_on(&mut self, action: Action, context: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        if action == Action::Auto && !session.has_board() {
            return context
                .say("With the deck alone, you deal the wounds: t plays a turn, and w deals one.");
        }
        let before = session.playtest.moment();
        match action {
            Action::Auto => session.playtest.play_on(Stretch::Fight),
            _ if session.has_board() => session.playtest.play_on(Stretch::Turn),
            _ => session.with_news(|playtest| playtest.play_on(Stretch::Turn)),
        }
        if session.playtest.real_dice || session.playtest.moment() == before {
            self.ask_real_table(None, context);
        }
    }

    /// Makes the adjustment and plays all that it sets off. With the deck alone, what the survivors
    /// do first finishes any card that is half played.
    pub(crate) fn adjust(&mut self, adjustment: Adjustment, context: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        let is_survivors_action = !session.has_board()
            && matches!(
                adjustment,
                Adjustment::Wound
                    | Adjustment::Calm(_)
                    | Adjustment::Raise(_)
                    | Adjustment::DrawLocation(_)
                    | Adjustment::ResolveHit(..)
            );
        let adjusted = session.with_news(|playtest| {
            if is_survivors_action && !playtest.position().is_between_beats {
                playtest.play_on(Stretch::Beat);
            }
            playtest.adjust(adjustment)?;
            let is_at_choice = matches!(playtest.next(), Next::Asks(ask) if ask.is_choice());
            if !playtest.position().is_between_beats && !is_at_choice {
                playtest.play_on(Stretch::Beat);
            }
            Ok::<_, &str>(())
        });
        match adjusted {
            Ok(())
                if matches!(adjustment, Adjustment::DrawLocation(_))
                    && session.playtest.real_dice =>
            {
                self.ask_real_table(None, context)
            }
            Ok(()) => {}
            Err(why) => context.warn(why),
        }
    }

    pub(crate) fn open_menu(&mut self, menu: Menu, context: &mut Context) {
        let Some(session) = &self.session else { return };
        if let Err(why) = adjust_menus::open(menu, session.playtest.now(), &mut self.popup) {
            context.say(why);
        }
    }
}

impl Session {
    fn awaits_dice(&self) -> bool {
        self.playtest.real_dice
            && self
                .ask()
                .is_some_and(|ask| matches!(ask.kind, AskKind::Roll(_)))
    }

    fn handle_offer_key(&mut self, action: Action, input: &Input) {
        match action {
            Action::Select => self.mark_next(input, self.offers().len()),
            Action::Pick => input
                .digit()
                .into_iter()
                .for_each(|number| self.take_offer(number - 1)),
            _ => self.take_offer(self.marked()),
        }
    }

    /// Moves the mark by an arrow key, among this many `options`.
    fn mark_next(&mut self, input: &Input, options: usize) {
        if options > 0 {
            let ahead = if input.is("Left Up") { options - 1 } else { 1 };
            self.mark((self.marked() + ahead) % options);
        }
    }

    /// Takes the option or, for a move that has several spaces, puts a cursor on the board.
    fn take_offer(&mut self, index: usize) {
        let Some(offer) = self.offers().get(index) else {
            return;
        };
        let (decision, spaces) = (offer.decision, offer.spaces);
        self.mark(index);
        match decision {
            Decision::Move(to) | Decision::Dash { to, .. } if spaces != SpaceSet::NONE => {
                self.cursor = Some(to)
            }
            _ => self.decide(decision),
        }
    }

    /// On an option, takes it. On the board: picks a survivor, attacks a foe, or moves.
    fn click(&mut self, at: Position, context: &mut Context) {
        if let Some(&(_, index)) = self.offer_areas.iter().find(|(area, _)| area.contains(at)) {
            return self.take_offer(index);
        }
        let (Some(space), Some(board)) = (
            board::space_at(self.board_area, at),
            self.playtest.now().showdown,
        ) else {
            return;
        };
        let is_there = |decision: &Decision| match *decision {
            Decision::Survivor(who) => board[who].at == space,
            Decision::Activate(Activation::Attack { foe, .. }) => board
                .figure(foe)
                .is_some_and(|figure| figure.distance(space) == 0),
            _ => false,
        };
        let marked_first = self
            .offers()
            .get(self.marked())
            .into_iter()
            .chain(self.offers());
        match marked_first.map(|offer| offer.decision).find(is_there) {
            Some(decision) => self.decide(decision),
            None if self.movement().is_some() && !board.occupied().contains(space) => {
                self.move_to(space, context)
            }
            None => context.say(board::describe(self.playtest.now(), space)),
        }
    }

    fn go_back(&mut self, action: Action, context: &mut Context) {
        self.news = None;
        let playtest = &mut self.playtest;
        let went = match action {
            Action::Undo => playtest.stride_back(),
            Action::UndoLine => playtest.undo(),
            Action::UndoTurn => playtest.undo_turn(),
            _ => playtest.reroll(),
        };
        if !went {
            context.say(if action == Action::Reroll {
                "Nothing has been rolled yet."
            } else {
                "This is the start of the fight. r deals the deck again."
            });
        }
    }
}

/// A saved fight knows no path, so the monster's file is found by its name, nearest the selection.
fn record(playtest: &Playtest, context: &mut Context) {
    let (name, entries) = (&playtest.matchup().monster.name, context.folder.entries());
    let is_its_file =
        |&index: &usize| entries[index].path.is_some() && entries[index].title() == *name;
    let mut indexes = [context.folder.selected()]
        .into_iter()
        .chain(0..entries.len());
    let Some(index) = indexes.find(is_its_file) else {
        return context.say(format!(
            "Games are stored beside a monster's file, and you have none for {name}."
        ));
    };
    context.select(index);
    context.request(Request::RecordGame(Game::of(playtest)));
}
