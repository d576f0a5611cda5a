//! A level's numbers as the fight starts.

use crate::engine::{Matchup, State};
use crate::monster::Attribute;
use crate::official::LevelNumber;

/// What the level's tokens and starting cards add to the number that is written.
pub(crate) fn added_at_start(matchup: &Matchup, measure: LevelNumber) -> i32 {
    let attribute = match measure {
        LevelNumber::Movement => Attribute::Movement,
        LevelNumber::Toughness => Attribute::Toughness,
        LevelNumber::Speed => Attribute::Speed,
        LevelNumber::Damage => Attribute::Damage,
        LevelNumber::Health
        | LevelNumber::Basic
        | LevelNumber::Advanced
        | LevelNumber::Legendary => return 0,
    };
    State::new(matchup).now(matchup).bonus(attribute, None)
}
