//! Reads a file from disk as a [`Source`], or says why it cannot be read.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{Diagnostic, Source};

/// The largest file that is read, in bytes.
const MAX_FILE: usize = 1 << 20;

impl Source {
    /// Reads a file as UTF-8, UTF-16 or Windows-1252.
    pub(crate) fn open(path: &Path) -> Result<Self, Diagnostic> {
        let name = path.to_string_lossy().into_owned();
        let refuse = |code, message: String, help: &str| {
            Diagnostic::of_file(&name, code, message).help(help)
        };
        let bytes = read_up_to_limit(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound if path.with_added_extension("txt").is_file() => refuse(
                "unreadable",
                format!("there is no such file, but there is {name}.txt"),
                "a text editor has added `.txt`, which your system may hide; rename it",
            ),
            io::ErrorKind::NotFound => refuse(
                "unreadable",
                "there is no such file".into(),
                "check the path",
            ),
            _ => refuse(
                "unreadable",
                format!("it cannot be read: {error}"),
                "name a .ron file that you may read",
            ),
        })?;
        if bytes.len() > MAX_FILE {
            return Err(refuse(
                "limit",
                "the file is over the limit of 1 MiB".into(),
                "check that it is the right file",
            ));
        }
        Ok(Self::from_bytes(name, &bytes))
    }
}

fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_FILE as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
