//! A mood that is gone before the survivors act.

use crate::lint::{Review, Rule};
use crate::monster::{CardKind, Event, Step, Tier};

pub(super) const RULE: Rule = Rule {
    code: "mood-too-short",
    reason: "A mood that leaves by the end of the turn on which it is drawn is gone before the \
        survivors act. They never play around it, so it should be a normal card.",
    bad: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [BasicAction], while_in_play: \
            [Damage(1)], discard_on: [TurnEnd])",
    ],
    good: &[
        "Card(name: \"Rage\", tier: Advanced, play: [MonsterGains(modifier: Damage(1), until: \
            EndOfTurn), BasicAction])",
    ],
    check,
};

fn check(review: &mut Review) {
    // A Special mood may be put in play on the survivors' turn, and then they do feel it.
    for (id, mood) in review
        .cards(CardKind::Mood)
        .filter(|(_, mood)| mood.tier != Tier::Special)
    {
        let at_turn_end = mood.rules.triggers.iter().filter(|trigger| {
            trigger.on == Event::TurnEnd && trigger.terms.when.is_none() && !trigger.is_optional
        });
        let mut sure_steps = mood
            .play
            .iter()
            .chain(at_turn_end.flat_map(|trigger| &trigger.play));
        if mood.rules.discard_on.contains(&Event::TurnEnd) || sure_steps.any(Step::moves_own_card) {
            let help = "make it a normal card, or let it stay until an event such as `Wounded`";
            review.advise(
                id,
                "this mood leaves by the end of the turn, before the survivors act",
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
    fn leaving_by_a_step_is_as_short() {
        RULE.assert_says("end of the turn", &[&mood("play: [BasicAction, Discard]")]);
        RULE.assert_says(
            "end of the turn",
            &[&mood("triggers: [Trigger(on: TurnEnd, play: [Discard])]")],
        );
    }

    #[test]
    fn lasting_the_survivors_turn_or_leaving_by_chance_is_long_enough() {
        RULE.assert_quiet(&[&mood("discard_on: [TurnStart]")]);
        RULE.assert_quiet(&[&mood(
            "triggers: [Trigger(on: TurnEnd, when: Rolls(8), play: [Discard])]",
        )]);
        RULE.assert_quiet(&[&mood(
            "triggers: [Trigger(on: TurnEnd, play: [If(when: Rolls(8), then: [Discard])])]",
        )]);
    }
}
