//! Counts the finished steps of an export, from any thread.

use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) struct Progress<'a> {
    done: AtomicUsize,
    total: AtomicUsize,
    report: &'a (dyn Fn(usize, usize) + Sync),
}

impl<'a> Progress<'a> {
    /// After each step, `report` is called with the steps done and `total`.
    pub(super) fn new(total: usize, report: &'a (dyn Fn(usize, usize) + Sync)) -> Self {
        Self {
            done: AtomicUsize::new(0),
            total: AtomicUsize::new(total),
            report,
        }
    }

    pub(super) fn add_steps(&self, steps: usize) {
        self.total.fetch_add(steps, Ordering::Relaxed);
    }

    pub(super) fn step(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        (self.report)(done, self.total.load(Ordering::Relaxed));
    }
}
