//! Explains a file that does not start as a monster, a party or a library does.

use std::sync::Arc;

use super::vocabulary::Group;
use super::{Diagnostic, Source};

/// The real cause, if `source` could not be read as `wanted` because of how it starts.
pub(super) fn diagnose(source: &Arc<Source>, wanted: Group) -> Option<Diagnostic> {
    let text = &source.text;
    let body = after_comments(text);
    let is_document = ["{\\rtf", "PK\u{3}\u{4}"]
        .iter()
        .any(|start| body.starts_with(start));
    // A heading such as "Monster (first draft)" only seems to open the record.
    let is_heading = body.split_once('(').is_some_and(|(_, rest)| is_prose(rest));
    let is_opened = record_opened_by(body).is_some();
    if body.is_empty() || body.starts_with("/*") || is_document || (is_opened && !is_heading) {
        return None;
    }
    let start = text.len() - body.len();
    let brackets = body.match_indices('(').skip(is_opened.into());
    let mut before_brackets = brackets.map(|(at, _)| body[..at].trim_end());
    let record = before_brackets.find_map(|before| {
        let word = &before[before
            .trim_end_matches(|c: char| c.is_ascii_alphabetic())
            .len()..];
        Group::FILES
            .iter()
            .any(|group| group.names().any(|name| name == word))
            .then_some(word)
    });
    if let Some(word) = record {
        let message = format!("text stands before `{word}(`, where the file must start");
        let error = Diagnostic::error(
            source,
            start..source.line_around(start).end,
            "syntax",
            message,
        );
        return Some(error.help("delete it, or make it a comment by starting each line with `//`"));
    }
    let after_word = after_comments(body.trim_start_matches(char::is_alphanumeric));
    if after_word.starts_with('(') {
        return None;
    }
    let first_line = &text[source.line_around(start)];
    let is_table =
        !first_line.contains([':', '{']) && first_line.matches([',', ';', '\t']).count() > 1;
    let looks = if is_table {
        ": it looks like a spreadsheet"
    } else {
        ""
    };
    let message = format!("this is not {} file{looks}", wanted.noun());
    let flag = if wanted == Group::Party {
        " --party"
    } else {
        ""
    };
    let help = format!(
        "one starts with `{}(`; `kdmforge new{flag} NAME` writes a file to start from",
        wanted.words()[0].name
    );
    Some(Diagnostic::of_file(&source.name, "wrong-file", message).help(help))
}

/// The kind of file whose word and opening bracket are the first things in `text`.
pub(super) fn record_opened_by(text: &str) -> Option<Group> {
    let body = after_comments(text);
    let (word, rest) = body.split_at(body.find(|c: char| !c.is_alphanumeric() && c != '#')?);
    let group = Group::FILES
        .into_iter()
        .find(|group| group.find(word).is_some());
    group.filter(|_| after_comments(rest).starts_with('('))
}

/// Whether `text` starts with a word, on a line that has no field, string or opening bracket.
pub(super) fn is_prose(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    line.starts_with(char::is_alphanumeric) && !line.contains([':', '"', '(', '['])
}

/// `text` without the spaces, comments and attributes that start it.
fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
        });
        text = if text.starts_with("//") || text.starts_with('#') {
            text.trim_start_matches(|c| c != '\n' && c != '\r')
        } else if text.starts_with("/*")
            && let Some((_, rest)) = text.split_once("*/")
        {
            rest
        } else {
            return text;
        };
    }
}
