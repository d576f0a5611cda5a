//! `health`: the deck model, every level side by side.

use std::path::PathBuf;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::{Value, json};

use super::options::{Selected, Selection, chance, max_rounds};
use super::output::merged;
use super::{Failure, Outcome, Output};
use crate::analysis::health::{BUDGET, Health as Figures, Model, Wounds, health};
use crate::analysis::{Method, odds};
use crate::explore::Cancel;
use crate::format::vocabulary::Group;
use crate::format::{did_you_mean, name_key};
use crate::monster::{Event, Level, Monster};
use crate::wording::{Wording, count, health_rows, list};

#[derive(clap::Args)]
pub(crate) struct Health {
    /// Files, or the names of bundled monsters
    #[arg(required = true, value_name = "MONSTER")]
    monsters: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// The wounds dealt each round: a count, or counts with their weights
    #[arg(long, value_name = "W", default_value = "0:1,1:2,2:3,3:2,4:1")]
    wounds: Wounds,
    /// Take the wounds from one attack by each survivor of this party
    #[arg(long, short, conflicts_with = "wounds")]
    party: Option<PathBuf>,
    /// Raise an event with this chance each round, as in SurvivorDies=0.05 or "Signal(flare)=0.1"
    #[arg(long, value_name = "EVENT=P", value_parser = rate)]
    rate: Vec<(String, f64)>,
    /// The chance each round that the oldest mood is calmed
    #[arg(long, value_name = "P", default_value = "0", value_parser = chance)]
    calm: f64,
    /// Cut a fight off after this many rounds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = max_rounds())]
    max_rounds: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, a row for each level
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// One level's figures, and what they rest on.
struct Column<'a> {
    monster: &'a Monster,
    level: &'a Level,
    model: Model,
    figures: Figures,
    /// The party that the wounds come from, and how their odds were found.
    party: Option<(String, Method)>,
}

impl Health {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        let monsters: Vec<Selected> = self
            .monsters
            .iter()
            .map(|name| self.selection.load(name))
            .collect::<Outcome<_>>()?;
        self.check_rates(&monsters)?;
        let levels: Vec<_> = monsters
            .iter()
            .flat_map(|selected| selected.levels.iter().map(move |&level| (selected, level)))
            .collect();
        let columns: Vec<Outcome<Column>> = levels
            .par_iter()
            .map(|&(selected, level)| self.solve(selected, level))
            .collect();
        let columns: Vec<Column> = columns.into_iter().collect::<Outcome<_>>()?;
        let by_monster: Vec<&[Column]> = columns
            .chunk_by(|one, other| std::ptr::eq(one.monster, other.monster))
            .collect();
        let as_json = |(selected, columns): (&Selected, &&[Column])| {
            let levels = Value::from_iter(columns.iter().map(Column::json));
            merged([
                json!({ "monster": selected.monster.name, "levels": levels }),
                selected.caveats(),
            ])
        };
        match &by_monster[..] {
            _ if self.csv => out.csv(columns.iter().map(Column::csv)),
            [only] if self.json => out.json(&as_json((&monsters[0], only))),
            several if self.json => out.json(
                &json!({ "monsters": Value::from_iter(monsters.iter().zip(several).map(as_json)) }),
            ),
            _ => self.print(&columns, &by_monster, out),
        }
    }

    fn solve<'a>(&self, selected: &'a Selected, level: usize) -> Outcome<Column<'a>> {
        let monster = &selected.monster;
        let rates = self
            .rate
            .iter()
            .filter_map(|(written, chance)| Some((find_event(monster, written)?, *chance)))
            .collect();
        let mut model = Model {
            wounds: self.wounds.clone(),
            rates,
            calm: self.calm,
            max_rounds: self.max_rounds,
        };
        let mut party = None;
        if self.party.is_some() {
            let matchup = selected.matchup(level, self.party.as_ref())?;
            let (wounds, method) = odds::party_wounds(&matchup, Cancel::never())
                .map_err(|trouble| selected.failure(trouble))?;
            (model.wounds, party) = (
                wounds,
                matchup.party.map(|party| (party.name.clone(), method)),
            );
        }
        let mut figures = health(monster, level, &model, Cancel::never())
            .map_err(|trouble| selected.failure(trouble))?;
        if let Some((_, method @ Method::Sampled(_))) = party {
            figures = figures
                .resting_on(method, &model, |model| {
                    health(monster, level, model, Cancel::never())
                })
                .map_err(|trouble| selected.failure(trouble))?;
        }
        Ok(Column {
            monster,
            level: &monster.levels[level],
            model,
            figures,
            party,
        })
    }

    /// An event of the format that no card waits for is harmless, so only a slip is refused.
    fn check_rates(&self, monsters: &[Selected]) -> Outcome {
        for (index, (written, _)) in self.rate.iter().enumerate() {
            if self.rate[..index]
                .iter()
                .any(|(earlier, _)| event_key(earlier) == event_key(written))
            {
                return Err(Failure::WrongCall(format!(
                    "--rate: {written} is given twice; keep one"
                )));
            }
            let is_plain_event = Group::Event
                .find(written)
                .is_some_and(|word| word.fields.is_empty());
            if !is_plain_event
                && monsters
                    .iter()
                    .all(|selected| find_event(&selected.monster, written).is_none())
            {
                let named = monsters.iter().flat_map(|selected| {
                    selected
                        .monster
                        .events()
                        .into_iter()
                        .map(|event| Wording::of(&selected.monster).event_word(event))
                });
                let plain = Group::Event
                    .words()
                    .iter()
                    .filter(|word| word.fields.is_empty())
                    .map(|word| word.name.to_owned());
                let known: Vec<String> = named.chain(plain).collect();
                return Err(Failure::WrongCall(format!(
                    "--rate: no card waits for an event \"{written}\"; {}",
                    did_you_mean(written, known.iter().map(String::as_str))
                )));
            }
        }
        Ok(())
    }

    fn print(&self, columns: &[Column], by_monster: &[&[Column]], out: &mut Output) -> Outcome {
        let several = by_monster.len() > 1;
        let title = |column: &Column| {
            if several {
                format!("{}\n{}", column.monster.name, column.level.name)
            } else {
                column.level.name.clone()
            }
        };
        let corner = if several {
            String::new()
        } else {
            columns[0].monster.name.clone()
        };
        let follows = |index: usize| {
            std::ptr::eq(columns[index].monster, columns[index - 1].monster)
                && columns[index].level.number > columns[index - 1].level.number
        };
        let mut rows = health_rows(
            &columns
                .iter()
                .map(|column| Some(&column.figures))
                .collect::<Vec<_>>(),
            follows,
        );
        if self.party.is_some() {
            rows.insert(
                0,
                ["Wounds a round".to_owned()]
                    .into_iter()
                    .chain(
                        columns
                            .iter()
                            .map(|column| format!("{:.2}", column.model.wounds.mean())),
                    )
                    .collect(),
            );
        }
        out.table(
            [corner]
                .into_iter()
                .chain(columns.iter().map(title))
                .collect(),
            rows,
            1,
        )?;
        out.line("")?;
        out.paragraph("", "Effective health is the wounds that the survivors must deal, on average. A mood in play or a card on a track is a wound that the monster has dealt itself.")?;
        out.line("")?;
        out.heading("Assumptions")?;
        out.paragraph("- ", "The deck is played alone, without a board.")?;
        self.selection
            .changes()
            .iter()
            .try_for_each(|changes| out.paragraph("- ", changes))?;
        for columns in by_monster {
            let lead = if several {
                format!("{}: ", columns[0].monster.name)
            } else {
                String::new()
            };
            self.notes(columns)
                .iter()
                .try_for_each(|note| out.paragraph("- ", &format!("{lead}{note}.")))?;
        }
        Ok(())
    }

    /// What one monster's levels rest on, each note once, with its levels if it is not for all.
    fn notes(&self, columns: &[Column]) -> Vec<String> {
        let words = Wording::of(columns[0].monster);
        let of_level = |column: &Column| {
            let survivors = column
                .party_note()
                .is_none()
                .then(|| words.model(&column.model));
            let unused = self
                .rate
                .iter()
                .filter(|(written, _)| find_event(column.monster, written).is_none())
                .map(|(written, _)| {
                    format!("No card waits for {written}, so its rate changes nothing")
                });
            let sampled = column
                .figures
                .margin
                .filter(|_| !matches!(column.party, Some((_, Method::Sampled(_)))))
                .map(|_| {
                    format!(
                        "It has more than {BUDGET} branches, so it is {}; ± is the 95% interval",
                        column.figures.method
                    )
                });
            let cut_off = column.figures.is_cut_off().then(|| {
                format!(
                    "Fights are cut off after {}, and count with the wounds dealt so far",
                    count(self.max_rounds, "round")
                )
            });
            survivors
                .into_iter()
                .chain(column.assumptions())
                .chain(unused)
                .chain(sampled)
                .chain(cut_off)
                .collect::<Vec<_>>()
        };
        let by_level: Vec<Vec<String>> = columns.iter().map(of_level).collect();
        let mut notes: Vec<String> = Vec::new();
        for note in by_level.iter().flatten() {
            let levels: Vec<&str> = columns
                .iter()
                .zip(&by_level)
                .filter(|(_, notes)| notes.contains(note))
                .map(|(column, _)| column.level.name.as_str())
                .collect();
            let note = if levels.len() == columns.len() {
                note.clone()
            } else {
                format!("{note} ({})", list(levels, "and"))
            };
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }
}

impl Column<'_> {
    fn party_note(&self) -> Option<String> {
        let (party, method) = self.party.as_ref()?;
        Some(format!(
            "{}. That is one attack by each of {party}, fresh and from the front ({method})",
            Wording::of(self.monster).model(&self.model)
        ))
    }

    fn assumptions(&self) -> Vec<String> {
        let skipped = self
            .party
            .as_ref()
            .and_then(|_| Wording::of(self.monster).skipped_start(self.level));
        let left_out = Wording::of(self.monster).assumptions(self.level, &self.model);
        self.party_note()
            .into_iter()
            .chain(skipped)
            .chain(left_out)
            .collect()
    }

    fn json(&self) -> Value {
        let figures = &self.figures;
        let mut level = json!({
            "number": self.level.number, "name": self.level.name, "method": figures.method.word(),
            "printed_health": figures.printed, "effective_health": figures.effective,
            "lost_to_moods": figures.lost_to_moods, "lost_to_tracks": figures.lost_to_tracks,
            "rounds": figures.rounds, "cards_per_turn": figures.cards_per_turn(),
            "wounds_to_kill": figures.wounds_to_kill, "unfinished": figures.unfinished, "endless_turn": figures.endless_turn,
            "assumptions": self.assumptions(),
        });
        if let Some(margin) = figures.margin {
            level["margin"] = margin.into();
        }
        level
    }

    fn csv(&self) -> Value {
        let figures = &self.figures;
        json!({
            "monster": self.monster.name, "number": self.level.number, "name": self.level.name, "method": figures.method.word(),
            "printed_health": figures.printed, "effective_health": figures.effective, "margin": figures.margin,
            "lost_to_moods": figures.lost_to_moods, "lost_to_tracks": figures.lost_to_tracks,
            "rounds": figures.rounds, "cards_per_turn": figures.cards_per_turn(), "unfinished": figures.unfinished, "endless_turn": figures.endless_turn,
            "assumptions": self.assumptions(),
        })
    }
}

fn rate(text: &str) -> Result<(String, f64), String> {
    let (event, rate) = text
        .rsplit_once('=')
        .ok_or("write an event and its chance, as in SurvivorDies=0.05")?;
    Ok((crate::format::one_line(event), chance(rate)?))
}

/// The event that some card of `monster` waits for, written with or without quotes around its name.
fn find_event(monster: &Monster, written: &str) -> Option<Event> {
    monster
        .events()
        .into_iter()
        .find(|&it| event_key(&Wording::of(monster).event_word(it)) == event_key(written))
}

fn event_key(written: &str) -> String {
    name_key(&written.replace(['"', '_', ' '], ""))
}
