//! `tune`: the smallest changes that reach a win rate, a length or a number of deaths.

use std::path::PathBuf;
use std::time::Duration;

use super::options::{LevelOptions, chance};
use super::simulating::SimOptions;
use super::{CommandResult, Output};
use crate::analysis::tune::{Goal, Proposal, Target};
use crate::cancel::Cancel;
use crate::monster::Setting;
use crate::questions::TuneAnswer;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
pub(crate) struct Tune {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: LevelOptions,
    /// The share of fights that the survivors should win, such as 0.8 or 80%
    #[arg(long, value_name = "P", group = "target", value_parser = chance)]
    win_rate: Option<f64>,
    /// The rounds that a fight should last, on average
    #[arg(long, value_name = "N", group = "target", value_parser = Target::parse_rounds)]
    rounds: Option<Target>,
    /// The survivors who should die in a fight, on average
    #[arg(long, value_name = "N", group = "target", value_parser = Target::parse_deaths)]
    deaths: Option<Target>,
    /// Stop searching after this long, and show what has been found
    #[arg(
        long,
        value_name = "N",
        default_value_t = Goal::TIME_LIMIT.as_secs(),
        value_parser = clap::value_parser!(u64).range(1..)
    )]
    max_seconds: u64,
    #[command(flatten)]
    sim_options: SimOptions,
}

impl Tune {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let target = self
            .win_rate
            .map(Target::WinRate)
            .or(self.rounds)
            .or(self.deaths)
            .expect("clap asks for one of them");
        let selected = self.selection.load(&self.monster)?;
        let options = &self.sim_options;
        let simulator = options.simulator(&selected, selected.one_level()?)?;
        let goal = (target, Duration::from_secs(self.max_seconds));
        let answer = options.with_progress(|show| {
            let progress = |it: &TuneAnswer| show(it.tuning.spent);
            TuneAnswer::ask(
                &selected.monster,
                &simulator,
                goal,
                Cancel::never(),
                progress,
            )
        })?;
        options.print(&answer, &selected, out, |out, report| {
            let next = answer.tuning.offers().next().map(how_to_try);
            out.titled_report(&answer.pairing.title(), report.with_notes(next))
        })
    }
}

fn how_to_try(first: &Proposal) -> String {
    let quoted = |flag: String| {
        let is_plain = |c: char| c.is_alphanumeric() || "._=-".contains(c);
        if flag.chars().all(is_plain) {
            flag
        } else {
            shell_words::quote(&flag).into_owned()
        }
    };
    let flags = Vec::from_iter(first.settings.iter().map(Setting::to_string).map(quoted));
    format!(
        "To try the first, add --set {} to sim or play. The Balance screen writes it to the file.",
        flags.join(" --set ")
    )
}
