//! The simulator's figures as tables and sentences, for the command line and the screen.

mod fights;

pub(crate) use fights::{tally_rows, unfinished};

use super::{Wording, count, lower, percent};
use crate::analysis::sim::{Halt, Terms};
use crate::analysis::{Interval, Trouble};
use crate::format::Diagnostic;

/// "84.2% ±0.7".
pub(crate) fn rate(rate: Interval) -> String {
    let share = match rate.mean {
        0.001..=0.999 => format!("{:.1}%", rate.mean * 100.0),
        extreme => percent(extreme),
    };
    format!("{share} ±{:.1}", (rate.margin() * 100.0).max(0.1))
}

/// "6.31 ±0.04".
pub(crate) fn mean(figure: Interval) -> String {
    format!("{:.2} ±{:.2}", figure.mean, figure.margin())
}

/// "careful tactics", "reckless tactics with 10% of choices at random".
pub(crate) fn tactics(terms: Terms) -> String {
    let mistakes = (terms.mistakes > 0.0).then(|| format!(" with {} of choices at random", percent(terms.mistakes)));
    format!("{} tactics{}", lower(terms.style), mistakes.unwrap_or_default())
}

/// What a sampled figure rests on.
pub(crate) fn sampled(runs: u64, terms: Terms) -> String {
    format!("Sampled: {}, {}, seed {}. ± is the 95% interval.", count(runs, "run"), tactics(terms), terms.seed)
}

impl Wording<'_> {
    /// Why a simulation has no figures, as an error in the monster's file.
    pub(crate) fn halt(self, halt: Halt) -> Diagnostic {
        let Halt::Runaway(fault, run) = halt else { return self.trouble(Trouble::Cancelled) };
        let (number, level) = (run.number, &self.monster.levels[run.level].name);
        self.trouble(Trouble::Runaway(fault)).help(format!(
            "run {number} of {level} is the first to run away; break the loop, with a condition or a step that takes a card out of play"
        ))
    }
}
