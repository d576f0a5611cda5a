//! How much practice is asked for, and how it is going.

use serde::{Deserialize, Serialize};

/// How much to warm up, and to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PracticeConfig {
    pub seed: u64,
    /// The most fights in which the warm-up tries any one ban.
    pub warm_up_fights: u64,
    /// Those that train the habits. With none, up to [`Self::FIGHTS`]. The search for orders is
    /// scaled to match.
    pub fights: Option<u64>,
    pub max_rounds: u32,
    /// Practise even if the cache has the result.
    pub afresh: bool,
}

impl PracticeConfig {
    pub(crate) const WARM_UP_FIGHTS: u64 = 4096;
    pub(crate) const FIGHTS: u64 = 48_000;
}

/// How a practice has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The share of the search for orders that is done, and its fights.
    pub searched: f64,
    pub search_fights: u64,
    /// The search tried every order that it thought of, often enough to notice a trick.
    pub is_thorough: bool,
    /// The fights that have trained the habits.
    pub fights: u64,
    pub planned: u64,
    /// After so many fights, so many were won of each of `trial_fights`, by the best version yet.
    pub wins: Vec<(u64, u64)>,
    pub trial_fights: u64,
    /// The estimated standard deviation of the win rate, from one practice to another.
    pub spread: f64,
}

impl Progress {
    /// From 0 to 1. The search and the training each take about half.
    pub(crate) fn share_done(&self) -> f64 {
        (self.searched + self.fights as f64 / self.planned.max(1) as f64) / 2.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;
