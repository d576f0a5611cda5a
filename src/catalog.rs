//! Finds monsters and parties: by path, among those bundled, or in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::format::bundled::{self, Bundled};
use crate::format::{Diagnostic, Diagnostics, Source, one_line};
use crate::monster::{Monster, Party};
use crate::storage;

/// Where the interface looks for monsters, and saves new ones, when no folder is named.
pub(crate) const FOLDER: &str = "monsters";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Monster,
    Party,
}

impl Kind {
    fn bundled(self) -> &'static [Bundled] {
        if self == Self::Party {
            bundled::PARTIES
        } else {
            bundled::MONSTERS
        }
    }
}

/// The monster at a path, or the bundled one of that name.
pub(crate) fn monster(name: &Path) -> Result<Monster, Diagnostics> {
    Monster::load(source(name, Kind::Monster)?)
}

/// The party at a path, or the bundled one of that name.
pub(crate) fn party(name: &Path) -> Result<Party, Diagnostics> {
    Party::load(source(name, Kind::Party)?)
}

/// The file that `name` stands for, with or without its ending.
///
/// A file at that very path comes first. Next comes a bundled one, for which this is `None`. Last,
/// a bare name is looked for in [`FOLDER`] too, both as written and as `new` would spell it.
pub(crate) fn file(name: &Path, kind: Kind) -> Option<PathBuf> {
    let endings: &[&str] = if kind == Kind::Party {
        &["", "party.ron", "ron"]
    } else {
        &["", "ron"]
    };
    let find = |path: PathBuf| {
        endings
            .iter()
            .map(|it| path.with_added_extension(it))
            .find(|path| path.is_file())
    };
    let written = name.to_string_lossy();
    let is_bare = name.file_name() == Some(name.as_os_str());
    find(name.to_owned()).or_else(|| {
        if !is_bare || bundled::find(kind.bundled(), &written).is_ok() {
            return None;
        }
        let (folder, slug) = (Path::new(FOLDER), storage::slug(&written));
        let folders = [Path::new(""), folder, &folder.join("parties")].map(Path::to_owned);
        folders
            .iter()
            .flat_map(|folder| [folder.join(name), folder.join(&slug)])
            .find_map(find)
    })
}

/// The file in [`FOLDER`] that differs from the bundled monster which `name` stands for, if there
/// is one.
pub(crate) fn edited_copy(name: &Path) -> Option<PathBuf> {
    let original = bundled::find(bundled::MONSTERS, &name.to_string_lossy()).ok()?;
    let copy = Path::new(FOLDER)
        .join(original.name)
        .with_added_extension("ron");
    (file(name, Kind::Monster).is_none() && Source::open(&copy).ok()?.text != original.text)
        .then_some(copy)
}

/// The text of a [`file`], or else of the bundled one of that name.
pub(crate) fn source(name: &Path, kind: Kind) -> Result<Source, Diagnostic> {
    if name.extension().is_some_and(|it| it == "playtest") {
        let error = Diagnostic::of_file(
            &name.to_string_lossy(),
            "wrong-file",
            "this is a saved fight",
        );
        return Err(error.help(
            "open it with `kdmforge play --resume FILE`, or read it with `kdmforge report FILE`",
        ));
    }
    if let Some(path) = file(name, kind) {
        return Source::open(&path);
    }
    let written = name.to_string_lossy();
    let noun = match kind {
        Kind::Monster => "monster",
        Kind::Party => "party",
    };
    match bundled::find(kind.bundled(), &written) {
        Ok(found) => Ok(found.source()),
        Err(_) if name.exists() || name.extension().is_some() => Source::open(name),
        Err(_) if name.with_extension("ron.txt").is_file() => {
            Source::open(&name.with_extension("ron"))
        }
        Err(help) => {
            let message = format!("there is no such file, and no such {noun} is bundled");
            Err(Diagnostic::of_file(&written, "unreadable", message).help(help))
        }
    }
}

/// A note on each file in `folder` that is passed over because its name ends in `.ron.txt`.
pub(crate) fn notes_on_misnamed(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten();
    let names = entries.map(|entry| one_line(&entry.file_name().to_string_lossy()));
    let mut notes: Vec<_> = names
        .filter(|name| name.to_lowercase().ends_with(".ron.txt"))
        .map(|name| format!("{name} is passed over. Rename it so that it ends in .ron."))
        .collect();
    notes.sort();
    notes
}

/// The `.ron` files in `folder` and the folders inside it, sorted. Hidden ones are passed over.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    /// Deep enough for any designer's folders. The limit also stops links that loop.
    const DEPTH: usize = 3;
    fn search(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            if entry
                .file_name()
                .to_string_lossy()
                .starts_with(['.', '~', '#'])
            {
                continue;
            } else if path.is_dir() && depth > 0 {
                // An inner folder that cannot be read must not hide the files beside it.
                search(&path, depth - 1, found).ok();
            } else if path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
            {
                found.push(path);
            }
        }
        Ok(())
    }
    let mut found = Vec::new();
    search(folder, DEPTH, &mut found)?;
    found.sort();
    Ok(found)
}
