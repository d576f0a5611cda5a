//! "What does each card add?": the fight with that card blank, and with an ordinary one instead.

use serde_json::{Value, json};

use super::columns::flattened;
use super::records::{difference_json, replacement_json, verdict_word};
use super::{Answer, Pairing};
use crate::analysis::impact::{Impacts, impacts};
use crate::analysis::sim::Simulator;
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::balance::Report;
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct ImpactAnswer {
    pub pairing: Pairing,
    pub impacts: Impacts,
}

impl ImpactAnswer {
    pub(crate) fn ask(
        simulator: &Simulator,
        runs: u64,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let pairing = Pairing::of(simulator);
        let answer = |impacts| Self {
            pairing: pairing.clone(),
            impacts,
        };
        let all = impacts(simulator, runs, cancel, |it| progress(&answer(it.clone())));
        all.map(answer).map_err(|error| pairing.error(error))
    }

    pub(crate) fn share_done(&self) -> f64 {
        let cards = self.pairing.monster().cards_in(&self.pairing.matchup.level);
        self.impacts.cards.len() as f64 / cards.len().max(1) as f64
    }

    /// A second table, of each card beside an ordinary one. The first sums it up in its notes.
    pub(crate) fn ordinary_table(&self) -> Report {
        let summary = self.pairing.summary();
        summary.replacements(&self.impacts.replacements())
    }

    fn records(&self) -> impl Iterator<Item = Value> {
        let monster = self.pairing.monster();
        self.impacts.cards.iter().map(|it| {
            json!({
                "card": monster.cards[it.card].name,
                "makes_it": verdict_word(it.effect()),
                "blank": difference_json(&it.blanked),
                "ordinary": replacement_json(monster, it.replacement.as_ref()),
            })
        })
    }
}

impl Answer for ImpactAnswer {
    fn table(&self) -> Report {
        let summary = self.pairing.summary();
        let report = summary
            .impacts(&self.impacts)
            .with_notes(summary.beside_ordinary(&self.impacts.replacements()));
        self.pairing.noting_method(report, &self.impacts.written)
    }

    fn left_out(&self) -> NotSimulated {
        self.pairing.left_out()
    }

    fn json(&self) -> Value {
        json!({
            "monster": self.pairing.monster().name,
            "level": self.pairing.level_json(&self.impacts.written),
            "cards": Value::from_iter(self.records()),
        })
    }

    fn csv(&self) -> Vec<Value> {
        self.records().map(flattened).collect()
    }
}
