//! Tells an endless loop (a runaway) from a long streak of luck.
//!
//! A card that repeats on a die roll exceeds the engine's limits on some branch, however unlikely.
//! Such branches are left out of the figures, as long as they are too rare to come up in real play.

use crate::engine::Runaway;

/// The branches that passed a runaway's limits, and are in no figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LeftOut {
    pub chance: f64,
    /// The first of them. `None` if nothing was left out.
    pub example: Option<Runaway>,
}

impl LeftOut {
    /// The most chance that one beat may leave out. Any more is a true runaway.
    const MAX_CHANCE: f64 = 1e-6;

    pub(crate) fn add(&mut self, runaway: Runaway, chance: f64) {
        self.chance += chance;
        self.example.get_or_insert(runaway);
    }

    /// Adds a branch of one beat. It fails once that beat's total chance is above `MAX_CHANCE`.
    pub(crate) fn add_if_rare(&mut self, runaway: Runaway, chance: f64) -> Result<(), Runaway> {
        self.add(runaway, chance);
        if self.is_rare() { Ok(()) } else { Err(runaway) }
    }

    pub(crate) fn is_rare(self) -> bool {
        self.chance <= Self::MAX_CHANCE
    }

    /// Adds a `share` of `other`.
    pub(crate) fn include(&mut self, other: Self, share: f64) {
        if let Some(runaway) = other.example {
            self.add(runaway, other.chance * share);
        }
    }
}
