//! Sums chances by state, in the order that the states first came, so that results repeat.

use std::mem::take;

use super::graph::{StateId, StateKind};

/// States with their chances, each state once.
pub(super) type Distribution = Vec<(StateId, f64)>;

/// Collects the chance that flows into each state, until it is drained as a [`Distribution`].
#[derive(Default)]
pub(super) struct Accumulator {
    /// The sum so far, indexed by state.
    chances: Vec<f64>,
    /// Indexed by [`StateKind`].
    reached: [ReachedStates; 3],
}

/// The first `count` slots are the states that hold some chance. The other slots are spare.
#[derive(Default)]
struct ReachedStates {
    slots: Vec<StateId>,
    count: usize,
}

impl Accumulator {
    /// Must be called whenever the number of `states` has grown, before any of them is added.
    pub(super) fn make_room(&mut self, states: usize) {
        self.chances.resize(states, 0.0);
        for reached in &mut self.reached {
            reached.slots.resize(states + 1, StateId::default());
        }
    }

    #[inline]
    pub(super) fn add(&mut self, state: StateId, chance: f64) {
        let sum = &mut self.chances[state.index()];
        let reached = &mut self.reached[state.kind_index()];
        // The state always goes into the next slot, but is counted only if it is new. An `if` would
        // be slower, since the processor could not predict it.
        reached.slots[reached.count] = state;
        reached.count += usize::from((*sum == 0.0) & (chance > 0.0));
        *sum += chance;
    }

    /// Adds every state of `states`, with its chance multiplied by `share`.
    pub(super) fn add_all(&mut self, states: &Distribution, share: f64) {
        for &(state, chance) in states {
            self.add(state, chance * share);
        }
    }

    /// Takes out the states of one kind, and leaves the others.
    pub(super) fn drain(&mut self, kind: StateKind) -> Distribution {
        let reached = &mut self.reached[kind as usize];
        reached.slots[..take(&mut reached.count)]
            .iter()
            .map(|&state| (state, take(&mut self.chances[state.index()])))
            .collect()
    }
}
