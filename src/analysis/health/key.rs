//! Packs a deck into a few bytes that say only what the deck model can see, and back again.
//!
//! Two decks with one key have the same future. The phase, the run of draws, the round, the
//! tallies and the idle moods in play stay outside it, for the solver to carry.

use super::lump::Classes;
use super::strip::counters_read;
use crate::engine::{CardCopy, CardSet, Deck, Matchup, Pile, Piles};
use crate::monster::{CounterId, MAX_CARDS, Tier, TrackId};

/// The bit of a card's byte that says it lies face up.
const FACE_UP: u8 = 0x80;
/// The bit of the first byte that says there has been an endless turn. The rest is the draws owed.
const ENDLESS: u8 = 0x80;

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
    mask: u128,
    /// At index `n`, the first `n` cards of the class.
    first_members: Vec<CardSet>,
}

impl<'a> Packer<'a> {
    pub(crate) fn new(matchup: &Matchup, classes: &'a Classes) -> Self {
        let mut bits = 0;
        let field = |members: &CardSet| {
            let width = members.len().ilog2() + 1;
            let first_members = (0..=members.len())
                .map(|count| members.iter().take(count).collect())
                .collect();
            bits += width;
            ClassField {
                shift: bits - width,
                mask: (1 << width) - 1,
                first_members,
            }
        };
        let fields: Vec<ClassField> = classes.members.iter().map(field).collect();
        let all = matchup.all_cards();
        let weight = |card: usize| {
            if card < all.len() {
                1 << fields[usize::from(classes.of(CardCopy(card as u8)))].shift
            } else {
                0
            }
        };
        let counts = |byte: usize| {
            std::array::from_fn(|value| {
                (0..8)
                    .filter(|bit| value >> bit & 1 == 1)
                    .map(|bit| weight(byte * 8 + bit))
                    .sum()
            })
        };
        Self {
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

    /// Adds the key of a living monster's deck, between beats, to `key`.
    #[inline]
    pub(crate) fn pack(&self, deck: &Deck, key: &mut Vec<u8>) {
        let piles = &deck.piles;
        key.push(deck.owed | if deck.had_endless_turn { ENDLESS } else { 0 });
        key.extend(deck.life.into_iter().flat_map(u16::to_le_bytes));
        key.extend(
            self.counters
                .iter()
                .map(|counter| deck.counters[usize::from(counter.0)]),
        );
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
    fn pack_set(&self, cards: CardSet, key: &mut Vec<u8>) {
        let counts: u128 = self
            .counts_by_byte
            .iter()
            .zip(cards.0.to_le_bytes())
            .map(|(counts, byte)| counts[usize::from(byte)])
            .sum();
        // Writing all 16 bytes and cutting back is much faster than copying a varying number.
        let end = key.len() + self.pile_bytes;
        key.extend_from_slice(&counts.to_le_bytes());
        key.truncate(end);
    }

    #[inline]
    fn pack_list(
        &self,
        cards: impl Iterator<Item = CardCopy>,
        face_up: CardSet,
        key: &mut Vec<u8>,
    ) {
        let start = key.len();
        key.push(0);
        cards.for_each(|card| {
            key.push(self.classes.of(card) | if face_up.contains(card) { FACE_UP } else { 0 })
        });
        key[start] = (key.len() - start - 1) as u8;
    }

    /// One of the decks that have this key.
    pub(crate) fn unpack(&self, key: &[u8]) -> Deck {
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
        for pile in [Pile::Deck, Pile::Discard, Pile::InPlay]
            .into_iter()
            .chain(self.tracks.iter().copied().map(Pile::Track))
        {
            piles.put_all(decoder.set(), pile);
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
    fn take(&mut self, class: usize, count: u8) -> CardSet {
        self.used[class] += count;
        let cards =
            self.packer.fields[class].first_members[usize::from(self.used[class])] - self.placed;
        self.placed |= cards;
        cards
    }

    fn set(&mut self) -> CardSet {
        let counts = self
            .bytes(self.packer.pile_bytes)
            .iter()
            .rev()
            .fold(0, |counts, &byte| counts << 8 | u128::from(byte));
        let fields = self
            .packer
            .fields
            .iter()
            .enumerate()
            .take_while(|(_, field)| counts >> field.shift != 0);
        fields.fold(CardSet::NONE, |cards, (class, field)| {
            cards | self.take(class, (counts >> field.shift & field.mask) as u8)
        })
    }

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
