//! The folder where fights are saved, and its note of which one to offer at the next start.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use crate::storage;

const EXTENSION: &str = "playtest";
/// The file that names the fight to offer at the next start.
const BOOKMARK: &str = "unfinished.txt";

/// The folder of saved fights.
#[derive(Clone, Debug)]
pub(crate) struct SaveDir(pub PathBuf);

impl SaveDir {
    /// `fights` in `KDMFORGE_HOME` if that is set, and else in the user's data folder.
    pub(crate) fn of_user() -> Option<Self> {
        let home = crate::storage::chosen_home().or_else(|| {
            Some(
                directories::ProjectDirs::from("", "", "kdmforge")?
                    .data_dir()
                    .to_owned(),
            )
        })?;
        Some(Self(home.join("fights")))
    }

    /// The saved fight that `name` stands for, with or without its extension: the file at that
    /// path or, failing that, the one of that name in the user's folder of saves.
    pub(crate) fn find(name: &Path) -> PathBuf {
        let is_bare = name.file_name() == Some(name.as_os_str());
        let autosaved = Self::of_user()
            .filter(|_| is_bare)
            .map(|it| it.0.join(name));
        [name.to_owned()]
            .into_iter()
            .chain(autosaved)
            .flat_map(|path| ["", EXTENSION].map(|it| path.with_added_extension(it)))
            .find(|path| path.is_file())
            .unwrap_or_else(|| name.to_owned())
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

    pub(super) fn remember(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        if self.unfinished().as_ref() == Some(&path) {
            return Ok(());
        }
        fs::create_dir_all(&self.0)?;
        storage::replace(&self.0.join(BOOKMARK), path.to_string_lossy().as_bytes())
    }

    pub(super) fn add(&self, title: &str, text: &str) -> io::Result<PathBuf> {
        storage::create_numbered(&self.0, &storage::slug(title), EXTENSION, text.as_bytes())
    }
}

/// When the file was last written, and its length.
pub(super) fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
