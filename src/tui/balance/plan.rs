//! The slow work behind the pages, and what it has found so far.

use std::ops::Deref;
use std::sync::Arc;

use crate::analysis::compare::{Comparison, ComparisonSetup};
use crate::analysis::grid::Grid;
use crate::analysis::health::{Health, Model};
use crate::analysis::impact::{Calming, Impacts, calming, impacts};
use crate::analysis::lessons::{PracticeReport, practice_report};
use crate::analysis::ordinary::{Replacement, replacements};
use crate::analysis::pace::Pace;
use crate::analysis::sim::{Detail, SimConfig, SimError, Simulator, StopRule};
use crate::analysis::tune::{Goal, Target, Tuning, tune};
use crate::engine::Matchup;
use crate::explore::Cancel;
use crate::format::Diagnostic;
use crate::lint::PresentAdvice;
use crate::monster::{Monster, Party};
use crate::practice::Playbook;
use crate::questions::health::{HealthRequest, LevelHealth};
use crate::summary::Summary;
use crate::wording::NotSimulated;

/// A loaded file that is compared by pointer, so a reloaded file counts as different.
pub(super) struct ByPointer<T>(pub Arc<T>);

impl<T> Clone for ByPointer<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for ByPointer<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for ByPointer<T> {
    type Target = Arc<T>;

    fn deref(&self) -> &Arc<T> {
        &self.0
    }
}

/// One level against one party.
#[derive(Clone, PartialEq)]
pub(super) struct LevelAndParty {
    pub level: usize,
    pub party: ByPointer<Party>,
}

/// Everything that a page's figures depend on. They are worked out again only when this changes.
#[derive(Clone, PartialEq)]
pub(super) struct AnalysisPlan {
    pub monster: ByPointer<Monster>,
    pub config: SimConfig,
    pub runs: u64,
    pub analysis: Analysis,
}

/// Which analysis to run, with its inputs.
#[derive(Clone, PartialEq)]
pub(super) enum Analysis {
    Health(Vec<LevelAndParty>, Model),
    Parties(Vec<ByPointer<Party>>),
    Detail(LevelAndParty),
    /// The detail, and then the notable cards beside ordinary ones.
    Deal(LevelAndParty),
    Pace(LevelAndParty, Model),
    Impact(LevelAndParty),
    Practice(LevelAndParty),
    /// The monster to measure by, once one is chosen, and the party for each of its levels.
    Compare(Option<ByPointer<Monster>>, Vec<LevelAndParty>),
    Tune(LevelAndParty, Target),
}

/// The results so far. Each kind of analysis fills in only its own fields.
#[derive(Clone, Default)]
pub(super) struct Results {
    pub levels: Vec<LevelHealth>,
    /// One for each pace.
    pub healths: Vec<Health>,
    pub grid: Option<Grid>,
    pub detail: Option<Detail>,
    pub replacements: Vec<Replacement>,
    pub calming: Option<Calming>,
    pub impacts: Option<Impacts>,
    pub practice: Option<PracticeReport>,
    /// What was learned, for opening a lesson's fight.
    pub playbook: Option<Playbook>,
    pub comparison: Option<Comparison>,
    pub tuning: Option<Tuning>,
    /// Why the work could not be finished.
    pub error: Option<Diagnostic>,
}

pub(super) fn paces() -> Vec<Pace> {
    Pace::WOUND_RATES
        .into_iter()
        .chain(Pace::CALM_CHANCES)
        .collect()
}

impl AnalysisPlan {
    pub(super) fn pairing(&self) -> Option<&LevelAndParty> {
        match &self.analysis {
            Analysis::Detail(pairing)
            | Analysis::Deal(pairing)
            | Analysis::Pace(pairing, _)
            | Analysis::Impact(pairing)
            | Analysis::Practice(pairing)
            | Analysis::Tune(pairing, _) => Some(pairing),
            Analysis::Health(..) | Analysis::Parties(_) | Analysis::Compare(..) => None,
        }
    }

    pub(super) fn parties(&self) -> Vec<&ByPointer<Party>> {
        match &self.analysis {
            Analysis::Parties(parties) => parties.iter().collect(),
            Analysis::Health(pairings, _) | Analysis::Compare(_, pairings) => {
                pairings.iter().map(|it| &it.party).collect()
            }
            _ => Vec::from_iter(self.pairing().map(|it| &it.party)),
        }
    }

    /// Notes on what the figures leave out, of each monster and party that they are about.
    pub(super) fn not_simulated(&self) -> Vec<String> {
        let parties = self.parties();
        let other = match &self.analysis {
            Analysis::Compare(other, _) => other.as_ref(),
            _ => None,
        };
        let note = |monster: &ByPointer<Monster>| {
            NotSimulated::of(monster, parties.iter().map(|party| &*party.0)).note()
        };
        let mut notes = Vec::from_iter(other.into_iter().chain([&self.monster]).filter_map(note));
        notes.dedup();
        notes
    }

    pub(super) fn matchup(&self, pairing: &LevelAndParty) -> Matchup {
        Matchup::new(
            Arc::clone(&self.monster),
            pairing.level,
            Some(Arc::clone(&pairing.party)),
        )
    }

    /// Does the work, handing `publish` all the results so far whenever there are more.
    pub(super) fn run(&self, cancel: Cancel, publish: impl Fn(Results)) {
        if let Err(error) = self.find(cancel, &publish) {
            publish(Results {
                error: Some(error),
                ..Results::default()
            });
        }
    }

    fn find(&self, cancel: Cancel, publish: &impl Fn(Results)) -> Result<(), Diagnostic> {
        let monster = &self.monster;
        let words = Summary::of(&self.monster);
        let simulator = |pairing| Simulator::new(self.matchup(pairing), self.config);
        let halted = |halt: SimError| words.sim_error(halt);
        let mut found = Results::default();
        let mut update = |change: &dyn Fn(&mut Results)| {
            change(&mut found);
            publish(found.clone());
        };
        match &self.analysis {
            Analysis::Health(pairings, model) => {
                let levels = pairings.iter().map(|it| self.matchup(it));
                let request = HealthRequest {
                    model: model.clone(),
                    ..HealthRequest::new(Arc::clone(monster), levels.collect())
                };
                let progress =
                    |levels: &[LevelHealth]| update(&|found| found.levels = levels.to_vec());
                let all = request.answer(cancel, progress)?;
                update(&|found| found.levels = all.clone());
            }
            Analysis::Parties(parties) => {
                let parties: Vec<_> = parties.iter().map(|party| Arc::clone(party)).collect();
                let mut grid = Grid::new(
                    Arc::clone(monster),
                    &Vec::from_iter(0..monster.levels.len()),
                    &parties,
                );
                for runs in [self.runs / 50, self.runs / 10, self.runs / 3, self.runs] {
                    let progress = |grid: &Grid| update(&|found| found.grid = Some(grid.clone()));
                    grid.extend_to(runs, self.config, cancel, progress)
                        .map_err(halted)?;
                }
            }
            Analysis::Detail(pairing) | Analysis::Deal(pairing) => {
                let progress =
                    |detail: &Detail| update(&|found| found.detail = Some(detail.clone()));
                let simulator = simulator(pairing);
                let detail = simulator
                    .until(StopRule::Runs(self.runs), cancel, progress)
                    .map_err(halted)?;
                if matches!(self.analysis, Analysis::Deal(_)) {
                    let effects = detail.dealt_card_effects(&simulator.matchup);
                    let cards = effects.iter().map(|effect| effect.card);
                    let progress = |so_far: &[Replacement]| {
                        update(&|found| found.replacements = so_far.to_vec())
                    };
                    replacements(&simulator, cards, self.runs, cancel, progress).map_err(halted)?;
                }
            }
            Analysis::Pace(pairing, model) => {
                let gear = calming(&simulator(pairing), self.runs, cancel).map_err(halted)?;
                update(&|found| found.calming = Some(gear.clone()));
                for pace in paces() {
                    let solved = pace
                        .health(monster, pairing.level, model, cancel)
                        .map_err(|it| words.analysis_error(it))?;
                    update(&|found| found.healths.push(solved.clone()));
                }
            }
            Analysis::Impact(pairing) => {
                let progress =
                    |impacts: &Impacts| update(&|found| found.impacts = Some(impacts.clone()));
                let all = impacts(&simulator(pairing), self.runs / 2, cancel, progress)
                    .map_err(halted)?;
                update(&|found| found.impacts = Some(all.clone()));
            }
            Analysis::Practice(pairing) => {
                let simulator = simulator(pairing);
                let progress = |report: &PracticeReport| {
                    update(&|found| found.practice = Some(report.clone()))
                };
                let all =
                    practice_report(&simulator, self.runs / 2, cancel, progress).map_err(halted)?;
                let practice = simulator.practise(cancel, |_| {}).map_err(halted)?;
                update(&|found| {
                    found.practice = Some(all.clone());
                    found.playbook = practice.map(|it| it.playbook.clone());
                });
            }
            Analysis::Compare(None, _) => {}
            Analysis::Compare(Some(other), pairings) => {
                let levels = pairings
                    .iter()
                    .map(|pairing| (pairing.level, Arc::clone(&pairing.party)))
                    .collect();
                let monsters = [Arc::clone(other), Arc::clone(monster)];
                let rivals = ComparisonSetup {
                    monsters,
                    levels,
                    config: self.config,
                    runs: self.runs,
                };
                let progress = |comparison: &Comparison| {
                    update(&|found| found.comparison = Some(comparison.clone()))
                };
                let halted = |(side, halt): (usize, Box<SimError>)| {
                    Summary::of(&rivals.monsters[side]).sim_error(*halt)
                };
                let all = rivals.compare(cancel, progress).map_err(halted)?;
                update(&|found| found.comparison = Some(all.clone()));
            }
            Analysis::Tune(pairing, target) => {
                let progress =
                    |tuning: &Tuning| update(&|found| found.tuning = Some(tuning.clone()));
                let goal = Goal {
                    target: *target,
                    advice: &PresentAdvice::of(monster, cancel),
                    time_limit: Goal::TIME_LIMIT,
                };
                let all = tune(&simulator(pairing), goal, cancel, progress).map_err(halted)?;
                update(&|found| found.tuning = Some(all.clone()));
            }
        }
        Ok(())
    }
}
