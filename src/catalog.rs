//! Finds monsters and parties: by path, among those bundled, or in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::format::bundled::{self, Bundled};
use crate::format::{Diagnostic, Diagnostics, Source};
use crate::monster::{Monster, Party};

/// The monster at a path, or the bundled one of that name.
pub(crate) fn monster(name: &Path) -> Result<Monster, Diagnostics> {
    Monster::load(source(name, bundled::MONSTERS, "monster")?)
}

/// The party at a path, or the bundled one of that name.
pub(crate) fn party(name: &Path) -> Result<Party, Diagnostics> {
    Party::load(source(name, bundled::PARTIES, "party")?)
}

/// A file wins over a bundled `noun` of the same name, and may be named without its `.ron`.
pub(crate) fn source(name: &Path, among: &'static [Bundled], noun: &str) -> Result<Source, Diagnostic> {
    if let Some(path) = [name.to_owned(), name.with_added_extension("ron")].iter().find(|path| path.is_file()) {
        return Source::open(path);
    }
    let written = name.to_string_lossy();
    match bundled::find(among, &written) {
        Ok(found) => Ok(found.source()),
        Err(_) if name.exists() || name.extension().is_some() => Source::open(name),
        Err(help) => Err(Diagnostic::of_file(
            &written,
            "unreadable",
            format!("there is no such file, and no such {noun} is bundled"),
        )
        .help(help)),
    }
}

/// The `.ron` files in `folder` and the folders inside it, sorted. Hidden ones are passed over.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    /// Deep enough for any designer's folders, and an end to links that loop.
    const DEPTH: usize = 3;
    fn search(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            if entry.file_name().to_string_lossy().starts_with(['.', '~', '#']) {
                continue;
            } else if path.is_dir() && depth > 0 {
                // An inner folder that cannot be read must not hide the files beside it.
                search(&path, depth - 1, found).ok();
            } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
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
