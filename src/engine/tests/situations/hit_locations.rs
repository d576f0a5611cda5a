//! Situations 41 to 47: hit locations with rules of their own.

use crate::engine::tests::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::engine::{InjuryBoxes, Outcome, Pile};
use crate::monster::BodyPart::{Body, Head};
use crate::monster::Stat;

#[test]
fn a_wound_replaces_the_card_even_with_no_reactions() {
    let plate = r#"copies: 2, when_wounded: [MoveLocation(which: This, to: Archive),
        MoveLocation(which: Tagged("flesh"), from: Aside, to: Deck, count: 1)]"#;
    let case = steps("MonsterFalls")
        .location("Plate", plate)
        .location("Flesh", r#"copies: 2, set_aside: true, tags: ["flesh"]"#);
    let fight = case
        .printed(41)
        .board()
        .run("")
        .attack("6, Plate, 8, Flesh");
    let locations = &fight.showdown().locations;
    assert_eq!(
        (fight.locations(locations.shuffled), locations.discard.len()),
        ("Plate, Flesh".into(), 0)
    );
}

#[test]
fn a_broken_leg_trips_it_and_stops_its_grabs() {
    let leg = r#"copies: 2, critical: [], persistent_injury: "Broken Leg", triggers: [
        Trigger(on: Before(MonsterMove), also_on: [Before(Draw)], when: Not(Rolls(2)),
        play: [Cancel, MonsterFalls]),
        Trigger(on: Before(Grab), play: [Cancel])]"#;
    let case = on_ada("Grab, Move(to: Back, spaces: 1)").location("Leg", leg);
    let fight = case.printed(42).board().attack("6, Leg, 10");
    let moved = fight.clone().run("2");
    assert_eq!(
        (moved.monster(), moved.is_down(ADA)),
        ("K7 South".into(), false)
    );
    let fallen = fight.clone().run("1");
    assert_eq!(
        (fallen.monster(), fallen.showdown().monster_down),
        ("K8 South".into(), true)
    );
    assert_eq!(fight.turn("1").played(), "");
}

#[test]
fn flanks_and_clubs_do_better_here() {
    let ribs = r#"copies: 4, critical: [Note("critical")], here: [
        When(TargetIs([OnFlank]), [Bonus(stat: Strength, amount: 2)]), When(With("club"),
        [Bonus(stat: Luck, amount: 2)])]"#;
    let case = case().location("Ribs", ribs).printed(43);
    let plain = case
        .clone()
        .board()
        .attack("6, Ribs, 6")
        .attack("6, Ribs, 8");
    assert_eq!((plain.wounds(), plain.notes()), (1, String::new()));
    assert_eq!(
        case.clone()
            .survivors("J8")
            .board()
            .attack("6, Ribs, 6")
            .wounds(),
        1
    );
    assert_eq!(
        case.weapon(r#"tags: ["club"]"#)
            .board()
            .attack("6, Ribs, 8")
            .notes(),
        "critical"
    );
}

#[test]
fn a_counter_attack_aims_at_the_head() {
    let case = case()
        .monster(
            "basic_action: [PickTarget([[Closest]]), Attack(speed: 2, accuracy: 2, damage: 1)]",
        )
        .location(
            "Jaw",
            "copies: 2, reflex: [BasicActionOnTarget(modifiers: [HitsLand(Head)])]",
        );
    assert_eq!(
        case.ada("armor: Armor(head: 9)")
            .printed(44)
            .board()
            .attack("6, Jaw, 1, 5 5")
            .armor(ADA, Head),
        7
    );
}

#[test]
pub(crate) fn a_critical_calms_it_and_rallies_the_fallen() {
    let case = case().with_mood("A", "").location(
        "Heart",
        "copies: 2, critical: [Calm, ForEach(who: [KnockedDown], play: [Stand])]",
    );
    let fight = case
        .survivors("K10 A1")
        .printed(45)
        .board()
        .knock_down(BRAM)
        .attack("6, Heart, 10, A");
    assert_eq!(
        (fight.pile(Pile::InPlay), fight.is_down(BRAM)),
        (String::new(), false)
    );
}

#[test]
pub(crate) fn a_critical_kills_it_or_heals_those_nearby() {
    let gland = r#"copies: 2, critical: [If(when: Rolls(10), then: [MonsterDies],
        else: [ForEach(who: [InZone("Spray")], play: [HealInjuries()])])]"#;
    let case = on_ada("Suffer(damage: 1, location: Body)")
        .location("Gland", gland)
        .monster(r#"zones: [Zone(name: "Spray", shape: ["XX", "MM", "MM"])]"#);
    let fight = case.printed(46).board().run("");
    assert_eq!(
        fight.clone().attack("6, Gland, 10, 10").outcome(),
        Some(Outcome::MonsterDies)
    );
    assert_eq!(
        fight.attack("6, Gland, 10, 9").showdown()[ADA].boxes[Body as usize],
        InjuryBoxes::Clear
    );
}

#[test]
pub(crate) fn a_killing_wound_here_is_rewarded() {
    let throat = r#"copies: 2, on_kill: [Award(),
        If(when: TargetIs([Tagged("female")]), then: [Gain(stat: Luck, amount: 1,
        permanent: true)])]"#;
    let slain = |case: Case, life| {
        case.location("Throat", throat)
            .level(life)
            .board()
            .attack("6, Throat, 8")
    };
    case().location("Throat", throat).printed(47);
    let fight = slain(case().ada(r#"tags: ["female"]"#), "life: 1");
    assert_eq!(
        (fight.showdown().resources, fight.stat(ADA, Stat::Luck)),
        (1, 1)
    );
    assert_eq!(heard!(fight, Gains { .. }), 1);
    assert_eq!(slain(case(), "life: 1").stat(ADA, Stat::Luck), 0);
    assert_eq!(slain(case(), "life: 2").showdown().resources, 0);
}
