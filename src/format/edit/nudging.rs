//! Raises or lowers a written number, range, sum or test.

use super::literal;
use crate::format::ranges::NumberRange;
use crate::format::vocabulary::Type;

/// `typed` with `by` added, as RON. In a test, the right side changes. None if that is out of range.
pub(crate) fn nudged(ty: &Type, typed: &str, by: i32) -> Option<String> {
    let text = match typed.rfind(['<', '=', '>']) {
        Some(sign) if *ty == Type::Comparison => {
            let (left, right) = typed.split_at(sign + 1);
            format!("{left} {}", plus(right.trim(), by)?)
        }
        _ => plus(typed.trim(), by)?,
    };
    literal(ty, &text).ok()
}

fn plus(sum: &str, by: i32) -> Option<String> {
    if let Some(NumberRange { low, high }) = NumberRange::parse(sum) {
        return (low + by >= 0).then(|| format!("{}-{}", low + by, high + by));
    }
    let (mut rest, mut number) = (sum, by);
    while let Some((before, last)) = split_last_number(rest) {
        (rest, number) = (before, number.checked_add(last)?);
    }
    Some(match number {
        _ if rest.is_empty() => number.to_string(),
        0 => rest.to_owned(),
        1.. => format!("{rest} + {number}"),
        _ => format!("{rest} - {}", number.unsigned_abs()),
    })
}

/// If `sum` ends by adding or subtracting a plain number: what comes before, and that number.
fn split_last_number(sum: &str) -> Option<(&str, i32)> {
    if let Ok(number) = sum.parse() {
        return Some(("", number));
    }
    let is_range = |last: Option<&str>| last.and_then(NumberRange::parse).is_some();
    if is_range(sum.rsplit('+').next()) || is_range(sum.rsplit(' ').next()) {
        return None;
    }
    let (before, last) = sum.split_at(sum.rfind(['+', '-'])?);
    let number = last.replace(' ', "").parse().ok()?;
    let before = before.trim_end();
    (!before.ends_with(['*', '/', '+', '-'])).then_some((before, number))
}

#[test]
fn every_way_of_writing_a_number_moves_by_one() {
    for (ty, typed, lower, higher) in [
        (Type::Amount, "0", "-1", "1"),
        (Type::Amount, "level", "level - 1", "level + 1"),
        (Type::Amount, "1d5+1", "1d5", "1d5 + 2"),
        (Type::Amount, "1d6-1", "1d6 - 2", "1d6"),
        (Type::Amount, "2 to 4", "1-3", "3-5"),
        (Type::Amount, "level + 2 - 2", "level - 1", "level + 1"),
        (
            Type::Amount,
            "hits + 1-3",
            "hits + 1-3 - 1",
            "hits + 1-3 + 1",
        ),
        (Type::Comparison, "1d10 >= 7", "1d10 >= 6", "1d10 >= 8"),
    ] {
        let moved = [-1, 1].map(|by| nudged(&ty, typed, by).unwrap().replace('"', ""));
        assert_eq!(moved, [lower, higher]);
    }
    assert_eq!(nudged(&Type::Whole(1, 10), "10", 1), None);
}
