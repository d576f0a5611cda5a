//! A monster being edited: its text, its history, and how it stands with its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::format::edit::{Document, Edit, Encoded, Route, encode_like};
use crate::format::{Diagnostics, Source, bundled};
use crate::monster::Monster;
use crate::storage;
use crate::tui::folder::Entry;

/// The changes that can be undone.
const HISTORY: usize = 200;

/// A version of the text, and where it differs from the next.
struct Change {
    document: Document,
    at: Route,
}

pub(super) struct Draft {
    document: Document,
    /// None until a bundled monster has been saved as a copy.
    path: Option<PathBuf>,
    /// The version last read or saved, and the file's bytes then.
    saved: Document,
    bytes: Vec<u8>,
    undone: Vec<Change>,
    done: Vec<Change>,
    /// The saved version and the latest version that loaded.
    pub before: Option<Arc<Monster>>,
    pub after: Option<Arc<Monster>>,
    /// Why the present version does not load.
    pub errors: Diagnostics,
}

impl Draft {
    /// None if the file cannot be read, or its brackets make no sense.
    pub(super) fn open(entry: &Entry) -> Option<Self> {
        let (source, bytes) = match &entry.path {
            Some(path) => {
                // This refuses whatever is too large to read whole.
                Source::open(path).ok()?;
                let bytes = fs::read(path).ok()?;
                (Source::from_bytes(&entry.name, &bytes), bytes)
            }
            None => (
                bundled::find(bundled::MONSTERS, &entry.name).ok()?.source(),
                Vec::new(),
            ),
        };
        let document = Document::read(source).ok()?;
        let (undone, done, before, after, errors) = Default::default();
        let path = entry.path.clone();
        let mut draft = Self {
            saved: document.clone(),
            document,
            path,
            bytes,
            undone,
            done,
            before,
            after,
            errors,
        };
        draft.load();
        draft.before = draft.monster().cloned();
        Some(draft)
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    /// As [`Entry::name`].
    pub(super) fn name(&self) -> &str {
        &self.saved.source().name
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The present version, if it loads.
    pub(super) fn monster(&self) -> Option<&Arc<Monster>> {
        self.after.as_ref().filter(|_| self.errors.is_empty())
    }

    pub(super) fn is_dirty(&self) -> bool {
        self.text() != self.saved.source().text
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    fn text(&self) -> &str {
        &self.document.source().text
    }

    /// Makes all of `edits` or none, as one change at `at`.
    pub(super) fn apply(&mut self, edits: &[Edit], at: &[usize]) -> Result<(), String> {
        let edited = edits
            .iter()
            .try_fold(self.document.clone(), |document, edit| document.with(edit))?;
        if edited.source() != self.document.source() {
            self.done.drain(..self.done.len().saturating_sub(HISTORY));
            self.done.push(Change {
                document: std::mem::replace(&mut self.document, edited),
                at: at.to_vec(),
            });
            self.undone.clear();
            self.load();
        }
        Ok(())
    }

    /// Undoes a change, or redoes one if `forward`, and returns where it was.
    pub(super) fn travel(&mut self, forward: bool) -> Option<Route> {
        let (from, to) = if forward {
            (&mut self.undone, &mut self.done)
        } else {
            (&mut self.done, &mut self.undone)
        };
        let Change { document, at } = from.pop()?;
        to.push(Change {
            document: std::mem::replace(&mut self.document, document),
            at: at.clone(),
        });
        self.load();
        Some(at)
    }

    /// Goes back to the saved version.
    pub(super) fn revert(&mut self) {
        self.document = self.saved.clone();
        (self.done, self.undone) = Default::default();
        self.load();
    }

    /// Checks the text again, as when a library may have changed.
    pub(super) fn load(&mut self) {
        match Monster::load(Source::new(self.name(), self.text())) {
            Ok(monster) => {
                let is_same = |old: &&Arc<Monster>| old.sources.iter().eq(monster.sources.iter());
                let known = [&self.before, &self.after]
                    .into_iter()
                    .flatten()
                    .find(is_same)
                    .cloned();
                (self.after, self.errors) = (
                    known.or_else(|| Some(Arc::new(monster))),
                    Diagnostics::default(),
                );
                if !self.is_dirty() {
                    self.before.clone_from(&self.after);
                }
            }
            Err(errors) => self.errors = errors,
        }
    }

    /// What the file holds now, if someone else has changed it. A file that is gone has nothing to lose.
    pub(super) fn rival(&self) -> io::Result<Option<Vec<u8>>> {
        match self.path.as_ref().map(fs::read) {
            Some(Ok(bytes)) => Ok((bytes != self.bytes).then_some(bytes)),
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(None),
        }
    }

    pub(super) fn encoded(&self) -> Encoded {
        encode_like(&self.bytes, self.text())
    }

    /// Writes the file, or a bundled monster's copy in `folder`. Returns whether its encoding had to change.
    pub(super) fn save(&mut self, folder: &Path) -> io::Result<bool> {
        let Encoded { bytes, converted } = self.encoded();
        let path = match &self.path {
            Some(path) => storage::replace(path, &bytes).map(|()| path.clone())?,
            None => self.set_aside(folder, "", &bytes)?,
        };
        let source = Source::new(path.to_string_lossy(), self.text());
        self.document = Document::read(source).map_err(io::Error::other)?;
        (self.saved, self.path, self.bytes) = (self.document.clone(), Some(path), bytes);
        self.load();
        Ok(converted)
    }

    /// Writes `bytes` to a new file beside this one, or in `folder` if there is none, with `ending` on its name.
    pub(super) fn set_aside(
        &self,
        folder: &Path,
        ending: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        let stem = match self.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => storage::slug(self.document.record().text("name")),
        };
        storage::create_numbered(
            self.path().and_then(Path::parent).unwrap_or(folder),
            &format!("{stem}{ending}"),
            "ron",
            bytes,
        )
    }
}
