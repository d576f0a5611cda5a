//! The settings of a simulation, and what identifies each of its runs.

use crate::explore::{Dice, Players, Sampler};
use crate::practice::PracticeConfig;
use crate::tactics::Style;

/// How the fights of a simulation are played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SimConfig {
    pub seed: u64,
    pub style: Style,
    /// The chance that a choice is made at random.
    pub mistakes: f64,
    pub max_rounds: u32,
    /// The most fights in which the warm-up tries any one ban.
    pub warm_up_fights: u64,
    /// The fights to practise for, if the style is to. With none, it is the usual number.
    pub practice_fights: Option<u64>,
}

impl Default for SimConfig {
    fn default() -> Self {
        Self {
            seed: 1,
            style: Style::Careful,
            mistakes: 0.0,
            max_rounds: 100,
            warm_up_fights: PracticeConfig::WARM_UP_FIGHTS,
            practice_fights: None,
        }
    }
}

impl SimConfig {
    /// How the survivors practise for such fights, if they do.
    pub(crate) fn practice_config(self) -> PracticeConfig {
        PracticeConfig {
            seed: self.seed,
            max_rounds: self.max_rounds,
            warm_up_fights: self.warm_up_fights,
            fights: self.practice_fights,
            afresh: false,
        }
    }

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
    /// The driver that replays this run, provided that `players` follow the tactics of its style.
    pub(crate) fn driver<P: Players>(&self, players: P) -> Sampler<P> {
        Sampler {
            dice: Dice::seeded(&[self.seed, self.level as u64, self.number]),
            players,
            mistakes: self.mistakes,
        }
    }
}
