//! Bytes to records with source spans, checked against the one table of the format's words.

mod brackets;
pub(crate) mod bundled;
pub(crate) mod convert;
mod diagnostic;
pub(crate) mod edit;
mod kind;
mod library;
pub(crate) mod markdown;
mod notes;
mod numbers;
mod open;
mod opening;
mod punctuation;
mod ranges;
mod reader;
mod source;
pub(crate) mod sum;
mod syntax;
pub(crate) mod template;
mod text;
mod tree;
pub(crate) mod vocabulary;

pub(crate) use diagnostic::{Diagnostic, Diagnostics, Severity};
pub(crate) use kind::{certain_kind, file_kind};
pub(crate) use library::{Fetch, ParsedFiles, beside, fetch_among, fetch_from_disk};
pub(crate) use notes::notes_on;
pub(crate) use numbers::DASHES;
pub(crate) use open::{MAX_MEBIBYTES, MAX_SAVE_MEBIBYTES, read_bytes};
pub(crate) use reader::{ParsedRecord, read};
pub(crate) use source::{Source, Sources, Span};
pub(crate) use text::{did_you_mean, name_key, nearest, one_line, printable, whole_words};
pub(crate) use tree::{Argument, Node, Term, Value};

/// The newest `format` that this version reads.
pub(crate) const FORMAT: i32 = 1;

/// Checks a page of docs/ that is made from the code or, under `UPDATE_DOCS=1`, writes it.
#[cfg(test)]
pub(crate) fn assert_doc_is(page: &str, expected: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("docs")
        .join(page);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let written = std::fs::read_to_string(&path).unwrap();
    assert!(
        written.lines().eq(expected.lines()),
        "docs/{page} is out of date: run `UPDATE_DOCS=1 cargo test`"
    );
}
