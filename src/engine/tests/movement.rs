//! How the monster moves and turns, and whom it runs over.

use super::{ADA, BRAM, Case, heard, on_ada, steps};

fn charging(more: &str) -> Case {
    steps(&format!(
        "PickTarget([[Furthest]]), MoveAndAttack(speed: 1, accuracy: 2, damage: 1, {more})"
    ))
}

fn after(play: &str, survivors: &str) -> String {
    on_ada(play).survivors(survivors).board().run("").monster()
}

#[test]
pub(super) fn it_moves_until_adjacent_and_faces_the_target() {
    for (at, ends) in [
        ("K13", "K11 South"),
        ("D8", "E8 West"),
        ("L5", "K6 North"),
        ("M9", "K8 East"),
    ] {
        assert_eq!(charging("").survivors(at).board().run("1").monster(), ends);
    }
}

#[test]
fn it_takes_a_shortest_path_round_a_corner() {
    let fight = charging("").survivors("O12").board().run("1");
    let monster = fight.showdown().monster;
    assert_eq!(
        (
            monster.at.distance(super::scripted_fight::space("K8")),
            monster.distance(fight.showdown()[ADA].at)
        ),
        (5, 1)
    );
    assert!(monster.faces(fight.showdown()[ADA].at));
}

#[test]
fn if_it_falls_short_there_is_no_attack() {
    let fight = charging("").survivors("C8").board().run("");
    assert_eq!(
        (fight.monster(), heard!(fight, FallsShort(_))),
        ("E8 West".into(), 1)
    );
    assert_eq!(
        charging("")
            .tokens("Movement(1)")
            .survivors("C8")
            .board()
            .run("1")
            .monster(),
        "D8 West"
    );
    assert_eq!(
        charging("")
            .level("movement: 0")
            .survivors("C8")
            .board()
            .run("")
            .monster(),
        "K8 West"
    );
}

#[test]
fn reach_stops_it_early() {
    assert_eq!(
        charging("reach: 3")
            .survivors("C8")
            .board()
            .run("1")
            .monster(),
        "F8 West"
    );
}

#[test]
fn a_survivor_it_passes_through_falls_and_one_it_ends_on_is_knocked_back_too() {
    let fight = steps("Move(to: Left, spaces: 4)")
        .survivors("M8 O9")
        .board()
        .run("");
    assert_eq!([fight.at(ADA), fight.at(BRAM)], ["M8", "T9"]);
    assert!(fight.is_down(ADA) && fight.is_down(BRAM));
    assert!(
        charging("")
            .survivors("K10 K15")
            .board()
            .run("1")
            .is_down(ADA)
    );
}

#[test]
fn nobody_is_left_under_a_large_base() {
    let case = steps("Move(to: Forward)")
        .monster(r#"size: (12, 10), start: Start(monster: "F1", survivors: ["K11"])"#);
    let fight = case.board().run("");
    assert_eq!(
        (
            fight.monster(),
            fight.showdown().monster.distance(fight.showdown()[ADA].at)
        ),
        ("F7 South".into(), 1)
    );
}

#[test]
pub(super) fn straight_moves_keep_the_facing_and_stop_at_the_edge() {
    assert_eq!(after("Move(to: Forward)", "A1"), "K14 South");
    assert_eq!(after("Move(to: Back, spaces: 99)", "A1"), "K1 South");
    assert_eq!(
        after(r#"Move(to: Left, spaces: "level + 1")"#, "A1"),
        "M8 South"
    );
    assert_eq!(
        after(
            "Move(to: Right, spaces: 2), Move(to: Right, spaces: -2)",
            "A1"
        ),
        "I8 South"
    );
}

#[test]
fn it_moves_toward_and_away_from_survivors() {
    assert_eq!(after("Move(to: TowardTarget)", "K12 A8"), "K10 South");
    assert_eq!(
        after("Move(to: Toward([Not(Facing)]), spaces: 2)", "K12 A8 T8"),
        "M8 East"
    );
    assert_eq!(
        after("Move(to: AwayFrom([Adjacent]), spaces: 3)", "K10 A1"),
        "K5 North"
    );
    assert_eq!(
        after(
            "Move(to: Toward([Insane])), Move(to: AwayFrom([Insane]))",
            "K12"
        ),
        "K8 South"
    );
}

#[test]
pub(super) fn it_turns_on_the_spot() {
    assert_eq!(after("Turn(ToTarget)", "A9"), "K8 West");
    assert_eq!(after("Turn(FromTarget)", "A9"), "K8 East");
    assert_eq!(after("Turn(Around)", "A9"), "K8 North");
    assert_eq!(after("Turn(ToMostSurvivors)", "K10 P8 R9"), "K8 East");
    assert_eq!(after("Turn(ToMostSurvivors)", "K10 P8"), "K8 South");
}

#[test]
fn a_move_onto_a_survivor_runs_into_them() {
    for at in ["K10", "K13"] {
        let case = on_ada("Move(to: To(On(Target)), on_collision: [Bleed(1)])");
        assert_eq!(case.survivors(at).board().run("").bleeding(), "Ada", "{at}");
    }
}
