//! Situations 8 to 17: how monsters attack, and whom.

use crate::engine::tests::{ADA, BRAM, CLEO, case, heard, on_ada, steps};
use crate::monster::BodyPart::{Arms, Body, Legs};
use crate::monster::Stat;

const ARMORED: &str = "armor: Armor(head: 9, arms: 9, body: 9, waist: 9, legs: 9)";

#[test]
fn only_hits_that_dealt_damage_count_toward_another_draw() {
    let play = r#"Attack(speed: 2, accuracy: 2, damage: 1, location: Body,
        after_damage: [If(when: Test("amount >= 2"), then: [DrawAi])])"#;
    let fight = on_ada(play)
        .ada(&format!("survival: 1, {ARMORED}"))
        .printed(8)
        .board();
    assert_eq!(fight.clone().run("5 5, pass").played(), "Test, Idle");
    assert_eq!(fight.run("5 5, dodge Body").played(), "Test");
}

#[test]
pub(crate) fn each_hit_earns_another_die() {
    let play =
        "Attack(speed: 2, accuracy: 6, damage: 1, location: Body, after_each_hit: [AddDice(1)])";
    let fight = on_ada(play)
        .ada(ARMORED)
        .printed(9)
        .board()
        .run("6 1 7 8 2");
    assert_eq!(fight.armor(ADA, Body), 6);
}

#[test]
fn an_attack_can_deal_no_damage_whatever_the_modifiers() {
    let play = "Attack(speed: 1, accuracy: 2, damage: 0, fixed_damage: true, location: Body, \
        after_hit: [SevereInjury(location: Legs)])";
    let fight = on_ada(play)
        .level("damage: 3")
        .ada(ARMORED)
        .printed(10)
        .board()
        .run("5 10");
    assert_eq!(
        (fight.armor(ADA, Body), heard!(fight, SevereInjury { .. })),
        (9, 1)
    );
}

#[test]
fn each_hit_strips_the_armor_where_it_lands() {
    let play = "Attack(speed: 2, accuracy: 2, damage: 1, before_each_damage: [SetArmor(to: 0)])";
    let fight = on_ada(play)
        .ada(ARMORED)
        .printed(11)
        .board()
        .run("5 5, 2 6");
    assert_eq!(
        [Arms, Body, Legs].map(|part| fight.armor(ADA, part)),
        [0, 9, 0]
    );
}

#[test]
fn the_target_is_found_by_what_happened_lately() {
    let play = "PickTarget([[LastRound(Grabbed)], [Last(Attacked)], [Last(Damaged)]]), Bleed(1)";
    let case = steps(play)
        .special("Seize", "play: [PickTarget([[Furthest]]), Grab]")
        .special(
            "Nip",
            "play: [ForEach(who: [InBlindSpot], play: [Suffer(damage: 1)])]",
        );
    let fight = case
        .survivors("K10 K7 A1")
        .printed(12)
        .board()
        .turn("")
        .play_card("Nip", "3");
    assert_eq!(fight.clone().run("").bleeding(), "Bram");
    let fight = fight.attack("1").play_card("Seize", "3");
    assert_eq!(fight.clone().run("").bleeding(), "Ada");
    assert_eq!(
        fight.acts("Ada, pass, pass").turn("").run("").bleeding(),
        "Cleo"
    );
}

#[test]
fn the_target_has_most_tokens_of_those_off_terrain() {
    let case = steps(r#"PickTarget([[Not(OnTerrain), MostOf("target(tokens)")]]), Bash"#)
        .special(
            "Hex",
            "play: [ForEach(who: [Within(5), Not(Adjacent)], play: [Gain(stat: Luck, \
            amount: -1), Gain(stat: Speed, amount: 1)])]",
        )
        .monster(r#"terrain: [Terrain(name: "Moss", at: ["A1"])]"#);
    let fight = case.survivors("K10 A1 K13").printed(13).board();
    let fight = fight
        .set(ADA, Stat::Bleeding, 1)
        .set(BRAM, Stat::Bleeding, 4)
        .play_card("Hex", "")
        .run("");
    assert_eq!(
        [ADA, BRAM, CLEO].map(|who| fight.is_down(who)),
        [false, false, true]
    );
}

#[test]
fn each_survivor_rolls_against_a_stat() {
    let play = r#"ForEach(who: [], play: [If(when: Test("1d10 + target(understanding) < 6"),
        then: [Bash])])"#;
    let fight = steps(play)
        .ada("understanding: 2")
        .survivors("A1")
        .printed(14)
        .board()
        .run("4 5");
    assert_eq!((fight.is_down(ADA), fight.is_down(BRAM)), (false, true));
}

#[test]
pub(crate) fn the_last_survivor_dies_after_damage() {
    let case = on_ada(
        r#"Attack(speed: 1, accuracy: 2, damage: 1, location: Body,
        after_damage: [If(when: Test("survivors == 1"), then: [Kill])])"#,
    );
    assert!(case.clone().survivors("K10 A1").board().run("5").lives(ADA));
    assert!(!case.printed(15).board().run("5").lives(ADA));
}

#[test]
fn the_target_chooses_between_their_survival_and_a_friend() {
    let play = r#"Choose([
        Pick(label: "Give in", then: [Gain(stat: Survival, amount: "-target(survival)")]),
        Pick(label: "Point", then: [ForEach(who: [Not(Target), Chosen],
        play: [SevereInjury(location: Legs)])])])"#;
    let fight = on_ada(play)
        .ada("survival: 3")
        .survivors("A1 C3")
        .printed(16)
        .board();
    assert_eq!(fight.clone().run("Give in").stat(ADA, Stat::Survival), 0);
    assert_eq!(fight.clone().run("Point, ?").offered(), ["Bram", "Cleo"]);
    assert!(fight.run("Point, Cleo, 10").is_down(CLEO));
}

#[test]
fn ending_an_act_behind_it_costs_leg_armor_or_damage() {
    let kick = r#"triggers: [Trigger(on: SurvivorEndsAct, about: [InBlindSpot], play: [
        If(when: Test("target(armor(legs)) > 0"), then: [SetArmor(location: Legs, to: 0)],
        else: [Suffer(damage: 1)])])]"#;
    let case = case().with_trait("Kick", kick);
    assert_eq!(
        case.clone()
            .ada(ARMORED)
            .board()
            .acts("pass")
            .armor(ADA, Legs),
        9
    );
    let fight = case
        .survivor("K7", ARMORED)
        .printed(17)
        .board()
        .acts("pass");
    assert_eq!((fight.armor(ADA, Legs), fight.armor(ADA, Body)), (0, 9));
    assert_eq!(fight.acts("pass, 3").armor(ADA, Body), 8);
}
