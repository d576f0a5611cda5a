//! How simulated survivors get ready for one level: a warm-up and, if asked for, practice.
//!
//! The warm-up bans any option that the party does better without. Practice then searches for
//! orders, which are its lessons, and trains small habits on top of them. The result of either is a
//! [`Playbook`]. Nothing here knows any one monster or trick.

mod adapting;
mod arena;
mod cache;
mod config;
mod features;
mod playbook;
mod search;
mod team;
#[cfg(test)]
mod tests;
mod training;
mod warm_up;

pub(crate) use config::{Cancelled, PracticeConfig, Progress};
pub(crate) use playbook::Playbook;
pub(crate) use team::{LessonWatcher, Team};
