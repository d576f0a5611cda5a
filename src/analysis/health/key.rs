//! Packs a deck into a few bits that say only what the deck model can see, and back again.
//!
//! Two decks with one key have the same future. The phase, the first draw owed, the run of draws,
//! the round, the tallies and the idle moods in play stay outside it, for the solver to carry.
//!
//! To add a field, write it in [`Packer::pack`] and read it in the same order in `unpack`.

use arrayvec::ArrayVec;

use super::bits::{KeyReader, KeyWriter};
use super::figures::FinalDeck;
use super::lump::Classes;
use super::strip::counters_read;
use crate::engine::{CardCopy, CardSet, Deck, Matchup, Pile, Piles};
use crate::monster::{CounterId, MAX_CARDS, Tier, TrackId};

/// Marks a dead monster's key. It takes the place of the draws owed, which never get this high.
const DEAD: u8 = u8::MAX;
/// The most bits in a [`Lane`].
const LANE_BITS: u32 = 56;
/// A class's count takes at most one bit per card, and a full lane wastes at most 8.
const MAX_LANES: usize = MAX_CARDS.div_ceil(LANE_BITS as usize - 8);

/// Turns the decks of one matchup into keys, and back.
///
/// A pile whose order does not matter is packed as a count for each class of cards. An ordered pile
/// is the class of each card in turn.
pub(super) struct Packer<'a> {
    classes: &'a Classes,
    /// One, unless there are dozens of classes.
    lanes: Vec<Lane>,
    class_bits: u32,
    counters: Vec<CounterId>,
    tracks: Vec<TrackId>,
    special: CardSet,
    has_life: bool,
    has_limits: bool,
}

/// The card counts of several classes, packed as bit fields of one number.
#[derive(Default)]
struct Lane {
    bits: u32,
    /// From the lowest bits up.
    classes: Vec<ClassCount>,
    /// Lookup tables, one for each byte of a [`CardSet`], in groups of four. Each maps the byte's
    /// value to the packed counts of those cards.
    counts_by_byte: Vec<[[u64; 256]; 4]>,
}

/// Where one class's count is kept.
struct ClassCount {
    members: CardSet,
    width: u32,
    /// At index `n`, the first `n` cards of the class.
    first_members: Vec<CardSet>,
    mask: u64,
}

impl Lane {
    fn all_of(classes: &Classes, cards: usize) -> Vec<Self> {
        let (mut lanes, mut lane) = (Vec::new(), Self::default());
        for &members in &classes.members {
            let width = members.len().ilog2() + 1;
            if lane.bits + width > LANE_BITS {
                lanes.push(std::mem::take(&mut lane));
            }
            let first = |count| members.iter().take(count).collect();
            let first_members = (0..=members.len()).map(first).collect();
            lane.classes.push(ClassCount {
                members,
                width,
                first_members,
                mask: (1 << width) - 1,
            });
            lane.bits += width;
        }
        lanes.extend(Some(lane).filter(|lane| lane.bits > 0));
        for lane in &mut lanes {
            lane.counts_by_byte = (0..cards.div_ceil(32))
                .map(|group| std::array::from_fn(|byte| lane.counts_of(4 * group + byte)))
                .collect();
        }
        lanes
    }

    fn counts_of(&self, byte: usize) -> [u64; 256] {
        let weights: [u64; 8] = std::array::from_fn(|bit| {
            let card = CardCopy((byte * 8 + bit) as u8);
            let earlier = self
                .classes
                .iter()
                .take_while(|class| !class.members.contains(card));
            let shift: u32 = earlier.map(|class| class.width).sum();
            u64::from(shift < self.bits) << shift
        });
        let mut counts = [0; 256];
        for value in 1..counts.len() {
            counts[value] = counts[value & (value - 1)] + weights[value.trailing_zeros() as usize];
        }
        counts
    }

    fn counts(&self, cards: CardSet) -> u64 {
        let (mut rest, mut sum) = (cards.0, 0);
        for group in &self.counts_by_byte {
            for (counts, byte) in group.iter().zip((rest as u32).to_le_bytes()) {
                sum += counts[usize::from(byte)];
            }
            rest >>= u32::BITS;
            if rest == 0 {
                break;
            }
        }
        sum
    }

    /// The first cards of each class, as many as the `counts` say.
    fn cards(&self, mut counts: u64) -> CardSet {
        let mut cards = CardSet::NONE;
        for class in &self.classes {
            cards |= class.first_members[(counts & class.mask) as usize];
            counts >>= class.width;
        }
        cards
    }
}

impl<'a> Packer<'a> {
    pub(super) fn new(matchup: &Matchup, classes: &'a Classes) -> Self {
        Self {
            lanes: Lane::all_of(classes, matchup.all_cards().len()),
            class_bits: classes.members.len().max(1).ilog2() + 1,
            counters: counters_read(&matchup.monster),
            tracks: matchup.monster.names.tracks.ids().collect(),
            special: matchup.tier(Tier::Special),
            has_life: matchup.level.life.is_some(),
            has_limits: matchup
                .monster
                .cards
                .iter()
                .flat_map(|card| card.rules.terms())
                .any(|terms| terms.limit.is_some()),
            classes,
        }
    }

    /// All that matters of a dead monster's deck is what it adds to the figures.
    pub(super) fn pack_dead(end: FinalDeck, words: &mut Vec<u64>) {
        let mut key = KeyWriter::new(words);
        key.write(DEAD, u8::BITS);
        key.write(end.endless, 1);
        key.write(end.tracked, u8::BITS);
        key.write(end.moods.cast_unsigned(), u16::BITS);
        key.finish();
    }

    /// Sets `words` to the key of a living monster's deck, between beats.
    pub(super) fn pack(&self, deck: &Deck, words: &mut Vec<u64>) {
        let (
            piles,
            Classes {
                ordered,
                idle,
                heals,
                ..
            },
        ) = (&deck.piles, self.classes);
        let mut key = KeyWriter::new(words);
        key.write(deck.owed.saturating_sub(1), u8::BITS);
        key.write(deck.had_endless_turn, 1);
        if let Some(life) = deck.life {
            key.write(life, u16::BITS);
        }
        for counter in &self.counters {
            key.write(deck.counters[usize::from(counter.0)], u8::BITS);
        }
        if self.has_limits {
            key.write(deck.used, u32::BITS);
        }
        if self.classes.searches_box {
            self.pack_set(piles.boxed(), &mut key);
        }
        self.pack_set(piles.shuffled(), &mut key);
        self.pack_set(piles.discard(), &mut key);
        self.pack_set(piles.in_play() - *ordered - *idle, &mut key);
        for &track in &self.tracks {
            self.pack_set(piles.track(track).collect(), &mut key);
        }
        self.pack_list(piles.top(), piles.face_up(), &mut key);
        if !ordered.is_empty() {
            let in_order = piles.in_play_order().filter(|&card| ordered.contains(card));
            self.pack_list(in_order, CardSet::NONE, &mut key);
        }
        if *heals {
            self.pack_list(piles.bottom(), CardSet::NONE, &mut key);
            self.pack_list(piles.wounds(), CardSet::NONE, &mut key);
        }
        key.finish();
    }

    fn pack_set(&self, cards: CardSet, key: &mut KeyWriter) {
        for lane in &self.lanes {
            key.write(lane.counts(cards), lane.bits);
        }
    }

    /// Packs an ordered pile: a 1 bit before each card, and a 0 bit at the end.
    fn pack_list(
        &self,
        cards: impl Iterator<Item = CardCopy>,
        face_up: CardSet,
        key: &mut KeyWriter,
    ) {
        for card in cards {
            key.write(true, 1);
            key.write(self.classes.of(card), self.class_bits);
            key.write(face_up.contains(card), 1);
        }
        key.write(false, 1);
    }

    /// Fills an empty `deck` so that it has this key.
    pub(super) fn unpack(&self, words: &[u64], deck: &mut Deck) {
        let mut from = Unpacker {
            packer: self,
            key: KeyReader::new(words),
            placed: CardSet::NONE,
            used: [0; MAX_LANES],
        };
        deck.owed = from.key.read(u8::BITS) as u8;
        deck.had_endless_turn = from.flag();
        deck.life = self.has_life.then(|| from.key.read(u16::BITS) as u16);
        for counter in &self.counters {
            deck.counters[usize::from(counter.0)] = from.key.read(u8::BITS) as u8;
        }
        if self.has_limits {
            deck.used = from.key.read(u32::BITS) as u32;
        }
        let piles = &mut deck.piles;
        if self.classes.searches_box {
            piles.put_all(from.set(), Pile::Box);
        }
        piles.put_all(from.set(), Pile::Deck);
        piles.put_all(from.set(), Pile::Discard);
        piles.put_all(from.set(), Pile::InPlay);
        for &track in &self.tracks {
            piles.put_all(from.set(), Pile::Track(track));
        }
        from.list(|card, face_up| piles.put_under_top(card, face_up));
        if !self.classes.ordered.is_empty() {
            from.list(|card, _| piles.put(card, Pile::InPlay));
        }
        if self.classes.heals {
            from.list(|card, _| piles.put(card, Pile::Bottom));
            from.wound_stack(piles);
        }
        piles.put_all(self.special - from.placed, Pile::Box);
    }
}

/// Reads a key, handing out each class's members in turn.
struct Unpacker<'a> {
    packer: &'a Packer<'a>,
    key: KeyReader<'a>,
    placed: CardSet,
    /// By lane, the counts of the cards that have gone into unordered piles, which are read first.
    used: [u64; MAX_LANES],
}

impl Unpacker<'_> {
    fn flag(&mut self) -> bool {
        self.key.read(1) == 1
    }

    fn set(&mut self) -> CardSet {
        let before = self.placed;
        for (lane, used) in self.packer.lanes.iter().zip(&mut self.used) {
            let counts = self.key.read(lane.bits);
            if counts != 0 {
                *used += counts;
                self.placed |= lane.cards(*used);
            }
        }
        self.placed - before
    }

    /// Hands out the next of a class's `members`.
    fn take(&mut self, members: CardSet) -> CardCopy {
        let card = (members - self.placed)
            .first()
            .expect("a key holds no more cards than there are");
        self.placed |= card;
        card
    }

    /// The class of an ordered pile's next card, and whether it lies face up.
    fn next_in_list(&mut self) -> Option<(CardSet, bool)> {
        let class = self.flag().then(|| self.key.read(self.packer.class_bits))?;
        Some((self.packer.classes.members[class as usize], self.flag()))
    }

    fn list(&mut self, mut put: impl FnMut(CardCopy, bool)) {
        while let Some((members, face_up)) = self.next_in_list() {
            put(self.take(members), face_up);
        }
    }

    /// Reads the wound stack. The key lists it newest first, but it must be built oldest first.
    fn wound_stack(&mut self, piles: &mut Piles) {
        let mut classes = ArrayVec::<_, MAX_CARDS>::new();
        while let Some((members, _)) = self.next_in_list() {
            classes.push(members);
        }
        while let Some(members) = classes.pop() {
            piles.put(self.take(members), Pile::Wounds);
        }
    }
}
