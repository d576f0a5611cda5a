//! The monsters, parties and libraries on offer: those in the user's folder, then those bundled.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::{Entry, are_current};
use crate::catalog::{self, Kind};
use crate::format::vocabulary::Group;
use crate::format::{Diagnostic, Diagnostics, Source, bundled, file_kind};
use crate::monster::{Level, Monster, Party};

pub(crate) struct Folder {
    root: PathBuf,
    /// A file named on the command line. The files beside it are listed, but no subfolder except
    /// `parties` is searched.
    named_file: Option<PathBuf>,
    /// Never empty: the bundled monsters are always there.
    entries: Vec<Entry>,
    bundled: Vec<Entry>,
    parties: Vec<Arc<Party>>,
    /// A party named on the command line.
    named_party: Option<Arc<Party>>,
    watched_folders: BTreeSet<PathBuf>,
    selected: usize,
    /// The name of the monster that was selected before any party or library.
    last_monster: String,
    /// The notes on files that are passed over.
    misnamed: Vec<String>,
}

impl Folder {
    /// Opens a folder, or a monster's folder with that monster selected. A broken monster is listed
    /// with its errors, and does not make this fail.
    pub(crate) fn open(target: Option<&Path>) -> Result<Self, Diagnostics> {
        let Some(target) = target else {
            return Ok(Self::read(catalog::FOLDER.into(), None));
        };
        if target.is_dir() {
            let unreadable = |error| format!("this folder cannot be read: {error}");
            fs::read_dir(target).map_err(|it| {
                Diagnostic::of_file(&target.to_string_lossy(), "unreadable", unreadable(it))
            })?;
            return Ok(Self::read(target.to_owned(), None));
        }
        let source = catalog::source(target, Kind::Monster)?;

        let mut folder = match catalog::file(target, Kind::Monster) {
            Some(path) => Self::read(path.parent().unwrap_or(&path).to_owned(), Some(path)),
            None => Self::read(catalog::FOLDER.into(), None),
        };
        let has_same_text = |entry: &Entry| {
            entry
                .monster
                .as_ref()
                .is_some_and(|it| it.sources.own().text == source.text)
        };
        let by_name = folder
            .entries
            .iter()
            .position(|entry| Path::new(&entry.name) == Path::new(&source.name));
        folder.selected = by_name
            .or_else(|| folder.entries.iter().position(has_same_text))
            .unwrap_or(0);
        Ok(folder)
    }

    fn read(root: PathBuf, named_file: Option<PathBuf>) -> Self {
        let load = |source: Source| Entry::load(source.name.clone(), None, Ok(source), None);
        let bundled = bundled::MONSTERS
            .iter()
            .map(bundled::Bundled::source)
            .map(load)
            .collect();

        let mut folder = Self {
            root,
            named_file,
            entries: Vec::new(),
            bundled,
            parties: Vec::new(),
            named_party: None,
            watched_folders: BTreeSet::new(),
            selected: 0,
            last_monster: String::new(),
            misnamed: Vec::new(),
        };
        folder.refresh();
        let is_first = |entry: &Entry| entry.kind == Group::Monster || !entry.errors.is_empty();
        folder.selected = folder.entries.iter().position(is_first).unwrap_or(0);
        folder
    }

    /// Makes a `named_party` the usual one for every level.
    pub(crate) fn with_party(self, named_party: Option<Arc<Party>>) -> Self {
        Self {
            named_party,
            ..self
        }
    }

    /// Where new monsters go. It may not exist yet, and is empty for the present folder.
    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The bundled parties, then the user's. One of the user's replaces a bundled one with the same
    /// name.
    pub(crate) fn parties(&self) -> Vec<Arc<Party>> {
        let others = self
            .own_parties()
            .filter(|own| Party::bundled().iter().all(|it| it.name != own.name));
        Party::bundled()
            .iter()
            .map(|party| self.own_version_of(party))
            .chain(others.cloned())
            .collect()
    }

    /// The one of [`Self::parties`] that `level` meets unless another is picked.
    pub(crate) fn party_for(&self, level: &Level) -> Arc<Party> {
        let named = self.named_party.clone();
        self.own_version_of(&named.unwrap_or_else(|| Party::suiting(level)))
    }

    /// The folder's parties, and one from elsewhere that was named on the command line.
    fn own_parties(&self) -> impl Iterator<Item = &Arc<Party>> {
        let is_new = |named: &&Arc<Party>| self.parties.iter().all(|it| it.name != named.name);
        let from_elsewhere = self.named_party.as_ref().filter(is_new);
        self.parties.iter().chain(from_elsewhere)
    }

    /// The user's party with the same name as `party`, or else `party` itself.
    fn own_version_of(&self, party: &Arc<Party>) -> Arc<Party> {
        let own = self.own_parties().find(|own| own.name == party.name);
        Arc::clone(own.unwrap_or(party))
    }

    /// The folders to watch for changes.
    pub(super) fn watched_folders(&self) -> &BTreeSet<PathBuf> {
        &self.watched_folders
    }

    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    /// The selected entry if it is a monster's, and else the monster that was selected last.
    pub(super) fn last_selected_monster(&self) -> usize {
        let monsters =
            || (0..self.entries.len()).filter(|&index| self.entries[index].kind == Group::Monster);
        let last = || monsters().find(|&index| self.entries[index].name == self.last_monster);
        monsters()
            .find(|&index| index == self.selected)
            .or_else(last)
            .or_else(|| monsters().next())
            .unwrap_or(0)
    }

    /// The notes on the selected file, on the parties, which any screen may use, and on the folder.
    pub(super) fn notes(&self) -> impl Iterator<Item = &String> {
        let parties = self
            .entries
            .iter()
            .filter(|entry| entry.kind == Group::Party);
        let entries = self.entries.get(self.selected).into_iter().chain(parties);
        entries.flat_map(|entry| &entry.notes).chain(&self.misnamed)
    }

    /// Returns whether the selection moved.
    pub(super) fn select(&mut self, index: usize) -> bool {
        self.last_monster = self.entries[self.last_selected_monster()].name.clone();
        index < self.entries.len() && std::mem::replace(&mut self.selected, index) != index
    }

    pub(super) fn select_file(&mut self, path: &Path) {
        let found = self
            .entries
            .iter()
            .position(|entry| entry.path.as_deref() == Some(path));
        self.select(found.unwrap_or(self.selected));
    }

    /// Reads whatever has changed on disk, and returns whether anything had.
    pub(super) fn refresh(&mut self) -> bool {
        let old = std::mem::take(&mut self.entries);
        let old_parties = std::mem::take(&mut self.parties);
        for path in self.files() {
            self.add_file(path, &old, &old_parties);
        }
        self.entries
            .sort_by_key(|entry| entry.kind != Group::Monster);
        self.add_bundled();
        self.misnamed = catalog::notes_on_misnamed(&self.root);
        self.watched_folders = self.find_watched_folders();
        let kept = old
            .get(self.selected)
            .and_then(|was| self.entries.iter().position(|entry| entry.name == was.name));
        self.selected = kept.unwrap_or(self.selected.min(self.entries.len() - 1));
        let same_entries = old.len() == self.entries.len()
            && old.iter().zip(&self.entries).all(|(a, b)| a.same_as(b));
        !same_entries
            || !old_parties
                .iter()
                .map(Arc::as_ptr)
                .eq(self.parties.iter().map(Arc::as_ptr))
    }

    /// Lists the file at `path`, reusing what was loaded before if it is unchanged.
    fn add_file(&mut self, path: PathBuf, old: &[Entry], old_parties: &[Arc<Party>]) {
        let name = path.to_string_lossy().into_owned();
        let known = old.iter().find(|entry| entry.name == name);
        let source = Source::open(&path);
        if let (Some(known), Ok(source)) = (known, &source)
            && known.is_current(source)
        {
            self.entries.push(Entry {
                errors: Diagnostics::default(),
                ..known.clone()
            });
            return;
        }
        match (source.as_ref().map_or(Group::Monster, file_kind), source) {
            (Group::Party, Ok(source)) => self.add_party(path, source, old_parties),
            (Group::Library, Ok(source)) => {
                let errors = Monster::library_errors(source.clone());
                self.entries
                    .push(Entry::other(Group::Library, path, source, errors));
            }
            (_, source) => {
                let entry = Entry::load(name, Some(path), source, known);
                self.entries.push(entry);
            }
        }
    }

    /// A broken party keeps its last good version, and its entry shows its errors.
    fn add_party(&mut self, path: PathBuf, source: Source, old: &[Arc<Party>]) {
        let known = old.iter().find(|party| party.source.name == source.name);
        let loaded = match known {
            Some(party) if are_current(&party.files.sources, &source) => Ok(Arc::clone(party)),
            _ => Party::load(source.clone()).map(Arc::new),
        };
        let party = loaded.as_ref().ok().or(known).cloned();
        let libraries = party.iter().flat_map(|it| it.files.sources.iter().skip(1));
        self.entries.push(Entry {
            libraries: libraries.map(|it| it.name.clone()).collect(),
            ..Entry::other(Group::Party, path, source, loaded.err().unwrap_or_default())
        });
        self.parties.extend(party);
    }

    fn files(&self) -> Vec<PathBuf> {
        let mut files = match &self.named_file {
            None => catalog::files_in(&self.root).unwrap_or_default(),
            Some(named_file) => {
                let mut files: BTreeSet<_> = visible_children(&self.root)
                    .filter(|path| is_ron(path) && path.is_file())
                    .collect();
                files.extend(catalog::files_in(&self.root.join("parties")).unwrap_or_default());
                files.insert(named_file.clone());
                files.into_iter().collect()
            }
        };
        // Files with the name of a bundled monster come last, in the bundled order.
        files.sort_by_key(|path| {
            bundled::MONSTERS
                .iter()
                .position(|it| path.file_stem() == Some(it.name.as_ref()))
        });
        files
    }

    /// A bundled monster is not listed beside an exact copy of itself.
    fn add_bundled(&mut self) {
        let text = |entry: &Entry| {
            entry
                .monster
                .as_ref()
                .map(|monster| Arc::clone(monster.sources.own()))
        };
        let own: Vec<_> = self.entries.iter().filter_map(text).collect();
        let copied =
            |entry: &Entry| text(entry).is_some_and(|it| own.iter().any(|own| own.text == it.text));
        self.entries
            .extend(self.bundled.iter().filter(|entry| !copied(entry)).cloned());
    }

    fn find_watched_folders(&self) -> BTreeSet<PathBuf> {
        let own = self.entries.iter().filter(|entry| entry.path.is_some());
        let names = own.flat_map(|entry| entry.libraries.iter().chain([&entry.name]));

        // A change to a symbolic link's target shows up in the target's folder.
        let files = names
            .flat_map(|name| [Some(PathBuf::from(name)), fs::canonicalize(name).ok()])
            .flatten();
        let mut watched_folders: Vec<PathBuf> = files
            .filter_map(|file| file.parent().map(Path::to_owned))
            .collect();
        watched_folders.push(if or_current_folder(&self.root).is_dir() {
            self.root.clone()
        } else {
            PathBuf::new()
        });
        if self.named_file.is_none() {
            watched_folders.extend(visible_children(&self.root));
        }
        let readable = watched_folders
            .iter()
            .map(|place| or_current_folder(place))
            .filter(|place| fs::read_dir(place).is_ok());
        readable
            .filter_map(|place| fs::canonicalize(place).ok())
            .collect()
    }
}

pub(super) fn is_ron(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// An empty path means the current folder, but the system cannot open it.
fn or_current_folder(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    }
}

/// What lies directly in `folder` and is not hidden.
fn visible_children(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let names = fs::read_dir(or_current_folder(folder))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name());
    names
        .filter(|name| !name.to_string_lossy().starts_with(['.', '~', '#']))
        .map(|name| folder.join(name))
}
