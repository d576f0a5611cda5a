//! What the commands that simulate share: their arguments, their threads and their progress bar.

pub(super) mod columns;
mod json;

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;
use indicatif::ProgressBar;
use serde_json::{Value, json};

pub(super) use columns::flattened;
pub(super) use json::{
    gap_json, interval_json, level_json, replacement_json, tally_json, verdict_word,
};

use super::options::{LoadedMonster, chance, max_rounds};
use super::output::merged;
use super::{CommandResult, Output, notes, progress};
use crate::analysis::sim::{SimConfig, Simulator};
use crate::explore::Cancel;
use crate::monster::Party;
use crate::practice::{Progress, Regimen};
use crate::system;
use crate::tactics::Style;

/// A comparison on shared seeds holds the result of every run in memory, so its runs are limited.
pub(crate) const MAX_PAIRED_RUNS: u64 = 500_000;

#[derive(clap::Args)]
pub(crate) struct SimOptions {
    /// A party's file, or the name of a bundled one [default: the one that suits the level]
    #[arg(long, short)]
    pub party: Option<PathBuf>,
    /// How the survivors play
    #[arg(long, value_enum, default_value = "careful")]
    tactics: TacticsName,
    /// The chance that any one choice is made at random
    #[arg(long, value_name = "P", default_value = "0", value_parser = chance)]
    mistakes: f64,
    #[command(flatten)]
    run_options: RunOptions,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(clap::Args)]
pub(crate) struct RunOptions {
    /// The same seed gives the same fights
    #[arg(long, value_name = "N", default_value_t = SimConfig::default().seed)]
    pub seed: u64,
    /// Cut a fight off after this many rounds. It is then neither won nor lost
    #[arg(
        long,
        value_name = "N",
        default_value_t = SimConfig::default().max_rounds,
        value_parser = max_rounds()
    )]
    pub max_rounds: u32,
    /// The threads to use. The figures do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TacticsName {
    /// As competent people would play
    Careful,
    /// Careful, and then whatever practice against this level teaches
    #[value(alias = "practiced")]
    Practised,
    /// Straight at the monster, spending survival only to hit it again
    Reckless,
    /// Any legal choice
    Random,
}

impl SimOptions {
    pub(crate) fn config(&self) -> SimConfig {
        let style = match self.tactics {
            TacticsName::Careful => Style::Careful,
            TacticsName::Practised => Style::Practised,
            TacticsName::Reckless => Style::Reckless,
            TacticsName::Random => Style::Random,
        };
        SimConfig {
            seed: self.run_options.seed,
            style,
            mistakes: self.mistakes,
            max_rounds: self.run_options.max_rounds,
            practice_fights: None,
        }
    }

    /// `figures` as a whole JSON result, with the settings and caveats that apply to them.
    pub(crate) fn json_result(&self, selected: &LoadedMonster, figures: Value) -> Value {
        let tactics = self
            .tactics
            .to_possible_value()
            .map(|it| it.get_name().to_owned());
        let config = json!({
            "seed": self.run_options.seed,
            "tactics": tactics,
            "mistakes": self.mistakes,
            "max_rounds": self.run_options.max_rounds,
        });
        merged([figures, config, selected.caveats()])
    }

    pub(crate) fn simulator(
        &self,
        selected: &LoadedMonster,
        level: usize,
    ) -> CommandResult<Simulator> {
        let simulator =
            Simulator::new(selected.matchup(level, self.party.as_ref())?, self.config());
        if simulator.config.style == Style::Practised {
            let bar = progress::bar("Practising", Regimen::FIGHTS);
            let show = |so_far: &Progress| {
                bar.set_length(so_far.planned);
                bar.set_position(so_far.fights);
            };
            on_threads(self.run_options.threads, || {
                let practice = simulator.practise(Cancel::never(), show);
                practice.map_err(|error| selected.sim_failure(error))
            })?;
        }
        Ok(simulator)
    }

    pub(crate) fn party(
        &self,
        selected: &LoadedMonster,
        level: usize,
    ) -> CommandResult<Arc<Party>> {
        Ok(selected
            .matchup(level, self.party.as_ref())?
            .party
            .expect("a selected matchup has a party"))
    }

    /// Does `work` on the threads asked for, with a progress bar of `steps` steps if there is a
    /// terminal.
    pub(crate) fn with_progress<T: Send>(
        &self,
        steps: u64,
        work: impl FnOnce(&ProgressBar) -> CommandResult<T> + Send,
    ) -> CommandResult<T> {
        let bar = progress::bar("Simulating", steps);
        on_threads(self.run_options.threads, || work(&bar))
    }
}

/// Does `work` on so many `threads`, or on one for each core.
pub(crate) fn on_threads<T: Send>(
    threads: Option<u16>,
    work: impl FnOnce() -> CommandResult<T> + Send,
) -> CommandResult<T> {
    system::threads::in_pool(threads.map(usize::from), work)?
}

/// Parses a number of threads.
pub(crate) fn threads() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=256)
}

impl Output {
    /// A table has no room for what its figures leave out, so that goes to standard error.
    pub(crate) fn figures_as_csv(
        &mut self,
        selected: &LoadedMonster,
        rows: impl IntoIterator<Item = Value>,
    ) -> CommandResult {
        notes::say(selected.not_simulated().note());
        self.csv(rows)
    }

    /// A heading that names the monster, the level and the party.
    pub(crate) fn matchup_heading(&mut self, simulator: &Simulator) -> CommandResult {
        let matchup = &simulator.matchup;
        self.heading(format!(
            "{}, {}, against {}",
            matchup.monster.name,
            matchup.level.name,
            simulator.party().name
        ))
    }
}

/// Parses a number of runs, up to `most`.
pub(crate) fn runs(most: u64) -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=most)
}
