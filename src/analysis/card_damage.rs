//! How hard each card hits: its expected damage to one survivor who stands in front.

use std::sync::Arc;

use super::experiment::Effort;
use super::odds::Duel;
use super::{AnalysisError, Method};
use crate::cancel::Cancel;
use crate::engine::{Matchup, SurvivorId};
use crate::monster::{CardId, Monster, Party, Stat};

/// For each card.
const EFFORT: Effort = Effort {
    branches: 1_000,
    samples: 2_000,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct CardDamage {
    pub card: CardId,
    /// The most copies that the level can be dealt.
    pub copies: usize,
    pub damage: f64,
    pub method: Method,
}

/// The damage of each card that `level` can be dealt, the softest first.
pub(crate) fn dealt_card_damage(
    monster: &Arc<Monster>,
    level: usize,
    cancel: Cancel,
) -> Result<Vec<CardDamage>, AnalysisError> {
    let mut party = Party::clone(&Party::suiting(&monster.levels[level]));
    // The armor keeps the survivor alive: a death would hide the rest of the card's damage.
    party.survivors[0].armor.fill(999);
    party.survivors[0].stats[Stat::Evasion.index()] = 0;
    let matchup = Matchup::new(Arc::clone(monster), level, Some(Arc::new(party)));
    let mut duel = Duel::new(&matchup, SurvivorId(0));
    duel.effort = EFFORT;
    let mut damages = Vec::new();
    for (card, used) in monster
        .uses(&matchup.level)
        .entries()
        .filter(|(_, used)| used.dealt > 0)
    {
        let (odds, method) = duel.card(card, cancel)?;
        let copies = usize::from(monster.cards[card].copies).min(used.needed());
        damages.push(CardDamage {
            card,
            copies,
            damage: odds.damage,
            method,
        });
    }
    damages.sort_by(|one, other| one.damage.total_cmp(&other.damage));
    Ok(damages)
}

/// The card with the median damage, counting copies. `cards` must be sorted by damage.
pub(crate) fn median<'a>(cards: impl IntoIterator<Item = &'a CardDamage>) -> Option<CardDamage> {
    let copies: Vec<_> = cards
        .into_iter()
        .flat_map(|card| std::iter::repeat_n(*card, card.copies))
        .collect();
    copies.get(copies.len() / 2).copied()
}
