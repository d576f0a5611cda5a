//! Keeps the fight on screen saved. A disk can stall, so the writing is done off the drawing thread.

use std::path::Path;

use crate::playtest::{Autosave, MomentId, Playtest};
use crate::tui::{Context, Worker};

pub(crate) struct Autosaver {
    autosave: Autosave,
    /// What was on screen when the fight was opened, or last handed to the writer.
    saved: (MomentId, usize),
    /// A note, a name or the dice have changed since then.
    pub is_touched: bool,
    /// Why the last save failed.
    pub trouble: Option<String>,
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
            is_touched: false,
            trouble: None,
            writer: Worker::default(),
        }
    }

    /// A fight that has only been dealt is not worth a file.
    pub(crate) fn is_keeping(&self, playtest: &Playtest) -> bool {
        self.autosave.path.is_some() || self.writer.is_busy() || self.is_behind(playtest)
    }

    fn is_behind(&self, playtest: &Playtest) -> bool {
        self.is_touched || self.saved != progress(playtest)
    }

    /// Has the next save try again, if the last one failed. Trying at every frame would never rest.
    pub(crate) fn retry(&mut self) {
        self.is_touched |= self.trouble.is_some();
    }

    /// Starts a save, if anything has changed and none is under way.
    pub(crate) fn save(&mut self, playtest: &Playtest, context: &Context) {
        if self.is_behind(playtest) && !self.writer.is_busy() {
            (self.saved, self.is_touched) = (progress(playtest), false);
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

    /// Takes in how the save under way went, if it has ended.
    pub(crate) fn collect(&mut self, context: &mut Context) {
        self.writer
            .take()
            .into_iter()
            .for_each(|written| self.note(written, context));
    }

    fn wait(&mut self, context: &mut Context) {
        self.writer
            .wait()
            .into_iter()
            .for_each(|written| self.note(written, context));
    }

    /// A new trouble is told once.
    fn note(&mut self, written: Result<Autosave, String>, context: &mut Context) {
        if let (Err(why), None) = (&written, &self.trouble) {
            context.warn(format!(
                "The fight could not be saved: {why}. It goes on; S saves it somewhere else."
            ));
        }
        self.trouble = written.map(|autosave| self.autosave = autosave).err();
    }

    pub(crate) fn save_now(&mut self, playtest: &Playtest, context: &mut Context) {
        self.wait(context);
        self.retry();
        self.save(playtest, context);
        self.wait(context);
    }

    /// A fight that could not be saved where it was is kept up in the copy just written to `path`.
    pub(crate) fn fall_back_on(&mut self, path: &Path, context: &mut Context) {
        self.wait(context);
        if self.trouble.take().is_some() {
            self.autosave = Autosave::at(path);
        }
    }

    /// Saves for the last time, and says where the fight is.
    pub(crate) fn close(&mut self, playtest: &Playtest, context: &mut Context) {
        self.save_now(playtest, context);
        match (&self.trouble, &self.autosave.path) {
            (Some(why), _) => context.warn(format!("The fight could not be saved: {why}.")),
            (None, Some(path)) => context.say(format!("The fight is saved in {}", path.display())),
            (None, None) => {}
        }
    }
}

/// Dropping a worker calls its job off, and a save must not be.
impl Drop for Autosaver {
    fn drop(&mut self) {
        self.writer.wait();
    }
}
