//! Following a real deck, whose unseen cards the piles can only guess at.

use super::{Pile, Piles};
use crate::engine::{CardCopy, CardSet, Matchup};
use crate::monster::Tier;

impl Piles {
    /// The other cards that a real deck could turn up next. Nobody has seen them, so where these
    /// piles have them was only a guess.
    pub(crate) fn other_possible_cards(&self, matchup: &Matchup) -> CardSet {
        if (self.shuffled() - self.seen()).is_empty() {
            return CardSet::NONE;
        }
        let guessed = self.guessed(matchup);
        let tiers = Tier::DEALT
            .map(|tier| matchup.dealt_from(tier))
            .into_iter()
            .filter(|&tier| !(tier & guessed).is_empty());
        (tiers.fold(guessed, |cards, tier| cards | (tier & self.boxed())))
            - self.shuffled()
            - self.seen()
    }

    /// The dealt cards that nobody has seen.
    fn guessed(&self, matchup: &Matchup) -> CardSet {
        let hidden = |card| {
            matches!(
                self.place_of(card),
                Pile::Deck | Pile::Bottom | Pile::Discard | Pile::Track(_) | Pile::Wounds
            )
        };
        (matchup.all_cards() - self.seen()).filter(hidden)
    }

    /// Corrects the guesses so that `card`, one of [`Self::other_possible_cards`], is in the deck.
    #[cold]
    pub(super) fn bring_to_deck(&mut self, card: CardCopy, matchup: &Matchup) {
        let same_tier = self.guessed(matchup) & matchup.tier(matchup.card(card).tier);
        if let (true, Some(dealt)) = (
            self.boxed().contains(card),
            (same_tier & self.shuffled()).first().or(same_tier.first()),
        ) {
            self.exchange(card, dealt);
        }
        if let (false, Some(unseen)) = (
            self.shuffled().contains(card),
            (self.shuffled() - self.seen()).first(),
        ) {
            self.exchange(card, unseen);
        }
    }

    fn exchange(&mut self, one: CardCopy, other: CardCopy) {
        let (there, here) = (self.place_of(one), self.place_of(other));
        self.move_to(one, here);
        self.move_to(other, there);
    }
}
