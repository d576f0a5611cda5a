//! The simulator's figures as tables and sentences, for the command line and the screen.

mod cards;
mod changes;
mod fights;

pub(crate) use changes::{calming, comparison, verdict};
pub(crate) use fights::{measures, paces, rounds, tally_rows, unfinished};

use super::{Wording, count, lower, percent};
use crate::analysis::sim::{Fights, SimConfig, SimError};
use crate::analysis::{AnalysisError, Interval};
use crate::format::Diagnostic;

/// "84.2% ±0.7".
pub(crate) fn rate(rate: Interval) -> String {
    let share = match rate.mean {
        0.001..=0.999 => format!("{:.1}%", rate.mean * 100.0),
        extreme => percent(extreme),
    };
    format!("{share} ±{:.1}", (rate.reach() * 100.0).max(0.1))
}

/// "6.31 ±0.04".
pub(crate) fn mean(figure: Interval) -> String {
    format!("{:.2} ±{:.2}", figure.mean, figure.reach())
}

/// "careful tactics", "reckless tactics with 10% of choices at random".
pub(crate) fn tactics(config: SimConfig) -> String {
    let mistakes = (config.mistakes > 0.0)
        .then(|| format!(" with {} of choices at random", percent(config.mistakes)));
    format!(
        "{} tactics{}",
        lower(config.style),
        mistakes.unwrap_or_default()
    )
}

/// What a sampled figure rests on.
pub(crate) fn sampled(runs: u64, config: SimConfig) -> String {
    format!(
        "Sampled: {}, {}, seed {}. ± is the 95% interval.",
        count(runs, "run"),
        tactics(config),
        config.seed
    )
}

impl Wording<'_> {
    /// Why a simulation has no figures, as an error in the monster's file.
    pub(crate) fn halt(self, halt: SimError) -> Diagnostic {
        let SimError::Runaway(fault, run) = halt else {
            return self.trouble(AnalysisError::Cancelled);
        };
        let (number, level) = (run.number, &self.monster.levels[run.level].name);
        self.trouble(AnalysisError::Runaway(fault)).help(format!(
            "run {number} of {level} is the first to run away; break the loop, with a condition or a step that takes a card out of play"
        ))
    }
}

/// Figures in rows, and what to know in reading them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The leading columns that hold words. The rest hold figures.
    pub text_columns: usize,
    /// The weightiest first.
    pub notes: Vec<String>,
}

impl Report {
    fn new(
        header: &[&str],
        text_columns: usize,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let header = header.iter().map(|&title| title.to_owned()).collect();
        Self {
            header,
            rows: rows.into_iter().collect(),
            text_columns,
            notes: Vec::new(),
        }
    }

    pub(crate) fn noting(mut self, notes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.notes.extend(notes.into_iter().map(Into::into));
        self
    }
}

/// "6.3 ±0.1", where room is short. The margin is rounded up.
fn rough(figure: Interval) -> String {
    format!(
        "{:.1} ±{:.1}",
        figure.mean,
        (figure.reach() * 10.0).ceil() / 10.0
    )
}

/// A change in a rate, in points: "+4.2 ±0.7".
fn points(gap: Interval) -> String {
    format!(
        "{} ±{:.1}",
        signed(gap.mean * 100.0, 1),
        gap.reach() * 100.0
    )
}

/// A change in a mean: "-0.31 ±0.04".
fn change(gap: Interval) -> String {
    format!("{} ±{:.2}", signed(gap.mean, 2), gap.reach())
}

/// With no sign on what rounds to nothing.
fn signed(figure: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", figure.abs());
    let sign = if figure < 0.0 { "-" } else { "+" };
    if size.contains(|digit| ('1'..='9').contains(&digit)) {
        format!("{sign}{size}")
    } else {
        size
    }
}

fn example(fights: Fights) -> String {
    fights
        .example
        .map_or("-".to_owned(), |number| format!("run {number}"))
}
