//! How a monster's effective health changes when the survivors wound faster or calm more often.

use std::sync::Arc;

use super::AnalysisError;
use super::health::{BUDGET, Health, Model, Wounds, health_within};
use crate::cancel::Cancel;
use crate::monster::Monster;

/// One way for the survivors to play, in the deck model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pace {
    /// This many wounds every round.
    Wounds(usize),
    /// This chance each round of calming the oldest mood.
    Calm(f64),
}

impl Pace {
    pub(crate) const WOUND_RATES: [Self; 6] = [
        Self::Wounds(1),
        Self::Wounds(2),
        Self::Wounds(3),
        Self::Wounds(4),
        Self::Wounds(5),
        Self::Wounds(6),
    ];
    pub(crate) const CALM_CHANCES: [Self; 4] = [
        Self::Calm(0.0),
        Self::Calm(0.25),
        Self::Calm(0.5),
        Self::Calm(1.0),
    ];

    /// The level's health under `model` with this one thing changed. Several are asked for at once,
    /// so each gets a part of the solver's budget.
    pub(crate) fn health(
        self,
        monster: &Arc<Monster>,
        level: usize,
        model: &Model,
        cancel: Cancel,
    ) -> Result<Health, AnalysisError> {
        let model = match self {
            Self::Wounds(wounds) => Model {
                wounds: Wounds::always(wounds),
                ..model.clone()
            },
            Self::Calm(calm) => Model {
                calm,
                ..model.clone()
            },
        };
        health_within(monster, level, &model, BUDGET / 4, cancel)
    }
}
