//! Warnings about a monster that need no analysis: rules that are not simulated, stand-in hit
//! locations, runaways, and changes from its file.

use super::{Wording, list};
use crate::engine::{Runaway, RunawayLimit};
use crate::format::one_line;
use crate::monster::{Owner, Setting, StepKind};

impl Wording<'_> {
    /// The titles of the records that have `Text` rules.
    pub(crate) fn with_text_rules(self) -> Vec<String> {
        let steps = self
            .monster
            .steps()
            .into_iter()
            .filter(|(_, step)| matches!(step.kind, StepKind::Text(_)));
        let mut owners: Vec<Owner> = steps.map(|(owner, _)| owner).collect();
        owners.dedup();
        owners
            .into_iter()
            .map(|owner| self.title(owner).to_owned())
            .collect()
    }

    /// The monster's `Text` rules, which every figure leaves out. Nothing if it has none.
    pub(crate) fn not_simulated(self) -> Option<String> {
        let titles = self.with_text_rules();
        (!titles.is_empty())
            .then(|| format!("Not simulated: the Text rules of {}.", list(titles, "and")))
    }

    /// A note that blank hit locations stand in. `None` if the monster has its own.
    pub(crate) fn blank_locations(self) -> Option<String> {
        let blank = self
            .monster
            .hit_locations
            .first()
            .filter(|_| self.monster.blank_locations)?
            .copies;
        Some(format!(
            "It has no hit locations, so {blank} blank ones stand in, which allow no critical \
             wound."
        ))
    }

    /// Names the limit that a runaway hit, and the cards that were running.
    pub(crate) fn runaway(self, runaway: Runaway) -> String {
        let limit = match runaway.limit {
            RunawayLimit::Depth => format!("more than {} deep", RunawayLimit::MAX_DEPTH),
            RunawayLimit::Tokens => format!(
                "until the board holds more than {} different tokens",
                RunawayLimit::MAX_TOKENS
            ),
            RunawayLimit::Steps => format!("for more than {} steps", RunawayLimit::MAX_STEPS),
        };
        format!(
            "a runaway: play goes on {limit}, through {}",
            list(
                runaway
                    .culprits()
                    .map(|owner| format!("\"{}\"", self.title(owner))),
                "and"
            )
        )
    }
}

/// "toughness=9", "without Snap".
pub(crate) fn list_changes<'a>(
    settings: &[Setting],
    removed: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    settings
        .iter()
        .map(Setting::to_string)
        .chain(removed.map(|card| format!("without {}", one_line(card))))
        .collect()
}

/// The result of [`list_changes`] as a sentence. `None` if there are no changes.
pub(crate) fn changed(changes: &[String]) -> Option<String> {
    (!changes.is_empty()).then(|| format!("Changed from the file: {}.", changes.join(", ")))
}
