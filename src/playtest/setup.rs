//! What a fight is played with, shared with the threads that look ahead and save.

use std::sync::{Arc, OnceLock};

use crate::engine::Matchup;
use crate::practice::{Playbook, Team};
use crate::tactics::Style;

pub(crate) struct FightSetup {
    pub matchup: Matchup,
    /// What the suggestions follow. A blank one is made lazily, since browsing a saved fight needs
    /// none.
    playbook: OnceLock<Playbook>,
    /// The survivors have warmed up, and may have practised too.
    pub(super) is_prepared: bool,
}

impl FightSetup {
    pub(super) fn new(matchup: Matchup) -> Arc<Self> {
        Self::with_playbook(matchup, None)
    }

    pub(super) fn with_playbook(matchup: Matchup, playbook: Option<Playbook>) -> Arc<Self> {
        Arc::new(Self {
            is_prepared: playbook.is_some(),
            playbook: playbook.map(OnceLock::from).unwrap_or_default(),
            matchup,
        })
    }

    pub(super) fn team(&self) -> Team<'_> {
        self.playbook().team()
    }

    pub(super) fn playbook(&self) -> &Playbook {
        let blank = || Playbook::blank(&self.matchup, Style::Careful);
        self.playbook.get_or_init(blank)
    }
}
