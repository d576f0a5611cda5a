//! Actions that nobody can take, and triggers that nobody can pay for.

use super::fault::Fault;
use crate::lint::Review;
use crate::monster::{
    AbilityKind, Action, Attribute, Ban, Event, Monster, Owner, Rules, Stat, Trigger, User,
};

pub(super) fn check(review: &mut Review) {
    let monster = review.monster;
    for (owner, rules) in monster.rules() {
        for action in &rules.actions {
            if let Some((why, help)) = fault_of_action(monster, owner, rules, action) {
                review.advise(
                    owner,
                    format!("nobody can take the action \"{}\": {why}", action.name),
                    help,
                );
            }
        }
        let has_no_payer = |trigger: &Trigger| {
            trigger.terms.cost.needs_payer() && !trigger.events().any(Event::may_have_target)
        };
        if !is_held(monster, owner) && rules.triggers.iter().any(has_no_payer) {
            let message = "a trigger has a cost, but its event is about nobody who could pay it";
            review.advise(
                owner,
                message,
                "use an event such as `SurvivorStartsAct`, or an action",
            );
        }
    }
}

/// Whether a survivor holds these rules, and so is their target.
pub(super) fn is_held(monster: &Monster, owner: Owner) -> bool {
    matches!(owner, Owner::Ability(id)
        if !matches!(monster.abilities[id].kind, AbilityKind::State(_)))
}

fn fault_of_action(
    monster: &Monster,
    owner: Owner,
    rules: &Rules,
    action: &Action,
) -> Option<Fault> {
    if !is_held(monster, owner) {
        let can_be_stood_in = match owner {
            Owner::Terrain(id) => !monster.terrain[id].impassable,
            Owner::Ability(id) => {
                matches!(monster.abilities[id].kind, AbilityKind::State(kind)
                    if !monster.terrain[kind].impassable)
            }
            Owner::Card(_)
            | Owner::HitLocation(_)
            | Owner::Minion(_)
            | Owner::BasicAction
            | Owner::Instinct
            | Owner::Rewards => false,
        };
        return (action.by == Some(User::Holder) && !can_be_stood_in).then_some((
            "no survivor holds this, or can stand in it",
            "write `by: Neighbor`",
        ));
    }
    let cost = &action.terms.cost;
    let needs = [
        (cost.activation, Ban::Activate),
        (cost.movement, Ban::Move),
        (
            cost.stats.iter().any(|&(stat, _)| stat == Stat::Survival),
            Ban::SpendSurvival,
        ),
    ];
    let forbids = |ban| {
        let mut modifiers = rules.while_in_play.iter();
        modifiers.any(|it| it.attribute == Attribute::Cannot(ban) && it.when.is_empty())
    };
    let is_holders = action.by.is_none_or(|by| by == User::Holder);
    (is_holders
        && needs
            .into_iter()
            .any(|(is_needed, ban)| is_needed && forbids(ban)))
    .then_some((
        "its holder is forbidden what it costs",
        "write `by: Neighbor`, or change the cost",
    ))
}

#[test]
fn someone_must_be_able_to_pay() {
    use super::{RULE, card};
    let (give, action) = (
        card(r#"play: [BasicAction, Give("S")]"#),
        "name: \"Go\", cost: [Activation], play: [Discard]",
    );
    let status = |by| {
        format!(
            r#"statuses: [(name: "S", while_in_play: [Cannot(Activate)],
                actions: [({action}, by: {by})])]"#
        )
    };
    RULE.assert_says("is forbidden", &[&give, &status("Holder")]);
    RULE.assert_quiet(&[&give, &status("HolderOrNeighbor")]);
    RULE.assert_says(
        "no survivor holds",
        &[&card(&format!(
            "kind: Mood, actions: [({action}, by: Holder)]"
        ))],
    );
    RULE.assert_quiet(&[&card(&format!("kind: Mood, actions: [({action})]"))]);
    RULE.assert_says("`actions`", &[&card(&format!("actions: [({action})]"))]);
    RULE.assert_says(
        "could pay",
        &[&card(
            "kind: Mood, triggers: [(on: TurnEnd, cost: [Survival(1)], play: [Discard])]",
        )],
    );
}
