//! "Who can beat it?": every level against every party.

use std::sync::Arc;

use serde_json::{Value, json};

use super::records::{briefing_json, merged, rows_json, tally_json};
use super::{Answer, PublishedAnswer, columns};
use crate::analysis::grid::{Cell, Grid};
use crate::analysis::sim::SimConfig;
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::Summary;
use crate::summary::balance::{Report, sampled, unfinished};
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct PartiesAnswer {
    pub grid: Grid,
    config: SimConfig,
    runs: u64,
}

impl PartiesAnswer {
    /// Fills in an empty `grid`, all of it roughly at first.
    pub(crate) fn ask(
        mut grid: Grid,
        config: SimConfig,
        runs: u64,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let answer = |grid: Grid| Self { grid, config, runs };
        for runs in [runs / 50, runs / 10, runs / 3, runs] {
            grid.extend_to(runs, config, cancel, |it| progress(&answer(it.clone())))
                .map_err(|error| Summary::of(&grid.monster).sim_error(error))?;
        }
        Ok(answer(grid))
    }

    pub(crate) fn share_done(&self) -> f64 {
        let played: u64 = self.grid.cells.iter().map(|cell| cell.tally.runs).sum();
        played as f64 / (self.runs * self.grid.cells.len() as u64) as f64
    }

    fn records(&self) -> Vec<Value> {
        let inversions = self.grid.inversions();
        let record = |cell: &Cell| {
            let level = &self.grid.monster.levels[cell.level];
            let is_inverted = inversions
                .iter()
                .any(|it| it.lower == cell.level && Arc::ptr_eq(&it.party, &cell.party));
            let figures = json!({
                "number": level.number,
                "name": level.name,
                "party": cell.party.name,
                "result": tally_json(&cell.tally),
                "harder_than_next_level": is_inverted,
            });
            merged([figures, briefing_json(&cell.briefing)])
        };
        self.grid.cells.iter().map(record).collect()
    }
}

impl Answer for PartiesAnswer {
    fn table(&self) -> Report {
        let Grid { monster, cells } = &self.grid;
        let of_cells = cells.iter().flat_map(|cell| {
            let (level, party) = (&monster.levels[cell.level].name, &cell.party.name);
            let notes = unfinished(&cell.tally, self.config).into_iter();
            let notes = notes.chain(cell.briefing.notes());
            notes.map(move |note| format!("{level}, {party}. {note}"))
        });
        let levels = cells.chunk_by(|one, other| one.level == other.level);
        let published = PublishedAnswer::new(monster, levels.map(|cells| cells[0].level));
        let fewest_runs = cells.iter().map(|cell| cell.tally.runs).min();
        Summary::of(monster)
            .grid(&self.grid)
            .with_notes(of_cells)
            .with_notes(published.sentences())
            .with_notes(fewest_runs.map(|runs| sampled(runs, self.config)))
    }

    fn left_out(&self) -> NotSimulated {
        let parties = self.grid.cells.iter().map(|cell| &*cell.party);
        NotSimulated::of(&self.grid.monster, parties)
    }

    fn json(&self) -> Value {
        rows_json(&self.grid.monster, self.records())
    }

    fn csv(&self) -> Vec<Value> {
        let records = self.records();
        records.iter().map(|it| columns::PARTIES.of(it)).collect()
    }
}
