//! The deck's states: each is stored once, by its key, and known by a number.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::figures::FinalDeck;
use super::key::Packer;
use super::lump::Classes;
use crate::engine::{CardSet, Deck, Matchup, Phase};

/// The number of a state's key, with its [`StateKind`] in the two lowest bits.
///
/// A state that owes one draw has the same key as the settled state with that deck.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct StateId(u32);

impl StateId {
    fn new(index: usize, kind: StateKind) -> Self {
        Self((index as u32) << 2 | kind as u32)
    }

    /// The number of its key.
    pub(super) fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// A number of its own, which is below twice the number of keys.
    pub(super) fn slot(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub(super) fn is(self, kind: StateKind) -> bool {
        self.0 & 3 == kind as u32
    }

    /// Whether any of `states` owes draws or is dead, by `kind`. Each of those kinds is one bit,
    /// so many states can be tested at once.
    pub(super) fn any_is(kind: StateKind, states: &[Self]) -> bool {
        states.iter().fold(0, |bits, state| bits | state.0) & kind as u32 != 0
    }
}

/// What the solver does next with a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StateKind {
    /// The monster lives and owes no draw, so the next stage of the round can begin.
    Settled = 0,
    /// The monster must draw again before anything else happens.
    OwesDraws = 2,
    /// The fight is over.
    Dead = 1,
}

/// What the figures need to know of a state, so that its key need not be unpacked.
#[derive(Clone, Copy)]
pub(super) struct StateSummary {
    pub ending: FinalDeck,
    pub health: u16,
}

/// The states found so far.
pub(super) struct States<'a> {
    matchup: &'a Matchup,
    /// The moods that are counted as they enter play, and then left out of the state.
    idle: CardSet,
    packer: Packer<'a>,
    /// The key being looked up.
    key: Vec<u64>,
    /// Every state's key, one after another, and where each ends.
    keys: Vec<u64>,
    key_ends: Vec<u32>,
    /// Finds a state by its key. Each hash is stored, so that neither a miss nor the table's growth
    /// has to read a key.
    indexes: HashTable<(u32, u32)>,
    summaries: Vec<StateSummary>,
}

impl<'a> States<'a> {
    pub(super) fn new(matchup: &'a Matchup, classes: &'a Classes) -> Self {
        Self {
            matchup,
            idle: classes.idle,
            packer: Packer::new(matchup, classes),
            key: Vec::new(),
            keys: Vec::new(),
            key_ends: vec![0],
            indexes: HashTable::new(),
            summaries: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.summaries.len()
    }

    /// The memory that they take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.keys[..])
            + size_of_val(&self.key_ends[..])
            + size_of_val(&self.summaries[..])
            + self.indexes.allocation_size()
    }

    pub(super) fn summary(&self, state: StateId) -> StateSummary {
        self.summaries[state.index()]
    }

    /// Makes an empty `deck` one of those in a living `state`, less the first draw that it owes.
    #[inline(never)]
    pub(super) fn fill(&self, state: StateId, deck: &mut Deck) {
        self.packer.unpack(self.key_at(state.index()), deck);
    }

    #[inline]
    fn key_at(&self, index: usize) -> &[u64] {
        &self.keys[self.key_ends[index] as usize..self.key_ends[index + 1] as usize]
    }

    /// The state that `deck` is in, which is added if it is new.
    #[inline(never)]
    pub(super) fn intern(&mut self, deck: &Deck) -> StateId {
        let kind = match deck.owed {
            _ if matches!(deck.phase, Phase::Over(_)) => StateKind::Dead,
            0 => StateKind::Settled,
            _ => StateKind::OwesDraws,
        };
        if kind == StateKind::Dead {
            Packer::pack_dead(FinalDeck::of(deck, self.matchup, self.idle), &mut self.key);
        } else {
            self.packer.pack(deck, &mut self.key);
        }
        let (key, mut hasher) = (&self.key, FxHasher::default());
        key.iter().for_each(|&word| hasher.write_u64(word));
        let hash = hasher.finish();
        let hash = (hash ^ hash >> 32) as u32;
        let has_this_key = |&(other, index): &(u32, u32)| {
            other == hash && self.key_at(index as usize).iter().eq(key)
        };
        let index = match self.indexes.find(widened(hash), has_this_key) {
            Some(&(_, known)) => known as usize,
            None => self.add(deck, hash),
        };
        StateId::new(index, kind)
    }

    /// Adds the key that is being looked up, and returns its number.
    #[inline(never)]
    fn add(&mut self, deck: &Deck, hash: u32) -> usize {
        let index = self.len();
        self.indexes
            .insert_unique(widened(hash), (hash, index as u32), |&(hash, _)| {
                widened(hash)
            });
        self.keys.extend_from_slice(&self.key);
        self.key_ends.push(self.keys.len() as u32);
        self.summaries.push(StateSummary {
            ending: FinalDeck::of(deck, self.matchup, self.idle),
            health: deck.health() as u16,
        });
        index
    }
}

/// The table takes its slot from the low bits of a hash, and its tag from the high ones.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
