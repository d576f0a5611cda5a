//! How minions appear, act, block the way and die.

use super::{ADA, Case, ScriptedFight, steps};
use crate::monster::{BodyPart, Stat};

fn with_chick(play: &str, action: &str) -> Case {
    let minion = format!(
        r#"Minion(name: "Chick", movement: 3, toughness: 5, life: 2, limit: 2, action: [{action}])"#
    );
    steps(&format!(r#"Spawn(minion: "Chick"), {play}"#)).monster(&format!("minions: [{minion}]"))
}

fn spaces(fight: &ScriptedFight) -> Vec<String> {
    fight
        .showdown()
        .minions()
        .map(|(_, minion)| minion.figure.at.to_string())
        .collect()
}

#[test]
pub(super) fn minions_appear_beside_the_monster_up_to_their_limit() {
    let fight = with_chick(r#"Spawn(minion: "Chick", count: 5)"#, "")
        .survivors("K13")
        .board()
        .run("");
    assert_eq!(spaces(&fight), ["K10", "L10"]);
}

#[test]
pub(super) fn a_minion_acts_without_the_monsters_modifiers_but_can_ask_about_moods() {
    let peck = |damage: u8| {
        format!("[MoveAndAttack(speed: 1, accuracy: 2, damage: {damage}, location: Body)]")
    };
    let action = format!(
        r#"PickTarget([[InRange]]), If(when: InPlay("M"), then: {}, else: {})"#,
        peck(3),
        peck(1)
    );
    let case = with_chick("MinionsAct", &action)
        .level("speed: 2, damage: 2")
        .survivor("K13", "armor: Armor(body: 9)");
    let armor = |fight: &ScriptedFight| fight.showdown()[ADA].armor[BodyPart::Body as usize];
    let fight = case.clone().card("M", "kind: Mood").board().run("5");
    assert_eq!(
        (spaces(&fight), fight.monster(), armor(&fight)),
        (vec!["K12".into()], "K8 South".into(), 8)
    );
    assert_eq!(armor(&case.with_mood("M", "").board().run("5")), 6);
}

#[test]
fn a_minion_with_no_target_ends_only_its_own_action() {
    let case = with_chick(
        r#"MinionsAct, Note("card")"#,
        r#"PickTarget([[Insane]]), Note("no")"#,
    );
    assert_eq!(case.board().run("").notes(), "card");
}

#[test]
fn a_minion_blocks_its_space_and_dies_of_plain_wound_rolls() {
    let fight = with_chick("", "")
        .survivor("K11", &Case::stone("speed: 3"))
        .board()
        .run("");
    assert!(!fight.clone().acts("?").offers("K10"));
    assert_eq!(
        spaces(&fight.clone().acts("minion 0, 6 6 5, 5 4, pass")),
        ["K10"]
    );
    let fight = fight.acts("minion 0, 6 6 6, 5 5, K10");
    assert_eq!((spaces(&fight).len(), fight.wounds()), (0, 0));
}

#[test]
fn a_minion_steps_out_from_under_the_monster() {
    let fight = with_chick("Move(to: Forward, spaces: 1)", "")
        .survivors("K16")
        .board()
        .run("");
    assert_eq!(spaces(&fight), ["J10"]);
}

#[test]
fn one_minion_appears_unless_a_count_is_given() {
    let spawned = |spawn| {
        let chick = r#"Minion(name: "Chick", movement: 3, toughness: 5, limit: 9, action: [])"#;
        let case = steps(spawn).monster(&format!("minions: [{chick}]"));
        spaces(&case.board().run("")).len()
    };
    assert_eq!(spawned(r#"Spawn(minion: "Chick")"#), 1);
    assert_eq!(spawned(r#"Spawn(minion: "Chick", count: 3)"#), 3);
}

#[test]
fn a_minion_can_leave_by_its_own_action() {
    assert_eq!(
        with_chick("MinionsAct", "Discard")
            .board()
            .run("")
            .minions(),
        ""
    );
}

#[test]
fn a_minion_hears_of_its_own_death_and_of_others_only_if_it_asks() {
    let notes = |about: &str| {
        let minion = format!(
            r#"minions: [(name: "M", movement: 1, toughness: 1, limit: 3, action: [],
                triggers: [(on: MinionDies, {about} play: [Note("heard"), Bleed(1)])])]"#
        );
        let case = steps(r#"Spawn(minion: "M", count: 3, at: At("J10"))"#).monster(&minion);
        let fight = case.survivors("K10").board().run("");
        let fight = fight.acts("minion 0, 6 5, pass");
        assert_eq!((fight.bleeding(), spaces(&fight).len()), ("Ada".into(), 2));
        fight.notes()
    };
    assert_eq!(notes(""), "heard");
    assert_eq!(notes("about: [],"), "heard, heard, heard");
}

/// A minion on A10, ten spaces from Ada, runs `action` with her as its target.
fn after_a_distant_minion(action: &str) -> ScriptedFight {
    let minion = format!(
        r#"minions: [Minion(name: "Chick", movement: 1, toughness: 5, limit: 1,
            action: [PickTarget([[Closest]]), {action}])]"#
    );
    let case = steps(r#"Spawn(minion: "Chick", at: At("A10")), MinionsAct"#);
    case.monster(&minion).board().turn("").run("")
}

#[test]
fn a_minion_that_targets_the_controller_gives_no_insanity() {
    let fight = after_a_distant_minion("");
    assert_eq!(fight.showdown().controller, Some(ADA));
    assert_eq!(fight.stat(ADA, Stat::Insanity), 0);
}

#[test]
fn a_minion_measures_distance_from_itself() {
    let fight = after_a_distant_minion(
        r#"Gain(stat: Courage, amount: "target(distance)"),
        Each(of: Target, play: [Gain(stat: Luck, amount: "that(distance)")])"#,
    );
    let measured = [Stat::Courage, Stat::Luck].map(|stat| fight.stat(ADA, stat));
    assert_eq!(measured, [10, 10]);
}
