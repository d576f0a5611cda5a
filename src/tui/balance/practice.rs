//! The Practice page: the win rate as it climbs, and then the lessons.

use std::sync::Arc;

use super::chart::Chart;
use super::pages::{PageBuilder, PageContent};
use crate::analysis::sim::FightCount;
use crate::questions::PracticeAnswer;
use crate::summary::balance::{habits_line, headline, lesson_line, lesson_table};

impl PageBuilder<'_> {
    pub(super) fn practice(&self, answer: &PracticeAnswer) -> PageContent {
        let PracticeAnswer { pairing, found, .. } = answer;
        let (progress, lesson) = (&found.progress, found.lessons.get(self.row));
        let report = lesson_table(found)
            .with_notes(answer.notes())
            .with_notes(pairing.left_out().notes());
        let columns = progress.wins.iter().map(|&(fights, wins)| {
            let thousands = format!("{:.0}", fights as f64 / 1000.0);
            (
                thousands,
                100.0 * wins as f64 / progress.trial_fights.max(1) as f64,
            )
        });
        let chart = Chart::named(
            "Rough % won, after so many thousand practice fights",
            columns,
        )
        .up_to(100.0);
        let example = lesson.map(|it| FightCount {
            count: 1,
            example: it.example,
        });
        PageContent {
            report,
            charts: Vec::from_iter((self.is_busy && !progress.wins.is_empty()).then_some(chart)),
            fights: found
                .practised
                .clone()
                .map(|tally| (pairing.clone(), tally)),
            examples: Vec::from_iter(example),
            lesson: lesson.map(|it| Arc::clone(&it.order)),
            ..PageContent::default()
        }
        .saying([headline(found)])
        .saying(lesson.map(|it| format!("{}.", lesson_line(it))))
        .saying(habits_line(found).map(|line| format!("{line}.")))
        .saying(answer.advice())
    }
}
