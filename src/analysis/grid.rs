//! Simulates every level of a monster against every party.

use std::sync::Arc;

use super::compare::{Inversion, level_above};
use super::sim::{Briefing, Preparation, Record, SimConfig, SimError, Simulator, Tally};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::monster::{Monster, Party};

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub monster: Arc<Monster>,
    /// Level by level.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub level: usize,
    pub party: Arc<Party>,
    pub tally: Tally,
    pub preparation: Arc<Preparation>,
    pub briefing: Briefing,
}

impl Grid {
    /// With no runs played yet.
    pub(crate) fn new(monster: Arc<Monster>, levels: &[usize], parties: &[Arc<Party>]) -> Self {
        let row = |&level: &usize| {
            parties.iter().map(move |party| Cell {
                level,
                party: Arc::clone(party),
                tally: Tally::default(),
                preparation: Arc::default(),
                briefing: Briefing::default(),
            })
        };
        Self {
            monster,
            cells: levels.iter().flat_map(row).collect(),
        }
    }

    pub(crate) fn matchup(&self, cell: &Cell) -> Matchup {
        Matchup::new(
            Arc::clone(&self.monster),
            cell.level,
            Some(Arc::clone(&cell.party)),
        )
    }

    /// Plays on until every cell has `runs` runs, showing `progress` the grid after each cell.
    pub(crate) fn extend_to(
        &mut self,
        runs: u64,
        config: SimConfig,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<(), SimError> {
        for index in 0..self.cells.len() {
            let cell = &self.cells[index];
            let simulator = Simulator::new(self.matchup(cell), config).sharing(&cell.preparation);
            let tally = &mut self.cells[index].tally;
            tally.append(simulator.play(tally.runs.min(runs) + 1..runs + 1, cancel)?);
            self.cells[index].briefing = simulator.briefing();
            progress(self);
        }
        Ok(())
    }

    /// The levels that are harder for some party than the level above them.
    pub(crate) fn inversions(&self) -> Vec<Inversion> {
        let played = || self.cells.iter().filter(|cell| cell.tally.runs > 0);
        let inversion = |lower: &Cell| {
            let level = level_above(&self.monster, lower.level)?;
            let upper = played()
                .find(|cell| cell.level == level && Arc::ptr_eq(&cell.party, &lower.party))?;
            Inversion::of(
                lower.level,
                level,
                &lower.party,
                [&lower.tally, &upper.tally],
            )
        };
        played().filter_map(inversion).collect()
    }
}
