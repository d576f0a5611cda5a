//! The runs with every card as it is written, to measure a change to one card by.

use super::FightDifference;
use super::sim::{Record, RunResult, SeenCards};
use crate::engine::{CardSet, FightView, Happening};

#[derive(Default)]
pub(super) struct Baseline {
    pub runs: Vec<RunResult>,
    /// For each run, the cards that came up in it.
    seen: Vec<CardSet>,
    under_way: SeenCards,
}

impl Baseline {
    /// How the `changed` runs differ, counting only those in which one of a card's `copies` came up.
    pub(super) fn gap_when_drawn(&self, copies: CardSet, changed: &[RunResult]) -> FightDifference {
        let when_drawn = |runs: &[RunResult]| {
            let runs = runs.iter().zip(&self.seen);
            let drawn = runs.filter(|&(_, &seen)| !(seen & copies).is_empty());
            Vec::from_iter(drawn.map(|(&run, _)| run))
        };
        FightDifference::paired(&when_drawn(&self.runs), &when_drawn(changed))
    }
}

impl Record for Baseline {
    const LISTENS: bool = true;

    fn hear(&mut self, now: FightView, what: Happening) {
        self.under_way.hear(now, what);
    }

    fn end(&mut self, _: FightView, ending: RunResult) {
        self.runs.push(ending);
        self.seen.push(self.under_way.take());
    }

    fn append(&mut self, later: Self) {
        self.runs.extend(later.runs);
        self.seen.extend(later.seen);
    }
}
