//! "Is it harder than another?": two monsters or two versions of one, level by level.

use serde_json::{Value, json};

use super::records::{briefing_json, difference_json, merged, tally_json, verdict_word};
use super::{Answer, columns};
use crate::analysis::compare::{Comparison, ComparisonSetup, LevelComparison};
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::Summary;
use crate::summary::balance::{Report, comparison, sampled, unfinished, verdict};
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct CompareRequest {
    pub setup: ComparisonSetup,
    /// What to call each monster.
    pub titles: [String; 2],
}

#[derive(Clone)]
pub(crate) struct CompareAnswer {
    request: CompareRequest,
    found: Comparison,
}

impl CompareAnswer {
    pub(crate) fn ask(
        request: &CompareRequest,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let answer = |found| Self {
            request: request.clone(),
            found,
        };
        let setup = &request.setup;
        let found = setup.compare(cancel, |it| progress(&answer(it.clone())));
        found
            .map(answer)
            .map_err(|(side, error)| Summary::of(&setup.monsters[side]).sim_error(*error))
    }

    pub(crate) fn share_done(&self) -> f64 {
        self.found.duels.len() as f64 / self.request.setup.levels.len() as f64
    }

    /// Whether the two have no level with the same number.
    pub(crate) fn is_empty(&self) -> bool {
        self.found.duels.is_empty()
    }

    /// Over all the levels, as a sentence.
    pub(crate) fn verdict(&self) -> String {
        verdict(self.titles(), &self.found)
    }

    /// What the figures of the first monster (0) or of the second (1) leave out.
    pub(crate) fn left_out_of(&self, side: usize) -> NotSimulated {
        let ComparisonSetup {
            monsters, levels, ..
        } = &self.request.setup;
        NotSimulated::of(&monsters[side], levels.iter().map(|(_, party)| &**party))
    }

    fn titles(&self) -> [&str; 2] {
        self.request.titles.each_ref().map(String::as_str)
    }

    fn record(&self, duel: &LevelComparison) -> Value {
        let side = |side: usize| {
            let mut figures = tally_json(&duel.tallies[side]);
            figures["harder_than_next_level"] = self.found.inversions[side]
                .iter()
                .any(|it| it.lower == duel.levels[side])
                .into();
            merged([figures, briefing_json(&duel.briefings[side])])
        };
        let level = &self.request.setup.monsters[0].levels[duel.levels[0]];
        json!({
            "number": level.number,
            "name": level.name,
            "party": duel.party.name,
            "first": side(0),
            "second": side(1),
            "change": difference_json(&duel.gap),
            "verdict": verdict_word(duel.gap.verdict()),
        })
    }
}

impl Answer for CompareAnswer {
    fn table(&self) -> Report {
        let (setup, titles) = (&self.request.setup, self.titles());
        let monsters = setup.monsters.each_ref().map(AsRef::as_ref);
        let of_levels = self.found.duels.iter().flat_map(|duel| {
            (0..2).flat_map(move |side| {
                let level = &setup.monsters[side].levels[duel.levels[side]].name;
                let notes = unfinished(&duel.tallies[side], setup.config).into_iter();
                let notes = notes.chain(duel.briefings[side].notes());
                notes.map(move |note| format!("{}, {level}. {note}", titles[side]))
            })
        });
        let mut only_of_first = self.left_out_of(0).notes();
        let of_second = self.left_out().notes();
        only_of_first.retain(|note| !of_second.contains(note));
        comparison(monsters, titles, &self.found)
            .with_notes(of_levels)
            .with_notes([sampled(setup.runs, setup.config)])
            .with_notes(only_of_first)
    }

    fn left_out(&self) -> NotSimulated {
        self.left_out_of(1)
    }

    fn json(&self) -> Value {
        let [first, second] = &self.request.setup.monsters;
        json!({
            "first": first.name,
            "second": second.name,
            "levels": Value::from_iter(self.found.duels.iter().map(|it| self.record(it))),
            "verdict": self.found.verdict().map_or("mixed", verdict_word),
            "first_not_simulated": self.left_out_of(0).titles,
        })
    }

    fn csv(&self) -> Vec<Value> {
        let row = |duel| columns::COMPARE.of(&self.record(duel));
        self.found.duels.iter().map(row).collect()
    }
}
