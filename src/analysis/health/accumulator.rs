//! Sums chances by state, in the order that the states first came, so that results repeat.

use std::mem::replace;

use super::states::{StateId, StateKind};

/// States with their chances, each state once.
pub(super) type Distribution = Vec<(StateId, f64)>;

/// The sum of a state that has not been reached. Adding a chance to it gives just that chance, and
/// no sum of chances has these bits.
const UNREACHED: f64 = -0.0;

/// Collects the chance that flows into each state, until it is drained as a [`Distribution`].
#[derive(Default)]
pub(super) struct Accumulator {
    /// The sum so far, indexed by state.
    sums: Vec<f64>,
    /// Room for the states that one batch is the first to reach.
    newcomers: Vec<StateId>,
    /// The states that hold some chance, indexed by [`StateKind`].
    reached: [Vec<StateId>; 3],
}

/// The accumulator during a run of additions, small enough to stay in the processor's registers.
pub(super) struct Batch<'a> {
    sums: &'a mut [f64],
    newcomers: &'a mut [StateId],
    count: usize,
}

impl Batch<'_> {
    #[inline]
    pub(super) fn add(&mut self, state: StateId, chance: f64) {
        let sum = &mut self.sums[state.index()];
        // The state always goes into the next slot, but is counted only if it is new. An `if` would
        // be slower, since the processor could not predict it.
        self.newcomers[self.count] = state;
        self.count += usize::from(sum.to_bits() == UNREACHED.to_bits());
        *sum += chance;
    }
}

impl Accumulator {
    /// The memory that each state can take here.
    pub(super) const BYTES_PER_STATE: usize = size_of::<f64>() + 2 * size_of::<StateId>();

    /// Must be called whenever the number of `states` has grown, before any of them is added.
    pub(super) fn make_room(&mut self, states: usize) {
        self.sums.resize(states, UNREACHED);
        self.newcomers.resize(states + 1, StateId::default());
    }

    /// Lets `fill` add chances. This is the solver's innermost loop, which compiles best alone.
    #[inline(never)]
    pub(super) fn add_batch<T>(&mut self, fill: impl FnOnce(&mut Batch) -> T) -> T {
        let mut batch = Batch {
            sums: &mut self.sums,
            newcomers: &mut self.newcomers,
            count: 0,
        };
        let result = fill(&mut batch);
        let count = batch.count;
        self.sort_newcomers(count);
        result
    }

    fn sort_newcomers(&mut self, count: usize) {
        let newcomers = &self.newcomers[..count];
        if StateId::are_all_settled(newcomers) {
            self.reached[StateKind::Settled as usize].extend_from_slice(newcomers);
        } else {
            for &state in newcomers {
                self.reached[state.kind_index()].push(state);
            }
        }
    }

    /// Adds every state of `states`, with its chance multiplied by `share`.
    pub(super) fn add_all(&mut self, states: &Distribution, share: f64) {
        self.add_batch(|batch| {
            for &(state, chance) in states {
                batch.add(state, chance * share);
            }
        });
    }

    /// Takes out the states of one kind, and leaves the others.
    pub(super) fn drain(&mut self, kind: StateKind) -> Distribution {
        let (sums, reached) = (&mut self.sums[..], &mut self.reached[kind as usize]);
        let take = move |&state: &StateId| (state, replace(&mut sums[state.index()], UNREACHED));
        let drained = reached.iter().map(take).collect();
        reached.clear();
        drained
    }
}
