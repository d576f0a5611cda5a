//! A mood that never leaves.

use crate::lint::{Review, Rule};
use crate::monster::{CardKind, CardPile, Change, Event, Noun, StepKind, Subject, nested_steps};

pub(super) const RULE: Rule = Rule {
    code: "mood-no-exit",
    reason: "A mood is a state that passes. One that nothing but calming gear can remove gives \
        most parties nothing to aim for, and is really a trait.",
    bad: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [DrawAi], while_in_play: \
            [Damage(1)])",
    ],
    good: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [DrawAi], while_in_play: \
            [Damage(1)], discard_on: [CriticalWound])",
    ],
    check,
};

fn check(review: &mut Review) {
    let monster = review.monster;
    let moods: usize = review
        .cards(CardKind::Mood)
        .map(|(_, mood)| usize::from(mood.copies))
        .sum();
    if monster.can_make(Change::Removes(Subject::Moods))
        || (monster.one_mood_at_a_time && moods > 1)
    {
        return;
    }
    let can_happen = |event: &Event| {
        let &Event::Signal(signal) = event else {
            return true;
        };
        monster.can_make(Change::Adds(Subject::Signal(signal)))
    };
    for (id, mood) in review.cards(CardKind::Mood) {
        // A `Text` rule may be what discards the mood.
        let by_step = nested_steps(mood.scripts())
            .iter()
            .any(|step| step.moves_own_card() || step.describe().affects(Subject::ByHand));
        let by_move = monster.steps().iter().any(|(_, step)| {
            if let StepKind::Send(what, _) = &step.kind {
                return matches!(what.noun(), None | Some(Noun::Cards));
            }
            matches!(&step.kind, StepKind::MoveCards(it)
                if it.from == CardPile::InPlay && it.which.includes(id, mood))
        });
        let by_cost = mood.rules.terms().any(|terms| terms.cost.archives);
        if !(by_step || by_move || by_cost || mood.rules.discard_on.iter().any(can_happen)) {
            let help = "give it a way out, such as `discard_on: [CriticalWound]`, or make it \
                `kind: Trait`";
            review.advise(id, "nothing but calming gear can remove this mood", help);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::mood;

    #[test]
    fn an_exit_that_cannot_happen_is_none() {
        RULE.assert_says("calming", &[&mood(r#"discard_on: [Signal("never")]"#)]);
        RULE.assert_says("calming", &[&mood(""), "one_mood_at_a_time: true"]);
    }

    #[test]
    fn a_step_a_signal_another_card_or_another_mood_is_an_exit() {
        RULE.assert_quiet(&[&mood(
            "triggers: [Trigger(on: Wounded, when: Rolls(8), play: [Archive])]",
        )]);
        RULE.assert_quiet(&[
            &mood(r#"discard_on: [Signal("x")]"#),
            r#"Card(name: "X", tier: Basic, play: [Signal("X")])"#,
        ]);
        RULE.assert_quiet(&[
            &mood(""),
            r#"HitLocation(name: "Nose", critical: [DiscardMoods])"#,
        ]);
        RULE.assert_quiet(&[&mood(
            r#"actions: [(name: "Soothe", cost: [Archive], play: [])]"#,
        )]);
        RULE.assert_quiet(&[
            &mood(""),
            r#"HitLocation(name: "Ear", reflex: [MoveCards(from: InPlay, to: Discard)])"#,
        ]);
        RULE.assert_quiet(&[&mood("copies: 2"), "one_mood_at_a_time: true"]);
    }
}
