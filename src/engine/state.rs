//! A fight between beats, and the way in to the rules.

use super::driver::PlayResult;
use super::fight::{Board, Fight, NoBoard, RoundPoint};
use super::{
    Adjustment, Deck, Driver, FightView, Halt, Matchup, Phase, PublicView, Showdown, Stop, UnderWay,
};
use crate::cancel::Cancel;
use crate::monster::CardId;

/// Everything that changes in a fight. It uses the heap only past 32 tokens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub deck: Deck,
    /// With no showdown, the deck is played alone.
    pub showdown: Option<Showdown>,
}

/// The unit in which a fight advances. Nested work, such as a surge inside a flow, runs inline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    /// Whatever is due: a card, an event, or one move or activation.
    Next,
    Adjust(Adjustment),
    /// The first survivor attacks with their first weapon, out of turn.
    Attack,
    /// This card is played, out of turn.
    Card(CardId),
}

/// How [`State::play_out`] ended.
pub(crate) struct Playout {
    /// `None` if the fight was cut off.
    pub stop: Option<Stop>,
    /// The steps that were run and the wounds dealt.
    pub work: u64,
    pub critical_wounds: u32,
}

impl State {
    /// The fight before its deck is dealt. It has a board if the matchup has a party.
    pub(crate) fn new(matchup: &Matchup) -> Self {
        Self {
            deck: Deck::new(matchup),
            showdown: matchup.party.as_ref().map(|_| Showdown::new(matchup)),
        }
    }

    /// As [`Self::new`], with the first survivor alone, adjacent and in front.
    pub(crate) fn face_to_face(matchup: &Matchup) -> Self {
        Self {
            deck: Deck::new(matchup),
            showdown: Some(Showdown::face_to_face(matchup)),
        }
    }

    /// Starts a fight that is [face to face](Self::face_to_face).
    pub(crate) fn start_face_to_face(
        &mut self,
        matchup: &Matchup,
        driver: &mut dyn Driver,
    ) -> Result<(), Stop> {
        let board = self.showdown.as_mut().expect("they face on a board");
        let mut fight = Fight::new(matchup, &mut self.deck, board, driver);
        fight.start_face_to_face().map_err(|Halt| fight.stop)
    }

    /// Returns a fight that began [face to face](Self::face_to_face) to that position, even if the
    /// showdown's start has moved the figures or ended it. A survivor who `was_hurt` is reset.
    pub(crate) fn reset_face_to_face(&mut self, matchup: &Matchup, was_hurt: bool) {
        self.deck.phase = Phase::ShowdownStart;
        self.deck.owed = 0;
        if let Some(board) = &mut self.showdown {
            board.reset_face_to_face(matchup, was_hurt);
        }
    }

    /// Whether so many `rounds` have been played out, and the next is yet to begin.
    pub(crate) fn has_played(&self, rounds: u32) -> bool {
        self.deck.round >= rounds && self.deck.is_between_rounds()
    }

    pub(crate) fn now<'a>(&'a self, matchup: &'a Matchup) -> FightView<'a> {
        let showdown = self.showdown.as_ref();
        let modified = matchup.modified_on(showdown);
        PublicView::new(matchup, &self.deck, showdown, &UnderWay::NOTHING, modified)
            .with_hidden_cards()
    }

    pub(crate) fn play(
        &mut self,
        matchup: &Matchup,
        beat: Beat,
        driver: &mut dyn Driver,
    ) -> Result<(), Stop> {
        match &mut self.showdown {
            Some(board) => Fight::new(matchup, &mut self.deck, board, driver).beat(beat),
            None => self.deck.play(matchup, beat, driver, &mut 0),
        }
    }

    /// Plays beat after beat, until the fight stops or `next` has no beat to give. `next` is shown
    /// the deck, and the steps and wounds so far.
    pub(crate) fn play_out(
        &mut self,
        matchup: &Matchup,
        driver: &mut dyn Driver,
        next: impl FnMut(&Deck, u64) -> Option<Beat>,
    ) -> Playout {
        match &mut self.showdown {
            Some(board) => Fight::new(matchup, &mut self.deck, board, driver).play_out(next),
            None => Fight::new(matchup, &mut self.deck, &mut NoBoard, driver).play_out(next),
        }
    }

    /// Plays a fight to its end, unless `max_rounds` or `cancel` cuts it off between two rounds.
    pub(crate) fn play_rounds(
        &mut self,
        matchup: &Matchup,
        driver: &mut dyn Driver,
        max_rounds: u32,
        cancel: Cancel,
    ) -> Playout {
        self.play_out(matchup, driver, |deck, _| {
            let is_cut_off =
                deck.is_between_rounds() && (deck.round >= max_rounds || cancel.is_set());
            (!is_cut_off).then_some(Beat::Next)
        })
    }
}

impl Deck {
    pub(crate) fn is_between_rounds(&self) -> bool {
        self.phase == Phase::TurnStart && self.owed == 0
    }

    /// Plays one beat of the deck model, and adds its steps and wounds to `work`.
    pub(crate) fn play(
        &mut self,
        matchup: &Matchup,
        beat: Beat,
        driver: &mut dyn Driver,
        work: &mut u64,
    ) -> Result<(), Stop> {
        let mut no_board = NoBoard;
        let mut fight = Fight::new(matchup, self, &mut no_board, driver);
        let played = fight.beat(beat);
        *work += fight.work;
        played
    }
}

impl<B: Board> Fight<'_, B> {
    #[inline(always)]
    fn beat(&mut self, beat: Beat) -> Result<(), Stop> {
        if let Phase::Over(outcome) = self.deck.phase {
            return Err(Stop::Over(outcome));
        }
        self.play_beat(beat).map_err(|Halt| self.stop)
    }

    #[inline(always)]
    fn play_beat(&mut self, beat: Beat) -> PlayResult {
        match beat {
            Beat::Next => self.advance()?,
            Beat::Adjust(adjustment) => self.adjust(adjustment)?,
            Beat::Card(card) => self.play_out_of_turn(card)?,
            Beat::Attack => B::attack_out_of_turn(self)?,
        }
        self.raise_unheard()?;
        if self.under_way.is_turn_ended {
            self.deck.owed = 0;
        }
        if self.deck.owed == 0 {
            self.deck.run = 0;
        }
        B::at_round_point(self, RoundPoint::BeatEnds)?;
        self.raise_unheard()
    }

    fn play_out(mut self, mut next: impl FnMut(&Deck, u64) -> Option<Beat>) -> Playout {
        let mut stop = None;
        while stop.is_none()
            && let Some(beat) = next(self.deck, self.work)
        {
            stop = self.beat(beat).err();
            self.forget_beat();
        }
        Playout {
            stop,
            work: self.work,
            critical_wounds: self.critical_wounds,
        }
    }
}
