//! The main figures of a simulation, in a fixed amount of memory.

use std::ops::AddAssign;

use super::record::{Record, RunResult};
use crate::analysis::{Interval, SampleSums};
use crate::engine::{FightView, Outcome};

/// How many fights went a certain way, with one of them as an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FightCount {
    pub count: u64,
    /// The number of the first such run, to show as an example.
    pub example: Option<u64>,
}

impl FightCount {
    pub(in crate::analysis) fn push(&mut self, number: u64) {
        *self += Self {
            count: 1,
            example: Some(number),
        };
    }
}

impl AddAssign for FightCount {
    fn add_assign(&mut self, later: Self) {
        self.count += later.count;
        self.example = self.example.or(later.example);
    }
}

/// The totals over all runs: how the fights ended, and the sums behind each mean.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub runs: u64,
    pub wins: FightCount,
    /// Those in which every survivor died.
    pub wipes: FightCount,
    /// Those that a card ended with no victory.
    pub called_off: FightCount,
    /// Those that were still going after the last round allowed.
    pub unfinished: FightCount,
    rounds: SampleSums,
    deaths: SampleSums,
    wounds_dealt: SampleSums,
    severe_injuries: SampleSums,
    resources: SampleSums,
    /// `None` unless they were counted.
    critical_wounds: Option<SampleSums>,
    pub random_numbers: u64,
    practice_spread: f32,
}

impl Tally {
    /// Past this share of unfinished fights, a win rate says little about difficulty.
    const STALEMATE: f64 = 0.1;

    pub(crate) fn of(endings: &[RunResult]) -> Self {
        let mut tally = Self::default();
        endings.iter().for_each(|&ending| tally.push(ending));
        tally
    }

    fn push(&mut self, ending: RunResult) {
        self.runs += 1;
        match ending.outcome {
            Some(Outcome::MonsterDies) => self.wins.push(ending.number),
            Some(Outcome::SurvivorsDie) => self.wipes.push(ending.number),
            Some(Outcome::CalledOff) => self.called_off.push(ending.number),
            None => self.unfinished.push(ending.number),
        }
        self.rounds.push(ending.rounds.into());
        self.deaths.push(ending.deaths.into());
        self.wounds_dealt.push(ending.wounds_dealt.into());
        self.severe_injuries.push(ending.severe_injuries.into());
        self.resources.push(ending.resources.into());
        if let Some(count) = ending.critical_wounds {
            self.critical_wounds
                .get_or_insert_default()
                .push(count.into());
        }
        self.random_numbers += ending.random_numbers;
        self.practice_spread = ending.practice_spread;
    }

    /// `count` divided by the number of runs.
    pub(crate) fn per_run(&self, count: u64) -> f64 {
        count as f64 / self.runs.max(1) as f64
    }

    /// Its interval includes how much another practice might have differed, if there was one.
    pub(crate) fn rate(&self, fights: FightCount) -> Interval {
        Interval::of_rate(fights.count, self.runs).widened(self.practice_spread.into())
    }

    /// The share of all runs that the survivors won.
    pub(crate) fn win_rate(&self) -> Interval {
        self.rate(self.wins)
    }

    pub(crate) fn unfinished_share(&self) -> f64 {
        self.per_run(self.unfinished.count)
    }

    /// Whether it is common that neither side can finish the fight.
    pub(crate) fn is_stalemate(&self) -> bool {
        self.unfinished_share() > Self::STALEMATE
    }

    pub(crate) fn rounds(&self) -> Interval {
        self.rounds.non_negative_interval()
    }

    pub(crate) fn rounds_played(&self) -> u64 {
        self.rounds.total().unsigned_abs()
    }

    pub(crate) fn deaths(&self) -> Interval {
        self.deaths.non_negative_interval()
    }

    pub(crate) fn wounds_dealt(&self) -> Interval {
        self.wounds_dealt.non_negative_interval()
    }

    /// Those awarded in the fight, and as the rewards of a win.
    pub(crate) fn resources(&self) -> Interval {
        self.resources.non_negative_interval()
    }

    /// `None` unless they were counted.
    pub(crate) fn critical_wounds(&self) -> Option<Interval> {
        self.critical_wounds
            .map(|sums| sums.non_negative_interval())
    }

    /// Rolls on the injury tables, the fatal ones included.
    pub(crate) fn severe_injuries(&self) -> Interval {
        self.severe_injuries.non_negative_interval()
    }
}

impl AsRef<Self> for Tally {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Record for Tally {
    fn end(&mut self, _: FightView, ending: RunResult) {
        self.push(ending);
    }

    fn append(&mut self, later: Self) {
        self.runs += later.runs;
        self.wins += later.wins;
        self.wipes += later.wipes;
        self.called_off += later.called_off;
        self.unfinished += later.unfinished;
        self.rounds += later.rounds;
        self.deaths += later.deaths;
        self.wounds_dealt += later.wounds_dealt;
        self.severe_injuries += later.severe_injuries;
        self.resources += later.resources;
        if let Some(sums) = later.critical_wounds {
            *self.critical_wounds.get_or_insert_default() += sums;
        }
        self.random_numbers += later.random_numbers;
        self.practice_spread = self.practice_spread.max(later.practice_spread);
    }
}
