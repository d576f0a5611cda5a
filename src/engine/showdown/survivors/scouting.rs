//! Looking at the next cards, and calming moods.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::Showdown;
use crate::engine::{Choice, Decision, LeaveReason, PublicView};
use crate::monster::{DeckName, Destination};

impl PublicView<'_> {
    /// A card that lies face up hides the rest of the AI deck.
    pub(super) fn can_scout(&self, deck: DeckName) -> bool {
        match deck {
            DeckName::Ai => {
                !self.deck.piles.deck_is_empty() && self.deck.piles.face_up().is_empty()
            }
            DeckName::HitLocations => !self.board().locations.deck().is_empty(),
        }
    }
}

impl Fight<'_, Showdown> {
    pub(in crate::engine) fn scout(&mut self, deck: DeckName, cards: usize) -> PlayResult {
        match deck {
            _ if !self.now().can_scout(deck) => Ok(()),
            DeckName::Ai => self.scout_deck(cards),
            DeckName::HitLocations => self.scout_locations(cards),
        }
    }

    /// Offers to discard a mood. The players may refuse, since discards count as health.
    pub(in crate::engine) fn offer_calm(&mut self) -> PlayResult {
        let moods = self.now().moods();
        if !moods.is_empty()
            && let Decision::Card(mood) = self.choose(Choice::Calm(moods))?
        {
            self.send(mood, Destination::Discard, LeaveReason::Calmed);
        }
        Ok(())
    }
}
