//! What a designer may call a word, besides what its name and its meaning say.

use crate::format::vocabulary::Group::{
    self, Condition, Event, Filter, Modifier, Pending, Stat, Step, Tally,
};
use crate::format::vocabulary::Word;

/// Some words of a group, and the keys that find each of them.
const KEYS: &[(Group, &str, &str)] = &[
    (Step, "AddCounter ClearCounter", "token stack count meter"),
    (
        Step,
        "Gain MonsterGains Grant",
        "token buff debuff bonus penalty",
    ),
    (Step, "Gain", "lose survival insanity courage stat mark"),
    (Step, "Charge Release", "store meter"),
    (Step, "PickTarget", "choose select aim"),
    (Step, "MoveAndAttack Attack", "hit strike bite claw"),
    (Step, "BasicActionOnTarget", "retaliate react"),
    (Step, "ForEach", "area everyone all zone aoe"),
    (Step, "Suffer", "hurt harm"),
    (
        Step,
        "BrainDamage BrainTrauma",
        "fear intimidate terror insanity",
    ),
    (Step, "Knockback Push", "throw shove"),
    (Step, "Bash KnockDown MonsterFalls", "stun trip prone"),
    (Step, "Give", "poison curse condition"),
    (Step, "Heal", "regenerate recover"),
    (Step, "Spawn", "summon"),
    (Step, "Put", "teleport jump leap"),
    (Step, "LeaveBoard", "burrow fly vanish"),
    (Step, "Move", "run walk flee retreat"),
    (Step, "Roll RollPlus", "dice random chance"),
    (Step, "Award", "reward loot"),
    (Step, "Cancel", "prevent ignore negate immune"),
    (Step, "Kill", "death"),
    (Event, "Reaches", "token counter track threshold"),
    (Event, "Wounded", "hurt damaged"),
    (Event, "SurvivorDies MinionDies", "death killed"),
    (Pending, "Hits MonsterHits", "missed misses"),
    (Pending, "Failure", "fails failed"),
    (Pending, "MonsterKnockdown Knockdown", "knocked down falls"),
    (Tally, "Counter", "token"),
    (Stat, "Mark", "token counter"),
    (
        Condition,
        "Test",
        "token counter track missed misses hits moods",
    ),
    (Condition, "Rolls", "dice random chance"),
    (Condition, "Exists", "any someone"),
    (Filter, "AtLeast Most Least", "token bleeding mark"),
    (Filter, "InBlindSpot", "behind rear back"),
    (Filter, "Facing", "front"),
    (Filter, "InView", "sight visible"),
    (Filter, "Furthest", "farthest"),
    (Modifier, "Bonus", "token buff debuff penalty"),
    (Modifier, "Cannot", "prevent forbid stop"),
    (Modifier, "Evasion", "miss"),
    (Modifier, "Toughness", "armor defense"),
];

/// The further words that find `word`, parted by spaces.
pub(crate) fn of(group: Group, word: &Word) -> String {
    let rows = KEYS.iter().filter(|(its_group, names, _)| {
        *its_group == group && names.split(' ').any(|name| name == word.name)
    });
    Vec::from_iter(rows.map(|&(_, _, keys)| keys)).join(" ")
}

#[test]
fn every_key_finds_a_word_that_the_forms_offer() {
    for &(group, names, _) in KEYS {
        for name in names.split(' ') {
            let word = group.find(name);
            assert!(word.is_some_and(|it| !it.is_old_spelling(group)), "{name}");
        }
    }
}
