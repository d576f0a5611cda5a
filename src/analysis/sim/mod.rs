//! Whole showdowns, by the thousand.
//!
//! Each run has its own dice, and only whole numbers are added up, so the figures are the same on
//! any number of threads and any one run can be played again.

mod detail;
mod tally;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::Range;

use rayon::prelude::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

pub(crate) use detail::{Dealing, Detail, Part, Standing};
pub(crate) use tally::{Fights, Tally};

use crate::engine::{
    Beat, Choice, Decision, FightView, Happening, Matchup, Outcome, Phase, Runaway, State, Stop,
};
use crate::explore::{Cancel, Dice, Players, Sampler};
use crate::monster::Party;
use crate::tactics::{Style, Tactics};

/// How the fights of a simulation are played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SimConfig {
    pub seed: u64,
    pub style: Style,
    /// The chance that a choice is made at random.
    pub mistakes: f64,
    pub max_rounds: u32,
}

impl Default for SimConfig {
    fn default() -> Self {
        Self {
            seed: 1,
            style: Style::Careful,
            mistakes: 0.0,
            max_rounds: 100,
        }
    }
}

impl SimConfig {
    /// The run with this `number` at the level with this index.
    pub(crate) fn run(self, level: usize, number: u64) -> Run {
        Run {
            seed: self.seed,
            level,
            number,
            style: self.style,
            mistakes: self.mistakes,
        }
    }
}

/// One fight of a simulation: with its matchup, all that it takes to play it again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Run {
    pub seed: u64,
    /// The level's place among the monster's.
    pub level: usize,
    /// From 1.
    pub number: u64,
    pub style: Style,
    pub mistakes: f64,
}

impl Run {
    /// Gives this run's answers, if `players` decide as [`Tactics`] of its style do.
    pub(crate) fn driver<P: Players>(&self, players: P) -> Sampler<P> {
        Sampler {
            dice: Dice::seeded(&[self.seed, self.level as u64, self.number]),
            players,
            mistakes: self.mistakes,
        }
    }

    /// Whether a fight has played its last round out, and is left unfinished.
    #[inline]
    pub(crate) fn is_cut_off(state: &State, max_rounds: u32) -> bool {
        state.deck.round >= max_rounds
            && state.deck.phase == Phase::TurnStart
            && state.deck.owed == 0
    }
}

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub number: u64,
    /// With none, the fight was cut off: neither won nor lost.
    pub outcome: Option<Outcome>,
    pub rounds: u32,
    pub deaths: u8,
    pub wounds_dealt: u32,
    pub severe_injuries: u32,
    pub random_numbers: u64,
}

/// Why a simulation has no figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SimError {
    /// The first run that ran away.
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
        let precise = matches!(self, Self::Precision(margin) if tally.runs > 0 && tally.win_rate().reach() <= margin);
        precise || tally.runs >= self.at_most()
    }
}

/// What is kept of the runs.
pub(crate) trait Record: Default + Send {
    /// Whether [`Self::hear`] is to be called. Runs are faster without it.
    const LISTENS: bool = false;

    fn hear(&mut self, _now: FightView, _what: Happening) {}

    fn end(&mut self, now: FightView, ending: Ending);

    /// Takes in the runs that follow its own.
    fn append(&mut self, later: Self);
}

impl Record for Vec<Ending> {
    fn end(&mut self, _: FightView, ending: Ending) {
        self.push(ending);
    }

    fn append(&mut self, later: Self) {
        self.extend(later);
    }
}

/// A matchup, made ready to be played many times.
pub(crate) struct Simulator {
    pub matchup: Matchup,
    pub config: SimConfig,
    tactics: Tactics,
    start: State,
}

impl Simulator {
    /// `matchup` must have a party.
    pub(crate) fn new(matchup: Matchup, config: SimConfig) -> Self {
        Self {
            tactics: Tactics::new(&matchup, config.style),
            start: State::new(&matchup),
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

    /// Plays until there are `stop_rule` runs, showing `progress` the record as it grows.
    pub(crate) fn until<R: Record + AsRef<Tally>>(
        &self,
        stop_rule: StopRule,
        cancel: Cancel,
        mut progress: impl FnMut(&R),
    ) -> Result<R, SimError> {
        /// Batches grow from a quick first look to a size at which no thread waits long for another.
        const BATCH: (u64, u64) = (256, 4096);
        let mut record = R::default();
        while !stop_rule.is_met_by(record.as_ref()) {
            let done = record.as_ref().runs;
            let batch = done.clamp(BATCH.0, BATCH.1).min(stop_rule.at_most() - done);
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
        const SHARE: u64 = 32;
        let share = |index: u64| {
            let (from, mut record) = (numbers.start + index * SHARE, R::default());
            (from..numbers.end.min(from + SHARE))
                .try_for_each(|number| self.fight(number, &mut record, cancel))?;
            Ok(record)
        };
        // `try_reduce` would stop at whichever runaway a thread met first, not at the lowest.
        let join = |earlier: Result<R, SimError>, later: Result<R, SimError>| {
            let mut record = earlier?;
            record.append(later?);
            Ok(record)
        };
        // Left to itself, rayon makes a few large pieces, and one thread ends up waiting for another.
        let shares = (numbers.end - numbers.start).div_ceil(SHARE);
        (0..shares as usize)
            .into_par_iter()
            .with_max_len(1)
            .map(|index| share(index as u64))
            .reduce(|| Ok(R::default()), join)
    }

    fn fight<R: Record>(
        &self,
        number: u64,
        record: &mut R,
        cancel: Cancel,
    ) -> Result<(), SimError> {
        let (run, mut state) = (self.run(number), self.start.clone());
        let mut driver = run.driver(Watched {
            tactics: &self.tactics,
            record,
        });
        let outcome = loop {
            match state.play(&self.matchup, Beat::Next, &mut driver) {
                Ok(()) if Run::is_cut_off(&state, self.config.max_rounds) => break None,
                Ok(()) if !cancel.is_set() => {}
                Ok(()) | Err(Stop::Waiting) => return Err(SimError::Cancelled),
                Err(Stop::Over(outcome)) => break Some(outcome),
                Err(Stop::Runaway(fault)) => return Err(SimError::Runaway(fault, run)),
            }
        };
        let now = state.now(&self.matchup);
        let ending = Ending {
            number,
            outcome,
            rounds: now.deck.round,
            deaths: now.board().deaths() as u8,
            wounds_dealt: now.deck.wounds_dealt,
            severe_injuries: now.board().severe_injuries,
            random_numbers: driver.dice.used,
        };
        record.end(now, ending);
        Ok(())
    }
}

/// The tactics, with a record looking on.
struct Watched<'a, R> {
    tactics: &'a Tactics,
    record: &'a mut R,
}

impl<R: Record> Players for Watched<'_, R> {
    #[inline]
    fn decide(&mut self, now: FightView, choice: Choice) -> Option<Decision> {
        self.tactics.decide(now, choice)
    }

    #[inline]
    fn hear(&mut self, now: FightView, what: Happening) {
        self.record.hear(now, what);
    }

    fn listens(&self) -> bool {
        R::LISTENS
    }
}
