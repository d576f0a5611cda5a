//! `compare`: two monsters or two versions of one, level by level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster};
use super::simulating::{
    MAX_PAIRED_RUNS, SimOptions, columns, gap_json, runs, tally_json, verdict_word,
};
use super::{CommandResult, Failure, Output, notes};
use crate::analysis::compare::{Comparison, ComparisonSetup, LevelComparison};
use crate::catalog::{self, Kind};
use crate::explore::Cancel;
use crate::format::bundled;
use crate::monster::Monster;
use crate::summary::balance::{comparison, sampled, unfinished, verdict};
use crate::system::disk;
use crate::text::one_line;

#[derive(clap::Args)]
pub(crate) struct Compare {
    /// The monster to measure by: a file, or the name of a bundled one
    #[arg(value_name = "MONSTER")]
    first: PathBuf,
    /// The monster to judge. --set and --without change only this one [default: the first again]
    #[arg(value_name = "OTHER", required_unless_present_any = ["set", "without"])]
    second: Option<PathBuf>,
    #[command(flatten)]
    selection: LevelOptions,
    /// The showdowns to play for each monster at each level
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = runs(MAX_PAIRED_RUNS))]
    runs: u64,
    #[command(flatten)]
    sim_options: SimOptions,
}

impl Compare {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let unchanged = LevelOptions {
            level: self.selection.level.clone(),
            ..LevelOptions::default()
        };
        let second = self.second.as_ref().unwrap_or(&self.first);
        let sides = [
            unchanged.load(&apart_from(&self.first, second))?,
            self.selection.load(&apart_from(second, &self.first))?,
        ];
        let party = |&level: &usize| {
            let party = self.sim_options.party(&sides[0], level)?;
            sides[1].set_against(&party);
            Ok((level, party))
        };
        let rivals = ComparisonSetup {
            monsters: sides.each_ref().map(|side| Arc::clone(&side.monster)),
            levels: sides[0]
                .levels
                .iter()
                .map(party)
                .collect::<CommandResult<_>>()?,
            config: self.sim_options.config(),
            runs: self.runs,
        };
        let found = self
            .sim_options
            .with_progress(rivals.levels.len() as u64, |bar| {
                rivals
                    .compare(Cancel::never(), |_| bar.inc(1))
                    .map_err(|(side, error)| sides[side].sim_failure(*error))
            })?;
        if found.duels.is_empty() {
            return Err(Failure::WrongCall(
                "the two monsters have no level with the same number".to_owned(),
            ));
        }
        let monsters = rivals.monsters.each_ref().map(Arc::as_ref);
        let levels = found
            .duels
            .iter()
            .map(|duel| duel_json(monsters[0], duel, &found));
        if self.sim_options.csv {
            notes::say(sides[0].not_simulated().note());
            out.figures_as_csv(&sides[1], levels.map(|it| columns::COMPARE.of(&it)))
        } else if self.sim_options.json {
            let figures = json!({
                "first": monsters[0].name,
                "second": monsters[1].name,
                "levels": Value::from_iter(levels),
                "verdict": found.verdict().map_or("mixed", verdict_word),
                "first_not_simulated": sides[0].not_simulated().titles,
            });
            out.json(&self.sim_options.json_result(&sides[1], figures))
        } else {
            self.print(&sides, &found, out)
        }
    }

    fn print(
        &self,
        sides: &[LoadedMonster; 2],
        found: &Comparison,
        out: &mut Output,
    ) -> CommandResult {
        let monsters = sides.each_ref().map(|side| &*side.monster);
        let (titles, config) = (self.titles(monsters), self.sim_options.config());
        let titles = titles.each_ref().map(String::as_str);
        let cut_off = found.duels.iter().flat_map(|duel| {
            (0..2).filter_map(move |side| {
                let level = &monsters[side].levels[duel.levels[side]].name;
                unfinished(&duel.tallies[side], config)
                    .map(|note| format!("{}, {level}. {note}", titles[side]))
            })
        });
        let mut left_out: Vec<String> = sides
            .iter()
            .filter_map(|side| side.not_simulated().note())
            .collect();
        left_out.dedup();
        let report = comparison(monsters, titles, found)
            .with_notes(cut_off)
            .with_notes([sampled(self.runs, config)]);
        out.report(
            report
                .with_notes(self.selection.changes())
                .with_notes(left_out),
        )?;
        out.line("")?;
        out.heading(verdict(titles, found))
    }

    /// Whatever tells the two apart: their names, their files, or the changes.
    fn titles(&self, monsters: [&Monster; 2]) -> [String; 2] {
        let names = monsters.map(|monster| monster.name.clone());
        match &self.second {
            _ if names[0] != names[1] => names,
            Some(second) if *second != self.first => {
                [&self.first, second].map(|it| one_line(&it.to_string_lossy()))
            }
            _ if self.selection.changes().is_some() => {
                [names[0].clone(), "the changed one".to_owned()]
            }
            _ => [names[0].clone(), "itself".to_owned()],
        }
    }
}

/// A bundled monster's name means the original when it is compared with its own edited copy.
fn apart_from(name: &Path, other: &Path) -> PathBuf {
    let copy = catalog::edited_copy(name, Kind::Monster, None);
    match copy.zip(catalog::file(other, Kind::Monster)) {
        Some((copy, file)) if name != other && disk().is_same_file(&copy, &file) => {
            format!("{}{}", bundled::PREFIX, name.display()).into()
        }
        _ => name.to_owned(),
    }
}

fn duel_json(first: &Monster, duel: &LevelComparison, found: &Comparison) -> Value {
    let side = |side: usize| {
        let mut figures = tally_json(&duel.tallies[side]);
        figures["harder_than_next_level"] = found.inversions[side]
            .iter()
            .any(|it| it.lower == duel.levels[side])
            .into();
        figures
    };
    let level = &first.levels[duel.levels[0]];
    json!({
        "number": level.number,
        "name": level.name,
        "party": duel.party.name,
        "first": side(0),
        "second": side(1),
        "change": gap_json(&duel.gap),
        "verdict": verdict_word(duel.gap.verdict()),
    })
}
