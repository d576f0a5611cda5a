//! What a level is tuned towards, and how near to it a set of fights comes.

use crate::analysis::sim::Tally;
use crate::analysis::{Interval, MIN_RUNS};
use crate::monster::MAX_SURVIVORS;

/// The figure to reach: the survivors' win rate, or the mean rounds or deaths of a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    WinRate(f64),
    Rounds(f64),
    Deaths(f64),
}

impl Target {
    /// Reads a number of rounds that a user typed.
    pub(crate) fn parse_rounds(text: &str) -> Result<Self, String> {
        let rounds = text
            .trim()
            .parse()
            .ok()
            .filter(|rounds| (1.0..=1000.0).contains(rounds));
        rounds
            .map(Self::Rounds)
            .ok_or_else(|| "write a number of rounds from 1 to 1000, such as 8".to_owned())
    }

    /// Reads a number of deaths that a user typed.
    pub(crate) fn parse_deaths(text: &str) -> Result<Self, String> {
        let deaths = text
            .trim()
            .parse()
            .ok()
            .filter(|it| (0.0..=MAX_SURVIVORS as f64).contains(it));
        deaths.map(Self::Deaths).ok_or_else(|| {
            format!("write a number of deaths from 0 to {MAX_SURVIVORS}, such as 0.5")
        })
    }

    pub(crate) fn value(self) -> f64 {
        let (Self::WinRate(value) | Self::Rounds(value) | Self::Deaths(value)) = self;
        value
    }

    /// How near is near enough.
    pub(crate) fn tolerance(self) -> f64 {
        match self {
            Self::WinRate(_) => 0.03,
            Self::Rounds(rounds) => (rounds * 0.05).max(0.3),
            Self::Deaths(deaths) => (deaths * 0.1).max(0.1),
        }
    }

    pub(crate) fn figure(self, tally: &Tally) -> Interval {
        match self {
            Self::WinRate(_) => tally.win_rate(),
            Self::Rounds(_) => tally.rounds(),
            Self::Deaths(_) => tally.deaths(),
        }
    }

    /// How far the figure is past the target, in multiples of the tolerance. It is positive if the
    /// monster is too hard, or takes too long to kill.
    pub(super) fn excess(self, tally: &Tally) -> f64 {
        let over = (self.figure(tally).mean - self.value()) / self.tolerance();
        if matches!(self, Self::WinRate(_)) {
            -over
        } else {
            over
        }
    }

    /// Whether the figure is within the tolerance. `slack` says how much of its interval must be:
    /// -1 for all of it, 0 for its mean, and 1 for any part of it.
    pub(super) fn is_near(self, tally: &Tally, slack: f64) -> bool {
        tally.runs >= MIN_RUNS
            && !tally.is_stalemate()
            && self.excess(tally).abs()
                <= 1.0 + slack * self.figure(tally).margin() / self.tolerance()
    }

    pub(super) fn is_met_by(self, tally: &Tally) -> bool {
        self.is_near(tally, -1.0)
    }
}
