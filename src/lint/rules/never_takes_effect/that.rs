//! Triggers that ask for a `That` which their event never has.

use super::fault::Fault;
use crate::monster::{
    AbilityKind, BoardCondition, Condition, Event, Inquiry, Monster, Noun, Owner, Things, Trigger,
};

pub(super) fn fault_of_that(monster: &Monster, owner: Owner, trigger: &Trigger) -> Option<Fault> {
    let this = noun_of(monster, owner);
    let tested = trigger.terms.when.iter().flat_map(demanded_by);
    let mut demanded = trigger.of.iter().chain(tested);
    let unmet = demanded.find(|things| !trigger.events().any(|it| may_name(it, things, this)))?;
    Some((
        "this trigger never runs, as its event's `That` is never what it asks for",
        if unmet.noun() == Some(Noun::Survivors) {
            "ask whom the event is about with `about`"
        } else {
            "wait for another event, or ask about something else with `Exists`"
        },
    ))
}

/// The things that `That` must be among for `condition` to hold.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "no other condition demands it"
)]
fn demanded_by(condition: &Condition) -> Vec<&Things> {
    match condition {
        Condition::Inquiry(Inquiry::ThatIs(things))
        | Condition::Board(BoardCondition::Inquiry(Inquiry::ThatIs(things))) => vec![things],
        Condition::All(all) => all.iter().flat_map(demanded_by).collect(),
        _ => Vec::new(),
    }
}

/// Whether the `That` of `event` can be among `things`, in a rule on something of the noun `this`.
fn may_name(event: Event, things: &Things, this: Option<Noun>) -> bool {
    let has_any = || Noun::ALL.into_iter().any(|noun| event.may_be_of(noun));
    match things {
        Things::Monster => event.may_be_of_monster(),
        Things::Of(noun, _) => event.may_be_of(*noun),
        Things::Keyword(_, things) => may_name(event, things, this),
        Things::This => this.map_or_else(has_any, |noun| event.may_be_of(noun)),
        Things::That => has_any(),
    }
}

fn noun_of(monster: &Monster, owner: Owner) -> Option<Noun> {
    match owner {
        Owner::Card(_) => Some(Noun::Cards),
        Owner::HitLocation(_) => Some(Noun::Locations),
        Owner::Minion(_) => Some(Noun::Minions),
        Owner::Terrain(_) => Some(Noun::Terrain),
        Owner::Ability(id) => match monster.abilities[id].kind {
            AbilityKind::Status => Some(Noun::Statuses),
            AbilityKind::State(_) => Some(Noun::Terrain),
            AbilityKind::Weapon | AbilityKind::Gear | AbilityKind::Personal => Some(Noun::Gear),
            AbilityKind::Waiting | AbilityKind::Mark(_) => None,
        },
        Owner::BasicAction | Owner::Instinct | Owner::Rewards => None,
    }
}

#[test]
fn an_event_must_be_able_to_name_what_is_asked_for() {
    use super::{RULE, card};
    for (asked, right, wrong) in [
        ("of: Terrain([])", "Before(Damage)", "Before(MonsterMove)"),
        ("of: Monster", "After(Turning)", "Wounded"),
        ("of: This", "After(Leaving)", "SurvivorDamaged"),
        ("when: ThatIs(Cards([]))", "CardPlayed", "TurnStart"),
    ] {
        let on = |event: &str| {
            card(&format!(
                "kind: Trait, triggers: [(on: {event}, {asked}, play: [DrawAi])]"
            ))
        };
        RULE.assert_says("never what it asks for", &[&on(wrong)]);
        RULE.assert_quiet(&[&on(right)]);
        RULE.assert_quiet(&[&on(&format!("{wrong}, also_on: [{right}]"))]);
    }
}
