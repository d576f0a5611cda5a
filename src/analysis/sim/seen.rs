//! Which AI cards have come up in a fight.

use crate::engine::{CardSet, FightView, Happening};
use crate::monster::Owner;

/// The cards that have been played, performed or in play in the run under way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SeenCards(CardSet);

impl SeenCards {
    pub(crate) fn hear(&mut self, now: FightView, what: Happening) {
        match what {
            Happening::ShowdownBegins => self.0 |= now.deck.piles.in_play(),
            Happening::Plays { card, .. } | Happening::EntersPlay(card) => self.0 |= card,
            Happening::Performs(Owner::Card(card)) => self.0 |= now.matchup.copies(card),
            _ => {}
        }
    }

    /// Ends the run.
    pub(crate) fn take(&mut self) -> CardSet {
        std::mem::take(&mut self.0)
    }
}
