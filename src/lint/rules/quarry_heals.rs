//! A quarry whose mood lets it be farmed.

use crate::lint::{Review, Rule};
use crate::monster::{CardKind, Change, MonsterKind, Subject};

pub(super) const RULE: Rule = Rule {
    code: "quarry-heals",
    reason: "Players take resources from a quarry's critical wounds. If a mood heals it, a safe \
        party can leave the mood in play and farm it for as long as they like. A nemesis has \
        nothing to farm, so it may heal.",
    bad: &[
        "Card(name: \"Knit\", tier: Advanced, kind: Mood, play: [DrawAi], triggers: [Trigger(on: \
            TurnEnd, play: [Heal(1)])], discard_on: [CriticalWound])",
    ],
    good: &[r#"Card(name: "Knit", tier: Advanced, play: [Heal(1), BasicAction, Archive])"#],
    check,
};

fn check(review: &mut Review) {
    let monster = review.monster;
    for (id, mood) in review
        .cards(CardKind::Mood)
        .filter(|_| monster.kind == MonsterKind::Quarry)
    {
        if monster.steps_reached(mood.scripts()).iter().any(|step| {
            step.describe()
                .changes
                .contains(&Change::Adds(Subject::Health))
        }) {
            let help =
                "heal on a normal card that archives itself, or make the monster `kind: Nemesis`";
            review.advise(
                id,
                "this mood heals a quarry, so the survivors can farm it for resources",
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
    fn healing_through_another_card_counts() {
        let feed = r#"Card(name: "Feed", tier: Special, play: [Heal(1), Perform("Feed")])"#;
        RULE.assert_says(
            "farm",
            &[
                &mood(r#"triggers: [Trigger(on: TurnEnd, play: [Perform("Feed")])]"#),
                feed,
            ],
        );
    }

    #[test]
    fn healing_through_a_replaced_basic_action_counts() {
        let graze = r#"Card(name: "Graze", tier: Special, kind: Trait,
        replaces_basic_action: [Heal(1)])"#;
        RULE.assert_says("farm", &[&mood("play: [BasicAction]"), graze]);
    }

    #[test]
    fn a_nemesis_may_heal() {
        RULE.assert_quiet(&[RULE.bad[0], "kind: Nemesis"]);
    }
}
