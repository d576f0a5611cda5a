//! Interns the deck's states: each key is stored once, and known by its index.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::figures::FinalDeck;
use super::key::Packer;
use super::lump::Classes;
use crate::engine::{CardSet, Deck, Matchup, Phase};

/// The number of a state's key, and in the lowest bit whether it is unsettled.
///
/// In a settled state the monster lives and owes no draw, so the next stage of the round can
/// begin. One that owes a single draw has the same key as the settled state with that deck.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct StateId(u32);

impl StateId {
    fn new(index: usize, is_settled: bool) -> Self {
        Self((index as u32) << 1 | u32::from(!is_settled))
    }

    /// The number of its key.
    pub(super) fn index(self) -> usize {
        self.slot() / 2
    }

    /// A dense index that tells settled from unsettled. It is below twice the number of keys.
    pub(super) fn slot(self) -> usize {
        self.0 as usize
    }

    pub(super) fn is_settled(self) -> bool {
        self.0 & 1 == 0
    }

    /// ORs the ids together, to test them all without a branch.
    pub(super) fn are_all_settled(states: &[Self]) -> bool {
        Self(states.iter().fold(0, |bits, state| bits | state.0)).is_settled()
    }

    /// The same deck as this settled state, but owing one draw.
    pub(super) fn owing_a_draw(self) -> Self {
        Self(self.0 | 1)
    }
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
    /// The (hash, index) of each key. The hash is stored so that neither a miss nor the table's
    /// growth has to read a key.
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

    /// The memory that they take. It is counted alike on every machine, so that all agree on
    /// whether a level is solved or sampled.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.keys[..])
            + size_of_val(&self.key_ends[..])
            + size_of_val(&self.summaries[..])
            + self.indexes.num_buckets() * (size_of::<(u32, u32)>() + 1)
    }

    pub(super) fn summary(&self, state: StateId) -> StateSummary {
        self.summaries[state.index()]
    }

    pub(super) fn is_dead(&self, state: StateId) -> bool {
        self.summary(state).ending.dead
    }

    /// Unpacks a living `state` into an empty `deck`. The caller must add the first draw owed,
    /// which the key leaves out.
    pub(super) fn fill(&self, state: StateId, deck: &mut Deck) {
        self.packer.unpack(self.key_at(state.index()), deck);
    }

    fn key_at(&self, index: usize) -> &[u64] {
        &self.keys[self.key_ends[index] as usize..self.key_ends[index + 1] as usize]
    }

    /// The state that `deck` is in, which is added if it is new.
    pub(super) fn intern(&mut self, deck: &Deck) -> StateId {
        let is_over = matches!(deck.phase, Phase::Over(_));
        if is_over {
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
        StateId::new(index, deck.owed == 0 && !is_over)
    }

    /// Adds the key that is being looked up, and returns its number.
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

/// Repeats the hash in both halves: `HashTable` takes the bucket from the low bits, and its tag
/// from the high ones.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
