//! Bytes to records with source spans, checked against the one table of the format's words.

pub(crate) mod bundled;
mod diagnostic;
mod library;
mod punctuation;
mod reader;
mod source;
pub(crate) mod sum;
mod syntax;
mod text;
mod tree;
pub(crate) mod vocabulary;

pub(crate) use diagnostic::{Diagnostic, Diagnostics, Severity};
pub(crate) use library::{Fetch, Shelf, beside, fetch_from_disk};
pub(crate) use reader::{Reading, read, record_in};
pub(crate) use source::{Source, Sources, Span};
pub(crate) use text::{did_you_mean, name_key, one_line, printable};
pub(crate) use tree::{Node, Term, Value};

/// The newest `format` that this version reads.
pub(crate) const FORMAT: i32 = 1;
