//! What the survivors do in the middle of a trigger or a trap, and just after their own attack.

use super::{ADA, Case, case, heard};

/// Ada, and beside her Bram, who can surge once.
fn with_surger(case: Case) -> Case {
    case.actions("Surge").ada("").survivor("L10", "survival: 1")
}

#[test]
fn a_trigger_answers_a_surge_in_its_own_flow() {
    for limit in ["", "once_per: Attack,"] {
        let rules = format!(
            r#"triggers: [Trigger(on: SurvivorEndsAttack, {limit} play: [Flow, Note("answer")])]"#
        );
        let on_terrain = format!(r#"terrain: [Terrain(name: "Post", at: ["A1"], {rules})]"#);
        for case in [case().with_trait("T", &rules), case().monster(&on_terrain)] {
            let fight = with_surger(case).board().attack("1, Bram surges Stone, 1");
            assert_eq!(fight.notes(), "answer, answer", "{limit}");
        }
    }
}

#[test]
fn a_limit_for_one_attack_is_still_used_up_after_a_surge() {
    let rules = r#"triggers: [Trigger(on: SurvivorAttacks, also_on: [SurvivorEndsAttack],
        once_per: Attack, play: [Flow, Note("answer")])]"#;
    let fight = with_surger(case().with_trait("T", rules)).board();
    assert_eq!(
        fight.attack("Bram surges Stone, 1 1").notes(),
        "answer, answer"
    );
}

#[test]
fn a_surge_during_a_trap_can_draw_it_again() {
    let case = case()
        .location("Snare", "trap: [Flow, Bleed(1)]")
        .location("Side", "");
    let fight = with_surger(case)
        .board()
        .attack("6, Snare, Bram surges Stone, 6, Snare");
    assert_eq!(heard!(fight, Trap(_)), 2);
}

#[test]
fn a_trap_that_moves_itself_stays_where_it_went() {
    let case = case().location("Snare", "trap: [MoveLocation(which: This, to: Top)]");
    let fight = case.location("Side", "").board().attack("6, Snare");
    assert_eq!(fight.top_locations(), "Snare");
}

#[test]
fn once_their_attack_is_over_a_survivor_can_attack_again() {
    let again = "triggers: [Trigger(on: SurvivorEndsAttack, play: [MakeAttack])]";
    let fight = case().with_art(again).board().attack("1, Stone, 1");
    assert_eq!(heard!(fight, SurvivorAttacks { who: ADA, .. }), 2);
}

#[test]
fn once_their_attack_is_over_a_survivor_can_dodge() {
    let answer = "Attack(speed: 1, accuracy: 2, damage: 1, location: Head)";
    let case = case().on("SurvivorEndsAttack", answer).ada("survival: 1");
    assert_eq!(
        heard!(case.board().attack("1 9, dodge Head"), Dodges { .. }),
        1
    );
}
