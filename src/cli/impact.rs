//! `impact`: what each card and trait adds to the difficulty.

use std::path::PathBuf;

use serde_json::json;

use super::options::Selection;
use super::sim::level_json;
use super::simulating::{MOST_PAIRED_RUNS, Simulating, flattened, gap_json, runs, verdict_word};
use super::{Outcome, Output};
use crate::analysis::impact::impacts;
use crate::explore::Cancel;
use crate::wording::Wording;
use crate::wording::balance::{sampled, unfinished};

#[derive(clap::Args)]
pub(crate) struct Impact {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// The showdowns to play for each card
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = runs(MOST_PAIRED_RUNS))]
    runs: u64,
    #[command(flatten)]
    simulating: Simulating,
}

impl Impact {
    pub(crate) fn run(self, out: &mut Output) -> Outcome {
        let selected = self.selection.load(&self.monster)?;
        let (monster, simulator) = (
            &selected.monster,
            self.simulating
                .simulator(&selected, selected.one_level()?)?,
        );
        let found = self.simulating.working(
            monster.cards_in(&simulator.matchup.level).len() as u64,
            |bar| {
                impacts(&simulator, self.runs, Cancel::never(), |_| bar.inc(1))
                    .map_err(|halt| selected.halted(halt))
            },
        )?;
        let cards = found.cards.iter().map(|it| {
            let name = &monster.cards[it.card].name;
            json!({ "card": name, "makes_it": verdict_word(it.effect()), "blank": gap_json(&it.blanked) })
        });
        if self.simulating.csv {
            return out.csv(cards.map(flattened));
        } else if self.simulating.json {
            let level = level_json(&simulator, &found.written);
            let figures = json!({ "monster": monster.name, "level": level, "cards": cards.collect::<Vec<_>>() });
            return out.json(&self.simulating.result(&selected, figures));
        }
        let (words, config) = (Wording::of(monster), simulator.config);
        out.subject(&simulator)?;
        let report = words
            .impacts(&found)
            .noting(unfinished(&found.written, config))
            .noting([sampled(self.runs, config)]);
        out.report(
            report
                .noting(self.selection.changes())
                .noting(words.not_simulated()),
        )
    }
}
