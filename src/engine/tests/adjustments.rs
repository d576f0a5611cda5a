//! Changes made by hand.

use super::scripted_fight::space;
use super::{ADA, BRAM, case, steps};
use crate::engine::{Actor, Adjustment, Pile};
use crate::monster::{Attribute, Direction, Event};

#[test]
fn calming_takes_the_mood_that_has_been_in_play_longest() {
    let fight = case()
        .card("New", "kind: Mood")
        .with_trait("T", "")
        .with_mood("Old", "")
        .deck("New")
        .alone()
        .turn("");
    assert_eq!(
        fight.adjust(Adjustment::Calm(None)).pile(Pile::InPlay),
        "T, New"
    );
}

#[test]
fn a_board_event_can_be_raised_without_a_board() {
    let fight = case().with_mood("M", "discard_on: [SurvivorDies]").alone();
    assert_eq!(
        fight
            .adjust(Adjustment::Raise(Event::SurvivorDies))
            .pile(Pile::Discard),
        "M"
    );
}

#[test]
fn forcing_a_card_that_was_not_dealt_keeps_the_health() {
    let fight = case().card("A", "").alone();
    let card = fight.matchup.monster.find_card("A").unwrap();
    let fight = fight.adjust(Adjustment::Force(card));
    assert_eq!((fight.health(), fight.turn("").played()), (7, "A".into()));
}

#[test]
fn figures_can_be_moved_only_to_free_spaces() {
    let fight = case().survivors("K10 A1").board();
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
            .any(|adjustment| fight.now().accepts(adjustment))
    );
    let fight = fight
        .adjust(Adjustment::MoveActor(Actor::Monster, space("L8")))
        .adjust(Adjustment::Face(Direction::East));
    assert_eq!(
        fight
            .adjust(Adjustment::Token(Attribute::Toughness, 2))
            .monster(),
        "L8 East"
    );
}

#[test]
fn a_flow_takes_adjustments() {
    let fight = steps("Flow").actions("Dash").ada("survival: 1").board();
    assert_eq!(fight.run("wound, pass").health(), 6);
}
