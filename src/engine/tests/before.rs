//! Hearing of something before it happens, what it comes from, and the events around an act.

use super::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::monster::BodyPart::{Arms, Body};
use crate::monster::Stat;

fn striking(speed: u8) -> Case {
    on_ada(&format!(
        "Attack(speed: {speed}, accuracy: 6, damage: 1, location: Body)"
    ))
    .ada("armor: Armor(body: 9)")
}

#[test]
fn a_monsters_dice_and_hits_can_be_changed() {
    assert_eq!(
        striking(1)
            .on("Before(MonsterAttack)", "Change(1)")
            .board()
            .run("6 1")
            .armor(ADA, Body),
        8
    );
    assert_eq!(
        striking(2)
            .on("Before(MonsterHits)", "Change(-1)")
            .board()
            .run("6 6")
            .armor(ADA, Body),
        8
    );
    assert_eq!(
        striking(2)
            .on("Before(MonsterHits)", "Reroll")
            .board()
            .run("6 1, 2")
            .armor(ADA, Body),
        9
    );
}

#[test]
fn a_trauma_can_be_cancelled_or_rerolled() {
    let fight = on_ada("BrainTrauma()")
        .on("Before(BrainTrauma)", "Cancel")
        .board()
        .run("");
    assert_eq!(heard!(fight, BrainTrauma { .. }), 0);
    assert!(
        on_ada("BrainTrauma()")
            .on("Before(TraumaRoll)", "Reroll")
            .board()
            .run("1 10 1")
            .lives(ADA)
    );
}

#[test]
fn a_knockback_can_be_shortened_and_a_fall_or_a_death_stopped() {
    assert_eq!(
        on_ada("Knockback(3)")
            .on("Before(Knockback)", "Change(-2)")
            .board()
            .run("")
            .at(ADA),
        "K11"
    );
    assert!(
        !steps("MonsterFalls")
            .on("Before(MonsterKnockdown)", "Cancel")
            .board()
            .run("")
            .showdown()
            .monster_down
    );
    assert!(
        on_ada("Kill")
            .on("Before(Death)", "Cancel")
            .board()
            .run("")
            .lives(ADA)
    );
}

#[test]
fn a_trigger_does_not_hear_what_it_causes() {
    let case = on_ada("Suffer(damage: 1, location: Body)")
        .on("Before(Damage)", "Suffer(damage: 2, location: Body)");
    assert_eq!(
        case.ada("armor: Armor(body: 9)")
            .board()
            .run("")
            .armor(ADA, Body),
        6
    );
}

#[test]
fn an_event_says_what_it_comes_from() {
    let heard_from = |event: &str, origin: &str, play: &str, script: &str| {
        let rules = format!(
            r#"triggers: [Trigger(on: Before({event}), when: From({origin}),
                play: [Note("heard")])]"#
        );
        on_ada(play)
            .with_trait("T", &rules)
            .board()
            .run(script)
            .notes()
            == "heard"
    };
    assert!(heard_from(
        "Knockdown",
        "Collision",
        "Move(to: Forward, spaces: 4)",
        ""
    ));
    assert!(heard_from("Knockdown", "Grab", "Grab", "3"));
    assert!(heard_from(
        "Knockdown",
        "Injury",
        "Suffer(damage: 2, location: Body)",
        ""
    ));
    assert!(heard_from("Death", "Bleeding", "Bleed(5)", ""));
    assert!(!heard_from("Knockdown", "Grab", "Bash", ""));
}

#[test]
fn an_event_says_where_it_lands() {
    let case = on_ada("Suffer(damage: 1, location: Arms), Suffer(damage: 1, location: Body)")
        .on("Before(Damage)", "If(when: HitOn(Arms), then: [Change(2)])");
    let fight = case.ada("armor: Armor(arms: 9, body: 9)").board().run("");
    assert_eq!((fight.armor(ADA, Arms), fight.armor(ADA, Body)), (6, 8));
}

#[test]
fn the_events_of_the_survivors_turn_come_in_order() {
    let events = [
        "RoundEnd",
        "SurvivorEndsAttack",
        "SurvivorStartsAct",
        "SurvivorsTurnStart",
    ];
    let case = events.iter().fold(case(), |case, event| {
        case.on(event, &format!("Note({event:?})"))
    });
    assert_eq!(
        case.board().acts("Stone, 1, pass").notes(),
        "SurvivorsTurnStart, SurvivorStartsAct, SurvivorEndsAttack, RoundEnd"
    );
}

#[test]
fn filters_reach_what_happened_this_round() {
    let picked = |deed: &str, play: &str| {
        let case = steps(&format!(
            "{play}, ForEach(who: [ThisRound({deed})], play: [Bleed(1)])"
        ));
        case.survivors("K10 A1").board().turn("")
    };
    assert_eq!(
        picked("Targeted", "PickTarget([[Furthest]])")
            .run("")
            .bleeding(),
        "Bram"
    );
    assert_eq!(
        picked("Collided", "Move(to: Forward, spaces: 4)")
            .run("")
            .bleeding(),
        "Ada"
    );
    assert_eq!(
        picked("Wounded", "Flow")
            .attack("6, Hide, 1")
            .run("")
            .bleeding(),
        ""
    );
    assert_eq!(
        picked("Wounded", "Flow")
            .attack("6, Hide, 8")
            .run("")
            .bleeding(),
        "Ada"
    );
}

#[test]
fn a_moving_attack_has_the_same_hooks() {
    let play = "MoveAndAttack(speed: 1, accuracy: 2, damage: 1, fixed_damage: true, location: Body,
        after_each_hit: [Bleed(1)], before_each_damage: [Gain(stat: Luck, amount: 1)])";
    let fight = on_ada(play)
        .level("damage: 2")
        .ada("armor: Armor(body: 9)")
        .survivors("A1")
        .board()
        .run("5");
    assert_eq!(
        (
            fight.bleeding(),
            fight.stat(ADA, Stat::Luck),
            fight.armor(ADA, Body)
        ),
        ("Ada".into(), 1, 8)
    );
    assert_eq!(fight.stat(BRAM, Stat::Luck), 0);
}

#[test]
fn a_cancelled_death_by_bleeding_is_faced_again_only_with_a_new_token() {
    let times_faced = |then: &str| {
        let case = on_ada(&format!("Bleed(6), {then}"))
            .monster(r#"statuses: [Ability(name: "Damp")]"#)
            .on("Before(Death)", r#"Cancel, Note("x")"#);
        case.board().run("").script.notes.len()
    };
    assert_eq!(times_faced(r#"Give("Damp"), Remove("Damp")"#), 1);
    assert_eq!(times_faced("Gain(stat: Bleeding, amount: -1)"), 1);
    assert_eq!(times_faced("Bleed(1)"), 2);
}
