//! Changes made by hand.

use super::table::space;
use super::{ADA, BRAM, case, steps};
use crate::engine::{Actor, Adjustment, Pile};
use crate::monster::{Attribute, Direction, Event};

#[test]
fn calming_takes_the_mood_that_has_been_in_play_longest() {
    let table = case()
        .card("New", "kind: Mood")
        .with_trait("T", "")
        .with_mood("Old", "")
        .deck("New")
        .alone()
        .turn("");
    assert_eq!(
        table.adjust(Adjustment::Calm(None)).pile(Pile::InPlay),
        "T, New"
    );
}

#[test]
fn a_board_event_can_be_raised_without_a_board() {
    let table = case().with_mood("M", "discard_on: [SurvivorDies]").alone();
    assert_eq!(
        table
            .adjust(Adjustment::Raise(Event::SurvivorDies))
            .pile(Pile::Discard),
        "M"
    );
}

#[test]
fn forcing_a_card_that_was_not_dealt_keeps_the_health() {
    let table = case().card("A", "").alone();
    let card = table.matchup.monster.find_card("A").unwrap();
    let table = table.adjust(Adjustment::Force(card));
    assert_eq!((table.health(), table.turn("").played()), (7, "A".into()));
}

#[test]
fn figures_can_be_moved_only_to_free_spaces() {
    let table = case().survivors("K10 A1").board();
    let refused = [
        Adjustment::MoveSurvivor(BRAM, space("K10")),
        Adjustment::MoveSurvivor(ADA, space("L9")),
        Adjustment::MoveActor(Actor::Monster, space("K9")),
        Adjustment::MoveActor(Actor::Monster, space("V1")),
        Adjustment::MoveActor(Actor::Minion(0), space("C3")),
    ];
    assert!(
        !refused
            .into_iter()
            .any(|adjustment| table.now().accepts(adjustment))
    );
    let table = table
        .adjust(Adjustment::MoveActor(Actor::Monster, space("L8")))
        .adjust(Adjustment::Face(Direction::East));
    assert_eq!(
        table
            .adjust(Adjustment::Token(Attribute::Toughness, 2))
            .monster(),
        "L8 East"
    );
}

#[test]
fn a_flow_takes_adjustments() {
    let table = steps("Flow").actions("Dash").ada("survival: 1").board();
    assert_eq!(table.run("wound, pass").health(), 6);
}
