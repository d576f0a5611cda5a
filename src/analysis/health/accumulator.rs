//! Sums chances by state, in the order that the states first came, so that results repeat.

use std::mem::{replace, take};

use super::states::StateId;

/// States with their chances, each state once.
pub(super) type Distribution = Vec<(StateId, f64)>;

/// Marks a state that has not been reached. Negative zero adds like 0, and its sign bit tells it
/// from any real sum.
const UNREACHED: f64 = -0.0;

/// Collects the chance that flows into each state, until it is taken out as a [`Distribution`].
#[derive(Default)]
pub(super) struct Accumulator {
    /// The sum so far, by [`StateId::slot`].
    sums: Vec<f64>,
    /// The first `settled` entries are the settled states reached so far. The rest is spare room.
    slots: Vec<StateId>,
    settled: usize,
    /// The unsettled states reached so far. Removing one from this list leaves its entry in `sums`,
    /// which goes on growing until [`Self::take`] takes it.
    pub unsettled: Vec<StateId>,
}

/// The accumulator during a run of additions, small enough to stay in the processor's registers.
pub(super) struct Batch<'a> {
    sums: &'a mut [f64],
    slots: &'a mut [StateId],
    count: usize,
}

impl Batch<'_> {
    pub(super) fn add(&mut self, state: StateId, chance: f64) {
        let sum = &mut self.sums[state.slot()];
        // The state always goes into the next slot, but is counted only if it is new. An `if` would
        // be slower, since the processor could not predict it.
        self.slots[self.count] = state;
        self.count += usize::from(sum.is_sign_negative());
        *sum += chance;
    }
}

impl Accumulator {
    /// The most memory used here per key, for its settled and its unsettled state.
    pub(super) const BYTES_PER_KEY: usize = 2 * (size_of::<f64>() + 2 * size_of::<StateId>());

    /// Must be called whenever the number of `keys` has grown, before a new state is added.
    pub(super) fn make_room(&mut self, keys: usize) {
        if self.slots.len() <= 2 * keys {
            self.sums.resize(2 * keys, UNREACHED);
            self.slots.resize(2 * keys + 1, StateId::default());
        }
    }

    /// Puts a `share` of some settled `states` into an accumulator that is empty.
    pub(super) fn start_with(&mut self, states: &[(StateId, f64)], share: f64) {
        let sums = &mut self.sums[..];
        for (slot, &(state, chance)) in self.slots.iter_mut().zip(states) {
            (*slot, sums[state.slot()]) = (state, chance * share);
        }
        self.settled = states.len();
    }

    /// As [`Self::start_with`], with each state owing one draw.
    pub(super) fn start_owing(&mut self, states: &[(StateId, f64)], share: f64) {
        let sums = &mut self.sums[..];
        self.unsettled.extend(states.iter().map(|&(state, chance)| {
            sums[state.owing_a_draw().slot()] = chance * share;
            state.owing_a_draw()
        }));
    }

    /// Lets `fill` add chances.
    pub(super) fn add_batch<T>(&mut self, fill: impl FnOnce(&mut Batch) -> T) -> T {
        let mut batch = Batch {
            sums: &mut self.sums,
            slots: &mut self.slots,
            count: self.settled,
        };
        let result = fill(&mut batch);
        let end = batch.count;
        self.partition_new_states(end);
        result
    }

    /// Moves the unsettled states among the newly filled slots, up to `end`, to `unsettled`.
    fn partition_new_states(&mut self, end: usize) {
        let newcomers = &mut self.slots[self.settled..end];
        if StateId::are_all_settled(newcomers) {
            self.settled = end;
            return;
        }
        let known = self.unsettled.len();
        self.unsettled
            .resize(known + newcomers.len(), StateId::default());
        let (moved, mut kept) = (&mut self.unsettled[known..], 0);
        // Branchless, as in `Batch::add`: each state is written to both lists, and counted in one.
        for index in 0..newcomers.len() {
            let state = newcomers[index];
            (newcomers[kept], moved[index - kept]) = (state, state);
            kept += usize::from(state.is_settled());
        }
        self.unsettled.truncate(known + newcomers.len() - kept);
        self.settled += kept;
    }

    /// Takes out the chances of some unsettled `states`.
    pub(super) fn take(&mut self, states: &[StateId]) -> Distribution {
        take_from(&mut self.sums, states)
    }

    pub(super) fn take_settled(&mut self) -> Distribution {
        take_from(&mut self.sums, &self.slots[..take(&mut self.settled)])
    }
}

fn take_from(sums: &mut [f64], states: &[StateId]) -> Distribution {
    let take = move |&state: &StateId| (state, replace(&mut sums[state.slot()], UNREACHED));
    states.iter().map(take).collect()
}
