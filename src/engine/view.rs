//! A read-only look at a fight, and the figures that follow from it.

use std::convert::Infallible;

use super::{CardSet, Correction, Deck, Matchup, Showdown, SurvivorId, UnderWay};
use crate::monster::{Amount, Attribute, Modifier, Owner, Quantity};

#[derive(Clone, Copy)]
pub(crate) struct FightView<'a> {
    pub matchup: &'a Matchup,
    pub deck: &'a Deck,
    pub showdown: Option<&'a Showdown>,
    pub under_way: &'a UnderWay,
}

impl<'a> FightView<'a> {
    /// The board, for a question or a happening that only a showdown has.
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

    /// The cards whose `while_in_play` applies.
    pub(crate) fn active_cards(self) -> CardSet {
        self.deck.piles.in_play() | self.deck.piles.face_up()
    }

    /// What the level's tokens, the active cards and the tokens gained make of `attribute`.
    #[inline]
    pub(crate) fn modifier(self, attribute: Attribute, target: Option<SurvivorId>) -> Option<i32> {
        // Most attributes are never modified, and this is asked hundreds of times a fight.
        let gained = self.showdown.map_or(0, |board| board.tokens.attributes);
        if (self.matchup.modified | gained) >> attribute as u32 & 1 == 0 {
            return None;
        }
        self.sum_modifiers(attribute, target)
    }

    #[inline(never)]
    fn sum_modifiers(self, attribute: Attribute, target: Option<SurvivorId>) -> Option<i32> {
        let (carriers, on_level) = self.matchup.modifiers[attribute as usize];
        let carriers = carriers & self.active_cards();
        let gained = self
            .showdown
            .and_then(|board| board.tokens.total(attribute));
        if carriers.is_empty() && !on_level {
            return gained;
        }
        let total = self.apply(&self.matchup.level.tokens, attribute, gained, target);
        carriers.iter().fold(total, |total, card| {
            self.apply(
                &self.matchup.card(card).while_in_play,
                attribute,
                total,
                target,
            )
        })
    }

    /// `total`, with those of `modifiers` that change `attribute`.
    pub(super) fn apply(
        self,
        modifiers: &[Modifier],
        attribute: Attribute,
        total: Option<i32>,
        target: Option<SurvivorId>,
    ) -> Option<i32> {
        let relevant = modifiers
            .iter()
            .filter(|modifier| modifier.attribute == attribute);
        relevant.fold(total, |total, modifier| {
            Some(attribute.combine(total, self.estimate(&modifier.amount, target)))
        })
    }

    #[inline]
    pub(crate) fn bonus(self, attribute: Attribute, target: Option<SurvivorId>) -> i32 {
        self.modifier(attribute, target).unwrap_or(0)
    }

    #[inline]
    pub(crate) fn has(self, attribute: Attribute) -> bool {
        self.bonus(attribute, None) > 0
    }

    pub(crate) fn toughness(self, attacker: Option<SurvivorId>) -> i32 {
        let printed = self.matchup.level.toughness;
        self.with_tokens(printed, self.bonus(Attribute::Toughness, attacker))
    }

    /// A `printed` movement, toughness or damage with a `bonus`, which leaves at least 1.
    #[inline]
    pub(crate) fn with_tokens(self, printed: i32, bonus: i32) -> i32 {
        if self.matchup.plays(Correction::TokensLeaveOne) {
            (printed + bonus).max(printed.min(1))
        } else {
            printed + bonus
        }
    }

    /// An amount's value, with any dice at their average. A modifier has none, so it is exact.
    pub(crate) fn estimate(self, amount: &Amount, target: Option<SurvivorId>) -> i32 {
        let Ok(value) =
            amount.evaluate(|quantity| Ok::<_, Infallible>(self.measure(quantity, target)));
        value
    }

    pub(super) fn measure(self, quantity: Quantity, target: Option<SurvivorId>) -> i32 {
        match quantity {
            Quantity::Dice { count, sides } => Quantity::average_of(count, sides),
            Quantity::Level => self.matchup.level.number,
            Quantity::Counter(counter) => self.deck.counters[usize::from(counter.0)].into(),
            Quantity::Target(stat) => self
                .showdown
                .zip(target)
                .map_or(0, |(board, who)| board[who].stat(stat)),
        }
    }
}
