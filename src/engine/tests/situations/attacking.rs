//! Situations 53 to 66: kit that changes a survivor's attack.

use crate::engine::tests::{ADA, Case, case, heard};
use crate::monster::Stat;

/// Ada has an art with these `rules`, and a weapon with these fields.
fn skilled(case: Case, rules: &str, weapon: &str) -> Case {
    case.ada(&format!("{}, {}", Case::art(rules), Case::stone(weapon)))
}

#[test]
fn bleeding_gives_strength() {
    let rules = "while_in_play: [When(TargetIs([AtLeast(Bleeding, 2)]), [Bonus(stat: Strength, \
        amount: 1)])]";
    let fight = case().with_art(rules).printed(53).board();
    let wounds = |bleeding| {
        fight
            .clone()
            .set(ADA, Stat::Bleeding, bleeding)
            .attack("6, Hide, 7")
            .wounds()
    };
    assert_eq!((wounds(1), wounds(2)), (0, 1));
}

#[test]
fn nines_are_perfect_and_add_a_die() {
    let rules =
        "while_in_play: [PerfectOn(9)], triggers: [Trigger(on: PerfectHit, play: [AddDice(1)])]";
    assert_eq!(
        case()
            .with_art(rules)
            .printed(54)
            .board()
            .attack("9 8, Hide, Hide, 8 8")
            .wounds(),
        2
    );
}

#[test]
fn a_perfect_hit_gives_strength_for_the_attack() {
    let rules = "triggers: [Trigger(on: PerfectHit, play: [Gain(stat: Strength, amount: 3, until: \
        EndOfAttack)])]";
    let fight = skilled(case(), rules, "speed: 2")
        .printed(55)
        .board()
        .attack("6 10, Hide, Hide, 5 5");
    assert_eq!(fight.attack("6 1, Hide, 5").wounds(), 2);
}

#[test]
fn a_one_cancels_the_attack() {
    let weapon = r#"speed: 2, triggers: [Trigger(on: Before(Hits), when: Test("ones > 0"),
        play: [Cancel])]"#;
    assert_eq!(
        case()
            .weapon(weapon)
            .printed(56)
            .board()
            .attack("9 1")
            .attack("9 2, Hide, 8")
            .wounds(),
        1
    );
}

#[test]
pub(crate) fn speed_is_traded_for_accuracy() {
    let rules = "triggers: [Trigger(on: SurvivorAttacks, optional: true, play: [
        Grant(modifiers: [Bonus(stat: Speed, amount: -1), Bonus(stat: Accuracy, amount: 2)], \
        until: EndOfAttack)])]";
    let fight = skilled(case(), rules, "speed: 2").printed(57).board();
    assert_eq!(
        fight.attack("yes, 4, Hide, 8").attack("pass, 4 4").wounds(),
        1
    );
}

#[test]
pub(crate) fn a_bow_rerolls_misses_and_an_axe_a_failure() {
    let rules = r#"triggers: [
        Trigger(on: Before(Hits), when: All([With("bow"), Test("misses > 0")]), optional: true,
        once_per: Attack, play: [Reroll]),
        Trigger(on: Before(Failure), when: With("axe"), optional: true, once_per: Attack,
        play: [Reroll])]"#;
    let bow = skilled(case(), rules, r#"speed: 3, tags: ["bow"]"#)
        .printed(58)
        .board();
    assert_eq!(bow.attack("6 1 2, yes, 7 3, Hide, Hide, 8 1").wounds(), 1);
    let axe = skilled(case(), rules, r#"speed: 2, tags: ["axe"]"#).board();
    assert_eq!(axe.attack("6 6, Hide, Hide, 1, yes, 8, 1").wounds(), 1);
}

#[test]
fn a_spear_may_cancel_one_trap_a_round() {
    let rules = r#"triggers: [Trigger(on: Before(Trap), when: With("spear"), once_per: Round,
        play: [
        If(when: Rolls(7), then: [Cancel, ShuffleDeck(HitLocations), DrawLocation])])]"#;
    let case = case()
        .location("Trap", "trap: [Bleed(1)]")
        .location("Leg", "copies: 3");
    let fight = skilled(case, rules, r#"tags: ["spear"]"#)
        .printed(59)
        .board();
    assert_eq!(fight.clone().attack("6, Trap, 6").bleeding(), "Ada");
    let fight = fight.attack("6, Trap, 7, Leg, 8");
    assert_eq!((fight.bleeding(), fight.wounds()), (String::new(), 1));
    assert_eq!(fight.attack("6, Trap").bleeding(), "Ada");
}

#[test]
fn the_first_location_does_not_react() {
    let rules =
        r#"triggers: [Trigger(on: Before(Reaction), when: Test("resolved == 0"), play: [Cancel])]"#;
    let case = case().location(
        "A",
        r#"copies: 4, on_failure: [Note("failure")], reflex: [Note("reflex")]"#,
    );
    assert_eq!(
        skilled(case, rules, "speed: 2")
            .printed(60)
            .board()
            .attack("6 6, A, A, 1 8")
            .notes(),
        "reflex"
    );
}

#[test]
pub(crate) fn twice_the_toughness_is_an_extra_wound() {
    let rules = r#"triggers: [Trigger(on: Before(Wound), when: All([With("club"),
        Test("total >= 2 * toughness")]), play: [Change(1)])]"#;
    let fight = skilled(case(), rules, r#"strength: 7, tags: ["club"]"#)
        .printed(61)
        .board();
    assert_eq!(fight.attack("6, Hide, 8").attack("6, Hide, 9").wounds(), 3);
}

#[test]
fn each_wound_softens_it_for_the_attack() {
    let rules = "triggers: [Trigger(on: Wounded, play: [MonsterGains(modifier: Toughness(-1), \
        until: EndOfAttack)])]";
    let fight = skilled(case(), rules, "speed: 2")
        .printed(62)
        .board()
        .attack("6 6, Hide, Hide, 8 7");
    assert_eq!((fight.wounds(), fight.now().toughness(None)), (2, 8));
}

#[test]
fn bows_change_their_keywords_unless_gear_is_heavy() {
    let rules = r#"while_in_play: [When(All([With("bow"), Not(TargetIs([Carries("heavy")]))]),
        [Gains(Deadly), Loses(Cumbersome)])]"#;
    let keywords = |case: Case| {
        let keywords = case.board().now().weapon(ADA, 0).keywords;
        (keywords.deadly, keywords.cumbersome)
    };
    let bow = |tags| {
        skilled(
            case(),
            rules,
            &format!("keywords: [Cumbersome], tags: [{tags}]"),
        )
    };
    assert_eq!(keywords(bow(r#""bow""#).printed(63)), (true, false));
    assert_eq!(keywords(bow(r#""bow", "heavy""#)), (false, true));
}

#[test]
fn a_survivor_always_counts_as_behind_it() {
    let fight = case()
        .with_art("while_in_play: [InBlindSpot]")
        .printed(64)
        .board();
    assert_eq!(fight.attack("5, Hide, 8").wounds(), 1);
}

#[test]
pub(crate) fn a_run_up_adds_strength() {
    let rules = r#"actions: [Action(name: "Charge", cost: [Move, Activation], play: [
        MayMove(straight: true), Gain(stat: Strength, amount: "moved", until: EndOfAttack),
        MakeAttack])]"#;
    let fight = case()
        .survivor("K13", &Case::art(rules))
        .printed(65)
        .board();
    assert!(!fight.clone().acts("Charge, ?").offers("L10"));
    let fight = fight.acts("Charge, K10, Stone, 6, Hide, 5");
    assert_eq!((fight.wounds(), fight.stat(ADA, Stat::Strength)), (1, 0));
}

#[test]
fn a_draught_makes_the_next_act_certain() {
    let gear = r#"gear: [Gear(name: "Draught", actions: [Action(name: "Drink", cost: [Activation,
        Archive],
        play: [Grant(modifiers: [AutoHits, AutoCritical], until: EndOfNextAct)])])]"#;
    let fight = case()
        .location("A", "copies: 4, critical: []")
        .ada(gear)
        .printed(66)
        .board();
    let fight = fight.acts("Drink, pass").acts("Stone, A, pass");
    assert_eq!(
        (heard!(fight, CriticalWound), fight.archived(ADA)),
        (1, "Draught".into())
    );
    assert_eq!(fight.acts("Stone, 1, pass").wounds(), 1);
}
