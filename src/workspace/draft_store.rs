//! Keeps the editor's unsaved changes on disk, so that they outlive a killed program.
//!
//! Each running interface has one draft, and holds a lock beside it. The system drops the lock when
//! the program ends in any way, so a draft whose lock is free has been abandoned.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::system::{Lock, UserFolder, disk};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnsavedChanges {
    /// The absolute path of the file, or the name of a bundled monster.
    pub file: String,
    /// What to call it.
    pub title: String,
    /// The text that the changes were made to.
    pub saved: String,
    pub edited: String,
}

/// A place for one draft, which no other interface will touch while this exists.
struct DraftLock {
    lock_path: PathBuf,
    lock: Lock,
}

impl DraftLock {
    fn draft_path(&self) -> PathBuf {
        self.lock_path.with_extension("json")
    }

    fn remove(self) {
        // Errors are ignored: at worst the draft is offered again.
        if disk().remove(&self.draft_path()).is_ok() {
            drop(self.lock);
            disk().remove(&self.lock_path).ok();
        }
    }
}

/// The changes that some earlier run left. Dropping this leaves them for the next.
pub(crate) struct Abandoned {
    pub changes: UnsavedChanges,
    place: DraftLock,
}

impl Abandoned {
    pub(crate) fn remove(self) {
        self.place.remove();
    }
}

pub(crate) struct DraftStore {
    folder: PathBuf,
    place: Option<DraftLock>,
    /// What was last written, or tried.
    kept: Option<UnsavedChanges>,
}

impl DraftStore {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            place: None,
            kept: None,
        }
    }

    /// `drafts`, beside the folder of saved fights.
    pub(crate) fn of_user() -> Option<Self> {
        Some(Self::new(
            disk().user_folder(UserFolder::Data)?.join("drafts"),
        ))
    }

    /// Makes `changes` this run's draft. With none, its draft is removed.
    pub(crate) fn keep(&mut self, changes: Option<UnsavedChanges>) -> io::Result<()> {
        if changes == self.kept {
            return Ok(());
        }
        self.kept = changes;
        let Some(changes) = &self.kept else {
            self.place.take().into_iter().for_each(DraftLock::remove);
            return Ok(());
        };
        let place = match self.place.take() {
            Some(place) => place,
            None => self.new_place()?,
        };
        disk().replace(
            &self.place.insert(place).draft_path(),
            &serde_json::to_vec(changes)?,
        )
    }

    fn new_place(&self) -> io::Result<DraftLock> {
        let lock_path = disk().create_numbered(&self.folder, "draft", "lock", b"")?;
        let lock = disk().lock(&lock_path)?;
        Ok(DraftLock { lock_path, lock })
    }

    /// One draft that no running interface holds.
    pub(crate) fn abandoned(&self) -> Option<Abandoned> {
        disk()
            .files_with("json", &self.folder)
            .into_iter()
            .find_map(|path| {
                let lock_path = path.with_extension("lock");
                let lock = disk().lock(&lock_path).ok()?;
                let changes = serde_json::from_slice(&disk().read(&path).ok()?).ok()?;
                Some(Abandoned {
                    changes,
                    place: DraftLock { lock_path, lock },
                })
            })
    }
}
