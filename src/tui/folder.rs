//! The monsters and parties on offer: those in the user's folder, then those bundled.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::catalog::{self, Kind};
use crate::format::vocabulary::Group;
use crate::format::{
    Diagnostic, Diagnostics, Source, bundled, fetch_from_disk, one_line, record_in,
};
use crate::monster::{Level, Monster, Party};

/// One monster's file, or that of a party that is broken.
#[derive(Clone)]
pub(crate) struct Entry {
    /// As [`Source::name`].
    pub name: String,
    /// None for a bundled monster.
    pub path: Option<PathBuf>,
    /// The last version that loaded.
    pub monster: Option<Arc<Monster>>,
    /// What is wrong with the file as it is now.
    pub errors: Diagnostics,
    /// The names of the libraries that it asked for, found or not.
    libraries: Vec<String>,
}

impl Entry {
    fn load(
        name: String,
        path: Option<PathBuf>,
        source: Result<Source, Diagnostic>,
        old: Option<&Self>,
    ) -> Self {
        let libraries = RefCell::new(Vec::new());
        let fetch = |name: &str| {
            libraries.borrow_mut().push(name.to_owned());
            fetch_from_disk(name)
        };
        let (monster, errors) = match source
            .map_err(Into::into)
            .and_then(|it| Monster::load_with(it, &fetch))
        {
            Ok(monster) => (Some(Arc::new(monster)), Diagnostics::default()),
            Err(errors) => (old.and_then(|old| old.monster.clone()), errors),
        };
        Self {
            name,
            path,
            monster,
            errors,
            libraries: libraries.into_inner(),
        }
    }

    /// Whether its monster was made from `source`, and from its libraries as they are now.
    fn is_current(&self, source: &Source) -> bool {
        self.monster.as_ref().is_some_and(|monster| {
            let unchanged =
                |library: &Source| fetch_from_disk(&library.name).is_ok_and(|now| now == *library);
            **monster.sources.own() == *source && monster.sources.iter().skip(1).all(unchanged)
        })
    }

    /// The monster's name, or else the file's.
    pub(crate) fn title(&self) -> String {
        self.monster
            .as_ref()
            .map_or_else(|| self.file_name(), |monster| monster.name.clone())
    }

    pub(crate) fn file_name(&self) -> String {
        one_line(
            &Path::new(&self.name)
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        )
    }

    fn same_as(&self, other: &Self) -> bool {
        let marks = |it: &Self| {
            it.errors
                .iter()
                .map(|error| (error.position(), error.summary()))
                .collect::<Vec<_>>()
        };
        let version = |it: &Self| it.monster.as_ref().map(Arc::as_ptr);
        self.name == other.name && version(self) == version(other) && marks(self) == marks(other)
    }
}

pub(crate) struct Folder {
    root: PathBuf,
    /// A file named on the command line. Only its neighbours are listed, not the folders among them.
    named: Option<PathBuf>,
    /// Never empty: the bundled monsters are always there.
    entries: Vec<Entry>,
    bundled: Vec<Entry>,
    parties: Vec<Arc<Party>>,
    places: BTreeSet<PathBuf>,
    selected: usize,
}

impl Folder {
    /// Opens a folder, or a monster's folder with that monster selected. A broken file is no error.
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
        if record_in(&source) != Group::Monster {
            Monster::load(source.clone())?;
        }
        let mut folder = match catalog::file(target, Kind::Monster) {
            Some(path) => Self::read(path.parent().unwrap_or(&path).to_owned(), Some(path)),
            None => Self::read(catalog::FOLDER.into(), None),
        };
        let twin = |entry: &Entry| {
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
            .or_else(|| folder.entries.iter().position(twin))
            .unwrap_or(0);
        Ok(folder)
    }

    fn read(root: PathBuf, named: Option<PathBuf>) -> Self {
        let load = |source: Source| Entry::load(source.name.clone(), None, Ok(source), None);
        let bundled = bundled::MONSTERS
            .iter()
            .map(bundled::Bundled::source)
            .map(load)
            .collect();
        let (entries, parties, places) = Default::default();
        let mut folder = Self {
            root,
            named,
            entries,
            bundled,
            parties,
            places,
            selected: 0,
        };
        folder.refresh();
        folder
    }

    /// Where new monsters go. It may not exist yet, and is empty for the present folder.
    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The bundled parties, then the folder's. One in the folder stands in for a bundled one of its name.
    pub(crate) fn parties(&self) -> Vec<Arc<Party>> {
        let others = self
            .parties
            .iter()
            .filter(|own| Party::bundled().iter().all(|it| it.name != own.name));
        Party::bundled()
            .iter()
            .map(|party| self.stand_in(party))
            .chain(others.cloned())
            .collect()
    }

    /// The one of [`Self::parties`] that suits `level`.
    pub(crate) fn party_for(&self, level: &Level) -> Arc<Party> {
        self.stand_in(&Party::suiting(level))
    }

    fn stand_in(&self, bundled: &Arc<Party>) -> Arc<Party> {
        Arc::clone(
            self.parties
                .iter()
                .find(|own| own.name == bundled.name)
                .unwrap_or(bundled),
        )
    }

    /// The folders in which a change would matter.
    pub(super) fn places(&self) -> &BTreeSet<PathBuf> {
        &self.places
    }

    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    /// Returns whether the selection moved.
    pub(super) fn select(&mut self, index: usize) -> bool {
        index < self.entries.len() && std::mem::replace(&mut self.selected, index) != index
    }

    pub(super) fn select_file(&mut self, path: &Path) {
        let found = self
            .entries
            .iter()
            .position(|entry| entry.path.as_deref() == Some(path));
        self.selected = found.unwrap_or(self.selected);
    }

    /// Reads whatever has changed on disk, and returns whether anything had.
    pub(super) fn refresh(&mut self) -> bool {
        let (old, old_parties) = (
            std::mem::take(&mut self.entries),
            std::mem::take(&mut self.parties),
        );
        for path in self.files() {
            let name = path.to_string_lossy().into_owned();
            let (known, source) = (
                old.iter().find(|entry| entry.name == name),
                Source::open(&path),
            );
            if let Some(known) =
                known.filter(|known| source.as_ref().is_ok_and(|source| known.is_current(source)))
            {
                self.entries.push(Entry {
                    errors: Diagnostics::default(),
                    ..known.clone()
                });
                continue;
            }
            match (source.as_ref().map_or(Group::Monster, record_in), source) {
                (Group::Party, Ok(source)) => {
                    let known = old_parties
                        .iter()
                        .find(|party| party.source.name == name)
                        .cloned();
                    let unchanged = known.clone().filter(|party| party.source == source);
                    match unchanged.map_or_else(|| Party::load(source).map(Arc::new), Ok) {
                        Ok(party) => self.parties.push(party),
                        Err(errors) => {
                            self.parties.extend(known);
                            self.entries.push(Entry {
                                name,
                                path: Some(path),
                                monster: None,
                                errors,
                                libraries: Vec::new(),
                            });
                        }
                    }
                }
                (Group::Library, _) => {}
                (_, source) => self
                    .entries
                    .push(Entry::load(name, Some(path), source, known)),
            }
        }
        self.add_bundled();
        self.places = self.find_places();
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

    fn files(&self) -> Vec<PathBuf> {
        let mut files = match &self.named {
            None => catalog::files_in(&self.root).unwrap_or_default(),
            Some(named) => {
                let mut files: BTreeSet<_> = inside(&self.root)
                    .filter(|path| is_ron(path) && path.is_file())
                    .collect();
                files.extend(catalog::files_in(&self.root.join("parties")).unwrap_or_default());
                files.insert(named.clone());
                files.into_iter().collect()
            }
        };
        // Files named as the bundled monsters are keep those monsters' order, after the user's own.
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

    fn find_places(&self) -> BTreeSet<PathBuf> {
        let own = self.entries.iter().filter(|entry| entry.path.is_some());
        let names = own.flat_map(|entry| entry.libraries.iter().chain([&entry.name]));
        let names = names.chain(self.parties.iter().map(|party| &party.source.name));
        // A linked file changes where the link leads.
        let files = names
            .flat_map(|name| [Some(PathBuf::from(name)), fs::canonicalize(name).ok()])
            .flatten();
        let mut places: Vec<PathBuf> = files
            .filter_map(|file| file.parent().map(Path::to_owned))
            .collect();
        places.push(if or_here(&self.root).is_dir() {
            self.root.clone()
        } else {
            PathBuf::new()
        });
        if self.named.is_none() {
            places.extend(inside(&self.root));
        }
        let readable = places
            .iter()
            .map(|place| or_here(place))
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

fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    }
}

/// What lies directly in `folder` and is not hidden.
fn inside(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let names = fs::read_dir(or_here(folder))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name());
    names
        .filter(|name| !name.to_string_lossy().starts_with(['.', '~', '#']))
        .map(|name| folder.join(name))
}
