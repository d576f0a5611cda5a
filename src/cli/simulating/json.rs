//! The simulator's figures as JSON records. Other programs rely on these keys.

use serde_json::{Value, json};

use crate::analysis::ordinary::Replacement;
use crate::analysis::sim::{Simulator, Tally};
use crate::analysis::{FightDifference, Interval, Verdict};
use crate::cli::output::merged;
use crate::monster::Monster;
use crate::wording::Wording;

/// One level's figures against one party.
pub(crate) fn level_json(simulator: &Simulator, tally: &Tally) -> Value {
    let level = &simulator.matchup.level;
    let matchup =
        json!({ "number": level.number, "name": level.name, "party": simulator.party().name });
    let runs = json!({
        "examples": {
            "win": tally.wins.example,
            "wipe": tally.wipes.example,
            "unfinished": tally.unfinished.example,
            "called_off": tally.called_off.example,
        },
    });
    merged([matchup, tally_json(tally), runs])
}

pub(crate) fn tally_json(tally: &Tally) -> Value {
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

pub(crate) fn gap_json(gap: &FightDifference) -> Value {
    json!({
        "method": "sampled",
        "win_rate": gap.win_rate,
        "deaths": gap.deaths,
        "rounds": gap.rounds,
    })
}

/// With no interval its keys are null, so that every row of a CSV has the same columns.
pub(crate) fn interval_json(interval: Option<Interval>) -> Value {
    json!({
        "mean": interval.map(|it| it.mean),
        "low": interval.map(|it| it.low),
        "high": interval.map(|it| it.high),
    })
}

/// A card beside an ordinary one.
pub(crate) fn replacement_json(monster: &Monster, replacement: Option<&Replacement>) -> Value {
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
pub(crate) fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Harder => "harder",
        Verdict::Easier => "easier",
        Verdict::NoClearDifference => "no clear difference",
        Verdict::TooFewRuns => "too few runs",
        Verdict::Stalemate => "stalemate",
    }
}
