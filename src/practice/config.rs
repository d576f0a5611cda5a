//! How much practice is asked for, how it is going, and what comes of it.

use serde::{Deserialize, Serialize};

use super::playbook::Playbook;

/// How much to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PracticeConfig {
    pub seed: u64,
    /// With none, up to [`Self::FIGHTS`].
    pub fights: Option<u64>,
    pub max_rounds: u32,
    /// Practise even if the cache has the result.
    pub afresh: bool,
}

impl PracticeConfig {
    pub(crate) const FIGHTS: u64 = 32_000;
}

/// How a practice has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub fights: u64,
    pub planned: u64,
    /// After so many fights, so many were won of each of `trial_fights`, by the best version yet.
    pub wins: Vec<(u64, u64)>,
    pub trial_fights: u64,
}

/// A finished practice.
#[derive(Clone, Debug)]
pub(crate) struct Practice {
    pub playbook: Playbook,
    pub progress: Progress,
}
