//! A monster's design advice: the quick lints at once, and the slow ones when they finish.

use std::sync::Arc;

use super::{Context, Worker};
use crate::format::Diagnostic;
use crate::lint;
use crate::monster::Monster;

#[derive(Default)]
pub(super) struct LintResults {
    monster: Option<Arc<Monster>>,
    found: Vec<Diagnostic>,
    is_complete: bool,
    worker: Worker<Vec<Diagnostic>>,
}

impl LintResults {
    /// Starts finding the advice on `monster`. Work already done or under way for it is kept.
    pub(super) fn update_for(&mut self, monster: Option<&Arc<Monster>>, context: &Context) {
        if monster.map(Arc::as_ptr) != self.monster.as_ref().map(Arc::as_ptr) {
            self.monster = monster.cloned();
            self.found = monster
                .map(|monster| lint::instant(monster))
                .unwrap_or_default();
            self.is_complete = false;
            self.worker.cancel();
        }
        if self.is_complete || self.worker.is_busy() {
            return;
        }
        if let Some(monster) = monster.cloned() {
            self.worker.start(context, move |job| {
                let advice = lint::all(&monster, job.cancelled());
                job.publish([advice, crate::export::warnings(&monster)].concat())
            });
        }
    }

    /// Takes the full advice from the background job, if it has finished.
    pub(super) fn collect_results(&mut self) {
        if let Some(found) = self.worker.take().pop() {
            self.found = found;
            self.is_complete = true;
        }
    }

    /// Stops the background work while another screen is shown, until the next
    /// [`Self::update_for`].
    pub(super) fn pause(&mut self) {
        self.worker.cancel();
    }

    pub(super) fn found(&self) -> &[Diagnostic] {
        &self.found
    }

    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }
}
