//! `impact`: what each card and trait adds to the difficulty.

use std::path::PathBuf;

use super::options::LevelOptions;
use super::simulating::{MAX_PAIRED_RUNS, SimOptions, runs};
use super::{CommandResult, Output};
use crate::cancel::Cancel;
use crate::questions::ImpactAnswer;

#[derive(clap::Args)]
pub(crate) struct Impact {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: LevelOptions,
    /// The showdowns to play for each card
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = runs(MAX_PAIRED_RUNS))]
    runs: u64,
    #[command(flatten)]
    sim_options: SimOptions,
}

impl Impact {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let selected = self.selection.load(&self.monster)?;
        let options = &self.sim_options;
        let simulator = options.simulator(&selected, selected.one_level()?)?;
        let answer = options.with_progress(|show| {
            ImpactAnswer::ask(&simulator, self.runs, Cancel::never(), |it| {
                show(it.share_done())
            })
        })?;
        options.print(&answer, &selected, out, |out, report| {
            out.titled_report(&answer.pairing.title(), report)?;
            out.line("")?;
            out.report(answer.overall_table())
        })
    }
}
