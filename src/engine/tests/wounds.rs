//! Wounds, healing, life and tracks.

use super::{case, steps};
use crate::engine::{Outcome, Pile};
use crate::monster::TrackId;

#[test]
fn a_wound_takes_the_top_card_and_the_one_after_the_last_kills() {
    let table = case()
        .card("A", "")
        .deck("A | Idle")
        .with_mood("M", "")
        .on("Wounded", r#"Note("ow")"#)
        .alone();
    let table = table.wound("").wound("Idle");
    assert_eq!(
        (table.pile(Pile::Wounds), table.health()),
        ("Idle, A".into(), 1)
    );
    let table = table.wound("");
    assert_eq!(
        (table.outcome(), table.wounds(), table.notes()),
        (Some(Outcome::MonsterDies), 3, "ow, ow".into())
    );
}

#[test]
fn a_wound_that_reshuffles_raises_that_first_with_the_card_already_taken() {
    let case = case().deck("Idle").on("Wounded", r#"Note("wounded")"#);
    let table = case
        .on(
            "Reshuffled",
            r#"If(when: HealthAtMost(1), then: [Note("reshuffled")])"#,
        )
        .alone();
    assert_eq!(table.turn("").wound("Idle").notes(), "reshuffled, wounded");
}

#[test]
fn a_draw_owed_for_a_wound_follows_all_its_triggers() {
    let case = case()
        .card("A", r#"play: [Note("A")]"#)
        .deck("Idle, A")
        .on("Wounded", "DrawAi");
    assert_eq!(
        case.on("Wounded", r#"Note("second")"#)
            .alone()
            .wound("")
            .notes(),
        "second, A"
    );
}

#[test]
fn healing_moves_the_newest_wounds_to_the_very_bottom() {
    let table = steps("Heal(2)")
        .card("A", "")
        .card("B", "")
        .card("C", "")
        .deck("A, B, C | Idle")
        .alone();
    let table = table.wound("").wound("").wound("").run("");
    assert_eq!(
        [table.pile(Pile::Bottom), table.pile(Pile::Wounds)],
        ["C, B", "A"]
    );
    let table = table.run("");
    assert_eq!(
        (table.pile(Pile::Bottom), table.health()),
        ("C, B, A".into(), 5)
    );
    assert_eq!(table.turn("Idle").turn("").played(), "Test, Test, Idle, C");
}

#[test]
fn a_self_inflicted_wound_raises_the_event_but_is_not_the_survivors() {
    let table = steps("WoundSelf(2), WoundSelf(-1)")
        .on("Wounded", r#"Note("ow")"#)
        .alone()
        .run("");
    assert_eq!(
        (table.notes(), table.health(), table.wounds()),
        ("ow, ow".into(), 5, 0)
    );
}

#[test]
fn life_counts_down_takes_no_cards_and_heals_no_higher_than_it_began() {
    let table = steps("Heal(5)")
        .level("life: 3")
        .on("Wounded", r#"Note("ow")"#)
        .alone()
        .wound("")
        .wound("");
    assert_eq!(
        (table.health(), table.pile(Pile::Wounds), table.notes()),
        (1, String::new(), "ow, ow".into())
    );
    assert_eq!(table.clone().run("").health(), 3);
    assert_eq!(table.wound("").outcome(), Some(Outcome::MonsterDies));
}

#[test]
fn a_charge_costs_health_until_its_track_is_released() {
    let case = steps(r#"Charge("sun"), Charge("sun"), Charge("moon")"#)
        .special("Flare", r#"play: [Release(" SUN ")]"#);
    let table = case.on("Wounded", r#"Note("ow")"#).alone().run("");
    assert_eq!(
        (table.pile(Pile::Track(TrackId(0))), table.health()),
        ("Idle, Idle".into(), 4)
    );
    let table = table.play_card("Flare", "");
    assert_eq!(
        (table.pile(Pile::Discard), table.health(), table.notes()),
        ("Idle, Idle".into(), 6, String::new())
    );
}

#[test]
fn a_charge_reshuffles_but_never_kills() {
    let case = steps(r#"Charge("t"), Charge("t")"#).deck("Idle");
    let table = case
        .on(
            "Reshuffled",
            r#"If(when: TrackHolds("t", 1), then: [Note("held")])"#,
        )
        .alone();
    let table = table.turn("").run("Idle");
    assert_eq!((table.notes(), table.health()), ("held".into(), 1));
    assert_eq!(table.wound("").outcome(), Some(Outcome::MonsterDies));
}

#[test]
fn a_solar_flare_sinks_health_and_then_gives_it_back() {
    let case = case()
        .card("Bubble", r#"kind: Mood, discard_on: [Signal("flare")]"#)
        .special("Flare", r#"play: [Release("sun"), Signal("flare")]"#)
        .on(
            "TurnEnd",
            r#"Charge("sun"), If(when: TrackHolds("sun", 2), then: [Perform("Flare")])"#,
        );
    let table = case.deck("Bubble, Idle, Bubble, Idle").alone().turn("");
    assert_eq!(table.health(), 3);
    assert_eq!(table.turn("").health(), 5);
}
