//! `impact`: what each card and trait adds to the difficulty.

use std::path::PathBuf;

use serde_json::json;

use super::options::LevelOptions;
use super::simulating::{
    MAX_PAIRED_RUNS, SimOptions, flattened, gap_json, level_json, replacement_json, runs,
    verdict_word,
};
use super::{CommandResult, Output};
use crate::analysis::impact::impacts;
use crate::explore::Cancel;
use crate::summary::Summary;
use crate::summary::balance::{sampled, unfinished};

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
        let monster = &selected.monster;
        let simulator = self
            .sim_options
            .simulator(&selected, selected.one_level()?)?;
        let found = self.sim_options.with_progress(
            monster.cards_in(&simulator.matchup.level).len() as u64,
            |bar| {
                impacts(&simulator, self.runs, Cancel::never(), |_| bar.inc(1))
                    .map_err(|error| selected.sim_failure(error))
            },
        )?;
        let cards = found.cards.iter().map(|it| {
            let name = &monster.cards[it.card].name;
            json!({
                "card": name,
                "makes_it": verdict_word(it.effect()),
                "blank": gap_json(&it.blanked),
                "ordinary": replacement_json(monster, it.replacement.as_ref()),
            })
        });
        if self.sim_options.csv {
            return out.figures_as_csv(&selected, cards.map(flattened));
        } else if self.sim_options.json {
            let level = level_json(&simulator, &found.written);
            let figures = json!({
                "monster": monster.name,
                "level": level,
                "cards": cards.collect::<Vec<_>>(),
            });
            return out.json(&self.sim_options.json_result(&selected, figures));
        }
        let config = simulator.config;
        out.matchup_heading(&simulator)?;
        out.report(Summary::of(monster).impacts(&found))?;
        out.line("")?;
        let report = Summary::of(monster)
            .replacements(&found.replacements())
            .with_notes(unfinished(&found.written, config))
            .with_notes([sampled(self.runs, config)]);
        out.report(
            report
                .with_notes(self.selection.changes())
                .with_notes(selected.not_simulated().note()),
        )
    }
}
