//! Drivers that answer by themselves: one at random, and one that gives every answer in turn.

mod branches;
mod dice;
mod left_out;
mod players;
mod sampler;

pub(crate) use branches::Branches;
pub(crate) use dice::Dice;
pub(crate) use left_out::LeftOut;
pub(crate) use players::{PlayedBy, Players, copies_of};
pub(crate) use sampler::Sampler;
