//! Taking a card, and the draws of the monster's turn.

use super::{Case, case, heard};
use crate::engine::Pile;

fn noting(case: Case, event: &str) -> Case {
    case.on(event, &format!("Note({event:?})"))
}

#[test]
fn a_turn_is_its_start_one_draw_and_its_end() {
    let case = case().card("A", r#"play: [Note("A")]"#).deck("| A, Idle");
    let fight = noting(noting(case, "TurnEnd"), "TurnStart")
        .alone()
        .turn("A");
    assert_eq!(
        (fight.notes(), fight.pile(Pile::Discard)),
        ("TurnStart, A, TurnEnd".into(), "A".into())
    );
    assert_eq!((fight.health(), fight.state.deck.cards_played), (3, 1));
}

#[test]
fn the_discard_is_reshuffled_only_when_a_card_is_needed() {
    let case = case()
        .card("A", r#"kind: Normal, play: [Note("A")]"#)
        .deck("A");
    let fight = noting(case, "Reshuffled").alone().turn("");
    assert_eq!(
        (fight.notes(), fight.pile(Pile::Discard)),
        ("A".into(), "A".into())
    );
    assert_eq!(fight.turn("A").notes(), "A, Reshuffled, A");
}

#[test]
fn a_mood_drawn_by_a_reshuffle_enters_play_after_the_event() {
    let fight = case()
        .with_mood("Sulk", "discard_on: [Reshuffled, TurnStart]")
        .deck("")
        .alone()
        .turn("Sulk");
    assert_eq!(
        (heard!(fight, Reshuffled), fight.pile(Pile::InPlay)),
        (1, "Sulk".into())
    );
}

#[test]
fn a_card_is_not_played_if_the_reshuffle_kills_the_monster() {
    let fight = case()
        .deck("Idle")
        .on("Reshuffled", "WoundSelf(1)")
        .alone()
        .turn("")
        .turn("Idle");
    assert_eq!((fight.health(), fight.state.deck.cards_played), (0, 1));
}

#[test]
pub(super) fn a_draw_that_is_owed_waits_until_the_card_is_put_away() {
    let fight = case()
        .card(
            "A",
            r#"play: [If(when: Rolls(6), then: [DrawAi]), Note("end")]"#,
        )
        .deck("A")
        .alone();
    let fight = fight.turn("6, A, 5");
    assert_eq!(
        (fight.played(), fight.notes()),
        ("A, A".into(), "end, end".into())
    );
}

#[test]
fn extra_draws_add_up_and_are_counted_once_the_turn_has_started() {
    let two = || {
        case()
            .with_trait("A", "while_in_play: [ExtraDraws(1)]")
            .tokens("ExtraDraws(2)")
    };
    assert_eq!(two().alone().turn("").state.deck.cards_played, 4);
    let mood = || {
        case()
            .card("M", "kind: Mood, while_in_play: [ExtraDraws(1)]")
            .deck("M, Idle, Idle, Idle")
    };
    assert_eq!(mood().alone().turn("").played(), "M");
    assert_eq!(
        mood().on("TurnStart", "DrawAi").alone().turn("").played(),
        "M, Idle, Idle"
    );
}

#[test]
fn negative_extra_draws_take_the_turns_draw_and_no_other() {
    let fight = case()
        .tokens("ExtraDraws(-3)")
        .on("TurnEnd", "DrawAi")
        .alone()
        .turn("");
    assert_eq!(fight.played(), "Idle");
}

#[test]
fn no_draw_drops_every_draw_owed() {
    let case = case().card(
        "M",
        "kind: Mood, play: [DrawAi, DrawAi], while_in_play: [NoDraw], discard_on: [TurnEnd]",
    );
    assert_eq!(case.deck("M, Idle").alone().turn("").played(), "M");
}

#[test]
fn a_run_ends_after_fifty_draws() {
    let play = |until: u8| {
        let again = format!(
            r#"AddCounter("n", 1), If(when: Not(CounterAtLeast("n", {until})), then: [DrawAi])"#
        );
        let fight = case()
            .card("A", &format!("kind: Repeat, play: [{again}]"))
            .deck("A")
            .alone()
            .turn("");
        (
            fight.state.deck.cards_played,
            fight.state.deck.had_endless_turn,
        )
    };
    assert_eq!(
        [play(50), play(51), play(99)],
        [(50, false), (50, true), (50, true)]
    );
}

#[test]
fn the_start_of_the_turn_is_a_run_of_its_own() {
    let case = case()
        .card("A", "kind: Repeat, play: [DrawAi]")
        .deck("A")
        .on("TurnStart", "DrawAi");
    assert_eq!(case.alone().turn("").state.deck.cards_played, 100);
}

#[test]
fn with_no_card_the_basic_action_follows_even_if_the_event_puts_cards_back() {
    let case = noting(
        case().with_mood("M", "discard_on: [DeckExhausted]"),
        "DeckExhausted",
    );
    let fight = case.deck("").alone().turn("");
    assert_eq!(
        (fight.notes(), fight.pile(Pile::Discard)),
        ("DeckExhausted, basic".into(), "M".into())
    );
    assert_eq!(fight.state.deck.cards_played, 0);
}

#[test]
fn basic_actions_with_no_card_to_draw_count_toward_the_fifty() {
    let fight = case()
        .monster(r#"basic_action: [AddCounter("n", 1), DrawAi]"#)
        .deck("")
        .alone()
        .turn("");
    assert_eq!(
        (fight.counter(), fight.state.deck.had_endless_turn),
        (50, true)
    );
}
