//! How far two sets of fights differ, and whether that makes one the harder.

use super::sim::{RunResult, Tally};
use super::{Interval, MIN_RUNS, SampleSums};
use crate::engine::Outcome;

/// The second set's figures, less the first's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FightDifference {
    pub win_rate: Interval,
    pub deaths: Interval,
    pub rounds: Interval,
    unfinished: f64,
    stalemate: bool,
    /// The runs of the smaller set.
    pub runs: u64,
    /// How many runs differ in who won, and how many in deaths. Without shared seeds, all may.
    differing: (u64, u64),
}

/// How the second set of fights compares with the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Harder,
    Easier,
    NoClearDifference,
    /// Too many fights are unfinished to say.
    Stalemate,
    TooFewRuns,
}

impl FightDifference {
    /// The least change in the win rate that a table of players might notice.
    const NOTICEABLE_WIN_RATE: f64 = 0.02;
    /// The least change in deaths per fight that players might notice.
    const NOTICEABLE_DEATHS: f64 = 0.1;
    /// A paired difference needs this many runs that differ, or its interval is too narrow.
    const MIN_DIFFERING: u64 = 10;

    /// The paired difference of runs on shared seeds. A run that ends alike in both adds no noise.
    pub(crate) fn paired(first: &[RunResult], second: &[RunResult]) -> Self {
        let gap = |figure: fn(&RunResult) -> i64| {
            let gaps = first
                .iter()
                .zip(second)
                .map(|(first, second)| figure(second) - figure(first));
            let differing = gaps.clone().filter(|&gap| gap != 0).count() as u64;
            (gaps.collect::<SampleSums>().interval(), differing)
        };
        let (win_rate, in_wins) =
            gap(|ending| (ending.outcome == Some(Outcome::MonsterDies)).into());
        let (deaths, in_deaths) = gap(|ending| ending.deaths.into());
        let (rounds, _) = gap(|ending| ending.rounds.into());
        Self {
            win_rate,
            deaths,
            rounds,
            differing: (in_wins, in_deaths),
            ..Self::between(&Tally::of(first), &Tally::of(second))
        }
    }

    /// The difference between two independent samples.
    pub(crate) fn between(first: &Tally, second: &Tally) -> Self {
        let runs = first.runs.min(second.runs);
        Self {
            runs,
            differing: (runs, runs),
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
        // Discount wins that may only have become unfinished fights, since those are not losses.
        let decided = self.win_rate.mean.abs() - self.unfinished.abs();
        let is_clear =
            |gap: Interval, differing| gap.excludes_zero() && differing >= Self::MIN_DIFFERING;
        let (in_wins, in_deaths) = self.differing;
        if self.stalemate {
            Verdict::Stalemate
        } else if self.runs < MIN_RUNS {
            Verdict::TooFewRuns
        } else if is_clear(self.win_rate, in_wins) && decided >= Self::NOTICEABLE_WIN_RATE {
            harder_if(self.win_rate.mean < 0.0)
        } else if is_clear(self.deaths, in_deaths)
            && self.deaths.mean.abs() >= Self::NOTICEABLE_DEATHS
        {
            harder_if(self.deaths.mean > 0.0)
        } else {
            Verdict::NoClearDifference
        }
    }
}

impl Verdict {
    /// How the first set of fights compares with the second.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Easier => Self::Harder,
            Self::Harder => Self::Easier,
            neither => neither,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict on so many runs that were all won, of which a change loses some.
    fn verdict(runs: u64, lost: u64) -> Verdict {
        let results = |lost| {
            let result = |number| RunResult {
                number,
                outcome: Some(if number < lost {
                    Outcome::SurvivorsDie
                } else {
                    Outcome::MonsterDies
                }),
                rounds: 5,
                deaths: if number < lost { 4 } else { 0 },
                wounds_dealt: 9,
                severe_injuries: 0,
                resources: 0,
                critical_wounds: None,
                random_numbers: 0,
                steps: 0,
                practice_spread: 0.0,
            };
            Vec::from_iter((0..runs).map(result))
        };
        FightDifference::paired(&results(0), &results(lost)).verdict()
    }

    #[test]
    fn no_verdict_rests_on_a_handful_of_runs() {
        assert_eq!(verdict(3, 3), Verdict::TooFewRuns);
        assert_eq!(verdict(100, 5), Verdict::NoClearDifference);
        assert_eq!(verdict(100, 10), Verdict::Harder);
    }
}
