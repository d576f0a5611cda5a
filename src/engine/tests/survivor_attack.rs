//! A survivor's rolls to hit and to wound, and the keywords of weapons.

use super::{ADA, Case, ScriptedFight, case, heard, steps};
use crate::engine::WoundResult;
use crate::monster::Stat;

fn critical_wounds(fight: &ScriptedFight) -> usize {
    heard!(
        fight,
        WoundRoll {
            result: WoundResult::Critical,
            ..
        }
    )
}

/// Checks that `face` is the lowest that hits.
#[track_caller]
fn hits_from(case: Case, face: u8) {
    let fight = case.board().attack(&(face - 1).to_string());
    assert_eq!(
        heard!(fight.attack(&format!("{face}, Hide, 1")), WoundRoll { .. }),
        1
    );
}

#[track_caller]
fn wounds_from(case: Case, face: u8) {
    let fight = case.board().attack(&format!("10, Hide, {}", face - 1));
    assert_eq!(fight.wounds(), 0);
    assert_eq!(fight.attack(&format!("10, Hide, {face}")).wounds(), 1);
}

#[track_caller]
fn critical_from(case: Case, face: u8) {
    let fight = case
        .location("A", "copies: 2, critical: []")
        .board()
        .attack(&format!("10, A, {}", face - 1));
    assert_eq!(critical_wounds(&fight), 0);
    assert_eq!(critical_wounds(&fight.attack(&format!("10, A, {face}"))), 1);
}

#[track_caller]
fn rolls(own_speed: i16, weapon: &str, dice: usize) {
    let fight = case()
        .weapon(weapon)
        .board()
        .set(ADA, Stat::Speed, own_speed)
        .attack(&"1 ".repeat(dice));
    assert_eq!(heard!(fight, SurvivorAttacks { .. }), 1);
}

#[test]
fn the_dice_are_the_weapons_speed_and_the_survivors() {
    rolls(1, "speed: 2", 3);
    rolls(-5, "speed: 2", 1);
    rolls(99, "speed: 2", 20);
    rolls(1, "speed: 2, keywords: [Paired]", 5);
    rolls(1, "speed: 2, keywords: [Slow]", 1);
}

#[test]
fn accuracy_and_the_blind_spot_count_against_evasion() {
    hits_from(case(), 6);
    hits_from(case().ada("accuracy: 2"), 4);
    hits_from(case().survivors("K7"), 5);
    hits_from(case().tokens("Evasion(2)"), 8);
    hits_from(case().tokens("Evasion(20)"), 10);
    hits_from(case().ada("accuracy: 20"), 2);
}

#[test]
pub(super) fn a_monster_that_is_down_is_hit_on_3_and_has_no_reactions() {
    let case = steps("MonsterFalls")
        .tokens("Evasion(5)")
        .location("A", r#"reflex: [Note("no")]"#);
    assert_eq!(
        case.board().run("").attack("2").attack("3, A, 8").notes(),
        ""
    );
}

#[test]
fn strength_counts_against_toughness() {
    wounds_from(case(), 8);
    wounds_from(case().ada("strength: 2"), 6);
    wounds_from(case().weapon("strength: 3").tokens("Toughness(1)"), 6);
    wounds_from(case().location("Hide", "copies: 2, toughness: -3"), 5);
    wounds_from(case().level("toughness: 99"), 10);
    wounds_from(case().ada("strength: 99"), 2);
}

#[test]
fn luck_counts_against_the_monsters_but_a_1_is_never_critical() {
    critical_from(case(), 10);
    critical_from(case().ada("luck: 3").tokens("Luck(1)"), 8);
    critical_from(case().weapon("keywords: [Deadly]"), 9);
    critical_from(case().ada("luck: 99"), 2);
    let unlucky = case()
        .tokens("Luck(1)")
        .location("A", "critical: []")
        .board()
        .attack("6, A, 10");
    assert_eq!((critical_wounds(&unlucky), unlucky.wounds()), (0, 1));
    assert_eq!(critical_wounds(&case().board().attack("6, Hide, 10")), 0);
}

#[test]
fn a_sharp_weapon_adds_a_die_to_each_wound_roll() {
    let fight = case()
        .level("toughness: 12")
        .weapon("speed: 2, keywords: [Sharp]")
        .board();
    assert_eq!(fight.attack("6 6, Hide, Hide, 7 5, 6 5").wounds(), 1);
}

#[test]
fn devastating_and_savage_weapons_deal_more_wounds() {
    let wounds = |keywords, faces| {
        let case = case()
            .location("A", "copies: 2, critical: []")
            .weapon(&format!("speed: 2, keywords: [{keywords}]"));
        case.board().attack(&format!("6 6, A, A, {faces}")).wounds()
    };
    assert_eq!(
        [
            wounds("Devastating(2)", "8 8"),
            wounds("Devastating(2)", "8 1")
        ],
        [6, 3]
    );
    assert_eq!(
        [
            wounds("Savage", "8 8"),
            wounds("Savage", "8 10"),
            wounds("Savage", "10 10")
        ],
        [2, 3, 3]
    );
}

#[test]
fn a_cumbersome_weapon_costs_the_move_too() {
    let fight = case().weapon("keywords: [Cumbersome]").board();
    assert!(!fight.clone().acts("L10, ?").offers("Stone"));
    assert_eq!(heard!(fight.acts("Stone, 1"), SurvivorAttacks { .. }), 1);
}

#[test]
fn a_frail_weapon_breaks_after_an_attack_on_a_super_dense_location() {
    let dense = |keywords| {
        let case = case()
            .location("Dense", "super_dense: true")
            .location("Soft", "copies: 2");
        case.weapon(&format!("speed: 2, keywords: [{keywords}]"))
            .board()
    };
    let fight = dense("Frail").attack("6 6, Dense, Soft, Dense, 8 8");
    assert_eq!(fight.wounds(), 2);
    assert!(!fight.acts("?").offers("Stone"));
    assert!(
        dense("Frail")
            .attack("6 1, Soft, 8")
            .acts("?")
            .offers("Stone")
    );
    assert!(dense("").attack("6 1, Dense, 8").acts("?").offers("Stone"));
}

#[test]
fn a_weapon_reaches_its_range_up_to_the_lowest_cap() {
    let reaches = |at, tokens| {
        case()
            .tokens(tokens)
            .survivor(at, &Case::stone("range: 3"))
            .board()
            .acts("?")
            .offers("Stone")
    };
    assert!(reaches("K12", "") && !reaches("J12", ""));
    assert!(
        reaches("K11", "MaxRange(9), MaxRange(2)") && !reaches("K12", "MaxRange(2), MaxRange(9)")
    );
}

#[test]
fn a_survivor_with_no_weapons_never_attacks() {
    let fight = case().ada("weapons: []").board().attack("");
    assert!(!fight.acts("?").offers("Stone"));
}

#[test]
fn draws_owed_for_an_attack_wait_for_all_its_hits() {
    let case = case()
        .card("A", r#"play: [Note("card")]"#)
        .deck("Idle, Idle, A, A")
        .on("Wounded", "DrawAi");
    let fight = case
        .location("L", r#"copies: 2, reflex: [Note("hit")]"#)
        .weapon("speed: 2")
        .board();
    assert_eq!(
        fight.attack("6 6, L, L, 8 8").notes(),
        "hit, hit, card, card"
    );
}
