//! Whole showdowns, by the thousand.
//!
//! Each run has its own dice, and only whole numbers are added up, so the figures are the same on
//! any number of threads and any one run can be played again.

mod detail;
mod preparation;
mod record;
mod run;
mod seen;
mod tally;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

pub(crate) use detail::{Contribution, DealtCardEffect, Detail, RoundSummary};
pub(crate) use preparation::{Briefing, Preparation, WordedOrder};
pub(crate) use record::{Record, RunResult};
pub(crate) use run::{Run, SimConfig};
pub(super) use seen::SeenCards;
pub(crate) use tally::{FightCount, Tally};

use crate::cancel::Cancel;
use crate::engine::{
    Choice, Decision, FightView, Happening, Matchup, PublicView, Runaway, State, Stop,
};
use crate::explore::Players;
use crate::monster::{BoardStep, Party, Step, StepKind};
use crate::practice::{Playbook, PracticeConfig, Team};

/// Why a simulation has no figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SimError {
    /// The first run in which cards set each other off without end.
    Runaway(Runaway, Run),
    Cancelled,
}

/// When a simulation has played enough.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StopRule {
    Runs(u64),
    /// Once the win rate is known to within this much either way.
    Precision(f64),
}

impl StopRule {
    /// The most runs that it can take.
    pub(crate) fn at_most(self) -> u64 {
        match self {
            Self::Runs(runs) => runs,
            Self::Precision(margin) => (super::Z95 / 2.0 / margin).powi(2).ceil() as u64,
        }
    }

    pub(crate) fn is_met_by(self, tally: &Tally) -> bool {
        let precise = match self {
            Self::Precision(margin) => tally.runs > 0 && tally.win_rate().reach() <= margin,
            Self::Runs(_) => false,
        };
        precise || tally.runs >= self.at_most()
    }
}

/// A matchup, made ready to be played many times.
pub(crate) struct Simulator {
    pub matchup: Matchup,
    pub config: SimConfig,
    /// How much the survivors warm up and, if their style is the practised one, practise.
    pub practice_config: PracticeConfig,
    /// Whether the monster awards resources. They are farmed by critical wounds, so those are shown.
    has_awards: bool,
    pub preparation: Arc<Preparation>,
    start: State,
}

impl Simulator {
    /// `matchup` must have a party.
    pub(crate) fn new(matchup: Matchup, config: SimConfig) -> Self {
        let is_award =
            |(_, step): &(_, &Step)| matches!(step.kind, StepKind::Board(BoardStep::Award { .. }));
        Self {
            practice_config: config.practice_config(),
            preparation: Arc::default(),
            start: State::new(&matchup),
            has_awards: matchup.monster.steps().iter().any(is_award),
            matchup,
            config,
        }
    }

    pub(crate) fn party(&self) -> &Party {
        self.matchup
            .party
            .as_ref()
            .expect("a simulator has a party")
    }

    pub(crate) fn run(&self, number: u64) -> Run {
        self.config.run(self.matchup.level_index, number)
    }

    /// Plays the first `runs` runs.
    pub(crate) fn first<R: Record>(&self, runs: u64, cancel: Cancel) -> Result<R, SimError> {
        self.play(1..runs + 1, cancel)
    }

    /// Plays until `stop_rule` is met, showing `progress` the record as it grows.
    pub(crate) fn until<R: Record + AsRef<Tally>>(
        &self,
        stop_rule: StopRule,
        cancel: Cancel,
        mut progress: impl FnMut(&R),
    ) -> Result<R, SimError> {
        // Batches start small, to give a quick first figure, and grow until few threads sit idle.
        const MIN_BATCH: u64 = 256;
        const MAX_BATCH: u64 = 4096;
        let mut record = R::default();
        while !stop_rule.is_met_by(record.as_ref()) {
            let done = record.as_ref().runs;
            let batch = done
                .clamp(MIN_BATCH, MAX_BATCH)
                .min(stop_rule.at_most() - done);
            record.append(self.play(done + 1..done + 1 + batch, cancel)?);
            progress(&record);
        }
        Ok(record)
    }

    /// Plays the runs with these `numbers`, on all the threads of the present pool.
    pub(crate) fn play<R: Record>(
        &self,
        numbers: Range<u64>,
        cancel: Cancel,
    ) -> Result<R, SimError> {
        const RUNS_PER_TASK: u64 = 32;
        let playbook = self.prepare(cancel, |_| {})?;
        let play_task = |index: u64| {
            let (from, mut record) = (numbers.start + index * RUNS_PER_TASK, R::default());
            (from..numbers.end.min(from + RUNS_PER_TASK))
                .try_for_each(|number| self.fight(number, playbook, &mut record, cancel))?;
            Ok(record)
        };
        // `try_reduce` would stop at whichever runaway a thread met first, not at the lowest.
        let join = |earlier: Result<R, SimError>, later: Result<R, SimError>| {
            let mut record = earlier?;
            record.append(later?);
            Ok(record)
        };
        // Left to itself, rayon makes a few large pieces, and one thread ends up waiting for
        // another.
        let tasks = (numbers.end - numbers.start).div_ceil(RUNS_PER_TASK);
        (0..tasks as usize)
            .into_par_iter()
            .with_max_len(1)
            .map(|index| play_task(index as u64))
            .reduce(|| Ok(R::default()), join)
    }

    fn fight<R: Record>(
        &self,
        number: u64,
        playbook: &Playbook,
        record: &mut R,
        cancel: Cancel,
    ) -> Result<(), SimError> {
        let run = self.run(number);
        let mut state = self.start.clone();
        let mut driver = run.driver(RecordingPlayers {
            team: playbook.team(),
            record,
        });
        let played = state.play_rounds(&self.matchup, &mut driver, self.config.max_rounds, cancel);
        let outcome = match played.stop {
            Some(Stop::Over(outcome)) => Some(outcome),
            Some(Stop::Runaway(runaway)) => return Err(SimError::Runaway(runaway, run)),
            None if !cancel.is_set() => None,
            None | Some(Stop::Waiting) => return Err(SimError::Cancelled),
        };
        let now = state.now(&self.matchup);
        let ending = RunResult {
            number,
            outcome,
            rounds: now.deck.round,
            deaths: now.board().deaths() as u8,
            wounds_dealt: now.deck.wounds_dealt,
            severe_injuries: now.board().severe_injuries,
            resources: now.board().resources,
            critical_wounds: self.has_awards.then_some(played.critical_wounds),
            random_numbers: driver.dice.used,
            steps: played.work,
            practice_spread: playbook
                .practice
                .as_ref()
                .map_or(0.0, |it| it.spread as f32),
        };
        record.end(now, ending);
        Ok(())
    }
}

/// Players who follow the tactics, and pass all that happens to a record.
struct RecordingPlayers<'a, R> {
    team: Team<'a>,
    record: &'a mut R,
}

impl<R: Record> Players for RecordingPlayers<'_, R> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        self.team.decide(now, choice)
    }

    fn hear(&mut self, now: FightView, what: Happening) {
        self.record.hear(now, what);
    }

    fn listens(&self) -> bool {
        R::LISTENS
    }
}
