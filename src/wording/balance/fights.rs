//! Who wins, how soon and at what cost.

use super::{mean, rate};
use crate::analysis::sim::{Fights, Tally, Terms};
use crate::wording::{count, percent};

/// Each row's title, then a cell for each of `tallies`.
pub(crate) fn tally_rows(tallies: &[&Tally]) -> Vec<Vec<String>> {
    let row = |title: &str, cell: &dyn Fn(&Tally) -> String| {
        [title.to_owned()].into_iter().chain(tallies.iter().map(|tally| cell(tally))).collect::<Vec<_>>()
    };
    let example = |fights: Fights| fights.example.map_or("-".to_owned(), |number| format!("run {number}"));
    let any_unfinished = tallies.iter().any(|tally| tally.unfinished.count > 0);
    let rows = [
        Some(row("Survivors win", &|tally| rate(tally.win_rate()))),
        Some(row("All survivors die", &|tally| rate(tally.rate(tally.wipes)))),
        any_unfinished.then(|| row("Unfinished", &|tally| rate(tally.rate(tally.unfinished)))),
        Some(row("Rounds", &|tally| mean(tally.rounds()))),
        Some(row("Deaths", &|tally| mean(tally.deaths()))),
        Some(row("Severe injuries", &|tally| mean(tally.severe_injuries()))),
        Some(row("Wounds dealt", &|tally| mean(tally.wounds_dealt()))),
        Some(row("Runs", &|tally| tally.runs.to_string())),
        Some(row("A win", &|tally| example(tally.wins))),
        Some(row("A wipe", &|tally| example(tally.wipes))),
        any_unfinished.then(|| row("An unfinished fight", &|tally| example(tally.unfinished))),
    ];
    rows.into_iter().flatten().collect()
}

/// What to know of the fights that were cut off, if any were.
pub(crate) fn unfinished(tally: &Tally, terms: Terms) -> Option<String> {
    let (share, rounds) = (percent(tally.unfinished_share()), count(terms.max_rounds, "round"));
    let lead = if tally.is_stalemate() { "Stalemate: in" } else { "In" };
    (tally.unfinished.count > 0)
        .then(|| format!("{lead} {share} of fights neither side finishes in {rounds}. Those are neither won nor lost."))
}
