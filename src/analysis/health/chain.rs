//! The deck's states and the chances between them, each found once by playing the engine.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::key::Packer;
use super::lump::Classes;
use super::{DeckModelPlayers, Ending};
use crate::analysis::AnalysisError;
use crate::engine::{Beat, CardSet, Deck, Matchup, Phase, Stop};
use crate::explore::{Branches, Cancel};

/// The steps run that count as one more branch against the budget.
const STEPS_A_BRANCH: u64 = 16;
/// The bytes of keys that count as one more branch, so that the budget bounds memory too.
const KEY_BYTES_A_BRANCH: u64 = 16;

/// A state's number, with its [`Standing`] in the two lowest bits, where the solver has it to hand.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct StateId(u32);

impl StateId {
    fn new(index: usize, standing: Standing) -> Self {
        Self((index as u32) << 2 | standing as u32)
    }

    pub(crate) fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// Its [`Standing`], as a number.
    pub(crate) fn standing(self) -> usize {
        (self.0 & 3) as usize
    }
}

/// One beat, with the parts of the state that the key leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub beat: Beat,
    pub phase: Phase,
    pub run: u8,
}

/// What the solver does next with a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Resting,
    Owing,
    Dead,
}

#[derive(Clone, Copy)]
pub(crate) struct Facts {
    pub ending: Ending,
    pub health: u16,
}

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(crate) struct Edge {
    pub chance: f64,
    pub to: StateId,
}

/// A state's successors under one move. With no edges, they have not been found yet.
#[derive(Clone, Copy, Default)]
struct Row {
    start: u32,
    end: u32,
    counts: Counts,
}

/// What a move is expected to add to the figures that no state holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub cards_played: f64,
    pub idle_moods: f64,
}

pub(crate) struct Chain<'a> {
    matchup: &'a Matchup,
    idle: CardSet,
    packer: Packer<'a>,
    branches: Branches<DeckModelPlayers<'a>>,
    /// Every state's key, one after another, and where each ends.
    keys: Vec<u8>,
    key_ends: Vec<u32>,
    /// With their keys' hashes, so that neither a miss nor the table's growth has to read a key.
    ids: HashTable<(u32, StateId)>,
    facts: Vec<Facts>,
    moves: Vec<(Move, Vec<Row>)>,
    edges: Vec<Edge>,
    tried: u64,
    budget: u64,
    cancel: Cancel<'a>,
}

impl<'a> Chain<'a> {
    pub(crate) fn new(
        matchup: &'a Matchup,
        classes: &'a Classes,
        budget: u64,
        cancel: Cancel<'a>,
    ) -> Self {
        let branches = Branches::new(DeckModelPlayers {
            classes: Some(classes),
            steps: 0,
        });
        let (keys, ids, facts, moves, edges) = Default::default();
        Self {
            matchup,
            idle: classes.idle,
            packer: Packer::new(matchup, classes),
            branches,
            keys,
            key_ends: vec![0],
            ids,
            facts,
            moves,
            edges,
            tried: 0,
            budget,
            cancel,
        }
    }

    /// Every deck that can be dealt, with its chance. Tiers matter here, so the key is not used yet.
    pub(crate) fn deal(&mut self) -> Result<Vec<(StateId, f64)>, AnalysisError> {
        /// A whole deck is kept for each of these, so there is room for fewer than there are branches.
        const MOST_DEALS: usize = 100_000;
        let mut deals = vec![(Deck::new(self.matchup), 1.0)];
        while deals[0].0.phase == Phase::Deal {
            let (mut next, mut places) = (Vec::<(Deck, f64)>::new(), FxHashMap::default());
            for (deck, chance) in &deals {
                self.each_branch(deck, Beat::Next, |_, dealt, of_branch| {
                    let place = *places.entry(dealt.piles.shuffled()).or_insert_with(|| {
                        next.push((dealt.clone(), 0.0));
                        next.len() - 1
                    });
                    next[place].1 += chance * of_branch;
                })?;
                if next.len() > MOST_DEALS {
                    return Err(AnalysisError::TooLong);
                }
            }
            deals = next;
        }
        Ok(deals
            .iter()
            .map(|(deck, chance)| (self.intern(deck), *chance))
            .collect())
    }

    /// How many states have been found.
    pub(crate) fn len(&self) -> usize {
        self.facts.len()
    }

    pub(crate) fn facts(&self, state: StateId) -> Facts {
        self.facts[state.index()]
    }

    /// A handle for [`Self::successors`].
    pub(crate) fn register(&mut self, wanted: Move) -> usize {
        self.moves
            .iter()
            .position(|(known, _)| *known == wanted)
            .unwrap_or_else(|| {
                self.moves.push((wanted, Vec::new()));
                self.moves.len() - 1
            })
    }

    /// Finds the successors of each of `states` that has none yet.
    pub(crate) fn expand(
        &mut self,
        handle: usize,
        states: impl Iterator<Item = StateId>,
    ) -> Result<(), AnalysisError> {
        self.moves[handle]
            .1
            .resize(self.facts.len(), Row::default());
        for state in states {
            if self.moves[handle].1[state.index()].end == 0 {
                self.moves[handle].1[state.index()] = self.find_row(state, self.moves[handle].0)?;
            }
        }
        Ok(())
    }

    /// Of an expanded state: where the move leads, and what it counts.
    #[inline]
    pub(crate) fn successors(&self, handle: usize, state: StateId) -> (&[Edge], Counts) {
        let row = self.moves[handle].1[state.index()];
        (
            &self.edges[row.start as usize..row.end as usize],
            row.counts,
        )
    }

    fn find_row(
        &mut self,
        state: StateId,
        Move { beat, phase, run }: Move,
    ) -> Result<Row, AnalysisError> {
        /// Branches that meet are merged if they are this near, which is nearly always.
        const LOOK_BACK: usize = 16;
        let mut deck = self
            .packer
            .unpack(key_of(&self.keys, &self.key_ends, state));
        (deck.phase, deck.run) = (phase, run);
        let (start, mut counts) = (self.edges.len(), Counts::default());
        self.each_branch(&deck, beat, |chain, after, chance| {
            let to = chain.intern(after);
            counts.cards_played += chance * f64::from(after.cards_played);
            counts.idle_moods += chance * (after.piles.in_play() & chain.idle).len() as f64;
            match chain.edges[start..]
                .iter_mut()
                .rev()
                .take(LOOK_BACK)
                .find(|edge| { edge.to } == to)
            {
                Some(edge) => edge.chance += chance,
                None => chain.edges.push(Edge { chance, to }),
            }
        })?;
        Ok(Row {
            start: start as u32,
            end: self.edges.len() as u32,
            counts,
        })
    }

    #[inline]
    fn each_branch(
        &mut self,
        deck: &Deck,
        beat: Beat,
        mut visit: impl FnMut(&mut Self, &Deck, f64),
    ) -> Result<(), AnalysisError> {
        loop {
            let mut after = deck.clone();
            if let Err(Stop::Runaway(fault)) = after.play(self.matchup, beat, &mut self.branches) {
                return Err(AnalysisError::Runaway(fault));
            }
            visit(self, &after, self.branches.chance());
            self.spend(1)?;
            if !self.branches.advance() {
                return Ok(());
            }
        }
    }

    #[inline]
    pub(crate) fn spend(&mut self, branches: u64) -> Result<(), AnalysisError> {
        self.tried += branches;
        match self.tried
            + self.branches.players.steps / STEPS_A_BRANCH
            + self.keys.len() as u64 / KEY_BYTES_A_BRANCH
        {
            _ if self.cancel.is_set() => Err(AnalysisError::Cancelled),
            spent if spent > self.budget => Err(AnalysisError::TooLong),
            _ => Ok(()),
        }
    }

    /// The new key is written at the end of `keys`, and stays there only if it is new.
    #[inline]
    pub(crate) fn intern(&mut self, deck: &Deck) -> StateId {
        /// No living deck's key starts so: fewer draws than that can be owed.
        const DEAD: u8 = 0x7f;
        let (start, dead) = (self.keys.len(), matches!(deck.phase, Phase::Over(_)));
        if dead {
            let Ending {
                endless,
                moods,
                tracked,
                ..
            } = Ending::of(deck, self.matchup, self.idle);
            self.keys.extend(
                [DEAD, endless.into(), tracked]
                    .into_iter()
                    .chain(moods.to_le_bytes()),
            );
        } else {
            self.packer.pack(deck, &mut self.keys);
        }
        let key = &self.keys[start..];
        let hash = FxBuildHasher.hash_one(key) as u32;
        let widened = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_it = |&(other, id): &(u32, StateId)| {
            other == hash && key_of(&self.keys, &self.key_ends, id) == key
        };
        if let Some(&(_, known)) = self.ids.find(widened(hash), is_it) {
            self.keys.truncate(start);
            return known;
        }
        let standing = match deck.owed {
            _ if dead => Standing::Dead,
            0 => Standing::Resting,
            _ => Standing::Owing,
        };
        let id = StateId::new(self.len(), standing);
        self.ids
            .insert_unique(widened(hash), (hash, id), |&(hash, _)| widened(hash));
        self.key_ends.push(self.keys.len() as u32);
        self.facts.push(Facts {
            ending: Ending::of(deck, self.matchup, self.idle),
            health: deck.health() as u16,
        });
        id
    }
}

#[inline]
fn key_of<'k>(keys: &'k [u8], ends: &[u32], state: StateId) -> &'k [u8] {
    &keys[ends[state.index()] as usize..ends[state.index() + 1] as usize]
}
