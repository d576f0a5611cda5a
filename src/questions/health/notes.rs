//! What the health figures rest on, and what they leave out.

use super::LevelHealth;
use crate::analysis::Method;
use crate::summary::Summary;
use crate::summary::balance::{tactics, unfinished};
use crate::wording::{Wording, count, list};

/// The notes on the `levels` of one monster, each given once and the most important first. One
/// that holds for only some of the levels names them.
pub(crate) fn notes(levels: &[LevelHealth]) -> Vec<String> {
    let mut notes = once_each(levels, LevelHealth::showdown_notes);
    notes.extend(once_each(levels, |level| level.briefing.notes()));
    notes.extend(sample_sizes(levels));
    notes.extend(once_each(levels, LevelHealth::deck_notes));
    notes
}

fn once_each(levels: &[LevelHealth], of_level: fn(&LevelHealth) -> Vec<String>) -> Vec<String> {
    let by_level: Vec<Vec<String>> = levels.iter().map(of_level).collect();
    let mut notes: Vec<String> = Vec::new();
    for note in by_level.iter().flatten() {
        let holders = levels.iter().zip(&by_level);
        let names: Vec<&str> = holders
            .filter(|(_, notes)| notes.contains(note))
            .map(|(level, _)| level.level().name.as_str())
            .collect();
        let note = note.trim_end_matches('.');
        let note = if names.len() == levels.len() {
            format!("{note}.")
        } else {
            format!("{note} ({}).", list(names, "and"))
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}

fn sample_sizes(levels: &[LevelHealth]) -> Option<String> {
    let runs = levels.iter().map(|it| Some(it.played()?.tally.runs));
    let runs: Vec<u64> = runs.collect::<Option<_>>()?;
    let config = levels.first()?.config();
    Some(format!(
        "Sampled: {} showdowns, {}, seed {}. ± is the 95% interval.",
        list(runs, "and"),
        tactics(config),
        config.seed
    ))
}

impl LevelHealth {
    fn showdown_notes(&self) -> Vec<String> {
        if self.is_deck_only() {
            return Vec::new();
        }
        let meaning = "Effective health is the wounds that the survivors deal in the showdowns \
            that they win. A mood in play or a card on a track is a wound that the monster has \
            dealt itself";
        let words = Wording::of(&self.matchup.monster);
        let notes = [
            self.too_few_wins(),
            self.played()
                .and_then(|it| unfinished(&it.tally, self.config())),
            Some(meaning.to_owned()),
            words.not_simulated(),
            words.blank_locations(),
        ];
        notes.into_iter().flatten().collect()
    }

    /// Why its showdowns give no figure, if they give none.
    fn too_few_wins(&self) -> Option<String> {
        let tally = &self.played().filter(|played| played.won.is_none())?.tally;
        let remedy = if tally.is_stalemate() {
            "look for what keeps the fight from ending"
        } else {
            "try a stronger party"
        };
        Some(format!(
            "{} won {} of {}, too few to tell its effective health; {remedy}",
            self.party_name(),
            tally.wins.count,
            count(tally.runs, "showdown"),
        ))
    }

    fn deck_notes(&self) -> Vec<String> {
        let survivors = self
            .attacks
            .is_none()
            .then(|| self.summary().model(&self.model));
        let is_too_varied =
            self.deck.margin.is_some() && !matches!(self.attacks, Some(Method::Sampled(_)));
        let sampled = is_too_varied.then(|| {
            format!(
                "It is too varied to solve exactly, so it is {}; ± is the 95% interval",
                self.deck.method
            )
        });
        let cut_off = self.deck.is_cut_off().then(|| {
            format!(
                "Fights are cut off after {}, and count with the wounds dealt so far",
                count(self.model.max_rounds, "round")
            )
        });
        let details = survivors
            .into_iter()
            .chain(self.assumptions())
            .chain(sampled)
            .chain(cut_off);
        if self.is_deck_only() {
            let meaning = "These are the wounds that the survivors must deal when the deck is \
                played alone, without a board. A mood in play or a card on a track is a wound \
                that the monster has dealt itself";
            let words = Wording::of(&self.matchup.monster);
            let by_hand = self.attacks.and_then(|_| words.not_simulated());
            [meaning.to_owned()]
                .into_iter()
                .chain(details)
                .chain(by_hand)
                .collect()
        } else {
            details
                .map(|note| format!("The deck alone: {note}"))
                .collect()
        }
    }

    /// What the deck alone leaves out, each without its full stop.
    pub(super) fn assumptions(&self) -> Vec<String> {
        let summary = self.summary();
        let attacks = self.attacks.map(|method| {
            format!(
                "{}. That is one attack by each of {}, fresh and from the front ({method})",
                summary.model(&self.model),
                self.party_name()
            )
        });
        // Without their attacks the party plays no part, so its kit is not missed.
        let of_deck = match self.attacks {
            Some(_) => summary,
            None => Summary::of(&self.monster),
        };
        attacks
            .into_iter()
            .chain(of_deck.assumptions(self.level(), &self.model))
            .chain(summary.left_out(self.deck.left_out))
            .collect()
    }
}
