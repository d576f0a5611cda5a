//! Where fights are saved, and saving one after every step.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use super::{Next, Playtest};
use crate::format::{Diagnostic, Diagnostics, Source};
use crate::storage;

const EXTENSION: &str = "playtest";
/// Names the fight to offer at the next start.
const BOOKMARK: &str = "unfinished.txt";
/// Far more than any fight played by hand comes to.
const MAX_SAVE: u64 = 64 << 20;

/// The folder of saved fights.
#[derive(Clone, Debug)]
pub(crate) struct SaveDir(pub PathBuf);

impl SaveDir {
    /// `fights` in `KDMFORGE_HOME` if that is set, and else in the user's data folder.
    pub(crate) fn of_user() -> Option<Self> {
        let home = env::var_os("KDMFORGE_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from);
        let home = home.or_else(|| {
            Some(
                directories::ProjectDirs::from("", "", "kdmforge")?
                    .data_dir()
                    .to_owned(),
            )
        })?;
        Some(Self(home.join("fights")))
    }

    /// The newest first.
    pub(crate) fn fights(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut fights: Vec<PathBuf> = paths
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == EXTENSION)
            })
            .collect();
        fights.sort_by_cached_key(|path| std::cmp::Reverse(stamp(path)));
        fights
    }

    /// The fight that was being played last, unless it ended or the player has turned it down.
    pub(crate) fn unfinished(&self) -> Option<PathBuf> {
        Some(PathBuf::from(
            fs::read_to_string(self.0.join(BOOKMARK)).ok()?,
        ))
        .filter(|path| path.is_file())
    }

    /// Stops offering the unfinished fight. Its file stays.
    pub(crate) fn forget(&self) {
        // If it cannot be removed, the offer is only made once more.
        fs::remove_file(self.0.join(BOOKMARK)).ok();
    }

    fn remember(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        if self.unfinished().as_ref() == Some(&path) {
            return Ok(());
        }
        fs::create_dir_all(&self.0)?;
        storage::replace(&self.0.join(BOOKMARK), path.to_string_lossy().as_bytes())
    }

    fn add(&self, title: &str, text: &str) -> io::Result<PathBuf> {
        storage::create_numbered(&self.0, &storage::slug(title), EXTENSION, text.as_bytes())
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// All that saving needs of a fight, for another thread to write.
pub(crate) struct Snapshot {
    title: String,
    text: String,
    is_over: bool,
}

impl Playtest {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            title: self.title(),
            text: self.to_text(),
            is_over: matches!(self.view().next, Next::Over(_)),
        }
    }
}

/// The file that one fight is kept in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Autosave {
    pub path: Option<PathBuf>,
    /// The file as it was last read or written.
    known: Option<(SystemTime, u64)>,
}

impl Autosave {
    /// For a file that has just been written.
    pub(crate) fn at(path: &Path) -> Self {
        Self {
            path: Some(path.to_owned()),
            known: stamp(path),
        }
    }

    /// Opens a saved fight, to go on saving it there.
    pub(crate) fn open(path: &Path) -> Result<(Playtest, Self), Diagnostics> {
        let (name, autosave) = (path.to_string_lossy(), Self::at(path));
        let read = || {
            let mut bytes = Vec::new();
            match fs::metadata(path)? {
                metadata if !metadata.is_file() => Err(io::Error::other("it is not a file")),
                metadata if metadata.len() > MAX_SAVE => {
                    Err(io::Error::other("it is over the limit of 64 MiB"))
                }
                _ => fs::File::open(path)?.read_to_end(&mut bytes).map(|_| bytes),
            }
        };
        let bytes = read().map_err(|error| {
            Diagnostic::of_file(&name, "unreadable", format!("it cannot be read: {error}"))
                .help("check the path")
        })?;
        Ok((
            Playtest::from_source(Source::from_bytes(name, &bytes))?,
            autosave,
        ))
    }

    /// If something else has written the file meanwhile, the fight goes to a new one, and both are kept.
    pub(crate) fn save(&mut self, fight: &Snapshot, save_dir: Option<&SaveDir>) -> io::Result<()> {
        let Snapshot {
            title,
            text,
            is_over,
        } = fight;
        let path = match self.path.clone().filter(|path| stamp(path) == self.known) {
            Some(path) => storage::replace(&path, text.as_bytes()).map(|()| path)?,
            None => save_dir
                .ok_or_else(|| io::Error::other("there is no home folder; set KDMFORGE_HOME"))?
                .add(title, text)?,
        };
        (self.known, self.path) = (stamp(&path), Some(path.clone()));
        match (save_dir, is_over) {
            (Some(save_dir), true) if save_dir.unfinished() == std::path::absolute(&path).ok() => {
                save_dir.forget()
            }
            (None, _) | (_, true) => {}
            // The fight itself is safe, and without the bookmark it is only not offered.
            (Some(save_dir), _) => drop(save_dir.remember(&path)),
        }
        Ok(())
    }
}
