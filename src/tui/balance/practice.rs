//! The Practice page: the win rate as it climbs, and then the lessons.

use super::chart::Chart;
use super::pages::{PageBuilder, PageContent};
use super::plan::LevelAndParty;
use crate::analysis::lessons::PracticeReport;
use crate::analysis::sim::FightCount;
use crate::summary::Summary;
use crate::summary::balance::{headline, lesson_line, lesson_table, lessons_note, practice_method};

impl PageBuilder<'_> {
    pub(super) fn practice(&self, pairing: &LevelAndParty, found: &PracticeReport) -> PageContent {
        let (progress, words) = (&found.progress, Summary::of(&self.plan.monster));
        let lesson = found.lessons.get(self.row);
        let method = found
            .is_complete
            .then(|| practice_method(found, self.plan.config));
        let report = lesson_table(found)
            .with_notes([headline(found)])
            .with_notes(lesson.map(|it| format!("{}.", lesson_line(it))))
            .with_notes(found.findings.iter().map(|&finding| words.finding(finding)))
            .with_notes(lessons_note(found))
            .with_notes(method);
        let columns = progress.wins.iter().map(|&(fights, wins)| {
            let thousands = format!("{:.0}", fights as f64 / 1000.0);
            (
                thousands,
                100.0 * wins as f64 / progress.trial_fights.max(1) as f64,
            )
        });
        let chart = Chart::named(
            "% won in short trials, which flatter, by thousands of practice fights",
            columns,
        )
        .up_to(100.0);
        let example = lesson.map(|it| FightCount {
            count: 1,
            example: Some(it.example),
        });
        PageContent {
            report,
            charts: Vec::from_iter((!progress.wins.is_empty()).then_some(chart)),
            fights: found
                .practised
                .clone()
                .map(|tally| (pairing.clone(), tally)),
            examples: Vec::from_iter(example),
            lesson: lesson.map(|it| it.lesson),
            card: None,
        }
    }
}
