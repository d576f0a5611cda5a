//! What a change would do: another version, other gear, other numbers.

use std::fmt;

use super::Report;
use super::fights::win_rate;
use super::numbers::{mean, mean_change, rate, rate_change, short_mean};
use crate::analysis::compare::{Comparison, LevelComparison, counterpart};
use crate::analysis::impact::Calming;
use crate::analysis::sim::Tally;
use crate::analysis::tune::{Proposal, Target, Tuning};
use crate::analysis::{MIN_RUNS, Verdict};
use crate::monster::{BASIC_ACTION, Knob, Monster, Setting};
use crate::summary::Summary;
use crate::wording::{list, percent};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Harder => "harder",
            Self::Easier => "easier",
            Self::NoClearDifference => "no clear difference",
            Self::Stalemate => "stalemate",
            Self::TooFewRuns => "too few runs",
        })
    }
}

/// "a win rate of 80%", "8 rounds".
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WinRate(rate) => write!(f, "a win rate of {}", percent(rate)),
            Self::Rounds(rounds) => write!(f, "fights of {rounds} rounds"),
            Self::Deaths(1.0) => f.write_str("1 death a fight"),
            Self::Deaths(deaths) => write!(f, "{deaths} deaths a fight"),
        }
    }
}

/// Three rows for each level: the first monster, the second, and the difference.
pub(crate) fn comparison(
    monsters: [&Monster; 2],
    titles: [&str; 2],
    comparison: &Comparison,
) -> Report {
    let rows = |duel: &LevelComparison| {
        let LevelComparison {
            levels,
            party,
            tallies,
            gap,
            ..
        } = duel;
        let row = |lead: &str, title: &str, figures: [String; 3]| {
            [lead.to_owned(), title.to_owned()]
                .into_iter()
                .chain(figures)
                .collect::<Vec<_>>()
        };
        let figures = |tally: &Tally| [win_rate(tally), mean(tally.deaths()), mean(tally.rounds())];
        [
            row(
                &monsters[0].levels[levels[0]].name,
                titles[0],
                figures(&tallies[0]),
            ),
            row(&party.name, titles[1], figures(&tallies[1])),
            row(
                "",
                &format!("= {}", gap.verdict()),
                [
                    rate_change(gap.win_rate),
                    mean_change(gap.deaths),
                    mean_change(gap.rounds),
                ],
            ),
        ]
    };
    let inversions =
        monsters
            .into_iter()
            .zip(&comparison.inversions)
            .flat_map(|(monster, inversions)| {
                inversions
                    .iter()
                    .map(move |inversion| Summary::of(monster).inversion(inversion))
            });
    let unmatched = [(0, 1), (1, 0)].into_iter().flat_map(|(own, other)| {
        let alone = (0..monsters[own].levels.len())
            .filter(move |&level| counterpart(monsters[own], level, monsters[other]).is_none());
        alone.map(move |level| {
            format!(
                "{} is left out: only {} has it.",
                monsters[own].levels[level].name, titles[own]
            )
        })
    });
    let header = ["Level, party", "Monster", "Win rate", "Deaths", "Rounds"];
    Report::new(&header, 2, comparison.duels.iter().flat_map(rows))
        .with_notes(inversions)
        .with_notes(unmatched)
}

/// The overall verdict on two monsters with these `titles`.
pub(crate) fn verdict([first, second]: [&str; 2], comparison: &Comparison) -> String {
    match comparison.verdict() {
        Some(verdict @ (Verdict::Harder | Verdict::Easier)) => {
            format!("Beside {first}, {second} is {verdict}.")
        }
        Some(Verdict::NoClearDifference) => {
            format!("Between {first} and {second} there is no clear difference.")
        }
        Some(Verdict::Stalemate) => "Too many fights are unfinished to tell: stalemate.".to_owned(),
        Some(Verdict::TooFewRuns) => format!("It takes at least {MIN_RUNS} runs to tell."),
        None => format!("Beside {first}, {second} is harder at some levels, and at others easier."),
    }
}

/// What calming gear does in whole showdowns.
pub(crate) fn calming(calming: &Calming) -> String {
    let Calming {
        lent,
        without,
        with,
        gap,
    } = calming;
    let gear = match lent {
        true => format!("Lending the party a harp that calms on {}+", Calming::HARP),
        false => "The party's calming gear".to_owned(),
    };
    let effect = match gap.verdict() {
        Verdict::Easier => "helps the survivors",
        Verdict::Harder => "costs the survivors",
        Verdict::NoClearDifference => "makes no clear difference",
        Verdict::Stalemate => "cannot be judged in a stalemate",
        Verdict::TooFewRuns => "cannot be judged on so few runs",
    };
    format!(
        "{gear} {effect}: {} won with it and {} without; deaths {}, rounds {}.",
        rate(with.win_rate()),
        rate(without.win_rate()),
        mean_change(gap.deaths),
        mean_change(gap.rounds)
    )
}

impl Summary<'_> {
    /// "toughness 8 to 9 and basic 7 to 6".
    pub(crate) fn settings(self, level: usize, settings: &[Setting]) -> String {
        let change = |Setting { knob, value, .. }: &Setting| {
            let name = match knob {
                Knob::Level(field) => field.field().to_owned(),
                Knob::Card(it) => format!(
                    "{} {}",
                    it.record.replace(BASIC_ACTION, "basic action"),
                    it.field
                ),
            };
            match self.monster.number(level, knob) {
                Some(old) => format!("{name} {old} to {value}"),
                None => format!("{name} to {value}"),
            }
        };
        list(settings.iter().map(change), "and")
    }

    /// The proposals, or else the nearest change, and then the level as it is.
    pub(crate) fn tuning(self, level: usize, tuning: &Tuning) -> Report {
        let row = |title: String, tally: &Tally| {
            vec![
                title,
                win_rate(tally),
                short_mean(tally.rounds()),
                format!("{:.2}", tally.deaths().mean),
            ]
        };
        let proposal = |it: &Proposal| row(self.settings(level, &it.settings), &it.tally);
        let rows = tuning
            .offers()
            .map(proposal)
            .chain([row("As it is".to_owned(), &tuning.present)]);
        let target = tuning.target;
        let near = match target {
            Target::WinRate(_) => format!(
                "within {:.0} points of {target}",
                target.tolerance() * 100.0
            ),
            Target::Rounds(_) => format!("within {:.1} rounds of {target}", target.tolerance()),
            Target::Deaths(_) => format!("within {:.2} of {target}", target.tolerance()),
        };
        let finding = match (tuning.proposals.is_empty(), &tuning.nearest) {
            _ if tuning.needs_no_change() => format!("No change is needed: it is already {near}."),
            (false, _) => format!(
                "Each change comes {near}, confirmed on fresh seeds. The smallest is first."
            ),
            _ if tuning.spent < 1.0 => format!("Looking for changes that come {near}."),
            (true, Some(_)) => format!(
                "No small change comes {near}. The nearest is shown; try changing the cards."
            ),
            (true, None) => {
                format!("No small change comes {near}. Try changing the cards, or another party.")
            }
        };
        let changes_a_card = tuning
            .offers()
            .flat_map(|it| &it.settings)
            .any(Setting::is_on_card);
        let notes = [
            (
                tuning.is_out_of_time,
                "The search ran out of time, so it may have missed some.",
            ),
            (
                changes_a_card,
                "A change to a card or a minion holds at every level.",
            ),
            (
                tuning.has_refused,
                "Changes that `check` would warn of are left out.",
            ),
        ];
        Report::new(&["Change", "Win rate", "Rounds", "Deaths"], 1, rows)
            .with_notes([finding])
            .with_notes(
                notes
                    .into_iter()
                    .filter(|&(holds, _)| holds)
                    .map(|(_, note)| note),
            )
    }
}
