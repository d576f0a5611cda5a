//! Parses mended text as RON, and puts the parser's complaints in a designer's words.

use std::ops::Range;
use std::sync::Arc;

use ron2::ast::{Expr, StructBody, StructField, TupleElement, parse_document_lossy};
use ron2::error::{Error, ErrorKind, Span};

use super::opening::{is_prose, record_opened_by};
use super::vocabulary::same_word;
use super::{Diagnostic, Diagnostics, Source};

/// The one value in `mended`. Reading goes on after a missing comma, and stops at any other error.
pub(crate) fn parse<'a>(
    source: &Arc<Source>,
    mended: &'a str,
    errors: &mut Diagnostics,
) -> Option<Expr<'a>> {
    let (document, parse_errors) = parse_document_lossy(mended);
    for parse_error in &parse_errors {
        let (diagnostic, can_continue) = describe(source, mended, parse_error);
        errors.push(diagnostic);
        if !can_continue || errors.is_full() {
            return None;
        }
    }
    if document.value.is_none() {
        let help = "`kdmforge new NAME` writes a monster to start from";
        errors.push(Diagnostic::error(source, 0..0, "syntax", "the file is empty").help(help));
    }
    document.value
}

/// The parser's error in plain words, and whether what follows it can still be trusted.
fn describe(source: &Arc<Source>, mended: &str, parse_error: &Error) -> (Diagnostic, bool) {
    let at = range(parse_error.span());
    let error =
        |at, message: &str, help: &str| Diagnostic::error(source, at, "syntax", message).help(help);
    let (before, rest) = mended.split_at(mended.floor_char_boundary(at.start));
    let follows_inner_quote = before.ends_with('"')
        && rest.starts_with(char::is_alphanumeric)
        && rest
            .find('"')
            .is_some_and(|end| !rest[..end].contains([':', '(', '\n']));
    let before = before.trim_end();
    let last = before.floor_char_boundary(before.len().saturating_sub(1))..before.len();
    let expected = match parse_error.kind() {
        ErrorKind::Expected { expected, .. } => expected,
        _ => "",
    };
    let diagnostic = match (rest.chars().next(), parse_error.kind()) {
        (_, ErrorKind::TrailingCharacters) if record_opened_by(rest).is_some() => error(
            at,
            "a file holds one monster, party or library, and a second starts here",
            "move it to a file of its own",
        ),
        (_, ErrorKind::TrailingCharacters) if is_prose(rest) => error(
            at,
            "text stands after the last closing bracket, where the file must end",
            "delete it, or make it a comment by starting each line with `//`",
        ),
        (_, ErrorKind::TrailingCharacters) => error(
            at,
            "the file goes on after its last closing bracket",
            "look for one `)` too many above, or remove this",
        ),
        _ if follows_inner_quote => error(
            last,
            "this quote ends the text early",
            "inside a text, write a quote as \\\" or use curly ones",
        ),
        (Some(':'), _) => error(
            at,
            "a colon cannot stand here",
            "look for a comma or a field's name missing before it",
        ),
        (Some('-' | '+'), _) if before.ends_with([':', '(', ',']) && has_space_after_sign(rest) => {
            error(
                at,
                "a space parts this sign from its number",
                "remove the space",
            )
        }
        _ if is_bare_sum(before, rest) => error(
            at,
            "a sum or a die roll needs quotes",
            "write it as \"1d5 + level\", quotes included",
        ),
        _ if expected == "comma" => {
            return (
                error(
                    last,
                    "a comma is missing after this",
                    "put a comma between one item and the next",
                ),
                true,
            );
        }
        _ if expected.starts_with("`:`") => error(
            last,
            "a colon is missing after this",
            "write it as `name: value`",
        ),
        (Some(','), _) if !before.ends_with(':') => {
            error(at, "there is one comma too many", "remove it")
        }
        (_, kind) if kind.to_string().ends_with("value in struct field") => error(
            at,
            "this field has no value",
            "write one after the colon, or remove the field",
        ),
        (_, kind) => error(
            at,
            &format!("this cannot be read as RON: {kind}"),
            "look for a missing comma, quote or bracket here or just before",
        ),
    };
    (diagnostic, false)
}

/// Whether `text` starts with a sign, some spaces and a digit.
fn has_space_after_sign(text: &str) -> bool {
    let number = text.trim_start_matches(['-', '+']).strip_prefix(' ');
    number.is_some_and(|it| it.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether the parser stopped inside something like `1d5` or `level + 1`.
fn is_bare_sum(before: &str, rest: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let die = rest
        .trim_start_matches(digit)
        .strip_prefix('d')
        .is_some_and(|sides| sides.starts_with(digit));
    die || (rest.starts_with(['+', '-', '*'])
        && before.ends_with(|c: char| c.is_alphanumeric() || c == ')'))
}

pub(crate) fn range(span: &Span) -> Range<usize> {
    span.start_offset..span.end_offset
}

/// What stands between a word's brackets.
#[derive(Clone, Copy)]
pub(crate) enum Arguments<'e, 'a> {
    Positional(&'e [TupleElement<'a>]),
    Named(&'e [StructField<'a>]),
}

/// `expr` as a word, if one is written, and its arguments.
pub(crate) fn as_call<'e, 'a>(
    expr: &'e Expr<'a>,
) -> Option<(Option<&'e ron2::ast::Ident<'a>>, Arguments<'e, 'a>)> {
    Some(match expr {
        Expr::Unit(_) => (None, Arguments::Positional(&[])),
        Expr::Tuple(tuple) => (None, Arguments::Positional(&tuple.elements)),
        Expr::AnonStruct(record) => (None, Arguments::Named(&record.fields)),
        Expr::Struct(call) => match &call.body {
            None => (Some(&call.name), Arguments::Positional(&[])),
            Some(StructBody::Tuple(body)) => {
                (Some(&call.name), Arguments::Positional(&body.elements))
            }
            Some(StructBody::Fields(body)) => (Some(&call.name), Arguments::Named(&body.fields)),
        },
        _ => return None,
    })
}

/// What `expr` holds once any `Some(...)` is taken off, or nothing if it is `None`.
pub(crate) fn unwrap_option<'e, 'a>(expr: &'e Expr<'a>) -> Option<&'e Expr<'a>> {
    match expr {
        Expr::Option(option) => unwrap_option(&option.value.as_ref()?.expr),
        _ => Some(expr),
    }
}

/// The value of a named field, unless it is left out or `None`.
pub(crate) fn field_value<'e, 'a>(
    arguments: Arguments<'e, 'a>,
    field: &str,
) -> Option<&'e Expr<'a>> {
    let Arguments::Named(fields) = arguments else {
        return None;
    };
    unwrap_option(
        &fields
            .iter()
            .find(|written| same_word(&written.name.name, field))?
            .value,
    )
}
