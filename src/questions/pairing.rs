//! One level against one party: what most questions are asked of.

use std::sync::Arc;

use serde_json::{Value, json};

use super::records::{briefing_json, merged, tally_json};
use crate::analysis::sim::{Briefing, Preparation, SimConfig, SimError, Simulator, Tally};
use crate::engine::Matchup;
use crate::format::Diagnostic;
use crate::monster::Monster;
use crate::summary::Summary;
use crate::summary::balance::{Report, sampled, unfinished};
use crate::wording::NotSimulated;

/// Whose fights some figures are of, and how they were played.
#[derive(Clone)]
pub(crate) struct Pairing {
    pub matchup: Arc<Matchup>,
    pub config: SimConfig,
    pub preparation: Arc<Preparation>,
}

impl Pairing {
    pub(crate) fn of(simulator: &Simulator) -> Self {
        Self {
            matchup: Arc::new(simulator.matchup.clone()),
            config: simulator.config,
            preparation: Arc::clone(&simulator.preparation),
        }
    }

    /// One that plays the very same fights.
    pub(crate) fn simulator(&self) -> Simulator {
        Simulator::new(Matchup::clone(&self.matchup), self.config).sharing(&self.preparation)
    }

    pub(crate) fn briefing(&self) -> Briefing {
        self.preparation.briefing(&self.matchup, self.config.style)
    }

    /// "Gloam Hound, Level 1, against Bone Camp".
    pub(crate) fn title(&self) -> String {
        let (monster, level) = (&self.monster().name, &self.matchup.level.name);
        format!("{monster}, {level}, against {}", self.party_name())
    }

    /// It holds the party's kit too.
    pub(crate) fn monster(&self) -> &Arc<Monster> {
        &self.matchup.monster
    }

    pub(crate) fn party_name(&self) -> &str {
        self.matchup.party.as_ref().map_or("", |party| &party.name)
    }

    pub(crate) fn left_out(&self) -> NotSimulated {
        NotSimulated::of(self.monster(), [])
    }

    pub(crate) fn error(&self, error: SimError) -> Diagnostic {
        self.summary().sim_error(error)
    }

    pub(super) fn summary(&self) -> Summary<'_> {
        Summary::of(self.monster())
    }

    /// `report` with the notes on how `tally` was sampled. Any on unfinished fights comes first,
    /// since it changes how every figure reads.
    pub(super) fn noting_method(&self, report: Report, tally: &Tally) -> Report {
        let mut report = report
            .with_notes(self.briefing().notes())
            .with_notes([sampled(tally.runs, self.config)]);
        report.notes.splice(..0, unfinished(tally, self.config));
        report
    }

    pub(super) fn level_json(&self, tally: &Tally) -> Value {
        let examples = json!({
            "win": tally.wins.example,
            "wipe": tally.wipes.example,
            "unfinished": tally.unfinished.example,
            "called_off": tally.called_off.example,
        });
        merged([
            self.names_json(),
            tally_json(tally),
            json!({ "examples": examples }),
        ])
    }

    pub(super) fn names_json(&self) -> Value {
        let level = &self.matchup.level;
        let names =
            json!({ "number": level.number, "name": level.name, "party": self.party_name() });
        merged([names, briefing_json(&self.briefing())])
    }
}
