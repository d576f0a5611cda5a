//! "Which card is the brutal one?": the fights in which it is drawn, with an ordinary card instead.

use serde_json::{Value, json};

use super::columns::flattened;
use super::records::{difference_json, interval_json, merged, replacement_json, verdict_word};
use super::{Answer, Pairing};
use crate::analysis::impact::{Impact, Impacts, impacts};
use crate::analysis::sim::Simulator;
use crate::analysis::{FightDifference, Interval};
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::balance::Report;
use crate::summary::rate;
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

    /// A second table, over all fights, whether or not the card came up.
    pub(crate) fn overall_table(&self) -> Report {
        self.pairing.summary().impacts_overall(&self.impacts)
    }

    pub(crate) fn verdict(&self) -> Option<String> {
        self.pairing.summary().most_brutal(&self.impacts)
    }

    pub(crate) fn sentence(&self, impact: &Impact) -> String {
        self.pairing.summary().impact_when_drawn(impact)
    }

    fn when_drawn_json(&self, impact: &Impact) -> Value {
        let (gap, blanked) = (impact.when_drawn(), impact.blanked_when_drawn);
        let if_drawn = |figure| interval_json((gap.runs > 0).then_some(figure));
        let figures = |it: FightDifference| {
            json!({
                "win_rate": if_drawn(it.win_rate),
                "deaths": if_drawn(it.deaths),
                "rounds": if_drawn(it.rounds),
            })
        };
        let sample = json!({
            "method": "sampled",
            "runs": gap.runs,
            "share": Interval::of_rate(gap.runs, self.impacts.written.runs),
            "makes_it": verdict_word(impact.effect_when_drawn()),
        });
        merged([sample, figures(gap), json!({ "blank": figures(blanked) })])
    }

    fn records(&self) -> impl Iterator<Item = Value> {
        let monster = self.pairing.monster();
        self.impacts.cards.iter().map(|it| {
            json!({
                "card": monster.cards[it.card].name,
                "makes_it": verdict_word(it.effect()),
                "blank": difference_json(&it.blanked),
                "ordinary": replacement_json(monster, it.replacement.as_ref()),
                "when_drawn": self.when_drawn_json(it),
            })
        })
    }
}

impl Answer for ImpactAnswer {
    fn table(&self) -> Report {
        let written = &self.impacts.written;
        let meaning = format!(
            "Deaths and Wins are what the swap changes in the fights where the card is drawn, on \
             the same seeds; wins are in points. The card swapped in is the attack of that tier \
             that deals the middle amount of damage. As written: {} won, {:.2} deaths.",
            rate(written.win_rate()),
            written.deaths().mean
        );
        let report = self.pairing.summary().impacts_when_drawn(&self.impacts);
        let report = report.with_notes(self.verdict()).with_notes([meaning]);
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
