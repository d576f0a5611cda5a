//! How far two sets of fights differ, and whether that makes one the harder.

use super::sim::{RunResult, Tally};
use super::{Interval, SampleSums};
use crate::engine::Outcome;

/// The second set's figures, less the first's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FightDifference {
    pub win_rate: Interval,
    pub deaths: Interval,
    pub rounds: Interval,
    unfinished: f64,
    stalemate: bool,
}

/// How the second set of fights compares with the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Harder,
    Easier,
    NoClearDifference,
    /// Too many fights are unfinished to say.
    Stalemate,
}

impl FightDifference {
    /// The least change in the win rate that a table of players might notice.
    const NOTICEABLE_WIN_RATE: f64 = 0.02;
    /// The least change in deaths a fight that they might notice.
    const NOTICEABLE_DEATHS: f64 = 0.1;

    /// For runs on shared seeds. A run that went the same way in both adds no noise.
    pub(crate) fn paired(first: &[RunResult], second: &[RunResult]) -> Self {
        let gap = |figure: fn(&RunResult) -> i64| {
            first
                .iter()
                .zip(second)
                .map(|(first, second)| figure(second) - figure(first))
                .collect::<SampleSums>()
                .interval()
        };
        Self {
            win_rate: gap(|ending| (ending.outcome == Some(Outcome::MonsterDies)).into()),
            deaths: gap(|ending| ending.deaths.into()),
            rounds: gap(|ending| ending.rounds.into()),
            ..Self::between(&Tally::of(first), &Tally::of(second))
        }
    }

    /// For runs that have no dice in common.
    pub(crate) fn between(first: &Tally, second: &Tally) -> Self {
        Self {
            win_rate: second.win_rate().less(first.win_rate()),
            deaths: second.deaths().less(first.deaths()),
            rounds: second.rounds().less(first.rounds()),
            unfinished: second.unfinished_share() - first.unfinished_share(),
            stalemate: first.is_stalemate() || second.is_stalemate(),
        }
    }

    /// Judges by the win rate or, if that shows no clear difference, by deaths.
    pub(crate) fn verdict(&self) -> Verdict {
        let harder_if = |harder| {
            if harder {
                Verdict::Harder
            } else {
                Verdict::Easier
            }
        };
        // A win that became an unfinished fight was not lost.
        let decided = self.win_rate.mean.abs() - self.unfinished.abs();
        if self.stalemate {
            Verdict::Stalemate
        } else if self.win_rate.excludes_zero() && decided >= Self::NOTICEABLE_WIN_RATE {
            harder_if(self.win_rate.mean < 0.0)
        } else if self.deaths.excludes_zero() && self.deaths.mean.abs() >= Self::NOTICEABLE_DEATHS {
            harder_if(self.deaths.mean > 0.0)
        } else {
            Verdict::NoClearDifference
        }
    }
}
