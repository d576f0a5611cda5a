//! The deal, and the board before the first turn.

use super::{ADA, BRAM, CLEO, ScriptedFight, case};
use crate::engine::{Pile, State};
use crate::monster::Stat;

#[test]
fn cards_that_start_in_play_do_not_run_and_do_not_count() {
    let case = case()
        .with_mood("Sulk", r#"copies: 2, play: [Note("ran")]"#)
        .with_trait("Hide", "")
        .level("basic: 2");
    let fight = ScriptedFight::new(case.matchup(false)).set_up("Sulk, Idle");
    assert_eq!(
        (fight.pile(Pile::InPlay), fight.pile(Pile::Deck)),
        ("Sulk, Hide".into(), "Idle, Sulk".into())
    );
    assert!(!fight.pile(Pile::Box).contains("Sulk"));
    assert_eq!((fight.notes(), fight.health()), (String::new(), 3));
}

#[test]
fn top_and_always_cards_count_toward_their_tier() {
    let case = case()
        .card("A", "tier: Advanced")
        .card("L", "tier: Legendary");
    let case =
        case.level(r#"basic: 2, advanced: 2, legendary: 1, top: ["A", "Idle"], always: ["A"]"#);
    let fight = ScriptedFight::new(case.matchup(false)).set_up("Idle, L");
    assert_eq!(
        (fight.pile(Pile::Top), fight.pile(Pile::Deck)),
        ("A, Idle".into(), "Idle, A, L".into())
    );
    assert_eq!(fight.turn("").played(), "A");
}

#[test]
#[should_panic(expected = "asked Deal")]
fn a_special_card_is_never_dealt() {
    ScriptedFight::new(case().special("S", "").level("basic: 1").matchup(false)).set_up("S");
}

#[test]
#[should_panic(expected = "left over")]
fn a_script_may_leave_no_answer_over() {
    case().alone().turn("7");
}

#[test]
fn showdown_start_follows_the_deal() {
    let fight = case()
        .on(
            "ShowdownStart",
            r#"If(when: Not(HealthAtMost(6)), then: [DrawAi])"#,
        )
        .alone();
    assert_eq!((fight.played(), fight.state.deck.round), ("Idle".into(), 0));
}

#[test]
fn the_survivors_start_six_spaces_in_front_of_a_monster_in_the_centre() {
    let fight = (0..4).fold(case(), |case, _| case.survivor("", "")).board();
    let board = fight.showdown();
    assert_eq!(fight.monster(), "K8 South");
    assert!(
        board
            .survivors
            .iter()
            .all(|one| board.monster.distance(one.at) == 6 && board.monster.faces(one.at))
    );
    assert_eq!(board.spaces_of(board.living).iter().count(), 4);
}

#[test]
fn a_file_may_say_where_everyone_starts() {
    for (facing, second) in [
        ("North", "J2"),
        ("East", "R8"),
        ("South", "J14"),
        ("West", "D8"),
    ] {
        let start = format!(
            r#"size: (3, 1), start: Start(monster: "J8", facing: {facing}, survivors: ["A1"])"#
        );
        let fight = case().monster(&start).survivors("A1 A1").board();
        assert_eq!(
            [fight.monster(), fight.at(ADA), fight.at(BRAM)],
            [&format!("J8 {facing}"), "A1", second]
        );
    }
}

#[test]
fn survivors_share_no_space_even_where_terrain_fills_the_board() {
    let walls = r#"size: (11, 8), start: Start(monster: "A1"),
        terrain: [Terrain(name: "Wall", size: (11, 8), impassable: true, at: ["L1", "A9", "L9"])]"#;
    let fight = case().monster(walls).survivors("A1 A1 A1").board();
    let board = fight.showdown();
    assert_eq!(
        (board.spaces_of(board.living) - board.monster.base())
            .iter()
            .count(),
        3
    );
    assert_ne!(fight.at(BRAM), fight.at(CLEO));
}

#[test]
fn a_survivor_starts_with_their_stats() {
    let stats = "movement: 1, accuracy: 2, strength: 3, evasion: 4, luck: 5, speed: 6,
        survival: 7, insanity: 8, \
                 courage: 9, understanding: 10, hunt_xp: 11,
                     armor: Armor(head: 1, arms: 2, body: 3, waist: 4, legs: 5)";
    let fight = case().ada(stats).board();
    assert_eq!(
        Stat::PLAIN.map(|stat| fight.stat(ADA, stat)),
        [1, 2, 3, 4, 5, 6, 7, 8, 0, 9, 10, 11]
    );
    assert_eq!(fight.showdown()[ADA].armor, [1, 2, 3, 4, 5]);
}

#[test]
fn words_that_are_only_for_print_leave_the_fight_alone() {
    let plain = case().card("A", "").deck("A").board().turn("");
    for kind in ["kind: Quarry", "kind: Nemesis"] {
        let dressed = case()
            .monster(kind)
            .monster(r#"font: "a.ttf", title_font: "b.ttf", version: "0.2""#)
            .monster(r#"author: "Me", flavor: "Grim.", allow: [], libraries: []"#);
        let dressed = dressed
            .card("A", r#"credit: "You", art: "a.png""#)
            .level(r#"party: "founders""#);
        assert_eq!(dressed.deck("A").board().turn("").state, plain.state);
    }
}

/// The solver copies a deck for every branch, and a playtest the whole state for every happening.
#[test]
#[cfg(target_pointer_width = "64")]
fn the_state_stays_small() {
    assert_eq!(
        (size_of::<crate::engine::Deck>(), size_of::<State>()),
        (320, 2480)
    );
}

#[test]
fn each_tier_is_dealt_from_every_copy_of_its_own_cards() {
    let case = case()
        .card("B", "copies: 2")
        .card("A1", "tier: Advanced, copies: 1")
        .card("A2", "tier: Advanced, copies: 1")
        .card("L1", "tier: Legendary, copies: 1")
        .card("L2", "tier: Legendary, copies: 1")
        .level("basic: 2, advanced: 1, legendary: 1");
    let fight = ScriptedFight::new(case.matchup(false)).set_up("B, B, A2, L2");
    assert_eq!(fight.pile(Pile::Deck), "B, B, A2, L2");
}

#[test]
fn the_monster_can_start_away_from_the_centre() {
    let fight = case().monster(r#"start: Start(monster: "C2")"#).board();
    assert_eq!(fight.monster(), "C2 South");
}
