//! Playing a card by its kind.

use super::{Case, case, steps};
use crate::engine::Pile;

fn duration(more: &str) -> Case {
    case().card(
        "D",
        &format!(r#"kind: Duration, play: [Note("play")], finish: [Note("finish")], {more}"#),
    )
}

#[test]
fn moods_and_traits_enter_play_before_they_run_and_cost_health() {
    for kind in ["Mood", "Trait"] {
        let card = format!(r#"kind: {kind}, play: [If(when: InPlay("A"), then: [Note("in")])]"#);
        let fight = case().card("A", &card).deck("A, Idle").alone().turn("");
        assert_eq!(
            (fight.notes(), fight.pile(Pile::InPlay), fight.health()),
            ("in".into(), "A".into(), 2)
        );
    }
}

#[test]
fn a_mood_replaces_the_others_only_under_one_mood_at_a_time() {
    let moody = || {
        case()
            .with_mood("Old", "")
            .with_trait("T", "")
            .card("New", "kind: Mood")
            .deck("New")
    };
    assert_eq!(moody().alone().turn("").pile(Pile::InPlay), "Old, T, New");
    let fight = moody().monster("one_mood_at_a_time: true").alone().turn("");
    assert_eq!(
        (fight.pile(Pile::InPlay), fight.pile(Pile::Discard)),
        ("T, New".into(), "Old".into())
    );
}

#[test]
fn a_trait_replaces_no_mood() {
    let case = case()
        .with_mood("Old", "")
        .card("T", "kind: Trait")
        .deck("T")
        .monster("one_mood_at_a_time: true");
    assert_eq!(case.alone().turn("").pile(Pile::InPlay), "Old, T");
}

#[test]
fn a_duration_card_plays_lies_face_up_and_finishes() {
    let fight = duration("").deck("D, Idle").alone().turn("");
    assert_eq!(
        (fight.pile(Pile::Top), fight.health()),
        ("D, Idle".into(), 3)
    );
    let fight = fight.turn("");
    assert_eq!(
        [fight.notes(), fight.pile(Pile::Discard), fight.played()],
        ["play, finish", "D", "D, D"]
    );
}

#[test]
fn a_repeat_card_plays_again_and_again() {
    let fight = case()
        .card("R", r#"kind: Repeat, play: [Note("R")]"#)
        .deck("R, Idle")
        .alone()
        .turn("")
        .turn("");
    assert_eq!([fight.notes(), fight.pile(Pile::Top)], ["R, R", "R, Idle"]);
}

#[test]
fn a_face_up_card_that_is_taken_is_an_ordinary_card_again() {
    for (take, script) in [
        ("WoundSelf(1), Heal(1)", ""),
        (r#"Charge("t"), Release("t")"#, "D"),
    ] {
        let fight = duration("")
            .special("Test", &format!("play: [{take}]"))
            .deck("D")
            .alone();
        assert_eq!(fight.turn("").run("").turn(script).notes(), "play, play");
    }
}

#[test]
fn a_face_up_card_stays_on_top_through_a_shuffle() {
    let fight = duration("")
        .deck("D, Idle")
        .on("TurnEnd", "Shuffle")
        .alone()
        .turn("");
    assert_eq!(
        [fight.pile(Pile::Top), fight.pile(Pile::Deck)],
        ["D", "Idle"]
    );
    assert_eq!(fight.turn("").notes(), "play, finish");
}

#[test]
fn a_face_up_cards_modifiers_apply_only_while_it_lies_there() {
    let fight = duration("while_in_play: [Toughness(2)]")
        .deck("D, Idle")
        .alone();
    assert_eq!(fight.now().toughness(None), 8);
    let fight = fight.turn("");
    assert_eq!(fight.now().toughness(None), 10);
    assert_eq!(fight.wound("").now().toughness(None), 8);
}

#[test]
fn a_card_counts_as_played_even_if_the_monster_dies_during_it() {
    let fight = case()
        .card("A", r#"play: [WoundSelf(1), Note("after")]"#)
        .deck("A")
        .alone()
        .turn("");
    assert_eq!(
        (fight.health(), fight.state.deck.cards_played, fight.notes()),
        (0, 1, String::new())
    );
}

#[test]
fn a_special_card_that_leaves_play_is_set_aside() {
    for leave in ["Discard", "Archive", "ReturnToTop", "DiscardMoods"] {
        let case = steps(r#"PutInPlay("S")"#)
            .special("S", &format!(r#"kind: Mood, play: [Note("S"), {leave}]"#));
        let fight = case.alone().run("").run("");
        assert_eq!(
            (fight.notes(), fight.health(), fight.pile(Pile::InPlay)),
            ("S, S".into(), 7, String::new())
        );
    }
}

#[test]
pub(super) fn the_newest_replacement_is_the_basic_action() {
    let case = steps("BasicAction")
        .with_trait("Old", r#"replaces_basic_action: [Note("old")]"#)
        .with_mood(
            "New",
            r#"replaces_basic_action: [Note("new")], discard_on: [Wounded]"#,
        );
    assert_eq!(case.alone().run("").wound("").run("").notes(), "new, old");
}
