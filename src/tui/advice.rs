//! A monster's design advice: the instant rules at once, and those that solve when they finish.

use std::sync::Arc;

use super::{Context, Worker};
use crate::format::Diagnostic;
use crate::lint;
use crate::monster::Monster;

#[derive(Default)]
pub(super) struct Advice {
    monster: Option<Arc<Monster>>,
    found: Vec<Diagnostic>,
    is_complete: bool,
    worker: Worker<Vec<Diagnostic>>,
}

impl Advice {
    /// Makes it the advice on `monster`. Work already done or under way for it is kept.
    pub(super) fn follow(&mut self, monster: Option<&Arc<Monster>>, context: &Context) {
        if monster.map(Arc::as_ptr) != self.monster.as_ref().map(Arc::as_ptr) {
            let found = monster
                .map(|monster| lint::instant(monster))
                .unwrap_or_default();
            (self.monster, self.found, self.is_complete) = (monster.cloned(), found, false);
            self.worker.cancel();
        }
        if let Some(monster) = monster
            .filter(|_| !self.is_complete && !self.worker.is_busy())
            .cloned()
        {
            self.worker.start(context, move |job| {
                job.publish(lint::all(&monster, job.cancelled()))
            });
        }
    }

    pub(super) fn gather(&mut self) {
        if let Some(found) = self.worker.take().pop() {
            (self.found, self.is_complete) = (found, true);
        }
    }

    /// Leaves the processor to another screen, until the next [`Self::follow`].
    pub(super) fn rest(&mut self) {
        self.worker.cancel();
    }

    pub(super) fn found(&self) -> &[Diagnostic] {
        &self.found
    }

    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }
}
