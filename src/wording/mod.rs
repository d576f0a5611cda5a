//! Cards and the events of a fight in English. The screen and the printed cards share these words.
//!
//! Nothing here depends on the solver or the tactics: their results are worded in `summary`.

mod adjustments;
mod cards;
mod caveats;
mod happenings;
mod levels;
mod phrases;
mod questions;
mod records;
mod release;
mod steps;
pub(crate) mod survivor;

pub(crate) use cards::{CardText, HitLocationParts, Line, LineKind};
pub(crate) use caveats::{changed, list_changes};
pub(crate) use happenings::{Narrator, impairment_of, injury_level};

use crate::monster::Monster;

/// Puts one monster's cards into words.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    monster: &'a Monster,
    /// What the survivor that steps act on is called: "target" or, in a reaction, "attacker".
    target: &'static str,
}

impl<'a> Wording<'a> {
    pub(crate) fn of(monster: &'a Monster) -> Self {
        Self {
            monster,
            target: "target",
        }
    }

    pub(crate) fn monster(self) -> &'a Monster {
        self.monster
    }
}

/// "1 card", "3 cards".
pub(crate) fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "a, b and c", with `conjunction` for "and".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

/// A chance as a percentage. Only the impossible reads 0%, and only the certain reads 100%.
pub(crate) fn percent(chance: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-9;
    match chance {
        ..ROUNDING_ERROR => "0%".to_owned(),
        _ if chance > 1.0 - ROUNDING_ERROR => "100%".to_owned(),
        ..0.001 => "<0.1%".to_owned(),
        0.999.. => ">99.9%".to_owned(),
        0.0995..0.99 => format!("{:.0}%", chance * 100.0),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

/// A word of the format such as `BodyPart::Head`, as it reads in a sentence.
pub(crate) fn lower(word: impl std::fmt::Debug) -> String {
    format!("{word:?}").to_lowercase()
}
