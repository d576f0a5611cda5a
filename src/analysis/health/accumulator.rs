//! Sums chances by state, in the order that the states first came, so that results repeat.

use std::mem::replace;

use super::states::{StateId, StateKind};

/// States with their chances, each state once.
pub(super) type Distribution = Vec<(StateId, f64)>;

/// The sum of a state that has not been reached. Adding a chance to it gives just that chance, and
/// no sum of chances has its sign.
const UNREACHED: f64 = -0.0;

/// Collects the chance that flows into each state, until it is drained as a [`Distribution`].
#[derive(Default)]
pub(super) struct Accumulator {
    /// The sum so far, indexed by state.
    sums: Vec<f64>,
    /// The first `settled` slots are the settled states that hold some chance. The rest is room.
    slots: Vec<StateId>,
    settled: usize,
    /// The other states that hold some chance.
    owing: Vec<StateId>,
    dead: Vec<StateId>,
}

/// The accumulator during a run of additions, small enough to stay in the processor's registers.
pub(super) struct Batch<'a> {
    sums: &'a mut [f64],
    slots: &'a mut [StateId],
    count: usize,
}

impl Batch<'_> {
    #[inline]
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
    /// The memory that the states with one key can take here.
    pub(super) const BYTES_PER_STATE: usize = 2 * (size_of::<f64>() + 2 * size_of::<StateId>());

    /// Must be called whenever the number of `keys` has grown, before a new state is added.
    pub(super) fn make_room(&mut self, keys: usize) {
        self.sums.resize(2 * keys, UNREACHED);
        self.slots.resize(2 * keys + 1, StateId::default());
    }

    /// Lets `fill` add chances. This is the solver's innermost loop, which compiles best alone.
    #[inline(never)]
    pub(super) fn add_batch<T>(&mut self, fill: impl FnOnce(&mut Batch) -> T) -> T {
        let mut batch = Batch {
            sums: &mut self.sums,
            slots: &mut self.slots,
            count: self.settled,
        };
        let result = fill(&mut batch);
        let end = batch.count;
        self.sort_newcomers(end);
        result
    }

    /// Moves the states that are not settled out of the slots that were just filled, up to `end`.
    fn sort_newcomers(&mut self, end: usize) {
        let mut newcomers = &mut self.slots[self.settled..end];
        for (kind, list) in [
            (StateKind::OwesDraws, &mut self.owing),
            (StateKind::Dead, &mut self.dead),
        ] {
            if StateId::any_is(kind, newcomers) {
                newcomers = move_out(newcomers, kind, list);
            }
        }
        self.settled += newcomers.len();
    }

    /// Adds every state of `states`, with its chance multiplied by `share`.
    pub(super) fn add_all(&mut self, states: &[(StateId, f64)], share: f64) {
        self.add_batch(move |batch| {
            for &(state, chance) in states {
                batch.add(state, chance * share);
            }
        });
    }

    /// Hands over the states that have come to owe draws. Their chances stay, and go on growing,
    /// until [`Self::take`] takes them.
    pub(super) fn newly_owing(&mut self) -> impl Iterator<Item = StateId> {
        self.owing.drain(..)
    }

    pub(super) fn take(&mut self, states: impl Iterator<Item = StateId>) -> Distribution {
        take_from(&mut self.sums, states)
    }

    /// The states that [`Self::newly_owing`] would hand over.
    pub(super) fn owing(&self) -> &[StateId] {
        &self.owing
    }

    /// Takes out the states of one kind, and leaves the others.
    pub(super) fn drain(&mut self, kind: StateKind) -> Distribution {
        let sums = &mut self.sums[..];
        match kind {
            StateKind::Settled => {
                let settled = &self.slots[..std::mem::take(&mut self.settled)];
                take_from(sums, settled.iter().copied())
            }
            StateKind::OwesDraws => take_from(sums, self.owing.drain(..)),
            StateKind::Dead => take_from(sums, self.dead.drain(..)),
        }
    }
}

fn take_from(sums: &mut [f64], states: impl Iterator<Item = StateId>) -> Distribution {
    states
        .map(move |state| (state, replace(&mut sums[state.slot()], UNREACHED)))
        .collect()
}

/// Moves the `states` of one kind to the end of `list`, and returns the rest, in order.
fn move_out<'a>(
    states: &'a mut [StateId],
    kind: StateKind,
    list: &mut Vec<StateId>,
) -> &'a mut [StateId] {
    let known = list.len();
    list.resize(known + states.len(), StateId::default());
    let (moved, mut kept) = (&mut list[known..], 0);
    // As in `Batch::add`, each is written to both places and counted in one.
    for index in 0..states.len() {
        let state = states[index];
        (states[kept], moved[index - kept]) = (state, state);
        kept += usize::from(!state.is(kind));
    }
    list.truncate(known + states.len() - kept);
    &mut states[..kept]
}
