//! A file's text, and places in it.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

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
        let line_breaks = [after.find('\n'), after.find('\r')];
        let rest_of_line = line_breaks
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(after.len());
        start..before.len() + rest_of_line
    }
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

    /// The same libraries, after another file.
    pub(crate) fn with_own(&self, own: Source) -> Self {
        Self([&[Arc::new(own)], &self.0[1..]].concat())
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once() {
        let source = Source::new("a", "a\r\nb\rc\né!");
        assert_eq!(source.position(source.text.len() - 1), (4, 2));
    }
}
