//! The solving and playing that the slower rules rest on, with budgets that keep `check` quick.

use std::sync::{Arc, OnceLock};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::analysis::AnalysisError;
use crate::analysis::card_damage::{CardDamage, dealt_card_damage};
use crate::analysis::experiment::Effort;
use crate::analysis::health::{Health, HealthQuestion, Model, healths};
use crate::analysis::odds::Duel;
use crate::analysis::quick_sim::{self, Opening};
use crate::analysis::sim::{SimConfig, SimError, Simulator};
use crate::analysis::won_fights::{Precision, WonFights, showdown_health};
use crate::cancel::Cancel;
use crate::engine::{Matchup, SurvivorId};
use crate::monster::{Monster, Party};

const HEALTH_BUDGET: u64 = 1_000_000;
/// For each card.
const DUEL_EFFORT: Effort = Effort {
    branches: 3_000,
    samples: 3_000,
};

/// Runs the solver and short simulations for the rules. Each level's health is solved only once.
pub(super) struct SlowAnalyses<'a> {
    pub monster: Arc<Monster>,
    pub cancel: Cancel<'a>,
    healths: OnceLock<Vec<Result<Health, AnalysisError>>>,
    damages: OnceLock<Vec<Result<Vec<CardDamage>, AnalysisError>>>,
}

impl<'a> SlowAnalyses<'a> {
    pub(super) fn new(monster: &Monster, cancel: Cancel<'a>) -> Self {
        Self {
            monster: Arc::new(monster.clone()),
            cancel,
            healths: OnceLock::new(),
            damages: OnceLock::new(),
        }
    }

    /// Each level's deck model, as `kdmforge health --deck-only` gives it.
    pub(super) fn healths(&self) -> &[Result<Health, AnalysisError>] {
        self.healths.get_or_init(|| {
            let (monster, model) = (&self.monster, &Model::default());
            let levels = 0..monster.levels.len();
            let questions = levels.map(|level| HealthQuestion {
                monster,
                level,
                model,
            });
            healths(&Vec::from_iter(questions), HEALTH_BUDGET, self.cancel)
        })
    }

    /// What a level's won showdowns take, known roughly. `None` if too few are won.
    pub(super) fn won_fights(&self, level: usize) -> Result<Option<WonFights>, AnalysisError> {
        let simulator = Simulator::new(self.matchup(level), SimConfig::default());
        match showdown_health(&simulator, Precision::ROUGH, self.cancel) {
            Ok(played) => Ok(played.won),
            Err(SimError::Runaway(runaway, _)) => Err(AnalysisError::Runaway(runaway)),
            Err(SimError::Cancelled) => Err(AnalysisError::Cancelled),
        }
    }

    /// The damage of each card that a level can be dealt, the softest first.
    pub(super) fn damages(&self, level: usize) -> Result<Vec<CardDamage>, AnalysisError> {
        let of_level = |level| dealt_card_damage(&self.monster, level, self.cancel);
        let levels = 0..self.monster.levels.len();
        self.damages
            .get_or_init(|| levels.into_par_iter().map(of_level).collect())[level]
            .clone()
    }

    /// A copy of the bundled party that a level is made for.
    pub(super) fn party(&self, level: usize) -> Party {
        Party::clone(&Party::suiting(&self.monster.levels[level]))
    }

    pub(super) fn opening(&self, level: usize, limit: f64) -> Result<Opening, AnalysisError> {
        quick_sim::opening(&self.matchup(level), self.cancel, limit)
    }

    pub(super) fn check_for_runaways(&self, level: usize) -> Result<(), AnalysisError> {
        quick_sim::check_for_runaways(&self.matchup(level), self.cancel)
    }

    fn matchup(&self, level: usize) -> Matchup {
        Matchup::new(
            Arc::clone(&self.monster),
            level,
            Some(Party::suiting(&self.monster.levels[level])),
        )
    }
}

/// The first of `party`, face to face with `monster`.
pub(super) fn duel(monster: Arc<Monster>, level: usize, party: Party) -> Duel {
    let mut duel = Duel::new(
        &Matchup::new(monster, level, Some(Arc::new(party))),
        SurvivorId(0),
    );
    duel.effort = DUEL_EFFORT;
    duel
}
