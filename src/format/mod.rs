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
mod paths;
mod punctuation;
mod ranges;
mod reader;
mod source;
pub(crate) mod stand_ins;
pub(crate) mod sum;
mod syntax;
pub(crate) mod template;
mod tree;
pub(crate) mod vocabulary;

pub(crate) use diagnostic::{Diagnostic, Diagnostics, Severity};
pub(crate) use kind::{certain_kind, file_kind};
pub(crate) use library::{Fetch, ParsedFiles, beside, fetch_among, fetch_from_disk};
pub(crate) use notes::notes_on;
pub(crate) use numbers::DASHES;
pub(crate) use open::{MAX_MEBIBYTES, MAX_SAVE_MEBIBYTES, read_bytes};
pub(crate) use paths::with_paths;
pub(crate) use reader::{ParsedRecord, read};
pub(crate) use source::{Source, Sources, Span};
pub(crate) use tree::{Argument, Node, Term, Value};

/// The newest `format` that this version reads.
pub(crate) const FORMAT: i32 = 1;
