//! What the learner can see: the features of a moment and of each option.

pub(super) mod habits;
pub(super) mod index;
pub(super) mod menu;
mod names;
mod places;
mod region_cache;
mod regions;
mod situations;
