//! What the commands that simulate share: their arguments, their threads and their progress bar.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::options::{LoadedMonster, chance, max_rounds};
use super::party::PartyOptions;
use super::{CommandResult, Failure, Output, notes, progress};
use crate::analysis::sim::{SimConfig, Simulator};
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::practice::Progress;
use crate::questions::{Answer, Pairing, merged};
use crate::summary::balance::Report;
use crate::system;
use crate::tactics::Style;
use crate::wording::NotSimulated;

/// A comparison on shared seeds holds the result of every run in memory, so its runs are limited.
pub(crate) const MAX_PAIRED_RUNS: u64 = 500_000;

/// The length of a progress bar that shows a share.
pub(super) const STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct SimOptions {
    #[command(flatten)]
    pub party: PartyOptions,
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
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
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
            ..SimConfig::default()
        }
    }

    /// Prints an `answer` about `selected` as JSON or as CSV, if that was asked for. Otherwise
    /// `as_text` is given its table with all its notes.
    pub(crate) fn print(
        &self,
        answer: &dyn Answer,
        selected: &LoadedMonster,
        out: &mut Output,
        as_text: impl FnOnce(&mut Output, Report) -> CommandResult,
    ) -> CommandResult {
        if self.csv {
            out.figures_as_csv(&answer.left_out(), answer.csv())
        } else if self.json {
            let caveats = selected.caveats(&answer.left_out());
            out.json(&merged([answer.json(), self.config_json(), caveats]))
        } else {
            as_text(out, answer.report().with_notes(selected.changes()))
        }
    }

    pub(crate) fn wants_csv(&self) -> bool {
        self.csv
    }

    fn config_json(&self) -> Value {
        let tactics = self
            .tactics
            .to_possible_value()
            .map(|it| it.get_name().to_owned());
        json!({
            "seed": self.run_options.seed,
            "tactics": tactics,
            "mistakes": self.mistakes,
            "max_rounds": self.run_options.max_rounds,
        })
    }

    pub(crate) fn simulator(
        &self,
        selected: &LoadedMonster,
        level: usize,
    ) -> CommandResult<Simulator> {
        let simulator = Simulator::new(self.party.matchup(selected, level)?, self.config());
        if self.party.has_orders() && !simulator.config.style.is_careful() {
            let why = "only careful and practised survivors follow orders, so leave out --order";
            return Err(Failure::WrongCall(why.to_owned()));
        }
        let is_practised = simulator.config.style == Style::Practised;
        let bar = is_practised.then(|| progress::bar("Practising", STEPS));
        let show = |so_far: &Progress| {
            let position = (so_far.share_done() * STEPS as f64) as u64;
            bar.iter().for_each(|bar| bar.set_position(position));
        };
        on_threads(self.run_options.threads, || {
            let playbook = simulator.prepare(Cancel::never(), show);
            Ok(playbook.map_err(|error| Pairing::of(&simulator).error(error))?)
        })?;
        Ok(simulator)
    }

    /// Asks a question on the threads asked for, with a progress bar if there is a terminal. `ask`
    /// is given a function to call with the share of the work that is done.
    pub(crate) fn with_progress<T: Send>(
        &self,
        ask: impl FnOnce(&dyn Fn(f64)) -> Result<T, Diagnostic> + Send,
    ) -> CommandResult<T> {
        let bar = progress::bar("Simulating", STEPS);
        let show = |share: f64| bar.set_position((share * STEPS as f64) as u64);
        on_threads(self.run_options.threads, || Ok(ask(&show)?))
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
        left_out: &NotSimulated,
        rows: impl IntoIterator<Item = Value>,
    ) -> CommandResult {
        notes::say(left_out.note());
        self.csv(rows)
    }

    pub(crate) fn titled_report(&mut self, title: &str, report: Report) -> CommandResult {
        self.heading(title)?;
        self.report(report)
    }
}

/// Parses a number of runs, up to `most`.
pub(crate) fn runs(most: u64) -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=most)
}
