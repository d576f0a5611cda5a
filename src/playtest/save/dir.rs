//! The folder where fights are saved, and its note of which one to offer at the next start.

use std::io;
use std::path::{Path, PathBuf};

use crate::system::{UserFolder, disk};
use crate::text::slug;

const EXTENSION: &str = "playtest";
/// The file that names the fight to offer at the next start.
const BOOKMARK: &str = "unfinished.txt";

/// The folder of saved fights.
#[derive(Clone, Debug)]
pub(crate) struct SaveDir(pub PathBuf);

impl SaveDir {
    /// `fights` in `KDMFORGE_HOME` if that is set, and else in the user's data folder.
    pub(crate) fn of_user() -> Option<Self> {
        Some(Self(disk().user_folder(UserFolder::Data)?.join("fights")))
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
            .find(|path| disk().is_file(path))
            .unwrap_or_else(|| name.to_owned())
    }

    /// The newest first.
    pub(crate) fn fights(&self) -> Vec<PathBuf> {
        let mut fights = disk().files_with(EXTENSION, &self.0);
        fights.sort_by_cached_key(|path| std::cmp::Reverse(disk().stamp(path)));
        fights
    }

    /// The fight that was being played last, unless it ended or the player has turned it down.
    pub(crate) fn unfinished(&self) -> Option<PathBuf> {
        let named = disk().read_text(&self.0.join(BOOKMARK)).ok()?;
        Some(PathBuf::from(named)).filter(|path| disk().is_file(path))
    }

    /// Stops offering the unfinished fight. Its file stays.
    pub(crate) fn forget(&self) {
        // The error is ignored: at worst the fight is offered again.
        disk().remove(&self.0.join(BOOKMARK)).ok();
    }

    pub(super) fn remember(&self, path: &Path) -> io::Result<()> {
        let path = disk().absolute(path)?;
        if self.unfinished().as_ref() == Some(&path) {
            return Ok(());
        }
        disk().create_folder(&self.0)?;
        disk().replace(&self.0.join(BOOKMARK), path.to_string_lossy().as_bytes())
    }

    pub(super) fn add(&self, title: &str, text: &str) -> io::Result<PathBuf> {
        disk().create_numbered(&self.0, &slug(title), EXTENSION, text.as_bytes())
    }
}
