//! One level's column of the health table, and its records for JSON and CSV.

use serde_json::{Value, json};

use crate::analysis::Method;
use crate::analysis::health::{Health, Model};
use crate::monster::{Level, Monster};
use crate::summary::Summary;

/// One level's figures, and the model that they come from.
pub(super) struct Column<'a> {
    pub monster: &'a Monster,
    pub level: &'a Level,
    pub model: Model,
    pub figures: Health,
    /// The party that the wounds come from, and how their odds were found.
    pub party: Option<(String, Method)>,
}

impl Column<'_> {
    pub(super) fn party_note(&self) -> Option<String> {
        let (party, method) = self.party.as_ref()?;
        Some(format!(
            "{}. That is one attack by each of {party}, fresh and from the front ({method})",
            Summary::of(self.monster).model(&self.model)
        ))
    }

    pub(super) fn assumptions(&self) -> Vec<String> {
        let skipped = self
            .party
            .as_ref()
            .and_then(|_| Summary::of(self.monster).skipped_start(self.level));
        let left_out = Summary::of(self.monster).assumptions(self.level, &self.model);
        self.party_note()
            .into_iter()
            .chain(skipped)
            .chain(left_out)
            .chain(Summary::of(self.monster).left_out(self.figures.left_out))
            .collect()
    }

    pub(super) fn json(&self) -> Value {
        let figures = &self.figures;
        let mut level = json!({
            "number": self.level.number,
            "name": self.level.name,
            "method": figures.method.name(),
            "printed_health": figures.printed,
            "effective_health": figures.effective,
            "lost_to_moods": figures.lost_to_moods,
            "lost_to_tracks": figures.lost_to_tracks,
            "rounds": figures.rounds,
            "cards_per_turn": figures.cards_per_turn(),
            "wounds_to_kill": figures.wounds_to_kill,
            "unfinished": figures.unfinished,
            "endless_turn": figures.endless_turn,
            "assumptions": self.assumptions(),
        });
        if let Some(margin) = figures.margin {
            level["margin"] = margin.into();
        }
        if figures.left_out.example.is_some() {
            level["left_out"] = figures.left_out.chance.into();
        }
        level
    }

    pub(super) fn csv(&self) -> Value {
        let figures = &self.figures;
        json!({
            "monster": self.monster.name,
            "number": self.level.number,
            "name": self.level.name,
            "method": figures.method.name(),
            "printed_health": figures.printed,
            "effective_health": figures.effective,
            "margin": figures.margin,
            "lost_to_moods": figures.lost_to_moods,
            "lost_to_tracks": figures.lost_to_tracks,
            "rounds": figures.rounds,
            "cards_per_turn": figures.cards_per_turn(),
            "unfinished": figures.unfinished,
            "endless_turn": figures.endless_turn,
            "assumptions": self.assumptions(),
        })
    }
}
