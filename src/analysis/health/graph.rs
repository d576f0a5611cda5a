//! The Markov chain of the deck's states. Each state's edges are found once, by playing the engine.

use rustc_hash::FxHashMap;

use super::accumulator::{Accumulator, Distribution};
use super::budget::{Budget, SolverSize};
use super::lump::Classes;
use super::players::DeckModelPlayers;
use super::states::{StateId, States};
use crate::analysis::AnalysisError;
use crate::engine::{Adjustment, Beat, CardSet, Deck, MAX_RUN, Matchup, Phase, Pile, Piles, Stop};
use crate::explore::{Branches, LeftOut};

/// One beat, with the parts of the state that the key leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Transition {
    pub beat: Beat,
    pub phase: Phase,
    /// The draws already made in this run of draws.
    pub run: u8,
}

impl Transition {
    /// A draw that is owed, in a run that has not reached its limit.
    pub(super) const OWED_DRAW: Self = Self::next_in(Phase::Survivors);

    /// The beat that the engine plays next when the deck is in `phase`.
    pub(super) const fn next_in(phase: Phase) -> Self {
        Self {
            beat: Beat::Next,
            phase,
            run: 0,
        }
    }

    /// Something that the survivors do to the deck on their turn.
    pub(super) fn adjusting(adjustment: Adjustment) -> Self {
        Self {
            beat: Beat::Adjust(adjustment),
            phase: Phase::Survivors,
            run: 0,
        }
    }
}

/// One successor of a state. There can be millions, so it is packed into 12 bytes.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Edge {
    chance: f64,
    to: StateId,
}

/// The range of [`StateGraph::edges`] for one transition from one state. An `end` of 0 means that
/// they have not been found yet.
#[derive(Clone, Copy, Default)]
struct Successors {
    start: u32,
    end: u32,
}

/// The expected counts that one transition adds. They are summed as it is followed, since no state
/// stores them.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct ExpectedCounts {
    pub cards_played: f64,
    pub idle_moods: f64,
}

/// The cached results of one transition, for each state that it has been played from.
struct TransitionTable {
    transition: Transition,
    /// By the state's key.
    successors: Vec<Successors>,
    /// By the state's key. It stays empty for a transition that counts nothing.
    counts: Vec<ExpectedCounts>,
    /// The branches that were left out as rare runaways, by the state's key. Few states have any.
    left_out: FxHashMap<usize, LeftOut>,
}

/// The index of the table of [`Transition::OWED_DRAW`].
const OWED_DRAWS: usize = 0;

impl TransitionTable {
    fn new(transition: Transition) -> Self {
        let (successors, counts, left_out) = Default::default();
        Self {
            transition,
            successors,
            counts,
            left_out,
        }
    }

    /// The transition's counts, summed over the states of `from` and weighted by their chances.
    fn counts_over(&self, from: &Distribution) -> ExpectedCounts {
        let mut sums = ExpectedCounts::default();
        if !self.counts.is_empty() {
            for (state, chance) in from {
                if let Some(counts) = self.counts.get(state.index()) {
                    sums.cards_played += chance * counts.cards_played;
                    sums.idle_moods += chance * counts.idle_moods;
                }
            }
        }
        sums
    }
}

/// Sets the entry for a `state`'s key. A `list` that is too short grows to hold all the `keys`.
fn set_entry<T: Clone + Default>(list: &mut Vec<T>, keys: usize, state: StateId, entry: T) {
    if list.len() <= state.index() {
        list.resize(keys, T::default());
    }
    list[state.index()] = entry;
}

/// The states found so far and the edges between them. It grows as the solver asks for more.
pub(super) struct StateGraph<'a> {
    pub states: States<'a>,
    /// The share of all fights that has gone into branches which are left out.
    pub left_out: LeftOut,
    /// The memory that the solver holds in chances, which counts against the budget.
    pub bytes_held: usize,
    matchup: &'a Matchup,
    idle: CardSet,
    branches: Branches<DeckModelPlayers<'a>>,
    /// The steps run so far, over all branches.
    steps: u64,
    tables: Vec<TransitionTable>,
    edges: Vec<Edge>,
    /// A cache of [`Self::longest_run`], by the state's key.
    longest_runs: Vec<Option<u8>>,
    budget: Budget<'a>,
}

impl<'a> StateGraph<'a> {
    pub(super) fn new(matchup: &'a Matchup, classes: &'a Classes, budget: Budget<'a>) -> Self {
        Self {
            states: States::new(matchup, classes),
            left_out: LeftOut::default(),
            bytes_held: 0,
            matchup,
            idle: classes.idle,
            branches: Branches::new(DeckModelPlayers {
                classes: Some(classes),
            }),
            steps: 0,
            tables: vec![TransitionTable::new(Transition::OWED_DRAW)],
            edges: Vec::new(),
            longest_runs: Vec::new(),
            budget,
        }
    }

    /// Every deck that can be dealt, with its chance. Keys ignore tiers, which dealing needs, so a
    /// partial deal is held as a set of cards.
    pub(super) fn deal(&mut self) -> Result<Distribution, AnalysisError> {
        /// A deck with more deals than this has far too many states to solve.
        const MAX_DEALS: usize = 100_000;
        // Partial deals of one size differ only in their cards, so one `Deck` is reused for all.
        let mut deck = Deck::new(self.matchup);
        let mut deals = vec![(deck.piles.shuffled(), 1.0)];
        while deck.phase == Phase::Deal {
            let (mut next, mut index_of_deal) =
                (Vec::<(CardSet, f64)>::new(), FxHashMap::default());
            let mut larger = deck;
            for &(cards, chance) in &deals {
                redeal(&mut deck, cards);
                self.each_branch(&deck, Beat::Next, |_, dealt, branch_chance| {
                    if next.is_empty() {
                        larger = *dealt;
                    }
                    let index = *index_of_deal
                        .entry(dealt.piles.shuffled())
                        .or_insert_with(|| {
                            next.push((dealt.piles.shuffled(), 0.0));
                            next.len() - 1
                        });
                    next[index].1 += chance * branch_chance;
                })?;
                if next.len() > MAX_DEALS {
                    return Err(AnalysisError::TooLong);
                }
            }
            (deck, deals) = (larger, next);
        }
        let intern = |(cards, chance)| {
            redeal(&mut deck, cards);
            (self.states.intern(&deck), chance)
        };
        Ok(deals.into_iter().map(intern).collect())
    }

    /// Moves a `share` of each state's chance to its successors, in the accumulator. The counts
    /// that it returns are not scaled by `share`.
    pub(super) fn follow(
        &mut self,
        from: &Distribution,
        transition: Transition,
        share: f64,
        accumulator: &mut Accumulator,
    ) -> Result<ExpectedCounts, AnalysisError> {
        /// Unexpanded states tend to be adjacent in `from`, so this many are expanded at a time.
        const LOOK_AHEAD: usize = 16;
        let table = self.table_of(transition);
        let mut rest = &from[..];
        loop {
            accumulator.make_room(self.states.len());
            rest = self.follow_known(table, rest, share, accumulator);
            if rest.is_empty() {
                break;
            }
            for &(state, _) in rest.iter().take(LOOK_AHEAD) {
                self.successors(table, state)?;
            }
        }
        let left_out = &self.tables[table].left_out;
        if !left_out.is_empty() {
            for (state, chance) in from {
                let of_state = left_out.get(&state.index()).copied().unwrap_or_default();
                self.left_out.include(of_state, chance * share);
            }
        }
        self.budget.count_followed(from.len());
        self.keep_to_budget()?;
        Ok(self.tables[table].counts_over(from))
    }

    /// Follows edges as far as the first state whose successors are not known, and returns the
    /// states that are left.
    fn follow_known<'f>(
        &self,
        table: usize,
        from: &'f [(StateId, f64)],
        share: f64,
        accumulator: &mut Accumulator,
    ) -> &'f [(StateId, f64)] {
        let (successors, edges) = (&self.tables[table].successors[..], &self.edges[..]);
        accumulator.add_batch(move |batch| {
            let mut rest = from;
            while let [(state, chance), later @ ..] = rest
                && let Some(found) = successors.get(state.index()).filter(|it| it.end != 0)
            {
                let moving = chance * share;
                for edge in &edges[found.start as usize..found.end as usize] {
                    batch.add(edge.to, moving * edge.chance);
                }
                rest = later;
            }
            rest
        })
    }

    /// The most draws that an unsettled `state` can go on to make, after `made` draws in this run.
    /// It is [`MAX_RUN`] for a state that may reach the limit, and 0 for a dead monster.
    pub(super) fn longest_run(&mut self, state: StateId, made: u8) -> Result<u8, AnalysisError> {
        match self.longest_runs.get(state.index()) {
            Some(&Some(known)) => Ok(known),
            _ if self.states.is_dead(state) => Ok(0),
            _ if made >= MAX_RUN => Ok(MAX_RUN),
            _ => self.find_longest_run(state, made),
        }
    }

    #[inline(never)]
    fn find_longest_run(&mut self, state: StateId, made: u8) -> Result<u8, AnalysisError> {
        // Store `MAX_RUN` first, so that a cycle back to this state counts as endless.
        set_entry(
            &mut self.longest_runs,
            self.states.len(),
            state,
            Some(MAX_RUN),
        );
        let Successors { start, end } = self.successors(OWED_DRAWS, state)?;
        let mut longest = 1;
        for edge in start..end {
            let next = self.edges[edge as usize].to;
            if !next.is_settled() && longest < MAX_RUN {
                longest = longest
                    .max(1 + self.longest_run(next, made + 1)?)
                    .min(MAX_RUN);
            }
        }
        self.longest_runs[state.index()] = Some(longest);
        Ok(longest)
    }

    /// The index of a transition's table, which is added if it is new.
    fn table_of(&mut self, transition: Transition) -> usize {
        let known = self
            .tables
            .iter()
            .position(|table| table.transition == transition);
        known.unwrap_or_else(|| {
            self.tables.push(TransitionTable::new(transition));
            self.tables.len() - 1
        })
    }

    /// The successors of `state`, which are found on first use and then cached.
    fn successors(&mut self, table: usize, state: StateId) -> Result<Successors, AnalysisError> {
        match self.tables[table].successors.get(state.index()) {
            Some(&known) if known.end != 0 => Ok(known),
            _ => self.find_successors(table, state),
        }
    }

    fn find_successors(
        &mut self,
        table: usize,
        state: StateId,
    ) -> Result<Successors, AnalysisError> {
        /// How many of the latest edges are searched for one to the same state, to merge with. A
        /// duplicate that is missed only costs time.
        const LOOK_BACK: usize = 16;
        let Transition { beat, phase, run } = self.tables[table].transition;
        let mut deck = Deck::with_piles(Piles::default());
        self.states.fill(state, &mut deck);
        (deck.phase, deck.run) = (phase, run);
        deck.owed += u8::from(matches!(beat, Beat::Next) && phase == Phase::Survivors);
        let (start, mut counts) = (self.edges.len(), ExpectedCounts::default());
        let left_out = self.each_branch(&deck, beat, |graph, after, chance| {
            let to = graph.states.intern(after);
            counts.cards_played += chance * f64::from(after.cards_played);
            let idle = after.piles.in_play() & graph.idle;
            if !idle.is_empty() {
                counts.idle_moods += chance * idle.len() as f64;
            }
            let mut recent = graph.edges[start..].iter_mut().rev().take(LOOK_BACK);
            match recent.find(|edge| { edge.to } == to) {
                Some(edge) => edge.chance += chance,
                None => graph.edges.push(Edge { chance, to }),
            }
        })?;
        self.budget.count_expansion();
        let successors = Successors {
            start: start as u32,
            end: self.edges.len() as u32,
        };
        let (table, keys) = (&mut self.tables[table], self.states.len());
        set_entry(&mut table.successors, keys, state, successors);
        if counts != ExpectedCounts::default() {
            set_entry(&mut table.counts, keys, state, counts);
        }
        if left_out.example.is_some() {
            table.left_out.insert(state.index(), left_out);
        }
        Ok(successors)
    }

    /// Plays `beat` on `deck` in every possible way, and shows `visit` each result with its chance.
    fn each_branch(
        &mut self,
        deck: &Deck,
        beat: Beat,
        mut visit: impl FnMut(&mut Self, &Deck, f64),
    ) -> Result<LeftOut, AnalysisError> {
        let mut left_out = LeftOut::default();
        loop {
            let mut after = *deck;
            let played = after.play(self.matchup, beat, &mut self.branches, &mut self.steps);
            let chance = self.branches.chance();
            match played {
                Err(Stop::Runaway(runaway)) => left_out.add_if_rare(runaway, chance)?,
                _ => visit(self, &after, chance),
            }
            self.budget.count_branch();
            self.keep_to_budget()?;
            if !self.branches.advance() {
                return Ok(left_out);
            }
        }
    }

    fn keep_to_budget(&mut self) -> Result<(), AnalysisError> {
        if self.budget.is_review_due() {
            self.budget.review(self.size())
        } else {
            Ok(())
        }
    }

    fn size(&self) -> SolverSize {
        let of_table = |table: &TransitionTable| {
            size_of_val(&table.successors[..])
                + size_of_val(&table.counts[..])
                + table.left_out.capacity() * size_of::<(usize, LeftOut)>()
        };
        SolverSize {
            states: self.states.len(),
            bytes: self.states.bytes()
                + self.states.len() * Accumulator::BYTES_PER_KEY
                + self.tables.iter().map(of_table).sum::<usize>()
                + size_of_val(&self.edges[..])
                + self.bytes_held,
            steps: self.steps,
        }
    }
}

/// Swaps cards with the box until the shuffled part of `deck` is `cards`.
fn redeal(deck: &mut Deck, cards: CardSet) {
    let dealt = deck.piles.shuffled();
    (dealt - cards)
        .iter()
        .for_each(|card| deck.piles.move_to(card, Pile::Box));
    (cards - dealt)
        .iter()
        .for_each(|card| deck.piles.move_to(card, Pile::Deck));
}
