//! A deck that can keep drawing itself.

use crate::lint::{About, Review, Rule};
use crate::monster::{Card, CardKind, Monster, Owner, Subject};
use crate::wording::{Wording, list, percent};

pub(super) const RULE: Rule = Rule {
    code: "endless-turn",
    reason: "When the only cards left say DrawAi, they are discarded, reshuffled and drawn again \
        without end. kdmforge stops such a turn after 50 draws, but players at a table cannot. \
        The advice is given when more than 1 fight in 1,000 has one.",
    bad: &[r#"Card(name: "Again", tier: Basic, copies: 2, play: [BasicAction, DrawAi])"#],
    good: &[
        "Card(name: \"Again\", tier: Basic, copies: 2, play: [BasicAction, If(when: \
            Not(HealthAtMost(2)), then: [DrawAi])])",
    ],
    check,
};

const MOST: f64 = 0.001;

fn check(review: &mut Review) {
    let (monster, words) = (review.monster, Wording::of(review.monster));
    for (level, health) in review
        .healths()
        .into_iter()
        .filter(|(_, health)| health.endless_turn > MOST)
    {
        let used = monster
            .cards
            .entries()
            .filter(|&(id, _)| review.usage.levels_using(id).any(|at| at == level));
        let mut culprits: Vec<Owner> = used
            .filter(|(_, card)| can_loop(monster, card))
            .map(|(id, _)| Owner::Card(id))
            .collect();
        if monster
            .steps_reached([&monster.basic_action[..]])
            .iter()
            .any(|step| step.describe().affects(Subject::Draws))
        {
            culprits = vec![Owner::BasicAction];
        }
        if !culprits.is_empty()
            && culprits
                .iter()
                .all(|&owner| review.is_allowed(owner.into()))
        {
            continue;
        }
        let names = list(
            culprits
                .iter()
                .map(|&owner| format!("\"{}\"", words.title(owner))),
            "and",
        );
        let through = if names.is_empty() {
            "its extra draws"
        } else {
            &names
        };
        let message = format!(
            "{} of this level's fights have a turn that never ends, through {through} ({})",
            percent(health.endless_turn),
            health.method
        );
        let help = "draw again only while other cards are left, as in `If(when: \
            Not(HealthAtMost(2)), then: [DrawAi])`";
        review.advise(About::Level(level), message, help);
    }
}

/// Whether it can ask for a draw time after time in one turn.
fn can_loop(monster: &Monster, card: &Card) -> bool {
    let steps = monster.steps_reached(card.scripts());
    let (draws, moves_itself) = (
        steps
            .iter()
            .any(|step| step.describe().affects(Subject::Draws)),
        steps.iter().any(|step| step.moves_own_card()),
    );
    let is_played_once = card.kind.enters_play()
        && card.rules.triggers.is_empty()
        && card.replaces_basic_action.is_none()
        && !moves_itself
        && !card.rules.discard_on.iter().any(|event| event.is_of_deck())
        && !(card.kind == CardKind::Mood && monster.one_mood_at_a_time);
    (draws && !is_played_once) || (card.relentless && moves_itself)
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::mood;

    #[test]
    fn it_names_the_cards_that_loop_and_no_others() {
        RULE.assert_says(
            "through \"Again\" (exact)",
            &[RULE.bad[0], &mood("play: [DrawAi]")],
        );
        RULE.assert_says(
            "through \"Sulk\"",
            &[
                &mood("copies: 7, play: [DrawAi]"),
                "one_mood_at_a_time: true",
            ],
        );
    }

    #[test]
    fn a_card_that_cannot_come_round_again_is_safe() {
        RULE.assert_quiet(&[&mood("copies: 3, play: [DrawAi]")]);
        RULE.assert_quiet(&[
            r#"Card(name: "Once", tier: Basic, copies: 3, play: [DrawAi, Archive])"#,
        ]);
        RULE.assert_quiet(&[r#"Card(name: "Chain", tier: Basic, copies: 12, relentless: true)"#]);
    }

    #[test]
    fn the_card_may_allow_it() {
        RULE.assert_quiet(&[&RULE.bad[0].replace("copies", r#"allow: ["endless-turn"], copies"#)]);
    }
}
