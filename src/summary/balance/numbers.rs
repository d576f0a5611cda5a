//! Single figures with their margins of error, as text.

use crate::analysis::Interval;
use crate::analysis::sim::FightCount;
use crate::wording::percent;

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

/// "6.3 ±0.1", where room is short. The margin is rounded up.
pub(super) fn short_mean(figure: Interval) -> String {
    format!(
        "{:.1} ±{:.1}",
        figure.mean,
        (figure.reach() * 10.0).ceil() / 10.0
    )
}

/// A change in a rate, in points: "+4.2 ±0.7".
pub(super) fn rate_change(gap: Interval) -> String {
    format!(
        "{} ±{:.1}",
        signed(gap.mean * 100.0, 1),
        gap.reach() * 100.0
    )
}

/// A change in a mean: "-0.31 ±0.04".
pub(super) fn mean_change(gap: Interval) -> String {
    format!("{} ±{:.2}", signed(gap.mean, 2), gap.reach())
}

/// The figure with its sign, or with no sign if it rounds to zero.
fn signed(figure: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", figure.abs());
    let sign = if figure < 0.0 { "-" } else { "+" };
    if size.contains(|digit| ('1'..='9').contains(&digit)) {
        format!("{sign}{size}")
    } else {
        size
    }
}

/// "run 12": the number of one of these fights, or a dash if there were none.
pub(super) fn example_run(fights: FightCount) -> String {
    fights
        .example
        .map_or("-".to_owned(), |number| format!("run {number}"))
}
