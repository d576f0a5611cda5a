//! The deck's states and the chances between them, each found once by playing the engine.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::figures::FinalDeck;
use super::key::Packer;
use super::lump::Classes;
use super::players::DeckModelPlayers;
use crate::analysis::AnalysisError;
use crate::engine::{Adjustment, Beat, CardSet, Deck, Matchup, Phase, Stop};
use crate::explore::{Branches, Cancel};

/// Running this many steps counts as one more branch against the budget.
const STEPS_PER_BRANCH: u64 = 16;
/// Storing this many bytes of keys counts as one more branch, so that the budget bounds memory too.
const KEY_BYTES_PER_BRANCH: u64 = 16;

/// A state's number, with its [`StateKind`] in the two lowest bits, which saves looking it up.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct StateId(u32);

impl StateId {
    fn new(index: usize, kind: StateKind) -> Self {
        Self((index as u32) << 2 | kind as u32)
    }

    pub(crate) fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// Its [`StateKind`], as a number.
    pub(crate) fn kind_index(self) -> usize {
        (self.0 & 3) as usize
    }
}

/// One beat, with the parts of the state that the key leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Transition {
    pub beat: Beat,
    pub phase: Phase,
    /// The draws already made in this run of draws.
    pub run: u8,
}

impl Transition {
    /// The beat that the engine plays next when the deck is in `phase`.
    pub(crate) fn next_in(phase: Phase) -> Self {
        Self {
            beat: Beat::Next,
            phase,
            run: 0,
        }
    }

    /// Something that the survivors do to the deck on their turn.
    pub(crate) fn adjusting(adjustment: Adjustment) -> Self {
        Self {
            beat: Beat::Adjust(adjustment),
            phase: Phase::Survivors,
            run: 0,
        }
    }
}

/// What the solver does next with a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StateKind {
    /// The monster lives and owes no draw, so the next stage of the round can begin.
    Settled,
    /// The monster must draw again before anything else happens.
    OwesDraws,
    /// The fight is over.
    Dead,
}

/// What the figures need to know of a state, so that its key need not be unpacked.

#[derive(Clone, Copy)]
pub(crate) struct StateSummary {
    pub ending: FinalDeck,
    pub health: u16,
}

/// One successor of a state. There can be millions, so it is packed into 12 bytes.

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(crate) struct Edge {
    pub chance: f64,
    pub to: StateId,
}

/// The range of the graph's edges that one transition takes from one state. While `end` is 0, they
/// have not been found yet.
#[derive(Clone, Copy, Default)]
struct Successors {
    start: u32,
    end: u32,
    counts: ExpectedCounts,
}

/// What a transition is expected to add to the figures that no state holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct ExpectedCounts {
    pub cards_played: f64,
    pub idle_moods: f64,
}

/// The states found so far and the edges between them. It grows as the solver asks for more.
pub(crate) struct StateGraph<'a> {
    matchup: &'a Matchup,
    /// The moods that are counted as they enter play, and then left out of the state.
    idle: CardSet,
    packer: Packer<'a>,
    branches: Branches<DeckModelPlayers<'a>>,
    /// Every state's key, one after another, and where each ends.
    keys: Vec<u8>,
    key_ends: Vec<u32>,
    /// Finds a state by its key. Each hash is stored, so that neither a miss nor the table's growth
    /// has to read a key.
    ids: HashTable<(u32, StateId)>,
    summaries: Vec<StateSummary>,
    /// Indexed by the handle that [`Self::register`] gave. The inner list is indexed by state.
    transitions: Vec<(Transition, Vec<Successors>)>,
    edges: Vec<Edge>,
    branches_tried: u64,
    budget: u64,
    cancel: Cancel<'a>,
}

impl<'a> StateGraph<'a> {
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

        Self {
            matchup,
            idle: classes.idle,
            packer: Packer::new(matchup, classes),
            branches,
            keys: Vec::new(),
            key_ends: vec![0],
            ids: HashTable::new(),
            summaries: Vec::new(),
            transitions: Vec::new(),
            edges: Vec::new(),
            branches_tried: 0,
            budget,
            cancel,
        }
    }

    /// Every deck that can be dealt, with its chance. Tiers matter here, so the key is not used
    /// yet.
    pub(crate) fn deal(&mut self) -> Result<Vec<(StateId, f64)>, AnalysisError> {
        /// Each deal keeps a whole deck in memory, so deals have a tighter limit than branches.
        const MAX_DEALS: usize = 100_000;
        let mut deals = vec![(Deck::new(self.matchup), 1.0)];
        while deals[0].0.phase == Phase::Deal {
            let (mut next, mut index_of_deal) = (Vec::<(Deck, f64)>::new(), FxHashMap::default());
            for (deck, chance) in &deals {
                self.each_branch(deck, Beat::Next, |_, dealt, branch_chance| {
                    let index = *index_of_deal
                        .entry(dealt.piles.shuffled())
                        .or_insert_with(|| {
                            next.push((dealt.clone(), 0.0));
                            next.len() - 1
                        });
                    next[index].1 += chance * branch_chance;
                })?;
                if next.len() > MAX_DEALS {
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
        self.summaries.len()
    }

    pub(crate) fn summary(&self, state: StateId) -> StateSummary {
        self.summaries[state.index()]
    }

    /// The handle by which [`Self::expand`] and [`Self::successors`] know a transition.
    pub(crate) fn register(&mut self, wanted: Transition) -> usize {
        self.transitions
            .iter()
            .position(|(known, _)| *known == wanted)
            .unwrap_or_else(|| {
                self.transitions.push((wanted, Vec::new()));
                self.transitions.len() - 1
            })
    }

    /// Finds the successors of each of `states` that has none yet.
    pub(crate) fn expand(
        &mut self,
        handle: usize,
        states: impl Iterator<Item = StateId>,
    ) -> Result<(), AnalysisError> {
        self.transitions[handle]
            .1
            .resize(self.summaries.len(), Successors::default());
        for state in states {
            if self.transitions[handle].1[state.index()].end == 0 {
                self.transitions[handle].1[state.index()] =
                    self.find_successors(state, self.transitions[handle].0)?;
            }
        }
        Ok(())
    }

    /// Where a transition leads from `state`, and what it counts. The state must be expanded.
    #[inline]
    pub(crate) fn successors(&self, handle: usize, state: StateId) -> (&[Edge], ExpectedCounts) {
        let found = self.transitions[handle].1[state.index()];
        (
            &self.edges[found.start as usize..found.end as usize],
            found.counts,
        )
    }

    fn find_successors(
        &mut self,
        state: StateId,
        Transition { beat, phase, run }: Transition,
    ) -> Result<Successors, AnalysisError> {
        /// A branch is merged with an edge to the same state if that is among the last so many.
        /// It nearly always is, and a repeated edge only costs time.
        const LOOK_BACK: usize = 16;
        let mut deck = self
            .packer
            .unpack(key_of(&self.keys, &self.key_ends, state));
        (deck.phase, deck.run) = (phase, run);
        let (start, mut counts) = (self.edges.len(), ExpectedCounts::default());
        self.each_branch(&deck, beat, |graph, after, chance| {
            let to = graph.intern(after);
            counts.cards_played += chance * f64::from(after.cards_played);
            counts.idle_moods += chance * (after.piles.in_play() & graph.idle).len() as f64;
            match graph.edges[start..]
                .iter_mut()
                .rev()
                .take(LOOK_BACK)
                .find(|edge| { edge.to } == to)
            {
                Some(edge) => edge.chance += chance,
                None => graph.edges.push(Edge { chance, to }),
            }
        })?;
        Ok(Successors {
            start: start as u32,
            end: self.edges.len() as u32,
            counts,
        })
    }

    /// Plays `beat` on `deck` in every possible way, and shows `visit` each result with its chance.
    #[inline]
    fn each_branch(
        &mut self,
        deck: &Deck,
        beat: Beat,
        mut visit: impl FnMut(&mut Self, &Deck, f64),
    ) -> Result<(), AnalysisError> {
        loop {
            let mut after = deck.clone();
            if let Err(Stop::Runaway(runaway)) = after.play(self.matchup, beat, &mut self.branches)
            {
                return Err(AnalysisError::Runaway(runaway));
            }
            visit(self, &after, self.branches.chance());
            self.spend(1)?;
            if !self.branches.advance() {
                return Ok(());
            }
        }
    }

    /// Counts work against the budget. It fails once the budget is passed or the work is cancelled.
    #[inline]
    pub(crate) fn spend(&mut self, branches: u64) -> Result<(), AnalysisError> {
        self.branches_tried += branches;
        let spent = self.branches_tried
            + self.branches.players.steps / STEPS_PER_BRANCH
            + self.keys.len() as u64 / KEY_BYTES_PER_BRANCH;
        if self.cancel.is_set() {
            Err(AnalysisError::Cancelled)
        } else if spent > self.budget {
            Err(AnalysisError::TooLong)
        } else {
            Ok(())
        }
    }

    /// The state that `deck` is in, which is added to the graph if it is new.
    #[inline]
    pub(crate) fn intern(&mut self, deck: &Deck) -> StateId {
        /// The first byte of a dead monster's key. A living one cannot owe that many draws.
        const DEAD: u8 = 0x7f;
        let dead = matches!(deck.phase, Phase::Over(_));
        // The key is written at the end of `keys`, and taken off again if it is already known.
        let start = self.keys.len();
        if dead {
            let FinalDeck {
                endless,
                moods,
                tracked,
                ..
            } = FinalDeck::of(deck, self.matchup, self.idle);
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
        let has_this_key = |&(other, id): &(u32, StateId)| {
            other == hash && key_of(&self.keys, &self.key_ends, id) == key
        };
        if let Some(&(_, known)) = self.ids.find(widened(hash), has_this_key) {
            self.keys.truncate(start);
            return known;
        }
        let kind = match deck.owed {
            _ if dead => StateKind::Dead,
            0 => StateKind::Settled,
            _ => StateKind::OwesDraws,
        };
        let id = StateId::new(self.len(), kind);
        self.ids
            .insert_unique(widened(hash), (hash, id), |&(hash, _)| widened(hash));
        self.key_ends.push(self.keys.len() as u32);
        self.summaries.push(StateSummary {
            ending: FinalDeck::of(deck, self.matchup, self.idle),
            health: deck.health() as u16,
        });
        id
    }
}

#[inline]
fn key_of<'k>(keys: &'k [u8], ends: &[u32], state: StateId) -> &'k [u8] {
    &keys[ends[state.index()] as usize..ends[state.index() + 1] as usize]
}
