use super::{Rule, RuleCounts, Spending, rules_of};
use crate::analysis::sim::tests::{matchup, monster};
use crate::analysis::sim::{SimConfig, Simulator};
use crate::cancel::Cancel;
use crate::monster::{CounterId, Owner};

/// It cannot be wounded and does no harm, so every fight runs like the last.
const CLOCK: &str = r#"Monster(format: 1, name: "Clock", basic_action: [],
    instinct: Instinct(name: "Whirr", play: []),
    cards: [
        Card(name: "Stare", tier: Basic, copies: 3, play: [PickTarget([[KnockedDown], [Closest]])]),
        Card(name: "Glare", tier: Basic, copies: 3, play: [PickTarget([[KnockedDown], [Closest]])]),
        Card(name: "Works", tier: Special, kind: Trait, triggers: [
            Trigger(on: TurnStart, play: [AddCounter("tick", 1),
                If(when: CounterAtLeast("tick", 2), then: [Note("Tock.")])]),
            Trigger(on: TurnStart, when: CounterAtLeast("tick", 3), play: [
                ClearCounter("tick"), ForEach(who: [], play: [Give("Dazed")])]),
            Trigger(on: TurnStart, when: CounterAtLeast("tick", 9), play: [Heal(1)])]),
        Card(name: "Cuckoo", tier: Special, kind: Trait, triggers: [
            Trigger(on: TurnStart, play: [ForEach(who: [], play: [Give("Deafened")])])])],
    statuses: [Ability(name: "Dazed"), Ability(name: "Deafened")],
    levels: [Level(number: 1, basic: 6, life: 99, movement: 0, toughness: 30, party: "founders",
        in_play: ["Works"])])"#;

fn four_rounds() -> (Simulator, RuleCounts) {
    let config = SimConfig {
        max_rounds: 4,
        warm_up_fights: 0,
        ..SimConfig::default()
    };
    let simulator = Simulator::new(matchup(monster(CLOCK)), config);
    let counts = simulator.first(100, Cancel::never()).unwrap();
    (simulator, counts)
}

#[test]
fn each_rule_has_its_share_of_fights_its_times_and_its_first_round() {
    let (simulator, counts) = four_rounds();
    let works = Owner::Card(simulator.matchup.monster.find_card("Works").unwrap());
    let means = |rule| {
        let it = counts.figures(rule);
        [Some(it.share), it.times, it.first_round].map(|it| it.map_or(0.0, |it| it.mean))
    };
    assert_eq!(means(Rule::Trigger(works, 0)), [1.0, 4.0, 1.0]);
    assert_eq!(means(Rule::Trigger(works, 1)), [1.0, 1.0, 3.0]);
    assert_eq!(means(Rule::Trigger(works, 2)), [0.0; 3]);
    assert_eq!(means(Rule::Counter(CounterId(0))), [1.0, 4.0, 1.0]);
    assert_eq!(means(Rule::CounterFalls(CounterId(0))), [1.0, 1.0, 3.0]);
    assert_eq!(means(Rule::Threshold(0)), [1.0, 2.0, 2.0]);
    assert_eq!(
        means(Rule::TargetLine { list: 0, line: 1 }),
        [1.0, 4.0, 1.0]
    );
}

#[test]
fn only_the_levels_rules_are_listed_and_a_fallback_may_be_rare() {
    let (simulator, counts) = four_rounds();
    let monster = &simulator.matchup.monster;
    let listed = rules_of(&simulator.matchup);
    let statuses = listed.iter().filter_map(|it| match it.rule {
        Rule::Status(id) => Some((
            monster.title(Owner::Ability(id)),
            counts.figures(it.rule).fights.count,
        )),
        _ => None,
    });
    assert_eq!(Vec::from_iter(statuses), [("Dazed", 100)]);
    let rules = listed.iter().map(|it| it.rule);
    assert_eq!(
        Vec::from_iter(rules.filter(|&it| counts.figures(it).is_too_rare)),
        [
            Rule::Trigger(Owner::Card(monster.find_card("Works").unwrap()), 2),
            Rule::TargetLine { list: 0, line: 0 }
        ]
    );
}

#[test]
fn every_act_spends_an_activation_or_leaves_it_unused() {
    let (_, counts) = four_rounds();
    let in_all = |rule| {
        let figures = counts.figures(rule);
        figures.times.unwrap().mean * figures.share.mean
    };
    let activations: f64 = counts.activations().map(in_all).sum();
    assert!((activations - 16.0).abs() < 1e-9, "{activations}");
    assert!(in_all(Rule::Activation(Spending::AttackOnMonster)) > 0.0);
}

#[test]
fn terrain_is_not_expected_to_become_what_it_starts_as_unless_a_step_says_so() {
    let states_listed = |to: &str| {
        let gate = format!(
            r#"terrain: [(name: "Gate", at: ["C4"], states: [(name: "Shut"), (name: "Open",
                triggers: [(on: TurnEnd, play: [SetState(to: "{to}")])])])], levels:"#
        );
        let rules = rules_of(&matchup(monster(&CLOCK.replace("levels:", &gate))));
        rules
            .iter()
            .filter(|it| matches!(it.rule, Rule::Status(_)))
            .count()
    };
    assert_eq!(states_listed("Shut"), states_listed("Open") + 1);
}
