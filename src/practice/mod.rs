//! Survivors who practise against one level until they know its tricks.
//!
//! They start from the careful tactics' advice, and learn when to depart from it. Each option of a
//! choice shows some [habits](habits::Habit), and each moment is in some
//! [situations](habits::Situation). A [`Playbook`] holds a weight for every pair of the two, and
//! the option with the greatest sum is taken. Nothing here knows any one monster or trick.

mod adapting;
mod arena;
mod atlas;
mod cache;
mod critic;
mod habits;
mod learner;
mod lessons;
mod lexicon;
mod menu;
mod phrases;
mod places;
mod playbook;
mod regimen;
mod regions;
mod situations;
mod survey;
mod team;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use lessons::Lesson;
pub(crate) use playbook::Playbook;
pub(crate) use regimen::{Practice, PracticeConfig, Progress};
pub(crate) use survey::{Sighting, Survey};
pub(crate) use team::Team;
pub(crate) use training::Cancelled;
