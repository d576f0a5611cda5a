//! Reads a file from disk as a [`Source`], or says why it cannot be read.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::punctuation::refuse_document;
use super::{Diagnostic, Source};
use crate::system::disk;

/// The largest monster, party or library that is read.
pub(crate) const MAX_MEBIBYTES: u64 = 1;
/// The largest saved fight: far more than any that is played by hand comes to.
pub(crate) const MAX_SAVE_MEBIBYTES: u64 = 64;

/// The code of the error for a file that `kdmforge convert` can mend.
const ENCODING: &str = "encoding";

impl Source {
    /// Reads a monster's, a party's or a library's file.
    pub(crate) fn open(path: &Path) -> Result<Self, Diagnostic> {
        Self::from_bytes(path.to_string_lossy(), &read_bytes(path, MAX_MEBIBYTES)?)
    }

    /// Reads UTF-8, or UTF-16 that starts with its byte order mark. Anything else is refused, since
    /// a guess at its encoding would change letters in silence.
    pub(crate) fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self::new(name, text);
        // UTF-16 with no mark can pass for UTF-8 with a zero beside each letter.
        if source.text.chars().take(2).any(|c| c == '\0') {
            return Err(not_utf_8(source, 0, "utf-16le or utf-16be"));
        }
        match source.text.find(char::REPLACEMENT_CHARACTER) {
            Some(at) if is_malformed => Err(not_utf_8(source, at, "windows-1252 or windows-1251")),
            _ => Ok(source),
        }
    }
}

impl Diagnostic {
    pub(crate) fn is_encoding_error(&self) -> bool {
        self.code == ENCODING
    }
}

fn not_utf_8(source: Source, at: usize, likely: &str) -> Diagnostic {
    let source = Arc::new(source);
    if let Err(error) = refuse_document(&source) {
        return error;
    }
    let file = match &source.name {
        name if name.contains(' ') => format!("\"{name}\""),
        name => name.clone(),
    };
    let message = format!("line {} is not UTF-8 text", source.position(at).0);
    let first_character = at..source.text.ceil_char_boundary(at + 1);
    Diagnostic::error(&source, first_character, ENCODING, message).help(format!(
        "run `kdmforge convert {file} --from ENCODING`, with the encoding that it was saved in, \
         such as {likely}; the original is kept"
    ))
}

/// The bytes of a file, unless it has more than `mebibytes`.
pub(crate) fn read_bytes(path: &Path, mebibytes: u64) -> Result<Vec<u8>, Diagnostic> {
    let name = path.to_string_lossy();
    let refuse =
        |code, message: String, help: &str| Diagnostic::of_file(&name, code, message).help(help);
    let limit = mebibytes << 20;
    let bytes = disk()
        .read_start(path, limit + 1)
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound if disk().is_file(&path.with_added_extension("txt")) => refuse(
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
                "name a file that you may read",
            ),
        })?;
    if bytes.len() as u64 > limit {
        return Err(refuse(
            "limit",
            format!("the file is over the limit of {mebibytes} MiB"),
            "check that it is the right file",
        ));
    }
    Ok(bytes)
}
