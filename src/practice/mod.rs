//! Survivors who practise against one level until they know its tricks.
//!
//! They start from the careful tactics' advice, and learn when to depart from it. Each option of a
//! choice shows some [habits](features::habits::Habit), and each moment is in some
//! [situations](features::habits::Situation). A [`Playbook`] holds a weight for every pair of the two, and
//! the option with the greatest sum is taken. Nothing here knows any one monster or trick.

mod config;
mod features;
mod lesson;
mod playbook;
mod survey;
mod team;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use config::{Practice, PracticeConfig, Progress};
pub(crate) use lesson::Lesson;
pub(crate) use playbook::Playbook;
pub(crate) use survey::{Sighting, Survey};
pub(crate) use team::Team;
pub(crate) use training::trainer::Cancelled;
