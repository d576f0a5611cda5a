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
    /// A bit for each kind of attribute that the matchup's rules or a token could modify.
    pub(super) modified: u64,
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
            modified: matchup.modified | showdown.map_or(0, |board| board.tokens.attributes),
        }
    }

    /// The same view, for a call on a path that is seldom taken. Passing `self` there would make
    /// the usual path write the whole view to memory too.
    #[inline(always)]
    pub(crate) fn for_rare_call(self) -> Self {
        Self {
            wielded: self.wielded,
            is_in_modifier: self.is_in_modifier,
            ..Self::new(self.matchup, self.deck, self.showdown, self.under_way)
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
    #[inline]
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
