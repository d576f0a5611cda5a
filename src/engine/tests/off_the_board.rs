//! A monster that has left the board.

use super::{ADA, heard, on_ada};

const PROFILE: &str = "(speed: 1, accuracy: 2, damage: 1)";

#[test]
fn it_neither_attacks_nor_grabs() {
    let fight = on_ada(&format!("LeaveBoard, Attack{PROFILE}, Grab"))
        .board()
        .run("");
    assert_eq!(heard!(fight, StrikesFromOffTheBoard), 2);
    assert!(!fight.is_down(ADA));
}

#[test]
fn it_makes_no_attack_if_it_leaves_just_before_one() {
    let case = on_ada(&format!("Attack{PROFILE}")).on("Before(MonsterAttack)", "LeaveBoard");
    assert_eq!(heard!(case.board().run(""), MonsterAttacks { .. }), 0);
}

#[test]
fn a_move_brings_it_back_unless_the_move_is_cancelled() {
    for (step, script) in [
        ("Move(to: Back)".into(), ""),
        (format!("MoveAndAttack{PROFILE}"), "1"),
    ] {
        let case = on_ada(&format!(r#"LeaveBoard, {step}, Note("goes on")"#));
        assert!(!case.clone().board().run(script).showdown().monster_away);
        let fight = case.on("Before(MonsterMove)", "Cancel").board().run("");
        assert!(fight.showdown().monster_away, "{step}");
        assert_eq!(fight.notes(), "goes on");
    }
}
