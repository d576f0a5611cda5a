//! Unseen cards. When a playtest follows a physical deck, where they lie is only a guess.

use super::{Pile, Piles};
use crate::engine::{CardCopy, CardSet, Matchup};
use crate::monster::{MAX_CARDS, MAX_TRACKS, Tier, TrackId};

impl Piles {
    /// The cards outside the shuffled deck that a physical deck could still turn up next. Nobody
    /// has seen them, so their piles here are only guesses.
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

    /// Swaps the face-down cards for another deal that the players could not tell from this one.
    /// `below` gives a random number below its argument.
    pub(crate) fn redeal(&mut self, matchup: &Matchup, mut below: impl FnMut(usize) -> usize) {
        let mut stand_ins: Vec<CardCopy> = (0..MAX_CARDS as u8).map(CardCopy).collect();
        let mut mix = |stand_ins: &mut [CardCopy], cards: CardSet| {
            let cards: Vec<CardCopy> = cards.iter().collect();
            for last in 1..cards.len() {
                stand_ins.swap(cards[last].index(), cards[below(last + 1)].index());
            }
        };
        let on_top = self.top().collect::<CardSet>() - self.seen();
        let unseen = self.guessed(matchup) | on_top;
        // First which cards of each tier were dealt, and then where each of them lies.
        for tier in Tier::DEALT.map(|tier| matchup.dealt_from(tier)) {
            mix(
                &mut stand_ins,
                tier & (unseen | (self.boxed() - self.seen())),
            );
        }
        mix(&mut stand_ins, unseen);
        // After a reshuffle, a wound takes a known card without showing which.
        let face_down = self.shuffled() | self.wounds().collect::<CardSet>();
        mix(&mut stand_ins, face_down & self.seen());
        self.replace_each(|card| stand_ins[card.index()]);
    }

    /// Replaces each card that may be face down with `stand_in(card)`, in the same position.
    fn replace_each(&mut self, stand_in: impl Fn(CardCopy) -> CardCopy) {
        let mut places: Vec<(CardCopy, Pile)> = Vec::new();
        let tracks = (0..MAX_TRACKS as u8).map(TrackId);
        places
            .extend(tracks.flat_map(|it| self.track(it).map(move |card| (card, Pile::Track(it)))));
        places.extend(self.top().map(|card| (card, Pile::Top)));
        places.extend(self.wounds().map(|card| (card, Pile::Wounds)));
        // `put` adds to the front of the piles listed so far, but to the end of `Pile::Bottom`.
        places.reverse();
        places.extend(self.bottom().map(|card| (card, Pile::Bottom)));
        for (cards, pile) in [
            (self.shuffled(), Pile::Deck),
            (self.discard(), Pile::Discard),
            (self.boxed(), Pile::Box),
        ] {
            places.extend(cards.iter().map(|card| (card, pile)));
        }
        let face_up = self.face_up;
        places
            .iter()
            .for_each(|&(card, pile)| self.lift(card, pile));
        places
            .iter()
            .for_each(|&(card, pile)| self.put(stand_in(card), pile));
        self.face_up = face_up;
    }

    fn exchange(&mut self, one: CardCopy, other: CardCopy) {
        let (there, here) = (self.place_of(one), self.place_of(other));
        self.move_to(one, here);
        self.move_to(other, there);
    }
}
