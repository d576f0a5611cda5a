//! Plays practice fights, on dice that no measured fight shares.

use std::ops::Range;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::cancel::Cancel;
use crate::engine::{Matchup, Outcome, PublicView, State, Stop};
use crate::explore::{Dice, Players, Sampler};
use crate::monster::Rules;
use crate::practice::team::Team;
use crate::practice::training::weights::Weights;
use crate::tactics::Tactics;

/// What a set of dice is for. Each has fights of its own.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Learning,
    Exploring,
    /// Picking the best version so far.
    Trial,
    /// Holding that version against play with no habits.
    Final,
    WarmUp,
    Search,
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
    /// The dice rolled, the steps run and the options weighed. Unlike time, it is the same on every machine.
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

    /// Fractions are added up in order, so that the sum is the same on any number of threads.
    pub(super) fn total(scores: &[Self]) -> Self {
        scores.iter().copied().fold(Self::default(), Self::plus)
    }

    pub(super) fn win_rate(self) -> f64 {
        self.wins as f64 / self.fights.max(1) as f64
    }

    pub(super) fn mean_reward(self) -> f64 {
        self.reward / self.fights.max(1) as f64
    }

    /// Whether so many fights are won that there is nothing left to learn.
    pub(super) fn is_mastery(self) -> bool {
        self.win_rate() > 0.985
    }

    pub(super) fn stalls_more_than(self, other: Self) -> bool {
        self.unfinished > other.unfinished + self.fights / 100
    }

    /// Whether it beats `other`, without leaving clearly more fights unfinished than `careful`.
    pub(super) fn beats(self, other: Self, careful: Self) -> bool {
        const COST_OF_A_ROUND: f64 = 0.001;
        let worth = |it: Self| it.reward - COST_OF_A_ROUND * it.rounds as f64;
        !self.stalls_more_than(careful) && worth(self) > worth(other)
    }
}

/// The mean reward that one way of playing gains over another, in the same fights.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gain {
    pub mean: f64,
    standard_error: f64,
}

impl Gain {
    pub(super) fn of(scores: &[Score], others: &[Score]) -> Self {
        /// Keeps a few fights that all end alike from passing for certainty.
        const UNSEEN_VARIATION: f64 = 0.3;
        let gains = || {
            scores
                .iter()
                .zip(others)
                .map(|(one, other)| one.reward - other.reward)
        };
        let count = gains().len().max(1) as f64;
        let mean = gains().sum::<f64>() / count;
        let squares: f64 = gains().map(|gain| (gain - mean) * (gain - mean)).sum();
        Self {
            mean,
            standard_error: (squares + UNSEEN_VARIATION).sqrt() / count,
        }
    }

    /// The mean, less so many standard `errors`.
    pub(super) fn at_least(self, errors: f64) -> f64 {
        self.mean - errors * self.standard_error
    }

    pub(super) fn at_most(self, errors: f64) -> f64 {
        self.at_least(-errors)
    }
}

#[derive(Clone)]
pub(super) struct Arena<'a> {
    pub matchup: &'a Matchup,
    pub seed: u64,
    pub max_rounds: u32,
    pub cancel: Cancel<'a>,
    start: State,
    /// In percent, what each unit of work costs here. Every rule that stays slows the others.
    drag: u64,
}

impl<'a> Arena<'a> {
    pub(crate) fn new(
        matchup: &'a Matchup,
        seed: u64,
        max_rounds: u32,
        cancel: Cancel<'a>,
    ) -> Self {
        Self {
            matchup,
            seed,
            max_rounds,
            cancel,
            start: State::new(matchup),
            drag: 100 + 4 * standing_rules(matchup).min(100) as u64,
        }
    }

    pub(super) fn at_the_start(&self) -> PublicView<'_> {
        *self.start.now(self.matchup)
    }

    pub(crate) fn dice(&self, stream: Stream, number: u64) -> Dice {
        Dice::seeded(&[self.seed, u64::MAX, stream as u64, number])
    }

    /// Plays one fight. A defeat earns a little for the wounds dealt, which gives a party that
    /// never wins something to learn from. Stalling earns nothing.
    pub(crate) fn fight<P: Players>(&self, driver: &mut Sampler<P>) -> Score {
        /// A runaway rolls few dice and yet takes long, so it is counted as this much work.
        const RUNAWAY_WORK: u64 = 200_000;
        const WORK_OF_A_ROUND: u64 = 10;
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
        let is_a_runaway = matches!(end, Some(Stop::Runaway(_)));
        let work = driver.dice.used
            + played.work
            + WORK_OF_A_ROUND * u64::from(now.deck.round)
            + RUNAWAY_WORK * u64::from(is_a_runaway);
        Score {
            fights: 1,
            wins: is_won.into(),
            unfinished: (!matches!(end, Some(Stop::Over(_)))).into(),
            rounds: now.deck.round.into(),
            reward,
            work: self.dragged(work),
        }
    }

    fn dragged(&self, work: u64) -> u64 {
        work * self.drag / 100
    }

    /// Plays the fight with this `number`.
    pub(super) fn play(
        &self,
        tactics: &Tactics,
        habits: Option<&Weights>,
        stream: Stream,
        number: u64,
    ) -> Score {
        let mut driver = Sampler::new(self.dice(stream, number), Team::new(tactics, habits));
        let score = self.fight(&mut driver);
        Score {
            work: score.work + driver.players.work,
            ..score
        }
    }

    pub(super) fn scores(
        &self,
        tactics: &Tactics,
        habits: Option<&Weights>,
        stream: Stream,
        numbers: Range<u64>,
    ) -> Vec<Score> {
        let play = |number| self.play(tactics, habits, stream, number);
        numbers.into_par_iter().map(play).collect()
    }

    pub(super) fn trial(
        &self,
        tactics: &Tactics,
        habits: Option<&Weights>,
        stream: Stream,
        numbers: Range<u64>,
    ) -> Score {
        Score::total(&self.scores(tactics, habits, stream, numbers))
    }
}

/// How many modifiers, triggers and actions the party's kit and the level's starting cards have.
fn standing_rules(matchup: &Matchup) -> usize {
    let monster = &matchup.monster;
    let kit = matchup.survivors().iter().flat_map(|it| &it.kit);
    let of_kit = kit.map(|&it| &monster.abilities[it].rules);
    let of_cards = matchup
        .level
        .in_play
        .iter()
        .map(|&it| &monster.cards[it].rules);
    let count = |it: &Rules| it.while_in_play.len() + it.triggers.len() + it.actions.len();
    of_kit.chain(of_cards).map(count).sum()
}
