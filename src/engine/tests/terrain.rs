//! How terrain is placed, and what it does to sight, movement and activations.

use super::{Case, ScriptedFight, case, steps};

fn with_rock(case: Case, fields: &str) -> Case {
    case.monster(&format!(r#"terrain: [Terrain(name: "Rock", {fields})]"#))
}

fn pieces(fight: &ScriptedFight) -> Vec<String> {
    fight
        .showdown()
        .pieces
        .iter()
        .map(|piece| piece.at.to_string())
        .collect()
}

#[test]
fn an_obstacle_hides_those_behind_it_from_view() {
    let seen = |fields: &str| {
        let case = with_rock(
            steps("ForEach(who: [InView], play: [Bleed(1)])"),
            &format!(r#"size: (2, 1), at: ["K12"], {fields}"#),
        );
        case.survivors("K14 L11 P14 K12").board().run("").bleeding()
    };
    assert_eq!(
        [seen("obstacle: true"), seen("")],
        ["Bram, Cleo", "Ada, Bram, Cleo, Dov"]
    );
}

#[test]
fn a_survivor_in_hiding_is_no_threat() {
    let case = with_rock(
        steps("ForEach(who: [Threat], play: [Bleed(1)])"),
        r#"hides: true, at: ["K10"]"#,
    )
    .survivors("K10 A1");
    assert_eq!(case.clone().board().run("").bleeding(), "Bram");
    assert_eq!(
        case.tokens("AllAreThreats").board().run("").bleeding(),
        "Ada, Bram"
    );
}

#[test]
fn no_survivor_moves_into_impassable_terrain() {
    let walled = with_rock(case(), r#"impassable: true, at: ["K12"]"#);
    assert!(!walled.board().acts("?").offers("K12"));
}

#[test]
fn scattered_pieces_land_on_the_free_space_nearest_to_the_dice() {
    let fight =
        ScriptedFight::new(with_rock(case(), "scattered: 2").matchup(true)).set_up("3 4, 11 8");
    assert_eq!(pieces(&fight), ["C4", "J8"]);
}

#[test]
pub(super) fn a_card_places_a_piece_beside_the_monster_and_removes_the_nearest() {
    assert_eq!(
        pieces(
            &with_rock(steps(r#"PlaceTerrain("Rock")"#), "")
                .board()
                .run("")
        ),
        ["L10"]
    );
    assert_eq!(
        pieces(
            &with_rock(steps(r#"RemoveTerrain("Rock")"#), r#"at: ["A1", "H8"]"#)
                .board()
                .run("")
        ),
        ["A1"]
    );
}

#[test]
fn the_monster_moves_toward_the_nearest_piece() {
    let case = with_rock(
        steps(r#"Move(to: TowardTerrain("Rock"))"#),
        r#"at: ["A1", "F8"]"#,
    );
    assert_eq!(case.board().run("").monster(), "G8 West");
}

#[test]
fn a_survivor_in_or_beside_a_piece_can_activate_it() {
    let herb = |at| {
        with_rock(
            case(),
            r#"at: ["J8", "A2"], on_activate: [Bleed(1), RemoveTerrain("Rock")]"#,
        )
        .survivors(at)
        .board()
    };
    let fight = herb("A1").acts("Rock, pass");
    assert_eq!(
        (fight.bleeding(), pieces(&fight)),
        ("Ada".into(), vec!["J8".into()])
    );
    assert!(herb("A2").acts("?").offers("Rock") && !herb("B1").acts("?").offers("Rock"));
}

#[test]
fn a_piece_covers_its_size_from_its_top_left_corner() {
    let rock = r#"size: (2, 1), impassable: true, at: ["K12"]"#;
    let fight = with_rock(case(), rock).board().acts("?");
    let is_free = ["J12", "K12", "L12", "M12", "K13"].map(|at| fight.offers(at));
    assert_eq!(is_free, [true, false, false, true, true]);
}

#[test]
fn a_piece_that_is_discarded_as_it_is_activated_does_nothing() {
    let rock = r#"at: ["J8"], on_activate: [Bleed(1)], discard_on: [SurvivorActsIn("Wings")]"#;
    let fight = with_rock(case(), rock)
        .monster(r#"zones: [Zone(name: "Wings", shape: ["XMMX", "XMMX"])]"#)
        .survivors("J9")
        .board()
        .acts("Rock, pass");
    assert_eq!((fight.bleeding(), pieces(&fight)), (String::new(), vec![]));
}

#[test]
pub(super) fn pieces_are_removed_by_their_state_and_all_at_once() {
    let left = |play: &str| {
        let play = format!(r#"SetState(to: "Hot"), {play}"#);
        let rock = r#"at: ["A1", "B1", "H8"], states: [(name: "Cold"), (name: "Hot")]"#;
        pieces(&with_rock(steps(&play), rock).board().run("")).join(" ")
    };
    assert_eq!(left(r#"RemoveTerrain("Cold")"#), "A1 H8");
    assert_eq!(left(r#"RemoveAllTerrain("Cold")"#), "H8");
    assert_eq!(left(r#"RemoveAllTerrain("Rock")"#), "");
}

#[test]
fn only_terrain_that_can_be_stood_in_goes_under_the_target() {
    let put = |fields| {
        let play = r#"PickTarget([[Closest]]), Put(what: Terrain("Rock"), at: UnderTarget)"#;
        pieces(
            &with_rock(steps(play), fields)
                .survivors("K13")
                .board()
                .run(""),
        )
    };
    assert_eq!(put(""), ["K13"]);
    assert_eq!(put("impassable: true"), ["K12"]);
}
