//! A file's text, in whatever encoding it was saved, and places in it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::Diagnostic;

/// The largest file that is read, in bytes.
const MAX_FILE: usize = 1 << 20;

/// The text of one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Source {
    /// Its path as it was given, or `bundled:` and a name.
    pub name: String,
    /// What it says, without a byte order mark and with its own line endings.
    pub text: String,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }

    /// Reads a file as UTF-8, UTF-16 or Windows-1252.
    pub(crate) fn open(path: &Path) -> Result<Self, Diagnostic> {
        let name = path.to_string_lossy().into_owned();
        let refuse = |code, message: String, help: &str| {
            Diagnostic::of_file(&name, code, message).help(help)
        };
        let bytes = read_up_to_limit(path).map_err(|error| match error.kind() {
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
        if let Some(at) = stray_byte(&bytes) {
            let source = Arc::new(Self::new(name, String::from_utf8_lossy(&bytes)));
            let message = "this character is in another encoding than the rest of the file";
            return Err(
                Diagnostic::error(&source, at..at + 3, "unreadable", message)
                    .help("type it again, and save as UTF-8"),
            );
        }
        Ok(Self::from_bytes(name, &bytes))
    }

    pub(crate) fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self::new(name, encoding_of(bytes).decode(bytes).0)
    }

    /// The line and column of a byte offset, both from 1.
    pub(crate) fn position(&self, offset: usize) -> (usize, usize) {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let breaks = before.matches('\n').count() + before.matches('\r').count()
            - before.matches("\r\n").count();
        (
            breaks + 1,
            before[self.line_around(offset).start..].chars().count() + 1,
        )
    }

    /// The bytes of the line that holds `offset`, without its line ending.
    pub(crate) fn line_around(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let start = before
            .rfind('\n')
            .max(before.rfind('\r'))
            .map_or(0, |at| at + 1);
        start
            ..before.len()
                + [after.find('\n'), after.find('\r')]
                    .into_iter()
                    .flatten()
                    .min()
                    .unwrap_or(after.len())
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

/// Every file starts with an ASCII character, so a zero byte there tells UTF-16 without a mark.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// The first byte that keeps a file from being UTF-8, if it plainly means to be. As Windows-1252 its
/// accents, dashes and quotes would all be garbled, into runs of signs that no real text has.
fn stray_byte(bytes: &[u8]) -> Option<usize> {
    // In Windows-1252, a capital and then one of these closing signs is a letter of UTF-8 by chance.
    let is_by_chance = |c: char| {
        matches!(
            c as u8 & 0x3f | 0x80,
            0x85 | 0x91..=0x97 | 0xa0 | 0xab | 0xbb
        )
    };
    let is_telling = |c: char| {
        matches!(c, '‐'..='‧')
            || (matches!(c, 'ß'..='ÿ' | 'α'..='ω' | 'а'..='я') && !is_by_chance(c))
    };
    let at = str::from_utf8(bytes)
        .err()
        .filter(|_| encoding_of(bytes) == WINDOWS_1252)?
        .valid_up_to();
    bytes
        .utf8_chunks()
        .any(|chunk| chunk.valid().contains(is_telling))
        .then_some(at)
}

/// A run of bytes in one of a monster's [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    /// 0 for the monster's own file, and higher for its libraries.
    pub source: u8,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub(crate) fn new(source: u8, range: Range<usize>) -> Self {
        Self {
            source,
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The files that one monster was read from: its own, then its libraries.
#[derive(Clone, Debug)]
pub(crate) struct Sources(Vec<Arc<Source>>);

impl Sources {
    pub(crate) fn new(own: Source) -> Self {
        Self(vec![Arc::new(own)])
    }

    pub(crate) fn own(&self) -> &Arc<Source> {
        &self.0[0]
    }

    pub(crate) fn get(&self, index: u8) -> &Arc<Source> {
        &self.0[usize::from(index)]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &Source> {
        self.0.iter().map(Arc::as_ref)
    }

    /// Adds a library and returns its index, unless a [`Span`] could not name it.
    pub(super) fn add(&mut self, library: Source) -> Option<u8> {
        let index = u8::try_from(self.0.len()).ok()?;
        self.0.push(Arc::new(library));
        Some(index)
    }

    pub(crate) fn error(
        &self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
    ) -> Diagnostic {
        Diagnostic::error(self.get(span.source), span.range(), code, message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_byte_in_utf_8_is_told_from_windows_1252() {
        assert_eq!(stray_byte(b"B\xc3\xaate caf\xe9"), Some(9));
        assert_eq!(
            stray_byte(b"\x93CAF\xc9\x94 \xab\xa0caf\xe9\xa0\xbb \xabIRM\xc3\xbb \xd1\x85"),
            None
        );
    }

    #[test]
    fn every_line_ending_counts_once() {
        let source = Source::new("a", "a\r\nb\rc\né!");
        assert_eq!(source.position(source.text.len() - 1), (4, 2));
    }
}
