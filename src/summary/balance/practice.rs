//! The first meeting beside the practised fight, and the lessons between them.

use super::Report;
use super::numbers::{mean, rate, rate_change};
use super::years::described;
use crate::analysis::difficulty::Difficulty;
use crate::analysis::lessons::{Finding, MeasuredLesson, PracticeReport};
use crate::analysis::sim::{Briefing, SimConfig, Tally};
use crate::analysis::{Interval, MIN_RUNS};
use crate::summary::Summary;
use crate::wording::count;

/// The main figures, with a row for the first meeting and one for the practised fight.
pub(crate) fn meetings(report: &PracticeReport) -> Report {
    let row = |title: &str, tally: &Tally| {
        let figures = [
            rate(tally.win_rate()),
            mean(tally.deaths()),
            mean(tally.rounds()),
        ];
        [title.to_owned()].into_iter().chain(figures).collect()
    };
    let practised = report
        .practised
        .as_ref()
        .map(|tally| row("Practised", tally));
    let ordered = report.ordered.iter().filter(|_| !report.lessons.is_empty());
    let rows = [row("First meeting", &report.careful)]
        .into_iter()
        .chain(ordered.map(|tally| row("With the lessons", tally)))
        .chain(practised);
    Report::new(&["", "Survivors win", "Deaths", "Rounds"], 1, rows)
}

/// The win rates in one sentence, for a page whose table is the lessons.
pub(crate) fn headline(report: &PracticeReport) -> String {
    let (progress, first) = (&report.progress, rate(report.careful.win_rate()));
    let practised = match (&report.practised, progress.wins.last()) {
        (Some(tally), _) => {
            let verdict = match [&report.careful, tally].map(Difficulty::of) {
                [_, Difficulty::TooFewRuns] => String::new(),
                [first, then] if first == then => {
                    format!(" It is still {} once they know it.", described(then))
                }
                [first, then] => {
                    format!(" It goes from {} to {}.", described(first), described(then))
                }
            };
            format!("Practised: {}.{verdict}", rate(tally.win_rate()))
        }
        (None, Some(&(_, wins))) => format!(
            "After {} of {} practice fights: about {}%.",
            progress.fights,
            progress.planned,
            100 * wins / progress.trial_fights.max(1)
        ),
        (None, None) if progress.search_fights > 0 => {
            format!("Trying orders: {} fights so far.", progress.search_fights)
        }
        (None, None) => String::new(),
    };
    format!("Won at the first meeting: {first}. {practised}")
}

pub(crate) fn lesson_table(report: &PracticeReport) -> Report {
    let row = |it: &MeasuredLesson| vec![it.words.english.clone(), rate_change(it.gain)];
    Report::new(&["Lesson", "Points"], 1, report.lessons.iter().map(row))
}

/// "Never stand in the Furrow zone: +31 points (±2; see run 4)".
pub(crate) fn lesson_line(lesson: &MeasuredLesson) -> String {
    let example = lesson.example.map(|run| format!("; see run {run}"));
    let gain = points(lesson.gain, &example.unwrap_or_default());
    format!("{}: {gain}", lesson.words.english)
}

/// What practice gains beyond its lessons, if that is clearly anything.
pub(crate) fn habits_line(report: &PracticeReport) -> Option<String> {
    let gain = report.habits.filter(|gain| gain.low > 0.0)?;
    Some(format!(
        "Small habits, besides any lessons: {}",
        points(gain, "")
    ))
}

/// "+31 points (±2)", with any `aside` in the brackets.
fn points(gain: Interval, aside: &str) -> String {
    /// A gain below this many points gets a decimal, as rounding would make it look like noise.
    const SMALL: f64 = 5.0;
    let (points, margin) = (gain.mean * 100.0, gain.reach() * 100.0);
    let (decimals, margin) = if points < SMALL {
        (1, margin)
    } else {
        (0, margin.ceil())
    };
    format!("{points:+.decimals$} points (±{margin:.decimals$}{aside})")
}

/// What the lessons' figures mean, or why there are none.
pub(crate) fn lessons_note(report: &PracticeReport) -> Option<&'static str> {
    let practised = report.practised.as_ref().filter(|_| report.is_complete)?;
    let gain = practised.win_rate().less(report.careful.win_rate());
    Some(match report.lessons[..] {
        [] if practised.runs < MIN_RUNS => {
            "No lesson can be measured in so few runs, though there may be some. Try --runs 5000."
        }
        [] if gain.low > 0.0 => "No one order stands out: the gain comes from many small habits.",
        [] => "Practice found no trick that clearly wins more fights than careful play does.",
        _ => {
            "A lesson's points are the win rate that is lost by playing without it. Lessons lean \
             on each other, so their points do not add up."
        }
    })
}

/// How the figures were reached.
pub(crate) fn practice_method(report: &PracticeReport, config: SimConfig) -> String {
    format!(
        "Sampled: {} each, seed {}. The first meeting is careful tactics. Practised is after {} on \
         other dice. ± is the 95% interval, and the practised win rate's includes how much \
         another practice might differ.",
        count(report.careful.runs, "run"),
        config.seed,
        count(
            report.progress.search_fights + report.progress.fights,
            "practice fight"
        ),
    )
}

impl Briefing {
    /// A line for each of the party's orders, and one for all that the warm-up settled.
    pub(crate) fn notes(&self) -> Vec<String> {
        let given = self
            .given
            .iter()
            .map(|it| format!("Order: {}.", it.english));
        let lacking = self.lacking.iter().map(|(order, what)| {
            format!("Left out, as this fight has no {what}: {}.", order.english)
        });
        let bans = Vec::from_iter(self.settled.iter().map(|it| &it.english[..])).join(". ");
        let settled =
            (!bans.is_empty()).then(|| format!("Settled in a warm-up, as it wins more: {bans}."));
        given.chain(lacking).chain(settled).collect()
    }
}

impl Summary<'_> {
    pub(crate) fn finding(self, finding: Finding) -> String {
        match finding {
            Finding::OnlySurprises(card, cost) => format!(
                "{} punishes only those who have not met it. It costs {:.0} points at a first \
                 meeting, but for players who know it, it is a free wound. Give it a threat that \
                 remains once its trick is known.",
                self.monster.cards[card].name,
                cost * 100.0
            ),
            Finding::NoControl => "This level kills, and practice barely helps, so the players \
                have little control. Give them something to read and answer: a zone to leave, a \
                target that they can steer, or a card that warns before it strikes."
                .to_owned(),
        }
    }
}
