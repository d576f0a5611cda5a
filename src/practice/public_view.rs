//! What the players can see of a fight.

use crate::engine::{
    Activation, CardCopy, CardSet, Carrier, Choice, Decision, FightView, Figure, Matchup, Phase,
    Showdown, SpaceSet, Spare, SurvivorId, SurvivorSet, Topics,
};
use crate::monster::{BodyPart, CounterId, Owner, SurvivalAction};

/// A fight without its face-down AI cards. Practice reads a fight only through this, so it cannot
/// tell which cards were dealt, or which of them a wound has taken.
#[derive(Clone, Copy)]
pub(super) struct PublicView<'a>(FightView<'a>);

impl<'a> PublicView<'a> {
    #[inline]
    pub(super) fn of(now: FightView<'a>) -> Self {
        Self(now)
    }

    #[inline]
    pub(super) fn matchup(self) -> &'a Matchup {
        self.0.matchup
    }

    /// The board hides nothing: hit locations are drawn face up, and those left have no order.
    #[inline]
    pub(super) fn board(self) -> &'a Showdown {
        self.0.board()
    }

    #[inline]
    pub(super) fn round(self) -> u32 {
        self.0.deck.round
    }

    pub(super) fn is_survivors_turn(self) -> bool {
        self.0.deck.phase == Phase::Survivors
    }

    pub(super) fn wounds_dealt(self) -> u32 {
        self.0.deck.wounds_dealt
    }

    pub(super) fn health(self) -> usize {
        self.0.health()
    }

    #[inline]
    pub(super) fn counter(self, counter: CounterId) -> u8 {
        self.0.deck.counters[usize::from(counter.0)]
    }

    /// The cards in play, and one that lies face up.
    #[inline]
    pub(super) fn active_cards(self) -> CardSet {
        self.0.active_cards()
    }

    /// The top card of the AI deck, if the players have seen it.
    pub(super) fn next_card(self) -> Option<CardCopy> {
        let piles = &self.0.deck.piles;
        piles.top().next().filter(|&top| piles.seen().contains(top))
    }

    /// The record whose steps are running.
    pub(super) fn cause(self) -> Option<Owner> {
        self.0.cause()
    }

    pub(super) fn options(self, choice: Choice) -> Vec<Decision> {
        self.0.options(choice)
    }

    #[inline]
    pub(super) fn visit_activations(
        self,
        who: SurvivorId,
        spare: Spare,
        visit: impl FnMut(Activation),
    ) {
        self.0.visit_activations(who, spare, visit);
    }

    pub(super) fn effort(self, who: SurvivorId, activation: Activation) -> Spare {
        self.0.effort(who, activation)
    }

    #[inline]
    pub(super) fn able(self, action: SurvivalAction) -> SurvivorSet {
        self.0.able(action)
    }

    pub(super) fn encourageable(self) -> SurvivorSet {
        self.0.encourageable()
    }

    pub(super) fn reachable(self, who: SurvivorId) -> SpaceSet {
        self.0.reachable(who)
    }

    /// The longest range of the weapons that `who` could still attack with after a move.
    pub(super) fn range_after_moving(self, who: SurvivorId) -> Option<i32> {
        (0..self.matchup().survivor(who).weapons.len() as u8)
            .filter(|&weapon| !self.0.weapon(who, weapon).keywords.cumbersome)
            .filter_map(|weapon| self.0.range(who, weapon))
            .max()
    }

    pub(super) fn would_be_severe(self, who: SurvivorId, part: BodyPart, damage: i32) -> bool {
        self.0.harm(who, part, damage, false).severe
    }

    /// Everything that offers an action, with where it is.
    pub(super) fn carriers_of_actions(self) -> impl Iterator<Item = (Carrier, Figure)> {
        let carriers = self.0.carriers(Topics::ACTIONS).into_iter();
        carriers.filter_map(move |carrier| Some((carrier, self.0.figure_of(carrier)?)))
    }
}
