//! "What should I change?": the smallest changes that reach a win rate, a length or a number of
//! deaths.

use std::time::Duration;

use serde_json::{Value, json};

use super::columns::flattened;
use super::records::tally_json;
use super::{Answer, Pairing, PublishedAnswer};
use crate::analysis::sim::Simulator;
use crate::analysis::tune::{Goal, Proposal, Target, Tuning, fresh, tune};
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::lint::PresentAdvice;
use crate::monster::{Monster, Setting};
use crate::summary::balance::{Report, sampled, unfinished};
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct TuneAnswer {
    pub pairing: Pairing,
    pub tuning: Tuning,
}

impl TuneAnswer {
    /// `monster` is that of the `simulator`, without the party's kit.
    pub(crate) fn ask(
        monster: &Monster,
        simulator: &Simulator,
        (target, time_limit): (Target, Duration),
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let pairing = Pairing::of(simulator);
        let answer = |tuning| Self {
            pairing: pairing.clone(),
            tuning,
        };
        let goal = Goal {
            target,
            advice: &PresentAdvice::of(monster, cancel),
            time_limit,
        };
        let tuning = tune(simulator, goal, cancel, |it| progress(&answer(it.clone())));
        tuning.map(answer).map_err(|error| pairing.error(error))
    }

    /// A record for each proposal, whose settings are as `set` writes them.
    fn records(&self, set: fn(Vec<String>) -> Value) -> impl Iterator<Item = Value> {
        self.tuning.offers().map(
            move |Proposal {
                      settings, tally, ..
                  }| {
                json!({
                    "set": set(settings.iter().map(Setting::to_string).collect()),
                    "confirmed": !self.tuning.proposals.is_empty(),
                    "result": tally_json(tally),
                })
            },
        )
    }
}

impl Answer for TuneAnswer {
    fn table(&self) -> Report {
        let Self { pairing, tuning } = self;
        let (level, config) = (pairing.matchup.level_index, fresh(pairing.config));
        pairing
            .summary()
            .tuning(level, tuning)
            .with_notes(unfinished(&tuning.present, config))
            .with_notes(PublishedAnswer::new(pairing.monster(), [level]).sentences())
            .with_notes([sampled(tuning.present.runs, config)])
    }

    fn left_out(&self) -> NotSimulated {
        self.pairing.left_out()
    }

    fn json(&self) -> Value {
        let Self { pairing, tuning } = self;
        let key = match tuning.target {
            Target::WinRate(_) => "win_rate",
            Target::Rounds(_) => "rounds",
            Target::Deaths(_) => "deaths",
        };
        json!({
            "monster": pairing.monster().name,
            "target": { key: tuning.target.value() },
            "tolerance": tuning.target.tolerance(),
            "level": pairing.level_json(&tuning.present),
            "on_target": tuning.needs_no_change(),
            "proposals": Value::from_iter(self.records(Value::from)),
            "out_of_time": tuning.is_out_of_time,
        })
    }

    fn csv(&self) -> Vec<Value> {
        let records = self.records(|settings| settings.join(" ").into());
        records.map(flattened).collect()
    }
}
