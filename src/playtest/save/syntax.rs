//! The RON that saves of every format are written in.

use std::sync::Arc;

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::{Diagnostic, Source};

const HEADING: &str = "// A saved kdmforge playtest. Open it with: kdmforge play --resume FILE";
const DAMAGED_SAVE_HELP: &str =
    "the file has been left as it is; its `log` lines can still be read in any editor";

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// With a line for each field of `save`, and for each item of a list in it.
pub(super) fn write(save: &impl Serialize) -> String {
    let layout = ron::ser::PrettyConfig::new()
        .depth_limit(2)
        .new_line("\n")
        .indentor("  ");
    let text = options().to_string_pretty(save, layout);
    let text = text.expect("a playtest holds only what RON can write");
    format!("{HEADING}\nPlaytest{text}\n")
}

/// The number in the first `field: N` of the text. It is found without parsing, because a file from
/// a newer release may not parse at all.
pub(super) fn version(source: &Source, field: &str) -> Option<u64> {
    source.text.match_indices(field).find_map(|(at, _)| {
        let rest = source.text[at + field.len()..].trim_start();
        let rest = rest.strip_prefix(':')?.trim_start();
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

pub(super) fn parse<T: DeserializeOwned>(source: &Arc<Source>) -> Result<T, Diagnostic> {
    options().from_str(&source.text).map_err(|error| {
        let lines = source.text.split_inclusive('\n');
        let before = lines.take(error.span.start.line.saturating_sub(1));
        let offset = before.map(str::len).sum();
        let why = error.code;
        let message = format!("this is not a saved fight, or it is damaged: {why}");
        Diagnostic::error(source, offset..offset, "damaged-save", message).help(DAMAGED_SAVE_HELP)
    })
}

/// For a save that parses, but makes no sense.
pub(super) fn damaged(source: &Source, why: &str) -> Diagnostic {
    let message = format!("this saved fight cannot be opened: {why}");
    Diagnostic::of_file(&source.name, "damaged-save", message).help(DAMAGED_SAVE_HELP)
}

/// Says at which step of a save something is wrong.
pub(super) fn at_step(number: usize, log: Option<&str>, why: impl std::fmt::Display) -> String {
    match log {
        Some(line) => format!("at step {number}, \"{line}\", {why}"),
        None => format!("at step {number}, {why}"),
    }
}
