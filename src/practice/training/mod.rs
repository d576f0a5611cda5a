//! Trains the small habits that go on top of the orders, by policy gradients.
//!
//! Each option of a choice shows some [habits](super::features::habits::Habit), and each moment is
//! in some [situations](super::features::habits::Situation). There is a weight for every pair of
//! the two, and the option with the greatest sum is taken.

mod critic;
mod learner;
pub(super) mod trainer;
pub(super) mod weights;
