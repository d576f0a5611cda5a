//! The slow work behind the pages, and what it has found so far.

use std::ops::Deref;
use std::sync::Arc;

use crate::analysis::compare::{Comparison, Rivals};
use crate::analysis::grid::Grid;
use crate::analysis::health::{Health, Model, health};
use crate::analysis::impact::{Calming, Impacts, calming, impacts};
use crate::analysis::pace::Pace;
use crate::analysis::sim::{Detail, SimConfig, SimError, Simulator, StopRule};
use crate::analysis::tune::{Target, Tuning, tune};
use crate::engine::Matchup;
use crate::explore::Cancel;
use crate::format::Diagnostic;
use crate::monster::{Monster, Party};
use crate::summary::Summary;

/// As many as the commands play, so that the screen shows their very figures.
pub(super) const RUNS: u64 = if cfg!(test) { 400 } else { 10_000 };

/// A loaded file, equal only to that same loading of it.
pub(super) struct Version<T>(pub Arc<T>);

impl<T> Clone for Version<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Version<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Version<T> {
    type Target = Arc<T>;

    fn deref(&self) -> &Arc<T> {
        &self.0
    }
}

/// One level against one party.
#[derive(Clone, PartialEq)]
pub(super) struct Bout {
    pub level: usize,
    pub party: Version<Party>,
}

/// All that some figures depend on. While it stays equal, they are kept.
#[derive(Clone, PartialEq)]
pub(super) struct Study {
    pub monster: Version<Monster>,
    pub config: SimConfig,
    pub topic: Topic,
}

#[derive(Clone, PartialEq)]
pub(super) enum Topic {
    Health(Model),
    Parties(Vec<Version<Party>>),
    Detail(Bout),
    Pace(Bout, Model),
    Impact(Bout),
    /// The monster to measure by, once one is chosen, and a bout for each level.
    Compare(Option<Version<Monster>>, Vec<Bout>),
    Tune(Bout, Target),
}

#[derive(Clone, Default)]
pub(super) struct Findings {
    /// By level, or by pace.
    pub healths: Vec<Health>,
    pub grid: Option<Grid>,
    pub detail: Option<Detail>,
    pub calming: Option<Calming>,
    pub impacts: Option<Impacts>,
    pub comparison: Option<Comparison>,
    pub tuning: Option<Tuning>,
    pub trouble: Option<Diagnostic>,
}

pub(super) fn paces() -> Vec<Pace> {
    Pace::BURSTS.into_iter().chain(Pace::CALMS).collect()
}

impl Study {
    pub(super) fn bout(&self) -> Option<&Bout> {
        match &self.topic {
            Topic::Detail(bout)
            | Topic::Pace(bout, _)
            | Topic::Impact(bout)
            | Topic::Tune(bout, _) => Some(bout),
            Topic::Health(_) | Topic::Parties(_) | Topic::Compare(..) => None,
        }
    }

    pub(super) fn matchup(&self, bout: &Bout) -> Matchup {
        Matchup::new(
            Arc::clone(&self.monster),
            bout.level,
            Some(Arc::clone(&bout.party)),
        )
    }

    /// Does the work, handing `publish` all that is known each time that it grows.
    pub(super) fn carry_out(&self, cancel: Cancel, publish: impl Fn(Findings)) {
        if let Err(trouble) = self.find(cancel, &publish) {
            publish(Findings {
                trouble: Some(trouble),
                ..Findings::default()
            });
        }
    }

    fn find(&self, cancel: Cancel, publish: &impl Fn(Findings)) -> Result<(), Diagnostic> {
        let (monster, words) = (&self.monster, Summary::of(&self.monster));
        let simulator = |bout| Simulator::new(self.matchup(bout), self.config);
        let (halted, mut found) = (|halt: SimError| words.sim_error(halt), Findings::default());
        let mut note = |change: &dyn Fn(&mut Findings)| {
            change(&mut found);
            publish(found.clone());
        };
        match &self.topic {
            Topic::Health(model) => {
                for level in 0..monster.levels.len() {
                    let solved = health(monster, level, model, cancel)
                        .map_err(|it| words.analysis_error(it))?;
                    note(&|found| found.healths.push(solved.clone()));
                }
            }
            Topic::Parties(parties) => {
                let parties: Vec<_> = parties.iter().map(|party| Arc::clone(party)).collect();
                let mut grid = Grid::new(
                    Arc::clone(monster),
                    &Vec::from_iter(0..monster.levels.len()),
                    &parties,
                );
                for runs in [RUNS / 50, RUNS / 10, RUNS / 3, RUNS] {
                    let progress = |grid: &Grid| note(&|found| found.grid = Some(grid.clone()));
                    grid.extend_to(runs, self.config, cancel, progress)
                        .map_err(halted)?;
                }
            }
            Topic::Detail(bout) => {
                let progress = |detail: &Detail| note(&|found| found.detail = Some(detail.clone()));
                simulator(bout)
                    .until(StopRule::Runs(RUNS), cancel, progress)
                    .map_err(halted)?;
            }
            Topic::Pace(bout, model) => {
                let gear = calming(&simulator(bout), RUNS, cancel).map_err(halted)?;
                note(&|found| found.calming = Some(gear.clone()));
                for pace in paces() {
                    let solved = pace
                        .health(monster, bout.level, model, cancel)
                        .map_err(|it| words.analysis_error(it))?;
                    note(&|found| found.healths.push(solved.clone()));
                }
            }
            Topic::Impact(bout) => {
                let progress =
                    |impacts: &Impacts| note(&|found| found.impacts = Some(impacts.clone()));
                let all = impacts(&simulator(bout), RUNS / 2, cancel, progress).map_err(halted)?;
                note(&|found| found.impacts = Some(all.clone()));
            }
            Topic::Compare(None, _) => {}
            Topic::Compare(Some(other), bouts) => {
                let levels = bouts
                    .iter()
                    .map(|bout| (bout.level, Arc::clone(&bout.party)))
                    .collect();
                let monsters = [Arc::clone(other), Arc::clone(monster)];
                let rivals = Rivals {
                    monsters,
                    levels,
                    config: self.config,
                    runs: RUNS,
                };
                let progress = |comparison: &Comparison| {
                    note(&|found| found.comparison = Some(comparison.clone()))
                };
                let halted = |(side, halt): (usize, SimError)| {
                    Summary::of(&rivals.monsters[side]).sim_error(halt)
                };
                let all = rivals.compare(cancel, progress).map_err(halted)?;
                note(&|found| found.comparison = Some(all.clone()));
            }
            Topic::Tune(bout, target) => {
                let progress = |tuning: &Tuning| note(&|found| found.tuning = Some(tuning.clone()));
                let all = tune(&simulator(bout), *target, cancel, progress).map_err(halted)?;
                note(&|found| found.tuning = Some(all.clone()));
            }
        }
        Ok(())
    }
}
