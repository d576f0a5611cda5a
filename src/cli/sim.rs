//! `sim`: whole showdowns, every level side by side.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster, chance};
use super::output::merged;
use super::simulating::{SimOptions, columns, interval_json, level_json, runs};
use super::{CommandResult, Output};
use crate::analysis::sim::{Simulator, StopRule, Tally};
use crate::explore::Cancel;
use crate::playtest::Playtest;
use crate::summary::balance::{tactics, tally_rows, unfinished};
use crate::system::Stopwatch;
use crate::system::terminal::Stream;

const MAX_RUNS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub(crate) struct Sim {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: LevelOptions,
    /// The showdowns to play at each level
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = runs(MAX_RUNS))]
    runs: u64,
    /// Play until the win rate is known to within this much, such as 0.01 or 1%
    #[arg(long, value_name = "P", conflicts_with = "runs", value_parser = precision)]
    precision: Option<f64>,
    /// Print the log of the run with this number, counting from 1
    #[arg(
        long,
        value_name = "RUN",
        conflicts_with_all = ["json", "csv"],
        value_parser = runs(MAX_RUNS)
    )]
    trace: Option<u64>,
    #[command(flatten)]
    sim_options: SimOptions,
}

impl Sim {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let selected = self.selection.load(&self.monster)?;
        if let Some(number) = self.trace {
            let simulator = self
                .sim_options
                .simulator(&selected, selected.one_level()?)?;
            out.matchup_heading(&simulator)?;
            let notes = [self.selection.changes(), selected.not_simulated().note()];
            notes.iter().flatten().try_for_each(|note| out.line(note))?;
            return trace(&selected, &simulator, number, out);
        }
        let simulators = selected
            .levels
            .iter()
            .map(|&level| self.sim_options.simulator(&selected, level));
        let simulators = simulators.map(|simulator| Ok(simulator?.watching_for_farming()));
        let simulators: Vec<Simulator> = simulators.collect::<CommandResult<_>>()?;
        let started = Stopwatch::start();
        let tallies = self.simulate(&selected, &simulators)?;
        report_speed(&tallies, started);
        let levels = simulators.iter().zip(&tallies).map(|(simulator, tally)| {
            merged([
                level_json(simulator, tally),
                json!({
                    "random_numbers": tally.random_numbers,
                    "critical_wounds": interval_json(tally.critical_wounds()),
                }),
            ])
        });
        if self.sim_options.csv {
            out.figures_as_csv(&selected, levels.map(|it| columns::SIM.of(&it)))
        } else if self.sim_options.json {
            let mut parties: Vec<&str> = simulators.iter().map(party_name).collect();
            parties.dedup();
            let figures = json!({
                "monster": selected.monster.name,
                "party": parties.join(", "),
                "levels": Value::from_iter(levels),
            });
            out.json(&self.sim_options.json_result(&selected, figures))
        } else {
            self.print(&selected, &simulators, &tallies, out)
        }
    }

    /// Plays each level in turn, under one progress bar.
    fn simulate(
        &self,
        selected: &LoadedMonster,
        simulators: &[Simulator],
    ) -> CommandResult<Vec<Tally>> {
        let stop_rule = self
            .precision
            .map_or(StopRule::Runs(self.runs), StopRule::Precision);
        let total_runs = stop_rule.at_most() * simulators.len() as u64;
        self.sim_options.with_progress(total_runs, |bar| {
            let play = |(levels_done, simulator): (u64, &Simulator)| {
                let earlier_runs = levels_done * stop_rule.at_most();
                let progress = |tally: &Tally| bar.set_position(earlier_runs + tally.runs);
                simulator
                    .until(stop_rule, Cancel::never(), progress)
                    .map_err(|error| selected.sim_failure(error))
            };
            (0..).zip(simulators).map(play).collect()
        })
    }

    fn print(
        &self,
        selected: &LoadedMonster,
        simulators: &[Simulator],
        tallies: &[Tally],
        out: &mut Output,
    ) -> CommandResult {
        let across = |title: &str, cell: fn(&Simulator) -> &str| {
            [title]
                .into_iter()
                .chain(simulators.iter().map(cell))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let mut rows = tally_rows(&tallies.iter().collect::<Vec<_>>());
        rows.insert(0, across("Party", party_name));
        out.table(
            across(&selected.monster.name, |simulator| {
                &simulator.matchup.level.name
            }),
            rows,
            1,
        )?;
        let config = self.sim_options.config();
        let cut_off = simulators
            .iter()
            .zip(tallies)
            .filter_map(|(simulator, tally)| {
                unfinished(tally, config)
                    .map(|note| format!("{}. {note}", simulator.matchup.level.name))
            });
        let method = format!(
            "Sampled with {}, seed {}. ± is the 95% interval.",
            tactics(config),
            config.seed
        );
        let examples = "Add --trace and a run's number to read that fight.".to_owned();
        let left_out = selected.not_simulated().note();
        out.notes(
            cut_off
                .chain([method, examples])
                .chain(self.selection.changes())
                .chain(left_out),
        )
    }
}

/// Prints the log of one run. If it is a runaway, the log stops there and the command fails.
fn trace(
    selected: &LoadedMonster,
    simulator: &Simulator,
    number: u64,
    out: &mut Output,
) -> CommandResult {
    let (run, matchup) = (simulator.run(number), &simulator.matchup);

    let playtest = Playtest::played_by(
        matchup.clone(),
        run.seed,
        &mut run.driver(simulator.team()),
        simulator.config.max_rounds,
    );
    playtest
        .log()
        .into_iter()
        .chain([String::new()])
        .chain(playtest.result())
        .try_for_each(|line| out.line(line))?;
    let played = simulator.play::<Tally>(number..number + 1, Cancel::never());
    played
        .map(drop)
        .map_err(|error| selected.sim_failure(error))
}

/// Tells a person at a terminal how fast the fights were played.
fn report_speed(tallies: &[Tally], started: Stopwatch) {
    if !Stream::stderr().is_terminal {
        return;
    }
    let runs: u64 = tallies.iter().map(|tally| tally.runs).sum();
    let seconds = started.elapsed().as_secs_f64();
    let speed = runs as f64 / seconds;
    writeln!(
        io::stderr(),
        "{runs} showdowns in {seconds:.2} s, {speed:.0} a second"
    )
    .ok();
}

fn party_name(simulator: &Simulator) -> &str {
    &simulator.party().name
}

fn precision(text: &str) -> Result<f64, String> {
    let wanted = chance(text)
        .ok()
        .filter(|margin| (0.0001..=0.5).contains(margin));
    wanted.ok_or_else(|| "write a margin from 0.0001 to 0.5, such as 0.01 or 1%".to_owned())
}
