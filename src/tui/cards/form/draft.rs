//! A file being edited: its text, its undo history, and whether it matches its file.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dealing;
use crate::format::edit::{Document, Edit, Route};
use crate::format::vocabulary::Group;
use crate::format::{Diagnostics, MAX_MEBIBYTES, Source, bundled, read_bytes};
use crate::monster::Monster;
use crate::system::disk;
use crate::text::{file_name, slug};
use crate::tui::cards::FilePreview;
use crate::tui::cards::words::labels;
use crate::workspace::FileEntry;

/// How many earlier changes are kept for undo.
const MAX_UNDO: usize = 200;

/// One entry of the undo or redo stack: the version to restore, and where the edit was made.
struct UndoEntry {
    document: Document,
    at: Route,
}

pub(crate) struct Draft {
    document: Document,
    /// None until a bundled monster has been saved as a copy.
    path: Option<PathBuf>,
    /// The version last read or saved, and the file's bytes then.
    saved: Document,
    bytes: Vec<u8>,
    undone: Vec<UndoEntry>,
    done: Vec<UndoEntry>,
    /// The monster as it was last read or saved.
    saved_monster: Option<Arc<Monster>>,
    /// The same, before the first change that was saved unasked.
    first_monster: Option<Arc<Monster>>,
    /// The latest version that loaded, which is an earlier one while there are errors.
    pub latest_monster: Option<Arc<Monster>>,
    /// For a party or a library, the latest version that loaded, in English.
    pub preview: FilePreview,
    /// Why the present version does not load.
    pub errors: Diagnostics,
}

impl Draft {
    /// None if the file cannot be read or parsed.
    pub(crate) fn open(entry: &FileEntry) -> Option<Self> {
        let (source, bytes) = match &entry.path {
            Some(path) => {
                let bytes = read_bytes(path, MAX_MEBIBYTES).ok()?;
                (Source::from_bytes(&entry.name, &bytes).ok()?, bytes)
            }
            None => (
                bundled::find(bundled::MONSTERS, &entry.name).ok()?.source(),
                Vec::new(),
            ),
        };
        let document = Document::read(source).ok()?;

        let path = entry.path.clone();
        let mut draft = Self {
            saved: document.clone(),
            document,
            path,
            bytes,
            undone: Vec::new(),
            done: Vec::new(),
            saved_monster: None,
            first_monster: None,
            latest_monster: None,
            preview: FilePreview::default(),
            errors: Diagnostics::default(),
        };
        draft.load();
        draft.saved_monster = draft.monster().cloned();
        Some(draft)
    }

    /// Takes on the undo history of an `earlier` draft of the same file. If the file has changed
    /// since, that is one more change to undo.
    pub(crate) fn carry_on_from(&mut self, earlier: Self) {
        (self.done, self.undone) = (earlier.done, earlier.undone);
        let now = std::mem::replace(&mut self.document, earlier.document);
        self.change_to(now, &[]);
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    /// As [`FileEntry::name`].
    pub(crate) fn name(&self) -> &str {
        &self.saved.source().name
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The present version, if it loads.
    pub(crate) fn monster(&self) -> Option<&Arc<Monster>> {
        self.latest_monster
            .as_ref()
            .filter(|_| self.errors.is_empty())
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.text() != self.saved.source().text
    }

    /// The version to measure the changes by, if there are any.
    pub(crate) fn baseline(&self) -> Option<&Arc<Monster>> {
        let unsaved = self.saved_monster.as_ref().filter(|_| self.is_dirty());
        self.first_monster.as_ref().or(unsaved)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// What to call it: its own name or, as a library has none, its file's.
    pub(crate) fn title(&self) -> String {
        let file = || self.path().map(file_name).unwrap_or_default();
        labels::name_of(self.document.record()).unwrap_or_else(file)
    }

    pub(crate) fn saved_text(&self) -> &str {
        &self.saved.source().text
    }

    pub(crate) fn text(&self) -> &str {
        &self.document.source().text
    }

    /// Makes all of `edits` or none, as one change at `at`. Levels that follow the cards change
    /// with them, and a sentence on each is returned.
    pub(crate) fn apply(&mut self, edits: &[Edit], at: &[usize]) -> Result<Vec<String>, String> {
        let mut edited = edits
            .iter()
            .try_fold(self.document.clone(), |document, edit| document.with(edit))?;
        let mut notices = Vec::new();
        for deal in dealing::follow_cards(&self.document, &edited) {
            edited = edited.with(&deal.edit)?;
            notices.push(deal.notice);
        }
        self.change_to(edited, at);
        Ok(notices)
    }

    /// Puts `source` in place of the whole text, as one change, unless it is too broken for forms.
    pub(crate) fn replace(&mut self, source: Source) -> Option<()> {
        Document::read(source)
            .ok()
            .map(|edited| self.change_to(edited, &[]))
    }

    fn change_to(&mut self, edited: Document, at: &[usize]) {
        if edited.source() != self.document.source() {
            self.done.drain(..self.done.len().saturating_sub(MAX_UNDO));
            self.done.push(UndoEntry {
                document: std::mem::replace(&mut self.document, edited),
                at: at.to_vec(),
            });
            self.undone.clear();
            self.load();
        }
    }

    /// Undoes the last change, and returns where it was.
    pub(crate) fn undo(&mut self) -> Option<Route> {
        let change = self.done.pop()?;
        let at = change.at.clone();
        let reverse = self.restore(change);
        self.undone.push(reverse);
        Some(at)
    }

    /// Redoes the change that was last undone, and returns where it was.
    pub(crate) fn redo(&mut self) -> Option<Route> {
        let change = self.undone.pop()?;
        let at = change.at.clone();
        let reverse = self.restore(change);
        self.done.push(reverse);
        Some(at)
    }

    /// Switches to the text in `change`, and returns the change that would switch back.
    fn restore(&mut self, change: UndoEntry) -> UndoEntry {
        let document = std::mem::replace(&mut self.document, change.document);
        self.load();
        UndoEntry {
            document,
            at: change.at,
        }
    }

    /// Goes back to the saved version.
    pub(crate) fn revert(&mut self) {
        self.document = self.saved.clone();
        self.done.clear();
        self.undone.clear();
        self.load();
    }

    /// Checks the text again, as when a library may have changed.
    pub(crate) fn load(&mut self) {
        if self.document.kind() != Group::Monster {
            let checked = FilePreview::of(&self.document).map(|preview| self.preview = preview);
            self.errors = checked.err().unwrap_or_default();
            return;
        }
        match Monster::load(Source::new(self.name(), self.text())) {
            Ok(monster) => {
                let is_same = |old: &&Arc<Monster>| old.sources.iter().eq(monster.sources.iter());
                let known = [&self.saved_monster, &self.latest_monster]
                    .into_iter()
                    .flatten()
                    .find(is_same)
                    .cloned();
                self.latest_monster = known.or_else(|| Some(Arc::new(monster)));
                self.errors = Diagnostics::default();
                if !self.is_dirty() {
                    self.saved_monster.clone_from(&self.latest_monster);
                }
            }
            Err(errors) => self.errors = errors,
        }
    }

    /// What the file holds now, if someone else has changed it. A deleted file counts as unchanged,
    /// since saving overwrites nothing.
    pub(crate) fn changed_on_disk(&self) -> io::Result<Option<Vec<u8>>> {
        match self.path.as_ref().map(|path| disk().read(path)) {
            Some(Ok(bytes)) => Ok((bytes != self.bytes).then_some(bytes)),
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(None),
        }
    }

    /// Writes the file, or a bundled monster's copy in `folder`.
    pub(crate) fn save(&mut self, folder: &Path) -> io::Result<()> {
        let bytes = self.text().as_bytes().to_vec();
        let path = match &self.path {
            Some(path) => disk().replace(path, &bytes).map(|()| path.clone())?,
            None => self.write_new_file(folder, "", &bytes)?,
        };
        let source = Source::new(path.to_string_lossy(), self.text());
        self.document = Document::read(source).map_err(io::Error::other)?;
        self.saved = self.document.clone();
        self.path = Some(path);
        self.bytes = bytes;
        self.load();
        Ok(())
    }

    /// As [`Self::save`], but the [`Self::baseline`] stays.
    pub(crate) fn save_unasked(&mut self, folder: &Path) -> io::Result<()> {
        self.first_monster = self.baseline().cloned();
        self.save(folder)
    }

    /// Writes `bytes` to a new file beside this one, or in `folder` if there is none, with `ending`
    /// on its name.
    pub(crate) fn write_new_file(
        &self,
        folder: &Path,
        ending: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        let stem = match self.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => slug(self.document.record().name()),
        };
        disk().create_numbered(
            self.path().and_then(Path::parent).unwrap_or(folder),
            &format!("{stem}{ending}"),
            "ron",
            bytes,
        )
    }
}
