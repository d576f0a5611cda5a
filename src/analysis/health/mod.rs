//! The deck model: how many wounds a monster really takes, with its deck played alone.
//!
//! A level is solved in these stages:
//!
//! 1. `strip` removes everything from the monster that cannot move a card.
//! 2. `lump` groups the cards that then behave alike into classes.
//! 3. `key` packs a deck into a few bits, so that decks with the same future are one state.
//! 4. `graph` plays the engine from each of the `states`, to find the next ones and their chances.
//! 5. `exact` carries the chance of every state through the rounds, and adds up the `figures`.
//!
//! If that takes more than the `budget` allows, `sampled` plays seeded fights instead.

mod accumulator;
mod assumptions;
mod bits;
mod budget;
mod exact;
mod figures;
mod graph;
mod key;
mod lump;
mod model;
mod players;
mod round;
mod sampled;
mod states;
mod strip;

use std::sync::Arc;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

pub(crate) use assumptions::{Assumption, assumptions};
use figures::FinalDeck;
pub(crate) use figures::Health;
use lump::Classes;
pub(crate) use model::{Model, Wounds};

use super::AnalysisError;
use crate::cancel::Cancel;
use crate::engine::{Deck, Matchup};
use crate::monster::Monster;

/// The branches that the solver tries, setup included, before it samples instead.
pub(crate) const BUDGET: u64 = 5_000_000;

/// Solves one level exactly or, past [`BUDGET`], samples it.
pub(crate) fn health(
    monster: &Arc<Monster>,
    level: usize,
    model: &Model,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    health_within(monster, level, model, BUDGET, cancel)
}

/// As [`health`], with the given `budget`. With 0 it always samples.
pub(crate) fn health_within(
    monster: &Arc<Monster>,
    level: usize,
    model: &Model,
    budget: u64,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let question = HealthQuestion {
        monster,
        level,
        model,
    };
    question.or_sampled(question.solve_exactly(budget, cancel), cancel)
}

/// As [`health_within`], for each of several levels. Exact solving takes them one at a time, so
/// that its memory limit holds on any number of threads. Sampling needs little memory.
pub(crate) fn healths(
    questions: &[HealthQuestion],
    budget: u64,
    cancel: Cancel,
) -> Vec<Result<Health, AnalysisError>> {
    let exact = questions
        .iter()
        .map(|question| (question, question.solve_exactly(budget, cancel)));
    let exact = Vec::from_iter(exact);
    // Start no threads unless a level needs sampling: they would noticeably slow a quick answer.
    if exact.iter().all(|(_, solved)| solved.is_ok()) {
        return exact.into_iter().map(|(_, solved)| solved).collect();
    }
    exact
        .into_par_iter()
        .map(|(question, exact)| question.or_sampled(exact, cancel))
        .collect()
}

/// One level of a monster, under one model of the survivors.
#[derive(Clone, Copy)]
pub(crate) struct HealthQuestion<'a> {
    pub monster: &'a Arc<Monster>,
    pub level: usize,
    pub model: &'a Model,
}

impl HealthQuestion<'_> {
    fn stripped(self) -> Matchup {
        Matchup::new(
            Arc::new(strip::to_deck(self.monster, self.model)),
            self.level,
            None,
        )
    }

    fn solve_exactly(self, budget: u64, cancel: Cancel) -> Result<Health, AnalysisError> {
        let matchup = self.stripped();
        let classes = Classes::lumped(&matchup, self.model);
        exact::solve(&matchup, &classes, None, self.model, budget, cancel)
    }

    fn or_sampled(
        self,
        exact: Result<Health, AnalysisError>,
        cancel: Cancel,
    ) -> Result<Health, AnalysisError> {
        match exact {
            Err(AnalysisError::TooLong) => sampled::sample(&self.stripped(), self.model, cancel),
            solved => solved,
        }
    }
}

/// Solves the rest of a fight that has come to `deck`, between beats. It never samples.
pub(crate) fn health_from(
    monster: &Arc<Monster>,
    level: usize,
    deck: &Deck,
    model: &Model,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let matchup = HealthQuestion {
        monster,
        level,
        model,
    }
    .stripped();
    let mut classes = Classes::lumped(&matchup, model);
    // The board or an adjustment may have put cards at the bottom.
    classes.heals |= deck.piles.bottom().next().is_some();
    exact::solve(&matchup, &classes, Some(deck), model, BUDGET, cancel)
}

/// Solves the monster as it is written, telling every card and every order apart. Tests check
/// [`health`] against it.
#[cfg(test)]
pub(crate) fn health_unlumped(
    monster: &Arc<Monster>,
    level: usize,
    model: &Model,
    budget: u64,
) -> Result<Health, AnalysisError> {
    let matchup = Matchup::new(Arc::clone(monster), level, None);
    exact::solve(
        &matchup,
        &Classes::apart(&matchup),
        None,
        model,
        budget,
        Cancel::never(),
    )
}
