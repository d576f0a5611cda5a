//! A level's numbers as the fight starts.

use crate::engine::{Matchup, State};
use crate::monster::Attribute;
use crate::official::Measure;

/// What the level's tokens and starting cards add to the number that is written.
pub(crate) fn added_at_start(matchup: &Matchup, measure: Measure) -> i32 {
    let attribute = match measure {
        Measure::Movement => Attribute::Movement,
        Measure::Toughness => Attribute::Toughness,
        Measure::Speed => Attribute::Speed,
        Measure::Damage => Attribute::Damage,
        Measure::Health | Measure::Basic | Measure::Advanced | Measure::Legendary => return 0,
    };
    State::new(matchup).now(matchup).bonus(attribute, None)
}
