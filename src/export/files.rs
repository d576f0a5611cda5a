//! Saves the files of an export: each is written whole, and none replaces a file without
//! permission.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::canvas::PNG_SIGNATURE;
use crate::system::disk;
use crate::wording::count;

/// A file's name in its folder, and its contents.
pub(super) type NamedFile = (String, Vec<u8>);

#[derive(Default)]
pub(crate) struct Files {
    place: PathBuf,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl Files {
    pub(super) fn new(place: PathBuf, files: Vec<(PathBuf, Vec<u8>)>) -> Self {
        Self { place, files }
    }

    /// A file whose name is taken by an earlier one gets a number before it.
    pub(super) fn in_folder(folder: &Path, files: Vec<NamedFile>) -> Self {
        let mut taken = HashSet::new();
        let placed = files.into_iter().map(|(wanted, bytes)| {
            let (mut name, mut number) = (wanted.clone(), 1);
            while !taken.insert(name.to_uppercase()) {
                number += 1;
                name = format!("{number}-{wanted}");
            }
            (folder.join(name), bytes)
        });
        Self::new(folder.to_owned(), placed.collect())
    }

    /// The one file, or the folder of several.
    pub(crate) fn place(&self) -> &Path {
        &self.place
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Says which files saving would replace, if any.
    pub(crate) fn existing_files_message(&self) -> Option<String> {
        let existing: Vec<_> = self
            .files
            .iter()
            .map(|(path, _)| path)
            .filter(|path| disk().is_taken(path))
            .collect();
        match existing[..] {
            [] => None,
            [one] => Some(format!("{} already exists", one.display())),
            _ => Some(format!(
                "{} of the files in {} already exist",
                existing.len(),
                self.place.display()
            )),
        }
    }

    /// Names the files of an earlier export that saving would leave in the folder.
    pub(super) fn leftovers_note(&self) -> Option<String> {
        let paths = disk().list(&self.place).ok()?.into_iter();
        let leftovers = paths.filter(|path| {
            self.files.iter().all(|(new, _)| new != path) && self.looks_exported(path)
        });
        let names: Vec<String> = leftovers
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect();
        (!names.is_empty()).then(|| {
            format!(
                "The folder also holds {} left over from an earlier export: {}. Delete what is \
                 out of date, so that nobody orders both the old and the new.",
                count(names.len(), "file"),
                names.join(", ")
            )
        })
    }

    /// Whether the file has an export's signature, or is a picture named for a deck of this export.
    fn looks_exported(&self, path: &Path) -> bool {
        let opens_with = |signature: &str| {
            let opening = disk().read_start(path, 128);
            opening.is_ok_and(|it| String::from_utf8_lossy(&it).contains(signature))
        };
        let deck = |path: &Path| Some(path.file_name()?.to_str()?.split_once('-')?.0.to_owned());
        let is_of_a_deck = || {
            let mut pictures = self
                .files
                .iter()
                .filter(|(new, _)| new.extension() == path.extension());
            deck(path).is_some() && pictures.any(|(new, _)| deck(new) == deck(path))
        };
        match path
            .extension()
            .filter(|_| disk().is_file(path))
            .and_then(|ending| ending.to_str())
        {
            Some("png") => opens_with(PNG_SIGNATURE) || is_of_a_deck(),
            Some("json") => opens_with("\"SaveName\""),
            _ => false,
        }
    }

    /// If a file cannot be written, the files and folders that were made before it are removed.
    pub(crate) fn save(&self, overwrite: bool) -> Result<()> {
        let mut made = Vec::new();
        // New files go first, so that old ones are replaced only once the rest has succeeded.
        let (old, new): (Vec<_>, Vec<_>) = self
            .files
            .iter()
            .partition(|(path, _)| overwrite && disk().is_taken(path));
        let failed = |path: &Path| format!("{} cannot be written", path.display());
        let created = new
            .iter()
            .try_for_each(|(path, bytes)| create(path, bytes, &mut made).context(failed(path)));
        let saved = created.and_then(|()| {
            old.iter()
                .try_for_each(|(path, bytes)| disk().replace(path, bytes).context(failed(path)))
        });
        if saved.is_err() {
            for path in made.iter().rev() {
                disk().remove(path).ok();
            }
        }
        saved
    }
}

/// Writes a new file and the folders that it needs, and adds each to `made`.
fn create<'a>(path: &'a Path, bytes: &[u8], made: &mut Vec<&'a Path>) -> Result<()> {
    let folders: Vec<&Path> = path
        .ancestors()
        .skip(1)
        .filter(|folder| !folder.as_os_str().is_empty())
        .collect();
    for folder in folders
        .into_iter()
        .rev()
        .filter(|folder| !disk().is_folder(folder))
    {
        ensure!(
            !disk().is_taken(folder),
            "{} is a file, not a folder",
            folder.display()
        );
        disk().create_folder(folder)?;
        made.push(folder);
    }
    disk().create(path, bytes)?;
    made.push(path);
    Ok(())
}

pub(super) fn names_a_folder(path: &Path) -> bool {
    disk().is_folder(path) || path.to_string_lossy().ends_with(path::is_separator)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::testing;

    #[test]
    fn a_failed_save_takes_back_what_it_made() {
        let folder = testing::new_folder();
        let at = |name: &str| (folder.join(name), b"new".to_vec());
        testing::write(folder.join("old"), "old");
        let files = Files::new(
            folder.to_owned(),
            vec![at("old"), at("deep/er/first"), at("old/second")],
        );
        assert!(
            format!("{:#}", files.save(true).unwrap_err()).ends_with("old is a file, not a folder")
        );
        assert_eq!(disk().list(&folder).unwrap().len(), 1);
        assert_eq!(testing::read(folder.join("old")), b"old");
    }
}
