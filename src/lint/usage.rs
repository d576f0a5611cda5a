//! The ways in which each level can bring each card into the fight.

use super::script::written;
use crate::monster::{Card, CardId, Does, Level, Monster, Owner, Table, Tier};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Use {
    /// The most copies that can be dealt into the deck.
    pub dealt: usize,
    /// The copies that start in play.
    pub starting: usize,
    pub put_in_play: bool,
    pub performed: bool,
}

impl Use {
    /// The most copies of a mood or a trait that can be in play at once.
    pub(super) fn most_in_play(self) -> usize {
        (self.dealt + self.starting).max(self.put_in_play.into())
    }

    fn is_any(self) -> bool {
        self != Self::default()
    }
}

/// For each level, the use of each card.
pub(super) struct Usage(Vec<Table<CardId, Use>>);

impl Usage {
    pub(super) fn of(monster: &Monster) -> Self {
        Self(monster.levels.iter().map(|level| uses(monster, level)).collect())
    }

    pub(super) fn at(&self, level: usize, card: CardId) -> Use {
        self.0[level][card]
    }

    /// Whether `test` holds at some level.
    pub(super) fn ever(&self, card: CardId, test: impl Fn(Use) -> bool) -> bool {
        self.0.iter().any(|level| test(level[card]))
    }

    pub(super) fn levels_using(&self, card: CardId) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&level| self.at(level, card).is_any())
    }
}

/// Whether `PutInPlay` can move it.
pub(super) fn can_be_put_in_play(card: &Card) -> bool {
    card.tier == Tier::Special && card.kind.enters_play()
}

fn uses(monster: &Monster, level: &Level) -> Table<CardId, Use> {
    let mut uses: Table<CardId, Use> = monster.cards.ids().map(|card| at_setup(monster, level, card)).collect();
    let mut unread = monster.scripts();
    loop {
        let is_used = |(owner, _): &mut (Owner, _)| !matches!(*owner, Owner::Card(card) if !uses[card].is_any());
        let scripts: Vec<_> = unread.extract_if(.., is_used).map(|(_, script)| script).collect();
        if scripts.is_empty() {
            return uses;
        }
        for step in written(scripts) {
            match step.does {
                Does::Perform(card) => uses[card].performed = true,
                Does::PutInPlay(card) if can_be_put_in_play(&monster.cards[card]) => uses[card].put_in_play = true,
                _ => {}
            }
        }
    }
}

fn at_setup(monster: &Monster, level: &Level, id: CardId) -> Use {
    let card = &monster.cards[id];
    let named = || level.top.iter().chain(&level.always);
    let starting = level.in_play.iter().filter(|&&other| other == id).count();
    let taken = named().filter(|&&other| other != id && monster.cards[other].tier == card.tier).count();
    let room = level.deck.get(card.tier as usize).map_or(0, |cards| cards.saturating_sub(taken));
    Use { dealt: room.min(usize::from(card.copies).saturating_sub(starting)), starting, ..Use::default() }
}
