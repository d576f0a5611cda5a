//! What a fight is played with, shared with the threads that look ahead and save.

use std::sync::{Arc, OnceLock};

use crate::engine::Matchup;
use crate::practice::{Playbook, Team};
use crate::tactics::{Style, Tactics};

pub(crate) struct FightSetup {
    pub matchup: Matchup,
    /// Built lazily, since browsing a saved fight needs no tactics.
    tactics: OnceLock<Tactics>,
    /// What the suggestions follow, if they are practised.
    pub(super) playbook: Option<Playbook>,
}

impl FightSetup {
    pub(super) fn new(matchup: Matchup) -> Arc<Self> {
        Self::with_playbook(matchup, None)
    }

    pub(super) fn with_playbook(matchup: Matchup, playbook: Option<Playbook>) -> Arc<Self> {
        Arc::new(Self {
            playbook,
            matchup,
            tactics: OnceLock::new(),
        })
    }

    pub(super) fn team(&self) -> Team<'_> {
        Team::new(self.tactics(), self.playbook.as_ref())
    }

    pub(super) fn tactics(&self) -> &Tactics {
        let careful = || Tactics::new(&self.matchup, Style::Careful);
        self.tactics.get_or_init(careful)
    }
}
