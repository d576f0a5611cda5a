//! Plays practice fights, on dice that no measured fight shares.

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::cancel::Cancel;
use crate::engine::{Matchup, Outcome, State, Stop};
use crate::explore::{Dice, Players, Sampler};
use crate::practice::playbook::Playbook;
use crate::practice::team::Team;
use crate::tactics::{Style, Tactics};

/// What a set of dice is for. Each has fights of its own.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Learning,
    Exploring,
    /// Picking the best version so far.
    Trial,
    /// Holding that version against the careful tactics.
    Final,
}

/// How some fights ended, as sums.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score {
    pub fights: u64,
    pub wins: u64,
    pub unfinished: u64,
    pub rounds: u64,
    /// From 0 to 1 for each fight, before time is counted.
    pub reward: f64,
    /// The dice rolled and the options weighed. Unlike time, it is the same on every machine.
    pub work: u64,
}

impl Score {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            fights: self.fights + other.fights,
            wins: self.wins + other.wins,
            unfinished: self.unfinished + other.unfinished,
            rounds: self.rounds + other.rounds,
            reward: self.reward + other.reward,
            work: self.work + other.work,
        }
    }
}

pub(super) struct Arena<'a> {
    pub matchup: &'a Matchup,
    pub tactics: Tactics,
    pub seed: u64,
    pub max_rounds: u32,
    pub cancel: Cancel<'a>,
    start: State,
}

impl<'a> Arena<'a> {
    pub(crate) fn new(
        matchup: &'a Matchup,
        seed: u64,
        max_rounds: u32,
        cancel: Cancel<'a>,
    ) -> Self {
        let (tactics, start) = (Tactics::new(matchup, Style::Careful), State::new(matchup));
        Self {
            matchup,
            tactics,
            seed,
            max_rounds,
            cancel,
            start,
        }
    }

    pub(crate) fn dice(&self, stream: Stream, number: u64) -> Dice {
        Dice::seeded(&[self.seed, u64::MAX, stream as u64, number])
    }

    /// Plays one fight. A defeat earns a little for the wounds dealt, which gives a party that
    /// never wins something to learn from. Stalling earns nothing.
    pub(crate) fn fight<P: Players>(&self, driver: &mut Sampler<P>) -> Score {
        /// A runaway rolls few dice and yet takes long, so it is counted as this much work.
        const RUNAWAY_WORK: u64 = 200_000;
        const COST_OF_DEATHS: f64 = 0.1;
        const NARROW_DEFEAT: f64 = 0.3;
        let mut state = self.start.clone();
        let played = state.play_rounds(self.matchup, driver, self.max_rounds, self.cancel);
        let end = played.stop;
        let now = state.now(self.matchup);
        let dead = now.board().deaths() as f64 / now.board().survivors.len() as f64;
        let health = now.health() as f64 / self.matchup.level.printed_health() as f64;
        let is_won = end == Some(Stop::Over(Outcome::MonsterDies));
        let reward = match end {
            _ if is_won => 1.0 - COST_OF_DEATHS * dead,
            Some(Stop::Over(_)) => NARROW_DEFEAT * (1.0 - health).max(0.0),
            _ => 0.0,
        };
        Score {
            fights: 1,
            wins: is_won.into(),
            unfinished: (!matches!(end, Some(Stop::Over(_)))).into(),
            rounds: now.deck.round.into(),
            reward,
            work: driver.dice.used
                + if matches!(end, Some(Stop::Runaway(_))) {
                    RUNAWAY_WORK
                } else {
                    0
                },
        }
    }

    /// Plays so many `fights` by a playbook or, with none, by the careful tactics.
    pub(super) fn trial(&self, playbook: Option<&Playbook>, stream: Stream, fights: u64) -> Score {
        let play = |number| {
            let team = Team::new(&self.tactics, playbook);
            let mut driver = Sampler::new(self.dice(stream, number), team);
            let score = self.fight(&mut driver);
            Score {
                work: score.work + driver.players.work,
                ..score
            }
        };
        // Fractions are added up in order, so that the sum is the same on any number of threads.
        let scores: Vec<Score> = (0..fights).into_par_iter().map(play).collect();
        scores.into_iter().fold(Score::default(), Score::plus)
    }
}
