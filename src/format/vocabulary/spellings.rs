//! Words that stay valid in every file, but that a general word now says as well.

use super::{Group, Word};

/// Each with the general way to write its example. The forms do not offer these, and the reference
/// lists them apart.
pub(crate) const OLD_SPELLINGS: [(Group, &str, &str); 17] = [
    (
        Group::Step,
        "RemoveAllTerrain",
        r#"Send(what: Terrain([Named("Stump")]))"#,
    ),
    (Group::Filter, "LastToWound", "Last(Wounded)"),
    (Group::Condition, "TrackHolds", r#"Test("track(sun) >= 3")"#),
    (
        Group::Condition,
        "CounterAtLeast",
        r#"Test("counter(rage) >= 3")"#,
    ),
    (Group::Condition, "MoodsAtLeast", r#"Test("moods >= 2")"#),
    (Group::Condition, "HitsAtLeast", r#"Test("hits >= 2")"#),
    (
        Group::Condition,
        "AnySurvivor",
        "Exists(Survivors([InBlindSpot]))",
    ),
    (
        Group::Heading,
        "TowardTerrain",
        r#"Approach(Terrain([Named("Stump")]))"#,
    ),
    (
        Group::Place,
        "InTerrain",
        r#"On(Terrain([Named("Stump")]))"#,
    ),
    (
        Group::Place,
        "BesideTerrain",
        r#"Near(Terrain([Named("Stump"), Within(3)]))"#,
    ),
    (Group::Event, "SurvivorDamaged", "After(Damage)"),
    (Group::Event, "SurvivorKnockedDown", "After(Knockdown)"),
    (Group::Event, "SurvivorGains", "After(Gain(Bleeding))"),
    (Group::Event, "SurvivorEndsMove", "After(SurvivorMove)"),
    (
        Group::Event,
        "MonsterKnockedDown",
        "After(MonsterKnockdown)",
    ),
    (Group::Event, "Collision", "After(Collision)"),
    (Group::Event, "Grabbed", "After(Grab)"),
];

impl Word {
    pub(crate) fn is_old_spelling(&self, of: Group) -> bool {
        let mut old = OLD_SPELLINGS.iter();
        old.any(|&(group, name, _)| (group, name) == (of, self.name))
    }
}
