//! Drivers that answer by themselves: one at random, and one that gives every answer in turn.

mod branches;
mod changes;
mod dice;
mod left_out;
mod players;
mod sampler;

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use branches::Branches;
pub(crate) use changes::{Change, SurvivorChange, differences};
pub(crate) use dice::Dice;
pub(crate) use left_out::LeftOut;
pub(crate) use players::{Players, copies_of};
pub(crate) use sampler::Sampler;

/// Lets another thread call off slow work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cancel<'a>(pub &'a AtomicBool);

impl Cancel<'_> {
    pub(crate) fn never() -> Cancel<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Cancel(&NEVER)
    }

    pub(crate) fn is_set(self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
