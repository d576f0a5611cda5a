//! Where every AI card is.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::stack::{Links, Stack};
use crate::engine::{CardCopy, CardSet};
use crate::monster::{MAX_CARDS, MAX_TRACKS, TrackId};

/// A card is in exactly one of these. The deck is a known top, a shuffled middle and a known
/// bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Pile {
    Top,
    Deck,
    Bottom,
    Discard,
    Playing,
    InPlay,
    Track(TrackId),
    Wounds,
    /// Not dealt, or a Special card set aside.
    Box,
    Archive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Piles {
    pub links: Links,
    pub top: Stack,
    pub shuffled: CardSet,
    pub bottom: Stack,
    pub discard: CardSet,
    pub playing: Option<CardCopy>,
    /// Oldest first.
    pub in_play_order: Stack,
    pub in_play: CardSet,
    pub tracks: [Stack; MAX_TRACKS],
    /// Newest first.
    pub wounds: Stack,
    pub boxed: CardSet,
    /// The cards of `top` that lie face up.
    pub face_up: CardSet,
    /// The cards that the players know to be in this fight.
    pub seen: CardSet,
}

impl Piles {
    /// With `cards` in the box. Any other card counts as archived.
    pub(crate) fn new(cards: CardSet) -> Self {
        Self {
            boxed: cards,
            ..Self::default()
        }
    }

    /// The known top of the deck, next card first.
    pub(crate) fn top(&self) -> impl Iterator<Item = CardCopy> {
        self.links.iter(self.top)
    }

    pub(crate) fn shuffled(&self) -> CardSet {
        self.shuffled
    }

    /// The known bottom of the deck, lowest card last.
    pub(crate) fn bottom(&self) -> impl Iterator<Item = CardCopy> {
        self.links.iter(self.bottom)
    }

    pub(crate) fn deck(&self) -> CardSet {
        self.shuffled | self.top().chain(self.bottom()).collect::<CardSet>()
    }

    pub(crate) fn deck_len(&self) -> usize {
        self.top.len() + self.shuffled.len() + self.bottom.len()
    }

    pub(crate) fn deck_is_empty(&self) -> bool {
        self.top.len() + self.bottom.len() == 0 && self.shuffled.is_empty()
    }

    pub(crate) fn discard(&self) -> CardSet {
        self.discard
    }

    pub(crate) fn playing(&self) -> Option<CardCopy> {
        self.playing
    }

    pub(crate) fn in_play(&self) -> CardSet {
        self.in_play
    }

    /// Oldest first.
    pub(crate) fn in_play_order(&self) -> impl Iterator<Item = CardCopy> {
        self.links.iter(self.in_play_order)
    }

    pub(crate) fn track(&self, track: TrackId) -> impl Iterator<Item = CardCopy> {
        self.links.iter(self.tracks[usize::from(track.0)])
    }

    pub(crate) fn track_len(&self, track: TrackId) -> usize {
        self.tracks[usize::from(track.0)].len()
    }

    /// The cards on all tracks together.
    pub(crate) fn total_on_tracks(&self) -> usize {
        self.tracks.iter().map(|track| track.len()).sum()
    }

    /// Newest first.
    pub(crate) fn wounds(&self) -> impl Iterator<Item = CardCopy> {
        self.links.iter(self.wounds)
    }

    pub(crate) fn boxed(&self) -> CardSet {
        self.boxed
    }

    pub(crate) fn face_up(&self) -> CardSet {
        self.face_up
    }

    pub(crate) fn seen(&self) -> CardSet {
        self.seen
    }

    /// The cards that the next one taken is drawn from, each as likely as any other.
    pub(crate) fn next_card_candidates(&self) -> CardSet {
        let piles = [
            self.top.first().into_iter().collect(),
            self.shuffled,
            self.bottom.first().into_iter().collect(),
            self.discard,
        ];
        piles
            .into_iter()
            .find(|pile| !pile.is_empty())
            .unwrap_or_default()
    }

    pub(crate) fn place_of(&self, card: CardCopy) -> Pile {
        let sets = [
            (self.shuffled, Pile::Deck),
            (self.discard, Pile::Discard),
            (self.in_play, Pile::InPlay),
            (self.boxed, Pile::Box),
        ];
        let tracks = (0..)
            .zip(self.tracks)
            .map(|(track, stack)| (stack, Pile::Track(TrackId(track))));
        let mut stacks = [
            (self.top, Pile::Top),
            (self.bottom, Pile::Bottom),
            (self.wounds, Pile::Wounds),
        ]
        .into_iter()
        .chain(tracks);
        let in_set = sets
            .into_iter()
            .find(|(set, _)| set.contains(card))
            .map(|(_, pile)| pile);
        in_set
            .or((self.playing == Some(card)).then_some(Pile::Playing))
            .or_else(|| {
                stacks
                    .find(|&(stack, _)| self.links.iter(stack).any(|other| other == card))
                    .map(|(_, pile)| pile)
            })
            .unwrap_or(Pile::Archive)
    }

    /// Moves `card` from wherever it is.
    pub(crate) fn move_to(&mut self, card: CardCopy, to: Pile) {
        self.lift(card, self.place_of(card));
        self.put(card, to);
    }

    /// Takes `card` out of the pile that it is in.
    pub(in crate::engine) fn lift(&mut self, card: CardCopy, from: Pile) {
        match from {
            Pile::Top => {
                self.links.remove(&mut self.top, card);
                self.face_up -= card;
            }
            Pile::Deck => self.shuffled -= card,
            Pile::Bottom => self.links.remove(&mut self.bottom, card),
            Pile::Discard => self.discard -= card,
            Pile::Playing => self.playing = None,
            Pile::InPlay => {
                self.links.remove(&mut self.in_play_order, card);
                self.in_play -= card;
            }
            Pile::Track(track) => self
                .links
                .remove(&mut self.tracks[usize::from(track.0)], card),
            Pile::Wounds => self.links.remove(&mut self.wounds, card),
            Pile::Box => self.boxed -= card,
            Pile::Archive => {}
        }
    }

    /// Adds a card that is in no pile: first in an ordered pile, but last in `InPlay` or `Bottom`.
    pub(crate) fn put(&mut self, card: CardCopy, to: Pile) {
        match to {
            Pile::Top => self.links.push_first(&mut self.top, card),
            Pile::Deck => self.shuffled |= card,
            Pile::Bottom => self.links.push_last(&mut self.bottom, card),
            Pile::Discard => self.discard |= card,
            Pile::Playing => self.playing = Some(card),
            Pile::InPlay => {
                self.links.push_last(&mut self.in_play_order, card);
                self.in_play |= card;
            }
            Pile::Track(track) => self
                .links
                .push_first(&mut self.tracks[usize::from(track.0)], card),
            Pile::Wounds => self.links.push_first(&mut self.wounds, card),
            Pile::Box => self.boxed |= card,
            Pile::Archive => {}
        }
    }

    /// As [`Self::put`], for each of `cards`.
    pub(crate) fn put_all(&mut self, cards: CardSet, to: Pile) {
        match to {
            Pile::Deck => self.shuffled |= cards,
            Pile::Discard => self.discard |= cards,
            Pile::Box => self.boxed |= cards,
            _ => cards.iter().for_each(|card| self.put(card, to)),
        }
    }

    /// Adds a card that is in no pile under the known top.
    pub(crate) fn put_under_top(&mut self, card: CardCopy, face_up: bool) {
        self.links.push_last(&mut self.top, card);
        if face_up {
            self.face_up |= card;
        }
    }

    pub(super) fn put_face_up(&mut self, card: CardCopy) {
        self.put(card, Pile::Top);
        self.face_up |= card;
    }

    pub(super) fn see(&mut self, card: CardCopy) {
        self.seen |= card;
    }

    /// Shuffles the deck and the discard together. A face-up card stays on top.
    pub(super) fn shuffle(&mut self) {
        self.shuffled |= std::mem::take(&mut self.discard);
        self.shuffle_deck();
    }

    /// Shuffles the deck alone. A face-up card stays on top.
    pub(super) fn shuffle_deck(&mut self) {
        let lying: ArrayVec<CardCopy, MAX_CARDS> = self
            .top()
            .filter(|&card| self.face_up.contains(card))
            .collect();
        self.shuffled = self.deck() - self.face_up;
        while self.links.pop_first(&mut self.top).is_some()
            || self.links.pop_first(&mut self.bottom).is_some()
        {}
        lying
            .into_iter()
            .for_each(|card| self.put_under_top(card, true));
    }

    /// Moves a track's cards to the discard, and returns them.
    pub(super) fn release(&mut self, track: TrackId) -> CardSet {
        let cards: CardSet =
            std::iter::from_fn(|| self.links.pop_first(&mut self.tracks[usize::from(track.0)]))
                .collect();
        self.discard |= cards;
        cards
    }
}
