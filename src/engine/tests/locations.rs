//! The hit location deck: traps, order, reactions, critical wounds and persistent injuries.

use super::{Case, case, heard, steps};

const REACTIONS: &str =
    r#"on_wound: [Note("wound")], on_failure: [Note("failure")], reflex: [Note("reflex")]"#;

fn noting(case: Case, name: &str, more: &str) -> Case {
    case.location(name, &format!("reflex: [Note({name:?})], {more}"))
}

#[test]
fn the_discard_is_reshuffled_when_the_deck_runs_out_and_a_hit_with_no_card_is_lost() {
    let fight = case()
        .location("A", "copies: 2")
        .weapon("speed: 3")
        .board()
        .attack("6 1 1, A, 8");
    assert_eq!(fight.locations(fight.showdown().locations.discard), "A");
    assert_eq!(fight.attack("6 6 6, A, A, 8 8").wounds(), 3);
}

#[test]
fn a_trap_cancels_every_hit_stands_the_monster_and_reshuffles() {
    let case = steps("MonsterFalls")
        .location("A", "copies: 2")
        .location("Trap", "trap: [Bleed(1)]");
    let fight = case
        .weapon("speed: 2")
        .board()
        .attack("6 1, A, 1")
        .run("")
        .attack("6 6, A, Trap");
    assert_eq!(
        (
            fight.bleeding(),
            fight.wounds(),
            fight.showdown().monster_down
        ),
        ("Ada".into(), 0, false)
    );
    assert_eq!(
        fight.locations(fight.showdown().locations.shuffled),
        "A, A, Trap"
    );
}

#[test]
fn the_attacker_orders_the_hits_with_first_strikes_first() {
    let case = noting(
        noting(noting(case(), "A", ""), "B", ""),
        "First",
        "first_strike: true",
    );
    assert_eq!(
        case.weapon("speed: 3")
            .board()
            .attack("6 6 6, A, B, First, 1, B, 1 1")
            .notes(),
        "First, B, A"
    );
}

#[test]
fn reactions_follow_the_wound() {
    let fight = case()
        .location("A", REACTIONS)
        .on("Wounded", r#"Note("event")"#)
        .board();
    assert_eq!(
        fight.clone().attack("6, A, 8").notes(),
        "event, wound, reflex"
    );
    assert_eq!(fight.attack("6, A, 7").notes(), "failure, reflex");
}

#[test]
fn a_critical_wounds_whatever_the_toughness_and_cancels_the_reactions() {
    let case = case().level("toughness: 99").location(
        "A",
        &format!(r#"critical: [Note("critical")], {REACTIONS}"#),
    );
    let fight = case.ada("luck: 5").board().attack("6, A, 5");
    assert_eq!((fight.notes(), fight.wounds()), ("critical".into(), 1));
}

#[test]
fn an_impervious_location_is_a_failure_and_its_critical_deals_no_wound() {
    let case = case().location(
        "A",
        &format!(r#"impervious: true, critical: [Note("critical")], {REACTIONS}"#),
    );
    let fight = case
        .weapon("keywords: [Savage]")
        .board()
        .attack("6, A, 9")
        .attack("6, A, 10");
    assert_eq!(
        (fight.notes(), fight.wounds()),
        ("failure, reflex, critical".into(), 0)
    );
}

#[test]
fn hits_not_yet_resolved_are_lost_if_the_attacker_is_down_or_out_of_range() {
    for reaction in ["Bash", "Knockback(1)", "Move(to: Back)"] {
        let case = case()
            .location("A", &format!("copies: 2, reflex: [{reaction}]"))
            .weapon("speed: 2");
        let fight = case.board().attack("6 6, A, A, 8");
        assert_eq!(
            (
                fight.wounds(),
                fight.locations(fight.showdown().locations.discard)
            ),
            (1, "A, A".into())
        );
    }
}

#[test]
fn a_persistent_injury_stays_out_of_the_deck_and_changes_cards_until_it_is_moved() {
    let card = r#"play: [Note("whole")], if_injured: [("Lame",
        [If(when: Injured("Lame"), then: [Note("lame")])])]"#;
    let case = case().special("Test", card).special(
        "Mend",
        r#"play: [MoveLocation(which: Named("Leg"), to: Deck)]"#,
    );
    let fight = case
        .location("Leg", r#"critical: [], persistent_injury: "Lame""#)
        .board();
    let fight = fight
        .attack("6, Leg, 9")
        .run("")
        .attack("6, Leg, 10")
        .run("")
        .attack("6");
    assert_eq!(
        fight
            .play_card("Mend", "")
            .run("")
            .attack("6, Leg, 1")
            .notes(),
        "whole, lame, whole"
    );
}

#[test]
pub(super) fn a_location_can_move_itself() {
    let moving = |to| {
        let case = case()
            .location(
                "A",
                &format!("reflex: [MoveLocation(which: This, to: {to})]"),
            )
            .location("B", "");
        case.board().attack("6, A, 1")
    };
    assert_eq!(heard!(moving("Top").attack("6, 1"), Reacts(_)), 2);
    let (shuffled, archived) = (moving("Deck"), moving("Archive"));
    assert_eq!(
        shuffled.locations(shuffled.showdown().locations.shuffled),
        "A, B"
    );
    assert_eq!(
        archived.locations(archived.showdown().locations.in_game()),
        "B"
    );
}

#[test]
fn locations_set_aside_join_the_deck_only_when_moved() {
    let case = steps(r#"MoveLocation(which: Tagged("late"), to: Deck)"#).location("A", "");
    let fight = case
        .location("B", r#"copies: 2, set_aside: true, tags: ["late"]"#)
        .board();
    assert_eq!(fight.locations(fight.showdown().locations.shuffled), "A");
    let fight = fight.run("");
    assert_eq!(
        fight.locations(fight.showdown().locations.shuffled),
        "A, B, B"
    );
}

#[test]
fn a_waiting_hit_is_lost_if_its_card_is_moved() {
    let case = case()
        .location(
            "A",
            r#"reflex: [MoveLocation(which: Named("B"), to: Archive)]"#,
        )
        .location("B", "");
    assert_eq!(
        case.weapon("speed: 2")
            .board()
            .attack("6 6, A, B, A, 8")
            .wounds(),
        1
    );
}

#[test]
pub(super) fn an_attack_can_be_given_one_more_location_but_no_later_attack_is() {
    let plain = || steps("DrawLocation").location("B", "copies: 2");
    assert_eq!(
        plain()
            .location("A", "reflex: [DrawLocation]")
            .board()
            .attack("6, A, 8, B, 8")
            .wounds(),
        2
    );
    assert_eq!(
        plain()
            .on("SurvivorAttacks", "DrawLocation")
            .board()
            .attack("6, B, B, 8 8")
            .wounds(),
        2
    );
    assert_eq!(plain().board().run("").attack("6, B, 8").wounds(), 1);
}

#[test]
fn a_monster_with_no_locations_has_twenty_blank_ones() {
    assert_eq!(case().board().showdown().locations.shuffled.len(), 20);
}

#[test]
fn a_hit_that_is_lost_cannot_turn_up_the_trap() {
    let case = case()
        .location("A", "reflex: [Bash, DrawLocation]")
        .location("Pit", r#"trap: [Note("sprung")]"#);
    assert_eq!(case.board().attack("6, A, 8").notes(), "");
}

#[test]
fn a_reaction_can_send_its_own_location_one_way_and_another_location_another() {
    let moves = r#"reflex: [MoveLocation(which: This, to: Archive),
        MoveLocation(which: Named("B"), to: Deck), MoveLocation(which: Tagged("c"), to: Deck)]"#;
    let fight = case()
        .location("A", moves)
        .location("B", "set_aside: true")
        .location("C", r#"set_aside: true, tags: ["c"]"#)
        .board()
        .attack("6, A, 1");
    assert_eq!(
        fight.locations(fight.showdown().locations.in_game()),
        "B, C"
    );
}

#[test]
fn a_trap_sees_the_cards_that_were_drawn_with_it() {
    let notes = |other: &str| {
        let trap = r#"trap: [If(when: Exists(Locations([Named("Eye"), In(Drawn)])),
            then: [Note("seen")])]"#;
        let case = case().location("Trap", trap).weapon("speed: 2");
        let fight = case.location("Eye", "").location("Hide", "").board();
        fight.attack(&format!("6 6, Trap, {other}")).notes()
    };
    assert_eq!([notes("Eye"), notes("Hide")], ["seen", ""]);
}
