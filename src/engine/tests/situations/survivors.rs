//! Situations 75 to 82: the rest of a survivor's kit.

use crate::engine::Pile;
use crate::engine::tests::{ADA, BRAM, CLEO, Case, case, on_ada, steps};
use crate::monster::Stat;

#[test]
fn survival_may_come_back_and_a_dodge_can_be_repeated() {
    let rules = "while_in_play: [ExtraUses(Dodge, 1)],
        triggers: [Trigger(on: SurvivalAction, when: Rolls(6), play: [Gain(stat: Survival, \
        amount: 1)])]";
    let case = on_ada("Attack(speed: 1, accuracy: 2, damage: 1, location: Body)");
    let fight = case
        .ada(&format!("survival: 3, {}", Case::art(rules)))
        .printed(75)
        .board();
    assert_eq!(
        fight
            .run("5, dodge Body, 6")
            .run("5, dodge Body, 5")
            .run("5")
            .stat(ADA, Stat::Survival),
        2
    );
}

#[test]
fn gaining_survival_gains_one_more() {
    let rules = "triggers: [Trigger(on: Before(Gain(Survival)), play: [Change(1)])]";
    let fight = on_ada("Gain(stat: Survival, amount: 1), Gain(stat: Survival, amount: -1)")
        .with_art(rules)
        .printed(76)
        .board();
    assert_eq!(fight.run("").stat(ADA, Stat::Survival), 1);
}

#[test]
fn a_disorder_forbids_survival_and_dishonor() {
    let rules = "while_in_play: [When(TargetIs([Not(Insane)]), [Cannot(SpendSurvival)]), \
        When(MonsterIsDown, [Cannot(Attack)])]";
    let case = steps("MonsterFalls")
        .actions("Dash")
        .ada(&format!("survival: 1, {}", Case::art(rules)));
    let fight = case.printed(77).board().turn("");
    let sane = fight.clone().acts("?");
    assert!(sane.offers("Stone") && !sane.offers("Ada dashes K11"));
    assert!(
        fight
            .clone()
            .set(ADA, Stat::Insanity, 3)
            .acts("?")
            .offers("Ada dashes K11")
    );
    assert!(!fight.run("").acts("?").offers("Stone"));
}

#[test]
fn a_showoff_arrives_rested_and_noticed() {
    let rules = r#"triggers: [Trigger(on: ShowdownStart, when: TargetIs([Not(Carries("smelly"))]),
        play: [Gain(stat: Survival, amount: "survival_limit"), PriorityTarget])]"#;
    let arrived = |case: Case| {
        let fight = case.party("survival_limit: 4").board();
        (fight.stat(ADA, Stat::Survival), fight.showdown().priority)
    };
    let ada = |gear| {
        case().ada(&format!(
            "survival: 1, gear: [{gear}], {}",
            Case::art(rules)
        ))
    };
    assert_eq!(arrived(ada("").printed(78)), (4, Some(ADA)));
    assert_eq!(
        arrived(ada(r#"Gear(name: "Dung", tags: ["smelly"])"#)),
        (1, None)
    );
}

#[test]
fn a_war_cry_is_raised_once() {
    let rules = r#"actions: [Action(name: "War cry", cost: [Activation, Survival(1)],
        once_per: Fight, play: [
        ForEach(who: [Insane, Not(Deaf)], play: [Gain(stat: Strength, amount: 2,
        until: EndOfRound)])])]"#;
    let case = case()
        .ada(&format!("survival: 2, {}", Case::art(rules)))
        .survivor("A1", "insanity: 3")
        .survivors("C3");
    let fight = case.printed(79).board();
    let cried = fight.clone().acts("Ada, War cry, ?");
    assert_eq!(
        [BRAM, CLEO].map(|who| cried.stat(who, Stat::Strength)),
        [2, 0]
    );
    let fight = fight
        .acts("Ada, War cry, pass, Bram, pass, pass")
        .acts("Ada, ?");
    assert_eq!(
        (
            fight.stat(ADA, Stat::Survival),
            fight.stat(BRAM, Stat::Strength),
            fight.offers("War cry")
        ),
        (1, 0, false)
    );
}

#[test]
fn anyones_blood_makes_a_survivor_faint() {
    let rules = "triggers: [Trigger(on: SurvivorGains(Bleeding), about: [], play: [Bash]),
        Trigger(on: SurvivorKnockedDown, play: [ClearTokens(stat: Evasion, sign: Positive)])]";
    let case = steps(
        "ForEach(who: [], play: [Gain(stat: Evasion, amount: 2), Gain(stat: Luck, amount: 1)]), \
            PickTarget([[Furthest]]), Bleed(1)",
    );
    let fight = case
        .ada(&format!("evasion: 1, {}", Case::art(rules)))
        .survivors("A1")
        .printed(80)
        .board()
        .run("");
    assert_eq!(
        (
            fight.is_down(ADA),
            fight.stat(ADA, Stat::Evasion),
            fight.stat(ADA, Stat::Luck)
        ),
        (true, 1, 1)
    );
}

#[test]
pub(crate) fn a_perfect_hit_reads_the_monsters_mind() {
    let rules = r#"triggers: [Trigger(on: PerfectHit, play: [Scout(Ai, 1), Choose([
        Pick(label: "Leave it", then: []), Pick(label: "Bury it", then: [MoveCards(from: Top,
        to: Bottom, count: 1)])])])]"#;
    let fight = case()
        .card("A", "")
        .deck("| A, Idle, Idle")
        .with_art(rules)
        .printed(81)
        .board();
    assert_eq!(
        fight
            .clone()
            .attack("10, A, Leave it, Hide, 1")
            .pile(Pile::Top),
        "A"
    );
    assert_eq!(
        fight.attack("10, A, Bury it, Hide, 1").pile(Pile::Bottom),
        "A"
    );
}

#[test]
fn an_activation_becomes_a_move() {
    let rules = r#"actions: [Action(name: "Sprint", cost: [Activation], once_per: Round,
        play: [MayMove()])]"#;
    assert_eq!(
        case()
            .with_art(rules)
            .printed(82)
            .board()
            .acts("K15, Sprint, P15")
            .at(ADA),
        "P15"
    );
}
