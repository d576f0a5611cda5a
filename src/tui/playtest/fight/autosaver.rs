//! Saves the fight on screen as it changes. A background thread writes it, so input never waits.

use std::path::Path;

use crate::playtest::{Autosave, MomentId, Playtest};
use crate::tui::{Context, Worker};

pub(crate) struct Autosaver {
    autosave: Autosave,
    /// The moment and the count of steps when the fight was opened, or last sent to be saved.
    saved: (MomentId, usize),
    /// A note, a name or the dice have changed since then.
    pub has_unsaved_edits: bool,
    /// Why the last save failed.
    pub save_error: Option<String>,
    writer: Worker<Result<Autosave, String>>,
}

fn progress(playtest: &Playtest) -> (MomentId, usize) {
    (playtest.moment(), playtest.steps_taken())
}

impl Autosaver {
    pub(crate) fn new(playtest: &Playtest, autosave: Autosave) -> Self {
        Self {
            autosave,
            saved: progress(playtest),
            has_unsaved_edits: false,
            save_error: None,
            writer: Worker::default(),
        }
    }

    /// Whether the fight has a file or is about to. One that has only been dealt gets none.
    pub(crate) fn has_file(&self, playtest: &Playtest) -> bool {
        self.autosave.path.is_some() || self.writer.is_busy() || self.needs_saving(playtest)
    }

    fn needs_saving(&self, playtest: &Playtest) -> bool {
        self.has_unsaved_edits || self.saved != progress(playtest)
    }

    /// If the last save failed, marks the fight to be saved again. It is called on input only, so
    /// that an idle screen does not keep trying.
    pub(crate) fn retry(&mut self) {
        self.has_unsaved_edits |= self.save_error.is_some();
    }

    /// Starts a save, if anything has changed and none is under way.
    pub(crate) fn save(&mut self, playtest: &Playtest, context: &Context) {
        if self.needs_saving(playtest) && !self.writer.is_busy() {
            (self.saved, self.has_unsaved_edits) = (progress(playtest), false);
            let (mut autosave, fight, save_dir) = (
                self.autosave.clone(),
                playtest.snapshot(),
                context.save_dir.clone(),
            );
            self.writer.start(context, move |job| {
                job.publish(
                    autosave
                        .save(&fight, save_dir.as_ref())
                        .map(|()| autosave)
                        .map_err(|it| it.to_string()),
                );
            });
        }
    }

    /// Records the result of the save under way, if it has ended.
    pub(crate) fn collect(&mut self, context: &mut Context) {
        self.writer
            .take()
            .into_iter()
            .for_each(|written| self.record_result(written, context));
    }

    fn wait(&mut self, context: &mut Context) {
        self.writer
            .wait()
            .into_iter()
            .for_each(|written| self.record_result(written, context));
    }

    /// The player is warned of the first failure only, until a save succeeds again.
    fn record_result(&mut self, written: Result<Autosave, String>, context: &mut Context) {
        if let (Err(why), None) = (&written, &self.save_error) {
            context.warn(format!(
                "The fight could not be saved: {why}. It goes on; S saves it somewhere else."
            ));
        }
        self.save_error = written.map(|autosave| self.autosave = autosave).err();
    }

    pub(crate) fn save_now(&mut self, playtest: &Playtest, context: &mut Context) {
        self.wait(context);
        self.retry();
        self.save(playtest, context);
        self.wait(context);
    }

    /// If saving has been failing, later saves go to the copy just written at `path`.
    pub(crate) fn fall_back_on(&mut self, path: &Path, context: &mut Context) {
        self.wait(context);
        if self.save_error.take().is_some() {
            self.autosave = Autosave::at(path);
        }
    }

    /// Saves for the last time, and says where the fight is.
    pub(crate) fn close(&mut self, playtest: &Playtest, context: &mut Context) {
        self.save_now(playtest, context);
        match (&self.save_error, &self.autosave.path) {
            (Some(why), _) => context.warn(format!("The fight could not be saved: {why}.")),
            (None, Some(path)) => context.say(format!("The fight is saved in {}", path.display())),
            (None, None) => {}
        }
    }
}

/// Dropping a worker cancels its job, so the save under way is waited for first.
impl Drop for Autosaver {
    fn drop(&mut self) {
        self.writer.wait();
    }
}
