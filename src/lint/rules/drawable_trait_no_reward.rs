//! A trait in the deck that is only bad luck.

use crate::lint::{Review, Rule};
use crate::monster::{BoardStep, CardKind, StepKind, nested_steps};

pub(super) const RULE: Rule = Rule {
    code: "drawable-trait-no-reward",
    reason: "A trait that is drawn from the deck makes the rest of that one fight harder, by luck \
        alone. Promise the players something for it in a Note, and the bad luck becomes a prize.",
    bad: &[
        "Card(name: \"Elder\", tier: Advanced, kind: Trait, play: [DrawAi], while_in_play: \
            [Toughness(2)])",
    ],
    good: &[
        "Card(name: \"Elder\", tier: Advanced, kind: Trait, play: [Note(\"If you win, gain an \
            extra hide.\"), DrawAi], while_in_play: [Toughness(2)])",
    ],
    check,
};

fn check(review: &mut Review) {
    for (id, card) in review.cards(CardKind::Trait) {
        let rewards = nested_steps(card.scripts()).iter().any(|step| {
            matches!(
                step.kind,
                StepKind::Note(_) | StepKind::Board(BoardStep::Award { .. })
            )
        });
        if !rewards && review.usage.ever(id, |used| used.dealt > 0) {
            let help = "promise a reward in a `Note`, or make it `tier: Special` and name it in a \
                level's `in_play`";
            review.advise(
                id,
                "this trait can be drawn from the deck, and gives the players nothing for it",
                help,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::level;

    #[test]
    fn a_trait_that_is_never_dealt_owes_nothing() {
        let starts = level(r#"in_play: ["Elder"]"#);
        RULE.assert_quiet(&[RULE.bad[0], &starts]);
        RULE.assert_quiet(&[&RULE.bad[0].replace("Advanced", "Special"), &starts]);
        RULE.assert_says(
            "drawn",
            &[&RULE.bad[0].replace("kind", "copies: 2, kind"), &starts],
        );
    }
}
