//! Keeps `"1-3"` a subtraction in the files inside an old save.
//!
//! The card language reads it as a range, but older saves mean 1 minus 3. Rewriting it as `"1-1*3"`
//! keeps that meaning.

use std::sync::Arc;

use crate::format::vocabulary::Type;
use crate::format::{DASHES, Source, Value, file_kind, read};

/// Rewrites every such amount. A save of format 1 has no recorded die for a range.
pub(super) fn preserve_all_subtractions(files: &[Source]) -> Vec<Source> {
    files.iter().map(|file| keep(file, |_| true)).collect()
}

/// Rewrites only the amounts where a range is an error, as in a modifier. It suits any save.
pub(super) fn preserve_where_range_is_invalid(files: &[Source]) -> Vec<Source> {
    let is_refused = |value: &Value| matches!(value, Value::Bad);
    files.iter().map(|file| keep(file, is_refused)).collect()
}

fn keep(file: &Source, is_wanted: impl Fn(&Value) -> bool) -> Source {
    let mut kept = file.clone();
    if subtrahends(&file.text).next().is_none() {
        return kept;
    }
    let mut places = Vec::new();
    if let Some(record) = read(&Arc::new(file.clone()), 0, file_kind(file)).record {
        record.walk(&mut |field, node| {
            let is_sum = matches!(
                field.ty,
                Type::Amount | Type::FixedAmount | Type::Comparison
            );
            if is_sum && is_wanted(&node.value) {
                let start = file.text.floor_char_boundary(node.span.range().start);
                let end = file.text.floor_char_boundary(node.span.range().end);
                places.extend(subtrahends(&file.text[start..end]).map(|at| start + at));
            }
        });
    }
    places.sort_unstable();
    for &at in places.iter().rev() {
        kept.text.insert_str(at, "1*");
    }
    kept
}

/// The offset of the `3` in each text like `1-3`, where the second number is the larger.
fn subtrahends(text: &str) -> impl Iterator<Item = usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    let dashes = text.match_indices(|c| c == '-' || DASHES.contains(&c));
    dashes.filter_map(move |(at, dash)| {
        let (before, after) = (text[..at].trim_end(), text[at + dash.len()..].trim_start());
        let low: u32 = before
            .rsplit(|c: char| !c.is_alphanumeric())
            .next()?
            .parse()
            .ok()?;
        let high: u32 = after.split(|c| !is_digit(c)).next()?.parse().ok()?;
        (low < high).then_some(text.len() - after.len())
    })
}
