//! Cards that set each other off without end.

use super::{ScriptedFight, case, on_ada, steps};
use crate::engine::{RunawayLimit, Stop};
use crate::monster::Owner;

/// The limit that was met, and the cards that are blamed.
fn runaway_in(fight: &ScriptedFight) -> Option<(RunawayLimit, String)> {
    let Some(Stop::Runaway(runaway)) = fight.stop else {
        return None;
    };
    let name = |owner| match owner {
        Owner::Card(card) => fight.matchup.monster.cards[card].name.clone(),
        other => format!("{other:?}"),
    };
    Some((
        runaway.limit,
        runaway.culprits().map(name).collect::<Vec<_>>().join(", "),
    ))
}

#[test]
fn thirty_two_deep_is_allowed_and_no_deeper() {
    let nest = |deep: u8| {
        let deeper = format!(
            r#"If(when: Not(CounterAtLeast("n", {deep})),
                then: [AddCounter("n", 1), Perform("Test")])"#
        );
        runaway_in(&steps(&deeper).alone().run(""))
    };
    assert_eq!(
        [nest(32), nest(33)],
        [None, Some((RunawayLimit::Depth, "Test".into()))]
    );
}

#[test]
fn every_kind_of_nesting_shares_the_count() {
    let case = steps("BasicAction")
        .monster(
            r#"basic_action: [Instinct], instinct: Instinct(name: "I", play: [PutInPlay("S")])"#,
        )
        .special("S", r#"kind: Trait, play: [Discard, Signal("s")]"#)
        .on(r#"Signal("s")"#, r#"AddCounter("n", 1), Perform("Test")"#);
    let fight = case.alone().run("");
    let (limit, names) = runaway_in(&fight).unwrap();
    assert_eq!((limit, fight.counter()), (RunawayLimit::Depth, 6));
    assert!(
        ["Test", "BasicAction", "Instinct", "S", "Trait 0"]
            .iter()
            .all(|name| names.contains(name)),
        "{names}"
    );
}

#[test]
fn ten_thousand_steps_are_allowed_for_each_card_and_no_more() {
    let long = |extra| {
        let case = steps(&format!("{}{extra}", r#"Perform("A"), "#.repeat(100)));
        case.card("A", &format!("play: [{}]", "Bash, ".repeat(99)))
            .alone()
            .run("")
    };
    assert_eq!(runaway_in(&long("").run("")), None);
    assert_eq!(
        runaway_in(&long("Bash")),
        Some((RunawayLimit::Steps, "Test".into()))
    );
}

#[test]
fn locations_that_draw_each_other_for_ever_are_a_runaway() {
    let case = case().location(
        "Loop",
        "impervious: true, reflex: [MoveLocation(which: This, to: Top), DrawLocation]",
    );
    let fight = case
        .board()
        .attack(&format!("6, Loop, {}", "1 ".repeat(10_000)));
    assert_eq!(
        runaway_in(&fight),
        Some((RunawayLimit::Steps, "HitLocation(LocationId(0))".into()))
    );
}

#[test]
fn attacks_inside_attacks_run_away_before_the_stack_does() {
    let attack = |inner: String, _| {
        format!("MoveAndAttack(speed: 1, accuracy: 2, damage: 0, after_hit: [{inner}])")
    };
    let fight = on_ada(&(0..15).fold(r#"Perform("Test")"#.to_owned(), attack)).board();
    assert_eq!(
        runaway_in(&fight.run(&"5 ".repeat(34))),
        Some((RunawayLimit::Depth, "Test".into()))
    );
}

#[test]
fn each_card_that_answers_an_event_has_the_whole_limit_of_steps() {
    let long = r#"Perform("A"), "#.repeat(60);
    let case = case().card("A", &format!("play: [{}]", "Bash, ".repeat(99)));
    let case = case.on("TurnStart", &long).on("TurnStart", &long);
    assert_eq!(runaway_in(&case.alone().turn("")), None);
}

#[test]
fn kit_is_blamed_by_its_name_which_is_cut_short_if_it_is_very_long() {
    let art = format!(
        r#"abilities: [(name: "{}", triggers: [(on: Signal("s"), play: [Signal("t")])])]"#,
        "я".repeat(30)
    );
    let case = steps(r#"Signal("s")"#).on(r#"Signal("t")"#, r#"Perform("Loop")"#);
    let case = case.special("Loop", r#"play: [Perform("Loop")]"#).ada(&art);
    let Some(Stop::Runaway(runaway)) = case.board().run("").stop else {
        panic!("it did not run away");
    };
    assert_eq!(runaway.kit(), Some(&*format!("{}…", "я".repeat(18))));
    assert!(runaway.culprits().all(|it| matches!(it, Owner::Card(_))));
}
