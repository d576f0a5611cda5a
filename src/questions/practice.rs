//! "Is it still a fight once they know it?": the first meeting, the practised fight, and the
//! lessons between them.

use serde_json::{Value, json};

use super::Pairing;
use super::records::{interval_json, merged, tally_json};
use crate::analysis::lessons::{Finding, PracticeReport, practice_report};
use crate::analysis::sim::Simulator;
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::balance::{lessons_note, practice_method, unfinished};

#[derive(Clone)]
pub(crate) struct PracticeAnswer {
    pub pairing: Pairing,
    pub found: PracticeReport,
}

impl PracticeAnswer {
    /// The `simulator` must have the practised style.
    pub(crate) fn ask(
        simulator: &Simulator,
        runs: u64,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let pairing = Pairing::of(simulator);
        let answer = |found| Self {
            pairing: pairing.clone(),
            found,
        };
        let found = practice_report(simulator, runs, cancel, |it| progress(&answer(it.clone())));
        found.map(answer).map_err(|error| pairing.error(error))
    }

    /// What the practice says of the monster's design.
    pub(crate) fn advice(&self) -> impl Iterator<Item = String> {
        let findings = self.found.findings.iter();
        findings.map(|&finding| self.pairing.summary().finding(finding))
    }

    /// What the lessons' figures mean, and how they were reached.
    pub(crate) fn notes(&self) -> Vec<String> {
        let (found, config) = (&self.found, self.pairing.config);
        let notes = [
            found
                .practised
                .as_ref()
                .and_then(|it| unfinished(it, config)),
            lessons_note(found).map(str::to_owned),
            found.is_complete.then(|| practice_method(found, config)),
        ];
        let briefing = self.pairing.briefing().notes();
        briefing
            .into_iter()
            .chain(notes.into_iter().flatten())
            .collect()
    }

    pub(crate) fn json(&self) -> Value {
        let (found, cards) = (&self.found, &self.pairing.monster().cards);
        let lessons = found.lessons.iter().map(|lesson| {
            json!({
                "text": lesson.words.english,
                "order": lesson.words.ron,
                "gain": lesson.gain.mean,
                "gain_low": lesson.gain.low,
                "gain_high": lesson.gain.high,
                "example": lesson.example,
            })
        });
        let advice = found
            .findings
            .iter()
            .zip(self.advice())
            .map(|(finding, text)| {
                let (code, card) = match *finding {
                    Finding::OnlySurprises(card, _) => ("only-surprises", Some(&cards[card].name)),
                    Finding::NoControl => ("no-control", None),
                };
                json!({ "code": code, "card": card, "text": text })
            });
        let figures = json!({
            "careful": tally_json(&found.careful),
            "practised": found.practised.as_ref().map(tally_json),
            "with_lessons": found.ordered.as_ref().map(tally_json),
            "habits": interval_json(found.habits),
            "fights": found.progress.fights,
            "search_fights": found.progress.search_fights,
            "from_earlier_version": false,
            "lessons": Value::from_iter(lessons),
            "advice": Value::from_iter(advice),
        });
        merged([self.pairing.names_json(), figures])
    }
}
