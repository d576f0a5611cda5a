//! Which words a beginner meets first, and which are only old spellings of a general word.

use super::{Group, Noun, Word};

/// The words that most cards are made of, in each group that is too long to read through.
const EVERYDAY: [(Group, &str); 4] = [
    (
        Group::Step,
        "PickTarget Flow MoveAndAttack Attack Move Turn ForEach Suffer BrainDamage Bleed Knockback \
         Bash Grab Gain MonsterGains BasicAction DrawAi Heal Discard If Roll Give Cancel Change",
    ),
    (
        Group::Filter,
        "Closest Furthest Random Most Threat KnockedDown Facing InView InBlindSpot InRange Within \
         Adjacent InZone Has Not Keyword",
    ),
    (
        Group::Modifier,
        "Damage Speed Accuracy Toughness Movement Evasion Luck Bonus Cannot When Armor",
    ),
    (
        Group::Event,
        "TurnStart TurnEnd ShowdownStart RoundEnd Wounded CriticalWound SurvivorDies \
         SurvivorAttacks SurvivorEndsAct PerfectHit Before After",
    ),
];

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
    /// Whether a short list leaves it out. Other nouns than survivors take few filters anyway.
    pub(crate) fn is_rare(&self, of: Group, noun: Noun) -> bool {
        let everyday = EVERYDAY.iter().find(|(group, _)| *group == of);
        noun == Noun::Survivors
            && everyday
                .is_some_and(|(_, names)| !names.split_whitespace().any(|it| it == self.name))
    }

    pub(crate) fn is_old_spelling(&self, of: Group) -> bool {
        let mut old = OLD_SPELLINGS.iter();
        old.any(|&(group, name, _)| (group, name) == (of, self.name))
    }
}
