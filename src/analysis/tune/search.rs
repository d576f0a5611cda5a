//! The search for proposals.
//!
//! It starts from the level as it is and changes one number, a step at a time, until the figure has
//! passed the target. From the changes near that point, it tries the other numbers. A few runs tell
//! whether a change is close. Runs on seeds that the search never saw confirm it.

use std::sync::Arc;

use super::knobs::Adjustable;
use super::proposal::{Proposal, Tuning, fresh};
use super::trials::Trials;
use crate::analysis::sim::{SimError, Simulator, Tally};
use crate::engine::Matchup;
use crate::monster::{Monster, Setting};

const MAX_PROPOSALS: usize = 4;
const MAX_CHANGED_FIELDS: usize = 3;
/// The runs that every change gets.
pub(super) const FIRST_RUNS: u64 = 400;
/// The runs that a change gets if the first ones put it close to the target.
const SECOND_RUNS: u64 = 2000;
pub(super) const CONFIRMING_RUNS: u64 = 8000;
/// With no proposal, so many of the nearest changes are looked at for one that draws no warning.
const NEAREST_REVIEWED: usize = 6;

/// Tells whether a changed monster would get design advice that the unchanged one does not.
pub(crate) trait AdviceCheck: Sync {
    /// Checks only the lint rules that need no analysis.
    fn adds_instant_advice(&self, changed: &Monster) -> bool;

    /// Checks the lint rules that solve and simulate.
    fn adds_slow_advice(&self, changed: &Monster) -> bool;
}

/// What came of trying one change.
enum Tried {
    Played(Box<Proposal>),
    /// It would draw a warning, though a further step may not.
    Refused,
    /// This change and every further step are impossible, outdone by a proposal, or over budget.
    DeadEnd,
}

pub(super) struct Search<'a> {
    simulator: &'a Simulator,
    advice: &'a dyn AdviceCheck,
    pub trials: Trials<'a>,
    pub tuning: Tuning,
    tried: Vec<Proposal>,
    /// The changes from which other numbers are still to be tried.
    frontier: Vec<Proposal>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        simulator: &'a Simulator,
        advice: &'a dyn AdviceCheck,
        trials: Trials<'a>,
        tuning: Tuning,
    ) -> Self {
        let start = Proposal {
            settings: Vec::new(),
            tally: tuning.present.clone(),
            size: 0,
        };
        Self {
            simulator,
            advice,
            trials,
            tuning,
            tried: vec![start.clone()],
            frontier: vec![start],
        }
    }

    /// Takes from the frontier the change that is likely to lead to the smallest proposal.
    pub(super) fn next_candidate(&mut self) -> Option<Proposal> {
        let estimated_size = |candidate: &Proposal| {
            f64::from(candidate.size) + 2.0 * self.tuning.target.excess(&candidate.tally).abs()
        };
        self.frontier
            .sort_by(|one, other| estimated_size(other).total_cmp(&estimated_size(one)));
        self.frontier.pop().filter(|_| !self.trials.is_spent())
    }

    /// Changes `number` a step at a time, on top of `start`, until the figure passes the target.
    pub(super) fn step_towards_target(
        &mut self,
        start: &Proposal,
        number: &Adjustable,
    ) -> Result<(), SimError> {
        if start
            .settings
            .iter()
            .any(|setting| setting.knob == number.knob)
        {
            return Ok(());
        }
        let target = self.tuning.target;
        let direction = target.excess(&start.tally).signum();
        let mut path = Vec::new();
        for steps in 1..=number.max_steps {
            let Some(value) = number.after(-steps * direction as i32) else {
                break;
            };
            let mut settings = start.settings.clone();
            settings.push(Setting::replacing(number.knob.clone(), value));
            settings.sort_by(|one, other| one.knob.cmp(&other.knob));
            let size = start.size + number.step_cost * steps.unsigned_abs();
            let tried = match self.evaluate(settings, size)? {
                Tried::Played(tried) => *tried,
                Tried::Refused => continue,
                Tried::DeadEnd => break,
            };
            let passed = target.excess(&tried.tally) * direction < 0.0;
            path.push(tried);
            if passed {
                break;
            }
        }
        // Search on from the steps on either side of the target, and from the one half way there.
        let last = path.len().saturating_sub(1);
        let frontier = path
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| index + 1 >= last || index == last / 2);
        self.frontier.extend(
            frontier
                .map(|(_, candidate)| candidate)
                .filter(|candidate| candidate.settings.len() < MAX_CHANGED_FIELDS),
        );
        Ok(())
    }

    /// Plays a change, and proposes it if it meets the target.
    fn evaluate(&mut self, settings: Vec<Setting>, size: u32) -> Result<Tried, SimError> {
        let (target, proposals) = (self.tuning.target, &self.tuning.proposals);
        let outdone = proposals
            .get(MAX_PROPOSALS - 1)
            .is_some_and(|largest| size >= largest.size);
        let is_needless = proposals
            .iter()
            .any(|proposal| proposal.is_part_of(&settings));
        if outdone || is_needless || self.trials.is_spent() {
            return Ok(Tried::DeadEnd);
        }
        if let Some(known) = self.tried.iter().find(|tried| tried.settings == settings) {
            return Ok(Tried::Played(Box::new(known.clone())));
        }
        let Some(matchup) = self.changed(&settings) else {
            return Ok(Tried::DeadEnd);
        };
        if self.advice.adds_instant_advice(&matchup.monster) {
            self.tuning.has_refused = true;
            return Ok(Tried::Refused);
        }
        let mut tally = self.play(&matchup, FIRST_RUNS)?;
        if target.is_near(&tally, 1.0) {
            tally = self.play(&matchup, SECOND_RUNS)?;
        }
        if tally.runs == SECOND_RUNS && target.is_near(&tally, 0.0) {
            tally = self.confirm(&matchup)?;
        }
        let tried = Proposal {
            settings,
            tally,
            size,
        };
        if tried.tally.runs == CONFIRMING_RUNS
            && target.is_met_by(&tried.tally)
            && self.passes_analysis(&matchup)
        {
            self.propose(tried.clone());
        }
        self.tried.push(tried.clone());
        Ok(Tried::Played(Box::new(tried)))
    }

    fn passes_analysis(&mut self, matchup: &Matchup) -> bool {
        let objects = self.advice.adds_slow_advice(&matchup.monster);
        self.tuning.has_refused |= objects;
        !objects
    }

    fn propose(&mut self, proposal: Proposal) {
        let proposals = &mut self.tuning.proposals;
        proposals.retain(|larger| !proposal.is_part_of(&larger.settings));
        proposals.push(proposal);
        proposals.sort_by_key(|proposal| (proposal.size, proposal.settings.len()));
        proposals.truncate(MAX_PROPOSALS);
    }

    fn changed(&self, settings: &[Setting]) -> Option<Matchup> {
        let Matchup {
            monster,
            level_index,
            party,
            ..
        } = &self.simulator.matchup;
        let mut monster = Monster::clone(monster);
        monster.set(*level_index, settings).ok()?;
        Some(Matchup::new(Arc::new(monster), *level_index, party.clone()))
    }

    /// A rough estimate for a change, with the playbook learned on the unchanged monster.
    fn play(&mut self, matchup: &Matchup, runs: u64) -> Result<Tally, SimError> {
        let config = self.simulator.config;
        let changed = self
            .simulator
            .variant_with_same_playbook(matchup.clone(), config);
        self.trials.play(&changed, runs)
    }

    /// The figures to show for a change. Survivors who practise do so against it, as they would if
    /// it were in the file.
    fn confirm(&mut self, matchup: &Matchup) -> Result<Tally, SimError> {
        let mut changed = Simulator::new(matchup.clone(), fresh(self.simulator.config));
        changed.practice_config = self.simulator.practice_config;
        self.trials.practise(&changed)?;
        self.trials.play(&changed, CONFIRMING_RUNS)
    }

    pub(super) fn finish(mut self) -> Result<Tuning, SimError> {
        if self.tuning.proposals.is_empty() {
            self.tuning.nearest = self.nearest()?;
        }
        Ok(Tuning {
            spent: 1.0,
            is_out_of_time: self.trials.is_out_of_time(),
            ..self.tuning
        })
    }

    /// Of the changes that did better than none, the nearest that draws no warning.
    fn nearest(&mut self) -> Result<Option<Proposal>, SimError> {
        let target = self.tuning.target;
        let mut tried = std::mem::take(&mut self.tried);
        tried.retain(|it| !it.tally.is_stalemate() && it.tally.runs >= FIRST_RUNS);
        let miss = |tried: &Proposal| target.excess(&tried.tally).abs();
        tried.sort_by(|one, other| miss(one).total_cmp(&miss(other)));
        let better = tried.into_iter().take_while(|it| !it.settings.is_empty());
        for mut nearest in better.take(NEAREST_REVIEWED) {
            if let Some(matchup) = self.changed(&nearest.settings)
                && self.passes_analysis(&matchup)
            {
                let tally = self.confirm(&matchup)?;
                // If the time limit cut the confirming runs short, keep the search's larger sample.
                if tally.runs >= nearest.tally.runs {
                    nearest.tally = tally;
                }
                return Ok(Some(nearest));
            }
            if self.trials.is_out_of_time() {
                break;
            }
        }
        Ok(None)
    }
}
