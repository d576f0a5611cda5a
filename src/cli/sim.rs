//! `sim`: whole showdowns, every level side by side.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Instant;

use serde_json::{Value, json};

use super::options::{Selected, Selection, chance};
use super::simulating::{Simulating, flattened, runs};
use super::{Outcome, Output};
use crate::analysis::sim::{Enough, Simulator, Tally};
use crate::explore::Cancel;
use crate::wording::balance::{tactics, tally_rows, unfinished};
use crate::wording::{Wording, lower};

#[derive(clap::Args)]
pub(crate) struct Sim {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// The showdowns to play at each level
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = runs(1_000_000_000))]
    runs: u64,
    /// Play until the win rate is known to within this much, such as 0.01 or 1%
    #[arg(long, value_name = "P", conflicts_with = "runs", value_parser = precision)]
    precision: Option<f64>,
    #[command(flatten)]
    simulating: Simulating,
}

impl Sim {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        let selected = self.selection.load(&self.monster)?;
        let simulators = selected.levels.iter().map(|&level| self.simulating.simulator(&selected, level));
        let simulators: Vec<Simulator> = simulators.collect::<Outcome<_>>()?;
        let (enough, started) = (self.precision.map_or(Enough::Runs(self.runs), Enough::Precision), Instant::now());
        let tallies: Vec<Tally> = self.simulating.working(enough.at_most() * simulators.len() as u64, |bar| {
            let play = |(before, simulator): (u64, &Simulator)| {
                let progress = |tally: &Tally| bar.set_position(before * enough.at_most() + tally.runs);
                simulator.until(enough, Cancel::never(), progress).map_err(|halt| selected.halted(halt))
            };
            (0..).zip(&simulators).map(play).collect()
        })?;
        if io::stderr().is_terminal() {
            let (runs, seconds) =
                (tallies.iter().map(|tally| tally.runs).sum::<u64>(), started.elapsed().as_secs_f64());
            writeln!(io::stderr(), "{runs} showdowns in {seconds:.2} s, {:.0} a second", runs as f64 / seconds).ok();
        }
        let levels = simulators.iter().zip(&tallies).map(|(simulator, tally)| level_json(simulator, tally));
        if self.simulating.csv {
            out.csv(levels.map(flattened))
        } else if self.simulating.json {
            let (terms, mut parties) = (self.simulating.terms(), simulators.iter().map(party_name).collect::<Vec<_>>());
            parties.dedup();
            out.json(&json!({
                "monster": selected.monster.name, "party": parties.join(", "), "seed": terms.seed,
                "tactics": lower(terms.style), "mistakes": terms.mistakes, "levels": levels.collect::<Vec<_>>(),
                "not_simulated": Wording::of(&selected.monster).not_simulated(),
            }))
        } else {
            self.print(&selected, &simulators, &tallies, out)
        }
    }

    fn print(&self, selected: &Selected, simulators: &[Simulator], tallies: &[Tally], out: &mut Output) -> Outcome {
        let across = |title: &str, cell: fn(&Simulator) -> &str| {
            [title].into_iter().chain(simulators.iter().map(cell)).map(str::to_owned).collect::<Vec<_>>()
        };
        let mut rows = tally_rows(&tallies.iter().collect::<Vec<_>>());
        rows.insert(0, across("Party", party_name));
        out.table(across(&selected.monster.name, |simulator| &simulator.matchup.level.name), rows, 1)?;
        let terms = self.simulating.terms();
        let cut_off = simulators.iter().zip(tallies).filter_map(|(simulator, tally)| {
            unfinished(tally, terms).map(|note| format!("{}. {note}", simulator.matchup.level.name))
        });
        let method = format!("Sampled with {}, seed {}. ± is the 95% interval.", tactics(terms), terms.seed);
        let left_out = Wording::of(&selected.monster).not_simulated();
        out.notes(cut_off.chain([method]).chain(self.selection.changes()).chain(left_out))
    }
}

pub(crate) fn party_name(simulator: &Simulator) -> &str {
    simulator.matchup.party.as_ref().map_or("", |party| &party.name)
}

/// One level's figures against one party.
pub(crate) fn level_json(simulator: &Simulator, tally: &Tally) -> Value {
    let level = &simulator.matchup.level;
    json!({
        "number": level.number, "name": level.name, "party": party_name(simulator), "runs": tally.runs,
        "win_rate": tally.win_rate(), "wipe_rate": tally.rate(tally.wipes), "unfinished": tally.unfinished_share(),
        "rounds": tally.rounds(), "deaths": tally.deaths(), "severe_injuries": tally.severe_injuries(),
        "wounds_dealt": tally.wounds_dealt(), "random_numbers": tally.random_numbers,
        "examples": { "win": tally.wins.example, "wipe": tally.wipes.example, "unfinished": tally.unfinished.example },
    })
}

fn precision(text: &str) -> Result<f64, String> {
    let wanted = chance(text).ok().filter(|margin| (0.0001..=0.5).contains(margin));
    wanted.ok_or_else(|| "write a margin from 0.0001 to 0.5, such as 0.01 or 1%".to_owned())
}
