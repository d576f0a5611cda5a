//! What the commands that simulate share: their arguments, their threads and their progress bar.

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::options::{Selected, chance, max_rounds};
use super::output::merged;
use super::{Failure, Outcome, Output};
use crate::analysis::sim::{SimConfig, SimError, Simulator, Tally};
use crate::analysis::{Gap, Verdict};
use crate::engine::STACK;
use crate::monster::Party;
use crate::tactics::Style;
use crate::wording::Wording;
use crate::wording::balance::Report;

/// Comparing on shared seeds keeps the ending of every run, so it has a limit.
pub(crate) const MOST_PAIRED_RUNS: u64 = 500_000;

#[derive(clap::Args)]
pub(crate) struct Simulating {
    /// A party's file, or the name of a bundled one [default: the one that suits the level]
    #[arg(long, short)]
    pub party: Option<PathBuf>,
    /// How the survivors play
    #[arg(long, value_enum, default_value = "careful")]
    tactics: Tactics,
    /// The chance that any one choice is made at random
    #[arg(long, value_name = "P", default_value = "0", value_parser = chance)]
    mistakes: f64,
    /// The same seed gives the same fights
    #[arg(long, value_name = "N", default_value_t = SimConfig::default().seed)]
    seed: u64,
    /// Cut a fight off after this many rounds. It is then neither won nor lost
    #[arg(long, value_name = "N", default_value_t = SimConfig::default().max_rounds, value_parser = max_rounds())]
    max_rounds: u32,
    /// The threads to use. The figures do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tactics {
    /// As competent people would play
    Careful,
    /// Straight at the monster, spending survival only to hit it again
    Reckless,
    /// Any legal choice
    Random,
}

impl Simulating {
    pub(crate) fn config(&self) -> SimConfig {
        let style = match self.tactics {
            Tactics::Careful => Style::Careful,
            Tactics::Reckless => Style::Reckless,
            Tactics::Random => Style::Random,
        };
        SimConfig {
            seed: self.seed,
            style,
            mistakes: self.mistakes,
            max_rounds: self.max_rounds,
        }
    }

    /// `figures` as a whole JSON result, with what they rest on.
    pub(crate) fn result(&self, selected: &Selected, figures: Value) -> Value {
        let tactics = self
            .tactics
            .to_possible_value()
            .map(|it| it.get_name().to_owned());
        let config = json!({ "seed": self.seed, "tactics": tactics, "mistakes": self.mistakes, "max_rounds": self.max_rounds });
        merged([figures, config, selected.caveats()])
    }

    pub(crate) fn simulator(&self, selected: &Selected, level: usize) -> Outcome<Simulator> {
        Ok(Simulator::new(
            selected.matchup(level, self.party.as_ref())?,
            self.config(),
        ))
    }

    pub(crate) fn party(&self, selected: &Selected, level: usize) -> Outcome<Arc<Party>> {
        Ok(selected
            .matchup(level, self.party.as_ref())?
            .party
            .expect("a selected matchup has a party"))
    }

    /// Does `work` on the threads asked for, under a bar of `steps` that only a terminal shows.
    pub(crate) fn working<T: Send>(
        &self,
        steps: u64,
        work: impl FnOnce(&ProgressBar) -> Outcome<T> + Send,
    ) -> Outcome<T> {
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let pool = threads
            .stack_size(STACK)
            .build()
            .map_err(anyhow::Error::from)?;
        let style = ProgressStyle::with_template("Simulating {wide_bar} {percent:>3}%")
            .map_err(anyhow::Error::from)?;
        let bar = ProgressBar::new(steps)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        pool.install(|| work(&bar))
    }
}

impl Selected {
    /// The level asked for, or the only one.
    pub(crate) fn one_level(&self) -> Outcome<usize> {
        let [level] = self.levels[..] else {
            let names =
                crate::wording::list(self.monster.levels.iter().map(|level| &level.name), "or");
            return Err(Failure::WrongCall(format!(
                "choose a level with --level: {names}"
            )));
        };
        Ok(level)
    }

    pub(crate) fn halted(&self, halt: SimError) -> Failure {
        Wording::of(&self.monster).halt(halt).into()
    }
}

impl Output {
    pub(crate) fn subject(&mut self, simulator: &Simulator) -> Outcome {
        let matchup = &simulator.matchup;
        self.heading(format!(
            "{}, {}, against {}",
            matchup.monster.name,
            matchup.level.name,
            simulator.party().name
        ))
    }

    pub(crate) fn report(
        &mut self,
        Report {
            header,
            rows,
            text_columns,
            notes,
        }: Report,
    ) -> Outcome {
        if !rows.is_empty() {
            self.table(header, rows, text_columns)?;
        }
        if notes.is_empty() {
            Ok(())
        } else {
            self.notes(notes)
        }
    }

    /// A blank line, then each note as a point.
    pub(crate) fn notes(&mut self, notes: impl IntoIterator<Item = String>) -> Outcome {
        self.line("")?;
        notes
            .into_iter()
            .try_for_each(|note| self.paragraph("- ", &note))
    }
}

/// A number of runs, up to `most`.
pub(crate) fn runs(most: u64) -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=most)
}

/// `record` with each of its inner objects spread out as `outer_inner` keys, for CSV.
pub(crate) fn flattened(record: Value) -> Value {
    let Value::Object(fields) = record else {
        return record;
    };
    let spread = fields
        .into_iter()
        .flat_map(|(outer, value)| match flattened(value) {
            Value::Object(inner) => {
                let key = |inner: &str| {
                    if inner == "mean" {
                        outer.clone()
                    } else {
                        format!("{outer}_{inner}")
                    }
                };
                inner
                    .into_iter()
                    .map(|(inner, value)| (key(&inner), value))
                    .collect()
            }
            plain => vec![(outer, plain)],
        });
    spread.collect()
}

pub(crate) fn tally_json(tally: &Tally) -> Value {
    json!({
        "method": "sampled", "runs": tally.runs, "win_rate": tally.win_rate(), "wipe_rate": tally.rate(tally.wipes),
        "unfinished": tally.unfinished_share(), "rounds": tally.rounds(), "deaths": tally.deaths(),
        "severe_injuries": tally.severe_injuries(), "wounds_dealt": tally.wounds_dealt(),
    })
}

pub(crate) fn gap_json(gap: &Gap) -> Value {
    json!({ "method": "sampled", "win_rate": gap.win_rate, "deaths": gap.deaths, "rounds": gap.rounds })
}

/// These are promised to programs, whatever becomes of the words on screen.
pub(crate) fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Harder => "harder",
        Verdict::Easier => "easier",
        Verdict::NoClearDifference => "no clear difference",
        Verdict::Stalemate => "stalemate",
    }
}
