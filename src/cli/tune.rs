//! `tune`: the smallest changes that reach a win rate, a length or a number of deaths.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::options::{LevelOptions, chance};
use super::simulating::{SimOptions, flattened, level_json, tally_json};
use super::{CommandResult, Output};
use crate::analysis::tune::{Goal, Proposal, Target, fresh, tune};
use crate::explore::Cancel;
use crate::lint::PresentAdvice;
use crate::monster::Setting;
use crate::summary::Summary;
use crate::summary::balance::{sampled, unfinished};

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
        const STEPS: u64 = 100;
        let target = self
            .win_rate
            .map(Target::WinRate)
            .or(self.rounds)
            .or(self.deaths)
            .expect("clap asks for one of them");
        let selected = self.selection.load(&self.monster)?;
        let level = selected.one_level()?;
        let simulator = self.sim_options.simulator(&selected, level)?;
        let goal = Goal {
            target,
            advice: &PresentAdvice::of(&selected.monster, Cancel::never()),
            time_limit: Duration::from_secs(self.max_seconds),
        };
        let found = self.sim_options.with_progress(STEPS, |bar| {
            tune(&simulator, goal, Cancel::never(), |it| {
                bar.set_position((it.spent * STEPS as f64) as u64)
            })
            .map_err(|error| selected.sim_failure(error))
        })?;
        let flags = |Proposal { settings, .. }: &Proposal| {
            settings.iter().map(Setting::to_string).collect::<Vec<_>>()
        };
        let record = |proposal: &Proposal, set: serde_json::Value| {
            json!({
                "set": set,
                "confirmed": !found.proposals.is_empty(),
                "result": tally_json(&proposal.tally),
            })
        };
        if self.sim_options.csv {
            return out.figures_as_csv(
                &selected,
                found
                    .offers()
                    .map(|it| flattened(record(it, flags(it).join(" ").into()))),
            );
        } else if self.sim_options.json {
            let key = match target {
                Target::WinRate(_) => "win_rate",
                Target::Rounds(_) => "rounds",
                Target::Deaths(_) => "deaths",
            };
            let proposals: Vec<_> = found
                .offers()
                .map(|it| record(it, flags(it).into()))
                .collect();
            let figures = json!({
                "monster": selected.monster.name,
                "target": { key: target.value() },
                "tolerance": target.tolerance(),
                "level": level_json(&simulator, &found.present),
                "on_target": found.needs_no_change(),
                "proposals": proposals,
                "out_of_time": found.is_out_of_time,
            });
            return out.json(&self.sim_options.json_result(&selected, figures));
        }
        let config = simulator.config;
        let next = found.offers().next().map(|first| {
            let quoted = |flag: String| {
                let is_plain = |c: char| c.is_alphanumeric() || "._=-".contains(c);
                if flag.chars().all(is_plain) {
                    flag
                } else {
                    shell_words::quote(&flag).into_owned()
                }
            };
            let set = Vec::from_iter(flags(first).into_iter().map(quoted)).join(" --set ");
            format!(
                "To try the first, add --set {set} to sim or play. The Balance screen writes it \
                 to the file."
            )
        });
        let method = sampled(found.present.runs, fresh(config));
        out.matchup_heading(&simulator)?;
        let report = Summary::of(&selected.monster)
            .tuning(level, &found)
            .with_notes(next)
            .with_notes(unfinished(&found.present, config));
        out.report(
            report
                .with_notes([method])
                .with_notes(self.selection.changes())
                .with_notes(selected.not_simulated().note()),
        )
    }
}
