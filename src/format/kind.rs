//! Tells a monster's file from a party's and a library's.

use std::sync::Arc;

use ron2::ast::Expr;

use super::opening::record_opened_by;
use super::syntax::{self, as_call, field_value};
use super::vocabulary::Group;
use super::{Diagnostics, Source, punctuation};

/// Whether a file means to be a monster, a party or a library, even if it is broken.
pub(crate) fn file_kind(source: &Source) -> Group {
    if let Some(kind) = record_opened_by(&source.text) {
        return kind;
    }
    let opens = |line: &str| {
        let word = line.split_once('(')?.0.trim();
        Group::FILES
            .into_iter()
            .find(|group| group.find(word).is_some())
    };
    let (source, mut ignored) = (Arc::new(source.clone()), Diagnostics::default());
    // Mended text has no comments to mislead, and no line breaks either.
    let found = match punctuation::mend(&source, &mut ignored) {
        Some(mended) => {
            opens(&mended).or_else(|| record_of(&syntax::parse(&source, &mended, &mut ignored)?))
        }
        None => source.text.split(['\n', '\r']).find_map(opens),
    };
    found.unwrap_or(Group::Monster)
}

/// As [`file_kind`], but only if there is no doubt that the file is one of ours.
pub(crate) fn certain_kind(source: &Source) -> Option<Group> {
    record_opened_by(&source.text).or_else(|| {
        let (source, ignored) = (Arc::new(source.clone()), &mut Diagnostics::default());
        record_of(&syntax::parse(
            &source,
            &punctuation::mend(&source, ignored)?,
            ignored,
        )?)
    })
}

pub(super) fn record_of(expr: &Expr) -> Option<Group> {
    match as_call(expr)? {
        (Some(name), _) => Group::FILES
            .into_iter()
            .find(|group| group.find(&name.name).is_some()),
        (None, fields) if field_value(fields, "survivors").is_some() => Some(Group::Party),
        (None, fields)
            if ["name", "levels", "basic_action"]
                .iter()
                .all(|field| field_value(fields, field).is_none()) =>
        {
            field_value(fields, "cards").map(|_| Group::Library)
        }
        _ => None,
    }
}
