//! Gear that calms, scouts, provokes and bandages.

use super::{ADA, BRAM, Case, case};
use crate::engine::Pile;
use crate::monster::Stat;

fn carrying(case: Case, effect: &str) -> Case {
    case.ada(&format!(r#"gear: [Gear(name: "Gear", effect: {effect})]"#))
}

fn moody() -> Case {
    case()
        .with_mood("A", "")
        .with_mood("B", "")
        .with_trait("T", "")
}

#[test]
fn a_harp_rolls_to_discard_a_mood() {
    let fight = carrying(moody(), "Calm(6)").board();
    assert_eq!(
        fight.clone().acts("Gear, 6, ?").offered(),
        ["A", "B", "pass"]
    );
    assert_eq!(fight.clone().acts("Gear, 5, pass").health(), 7);
    let fight = fight.acts("Gear, 6, B, pass");
    assert_eq!(
        (fight.pile(Pile::InPlay), fight.health()),
        ("A, T".into(), 8)
    );
    assert!(!carrying(case(), "Calm(6)").board().acts("?").offers("Gear"));
}

#[test]
fn a_whip_discards_a_mood_on_a_perfect_hit() {
    let fight = carrying(moody(), "CalmOnPerfectHit")
        .board()
        .attack("9, Hide, 1")
        .attack("10, A, Hide, 1");
    assert_eq!(fight.pile(Pile::InPlay), "B, T");
}

#[test]
fn scouting_reorders_the_top_two_ai_cards() {
    let fight = carrying(
        case().card("A", "").card("B", "").deck("Idle | A, B, Idle"),
        "ScoutAi",
    )
    .board();
    assert_eq!(fight.acts("Gear, A, B, B, pass").pile(Pile::Top), "B, A");
}

#[test]
fn scouting_never_reshuffles_and_is_blocked_by_a_face_up_card() {
    let scouting =
        |deck| carrying(case().card("D", "kind: Duration").deck(deck), "ScoutAi").board();
    assert_eq!(
        scouting("Idle | D")
            .acts("Gear, D, pass")
            .pile(Pile::Discard),
        "Idle"
    );
    assert!(
        !scouting("D, Idle, Idle").acts("?").offers("Gear")
            && !scouting("Idle").acts("?").offers("Gear")
    );
}

#[test]
fn scouting_reorders_the_top_three_hit_locations() {
    let noting = |case: Case, name| case.location(name, &format!("reflex: [Note({name:?})]"));
    let fight = carrying(
        ["A", "B", "C", "D"].into_iter().fold(case(), noting),
        "ScoutLocations",
    )
    .board();
    let fight = fight.acts("Gear, A, B, C, C, A, pass");
    assert_eq!(
        fight
            .attack("6, 1")
            .attack("6, 1")
            .attack("6, 1")
            .attack("6, D, 1")
            .notes(),
        "C, A, B, D"
    );
}

#[test]
fn a_provoking_wound_takes_the_priority_token() {
    let fight = carrying(case(), "Provoke").board().attack("6, Hide, 7");
    assert_eq!(fight.showdown().priority, None);
    assert_eq!(fight.attack("6, Hide, 8").showdown().priority, Some(ADA));
}

#[test]
fn a_bandage_removes_two_bleeding_tokens_from_its_bearer_or_a_neighbour() {
    let bleeding = |at| {
        carrying(case(), "Bandage")
            .survivors(at)
            .board()
            .set(ADA, Stat::Bleeding, 1)
            .set(BRAM, Stat::Bleeding, 3)
    };
    assert_eq!(
        bleeding("K11")
            .acts("Ada, Gear on Bram, pass, pass")
            .stat(BRAM, Stat::Bleeding),
        1
    );
    assert_eq!(
        bleeding("K11")
            .acts("Ada, Gear, pass, pass")
            .stat(ADA, Stat::Bleeding),
        0
    );
    assert!(!bleeding("K12").acts("Ada, ?").offers("Gear on Bram"));
}
