//! Situations 35 to 40: searching, counting and swapping the decks.

use crate::engine::Pile;
use crate::engine::tests::{ADA, BRAM, case, on_ada, steps};
use crate::monster::BodyPart::Body;
use crate::monster::Stat;

#[test]
pub(crate) fn the_first_two_moods_revealed_enter_play() {
    let play = "MoveCards(which: Kind(Mood), from: Deck, to: InPlay, count: 2, reveal: 10), \
        ShuffleDeck(Ai)";
    let case = steps(play)
        .card("A", "kind: Mood")
        .card("B", "kind: Mood")
        .card("C", "kind: Mood");
    let fight = case
        .clone()
        .deck("Idle, B, Idle, A, C")
        .printed(35)
        .alone()
        .run("");
    assert_eq!(
        (
            fight.pile(Pile::InPlay),
            fight.pile(Pile::Top),
            fight.health()
        ),
        ("B, A".into(), String::new(), 4)
    );
    let deep = case
        .card("D", "")
        .deck("D, D, D, D, D, Idle, Idle, Idle, Idle, A, B");
    assert_eq!(deep.alone().run("").pile(Pile::InPlay), "A");
}

#[test]
fn amounts_count_the_wounds_and_the_hit_locations() {
    let play = r#"Attack(speed: "wounds", accuracy: 2, damage: 1, location: Body),
        Bleed("locations(quill)")"#;
    let case = on_ada(play)
        .location("Quill", r#"copies: 4, tags: ["quill"]"#)
        .location("Leg", "copies: 4");
    let fight = case
        .ada("armor: Armor(body: 9)")
        .printed(36)
        .board()
        .attack("6, Quill, 8")
        .wound("")
        .run("5 5");
    assert_eq!(
        (fight.armor(ADA, Body), fight.stat(ADA, Stat::Bleeding)),
        (7, 3)
    );
}

#[test]
pub(crate) fn the_hit_locations_are_reshuffled_each_turn() {
    let case = case()
        .on("TurnStart", "ShuffleDeck(HitLocations)")
        .location("A", "copies: 4");
    let fight = case.printed(37).board().attack("6, A, 1");
    assert_eq!(fight.showdown().locations.discard.len(), 1);
    assert!(fight.turn("").showdown().locations.discard.is_empty());
}

#[test]
fn a_second_phase_swaps_both_decks_and_the_basic_action() {
    let moult = r#"triggers: [Trigger(on: Wounded, when: HealthAtMost(5), once_per: Fight, play: [
        MoveCards(from: Deck, to: Archive), MoveCards(from: Discard, to: Archive),
        MoveCards(which: Tagged("winged"), from: Aside, to: Deck),
        MoveLocation(which: Tagged("grub"), to: Archive), MoveLocation(which: Tagged("winged"),
        to: Deck),
        PutInPlay("Moth")])]"#;
    let case = steps("BasicAction")
        .with_trait("Moult", moult)
        .special(
            "Moth",
            r#"kind: Trait, replaces_basic_action: [Note("moth")]"#,
        )
        .card("Swoop", r#"copies: 3, set_aside: true, tags: ["winged"]"#)
        .location("Ring", r#"copies: 2, tags: ["grub"]"#)
        .location("Wing", r#"copies: 2, set_aside: true, tags: ["winged"]"#);
    let fight = case.printed(38).board().wound("").run("").wound("").run("");
    assert_eq!((fight.notes(), fight.health()), ("basic, moth".into(), 4));
    assert_eq!(
        fight.locations(fight.showdown().locations.shuffled),
        "Wing, Wing"
    );
    assert_eq!(fight.wound("Swoop").health(), 3);
}

#[test]
fn a_location_returns_only_from_the_discard() {
    let case = steps(r#"MoveLocation(which: Named("Eye"), from: Discard, to: Top)"#)
        .location("Eye", "")
        .location("Leg", "copies: 2");
    let fight = case.printed(39).board().run("");
    assert_eq!(fight.top_locations(), "");
    assert_eq!(fight.attack("6, Eye, 1").run("").top_locations(), "Eye");
}

#[test]
fn a_card_lies_in_wait_face_down() {
    let play = r#"play: [If(when: Test("tokens == 0"), then: [AddTokens(1), ReturnToTop],
        else: [AddTokens(-1),
        ForEach(who: [Within(2)], play: [Suffer(damage: "target(mark(wax))", location: Body)])])]"#;
    let case = steps(r#"ForEach(who: [], play: [Gain(stat: Mark("wax"), amount: 2)])"#)
        .card("Fuse", play)
        .deck("Fuse, Idle");
    let armor = "armor: Armor(body: 9)";
    let fight = case
        .ada(armor)
        .survivor("A1", armor)
        .printed(40)
        .board()
        .run("")
        .turn("");
    assert_eq!(
        (fight.pile(Pile::Top), fight.armor(ADA, Body)),
        ("Fuse, Idle".into(), 9)
    );
    let fight = fight.acts("Ada, pass, pass").turn("");
    assert_eq!(
        (
            fight.armor(ADA, Body),
            fight.armor(BRAM, Body),
            fight.pile(Pile::Discard)
        ),
        (7, 9, "Fuse".into())
    );
}
