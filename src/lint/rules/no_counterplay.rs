//! Harm that comes every turn, with no moment to answer it.

use std::collections::HashSet;

use crate::lint::script::{called, hurts};
use crate::lint::{Review, Rule};
use crate::monster::{BoardStep, Condition, Does, Event, Monster, Owner, Step, Trigger};

pub(super) const RULE: Rule = Rule {
    code: "no-counterplay",
    reason: "A trait or mood that hurts survivors every turn, with no Flow first, gives them no moment to dash, \
        surge or encourage. Small chances of death add up, and the players could have done nothing about it.",
    bad: &[
        r#"Card(name: "Fumes", tier: Special, kind: Trait, triggers: [Trigger(on: TurnEnd, play: [ForEach(who: [], play: [Suffer(damage: 2, ignores_armor: true)])])])"#,
        r#"Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8, in_play: ["Fumes"])"#,
    ],
    good: &[
        r#"Card(name: "Fumes", tier: Special, kind: Trait, triggers: [Trigger(on: TurnEnd, play: [Flow, ForEach(who: [Adjacent], play: [Suffer(damage: 1)])])])"#,
        r#"Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8, in_play: ["Fumes"])"#,
    ],
    check,
};

fn check(review: &mut Review) {
    let monster = review.monster;
    for (id, card) in monster.cards.entries().filter(|(_, card)| card.kind.enters_play()) {
        let is_unfair = |trigger: &&Trigger| {
            matches!(trigger.on, Event::TurnStart | Event::TurnEnd)
                && trigger.when.as_ref().is_none_or(is_beyond_control)
                && first_of(monster, &trigger.play, &mut HashSet::new()) == Some(First::Harm)
        };
        if let Some(trigger) = card.triggers.iter().find(is_unfair) {
            let message = "this hurts survivors every turn, with no Flow first";
            let help = "put `Flow` before the harm, and spare those who use it to move away";
            review.advise_at(trigger.play[0].span, id, message, help);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum First {
    Harm,
    Flow,
}

/// Which comes first in `steps`, on the path that is worst for the survivors.
fn first_of(monster: &Monster, steps: &[Step], entered: &mut HashSet<Owner>) -> Option<First> {
    steps.iter().find_map(|step| match &step.does {
        Does::Board(BoardStep::Flow) => Some(First::Flow),
        Does::If { when, .. } if !is_beyond_control(when) => {
            // Unless both branches do it, it does not come every turn.
            step.nested()
                .into_iter()
                .map(|branch| first_of(monster, branch, entered))
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .max()
        }
        Does::PutInPlay(_) => None,
        _ if hurts(step) => Some(First::Harm),
        _ => {
            let calls = called(monster, step).into_iter().filter(|&(owner, _)| entered.insert(owner));
            let branches: Vec<&[Step]> = calls.map(|(_, script)| script).chain(step.nested()).collect();
            branches.into_iter().filter_map(|branch| first_of(monster, branch, entered)).min()
        }
    })
}

/// Whether nothing that the players do or wait for can make it false.
fn is_beyond_control(condition: &Condition) -> bool {
    condition.leaves().iter().all(|leaf| matches!(leaf, Condition::Rolls(_) | Condition::LevelAtLeast(_)))
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::mood;

    const HARM: &str = "ForEach(who: [], play: [Bleed(1)])";

    fn on(trigger: &str, steps: &str) -> String {
        mood(&format!("triggers: [Trigger(on: {trigger}, play: [{steps}])]"))
    }

    #[test]
    fn a_late_flow_a_die_or_another_card_is_no_excuse() {
        RULE.assert_says("no Flow", &[&on("TurnStart", &format!("{HARM}, Flow"))]);
        RULE.assert_says("no Flow", &[&on("TurnEnd, when: Rolls(3)", HARM)]);
        let burst = format!(r#"Card(name: "Burst", tier: Special, play: [{HARM}])"#);
        RULE.assert_says("no Flow", &[&on("TurnEnd", r#"Perform("Burst")"#), &burst]);
    }

    #[test]
    fn a_flow_a_warning_or_a_provocation_is_fair() {
        RULE.assert_quiet(&[&on("TurnEnd", "BasicAction")]);
        RULE.assert_quiet(&[&on(r#"TurnEnd, when: CounterAtLeast("heat", 3)"#, HARM)]);
        RULE.assert_quiet(&[&on("TurnEnd", &format!("If(when: HealthAtMost(2), then: [{HARM}])"))]);
        RULE.assert_quiet(&[&on("Wounded", HARM)]);
        RULE.assert_quiet(&[&on(
            "TurnEnd",
            "ForEach(who: [], play: [Gain(stat: Bleeding, amount: -1), Knockback(1)])",
        )]);
    }
}
