//! Training a playbook by policy gradients, and caching the result.

mod adapting;
mod arena;
pub(super) mod cache;
mod critic;
mod learner;
pub(super) mod trainer;
