//! `health`: the deck model, every level side by side.

mod column;
mod rates;

use std::path::PathBuf;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster, chance, max_rounds};
use super::output::merged;
use super::{CommandResult, Output, progress};
use crate::analysis::health::{BUDGET, HealthQuestion, Model, Wounds, healths};
use crate::analysis::{Method, odds};
use crate::explore::{Cancel, LeftOut};
use crate::summary::{Summary, health_rows};
use crate::wording::{count, list};
use column::Column;
use rates::{check_rates, find_event, parse_rate};

#[derive(clap::Args)]
pub(crate) struct Health {
    /// Files, or the names of bundled monsters
    #[arg(required = true, value_name = "MONSTER")]
    monsters: Vec<PathBuf>,
    #[command(flatten)]
    selection: LevelOptions,
    /// The wounds dealt each round: a count, or counts with their weights
    #[arg(long, value_name = "W", default_value = "0:1,1:2,2:3,3:2,4:1")]
    wounds: Wounds,
    /// Take the wounds from one attack by each survivor of this party
    #[arg(long, short, conflicts_with = "wounds")]
    party: Option<PathBuf>,
    /// Raise an event with this chance each round, as in SurvivorDies=0.05 or "Signal(flare)=0.1"
    #[arg(long, value_name = "EVENT=P", value_parser = parse_rate)]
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

/// One level, with what is assumed of the survivors there.
struct LevelModel<'a> {
    selected: &'a LoadedMonster,
    level: usize,
    model: Model,
    /// The party that the wounds come from, and how their odds were found.
    party: Option<(String, Method)>,
    /// If those odds were sampled, the model with the wounds at the edge of their interval.
    at_edge: Option<Model>,
    /// What those odds left out.
    left_out: LeftOut,
}

impl Health {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let monsters: Vec<LoadedMonster> = self
            .monsters
            .iter()
            .map(|name| self.selection.load(name))
            .collect::<CommandResult<_>>()?;
        check_rates(&self.rate, &monsters)?;
        let levels: Vec<_> = monsters
            .iter()
            .flat_map(|selected| selected.levels.iter().map(move |&level| (selected, level)))
            .collect();
        let columns = progress::while_busy("Solving", || self.solve(&levels))?;
        let by_monster: Vec<&[Column]> = columns
            .chunk_by(|one, other| std::ptr::eq(one.monster, other.monster))
            .collect();
        let as_json = |(selected, columns): (&LoadedMonster, &&[Column])| {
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

    fn solve<'a>(&self, levels: &[(&'a LoadedMonster, usize)]) -> CommandResult<Vec<Column<'a>>> {
        let models: Vec<_> = levels
            .par_iter()
            .map(|&(selected, level)| self.model(selected, level))
            .collect();
        let models: Vec<LevelModel> = models.into_iter().collect::<CommandResult<_>>()?;
        let questions = models.iter().flat_map(|it| {
            let (monster, level) = (&it.selected.monster, it.level);
            let models = [&it.model].into_iter().chain(&it.at_edge);
            models.map(move |model| HealthQuestion {
                monster,
                level,
                model,
            })
        });
        let mut answers = healths(&Vec::from_iter(questions), BUDGET, Cancel::never()).into_iter();
        let column = |it: LevelModel<'a>| {
            let mut next = || {
                let answer = answers.next().expect("each question has its answer");
                answer.map_err(|error| it.selected.analysis_failure(error))
            };
            let mut figures = next()?;
            if let (Some((_, method)), Some(_)) = (&it.party, &it.at_edge) {
                figures = figures.with_sampled_wounds(*method, &next()?);
            }
            figures.left_out.include(it.left_out, figures.rounds);
            let monster = &it.selected.monster;
            Ok(Column {
                monster,
                level: &monster.levels[it.level],
                model: it.model,
                figures,
                party: it.party,
            })
        };
        models.into_iter().map(column).collect()
    }

    fn model<'a>(
        &self,
        selected: &'a LoadedMonster,
        level: usize,
    ) -> CommandResult<LevelModel<'a>> {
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
        let (mut party, mut at_edge, mut left_out) = Default::default();
        if self.party.is_some() {
            let matchup = selected.matchup(level, self.party.as_ref())?;
            let found = odds::party_wounds(&matchup, Cancel::never())
                .map_err(|error| selected.analysis_failure(error))?;
            (model.wounds, left_out) = (found.wounds, found.left_out);
            party = matchup
                .party
                .map(|party| (party.name.clone(), found.method));
            if let Method::Sampled(runs) = found.method {
                at_edge = Some(model.at_edge_of_sample(runs));
            }
        }
        Ok(LevelModel {
            selected,
            level,
            model,
            party,
            at_edge,
            left_out,
        })
    }

    fn print(
        &self,
        columns: &[Column],
        by_monster: &[&[Column]],
        out: &mut Output,
    ) -> CommandResult {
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
        let is_next_level = |index: usize| {
            std::ptr::eq(columns[index].monster, columns[index - 1].monster)
                && columns[index].level.number > columns[index - 1].level.number
        };
        let figures: Vec<_> = columns.iter().map(|column| Some(&column.figures)).collect();
        let mut rows = health_rows(&figures, is_next_level);
        if self.party.is_some() {
            let mean_wounds = |column: &Column| format!("{:.2}", column.model.wounds.mean());
            let mut row = vec!["Wounds a round".to_owned()];
            row.extend(columns.iter().map(mean_wounds));
            rows.insert(0, row);
        }
        let mut header = vec![corner];
        header.extend(columns.iter().map(title));
        out.table(header, rows, 1)?;
        out.line("")?;
        out.paragraph(
            "",
            "Effective health is the wounds that the survivors must deal, on average. A mood in \
             play or a card on a track is a wound that the monster has dealt itself.",
        )?;
        out.line("")?;
        self.print_assumptions(by_monster, out)
    }

    fn print_assumptions(&self, by_monster: &[&[Column]], out: &mut Output) -> CommandResult {
        let several = by_monster.len() > 1;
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

    /// The assumptions behind one monster's figures, each given once. A note that holds for only
    /// some levels names them.
    fn notes(&self, columns: &[Column]) -> Vec<String> {
        let summary = Summary::of(columns[0].monster);
        let of_level = |column: &Column| {
            let survivors = column
                .party_note()
                .is_none()
                .then(|| summary.model(&column.model));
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
                        "It is too varied to solve exactly, so it is {}; ± is the 95% interval",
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
