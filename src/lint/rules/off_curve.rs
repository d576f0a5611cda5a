//! A card that hits far harder or softer than the rest of its tier.

use std::sync::Arc;

use crate::analysis::Method;
use crate::lint::slow_analyses::duel;
use crate::lint::{Review, Rule};
use crate::monster::{
    BoardStep, Card, CardId, CardKind, Monster, Stat, StepKind, TargetStep, Tier,
};

pub(super) const RULE: Rule = Rule {
    code: "off-curve",
    reason: "A level deals each tier at random, so one card that hits far harder or softer than the others makes \
        the fight depend on the deal. A card is flagged at over 2.5 times the median damage of the rest of its \
        tier or, if damage is all that it does, at under a third. Damage is to one survivor standing in front, at \
        the first level that deals the tier.",
    bad: &[
        r#"Card(name: "Maul", tier: Basic, play: [PickTarget([[Closest]]), Flow, MoveAndAttack(speed: 3, accuracy: 2, damage: 2)])"#,
    ],
    good: &[
        r#"Card(name: "Maul", tier: Basic, play: [PickTarget([[Closest]]), Flow, MoveAndAttack(speed: 1, accuracy: 2, damage: 2)])"#,
    ],
    check,
};

const TOO_HARD: f64 = 2.5;
const TOO_SOFT: f64 = 1.0 / 3.0;
/// Fewer other cards than this, copies counted, make no curve.
const FEWEST_PEERS: usize = 3;

fn check(review: &mut Review) {
    for tier in Tier::DEALT {
        let Some(level) = review
            .monster
            .levels
            .iter()
            .position(|level| level.deck[tier as usize] > 0)
        else {
            continue;
        };
        let damages = damages(review, tier, level);
        for &(id, damage, method) in &damages {
            let card = &review.monster.cards[id];
            let others = damages.iter().filter(|&&(other, ..)| other != id);
            let copies = |&(other, damage, _): &(CardId, f64, _)| {
                vec![damage; review.monster.cards[other].copies.into()]
            };
            let mut peers: Vec<f64> = others.flat_map(copies).collect();
            if peers.len() < FEWEST_PEERS.max(card.copies.into()) {
                continue;
            }
            peers.sort_by(f64::total_cmp);
            let usual = peers[peers.len() / 2];
            let help = if damage > usual * TOO_HARD {
                "lower its speed or damage, or move it up a tier"
            } else if damage < usual * TOO_SOFT && only_damages(review.monster, card) {
                "raise its speed or damage, give it another effect, or move it down a tier"
            } else {
                continue;
            };
            let at = &review.monster.levels[level].name;
            let message = format!(
                "at {at} this card deals {damage:.1} damage, and the other {tier:?} cards about {usual:.1} ({method})"
            );
            review.advise(id, message, help);
        }
    }
}

/// The expected damage of each card of the tier that deals any.
fn damages(review: &mut Review, tier: Tier, level: usize) -> Vec<(CardId, f64, Method)> {
    let Some(slow_analyses) = review.slow_analyses else {
        return Vec::new();
    };
    let mut party = slow_analyses.party(level);
    // One who died part of the way through would hide the rest of the damage.
    party.survivors[0].armor.fill(999);
    party.survivors[0].stats[Stat::Evasion.index()] = 0;
    let duel = duel(Arc::clone(&slow_analyses.monster), level, party);
    let cards = review
        .monster
        .cards
        .entries()
        .filter(|(_, card)| card.tier == tier);
    let ok_or_report = cards.filter_map(|(id, _)| {
        review
            .ok_or_report(duel.card(id, slow_analyses.cancel))
            .map(|(odds, method)| (id, odds.damage, method))
    });
    ok_or_report
        .filter(|&(_, damage, _)| damage > 0.0)
        .collect()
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
            r#"Card(name: "Odd", {fields}, play: [PickTarget([[Closest]]), MoveAndAttack({profile})])"#
        )
    }

    #[test]
    fn it_gives_both_figures() {
        RULE.assert_says(
            "deals 5.4 damage, and the other Basic cards about 1.8 (exact)",
            RULE.bad,
        );
        RULE.assert_says(
            "deals 0.3 damage",
            &[&attack("tier: Basic", "speed: 1, accuracy: 8, damage: 1")],
        );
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
