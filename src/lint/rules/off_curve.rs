//! A card that hits far harder or softer than the rest of its tier.

use crate::analysis::card_damage::{CardDamage, median};
use crate::lint::{Review, Rule};
use crate::monster::{BoardStep, Card, CardKind, Monster, StepKind, TargetStep};

pub(super) const RULE: Rule = Rule {
    code: "off-curve",
    reason: "A level deals each tier at random, so one card that hits far harder or softer than \
        the others makes the fight depend on the deal. A card is flagged at over 2.5 times the \
        median damage of the rest of its tier or, if damage is all that it does, at under a \
        third. Damage is to one survivor standing in front, at the first level that can be dealt \
        both the card and others of its tier.",
    bad: &[
        "Card(name: \"Maul\", tier: Basic, play: [PickTarget([[Closest]]), Flow, \
            MoveAndAttack(speed: 3, accuracy: 2, damage: 2)])",
    ],
    good: &[
        "Card(name: \"Maul\", tier: Basic, play: [PickTarget([[Closest]]), Flow, \
            MoveAndAttack(speed: 1, accuracy: 2, damage: 2)])",
    ],
    check,
};

const TOO_HARD: f64 = 2.5;
const TOO_SOFT: f64 = 1.0 / 3.0;
/// A card is compared only if its tier has at least this many other cards, counting copies.
const FEWEST_PEERS: usize = 3;

fn check(review: &mut Review) {
    let (monster, mut judged) = (review.monster, Vec::new());
    for (index, level) in monster.levels.iter().enumerate() {
        let damages = review.damages(index);
        for &CardDamage {
            card: id,
            copies,
            damage,
            method,
        } in &damages
        {
            let (card, tier) = (&monster.cards[id], monster.cards[id].tier);
            let is_peer =
                |other: &&CardDamage| other.card != id && monster.cards[other.card].tier == tier;
            let peers = damages.iter().filter(is_peer);
            let has_curve =
                peers.clone().map(|peer| peer.copies).sum::<usize>() >= FEWEST_PEERS.max(copies);
            let Some(usual) = median(peers).filter(|_| has_curve && !judged.contains(&id)) else {
                continue;
            };
            judged.push(id);
            let help = if damage > usual.damage * TOO_HARD {
                "lower its speed or damage, or move it up a tier"
            } else if damage < usual.damage * TOO_SOFT && only_damages(monster, card) {
                "raise its speed or damage, give it another effect, or move it down a tier"
            } else {
                continue;
            };
            let message = format!(
                "at {} this card deals {damage:.1} damage, and the other {tier:?} cards about \
                    {:.1} ({method})",
                level.name, usual.damage
            );
            review.advise(id, message, help);
        }
    }
}

/// Whether it has nothing to make up for hitting softly.
fn only_damages(monster: &Monster, card: &Card) -> bool {
    let steps = monster.steps_reached([&card.play[..]]);
    let is_plain = |kind: &StepKind| {
        matches!(
            kind,
            StepKind::BasicAction
                | StepKind::Note(_)
                | StepKind::Board(BoardStep::PickTarget(_) | BoardStep::Flow | BoardStep::Turn(_))
                | StepKind::OnTarget(TargetStep::Attack(_) | TargetStep::Suffer { .. })
        )
    };
    card.kind == CardKind::Normal
        && !card.relentless
        && steps.iter().all(|step| is_plain(&step.kind))
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::level;

    fn attack(fields: &str, profile: &str) -> String {
        format!(
            "Card(name: \"Odd\", {fields}, play: [PickTarget([[Closest]]), \
                MoveAndAttack({profile})])"
        )
    }

    #[test]
    fn it_gives_both_figures() {
        RULE.assert_says(
            "deals 5.3 damage, and the other Basic cards about 1.8 (sampled, 2000 runs)",
            RULE.bad,
        );
        RULE.assert_says(
            "deals 0.3 damage",
            &[&attack("tier: Basic", "speed: 1, accuracy: 8, damage: 1")],
        );
    }

    #[test]
    fn a_card_that_no_level_can_be_dealt_is_not_judged() {
        let fixed = level(r#"always: ["Lunge", "Lunge", "Lunge"]"#);
        let card = attack("tier: Advanced", "speed: 2, accuracy: 2, damage: 5");
        RULE.assert_says("deals 8.0 damage", &[&card]);
        RULE.assert_quiet(&[&card, &fixed]);
    }

    #[test]
    fn twice_as_hard_alone_in_its_tier_or_soft_for_a_reason_passes() {
        RULE.assert_quiet(&[&attack("tier: Basic", "speed: 2, accuracy: 2, damage: 2")]);
        RULE.assert_quiet(&[
            &attack("tier: Legendary", "speed: 5, accuracy: 2, damage: 5"),
            &level("legendary: 1"),
        ]);
        RULE.assert_quiet(&[&attack(
            "tier: Basic",
            "speed: 1, accuracy: 8, damage: 1, after_hit: [Bash]",
        )]);
        RULE.assert_quiet(&[&attack(
            "tier: Basic, relentless: true",
            "speed: 1, accuracy: 8, damage: 1",
        )]);
        RULE.assert_quiet(&[r#"Card(name: "Prowl", tier: Basic, play: [Move(to: Forward)])"#]);
    }
}
