//! The simulator's figures as tables and sentences, for the command line and the screen.

mod cards;
mod changes;
mod fights;
pub(super) mod numbers;
mod overview;
mod practice;
mod report;
mod rules;
mod years;

pub(crate) use cards::deal_note;
pub(crate) use changes::{calming, comparison, verdict};
pub(crate) use fights::{paces, rounds, tally_rows, unfinished};
pub(crate) use overview::level_advice;
pub(crate) use practice::{
    habits_line, headline, lesson_line, lesson_table, lessons_note, meetings, practice_method,
};
pub(crate) use report::Report;
pub(crate) use rules::{RuleRow, activations, rare_rules, rule_table};
pub(crate) use years::suited_years;

use crate::analysis::sim::SimConfig;
use crate::wording::{count, lower, percent};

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

/// The note that gives the runs, tactics and seed behind a sampled figure.
pub(crate) fn sampled(runs: u64, config: SimConfig) -> String {
    format!(
        "Sampled: {}, {}, seed {}. ± is the 95% interval.",
        count(runs, "run"),
        tactics(config),
        config.seed
    )
}
