//! A mood that makes no difference while it stays.

use crate::lint::{Review, Rule};
use crate::monster::{CardKind, Subject, Until, nested_steps};

pub(super) const RULE: Rule = Rule {
    code: "mood-no-threat",
    reason: "A mood that changes nothing while in play, and that no other card asks about, is \
        only a wound that the monster has dealt itself.",
    bad: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [BasicAction], discard_on: \
            [SurvivorDies])",
    ],
    good: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [BasicAction], while_in_play: \
            [Speed(1)], discard_on: [SurvivorDies])",
    ],
    check,
};

fn check(review: &mut Review) {
    let reads = review.monster.reads();
    for (id, mood) in review.cards(CardKind::Mood) {
        let is_read = reads
            .iter()
            .any(|&(_, subject)| [Subject::Moods, Subject::InPlay(id)].contains(&subject));
        let triggered = nested_steps(mood.rules.scripts());
        let gives_while_it_stays = nested_steps(mood.scripts())
            .iter()
            .any(|step| step.until() == Some(Until::ThisLeavesPlay));
        let changes = !mood.rules.while_in_play.is_empty()
            || gives_while_it_stays
            || mood.replaces_basic_action.is_some()
            || triggered
                .iter()
                .any(|step| step.describe().acts() && !step.moves_own_card())
            || mood
                .play
                .iter()
                .any(|step| step.describe().affects(Subject::ByHand));
        if !changes && !is_read {
            let help = "give it `while_in_play` or `triggers`, or let another card ask for it \
                with `InPlay`";
            review.advise(
                id,
                "this mood changes nothing while in play, so it only wounds the monster",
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
    fn a_trigger_that_only_discards_it_is_no_threat() {
        RULE.assert_says(
            "changes nothing",
            &[&mood("triggers: [Trigger(on: Wounded, play: [Discard])]")],
        );
    }

    #[test]
    fn what_it_gives_is_a_threat_if_that_ends_with_it() {
        for step in [
            "MonsterGains(modifier: Damage(1), until: {})",
            "ForEach(who: [], play: [Grant(modifiers: [Cannot(Dodge)], until: {})])",
        ] {
            let until = |until| mood(&format!("play: [{}]", step.replace("{}", until)));
            RULE.assert_quiet(&[&until("ThisLeavesPlay")]);
            RULE.assert_says("changes nothing", &[&until("EndOfRound")]);
        }
    }

    #[test]
    fn a_trigger_a_new_basic_action_or_a_reader_is_one() {
        let reader = |when| {
            format!(r#"Card(name: "R", tier: Basic, play: [If(when: {when}, then: [DrawAi])])"#)
        };
        RULE.assert_quiet(&[&mood(
            "triggers: [Trigger(on: Wounded, play: [BasicAction])]",
        )]);
        RULE.assert_quiet(&[&mood("replaces_basic_action: [Turn(Around)]")]);
        RULE.assert_quiet(&[&mood(""), &reader(r#"Not(InPlay("sulk"))"#)]);
        RULE.assert_quiet(&[&mood(""), &reader("MoodsAtLeast(1)")]);
    }
}
