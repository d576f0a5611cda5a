//! The file that one fight is kept in, from opening it to saving after every step.

use std::io;
use std::path::{Path, PathBuf};

use super::dir::SaveDir;
use super::format2::Snapshot;
use super::needs_converting;
use crate::format::{Diagnostics, MAX_SAVE_MEBIBYTES, Source, read_bytes};
use crate::playtest::Playtest;
use crate::system::{Stamp, disk};

#[derive(Clone, Debug, Default)]
pub(crate) struct Autosave {
    /// None until a new or converted fight is first saved.
    pub path: Option<PathBuf>,
    /// The file's stamp when it was last read or written.
    stamp: Option<Stamp>,
    /// The file of an older format that the fight came from, which is never written.
    pub converted_from: Option<PathBuf>,
}

impl Autosave {
    /// For a file that has just been written.
    pub(crate) fn at(path: &Path) -> Self {
        Self {
            path: Some(path.to_owned()),
            stamp: disk().stamp(path),
            converted_from: None,
        }
    }

    /// Opens a saved fight, to go on saving it there. One that has to be converted is saved in a
    /// new file instead.
    pub(crate) fn open(path: &Path) -> Result<(Playtest, Self), Diagnostics> {
        let mut autosave = Self::at(path);
        let bytes = read_bytes(path, MAX_SAVE_MEBIBYTES)?;
        let source = Source::from_bytes(path.to_string_lossy(), &bytes)?;
        if needs_converting(&source) {
            autosave.converted_from = autosave.path.take();
        }
        Ok((Playtest::from_source(source)?, autosave))
    }

    /// If something else has written the file meanwhile, the fight goes to a new one, and both are
    /// kept.
    pub(crate) fn save(&mut self, fight: &Snapshot, save_dir: Option<&SaveDir>) -> io::Result<()> {
        let text = fight.to_text();
        let path = match self
            .path
            .clone()
            .filter(|path| disk().stamp(path) == self.stamp)
        {
            Some(path) => disk().replace(&path, text.as_bytes()).map(|()| path)?,
            None => save_dir
                .ok_or_else(|| io::Error::other("there is no home folder; set KDMFORGE_HOME"))?
                .add(&fight.title, &text)?,
        };
        self.stamp = disk().stamp(&path);
        self.path = Some(path.clone());
        match save_dir {
            Some(save_dir) if fight.is_over => self.stop_offering(save_dir),
            // The fight is already saved. If the bookmark fails, only the offer to resume is lost.
            Some(save_dir) => drop(save_dir.remember(&path)),
            None => {}
        }
        Ok(())
    }

    /// Removes the bookmark that offers this fight at the next start, but not another fight's.
    fn stop_offering(&self, save_dir: &SaveDir) {
        let offered = save_dir.unfinished();
        let mut own_files = self.path.iter().chain(&self.converted_from);
        if own_files.any(|path| disk().absolute(path).ok() == offered) {
            save_dir.forget();
        }
    }
}
