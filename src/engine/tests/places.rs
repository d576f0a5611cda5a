//! The places on the board, the piles that cards move between, and what a level sets up.

use super::{ADA, ScriptedFight, case, on_ada, steps};
use crate::engine::Pile;
use crate::monster::Tier;

fn put_at(place: &str, script: &str) -> String {
    let case = on_ada(&format!("Put(what: Target, at: {place})"))
        .monster(r#"terrain: [Terrain(name: "Pool", at: ["B2"])]"#);
    case.survivors("C8").board().run(script).at(ADA)
}

#[test]
fn each_place_means_its_own_spaces() {
    assert_eq!(put_at("BesideMonster", ""), "J8");
    assert_eq!(put_at("InFront", ""), "K10");
    assert_eq!(put_at("Behind", ""), "K7");
    assert_eq!(put_at("NearestEdge", ""), "A8");
    assert_eq!(put_at(r#"At("E4")"#, ""), "E4");
    assert_eq!(put_at("RandomSpace", "2 3"), "B3");
    assert_eq!(put_at(r#"InTerrain(terrain: "Pool")"#, ""), "B2");
    assert_eq!(put_at(r#"InTerrain(terrain: "Pool", within: 3)"#, ""), "C8");
}

#[test]
fn a_survivor_may_move_only_so_far() {
    let asked = on_ada("MayMove(spaces: 1)").board().run("?");
    assert!(asked.offers("K11") && !asked.offers("K12"));
}

#[test]
fn every_piece_can_change_state_at_once() {
    let terrain = r#"terrain: [Terrain(name: "Lamp", at: ["A1", "A3"],
        states: [Ability(name: "Dark"), Ability(name: "Lit", while_in_play: [Toughness(1)])])]"#;
    let toughness = |play| {
        steps(play)
            .monster(terrain)
            .board()
            .run("")
            .now()
            .toughness(None)
    };
    assert_eq!(toughness(r#"SetState(to: "Lit")"#), 9);
    assert_eq!(toughness(r#"SetState(to: "Lit", all: true)"#), 10);
}

#[test]
fn a_level_has_its_own_start_terrain_and_hit_locations() {
    let level = r#"start: Start(monster: "C3"), without_locations: ["Eye"],
        terrain: [Pieces(terrain: "Rock", at: ["E4"], scattered: 1)]"#;
    let case = case()
        .monster(r#"terrain: [Terrain(name: "Rock", at: ["A1"])]"#)
        .location("Eye", "")
        .location("Leg", "")
        .level(level);
    let fight = ScriptedFight::new(case.matchup(true)).set_up("9 1");
    assert_eq!(
        (fight.monster(), fight.pieces()),
        ("C3 South".into(), "Rock E4, Rock I1".into())
    );
    assert_eq!(fight.locations(fight.showdown().locations.shuffled), "Leg");
}

fn moving(play: &str) -> ScriptedFight {
    let case = steps(play)
        .card("A", "")
        .card("B", "tier: Advanced, copies: 1");
    case.level(r#"basic: 3, advanced: 1, top: ["Idle", "A", "B", "Idle"]"#)
        .alone()
        .run("")
}

#[test]
fn cards_are_chosen_by_name_or_tier() {
    let discarded = |which| {
        moving(&format!(
            "MoveCards(which: {which}, from: Deck, to: Discard)"
        ))
        .pile(Pile::Discard)
    };
    assert_eq!(discarded(r#"Named("A")"#), "A");
    assert_eq!(discarded("Tier(Advanced)"), "B");
    assert_eq!(discarded("Kind(Mood)"), "");
    assert_eq!(discarded("All"), "Idle, Idle, A, B");
}

#[test]
fn a_card_that_is_set_aside_is_not_dealt() {
    let matchup = case().card("A", "set_aside: true").matchup(false);
    assert_eq!(matchup.dealt_from(Tier::Basic).len(), 8);
}

#[test]
fn cards_move_to_the_archive_the_wounds_and_a_track() {
    assert_eq!(
        moving("MoveCards(from: Top, to: Archive, count: 1)").pile(Pile::Archive),
        "Idle"
    );
    let fight = moving(r#"MoveCards(which: Named("A"), from: Deck, to: Wounds)"#);
    assert_eq!((fight.pile(Pile::Wounds), fight.health()), ("A".into(), 4));
    let fight = moving(
        r#"MoveCards(from: Top, to: Track("sun"), count: 2), If(when: TrackHolds("sun", 2),
            then: [Note("held")])"#,
    );
    assert_eq!((fight.notes(), fight.health()), ("held".into(), 3));
}

#[test]
fn hit_locations_can_be_discarded_or_set_aside() {
    let moved = |to| {
        steps(&format!("MoveLocation(which: All, to: {to})"))
            .location("A", "copies: 2")
            .location("B", "")
            .board()
            .run("")
    };
    assert_eq!(moved("Discard").showdown().locations.discard.len(), 3);
    assert_eq!(moved("Aside").showdown().locations.aside.len(), 3);
}

#[test]
fn a_side_that_is_off_the_board_means_the_nearest_free_space() {
    for (place, facing) in [("InFront", "North"), ("Behind", "South")] {
        let start = format!(r#"start: Start(monster: "J1", facing: {facing}, survivors: ["M12"])"#);
        let case = super::on_ada(&format!("Put(what: Target, at: {place})")).monster(&start);
        assert_eq!(case.board().run("").at(super::ADA), "L1", "{place}");
    }
}
