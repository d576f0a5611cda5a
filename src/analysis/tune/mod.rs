//! The smallest changes to a level's numbers that bring its fights to a target.
//!
//! The search starts from the level as it is and changes one number, a step at a time, until the
//! figure has passed the target. From the changes near that point, it tries the other numbers. A
//! few runs tell whether a change is close. Runs on seeds that the search never saw confirm it.

mod target;

use std::sync::Arc;

pub(crate) use target::Target;

use super::sim::{SimConfig, SimError, Simulator, Tally};
use crate::engine::Matchup;
use crate::explore::Cancel;
use crate::monster::{LevelField, Monster, Setting};

const MAX_PROPOSALS: usize = 4;
const MAX_CHANGED_FIELDS: usize = 3;
/// The runs that every change gets.
const FIRST_RUNS: u64 = 400;
/// The runs that a change gets if the first ones put it close to the target.
const SECOND_RUNS: u64 = 2000;
const CONFIRMING_RUNS: u64 = 8000;
/// The rounds that may be played in all, since a stalemate costs as much as a dozen fights.
const ROUND_BUDGET: u64 = 1_500_000;

/// How much one step of a number changes what a monster is like, and the most steps worth trying.
fn step_size_and_limit(knob: LevelField) -> (u32, i32) {
    match knob {
        LevelField::Basic | LevelField::Advanced => (2, 10),
        LevelField::Life => (2, 30),
        LevelField::Toughness => (3, 12),
        LevelField::Legendary | LevelField::Movement => (4, 3),
        LevelField::Speed | LevelField::Damage => (6, 3),
    }
}

/// Some changes to a level, and how its fights then go.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Proposal {
    pub settings: Vec<Setting>,
    pub tally: Tally,
    /// How much the changes alter the monster: the sum of the sizes of their steps.
    size: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tuning {
    pub target: Target,
    /// The level as it is.
    pub present: Tally,
    /// The smallest first, each confirmed on fresh seeds.
    pub proposals: Vec<Proposal>,
    /// Where nothing reaches the target, the change that came nearest.
    pub nearest: Option<Proposal>,
    /// The share of the search's budget that is spent.
    pub spent: f64,
}

impl Tuning {
    /// The proposals or, with none, the nearest change.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Proposal> {
        self.proposals.iter().chain(&self.nearest)
    }

    pub(crate) fn needs_no_change(&self) -> bool {
        self.target.is_near(&self.present, 0.0)
    }
}

/// `config` with a seed that the search never uses, for confirming proposals.
pub(crate) fn fresh(config: SimConfig) -> SimConfig {
    SimConfig {
        seed: config.seed.wrapping_add(1),
        ..config
    }
}

/// Searches for proposals, showing `progress` those found so far.
pub(crate) fn tune(
    simulator: &Simulator,
    target: Target,
    cancel: Cancel,
    mut progress: impl FnMut(&Tuning),
) -> Result<Tuning, SimError> {
    let present: Tally = Simulator::new(simulator.matchup.clone(), fresh(simulator.config))
        .first(CONFIRMING_RUNS, cancel)?;
    let start = Proposal {
        settings: Vec::new(),
        tally: present.clone(),
        size: 0,
    };
    let tuning = Tuning {
        target,
        present,
        proposals: Vec::new(),
        nearest: None,
        spent: 0.0,
    };
    if tuning.needs_no_change() {
        return Ok(tuning);
    }
    let mut search = Search {
        simulator,
        cancel,
        tuning,
        tried: vec![start.clone()],
        frontier: vec![start],
        rounds: 0,
    };
    while let Some(candidate) = search.next_candidate() {
        for &knob in target.adjustable_fields() {
            search.step_towards_target(&candidate, knob)?;
            search.tuning.spent = (search.rounds as f64 / ROUND_BUDGET as f64).min(1.0);
            progress(&search.tuning);
        }
    }
    search.finish()
}

struct Search<'a> {
    simulator: &'a Simulator,
    cancel: Cancel<'a>,
    tuning: Tuning,
    tried: Vec<Proposal>,
    /// The changes from which other numbers are still to be tried.
    frontier: Vec<Proposal>,
    rounds: u64,
}

impl Search<'_> {
    /// Takes from the frontier the change that is likely to lead to the smallest proposal.
    fn next_candidate(&mut self) -> Option<Proposal> {
        let estimated_size = |candidate: &Proposal| {
            f64::from(candidate.size) + 2.0 * self.tuning.target.excess(&candidate.tally).abs()
        };
        self.frontier
            .sort_by(|one, other| estimated_size(other).total_cmp(&estimated_size(one)));
        self.frontier.pop().filter(|_| self.rounds < ROUND_BUDGET)
    }

    /// Changes `knob` a step at a time, on top of `start`, until the figure passes the target.
    fn step_towards_target(&mut self, start: &Proposal, knob: LevelField) -> Result<(), SimError> {
        let (target, level) = (self.tuning.target, &self.simulator.matchup.level);
        if start.settings.iter().any(|setting| setting.knob == knob)
            || (knob == LevelField::Life && level.life.is_none())
        {
            return Ok(());
        }
        let (step_size, max_steps) = step_size_and_limit(knob);
        let direction = target.excess(&start.tally).signum();
        let mut path = Vec::new();
        for steps in 1..=max_steps {
            let Ok(setting) = Setting::new(knob, level.get(knob) - steps * direction as i32) else {
                break;
            };
            let mut settings = [&start.settings[..], &[setting]].concat();
            settings.sort_by_key(|setting| setting.knob as usize);
            let Some(tried) =
                self.evaluate(settings, start.size + step_size * steps.unsigned_abs())?
            else {
                break;
            };
            let passed = target.excess(&tried.tally) * direction < 0.0;
            path.push(tried);
            if passed {
                break;
            }
        }
        // The steps on either side of the target, and one half way there.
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

    /// Plays a change, and proposes it if it meets the target. It is `None` if the change cannot be
    /// made or cannot be among the best.
    fn evaluate(
        &mut self,
        settings: Vec<Setting>,
        size: u32,
    ) -> Result<Option<Proposal>, SimError> {
        let Tuning {
            target, proposals, ..
        } = &self.tuning;
        let builds_on = |proposal: &Proposal| {
            proposal
                .settings
                .iter()
                .all(|setting| settings.contains(setting))
        };
        let outdone = proposals
            .get(MAX_PROPOSALS - 1)
            .is_some_and(|largest| size >= largest.size);
        if outdone || proposals.iter().any(builds_on) || self.rounds >= ROUND_BUDGET {
            return Ok(None);
        }
        if let Some(known) = self.tried.iter().find(|tried| tried.settings == settings) {
            return Ok(Some(known.clone()));
        }
        let (target, config) = (*target, self.simulator.config);
        let Some(matchup) = self.changed(&settings) else {
            return Ok(None);
        };
        let mut tally = self.play(&matchup, config, FIRST_RUNS)?;
        if target.is_near(&tally, 1.0) {
            tally = self.play(&matchup, config, SECOND_RUNS)?;
        }
        if tally.runs == SECOND_RUNS && target.is_near(&tally, 0.0) {
            tally = self.play(&matchup, fresh(config), CONFIRMING_RUNS)?;
        }
        let tried = Proposal {
            settings,
            tally,
            size,
        };
        if tried.tally.runs == CONFIRMING_RUNS && target.is_met_by(&tried.tally) {
            self.propose(tried.clone());
        }
        self.tried.push(tried.clone());
        Ok(Some(tried))
    }

    fn propose(&mut self, proposal: Proposal) {
        let proposals = &mut self.tuning.proposals;
        proposals.retain(|larger| {
            !proposal
                .settings
                .iter()
                .all(|setting| larger.settings.contains(setting))
        });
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

    fn play(&mut self, matchup: &Matchup, config: SimConfig, runs: u64) -> Result<Tally, SimError> {
        let tally: Tally = Simulator::new(matchup.clone(), config).first(runs, self.cancel)?;
        self.rounds += tally.rounds_played() + runs;
        Ok(tally)
    }

    fn finish(mut self) -> Result<Tuning, SimError> {
        let target = self.tuning.target;
        let miss = |tried: &&Proposal| target.excess(&tried.tally).abs();
        let without_stalemate = self
            .tried
            .iter()
            .filter(|tried| !tried.tally.is_stalemate());
        let nearest = without_stalemate
            .min_by(|one, other| miss(one).total_cmp(&miss(other)))
            .cloned();
        if self.tuning.proposals.is_empty()
            && let Some(nearest) = nearest
            && !nearest.settings.is_empty()
            && let Some(matchup) = self.changed(&nearest.settings)
        {
            let tally = self.play(&matchup, fresh(self.simulator.config), CONFIRMING_RUNS)?;
            self.tuning.nearest = Some(Proposal { tally, ..nearest });
        }
        Ok(Tuning {
            spent: 1.0,
            ..self.tuning
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::sim::tests::{BYSTANDERS, DUMMY, FICKLE, matchup, monster, party};

    fn tuned(matchup: &Matchup, target: Target) -> Tuning {
        let config = SimConfig {
            max_rounds: 30,
            ..SimConfig::default()
        };
        tune(
            &Simulator::new(matchup.clone(), config),
            target,
            Cancel::never(),
            |_| {},
        )
        .unwrap()
    }

    #[test]
    fn proposals_hold_on_seeds_that_the_search_never_saw() {
        let matchup = matchup(monster(FICKLE));
        for target in [Target::WinRate(0.7), Target::Rounds(6.0)] {
            let proposals = tuned(&matchup, target).proposals;
            assert!(
                !proposals.is_empty() && proposals.is_sorted_by_key(|proposal| proposal.size),
                "{target:?}"
            );
            for Proposal { settings, .. } in proposals {
                let mut changed = Monster::clone(&matchup.monster);
                changed.set(0, &settings).unwrap();
                let changed = Matchup::new(Arc::new(changed), 0, matchup.party.clone());
                let simulator = Simulator::new(
                    changed,
                    SimConfig {
                        seed: 77,
                        ..SimConfig::default()
                    },
                );
                assert!(
                    target.is_near(&simulator.first(4000, Cancel::never()).unwrap(), 1.0),
                    "{settings:?}"
                );
            }
        }
    }

    #[test]
    fn a_level_on_target_needs_no_change() {
        let tuning = tuned(&matchup(monster(DUMMY)), Target::WinRate(1.0));
        assert!(tuning.needs_no_change() && tuning.proposals.is_empty());
    }

    #[test]
    fn a_stalemate_meets_no_target() {
        let matchup = Matchup::new(monster(DUMMY), 0, Some(party(BYSTANDERS)));
        let simulator = Simulator::new(
            matchup,
            SimConfig {
                max_rounds: 1,
                ..SimConfig::default()
            },
        );
        let tuning = tune(&simulator, Target::WinRate(0.0), Cancel::never(), |_| {}).unwrap();
        assert!(
            !tuning.needs_no_change() && tuning.proposals.is_empty() && tuning.nearest.is_none()
        );
    }
}
