//! Situations 67 to 74: kit that protects a survivor.

use crate::engine::tests::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::monster::BodyPart::{Arms, Body, Head};
use crate::monster::Stat;

fn armored(case: Case, rules: &str) -> Case {
    case.ada(&format!(
        "armor: Armor(arms: 9, body: 9), {}",
        Case::art(rules)
    ))
}

#[test]
pub(crate) fn bracing_ignores_two_hits_of_one_attack() {
    let rules = r#"actions: [Action(name: "Brace", cost: [Activation], play: [Block(2)])]"#;
    let case = on_ada("Attack(speed: 3, accuracy: 2, damage: 1, location: Body)");
    let fight = armored(case, rules)
        .printed(67)
        .board()
        .acts("Brace, pass")
        .run("5 5 5");
    assert_eq!(fight.armor(ADA, Body), 8);
    assert_eq!(fight.run("5 5 5").armor(ADA, Body), 5);
}

#[test]
pub(crate) fn hits_are_softened_and_one_is_taken_on_the_arms() {
    let rules = r#"triggers: [
        Trigger(on: Before(Damage), when: All([From(Attack), Test("amount > 1")]),
        play: [Change(-1)]),
        Trigger(on: Before(Damage), when: From(Attack), optional: true, once_per: Attack,
        play: [Redirect(Arms)])]"#;
    let case = on_ada(
        "Attack(speed: 2, accuracy: 2, damage: 3, location: Body), Suffer(damage: 2, location: \
            Body)",
    );
    let fight = armored(case, rules).printed(68).board().run("5 5, yes");
    assert_eq!((fight.armor(ADA, Arms), fight.armor(ADA, Body)), (7, 5));
}

#[test]
fn a_tough_survivor_rolls_higher_and_bleeds_longer() {
    let rules = r#"while_in_play: [BleedingLimit(7)],
        triggers: [Trigger(on: Before(InjuryRoll), when: Test("roll > 1"), play: [Change(1)])]"#;
    let fight = on_ada("SevereInjury(location: Body)")
        .with_art(rules)
        .printed(69)
        .board();
    assert!(!fight.clone().run("1").lives(ADA));
    assert!(
        fight
            .clone()
            .set(ADA, Stat::Bleeding, 4)
            .run("2")
            .lives(ADA)
    );
    assert!(!fight.set(ADA, Stat::Bleeding, 5).run("2").lives(ADA));
}

#[test]
fn a_charm_takes_one_severe_injury() {
    let gear = r#"gear: [Gear(name: "Charm", triggers: [Trigger(on: Before(SevereInjury),
        cost: [Archive], play: [Cancel])])]"#;
    let fight = on_ada("SevereInjury(location: Body)")
        .ada(gear)
        .printed(70)
        .board()
        .run("");
    assert_eq!(
        (heard!(fight, SevereInjury { .. }), fight.archived(ADA)),
        (0, "Charm".into())
    );
    assert!(!fight.run("1").lives(ADA));
}

#[test]
fn a_full_set_adds_armor_and_shrugs_off_bashes() {
    let rules = r#"while_in_play: [When(Test("target(gear(bark)) >= 5"), [Armor(amount: 1)])],
        triggers: [Trigger(on: Before(Knockdown), when: All([From(Bash),
        Test("target(gear(bark)) >= 5")]), play: [Cancel])]"#;
    let wearing = |count| {
        let pieces = (0..count).map(|nth| format!(r#"Gear(name: "Piece {nth}", tags: ["bark"]),"#));
        on_ada("Bash").ada(&format!(
            "gear: [{}], {}",
            String::from_iter(pieces),
            Case::art(rules)
        ))
    };
    wearing(1).printed(71);
    let [four, five] = [4, 5].map(|count| wearing(count).board().run(""));
    assert_eq!((four.armor(ADA, Head), four.is_down(ADA)), (0, true));
    assert_eq!((five.armor(ADA, Head), five.is_down(ADA)), (1, false));
}

#[test]
fn a_tumbler_rolls_out_of_the_path() {
    let rules = "triggers: [Trigger(on: Before(Collision), when: Rolls(6), play: [Cancel, \
        Put(what: Target, at: OutOfThePath)])]";
    let fight = steps("Move(to: Forward, spaces: 4)")
        .with_art(rules)
        .printed(72)
        .board();
    assert!(fight.clone().run("5").is_down(ADA));
    let fight = fight.run("6");
    assert_eq!((fight.at(ADA), fight.is_down(ADA)), ("J10".into(), false));
}

#[test]
pub(crate) fn a_guardian_takes_a_neighbors_place() {
    let rules = "triggers: [Trigger(on: Before(Targeted), about: [Neighbor], optional: true, \
        play: [SwapWith([Involved]), Retarget])]";
    let guarded = |at| on_ada("Bleed(1)").ada("").survivor(at, &Case::art(rules));
    let fight = guarded("K11").printed(73).board().run("yes");
    assert_eq!(
        (fight.bleeding(), fight.at(ADA), fight.at(BRAM)),
        ("Bram".into(), "K11".into(), "K10".into())
    );
    assert_eq!(guarded("K12").board().run("").bleeding(), "Ada");
}

#[test]
fn a_neighbor_can_take_the_hits_the_knockback_or_the_collision() {
    let guarded = |case: Case, pending: &str| {
        let rules = format!(
            "triggers: [Trigger(on: Before({pending}), about: [Neighbor], play: [Retarget])]"
        );
        case.ada("").survivor("J10", &Case::art(&rules)).board()
    };
    let attack = "Attack(speed: 1, accuracy: 2, damage: 0, location: Body, after_hit: [Bleed(1)])";
    let fight = guarded(on_ada(attack), "MonsterHits").run("5");
    assert_eq!(fight.bleeding(), "Bram");

    let fight = guarded(on_ada("Knockback(2)"), "Knockback").run("");
    assert_eq!(
        (fight.at(ADA), fight.at(BRAM)),
        ("K10".into(), "J12".into())
    );

    let fight = guarded(steps("Move(to: Forward, spaces: 4)"), "Collision").run("");
    assert_eq!((fight.is_down(ADA), fight.is_down(BRAM)), (false, true));
}

#[test]
fn a_survivor_springs_up_once_a_round() {
    let rules = "triggers: [Trigger(on: TurnStart, also_on: [SurvivorsTurnStart], when: \
        TargetIs([KnockedDown]),
        optional: true, once_per: Round, play: [Stand])]";
    let case = case()
        .card("Shove", "play: [PickTarget([[Closest]]), Bash]")
        .deck("Shove, Shove");
    let fight = case.with_art(rules).printed(74).board();
    assert!(fight.clone().turn("yes").acts("?").offers("Stone"));
    assert!(fight.knock_down(ADA).turn("yes").acts("").is_down(ADA));
}
