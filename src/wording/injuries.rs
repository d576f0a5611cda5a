//! The results of the severe injury and brain trauma tables, in English.

use super::lower;
use super::places::body_part;
use crate::monster::{BodyPart, PermanentInjury};

const FRENZY: u8 = 10;

/// What follows "suffers", for a brain trauma that is rolled for or is of a given `row`.
pub(super) fn brain_trauma(row: Option<u8>) -> String {
    match row {
        None => "a brain trauma".to_owned(),
        Some(FRENZY) => "frenzy".to_owned(),
        Some(row) => format!("result {row} of the brain trauma table"),
    }
}

/// As [`brain_trauma`], for a severe injury.
pub(super) fn severe_injury(location: Option<BodyPart>, row: Option<u8>) -> String {
    match (location, row) {
        (_, None) => format!("a severe injury to {}", body_part(location)),
        (None, Some(row)) => {
            format!("result {row} of the severe injury table for a random location")
        }
        (Some(part), Some(row)) => {
            let table = format!("severe {} injury", lower(part).trim_end_matches('s'));
            match PermanentInjury::at(part, row) {
                Some(injury) => format!("{}, as a {table}", lasting_injury(injury)),
                None => format!("result {row} of the {table} table"),
            }
        }
    }
}

pub(super) fn lasting_injury(injury: PermanentInjury) -> &'static str {
    match injury {
        PermanentInjury::Deafness => "deafness",
        PermanentInjury::LostEye => "a blind eye",
        PermanentInjury::LostArm => "a lost arm",
        PermanentInjury::BrokenArm => "a broken arm",
        PermanentInjury::DestroyedBack => "a destroyed back",
        PermanentInjury::BrokenHip => "a broken hip",
        PermanentInjury::BrokenLeg => "a broken leg",
    }
}
