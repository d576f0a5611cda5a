//! The survivors' turn, and when either side stands up.

use super::{ADA, BRAM, case, heard, on_ada, steps};
use crate::engine::{Adjustment, Outcome};

#[test]
fn survivors_act_once_each_in_any_order() {
    let fight = case().survivors("K10 A1 V1").board();
    assert_eq!(
        fight.clone().acts("Cleo, pass, ?").offered(),
        ["Ada", "Bram"]
    );
    assert_eq!(
        fight.acts("Cleo, pass, Bram, A2, pass, pass").at(BRAM),
        "A2"
    );
}

#[test]
fn an_act_is_one_move_and_one_activation_in_either_order() {
    assert_eq!(case().board().acts("Stone, 1, K12").at(ADA), "K12");
    assert_eq!(
        case().survivors("K12").board().acts("K10, ?").offered(),
        ["Stone", "Bare Hands", "pass"]
    );
    assert!(!case().board().acts("Stone, 1, ?").offers("Stone"));
}

#[test]
fn survivors_move_orthogonally_and_never_through_an_occupied_space() {
    let fight = case()
        .ada("movement: 3")
        .survivor("K11", "")
        .board()
        .acts("Ada, ?");
    assert!(["H10", "J12", "J8"].iter().all(|at| fight.offers(at)));
    assert!(
        !["K11", "K12", "K9", "K7", "I12", "G10"]
            .iter()
            .any(|at| fight.offers(at))
    );
}

#[test]
fn the_dead_take_no_space() {
    assert!(
        case()
            .survivors("K10 K11")
            .board()
            .adjust(Adjustment::Kill(BRAM))
            .acts("?")
            .offers("K11")
    );
}

#[test]
fn a_survivor_knocked_down_in_the_monsters_turn_loses_an_act_and_lies_through_the_next_turn() {
    let case = case()
        .card("A", "play: [PickTarget([[]]), Bash]")
        .deck("A, A, Idle");
    let fight = case.board().turn("").acts("");
    assert!(fight.is_down(ADA));
    let fight = fight.turn("");
    assert_eq!(
        (fight.is_down(ADA), heard!(fight, KnockedDown(_))),
        (false, 1)
    );
}

#[test]
fn a_survivor_knocked_down_in_their_own_turn_loses_the_rest_of_it_and_stands_after_the_monsters() {
    let fight = case()
        .location("A", "reflex: [Bash]")
        .board()
        .acts("Stone, 6, A, 1");
    assert!(fight.is_down(ADA) && !fight.turn("").is_down(ADA));
}

#[test]
fn the_monster_stands_when_either_turn_starts_and_on_a_draw() {
    let falling = || {
        case()
            .card("Trip", "play: [MonsterFalls]")
            .card("Twice", "play: [MonsterFalls, DrawAi]")
    };
    assert!(
        !falling()
            .deck("Trip")
            .board()
            .turn("")
            .showdown()
            .monster_down
    );
    assert!(
        falling()
            .board()
            .play_card("Trip", "")
            .showdown()
            .monster_down
    );
    assert!(
        !falling()
            .board()
            .play_card("Twice", "")
            .showdown()
            .monster_down
    );
    let fight = steps("MonsterFalls")
        .tokens("NoDraw")
        .on("TurnStart", "MonsterFalls")
        .board()
        .run("")
        .turn("");
    assert_eq!(heard!(fight, MonsterStands), 2);
}

#[test]
fn an_indomitable_monster_stands_at_the_end_of_any_attack() {
    let down = |tokens| on_ada("MonsterFalls").tokens(tokens).board().run("");
    assert!(
        down("Indomitable").showdown().monster_down && down("").attack("1").showdown().monster_down
    );
    assert!(!down("Indomitable").attack("1").showdown().monster_down);
    let own =
        on_ada("MonsterFalls, Attack(speed: 1, accuracy: 2, damage: 1)").tokens("Indomitable");
    assert!(!own.board().run("1").showdown().monster_down);
}

#[test]
fn the_fight_ends_at_once_when_the_monster_dies() {
    let case = case()
        .deck("")
        .location("A", r#"copies: 2, on_wound: [Note("no")]"#)
        .weapon("speed: 2");
    let fight = case.board().attack("6 6, A, A, 8");
    assert_eq!(
        (fight.outcome(), fight.notes()),
        (Some(Outcome::MonsterDies), String::new())
    );
}
