//! How the level numbers of published monsters are spread, as a scale for a designer's own.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::monster::Level;

/// One of the numbers on a level's setup card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LevelNumber {
    /// Printed health.
    Health,
    Basic,
    Advanced,
    Legendary,
    Movement,
    Toughness,
    Speed,
    Damage,
}

impl LevelNumber {
    pub(crate) const DECK: [Self; 3] = [Self::Basic, Self::Advanced, Self::Legendary];
    pub(crate) const STATS: [Self; 4] =
        [Self::Movement, Self::Toughness, Self::Speed, Self::Damage];

    pub(crate) fn of(self, level: &Level) -> i32 {
        match self {
            Self::Health => level.printed_health() as i32,
            Self::Basic => level.deck[0] as i32,
            Self::Advanced => level.deck[1] as i32,
            Self::Legendary => level.deck[2] as i32,
            Self::Movement => level.movement,
            Self::Toughness => level.toughness,
            Self::Speed => level.speed,
            Self::Damage => level.damage,
        }
    }

    /// Its range among the published levels with this `number`, if there are any.
    pub(crate) fn published(self, number: i32) -> Option<&'static PublishedRange> {
        RANGES
            .iter()
            .find(|range| range.level == number && range.measure == self)
    }
}

/// The damage that a middling card of a published monster deals at this level, to one survivor.
///
/// At level 1 that is about 1.8: two dice that hit on 2+, for 1 damage each. At levels 2 and 3 it
/// is the same attack with the level's usual speed and damage added. Level 4 has too few monsters.
pub(crate) fn usual_card_damage(number: i32) -> Option<f64> {
    const HIT_CHANCE: f64 = 0.9;
    let usual = |measure: LevelNumber| Some(f64::from(measure.published(number)?.median));
    let (speed, damage) = (
        2.0 + usual(LevelNumber::Speed)?,
        1.0 + usual(LevelNumber::Damage)?,
    );
    (number <= 3).then_some(speed * HIT_CHANCE * damage)
}

/// The values that one measure takes among the published levels of one number.
#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct PublishedRange {
    level: i32,
    measure: LevelNumber,
    /// How many monsters it rests on.
    pub monsters: usize,
    pub least: i32,
    pub median: i32,
    pub most: i32,
}

impl PublishedRange {
    pub(crate) fn contains(&self, value: i32) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

/// "5 to 10", or "0".
impl fmt::Display for PublishedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(f, "{}", self.least)
        } else {
            write!(f, "{} to {}", self.least, self.most)
        }
    }
}

static RANGES: LazyLock<Vec<PublishedRange>> = LazyLock::new(|| {
    let mut table = csv::ReaderBuilder::new()
        .comment(Some(b'#'))
        .from_reader(&include_bytes!("official.csv")[..]);
    table
        .deserialize()
        .collect::<Result<_, _>>()
        .expect("official.csv is built in, and tested")
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_measure_is_known_for_levels_1_to_4_and_no_others() {
        for measure in LevelNumber::DECK
            .into_iter()
            .chain(LevelNumber::STATS)
            .chain([LevelNumber::Health])
        {
            let known: Vec<i32> = (0..=9)
                .filter(|&number| measure.published(number).is_some())
                .collect();
            assert_eq!(known, [1, 2, 3, 4], "{measure:?}");
        }
        assert!(RANGES.iter().all(|range| range.contains(range.median)));
        assert_eq!(
            LevelNumber::Toughness.published(1).unwrap().to_string(),
            "6 to 14"
        );
    }
}
