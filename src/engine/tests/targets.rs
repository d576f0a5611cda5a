//! Filters, picking a target, the priority token and `ForEach`.

use super::{ADA, BRAM, Case, ScriptedFight, case, on_ada, steps};
use crate::engine::{Adjustment, Pile};

const INSTINCT: &str = r#"instinct: Instinct(name: "I",
    play: [Note("instinct"), PickTarget([[Insane]]), Note("no")])"#;

fn marking(filters: &str) -> Case {
    steps(&format!("ForEach(who: [{filters}], play: [Bleed(1)])"))
}

/// The names of the survivors who match `filters`, when they stand on `spaces`.
fn kept(filters: &str, spaces: &str) -> String {
    marking(filters)
        .survivors(spaces)
        .board()
        .run("")
        .bleeding()
}

/// Ada is adjacent, and Bram far away with the priority target token.
fn provoked(case: Case) -> ScriptedFight {
    case.survivors("K10 A1")
        .board()
        .adjust(Adjustment::Priority(Some(BRAM)))
}

#[test]
fn a_line_can_ask_about_both_range_and_the_former_target() {
    let twice = "PickTarget([[Closest]]), PickTarget([[Not(Target), InRange, Closest]]), Bleed(1)";
    assert_eq!(
        steps(twice).survivors("K10 K12").board().run("").bleeding(),
        "Bram"
    );
}

#[test]
fn filters_by_position() {
    assert_eq!(kept("Facing", "A10 J9 K7 V16"), "Ada, Dov");
    assert_eq!(kept("InBlindSpot", "K7 L7 J7 K6"), "Ada, Bram");
    assert_eq!(kept("InView", "K7 L7 J7 K6"), "Cleo, Dov");
    assert_eq!(kept("Adjacent", "K10 J10 M8 K11"), "Ada, Cleo");
    assert_eq!(kept("Within(2)", "K11 J10 K12 I10"), "Ada, Bram");
    assert_eq!(kept("InRange", "K16 J16 G12 F12"), "Ada, Cleo");
    assert_eq!(kept("Not(Facing)", "A10 J9"), "Bram");
    assert_eq!(
        marking("InRange")
            .tokens("Movement(1)")
            .survivors("J16 I16")
            .board()
            .run("")
            .bleeding(),
        "Ada"
    );
}

#[test]
fn a_zone_turns_with_the_monster() {
    let case = steps(r#"Turn(Around), ForEach(who: [InZone("Left")], play: [Bleed(1)])"#);
    let fight = case
        .monster(r#"zones: [Zone(name: "Left", shape: ["XMM", ".MM"])]"#)
        .survivors("J8 M9 J9")
        .board();
    assert_eq!(fight.clone().run("").bleeding(), "Ada");
    assert_eq!(fight.run("").run("").bleeding(), "Ada, Bram");
}

#[test]
fn a_survivor_who_is_down_is_no_threat_unless_all_are() {
    let marked = |case: Case| {
        case.survivors("K10 A1")
            .board()
            .knock_down(ADA)
            .run("")
            .bleeding()
    };
    assert_eq!(
        [marked(marking("Threat")), marked(marking("KnockedDown"))],
        ["Bram", "Ada"]
    );
    assert_eq!(
        marked(marking("Threat").tokens("AllAreThreats")),
        "Ada, Bram"
    );
}

#[test]
fn filters_by_stat() {
    let marked = |filters| {
        let case = marking(filters)
            .ada("insanity: 3, courage: 1")
            .survivor("A1", "insanity: 2, courage: 2");
        case.survivor("V1", "courage: 2").board().run("").bleeding()
    };
    assert_eq!(
        [marked("Insane"), marked("AtLeast(Insanity, 2)")],
        ["Ada", "Ada, Bram"]
    );
    assert_eq!(
        [marked("Most(Courage)"), marked("Least(Insanity)")],
        ["Bram, Cleo", "Cleo"]
    );
    assert_eq!(
        [
            marked("Most(Courage), Most(Insanity)"),
            marked("Most(Insanity), Most(Courage)")
        ],
        ["Bram", "Ada"]
    );
}

#[test]
fn filters_by_what_has_happened() {
    let deafened =
        on_ada("SevereInjury(location: Head, row: 6), ForEach(who: [Deaf], play: [Bash])");
    let fight = deafened.survivors("K10 A1").board().run("");
    assert!(fight.is_down(ADA) && !fight.is_down(BRAM));
    let fight = marking("LastToWound")
        .survivors("K10 L10")
        .board()
        .attack("6, Hide, 7")
        .run("");
    assert_eq!(fight.bleeding(), "");
    assert_eq!(
        fight
            .acts("Ada, Stone, 6, Hide, 8, pass, Stone, 6, Hide, 8, pass")
            .run("")
            .bleeding(),
        "Bram"
    );
}

#[test]
fn selectors_come_after_the_other_filters_wherever_they_are_written() {
    assert_eq!(kept("Closest, Facing", "K7 K12 K13"), "Bram");
    assert_eq!(kept("Furthest, Facing", "A1 K12 K13"), "Cleo");
    assert_eq!(
        marking("Random, Facing")
            .survivors("K7 K12 K13")
            .board()
            .run("2")
            .bleeding(),
        "Cleo"
    );
}

#[test]
fn the_first_line_that_anyone_satisfies_wins_and_the_player_breaks_ties() {
    let fight = steps("PickTarget([[Insane], [Adjacent], []]), Bleed(1)")
        .survivors("K10 A1 L10")
        .board();
    assert_eq!(fight.clone().run("?").offered(), ["Ada", "Cleo"]);
    assert_eq!(fight.run("Cleo").bleeding(), "Cleo");
}

#[test]
pub(super) fn no_lines_mean_the_monsters_default() {
    let case = steps("PickTarget([]), Bleed(1)").monster("default_target: [[Furthest]]");
    assert_eq!(case.survivors("K10 A1").board().run("").bleeding(), "Bram");
}

#[test]
fn with_no_target_the_card_is_put_away_by_its_kind_and_the_instinct_follows() {
    for (kind, pile) in [
        ("Normal", Pile::Discard),
        ("Mood", Pile::InPlay),
        ("Duration", Pile::Top),
    ] {
        let case = case()
            .card(
                "A",
                &format!(r#"kind: {kind}, play: [BasicAction, Note("no")]"#),
            )
            .deck("A");
        let fight = case
            .monster("basic_action: [PickTarget([[Insane]])]")
            .monster(INSTINCT)
            .board()
            .turn("");
        assert_eq!([fight.notes(), fight.pile(pile)], ["instinct", "A"]);
    }
    let exhausted = case()
        .deck("")
        .monster("basic_action: [PickTarget([[Insane]])]")
        .monster(INSTINCT);
    assert_eq!(exhausted.board().turn("").notes(), "instinct");
}

#[test]
fn in_a_trigger_or_a_reaction_no_target_only_ends_those_steps() {
    let lost = r#"PickTarget([[Insane]]), Note("no")"#;
    let case = steps(r#"Signal("s"), Note("card")"#)
        .on(r#"Signal("s")"#, lost)
        .monster(INSTINCT);
    let case = case.location(
        "A",
        &format!(r#"on_failure: [{lost}], reflex: [Note("reflex")]"#),
    );
    assert_eq!(
        case.board().run("").attack("6, A, 1").notes(),
        "card, reflex"
    );
}

#[test]
fn a_step_whose_target_is_dead_or_missing_does_nothing() {
    let play = r#"Suffer(damage: 1), Attack(speed: 1, accuracy: 2, damage: 1),
        BasicActionOnTarget(), Grab, Note("end")"#;
    assert_eq!(steps(play).board().run("").notes(), "end");
    assert_eq!(
        on_ada(&format!("Bleed(5), {play}"))
            .survivors("K10 A1")
            .board()
            .run("")
            .notes(),
        "end"
    );
}

#[test]
fn the_priority_token_overrides_one_pick_on_a_card_or_the_basic_action() {
    let fight = provoked(on_ada("Bleed(1)")).run("");
    assert_eq!(
        (fight.bleeding(), fight.showdown().priority),
        ("Bram".into(), None)
    );
    let basic = case()
        .deck("")
        .monster("basic_action: [PickTarget([[Insane]]), Bleed(1)]");
    assert_eq!(provoked(basic).turn("").bleeding(), "Bram");
}

#[test]
pub(super) fn there_is_one_priority_token() {
    let fight = provoked(steps("ForEach(who: [Adjacent], play: [PriorityTarget])")).run("");
    assert_eq!(fight.showdown().priority, Some(ADA));
    assert_eq!(
        fight.adjust(Adjustment::Kill(ADA)).showdown().priority,
        None
    );
}

#[test]
fn reactions_and_for_each_ignore_the_priority_token() {
    let pick = "PickTarget([[Closest]]), Bleed(1)";
    let case = steps(&format!("ForEach(who: [Adjacent], play: [{pick}])"));
    let fight = provoked(case.location("A", &format!("reflex: [{pick}]")))
        .run("")
        .attack("6, A, 8");
    assert_eq!(
        (fight.bleeding(), fight.showdown().priority),
        ("Ada".into(), Some(BRAM))
    );
}

#[test]
fn for_each_takes_those_who_matched_at_the_start_and_still_live() {
    let play = r#"Note("one"), ForEach(who: [Furthest, Adjacent, Insane], play: [Bleed(5)]),
        Move(to: Back)"#;
    let case = steps(&format!("ForEach(who: [Adjacent], play: [{play}])"))
        .ada("")
        .survivor("L10", "insanity: 3");
    assert_eq!(case.survivors("J9 A1").board().run("").notes(), "one, one");
}

#[test]
pub(super) fn for_each_has_an_else_and_leaves_the_target_as_it_was() {
    let case = on_ada(
        r#"ForEach(who: [Insane], play: [], else: [Note("none")]),
            ForEach(who: [], play: []), Bleed(1)"#,
    );
    let fight = case.survivors("K10 A1").board().run("");
    assert_eq!([fight.notes(), fight.bleeding()], ["none", "Ada"]);
}

#[test]
fn nobody_is_beside_a_monster_that_has_left_the_board() {
    let near = r#"ForEach(who: [Adjacent], play: [Note("near")], else: [Note("alone")])"#;
    let fight = super::steps(&format!("{near}, LeaveBoard, {near}")).board();
    assert_eq!(fight.run("").notes(), "near, alone");
}

#[test]
fn one_who_is_untargetable_is_passed_over_but_not_by_an_area() {
    let hidden = |play| {
        let case = steps(play)
            .with_art("while_in_play: [Untargetable]")
            .survivor("A1", "");
        case.board().adjust(Adjustment::Priority(Some(ADA))).run("")
    };
    let fight = hidden("PickTarget([[Closest]]), Bleed(1)");
    assert_eq!(fight.bleeding(), "Bram");
    assert_eq!(fight.showdown().priority, Some(ADA));
    assert_eq!(
        hidden("ForEach(who: [Closest], play: [Bleed(1)])").bleeding(),
        "Ada"
    );
}
