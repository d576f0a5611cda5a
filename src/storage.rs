//! Writes files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The folder that `KDMFORGE_HOME` names, in place of the system's folders for data and caches.
pub(crate) fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("KDMFORGE_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from)
}

/// Writes a file that must not exist yet. If it does, the error is
/// [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_temporary(path, contents)?
        .persist_noclobber(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// Writes a new file in `folder`, called `stem` or, if that is taken, `stem-2` and so on. Returns
/// its path.
pub(crate) fn create_numbered(
    folder: &Path,
    stem: &str,
    extension: &str,
    contents: &[u8],
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let names = [format!("{stem}.{extension}")]
        .into_iter()
        .chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
    for path in names
        .map(|name| folder.join(name))
        .filter(|path| fs::symlink_metadata(path).is_err())
    {
        match create(&path, contents) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            written => return written.map(|()| path),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Writes the `contents` of the file at `path` to a new one beside it, such as `a.ron.original`,
/// which nobody may read who could not read the first. Returns its path.
pub(crate) fn keep_original(path: &Path, contents: &[u8]) -> io::Result<PathBuf> {
    let permissions = fs::metadata(path)?.permissions();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let copy = create_numbered(&path.with_file_name(""), &name, "original", contents)?;
    // Some disks have no permissions to set.
    fs::set_permissions(&copy, permissions).ok();
    Ok(copy)
}

/// Writes a file, replacing any that is there and keeping its permissions. A link is followed.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "the file is read-only",
        ));
    }
    let staged = write_temporary(&path, contents)?;
    if let Some(permissions) = permissions {
        staged.as_file().set_permissions(permissions)?;
    }
    staged
        .persist(&path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// Writes the contents to a temporary file beside `path`, so that one rename puts them in place.
fn write_temporary(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Opened by hand, so that it gets the permissions of any new file rather than a private one's.
    let mut staged = tempfile::Builder::new()
        .prefix(".kdmforge-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    staged.write_all(contents)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// A user's words as part of a file name: letters and digits of any script, joined by hyphens.
pub(crate) fn slug(name: &str) -> String {
    const RESERVED_ON_WINDOWS: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let name = name.to_lowercase();
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let slug: String = words.join("-").chars().take(48).collect();
    match slug.trim_end_matches(|c: char| c.is_ascii_digit()) {
        _ if slug.is_empty() => "unnamed".to_owned(),
        stem if RESERVED_ON_WINDOWS.contains(&stem) => format!("{slug}-"),
        _ => slug,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn create_never_overwrites_and_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        create(&path, b"one").unwrap();
        assert_eq!(
            create(&path, b"two").unwrap_err().kind(),
            io::ErrorKind::AlreadyExists
        );
        assert_eq!(fs::read(&path).unwrap(), b"one");
        replace(&path, b"three").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"three");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_slug_cannot_leave_its_folder() {
        assert_eq!(
            ["../Évil <b>", "..", "NUL", "Волк 2"].map(slug),
            ["évil-b", "unnamed", "nul-", "волк-2"]
        );
    }
}
