//! Packs a deck into a few bytes that say only what the deck model can see, and back again.
//!
//! Two decks with one key have the same future. The phase, the run of draws, the round, the
//! tallies and the idle moods in play stay outside it, for the solver to carry.

use super::figures::FinalDeck;
use super::lump::Classes;
use super::strip::counters_read;
use crate::engine::{CardCopy, CardSet, Deck, Matchup, Pile, Piles};
use crate::monster::{CounterId, MAX_CARDS, Tier, TrackId};

/// The bit of a card's byte that says it lies face up.
const FACE_UP: u8 = 0x80;
/// The bit of the first byte that says there has been an endless turn. The rest is the draws owed.
const ENDLESS: u8 = 0x80;

/// The first byte of a dead monster's key. A living one cannot owe that many draws.
const DEAD: u8 = 0x7f;
/// More than any key takes: 19 piles of 16 bytes, a byte for each card, and the small fields.
const KEY_ROOM: usize = 1024;

/// Room for one key, which is written over again and again.
pub(super) struct Key {
    room: [u8; KEY_ROOM],
    len: usize,
}

impl Default for Key {
    fn default() -> Self {
        Self {
            room: [0; KEY_ROOM],
            len: 0,
        }
    }
}

impl Key {
    pub(super) fn bytes(&self) -> &[u8] {
        &self.room[..self.len]
    }

    /// All that matters of a dead monster's deck is what it adds to the figures.
    pub(super) fn set_to_dead(&mut self, end: FinalDeck) {
        self.len = 0;
        self.extend([DEAD, end.endless.into(), end.tracked]);
        self.extend(end.moods.to_le_bytes());
    }

    #[inline]
    fn push(&mut self, byte: u8) {
        self.extend([byte]);
    }

    #[inline]
    fn extend<const N: usize>(&mut self, bytes: [u8; N]) {
        self.room[self.len..][..N].copy_from_slice(&bytes);
        self.len += N;
    }
}

/// Turns the decks of one matchup into keys, and back.
///
/// A pile whose order does not matter is packed as one bit field for each class of cards, which
/// holds how many of that class are in the pile. An ordered pile is a length and a byte a card.
pub(crate) struct Packer<'a> {
    classes: &'a Classes,
    /// Indexed by class.
    fields: Vec<ClassField>,
    /// For each byte of a card set and each value of that byte, what it adds to the packed pile.
    counts_by_byte: Vec<[u128; 256]>,
    /// For each bit of a packed pile, the class whose field it is in.
    class_at_bit: [u8; MAX_CARDS],
    /// The length of a packed pile.
    pile_bytes: usize,
    counters: Vec<CounterId>,
    tracks: Vec<TrackId>,
    special: CardSet,
    has_life: bool,
}

/// Where one class's count lies in a packed pile.
struct ClassField {
    shift: u32,
    /// At index `n`, the first `n` cards of the class.
    first_members: Vec<CardSet>,
}

impl<'a> Packer<'a> {
    pub(crate) fn new(matchup: &Matchup, classes: &'a Classes) -> Self {
        let (mut bits, mut class_at_bit) = (0, [0; MAX_CARDS]);
        let field = |(class, members): (u8, &CardSet)| {
            let width = members.len().ilog2() + 1;
            let first_members = (0..=members.len())
                .map(|count| members.iter().take(count).collect())
                .collect();
            class_at_bit[bits as usize..][..width as usize].fill(class);
            bits += width;
            ClassField {
                shift: bits - width,
                first_members,
            }
        };
        let fields: Vec<ClassField> = (0..).zip(&classes.members).map(field).collect();
        let all = matchup.all_cards();
        let weight = |card: usize| {
            if card < all.len() {
                1 << fields[usize::from(classes.of(CardCopy(card as u8)))].shift
            } else {
                0
            }
        };
        let counts = |byte: usize| {
            let mut counts = [0; 256];
            for value in 1..counts.len() {
                let lowest = byte * 8 + value.trailing_zeros() as usize;
                counts[value] = counts[value & (value - 1)] + weight(lowest);
            }
            counts
        };
        Self {
            class_at_bit,
            counts_by_byte: (0..all.len().div_ceil(8)).map(counts).collect(),
            pile_bytes: bits.div_ceil(8) as usize,
            counters: counters_read(&matchup.monster),
            tracks: matchup.monster.names.tracks.ids().collect(),
            special: matchup.tier(Tier::Special),
            has_life: matchup.level.life.is_some(),
            fields,
            classes,
        }
    }

    /// Sets `key` to that of a living monster's deck, between beats.
    #[inline]
    pub(super) fn pack(&self, deck: &Deck, key: &mut Key) {
        let piles = &deck.piles;
        key.len = 0;
        key.push(deck.owed | if deck.had_endless_turn { ENDLESS } else { 0 });
        if let Some(life) = deck.life {
            key.extend(life.to_le_bytes());
        }
        for counter in &self.counters {
            key.push(deck.counters[usize::from(counter.0)]);
        }
        self.pack_set(piles.shuffled(), key);
        self.pack_set(piles.discard(), key);
        self.pack_set(
            piles.in_play() - self.classes.ordered - self.classes.idle,
            key,
        );
        self.tracks
            .iter()
            .for_each(|&track| self.pack_set(piles.track(track).collect(), key));
        self.pack_list(piles.top(), piles.face_up(), key);
        if !self.classes.ordered.is_empty() {
            self.pack_list(
                piles
                    .in_play_order()
                    .filter(|&card| self.classes.ordered.contains(card)),
                CardSet::NONE,
                key,
            );
        }
        if self.classes.heals {
            self.pack_list(piles.bottom(), CardSet::NONE, key);
            self.pack_list(piles.wounds(), CardSet::NONE, key);
        }
    }

    #[inline]
    fn pack_set(&self, cards: CardSet, key: &mut Key) {
        let counts: u128 = self
            .counts_by_byte
            .iter()
            .zip(cards.0.to_le_bytes())
            .map(|(counts, byte)| counts[usize::from(byte)])
            .sum();
        // Writing all 16 bytes and cutting back is much faster than copying a varying number.
        let end = key.len + self.pile_bytes;
        key.extend(counts.to_le_bytes());
        key.len = end;
    }

    #[inline]
    fn pack_list(&self, cards: impl Iterator<Item = CardCopy>, face_up: CardSet, key: &mut Key) {
        let start = key.len;
        key.push(0);
        cards.for_each(|card| {
            key.push(self.classes.of(card) | if face_up.contains(card) { FACE_UP } else { 0 })
        });
        key.room[start] = (key.len - start - 1) as u8;
    }

    /// One of the decks that have this key.
    #[inline]
    pub(super) fn unpack(&self, key: &[u8]) -> Deck {
        let mut decoder = KeyDecoder {
            packer: self,
            key,
            used: [0; MAX_CARDS],
            placed: CardSet::NONE,
        };
        let mut deck = Deck::with_piles(Piles::new(CardSet::NONE));
        let first = decoder.byte();
        (deck.owed, deck.had_endless_turn) = (first & !ENDLESS, first & ENDLESS != 0);
        deck.life = self
            .has_life
            .then(|| u16::from_le_bytes([decoder.byte(), decoder.byte()]));
        self.counters
            .iter()
            .for_each(|counter| deck.counters[usize::from(counter.0)] = decoder.byte());
        let piles = &mut deck.piles;
        piles.put_all(decoder.set(), Pile::Deck);
        piles.put_all(decoder.set(), Pile::Discard);
        piles.put_all(decoder.set(), Pile::InPlay);
        for &track in &self.tracks {
            piles.put_all(decoder.set(), Pile::Track(track));
        }
        decoder.list(false, |card, face_up| piles.put_under_top(card, face_up));
        if !self.classes.ordered.is_empty() {
            decoder.list(false, |card, _| piles.put(card, Pile::InPlay));
        }
        if self.classes.heals {
            decoder.list(false, |card, _| piles.put(card, Pile::Bottom));
            decoder.list(true, |card, _| piles.put(card, Pile::Wounds));
        }
        piles.put_all(self.special - decoder.placed, Pile::Box);
        deck
    }
}

/// Reads a key, handing out each class's members in turn.
struct KeyDecoder<'a> {
    packer: &'a Packer<'a>,
    key: &'a [u8],
    /// How many cards of each class have been handed out.
    used: [u8; MAX_CARDS],
    placed: CardSet,
}

impl<'a> KeyDecoder<'a> {
    fn bytes(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.key.split_at(count);
        self.key = rest;
        taken
    }

    fn byte(&mut self) -> u8 {
        self.bytes(1)[0]
    }

    /// Hands out the next `count` cards of a class.
    #[inline]
    fn take(&mut self, class: usize, count: u8) -> CardSet {
        self.used[class] += count;
        let cards =
            self.packer.fields[class].first_members[usize::from(self.used[class])] - self.placed;
        self.placed |= cards;
        cards
    }

    /// Each bit that is set stands for 1, 2, 4 or more cards of its class.
    #[inline]
    fn set(&mut self) -> CardSet {
        let mut cards = CardSet::NONE;
        for (index, &byte) in self.bytes(self.packer.pile_bytes).iter().enumerate() {
            let mut rest = byte;
            while rest != 0 {
                let bit = index as u32 * 8 + rest.trailing_zeros();
                let class = usize::from(self.packer.class_at_bit[bit as usize]);
                cards |= self.take(class, 1 << (bit - self.packer.fields[class].shift));
                rest &= rest - 1;
            }
        }
        cards
    }

    #[inline]
    fn list(&mut self, backward: bool, mut put: impl FnMut(CardCopy, bool)) {
        let length = self.byte();
        let bytes = self.bytes(length.into());
        for index in 0..bytes.len() {
            let position = if backward {
                bytes.len() - 1 - index
            } else {
                index
            };
            let byte = bytes[position];
            self.take(usize::from(byte & !FACE_UP), 1)
                .iter()
                .for_each(|card| put(card, byte & FACE_UP != 0));
        }
    }
}
