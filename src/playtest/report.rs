//! A fight as Markdown, to send to another designer.

use super::{Next, Playtest};
use crate::engine::{Outcome, SurvivorId};
use crate::wording::{Narrator, Wording, changed, count, each_change};

impl Playtest {
    /// "Flare, Level 1".
    pub(crate) fn title(&self) -> String {
        format!(
            "{}, {}",
            self.matchup().monster.name,
            self.matchup().level.name
        )
    }

    /// How the fight stands or ended, then a line for each death.
    pub(crate) fn result(&self) -> Vec<String> {
        let (now, name) = (self.now(), &self.matchup().monster.name);
        let (round, wounds) = (now.deck.round, count(now.deck.wounds_dealt, "wound"));
        let verdict = match self.view.next {
            Next::Over(Outcome::MonsterDies) => format!(
                "The survivors win in round {round}, dealing {wounds} against a printed health of {}.",
                now.matchup.level.printed_health()
            ),
            Next::Over(Outcome::SurvivorsDie) => {
                format!(
                    "{name} wins in round {round}, with {} health left after {wounds}.",
                    now.health()
                )
            }
            Next::Runaway(fault) => {
                format!(
                    "The fight cannot go on, because of {}.",
                    Wording::of(&now.matchup.monster).runaway(fault)
                )
            }
            Next::Step | Next::Asks(_) => {
                format!(
                    "Unfinished in round {round}: {name} has {} health after {wounds}.",
                    now.health()
                )
            }
        };
        let narrator = Narrator::of(now);
        let deaths = (0..now.matchup.survivors().len() as u8)
            .map(SurvivorId)
            .filter_map(|who| {
                Some(format!(
                    "{} died in round {}: {}.",
                    narrator.survivor(who),
                    now.board()[who].death?.round,
                    narrator.death(who)?
                ))
            });
        [verdict].into_iter().chain(deaths).collect()
    }

    /// The log from the start to here.
    pub(crate) fn log(&self) -> Vec<String> {
        let mut log: Vec<String> = self
            .log_backward()
            .filter_map(|entry| entry.line.map(str::to_owned))
            .collect();
        log.reverse();
        log
    }

    pub(crate) fn report(&self) -> String {
        let matchup = self.matchup();
        let against = matchup
            .party
            .as_ref()
            .map_or("Played deck only".to_owned(), |party| {
                format!("Against {}", escaped(&party.name))
            });
        let mut text = vec![
            format!("# {}", escaped(&self.title())),
            String::new(),
            format!("{against}. Seed {}.", self.seed),
            String::new(),
        ];
        let changes = each_change(
            &matchup.monster.settings(matchup.level_index),
            matchup.monster.removed(),
        );
        text.extend(
            changed(&changes)
                .iter()
                .chain(&self.result())
                .map(|line| format!("- {}", escaped(line))),
        );
        text.extend(
            [
                "",
                "## Health",
                "",
                "| After round | Health | |",
                "|---:|---:|---|",
            ]
            .map(String::from),
        );
        text.extend(
            self.health_curve()
                .iter()
                .enumerate()
                .map(|(round, &health)| {
                    format!("| {round} | {health} | {} |", "█".repeat(health.min(65)))
                }),
        );
        text.extend(["", "## Log", ""].map(String::from));
        let mut entries: Vec<_> = self.log_backward().collect();
        entries.reverse();
        for entry in entries {
            text.extend(entry.line.map(|line| {
                if entry.begins_turn {
                    format!("- **{}**", escaped(line))
                } else {
                    format!("- {}", escaped(line))
                }
            }));
            text.extend(
                entry
                    .note
                    .map(|note| format!("  > **Note:** {}", escaped(note))),
            );
        }
        text.join("\n") + "\n"
    }
}

/// A user's words, kept from being read as Markdown or HTML.
fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            "\\`*_[]<>#|&~!"
                .contains(c)
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}
