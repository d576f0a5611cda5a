//! "How does a fight go?": who wins, how soon and at what cost, level by level.

use serde_json::{Value, json};

use super::records::{interval_json, merged};
use super::{Answer, Pairing, columns};
use crate::analysis::sim::{Simulator, StopRule, Tally};
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::balance::{Report, tactics, tally_rows, unfinished};
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct FightsAnswer {
    /// Levels of one monster. There is at least one.
    pub levels: Vec<(Pairing, Tally)>,
}

impl FightsAnswer {
    /// Plays each level in turn. `progress` is told the share of the work that is done.
    pub(crate) fn ask(
        simulators: &[Simulator],
        stop_rule: StopRule,
        cancel: Cancel,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, Diagnostic> {
        let play = |(levels_done, simulator): (usize, &Simulator)| {
            let pairing = Pairing::of(simulator);
            let tally = simulator.until(stop_rule, cancel, |tally: &Tally| {
                let of_level = tally.runs as f64 / stop_rule.at_most() as f64;
                progress((levels_done as f64 + of_level) / simulators.len() as f64);
            });
            let tally = tally.map_err(|error| pairing.error(error))?;
            Ok((pairing, tally))
        };
        let levels = simulators.iter().enumerate().map(play);
        Ok(Self {
            levels: levels.collect::<Result<_, Diagnostic>>()?,
        })
    }

    fn first(&self) -> &Pairing {
        &self.levels[0].0
    }

    /// Each level's unfinished fights and orders.
    pub(super) fn level_notes(&self) -> impl Iterator<Item = String> {
        self.levels.iter().flat_map(|(pairing, tally)| {
            let notes = unfinished(tally, pairing.config).into_iter();
            let notes = notes.chain(pairing.briefing().notes());
            notes.map(|note| format!("{}. {note}", pairing.matchup.level.name))
        })
    }

    fn records(&self) -> impl Iterator<Item = Value> {
        self.levels.iter().map(|(pairing, tally)| {
            let more = json!({
                "random_numbers": tally.random_numbers,
                "critical_wounds": interval_json(tally.critical_wounds()),
            });
            merged([pairing.level_json(tally), more])
        })
    }
}

impl Answer for FightsAnswer {
    fn table(&self) -> Report {
        let across = |title: &str, cell: fn(&Pairing) -> &str| {
            let cells = self.levels.iter().map(|(pairing, _)| cell(pairing));
            Vec::from_iter([title].into_iter().chain(cells).map(str::to_owned))
        };
        let mut rows = tally_rows(&Vec::from_iter(self.levels.iter().map(|(_, tally)| tally)));
        rows.insert(0, across("Party", Pairing::party_name));
        let config = self.first().config;
        let method = format!(
            "Sampled with {}, seed {}. ± is the 95% interval.",
            tactics(config),
            config.seed
        );
        Report {
            header: across(&self.first().monster().name, |it| &it.matchup.level.name),
            rows,
            text_columns: 1,
            notes: self.level_notes().chain([method]).collect(),
        }
    }

    fn left_out(&self) -> NotSimulated {
        let parties = self.levels.iter().flat_map(|(it, _)| &it.matchup.party);
        NotSimulated::of(self.first().monster(), parties.map(AsRef::as_ref))
    }

    fn json(&self) -> Value {
        let mut parties = Vec::from_iter(self.levels.iter().map(|(it, _)| it.party_name()));
        parties.dedup();
        json!({
            "monster": self.first().monster().name,
            "party": parties.join(", "),
            "levels": Value::from_iter(self.records()),
        })
    }

    fn csv(&self) -> Vec<Value> {
        self.records().map(|it| columns::SIM.of(&it)).collect()
    }
}
