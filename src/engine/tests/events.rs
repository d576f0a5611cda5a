//! The order in which an event is resolved, and when the board raises each of its own.

use super::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::engine::Pile;
use crate::monster::Stat;

const WINGS: &str = r#"zones: [Zone(name: "Wings", shape: ["XMMX", "XMMX"])]"#;

/// Adds a trigger on `event` that notes `raised` and makes the survivor it is about bleed.
fn marking(case: Case, event: &str) -> Case {
    case.on(event, r#"Note("raised"), Bleed(1)"#)
}

#[test]
fn an_event_visits_the_oldest_card_first_with_its_triggers_in_written_order() {
    let young = r#"kind: Mood, triggers: [Trigger(on: TurnEnd, play: [Note("young")])]"#;
    let old = r#"triggers: [Trigger(on: TurnEnd, play: [Note("one")]),
        Trigger(on: TurnEnd, play: [Note("two")])]"#;
    assert_eq!(
        case()
            .card("Young", young)
            .with_trait("Old", old)
            .deck("Young")
            .alone()
            .turn("")
            .notes(),
        "one, two, young"
    );
}

#[test]
fn an_event_skips_a_card_that_has_left_and_one_that_has_just_come() {
    let listens = r#"triggers: [Trigger(on: Wounded, play: [Note("heard")])]"#;
    let case = case()
        .on("Wounded", r#"DiscardMoods, PutInPlay("New")"#)
        .with_mood("Old", listens);
    let fight = case
        .special("New", &format!("kind: Trait, {listens}"))
        .alone()
        .wound("");
    assert_eq!(fight.notes(), "");
    assert_eq!(fight.wound("").notes(), "heard");
}

#[test]
fn an_event_skips_a_card_that_has_left_and_come_back() {
    let rage = r#"kind: Mood, triggers: [Trigger(on: Wounded, play: [Note("heard")])]"#;
    let fight = case()
        .on("Wounded", r#"DiscardMoods, PutInPlay("Rage")"#)
        .special("Rage", rage)
        .alone();
    assert_eq!(fight.wound("").wound("").notes(), "");
}

#[test]
fn triggers_run_while_the_card_stays_and_before_it_is_discarded() {
    let leaves = r#"triggers: [Trigger(on: Wounded, play: [Archive, Note("a")]),
        Trigger(on: Wounded, play: [Note("b")])],
        discard_on: [Wounded]"#;
    let stays = r#"triggers: [Trigger(on: Wounded, when: InPlay("Stays"),
        play: [Note("c")])], discard_on: [Wounded]"#;
    let fight = case()
        .with_mood("Leaves", leaves)
        .with_mood("Stays", stays)
        .alone()
        .wound("");
    assert_eq!(
        [
            fight.notes(),
            fight.pile(Pile::Archive),
            fight.pile(Pile::Discard)
        ],
        ["a, c", "Leaves", "Stays"]
    );
}

#[test]
fn a_trigger_whose_condition_fails_does_not_run() {
    let case = case().with_trait(
        "T",
        r#"triggers: [Trigger(on: Wounded, when: Rolls(6), play: [Note("ran")])]"#,
    );
    assert_eq!(case.alone().wound("5").wound("6").notes(), "ran");
}

#[test]
pub(super) fn an_event_raised_meanwhile_is_resolved_at_once() {
    let case = steps(r#"Signal("a"), Note("card")"#)
        .on(r#"Signal("a")"#, r#"Signal("b"), Note("a1")"#)
        .on(r#"Signal("a")"#, r#"Note("a2")"#)
        .on(r#"Signal("b")"#, r#"Note("b")"#);
    assert_eq!(case.alone().run("").notes(), "b, a1, a2, card");
}

#[test]
fn a_death_is_an_event_unless_it_is_the_last() {
    let dying = || {
        on_ada("Bleed(5)").on(
            "SurvivorDies",
            r#"If(when: TargetDied, then: [Note("died")])"#,
        )
    };
    assert_eq!(
        dying().survivors("K10 A1").board().run("").run("").notes(),
        "died"
    );
}

#[test]
fn only_a_lost_arm_or_leg_is_a_dismemberment() {
    for (part, raised) in [
        ("Arms", "raised"),
        ("Legs", "raised"),
        ("Body", ""),
        ("Waist", ""),
    ] {
        let case = on_ada(&format!("SevereInjury(location: {part}, row: 4)"));
        assert_eq!(
            marking(case, "SurvivorDismembered").board().run("").notes(),
            raised
        );
    }
}

#[test]
fn each_hit_is_damage_even_on_armor_and_brain_damage_is_not() {
    let case = on_ada("Attack(speed: 2, accuracy: 2, damage: 1, location: Body), BrainDamage(1)");
    let fight = marking(case, "SurvivorDamaged")
        .ada("armor: Armor(body: 5)")
        .board()
        .run("5 5");
    assert_eq!(fight.stat(ADA, Stat::Bleeding), 2);
}

#[test]
pub(super) fn an_attack_is_announced_before_its_dice_and_can_be_stopped() {
    assert_eq!(
        marking(case(), "SurvivorAttacks")
            .board()
            .attack("1")
            .bleeding(),
        "Ada"
    );
    assert_eq!(
        heard!(
            case().on("SurvivorAttacks", "Bash").board().attack(""),
            ActivationLost(_)
        ),
        1
    );
}

#[test]
fn the_end_of_each_act_is_an_event() {
    let fight = marking(case(), "SurvivorEndsAct")
        .survivors("K10 A1 V1")
        .board()
        .turn("")
        .knock_down(BRAM);
    assert_eq!(fight.acts("Cleo, pass, pass").bleeding(), "Ada, Cleo");
}

#[test]
fn wounds_critical_wounds_and_tagged_locations_are_about_the_attacker() {
    let marks = |event, script| {
        let case = case()
            .location("Shin", r#"critical: [], tags: ["leg"]"#)
            .location("Eye", r#"tags: ["head"]"#);
        marking(case, event).board().attack(script).bleeding()
    };
    assert_eq!(
        [
            marks("Wounded", "6, Shin, 8"),
            marks("Wounded", "6, Shin, 7")
        ],
        ["Ada", ""]
    );
    assert_eq!(
        [
            marks("CriticalWound", "6, Shin, 10"),
            marks("CriticalWound", "6, Shin, 9")
        ],
        ["Ada", ""]
    );
    let leg = r#"LocationHit("leg")"#;
    assert_eq!(
        [marks(leg, "6, Shin, 1"), marks(leg, "6, Eye, 1")],
        ["Ada", ""]
    );
}

#[test]
fn the_monster_falling_is_one_event_however_often_it_is_told_to() {
    assert_eq!(
        marking(steps("MonsterFalls, MonsterFalls"), "MonsterKnockedDown")
            .board()
            .run("")
            .notes(),
        "raised"
    );
}

#[test]
fn collisions_and_grabs_are_about_their_victims() {
    assert_eq!(
        marking(steps("Move(to: Forward)"), "Collision")
            .survivors("A1 K11")
            .board()
            .run("")
            .bleeding(),
        "Bram"
    );
    assert_eq!(
        marking(on_ada("Grab"), "Grabbed")
            .survivors("A1 K11")
            .board()
            .run("3")
            .bleeding(),
        "Bram"
    );
}

#[test]
fn a_move_stops_where_it_sets_off_a_trigger() {
    let wary = |at| {
        marking(case().monster(WINGS), r#"SurvivorEnters("Wings")"#)
            .survivor(at, "movement: 3")
            .board()
    };
    let fight = wary("J7").acts("J10, pass");
    assert_eq!([fight.at(ADA), fight.bleeding()], ["J8", "Ada"]);
    assert_eq!(wary("J8").acts("J9, pass").bleeding(), "");
}

#[test]
fn a_move_goes_round_a_zone_if_it_can_and_through_one_whose_trigger_does_not_run() {
    let round = marking(case().monster(WINGS), r#"SurvivorEnters("Wings")"#)
        .survivor("J7", "")
        .board();
    assert_eq!(round.acts("J10, pass").at(ADA), "J10");
    let asleep = r#"triggers: [Trigger(on: SurvivorEnters("Wings"), when: Rolls(6), play: [])]"#;
    let through = case()
        .monster(WINGS)
        .with_trait("T", asleep)
        .survivor("J7", "movement: 3")
        .board();
    assert_eq!(through.acts("J10, 5, pass").at(ADA), "J10");
}

#[test]
fn acting_in_a_zone_is_raised_before_the_activation() {
    let buffeting = |at| {
        case()
            .monster(WINGS)
            .on(r#"SurvivorActsIn("Wings")"#, "Knockback(1)")
            .survivor(at, "")
            .board()
    };
    let fight = buffeting("J8").acts("Stone, pass");
    assert_eq!(
        (fight.at(ADA), heard!(fight, ActivationLost(_))),
        ("I8".into(), 1)
    );
    assert_eq!(buffeting("K10").acts("Stone, 1, pass").at(ADA), "K10");
}
