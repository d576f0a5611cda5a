//! The use that each level makes of each card.

use crate::monster::{CardId, CardUse, IdVec, Monster};

pub(super) struct Usage(Vec<IdVec<CardId, CardUse>>);

impl Usage {
    pub(super) fn of(monster: &Monster) -> Self {
        Self(
            monster
                .levels
                .iter()
                .map(|level| monster.uses(level))
                .collect(),
        )
    }

    pub(super) fn at(&self, level: usize, card: CardId) -> CardUse {
        self.0[level][card]
    }

    /// Whether `test` holds at some level.
    pub(super) fn ever(&self, card: CardId, test: impl Fn(CardUse) -> bool) -> bool {
        self.0.iter().any(|level| test(level[card]))
    }

    pub(super) fn levels_using(&self, card: CardId) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&level| self.at(level, card).is_any())
    }
}
