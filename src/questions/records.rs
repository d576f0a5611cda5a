//! The simulator's figures as JSON records. Other programs rely on these keys.

use serde_json::{Value, json};

use crate::analysis::ordinary::Replacement;
use crate::analysis::sim::{Briefing, Tally, WordedOrder};
use crate::analysis::{FightDifference, Interval, Verdict};
use crate::monster::Monster;
use crate::wording::Wording;

/// One object with the keys of all of `objects`.
pub(crate) fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects.into_iter().filter_map(|object| match object {
        Value::Object(fields) => Some(fields),
        _ => None,
    });
    fields.flatten().collect()
}

/// The whole result of a question whose figures are one table.
pub(super) fn rows_json(monster: &Monster, rows: Vec<Value>) -> Value {
    json!({ "monster": monster.name, "rows": rows })
}

pub(super) fn tally_json(tally: &Tally) -> Value {
    json!({
        "method": "sampled",
        "runs": tally.runs,
        "win_rate": tally.win_rate(),
        "wipe_rate": tally.rate(tally.wipes),
        "unfinished": tally.unfinished_share(),
        "rounds": tally.rounds(),
        "deaths": tally.deaths(),
        "severe_injuries": tally.severe_injuries(),
        "wounds_dealt": tally.wounds_dealt(),
        "called_off": tally.rate(tally.called_off),
        "resources": tally.resources(),
    })
}

pub(super) fn difference_json(gap: &FightDifference) -> Value {
    json!({
        "method": "sampled",
        "win_rate": gap.win_rate,
        "deaths": gap.deaths,
        "rounds": gap.rounds,
    })
}

/// With no interval its keys are null, so that every row of a CSV has the same columns.
pub(super) fn interval_json(interval: Option<Interval>) -> Value {
    json!({
        "mean": interval.map(|it| it.mean),
        "low": interval.map(|it| it.low),
        "high": interval.map(|it| it.high),
    })
}

/// A card beside an ordinary one.
pub(super) fn replacement_json(monster: &Monster, replacement: Option<&Replacement>) -> Value {
    let interval = |figure: fn(&FightDifference) -> Interval| {
        interval_json(replacement.map(|it| figure(&it.replaced)))
    };
    json!({
        "card": replacement.map(|it| Wording::of(monster).title(it.ordinary)),
        "makes_it": replacement.map(|it| verdict_word(it.effect())),
        "win_rate": interval(|gap| gap.win_rate),
        "deaths": interval(|gap| gap.deaths),
        "rounds": interval(|gap| gap.rounds),
    })
}

/// A verdict in JSON. It is kept apart from the words on screen, which are free to change.
pub(super) fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Harder => "harder",
        Verdict::Easier => "easier",
        Verdict::NoClearDifference => "no clear difference",
        Verdict::TooFewRuns => "too few runs",
        Verdict::Stalemate => "stalemate",
    }
}

/// The party's own orders, those that could not be followed, and the warm-up's.
pub(super) fn briefing_json(briefing: &Briefing) -> Value {
    let order = |it: &WordedOrder| json!({ "order": it.ron, "text": it.english });
    json!({
        "orders": Value::from_iter(briefing.given.iter().map(order)),
        "orders_left_out": Value::from_iter(briefing.lacking.iter().map(|(it, _)| order(it))),
        "warm_up": Value::from_iter(briefing.settled.iter().map(order)),
    })
}
