//! When the exact solver gives up: its limits on work and on memory.

use crate::analysis::AnalysisError;
use crate::cancel::Cancel;

/// The memory that one level's states, edges and chances may take.
const MAX_BYTES: usize = 96 << 20;
/// Running this many steps counts as one more branch.
const STEPS_PER_BRANCH: u64 = 16;
/// Following the known edges of this many states counts as one branch.
const STATES_PER_BRANCH: u64 = 128;
/// The number of branches between checks of the limits.
const BRANCHES_PER_REVIEW: u64 = 64;
/// The total work is extrapolated only after this many expansions.
const MIN_EXPANSIONS: u64 = 2000;

/// The work done so far, in branches played or their equivalent.
pub(super) struct Budget<'a> {
    limit: u64,
    cancel: Cancel<'a>,
    played: u64,
    followed: u64,
    /// How many times a state's successors have been found.
    expansions: u64,
    next_review: u64,
}

/// The solver's current size, which the graph measures and passes to [`Budget::review`].
pub(super) struct SolverSize {
    pub states: usize,
    pub bytes: usize,
    pub steps: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limit: u64, cancel: Cancel<'a>) -> Self {
        Self {
            limit,
            cancel,
            played: 0,
            followed: 0,
            expansions: 0,
            next_review: 0,
        }
    }

    pub(super) fn count_branch(&mut self) {
        self.played += 1;
    }

    pub(super) fn count_expansion(&mut self) {
        self.expansions += 1;
    }

    /// Charges for following the cached edges out of this many `states`.
    pub(super) fn count_followed(&mut self, states: usize) {
        self.followed += (states as u64 / STATES_PER_BRANCH).max(1);
    }

    pub(super) fn is_review_due(&self) -> bool {
        self.played + self.followed >= self.next_review
    }

    /// Fails if a limit is passed or is projected to be, or if the work is cancelled.
    pub(super) fn review(&mut self, size: SolverSize) -> Result<(), AnalysisError> {
        self.next_review = self.played + self.followed + BRANCHES_PER_REVIEW;
        let playing = self.played + size.steps / STEPS_PER_BRANCH;
        // The states that are already known must be expanded too, most of them several times.
        let foreseen = match self.expansions {
            ..MIN_EXPANSIONS => 0,
            expansions => playing.saturating_mul(size.states as u64) / expansions,
        };
        if self.cancel.is_set() {
            Err(AnalysisError::Cancelled)
        } else if playing.max(foreseen) + self.followed > self.limit || size.bytes > MAX_BYTES {
            Err(AnalysisError::TooLong)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_up_on_memory_and_on_work_that_is_still_to_come() {
        let mut budget = Budget::new(1_000_000, Cancel::never());
        for _ in 0..MIN_EXPANSIONS {
            budget.count_expansion();
            (0..10).for_each(|_| budget.count_branch());
        }
        let mut goes_on = |states, bytes| {
            budget
                .review(SolverSize {
                    states,
                    bytes,
                    steps: 0,
                })
                .is_ok()
        };
        assert!(goes_on(100_000, MAX_BYTES));
        assert!(!goes_on(100_001, 0));
        assert!(!goes_on(1, MAX_BYTES + 1));
    }
}
