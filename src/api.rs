//! The library's public interface: load, solve and simulate.
//!
//! Everything here is a promise to keep, so it wraps the crate's own types and shows none of them.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::analysis::health::{Model, health};
use crate::analysis::sim::{SimConfig, SimError, Simulator, Tally};
use crate::analysis::won_fights::{Precision, showdown_health};
use crate::analysis::{AnalysisError, Interval};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::format::Diagnostics;
use crate::summary::Summary;
use crate::{catalog, monster};

/// A monster that has been checked.
#[derive(Clone, Debug)]
pub struct Monster(Arc<monster::Monster>);

/// A party of survivors that has been checked.
#[derive(Clone, Debug)]
pub struct Party(Arc<monster::Party>);

/// One level of a [`Monster`].
#[derive(Clone, Copy, Debug)]
pub struct Level<'a> {
    monster: &'a Arc<monster::Monster>,
    index: usize,
}

/// What a level's deck is worth, played alone against 0 to 4 wounds a round for up to 100 rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Health {
    /// The level's cards + 1, or its life.
    pub printed: usize,
    /// The wounds that the survivors must deal, on average, with no board. For the true figure, see
    /// [`Level::effective_health`].
    pub effective: f64,
    /// The half-width of the 95% interval of `effective` if it is sampled, and `None` if it is
    /// exact.
    pub margin: Option<f64>,
    /// The monster's turns, on average.
    pub rounds: f64,
    /// The chance that the monster outlives the last round, which makes the figures lower bounds.
    pub unfinished: f64,
}

/// The results of many whole showdowns, with careful tactics, for up to 100 rounds each.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Showdowns {
    /// The share that the survivors won.
    pub win_rate: Estimate,
    /// The survivors who died in each.
    pub deaths: Estimate,
    /// The rounds that each took.
    pub rounds: Estimate,
    /// The share that neither side won.
    pub unfinished: f64,
}

/// A sampled mean with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the sample.
    pub mean: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

/// A bad file, or a monster whose cards run away. It displays with the file, the line and a remedy.
#[derive(Clone, Debug)]
pub struct Error(Diagnostics);

impl Monster {
    /// Loads the file at a path, or the bundled monster of that name.
    pub fn open(path_or_name: impl AsRef<Path>) -> Result<Self, Error> {
        catalog::monster(path_or_name.as_ref())
            .map(|monster| Self(Arc::new(monster)))
            .map_err(Error)
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its levels, in the order of its file. There is at least one.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> {
        (0..self.0.levels.len()).map(|index| Level {
            monster: &self.0,
            index,
        })
    }
}

impl Party {
    /// Loads the file at a path, or the bundled party of that name.
    pub fn open(path_or_name: impl AsRef<Path>) -> Result<Self, Error> {
        catalog::party(path_or_name.as_ref())
            .map(|party| Self(Arc::new(party)))
            .map_err(Error)
    }
}

impl<'a> Level<'a> {
    /// What it is called, such as "Level 1".
    pub fn name(self) -> &'a str {
        &self.monster.levels[self.index].name
    }

    /// Solves its deck, played alone.
    pub fn health(self) -> Result<Health, Error> {
        let found = health(self.monster, self.index, &Model::default(), Cancel::never())
            .map_err(|error| self.error(error))?;
        Ok(Health {
            printed: found.printed,
            effective: found.effective,
            margin: found.margin,
            rounds: found.rounds,
            unfinished: found.unfinished,
        })
    }

    /// The wounds that `party` deals in the showdowns that it wins, on average, as the `health`
    /// command gives them. It is `None` if too few are won to tell.
    pub fn effective_health(self, party: &Party) -> Result<Option<Estimate>, Error> {
        let simulator = Simulator::new(self.against(party), SimConfig::default());
        let played = showdown_health(&simulator, Precision::FINE, Cancel::never())
            .map_err(|error| self.sim_error(error))?;
        Ok(played.won.map(|won| estimate(won.wounds)))
    }

    /// Plays `runs` showdowns, and at least one, on every core. The same seed gives the same
    /// figures.
    pub fn simulate(self, party: &Party, runs: u32, seed: u64) -> Result<Showdowns, Error> {
        let config = SimConfig {
            seed,
            ..SimConfig::default()
        };
        let tally: Tally = Simulator::new(self.against(party), config)
            .first(runs.max(1).into(), Cancel::never())
            .map_err(|error| self.sim_error(error))?;
        Ok(Showdowns {
            win_rate: estimate(tally.win_rate()),
            deaths: estimate(tally.deaths()),
            rounds: estimate(tally.rounds()),
            unfinished: tally.per_run(tally.unfinished.count + tally.called_off.count),
        })
    }

    fn against(self, party: &Party) -> Matchup {
        let party = Some(Arc::clone(&party.0));
        Matchup::new(Arc::clone(self.monster), self.index, party)
    }

    fn sim_error(self, error: SimError) -> Error {
        Error(Summary::of(self.monster).sim_error(error).into())
    }

    fn error(self, error: AnalysisError) -> Error {
        Error(Summary::of(self.monster).analysis_error(error).into())
    }
}

fn estimate(Interval { mean, low, high }: Interval) -> Estimate {
    Estimate { mean, low, high }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
