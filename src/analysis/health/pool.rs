//! Sums chances by state, in the order that the states first came, so that results repeat.

use std::mem::take;

use super::chain::{Standing, StateId};

/// States with their chances, each state once.
pub(super) type Spread = Vec<(StateId, f64)>;

#[derive(Default)]
pub(super) struct Pool {
    chances: Vec<f64>,
    /// By standing, the states that hold some chance, then spare places; and how many hold some.
    touched: [(Vec<StateId>, usize); 3],
}

impl Pool {
    pub(super) fn make_room(&mut self, states: usize) {
        self.chances.resize(states, 0.0);
        self.touched
            .iter_mut()
            .for_each(|(places, _)| places.resize(states + 1, StateId::default()));
    }

    /// The state is always written down, and kept only if it is new: a branch here could not be predicted.
    #[inline]
    pub(super) fn add(&mut self, state: StateId, chance: f64) {
        let (sum, (places, count)) = (
            &mut self.chances[state.index()],
            &mut self.touched[state.standing()],
        );
        places[*count] = state;
        *count += usize::from((*sum == 0.0) & (chance > 0.0));
        *sum += chance;
    }

    pub(super) fn add_all(&mut self, spread: &Spread, share: f64) {
        spread
            .iter()
            .for_each(|&(state, chance)| self.add(state, chance * share));
    }

    pub(super) fn drain(&mut self, standing: Standing) -> Spread {
        let (places, count) = &mut self.touched[standing as usize];
        places[..take(count)]
            .iter()
            .map(|&state| (state, take(&mut self.chances[state.index()])))
            .collect()
    }
}
