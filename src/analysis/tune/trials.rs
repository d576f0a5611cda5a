//! Plays the search's fights, within its limits on rounds and on time.

use std::time::Duration;

use crate::analysis::MIN_RUNS;
use crate::analysis::sim::{Record, SimError, Simulator, Tally};
use crate::cancel::Cancel;
use crate::system::Stopwatch;

/// The search's budget. It counts rounds, since a stalemate takes as long as a dozen fights.
const ROUND_BUDGET: u64 = 1_500_000;
/// A change that leaves this share of its fights unfinished is not played on.
const HOPELESS_SHARE: f64 = 0.5;

pub(super) struct Trials<'a> {
    cancel: Cancel<'a>,
    rounds: u64,
    clock: Stopwatch,
    time_limit: Duration,
}

impl<'a> Trials<'a> {
    pub(super) fn new(time_limit: Duration, cancel: Cancel<'a>) -> Self {
        Self {
            cancel,
            rounds: 0,
            clock: Stopwatch::start(),
            time_limit,
        }
    }

    /// Practises with the clock stopped, so that how far a search gets does not depend on whether
    /// the practice was cached.
    pub(super) fn practise(&mut self, simulator: &Simulator) -> Result<(), SimError> {
        let practise = || simulator.prepare(self.cancel, |_| {});
        self.clock.paused_for(practise).map(drop)
    }

    /// The first `runs` runs, or fewer if the time is up or they are plainly a stalemate.
    pub(super) fn play<R: Record + AsRef<Tally>>(
        &mut self,
        simulator: &Simulator,
        runs: u64,
    ) -> Result<R, SimError> {
        const MIN_BATCH: u64 = 32;
        const MAX_BATCH: u64 = 1024;
        let mut record = R::default();
        loop {
            let done = record.as_ref().runs;
            let batch = done.clamp(MIN_BATCH, MAX_BATCH).min(runs - done);
            record.append(simulator.play(done + 1..done + 1 + batch, self.cancel)?);
            let tally: &Tally = record.as_ref();
            let is_hopeless = tally.runs >= MIN_RUNS && tally.unfinished_share() > HOPELESS_SHARE;
            if tally.runs == runs || is_hopeless || self.is_out_of_time() {
                self.rounds += tally.rounds_played() + tally.runs;
                return Ok(record);
            }
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.clock.elapsed() >= self.time_limit
    }

    /// The share spent of the round budget or of the time limit, whichever is greater, up to 1.
    pub(super) fn spent(&self) -> f64 {
        let of_time = self.clock.elapsed().div_duration_f64(self.time_limit);
        (self.rounds as f64 / ROUND_BUDGET as f64)
            .max(of_time)
            .min(1.0)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.rounds >= ROUND_BUDGET || self.is_out_of_time()
    }
}
