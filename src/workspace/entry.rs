//! One row of the list of files: a file, what it loaded as, and its errors.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::vocabulary::Group;
use crate::format::{
    Diagnostic, Diagnostics, ParsedFiles, Source, Sources, fetch_from_disk, notes_on,
};
use crate::monster::Monster;
use crate::text::one_line;

/// One monster's, party's or library's file.
#[derive(Clone)]
pub(crate) struct FileEntry {
    /// As [`Source::name`].
    pub name: String,
    /// None for a bundled monster.
    pub path: Option<PathBuf>,
    /// One of [`Group::FILES`].
    pub kind: Group,
    /// The text of a party or a library.
    pub source: Option<Source>,
    /// Notes for the user on any pictures and libraries that it names outside its folder.
    pub notes: Vec<String>,
    /// The last version that loaded, if it is a monster.
    pub monster: Option<Arc<Monster>>,
    /// What is wrong with the file as it is now.
    pub errors: Diagnostics,
    /// The names of the libraries that it asked for, found or not.
    pub(crate) libraries: Vec<String>,
}

/// Whether `sources` are up to date: their main file equals `own`, and no library has changed.
pub(super) fn are_current(sources: &Sources, own: &Source) -> bool {
    let unchanged =
        |library: &Source| fetch_from_disk(&library.name).is_ok_and(|now| now == *library);
    **sources.own() == *own && sources.iter().skip(1).all(unchanged)
}

impl FileEntry {
    pub(crate) fn load(
        name: String,
        path: Option<PathBuf>,
        source: Result<Source, Diagnostic>,
        old: Option<&Self>,
    ) -> Self {
        let libraries = RefCell::new(Vec::new());
        let sources = RefCell::new(Vec::from_iter(source.as_ref().ok().cloned()));
        let fetch = |name: &str| {
            libraries.borrow_mut().push(name.to_owned());
            fetch_from_disk(name).inspect(|library| sources.borrow_mut().push(library.clone()))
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
            kind: Group::Monster,
            source: None,
            notes: notes_on(&sources.into_inner()),
        }
    }

    /// A party's or a library's entry.
    pub(crate) fn other(kind: Group, path: PathBuf, source: Source, errors: Diagnostics) -> Self {
        let libraries = RefCell::new(Vec::new());
        let fetch = |name: &str| {
            libraries.borrow_mut().push(name.to_owned());
            fetch_from_disk(name)
        };
        let files = ParsedFiles::read_as(kind, source.clone(), &fetch);
        Self {
            name: source.name.clone(),
            path: Some(path),
            kind,
            notes: notes_on(files.sources.iter()),
            source: Some(source),
            monster: None,
            errors,
            libraries: libraries.into_inner(),
        }
    }

    /// Whether its monster was made from `source`, and from its libraries as they are now.
    pub(super) fn is_current(&self, source: &Source) -> bool {
        let monster = self.monster.as_ref();
        monster.is_some_and(|monster| are_current(&monster.sources, source))
    }

    pub(crate) fn needs_converting(&self) -> bool {
        self.errors.iter().any(Diagnostic::is_encoding_error)
    }

    /// The file, its own or a library's, that keeps it from loading until it is converted.
    pub(crate) fn unconverted_file(&self) -> Option<&Path> {
        let mut files = [&self.name]
            .into_iter()
            .chain(&self.libraries)
            .map(Path::new);
        files.find(|path| Source::open(path).is_err_and(|error| error.is_encoding_error()))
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

    pub(super) fn same_as(&self, other: &Self) -> bool {
        let marks = |it: &Self| {
            it.errors
                .iter()
                .map(|error| (error.position(), error.summary()))
                .collect::<Vec<_>>()
        };
        let version = |it: &Self| it.monster.as_ref().map(Arc::as_ptr);
        self.name == other.name
            && self.source == other.source
            && version(self) == version(other)
            && marks(self) == marks(other)
    }
}
