//! Harm that comes every turn, with no moment to answer it.

use std::collections::HashSet;
use std::sync::Arc;

use crate::lint::slow_analyses::duel;
use crate::lint::{Review, Rule};
use crate::monster::{
    BoardStep, Call, Card, CardId, CardKind, Condition, Event, MAX_CARDS, Monster, Period, Step,
    StepKind, Subject, Tier, Trigger,
};
use crate::wording::percent;

pub(super) const RULE: Rule = Rule {
    code: "no-counterplay",
    reason: "A trait or mood that hurts survivors every turn, with no Flow first, gives them no \
        moment to dash, surge or encourage. Small chances of death add up, and the players could \
        have done nothing about it.",
    bad: &[
        "Card(name: \"Fumes\", tier: Special, kind: Trait, triggers: [Trigger(on: TurnEnd, play: \
            [ForEach(who: [], play: [Suffer(damage: 2, ignores_armor: true)])])])",
        r#"Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8, in_play: ["Fumes"])"#,
    ],
    good: &[
        "Card(name: \"Fumes\", tier: Special, kind: Trait, triggers: [Trigger(on: TurnEnd, play: \
            [Flow, ForEach(who: [Adjacent], play: [Suffer(damage: 1)])])])",
        r#"Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8, in_play: ["Fumes"])"#,
    ],
    check,
};

fn check(review: &mut Review) {
    let monster = review.monster;
    for (id, card) in monster
        .cards
        .entries()
        .filter(|(_, card)| card.kind.enters_play())
    {
        let is_unfair = |trigger: &&Trigger| {
            matches!(trigger.on, Event::TurnStart | Event::TurnEnd)
                && !trigger.is_optional
                && trigger
                    .terms
                    .limit
                    .is_none_or(|limit| limit.period != Period::Fight)
                && trigger.terms.when.as_ref().is_none_or(is_beyond_control)
                && first_of(monster, &trigger.play, &mut HashSet::new()) == Some(First::Harm)
        };
        if let Some(trigger) = card.rules.triggers.iter().find(is_unfair) {
            let toll = toll(review, id, trigger).unwrap_or_default();
            let message = format!("this hurts survivors every turn, with no Flow first{toll}");
            let help = "put `Flow` before the harm, and spare those who use it to move away";
            review.advise_at(trigger.play[0].span, id, message, help);
        }
    }
}

/// The trigger's chance of killing the frailest of the party, in words, if there is time to work
/// it out.
fn toll(review: &mut Review, id: CardId, trigger: &Trigger) -> Option<String> {
    let (slow_analyses, card) = (review.slow_analyses?, &review.monster.cards[id]);
    let level = review
        .usage
        .levels_using(id)
        .next()
        .filter(|_| !review.is_allowed(id.into()))?;
    let boxed: usize = review
        .monster
        .cards
        .iter()
        .map(|card| usize::from(card.copies))
        .sum();
    if boxed == MAX_CARDS {
        return None;
    }
    // A duel gives the odds of a card, so wrap the trigger in a stand-in card.
    let when = trigger
        .terms
        .when
        .clone()
        .unwrap_or(Condition::All(Vec::new()));
    let play = vec![Step {
        kind: StepKind::If {
            when,
            then: trigger.play.clone(),
            otherwise: Vec::new(),
        },
        span: card.span,
    }];
    let mut monster = review.monster.clone();
    let (tier, kind) = (Tier::Special, CardKind::Normal);
    let stand_in = monster.cards.push(Card {
        tier,
        kind,
        copies: 1,
        play,
        if_injured: Vec::new(),
        ..card.clone()
    });
    let mut party = slow_analyses.party(level);
    party
        .survivors
        .sort_by_key(|survivor| survivor.armor.iter().sum::<i16>());
    let who = format!("{} of {}", party.survivors[0].name, party.name);
    // Ignore a runaway, which would name the stand-in. `check_for_runaways` looks for those.
    let (odds, method) = duel(Arc::new(monster), level, party)
        .card(stand_in, slow_analyses.cancel)
        .ok()?;
    Some(format!(
        "; each turn, it has a {} chance to kill a fresh survivor ({who}; {method})",
        percent(odds.death)
    ))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum First {
    Harm,
    Flow,
}

/// Whether harm or a flow comes first in `steps`, on the path that is worst for the survivors.
fn first_of(monster: &Monster, steps: &[Step], followed: &mut HashSet<Call>) -> Option<First> {
    steps
        .iter()
        .find_map(|step| first_in(monster, step, followed))
}

fn first_in(monster: &Monster, step: &Step, followed: &mut HashSet<Call>) -> Option<First> {
    if matches!(step.kind, StepKind::Board(BoardStep::Flow)) {
        return Some(First::Flow);
    }
    let step = step.describe();
    if step.injures {
        return Some(First::Harm);
    }
    let mut scripts: Vec<&[Step]> = step.branches().map(|branch| branch.steps).collect();
    if step.condition.is_some_and(|when| !is_beyond_control(when)) {
        // The condition can be avoided, so harm counts only if it comes first in both branches.
        let firsts = scripts
            .into_iter()
            .map(|steps| first_of(monster, steps, followed));
        return firsts.collect::<Option<Vec<_>>>()?.into_iter().max();
    }
    // A card enters play only once, and a signal's triggers are judged by their own conditions.
    let comes_every_turn = |&call: &Call| call.runs_in_place() || call == Call::Minions;
    if let Some(call) = step.calls.filter(comes_every_turn)
        && followed.insert(call)
    {
        scripts.extend(monster.scripts_called(call));
    }
    scripts
        .into_iter()
        .filter_map(|steps| first_of(monster, steps, followed))
        .min()
}

/// Whether nothing that the players do or wait for can make it false.
fn is_beyond_control(condition: &Condition) -> bool {
    condition
        .reads()
        .iter()
        .all(|subject| [Subject::Dice, Subject::Level].contains(subject))
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::mood;

    const HARM: &str = "ForEach(who: [], play: [Bleed(1)])";

    fn on(trigger: &str, steps: &str) -> String {
        mood(&format!(
            "triggers: [Trigger(on: {trigger}, play: [{steps}])]"
        ))
    }

    #[test]
    fn two_damage_through_armor_kills_one_time_in_fifteen() {
        RULE.assert_says("a 6.7% chance to kill a fresh survivor", RULE.bad);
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
        RULE.assert_quiet(&[&on(
            "TurnEnd",
            &format!("If(when: HealthAtMost(2), then: [{HARM}])"),
        )]);
        RULE.assert_quiet(&[&on("Wounded", HARM)]);
        RULE.assert_quiet(&[&on(
            "TurnEnd",
            "ForEach(who: [], play: [Gain(stat: Bleeding, amount: -1), Knockback(1)])",
        )]);
    }
}
