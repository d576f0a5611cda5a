//! The smallest changes to a level's or its cards' numbers that bring its fights to a target.

mod knobs;
mod proposal;
mod search;
mod target;
mod trials;

use std::time::Duration;

pub(crate) use proposal::{Proposal, Tuning, fresh};
pub(crate) use search::AdviceCheck;
use search::{CONFIRMING_RUNS, FIRST_RUNS, Search};
pub(crate) use target::Target;
use trials::Trials;

use super::sim::{SimError, Simulator};
use crate::cancel::Cancel;

/// What to reach, and what may not be done to reach it.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    pub target: Target,
    pub advice: &'a dyn AdviceCheck,
    pub time_limit: Duration,
}

impl Goal<'_> {
    /// Far more than a usual search takes, so that its results do not depend on the machine.
    pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(60);
}

/// Searches for proposals, showing `progress` those found so far.
pub(crate) fn tune(
    simulator: &Simulator,
    goal: Goal,
    cancel: Cancel,
    mut progress: impl FnMut(&Tuning),
) -> Result<Tuning, SimError> {
    simulator.prepare(cancel, |_| {})?;
    let mut trials = Trials::new(goal.time_limit, cancel);
    let confirming =
        simulator.variant_with_same_playbook(simulator.matchup.clone(), fresh(simulator.config));
    let tuning = Tuning {
        target: goal.target,
        present: trials.play(&confirming, CONFIRMING_RUNS)?,
        proposals: Vec::new(),
        nearest: None,
        spent: 0.0,
        is_out_of_time: false,
        has_refused: false,
    };
    if tuning.needs_no_change() {
        return Ok(tuning);
    }
    let detail = trials.play(simulator, FIRST_RUNS)?;
    let numbers = knobs::adjustables(&simulator.matchup, goal.target, &detail);
    let mut search = Search::new(simulator, goal.advice, trials, tuning);
    while let Some(candidate) = search.next_candidate() {
        for number in &numbers {
            search.step_towards_target(&candidate, number)?;
            search.tuning.spent = search.trials.spent();
            progress(&search.tuning);
        }
    }
    search.finish()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::sim::SimConfig;
    use crate::analysis::sim::tests::{BYSTANDERS, DUMMY, FICKLE, matchup, monster, party};
    use crate::engine::Matchup;
    use crate::monster::Monster;

    /// Objects to whatever monsters its function picks.
    struct Objection(fn(&Monster) -> bool);

    impl AdviceCheck for Objection {
        fn adds_instant_advice(&self, changed: &Monster) -> bool {
            self.0(changed)
        }

        fn adds_slow_advice(&self, _: &Monster) -> bool {
            false
        }
    }

    fn goal(target: Target) -> Goal<'static> {
        Goal {
            target,
            advice: &Objection(|_| false),
            time_limit: Duration::MAX,
        }
    }

    fn tuned_to(matchup: &Matchup, goal: Goal) -> Tuning {
        let config = SimConfig {
            max_rounds: 30,
            ..SimConfig::default()
        };
        tune(
            &Simulator::new(matchup.clone(), config),
            goal,
            Cancel::never(),
            |_| {},
        )
        .unwrap()
    }

    fn tuned(matchup: &Matchup, target: Target) -> Tuning {
        tuned_to(matchup, goal(target))
    }

    #[test]
    fn a_card_is_changed_to_reach_a_number_of_deaths_if_the_level_may_not_be() {
        let monster = monster(
            r#"Monster(format: 1, name: "M", basic_action: [], cards: [
                Card(name: "Gash", tier: Basic, play: [ForEach(who: [], play: [
                    Bleed(4), Attack(speed: 1, accuracy: 2, damage: 1), Suffer(damage: 1)]),
                    WoundSelf(9)])],
            levels: [Level(number: 1, basic: 1, movement: 0, toughness: 6, party: "founders")])"#,
        );
        let advice = &Objection(|changed| changed.card_settings.is_empty());
        let goal = Goal {
            advice,
            ..goal(Target::Deaths(4.0))
        };
        let tuning = tuned_to(&matchup(monster), goal);
        let best = tuning.offers().next().unwrap();
        assert!(best.settings.iter().any(|setting| setting.is_on_card()) && tuning.has_refused);
        assert!(best.tally.deaths().mean > tuning.present.deaths().mean + 1.0);
    }

    #[test]
    fn with_no_time_it_stops_and_claims_nothing() {
        let goal = Goal {
            time_limit: Duration::ZERO,
            ..goal(Target::WinRate(1.0))
        };
        let tuning = tuned_to(&matchup(monster(DUMMY)), goal);
        assert!(tuning.is_out_of_time && !tuning.needs_no_change());
        assert_eq!(tuning.offers().count(), 0);
    }

    #[test]
    #[ignore = "the long suite: it plays many thousands of showdowns"]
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
        let tuning = tune(
            &simulator,
            goal(Target::WinRate(0.0)),
            Cancel::never(),
            |_| {},
        )
        .unwrap();
        assert!(
            !tuning.needs_no_change() && tuning.proposals.is_empty() && tuning.nearest.is_none()
        );
    }
}
