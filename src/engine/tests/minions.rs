//! Minions.

use super::{ADA, Case, ScriptedFight, steps};
use crate::monster::BodyPart;

fn brood(play: &str, action: &str) -> Case {
    let minion = format!(
        r#"Minion(name: "Chick", movement: 3, toughness: 5, life: 2, limit: 2, action: [{action}])"#
    );
    steps(&format!(r#"Spawn(minion: "Chick"), {play}"#)).monster(&format!("minions: [{minion}]"))
}

fn spaces(table: &ScriptedFight) -> Vec<String> {
    table
        .showdown()
        .minions()
        .map(|(_, minion)| minion.figure.at.to_string())
        .collect()
}

#[test]
fn minions_appear_beside_the_monster_up_to_their_limit() {
    let table = brood(r#"Spawn(minion: "Chick", count: 5)"#, "")
        .survivors("K13")
        .board()
        .run("");
    assert_eq!(spaces(&table), ["K10", "L10"]);
}

#[test]
fn a_minion_moves_and_attacks_without_the_monsters_modifiers_but_a_mood_can_change_it() {
    let peck = |damage: u8| {
        format!("[MoveAndAttack(speed: 1, accuracy: 2, damage: {damage}, location: Body)]")
    };
    let action = format!(
        r#"PickTarget([[InRange]]), If(when: InPlay("M"), then: {}, else: {})"#,
        peck(3),
        peck(1)
    );
    let case = brood("MinionsAct", &action)
        .level("speed: 2, damage: 2")
        .survivor("K13", "armor: Armor(body: 9)");
    let armor = |table: &ScriptedFight| table.showdown()[ADA].armor[BodyPart::Body as usize];
    let table = case.clone().card("M", "kind: Mood").board().run("5");
    assert_eq!(
        (spaces(&table), table.monster(), armor(&table)),
        (vec!["K12".into()], "K8 South".into(), 8)
    );
    assert_eq!(armor(&case.with_mood("M", "").board().run("5")), 6);
}

#[test]
fn a_minion_with_no_target_ends_only_its_own_action() {
    let case = brood(
        r#"MinionsAct, Note("card")"#,
        r#"PickTarget([[Insane]]), Note("no")"#,
    );
    assert_eq!(case.board().run("").notes(), "card");
}

#[test]
fn a_minion_blocks_its_space_and_dies_of_plain_wound_rolls() {
    let table = brood("", "")
        .survivor("K11", &Case::stone("speed: 3"))
        .board()
        .run("");
    assert!(!table.clone().acts("?").offers("K10"));
    assert_eq!(
        spaces(&table.clone().acts("minion 0, 6 6 5, 5 4, pass")),
        ["K10"]
    );
    let table = table.acts("minion 0, 6 6 6, 5 5, K10");
    assert_eq!((spaces(&table).len(), table.wounds()), (0, 0));
}

#[test]
fn a_minion_steps_out_from_under_the_monster() {
    let table = brood("Move(to: Forward, spaces: 1)", "")
        .survivors("K16")
        .board()
        .run("");
    assert_eq!(spaces(&table), ["J10"]);
}
