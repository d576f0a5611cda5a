//! A status that its holder is never rid of.

use crate::lint::{Review, Rule};
use crate::monster::{
    AbilityKind, Attribute, Ban, Change, Event, Modifier, Owner, Rules, StepKind, Subject,
    TargetStep, nested_steps,
};

pub(super) const RULE: Rule = Rule {
    code: "status-no-exit",
    reason: "A status is at its best when the survivors can do something about it. One that \
        nothing removes takes a player's choices away for the rest of the fight. The advice is not \
        given on a status that a level starts with, that kills in the end, or that has no rules.",
    bad: &[
        r#"Card(name: "Spit", tier: Basic, play: [BasicAction, Give("Stuck")])"#,
        r#"statuses: [Ability(name: "Stuck", while_in_play: [Cannot(Move)])]"#,
    ],
    good: &[
        r#"Card(name: "Spit", tier: Basic, play: [BasicAction, Give("Stuck")])"#,
        r#"statuses: [Ability(name: "Stuck", while_in_play: [Cannot(Move)],
    actions: [Action(name: "Pull free", by: Neighbor, cost: [Activation], play: [Discard])])]"#,
    ],
    check,
};

fn check(review: &mut Review) {
    let monster = review.monster;
    for (id, status) in monster.abilities.entries() {
        let is_given = status.kind == AbilityKind::Status
            && monster.can_make(Change::Adds(Subject::Status(id)));
        let is_a_start = monster
            .levels
            .iter()
            .any(|level| level.statuses.contains(&id));
        if !is_given || is_a_start || status.rules.is_empty() {
            continue;
        }
        let steps = nested_steps(status.rules.scripts().chain([&status.play[..]]));
        let ends_by_step = steps.iter().any(|step| {
            step.moves_own_card()
                || step.describe().affects(Subject::ByHand)
                || step.kind == StepKind::OnTarget(TargetStep::Kill)
        });
        let ends = ends_by_step
            || (status.rules.discard_on.iter()).any(|&it| can_happen_under(it, &status.rules))
            || status.rules.terms().any(|terms| terms.cost.archives)
            || monster.can_make(Change::Removes(Subject::Status(id)));
        if !ends {
            let help = if status.rules.discard_on.is_empty() {
                "give it an action that says `Discard`, or `discard_on: [RoundEnd]`"
            } else {
                "`discard_on` hears only of its holder, who cannot attack; to hear of anyone, use \
                 a trigger with `about: []` that says `Discard`"
            };
            review.advise(Owner::Ability(id), "nothing removes this status", help);
        }
    }
}

/// Whether `event` can still happen for a survivor who holds these `rules`.
fn can_happen_under(event: Event, rules: &Rules) -> bool {
    let forbids_attacks = |it: &Modifier| {
        matches!(it.attribute, Attribute::Cannot(Ban::Activate | Ban::Attack)) && it.when.is_empty()
    };
    !event.is_about_attacking() || !rules.while_in_play.iter().any(forbids_attacks)
}

#[test]
fn a_way_out_that_needs_an_attack_is_none_for_one_who_cannot_attack() {
    let stuck = |ban| {
        format!(
            r#"statuses: [(name: "Stuck", while_in_play: [Cannot({ban})], discard_on: [Wounded])]"#
        )
    };
    RULE.assert_says("nothing removes", &[RULE.bad[0], &stuck("Activate")]);
    RULE.assert_quiet(&[RULE.bad[0], &stuck("Move")]);
}

#[test]
fn any_way_out_will_do() {
    let stuck = |fields| {
        format!(r#"statuses: [Ability(name: "Stuck", while_in_play: [Cannot(Move)], {fields})]"#)
    };
    let spit = RULE.bad[0];
    RULE.assert_says(
        "nothing removes",
        &[spit, &stuck("triggers: [(on: RoundEnd, play: [Bash])]")],
    );
    for way_out in [
        "discard_on: [RoundEnd]",
        "triggers: [(on: Before(Damage), cost: [Archive], play: [Cancel])]",
        "triggers: [(on: RoundEnd, when: Rolls(9), play: [Kill])]",
    ] {
        RULE.assert_quiet(&[spit, &stuck(way_out)]);
    }
    RULE.assert_quiet(&[
        spit,
        &stuck(""),
        r#"HitLocation(name: "H", on_wound: [Remove("Stuck")])"#,
    ]);
}
