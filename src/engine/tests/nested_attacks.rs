//! How long something lasts `until` an attack or a hit, where attacks are nested or never made.

use super::{ADA, Case, case, on_ada};
use crate::monster::BodyPart::Body;
use crate::monster::Stat;

const BITE: &str = "speed: 1, accuracy: 2, damage: 1, location: Body";

/// Ada needs an 8 to wound. A failure makes the monster bite, and its first bite makes her strong.
fn provoked(until: &str) -> Case {
    let strong = format!(
        "triggers: [Trigger(on: AfterDamage, once_per: Fight,
            play: [Gain(stat: Strength, amount: 5, until: {until})])]"
    );
    let (stone, art) = (Case::stone("speed: 3"), Case::art(&strong));
    case()
        .location("Hide", &format!("copies: 3, on_failure: [Attack({BITE})]"))
        .ada(&format!("{stone}, {art}, armor: Armor(body: 9)"))
}

#[test]
fn strength_that_is_gained_in_a_reaction_serves_the_attack_around_it() {
    let wounds = |until, last_bite: &str| {
        let script = format!("6 6 6, Hide, Hide, Hide, 3 5 3 3 {last_bite}");
        let fight = provoked(until).board().attack(&script);
        assert_eq!(fight.stat(ADA, Stat::Strength), 0, "{until}");
        fight.wounds()
    };
    assert_eq!([wounds("EndOfAttack", ""), wounds("EndOfHit", "5")], [2, 1]);
}

#[test]
fn damage_that_is_lost_in_a_counter_attack_spares_the_attack_around_it() {
    let parry = "triggers: [Trigger(on: Before(MonsterAttack), play: [MakeAttack]),
        Trigger(on: SurvivorAttacks, play: [MonsterGains(modifier: Damage(-2), until: EndOfAttack)])]";
    let stab = "Attack(speed: 1, accuracy: 2, damage: 3, location: Body)";
    let ada = format!("{}, armor: Armor(body: 9)", Case::art(parry));
    let fight = on_ada(stab).ada(&ada).board().run("Stone, 1 5");
    assert_eq!(fight.armor(ADA, Body), 8);
    assert_eq!(fight.showdown().tokens.iter().count(), 0);
}

#[test]
fn what_waits_for_an_attack_ends_if_that_finds_nothing_in_reach() {
    let left = |attack: &str| {
        let play = format!(
            "Gain(stat: Strength, amount: 1, until: EndOfAttack),
            Gain(stat: Luck, amount: 1, until: EndOfHit),
            Gain(stat: Evasion, amount: 1, until: EndOfAttack), {attack}"
        );
        let fight = on_ada(&play).survivors("A1").board().run("");
        [Stat::Strength, Stat::Luck, Stat::Evasion].map(|stat| fight.stat(ADA, stat))
    };
    assert_eq!(left("MakeAttack"), [0, 0, 1]);
    assert_eq!(left(&format!("MoveAndAttack({BITE})")), [1, 1, 0]);
}
