//! "Does it pay to rush, or to calm?": the deck alone at several paces, and calming gear in whole
//! showdowns.

use std::sync::Arc;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::{Value, json};

use super::columns::{self, flattened};
use super::records::{difference_json, merged, rows_json, tally_json, verdict_word};
use super::{Answer, Pairing};
use crate::analysis::health::{Health, Model};
use crate::analysis::impact::{Calming, calming};
use crate::analysis::pace::Pace;
use crate::analysis::sim::Simulator;
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::monster::Monster;
use crate::summary::Summary;
use crate::summary::balance::{self, Report};
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct PaceAnswer {
    monster: Arc<Monster>,
    level: usize,
    /// Each pace changes one thing in it.
    model: Model,
    paces: Vec<Pace>,
    /// One for each of the first paces.
    pub solved: Vec<Health>,
    gear: Option<(Pairing, Calming)>,
}

impl PaceAnswer {
    /// With nothing worked out yet.
    pub(crate) fn new(monster: &Arc<Monster>, level: usize, model: Model, paces: &[Pace]) -> Self {
        Self {
            monster: Arc::clone(monster),
            level,
            model,
            paces: paces.to_vec(),
            solved: Vec::new(),
            gear: None,
        }
    }

    /// Adds what calming gear does in the showdowns of `simulator`.
    pub(crate) fn with_gear(
        mut self,
        simulator: &Simulator,
        runs: u64,
        cancel: Cancel,
    ) -> Result<Self, Diagnostic> {
        let pairing = Pairing::of(simulator);
        let gear = calming(simulator, runs, cancel).map_err(|error| pairing.error(error))?;
        self.gear = Some((pairing, gear));
        Ok(self)
    }

    pub(crate) fn solve(
        mut self,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        for paces in self.paces.clone().chunks(rayon::current_num_threads()) {
            progress(&self);
            let solve = |pace: &Pace| pace.health(&self.monster, self.level, &self.model, cancel);
            for health in paces.par_iter().map(solve).collect::<Vec<_>>() {
                let health = health.map_err(|error| self.summary().analysis_error(error))?;
                self.solved.push(health);
            }
        }
        Ok(self)
    }

    pub(crate) fn share_done(&self) -> f64 {
        self.solved.len() as f64 / self.paces.len() as f64
    }

    fn summary(&self) -> Summary<'_> {
        Summary::of(&self.monster)
    }

    fn assumptions(&self) -> Vec<String> {
        let level = &self.monster.levels[self.level];
        self.summary().assumptions(level, &self.model)
    }

    fn records(&self) -> Vec<Value> {
        let assumptions = self.assumptions();
        let record = |(pace, health): (&Pace, &Health)| {
            let (wounds, calm) = match *pace {
                Pace::Wounds(wounds) => (wounds as f64, self.model.calm),
                Pace::Calm(calm) => (self.model.wounds.mean(), calm),
            };
            json!({
                "wounds_a_round": wounds,
                "calm": calm,
                "method": health.method.name(),
                "effective_health": health.effective,
                "margin": health.margin,
                "rounds": health.rounds,
                "cards_played": health.cards_played,
                "unfinished": health.unfinished,
                "assumptions": assumptions,
            })
        };
        self.paces.iter().zip(&self.solved).map(record).collect()
    }

    fn gear_json(&self) -> Option<Value> {
        let (_, gear) = self.gear.as_ref()?;
        Some(json!({ "gear": {
            "lent": gear.lent,
            "without": tally_json(&gear.without),
            "with": tally_json(&gear.with),
            "change": difference_json(&gear.gap),
            "verdict": verdict_word(gear.gap.verdict()),
        } }))
    }
}

impl Answer for PaceAnswer {
    fn table(&self) -> Report {
        let mut report = balance::paces(&self.paces, &self.solved)
            .with_notes([format!("Otherwise: {}.", self.summary().model(&self.model))])
            .with_notes(self.assumptions().iter().map(|it| format!("{it}.")));
        let Some((pairing, gear)) = &self.gear else {
            return report;
        };
        report.notes.insert(0, balance::calming(gear));
        pairing.noting_method(report, &gear.with)
    }

    fn left_out(&self) -> NotSimulated {
        match &self.gear {
            Some((pairing, _)) => pairing.left_out(),
            None => NotSimulated::of(&self.monster, []).for_deck_alone(),
        }
    }

    fn json(&self) -> Value {
        let rows = rows_json(&self.monster, self.records());
        merged([rows].into_iter().chain(self.gear_json()))
    }

    fn csv(&self) -> Vec<Value> {
        let gear = self.gear_json().map(|it| columns::GEAR.of(&it));
        let row = |record| merged([flattened(record)].into_iter().chain(gear.clone()));
        self.records().into_iter().map(row).collect()
    }
}
