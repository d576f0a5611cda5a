//! Wounds, healing, life and tracks.

use super::{case, steps};
use crate::engine::{Outcome, Pile};
use crate::monster::TrackId;

#[test]
fn a_wound_takes_the_top_card_and_the_one_after_the_last_kills() {
    let fight = case()
        .card("A", "")
        .deck("A | Idle")
        .with_mood("M", "")
        .on("Wounded", r#"Note("ow")"#)
        .alone();
    let fight = fight.wound("").wound("Idle");
    assert_eq!(
        (fight.pile(Pile::Wounds), fight.health()),
        ("Idle, A".into(), 1)
    );
    let fight = fight.wound("");
    assert_eq!(
        (fight.outcome(), fight.wounds(), fight.notes()),
        (Some(Outcome::MonsterDies), 3, "ow, ow".into())
    );
}

#[test]
fn a_wound_that_reshuffles_raises_that_first_with_the_card_already_taken() {
    let case = case().deck("Idle").on("Wounded", r#"Note("wounded")"#);
    let fight = case
        .on(
            "Reshuffled",
            r#"If(when: HealthAtMost(1), then: [Note("reshuffled")])"#,
        )
        .alone();
    assert_eq!(fight.turn("").wound("Idle").notes(), "reshuffled, wounded");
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
pub(super) fn healing_moves_the_newest_wounds_to_the_very_bottom() {
    let fight = steps("Heal(2)")
        .card("A", "")
        .card("B", "")
        .card("C", "")
        .deck("A, B, C | Idle")
        .alone();
    let fight = fight.wound("").wound("").wound("").run("");
    assert_eq!(
        [fight.pile(Pile::Bottom), fight.pile(Pile::Wounds)],
        ["C, B", "A"]
    );
    let fight = fight.run("");
    assert_eq!(
        (fight.pile(Pile::Bottom), fight.health()),
        ("C, B, A".into(), 5)
    );
    assert_eq!(fight.turn("Idle").turn("").played(), "Test, Test, Idle, C");
}

#[test]
pub(super) fn a_self_inflicted_wound_raises_the_event_but_is_not_the_survivors() {
    let fight = steps("WoundSelf(2), WoundSelf(-1)")
        .on("Wounded", r#"Note("ow")"#)
        .alone()
        .run("");
    assert_eq!(
        (fight.notes(), fight.health(), fight.wounds()),
        ("ow, ow".into(), 5, 0)
    );
}

#[test]
fn life_counts_down_takes_no_cards_and_heals_no_higher_than_it_began() {
    let fight = steps("Heal(5)")
        .level("life: 3")
        .on("Wounded", r#"Note("ow")"#)
        .alone()
        .wound("")
        .wound("");
    assert_eq!(
        (fight.health(), fight.pile(Pile::Wounds), fight.notes()),
        (1, String::new(), "ow, ow".into())
    );
    assert_eq!(fight.clone().run("").health(), 3);
    assert_eq!(fight.wound("").outcome(), Some(Outcome::MonsterDies));
}

#[test]
pub(super) fn a_charge_costs_health_until_its_track_is_released() {
    let case = steps(r#"Charge("sun"), Charge("sun"), Charge("moon")"#)
        .special("Flare", r#"play: [Release(" SUN ")]"#);
    let fight = case.on("Wounded", r#"Note("ow")"#).alone().run("");
    assert_eq!(
        (fight.pile(Pile::Track(TrackId(0))), fight.health()),
        ("Idle, Idle".into(), 4)
    );
    let fight = fight.play_card("Flare", "");
    assert_eq!(
        (fight.pile(Pile::Discard), fight.health(), fight.notes()),
        ("Idle, Idle".into(), 6, String::new())
    );
}

#[test]
fn a_charge_reshuffles_but_never_kills() {
    let case = steps(r#"Charge("t"), Charge("t")"#).deck("Idle");
    let fight = case
        .on(
            "Reshuffled",
            r#"If(when: TrackHolds("t", 1), then: [Note("held")])"#,
        )
        .alone();
    let fight = fight.turn("").run("Idle");
    assert_eq!((fight.notes(), fight.health()), ("held".into(), 1));
    assert_eq!(fight.wound("").outcome(), Some(Outcome::MonsterDies));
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
    let fight = case.deck("Bubble, Idle, Bubble, Idle").alone().turn("");
    assert_eq!(fight.health(), 3);
    assert_eq!(fight.turn("").health(), 5);
}
