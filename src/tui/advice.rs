//! A monster's design advice: the quick lints at once, and the slow ones when they finish.

use std::sync::Arc;

use super::asset_stamps::AssetStamps;
use super::{Context, Worker};
use crate::format::Diagnostic;
use crate::monster::Monster;
use crate::{export, lint};

#[derive(Default)]
pub(super) struct LintResults {
    monster: Option<Arc<Monster>>,
    found: Vec<Diagnostic>,
    is_complete: bool,
    /// Those that the advice was found with.
    assets: AssetStamps,
    worker: Worker<(Vec<Diagnostic>, AssetStamps)>,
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
        self.is_complete &= self.assets.are_current();
        if self.is_complete || self.worker.is_busy() {
            return;
        }
        if let Some(monster) = monster.cloned() {
            self.worker.start(context, move |job| {
                let assets = AssetStamps::of(&monster);
                let advice = lint::all(&monster, job.cancelled());
                job.publish(([advice, export::warnings(&monster)].concat(), assets))
            });
        }
    }

    /// Takes the full advice from the background job, if it has finished.
    pub(super) fn collect_results(&mut self) {
        if let Some(results) = self.worker.take().pop() {
            (self.found, self.assets) = results;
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
