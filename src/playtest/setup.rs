//! What a fight is played with, shared with the threads that look ahead and save.

use std::sync::{Arc, OnceLock};

use crate::engine::Matchup;
use crate::tactics::{Style, Tactics};

pub(crate) struct FightSetup {
    pub matchup: Matchup,
    /// A fight that is only read needs none.
    tactics: OnceLock<Tactics>,
}

impl FightSetup {
    pub(super) fn new(matchup: Matchup) -> Arc<Self> {
        Arc::new(Self {
            matchup,
            tactics: OnceLock::new(),
        })
    }

    pub(super) fn tactics(&self) -> &Tactics {
        let careful = || Tactics::new(&self.matchup, Style::Careful);
        self.tactics.get_or_init(careful)
    }
}
