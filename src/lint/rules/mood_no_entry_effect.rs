//! A mood that wastes the turn on which it is drawn.

use crate::lint::{Review, Rule};
use crate::monster::{CardKind, Tier, nested_steps};

pub(super) const RULE: Rule = Rule {
    code: "mood-no-entry-effect",
    reason: "A mood that does nothing when drawn costs the monster its turn as well as a card of \
        health, so the players are glad to see it. It should act, or draw again.",
    bad: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, while_in_play: [Damage(1)], discard_on: \
            [SurvivorDies])",
    ],
    good: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [DrawAi], while_in_play: \
            [Damage(1)], discard_on: [SurvivorDies])",
    ],
    check,
};

fn check(review: &mut Review) {
    for (id, mood) in review.cards(CardKind::Mood) {
        if mood.tier != Tier::Special
            && !nested_steps([&mood.play[..]])
                .into_iter()
                .any(|step| step.describe().acts())
        {
            let help = "give it `play: [DrawAi]`, or an attack such as `play: [BasicAction]`";
            review.advise(
                id,
                "this mood does nothing when drawn, so the monster loses its turn",
                help,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::mood;

    #[test]
    fn narration_and_waiting_are_not_effects() {
        RULE.assert_says(
            "when drawn",
            &[&mood(
                r#"play: [Note("It sulks."), Flow, If(when: Rolls(5), then: [])]"#,
            )],
        );
    }

    #[test]
    fn any_effect_will_do_and_a_special_mood_is_never_drawn() {
        RULE.assert_quiet(&[&mood("play: [ForEach(who: [Adjacent], play: [Bash])]")]);
        RULE.assert_quiet(&[r#"Card(name: "Aside", tier: Special, kind: Mood)"#]);
        RULE.assert_quiet(&[r#"Card(name: "Habit", tier: Advanced, kind: Trait)"#]);
    }
}
