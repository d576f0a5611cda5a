//! The monster's attack.

use super::{ADA, Case, ScriptedFight, case, heard, on_ada};
use crate::monster::{BodyPart, Stat};

const ARMORED: &str = "armor: Armor(head: 9, arms: 9, body: 9, waist: 9, legs: 9)";
const HOOKS: &str =
    r#"after_hit: [Note("hit")], before_damage: [Note("before")], after_damage: [Note("after")]"#;

fn attacking(profile: &str) -> Case {
    on_ada(&format!("Attack({profile})"))
}

/// The armor lost at each location.
fn lost(fight: &ScriptedFight) -> [i16; 5] {
    fight.showdown()[ADA].armor.map(|left| 9 - left)
}

fn lost_at_body(fight: &ScriptedFight) -> i16 {
    lost(fight)[BodyPart::Body as usize]
}

#[test]
pub(super) fn each_hit_rolls_its_location() {
    let fight = attacking("speed: 6, accuracy: 2, damage: 1")
        .ada(ARMORED)
        .board()
        .run("2 2 2 2 2 2, 1 2 3 4 5 6");
    assert_eq!(lost(&fight), [1, 1, 2, 1, 1]);
}

#[test]
fn speed_and_damage_add_the_levels_and_the_modifiers() {
    let case = attacking(r#"speed: "level", accuracy: "2+", damage: 1, location: Body"#)
        .level("speed: 1, damage: 1");
    assert_eq!(
        lost_at_body(
            &case
                .tokens("Speed(1), Damage(1)")
                .ada(ARMORED)
                .board()
                .run("5 5 1")
        ),
        6
    );
}

#[test]
fn an_attack_rolls_from_one_die_to_twenty() {
    assert_eq!(
        heard!(
            attacking("speed: -4, accuracy: 2, damage: 1")
                .board()
                .run("1"),
            MonsterAttacks { faces: [1], .. }
        ),
        1
    );
    assert_eq!(
        heard!(
            attacking("speed: 99, accuracy: 2, damage: 1")
                .board()
                .run(&"1 ".repeat(20)),
            MonsterAttacks { hits: 0, .. }
        ),
        1
    );
}

#[test]
fn accuracy_counts_against_evasion_but_not_against_a_natural_1_or_10() {
    let hits = |accuracy: i32, faces| {
        let case = attacking(&format!(
            "speed: 2, accuracy: {accuracy}, damage: 1, location: Body"
        ));
        lost_at_body(
            &case
                .tokens("Accuracy(1)")
                .ada(&format!("evasion: 3, {ARMORED}"))
                .board()
                .run(faces),
        )
    };
    assert_eq!([hits(4, "5 6"), hits(10, "9 10")], [1, 1]);
    let sure = attacking("speed: 2, accuracy: 2, damage: 1, location: Body").tokens("Accuracy(9)");
    assert_eq!(lost_at_body(&sure.ada(ARMORED).board().run("1 2")), 1);
}

#[test]
fn the_three_triggers_run_once_an_attack_in_order_even_on_armor() {
    let fight = attacking(&format!("speed: 2, accuracy: 5, damage: 1, {HOOKS}"))
        .ada(ARMORED)
        .board();
    assert_eq!(fight.clone().run("5 5, 1 2").notes(), "hit, before, after");
    assert_eq!(fight.run("4 4").notes(), "");
}

#[test]
fn locations_are_rolled_between_the_first_two_triggers() {
    let roll = "[If(when: Rolls(1), then: [])]";
    let case = attacking(&format!(
        "speed: 1, accuracy: 2, damage: 1, after_hit: {roll}, before_damage: {roll}"
    ));
    assert_eq!(
        lost(&case.ada(ARMORED).board().run("5, 10, 6, 10")),
        [0, 0, 0, 0, 1]
    );
}

#[test]
fn nothing_follows_damage_that_was_dodged_or_came_to_nothing() {
    let dodger =
        attacking(&format!("speed: 1, accuracy: 2, damage: 1, {HOOKS}")).ada("survival: 1");
    assert_eq!(
        dodger.board().run("5, 1, dodge Head").notes(),
        "hit, before"
    );
    assert_eq!(
        attacking(&format!("speed: 1, accuracy: 2, damage: 0, {HOOKS}"))
            .ada("survival: 1")
            .board()
            .run("5, 1")
            .notes(),
        "hit, before"
    );
}

#[test]
fn what_is_still_to_come_is_lost_when_the_target_dies() {
    let case = attacking(&format!("speed: 2, accuracy: 2, damage: 2, {HOOKS}")).survivors("K10 A1");
    let fight = case.board().run("5 5, 1 1, 1");
    assert_eq!(
        (fight.notes(), heard!(fight, Damaged { .. })),
        ("hit, before".into(), 1)
    );
    let case =
        attacking("speed: 1, accuracy: 2, damage: 2, after_hit: [Bleed(5)]").survivors("K10 A1");
    assert_eq!(heard!(case.board().run("5"), HitsLand { .. }), 0);
}

#[test]
fn an_attack_may_ignore_armor() {
    let case = attacking("speed: 1, accuracy: 2, damage: 1, location: Head, ignores_armor: true");
    let fight = case.ada(ARMORED).board().run("5");
    assert_eq!((lost(&fight), fight.is_down(ADA)), ([0; 5], true));
}

#[test]
fn dice_in_the_damage_are_rolled_once() {
    let case = attacking(r#"speed: 2, accuracy: 2, damage: "1d5", location: Body"#);
    assert_eq!(lost_at_body(&case.ada(ARMORED).board().run("5 5, 3")), 6);
}

#[test]
fn a_plain_attack_needs_no_adjacency_and_does_not_move() {
    let fight = attacking("speed: 1, accuracy: 2, damage: 1")
        .survivor("A1", ARMORED)
        .board()
        .run("5, 3");
    assert_eq!(
        (fight.monster(), lost_at_body(&fight)),
        ("K8 South".into(), 1)
    );
}

#[test]
pub(super) fn a_counter_attack_keeps_its_target_and_has_its_own_modifiers() {
    let basic = "basic_action: [PickTarget([[Furthest]]),
        Attack(speed: 1, accuracy: 2, damage: 1, location: Body)]";
    let counter = "on_failure: [BasicActionOnTarget(modifiers: [Damage(2), Speed(1)]),
        BasicActionOnTarget()]";
    let fight = case()
        .monster(basic)
        .location("A", counter)
        .ada(ARMORED)
        .survivor("A1", "")
        .board();
    assert_eq!(lost_at_body(&fight.attack("6, A, 1, 5 5, 5")), 7);
}

#[test]
fn a_block_ignores_hits_of_the_next_attack_only() {
    let case = attacking("speed: 3, accuracy: 2, damage: 1, location: Body");
    let fight = case
        .ada(&format!(
            "{ARMORED}, {}",
            Case::stone("keywords: [Block(2)]")
        ))
        .board()
        .acts("block, pass");
    let fight = fight.run("5 5 5");
    assert_eq!(lost_at_body(&fight), 1);
    assert_eq!(lost_at_body(&fight.run("5 5 5")), 4);
}

#[test]
fn a_modifier_can_depend_on_the_target() {
    let case = attacking("speed: 1, accuracy: 2, damage: 1, location: Body")
        .tokens(r#"Damage("target(bleeding)")"#);
    assert_eq!(
        lost_at_body(
            &case
                .ada(ARMORED)
                .board()
                .set(ADA, Stat::Bleeding, 3)
                .run("5")
        ),
        4
    );
}

#[test]
fn an_attack_after_a_move_has_the_same_triggers_and_may_ignore_armor() {
    let profile = "speed: 1, accuracy: 2, damage: 1, location: Head, ignores_armor: true";
    let fight = on_ada(&format!("MoveAndAttack({profile}, {HOOKS})"))
        .survivor("K13", ARMORED)
        .board()
        .run("5");
    assert_eq!(fight.notes(), "hit, before, after");
    assert_eq!((lost(&fight), fight.is_down(ADA)), ([0; 5], true));
}
