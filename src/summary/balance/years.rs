//! Which lantern years a level suits, in a sentence.

use std::ops::RangeInclusive;

use crate::analysis::difficulty::Difficulty;
use crate::analysis::years::Years;
use crate::wording::list;

/// "Level 2 suits years 10 to 12. It is hard in year 8 and easy from year 14."
pub(crate) fn suited_years(level: &str, years: &Years) -> String {
    let stretches = years.stretches();
    if let [(_, only)] = stretches[..] {
        return match only {
            Difficulty::Fair => format!("{level} suits every year."),
            _ => format!(
                "{level} suits no year: it is {} in all of them.",
                described(only)
            ),
        };
    }
    let (mut suited, mut others) = (Vec::new(), Vec::new());
    for (place, (span, difficulty)) in stretches.iter().enumerate() {
        let when = match place {
            _ if span.start() == span.end() => format!("in {}", written(span)),
            0 => format!("up to year {}", span.end()),
            _ if place + 1 == stretches.len() => format!("from year {}", span.start()),
            _ => format!("in {}", written(span)),
        };
        match difficulty {
            Difficulty::Fair => suited.push(written(span)),
            _ => others.push(format!("{} {when}", described(*difficulty))),
        }
    }
    let suited = match suited.is_empty() {
        true => "no year that has a party".to_owned(),
        false => list(suited, "and"),
    };
    format!("{level} suits {suited}. It is {}.", list(others, "and"))
}

fn written(span: &RangeInclusive<i32>) -> String {
    match (span.start(), span.end()) {
        (first, last) if first == last => format!("year {first}"),
        (first, last) => format!("years {first} to {last}"),
    }
}

pub(super) fn described(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Stalemate => "a stalemate",
        other => other.word(),
    }
}

#[test]
fn each_stretch_of_years_is_told_once() {
    use Difficulty::{Brutal, Easy, Fair, Hard};
    let told = |ladder: &[Difficulty]| {
        let years = (0..).step_by(2).zip(ladder.iter().copied());
        suited_years("Level 2", &Years(years.collect()))
    };
    assert_eq!(
        told(&[Brutal, Brutal, Hard, Fair, Fair, Easy, Easy]),
        "Level 2 suits years 6 to 8. It is brutal up to year 2, hard in year 4 and easy from year 10."
    );
    assert_eq!(
        told(&[Fair, Hard, Fair]),
        "Level 2 suits year 0 and year 4. It is hard in year 2."
    );
    assert_eq!(
        told(&[Easy, Easy]),
        "Level 2 suits no year: it is easy in all of them."
    );
}
