//! A read-only look at a fight.

use super::{CardSet, Deck, Matchup, Showdown, SurvivorId, UnderWay};
use crate::monster::Owner;

#[derive(Clone, Copy)]
pub(crate) struct FightView<'a> {
    pub matchup: &'a Matchup,
    pub deck: &'a Deck,
    pub showdown: Option<&'a Showdown>,
    pub under_way: &'a UnderWay,
    /// A survivor and a weapon of theirs to answer for, in place of any attack under way.
    pub(super) wielded: Option<(SurvivorId, u8)>,
    /// A modifier's amount or condition is being worked out.
    pub(super) is_in_modifier: bool,
}

impl<'a> FightView<'a> {
    #[inline]
    pub(super) fn new(
        matchup: &'a Matchup,
        deck: &'a Deck,
        showdown: Option<&'a Showdown>,
        under_way: &'a UnderWay,
    ) -> Self {
        Self {
            matchup,
            deck,
            showdown,
            under_way,
            wielded: None,
            is_in_modifier: false,
        }
    }

    /// The board, for a question or a happening that only a showdown has.
    #[inline]
    pub(crate) fn board(self) -> &'a Showdown {
        self.showdown.expect("only a showdown deals with the board")
    }

    /// The record whose steps are running, if any are.
    pub(crate) fn cause(self) -> Option<Owner> {
        self.under_way.cause
    }

    /// Deck + discard + 1, or the life left; 0 once dead.
    pub(crate) fn health(self) -> usize {
        self.deck.health()
    }

    pub(crate) fn moods(self) -> CardSet {
        self.deck.piles.in_play() & self.matchup.moods
    }

    /// The cards whose `while_in_play` and actions apply.
    #[inline]
    pub(crate) fn active_cards(self) -> CardSet {
        self.deck.piles.in_play() | self.deck.piles.face_up()
    }
}
