//! The ways in which a level can bring each card into the fight.

use super::{
    Call, CardId, CardPile, Filter, IdVec, InPile, Level, Monster, Noun, Owner, StepKind, Things,
    nested_steps,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CardUse {
    /// The most copies that can be dealt into the deck.
    pub dealt: usize,
    /// The copies that start in play.
    pub starting: usize,
    /// The copies needed to set up: all of them, if its tier is dealt at random.
    for_setup: usize,
    pub put_in_play: bool,
    pub performed: bool,
    /// A `MoveCards` can bring it in from those set aside.
    pub brought_in: bool,
}

impl CardUse {
    pub(crate) fn is_any(self) -> bool {
        self != Self::default()
    }

    /// The most copies of a mood or a trait that can be in play at once.
    pub(crate) fn most_in_play(self) -> usize {
        (self.dealt + self.starting).max((self.put_in_play || self.brought_in).into())
    }

    /// The copies that a table needs, to play the level.
    pub(crate) fn needed(self) -> usize {
        self.for_setup.max(self.is_any().into())
    }
}

impl Monster {
    pub(crate) fn uses(&self, level: &Level) -> IdVec<CardId, CardUse> {
        let mut uses: IdVec<CardId, CardUse> = self
            .cards
            .ids()
            .map(|card| self.at_setup(level, card))
            .collect();
        let mut unread = self.scripts();
        let can_run = |owner, uses: &IdVec<CardId, CardUse>| {
            let Owner::Card(card) = owner else {
                return true;
            };
            uses[card].is_any()
        };
        while let Some(next) = unread.iter().position(|&(owner, _)| can_run(owner, &uses)) {
            for step in nested_steps([unread.swap_remove(next).1]) {
                if let StepKind::MoveCards(moving) = &step.kind
                    && moving.from == CardPile::Aside
                {
                    for (id, card) in self
                        .cards
                        .entries()
                        .filter(|&(id, card)| moving.which.includes(id, card))
                    {
                        uses[id].brought_in = true;
                        uses[id].for_setup = card.copies.into();
                    }
                }
                let picked = step.describe().things.and_then(Things::filtered);
                if let Some((Noun::Cards, filters)) = picked
                    && filters.contains(&Filter::In(InPile::Aside))
                {
                    for (id, card) in self.cards.entries() {
                        if filters.iter().all(|it| it.may_keep(id, card)) {
                            uses[id].brought_in = true;
                            uses[id].for_setup = card.copies.into();
                        }
                    }
                }
                match step.describe().calls {
                    Some(Call::Perform(card)) => uses[card].performed = true,
                    Some(Call::PutInPlay(card)) => {
                        uses[card].put_in_play |= self.cards[card].can_be_put_in_play()
                    }
                    Some(
                        Call::BasicAction
                        | Call::Instinct
                        | Call::Signal(_)
                        | Call::Minions
                        | Call::AnyCard
                        | Call::Give(_),
                    )
                    | None => {}
                }
            }
        }
        uses
    }

    /// The cards that can take part in a fight at `level`: dealt, in play, or called on by those.
    pub(crate) fn cards_in(&self, level: &Level) -> Vec<CardId> {
        self.uses(level)
            .entries()
            .filter(|(_, used)| used.is_any())
            .map(|(card, _)| card)
            .collect()
    }

    fn at_setup(&self, level: &Level, id: CardId) -> CardUse {
        let card = &self.cards[id];
        let named = || {
            level
                .top
                .iter()
                .chain(&level.always)
                .filter(|&&other| self.cards[other].tier == card.tier)
        };
        let (own, copies) = (
            named().filter(|&&other| other == id).count(),
            usize::from(card.copies),
        );
        let starting = level.in_play.iter().filter(|&&other| other == id).count();
        let random = level
            .deck
            .get(card.tier as usize)
            .filter(|_| !card.set_aside)
            .map_or(0, |cards| cards.saturating_sub(named().count()));
        CardUse {
            dealt: (own + random).min(copies.saturating_sub(starting)),
            starting,
            for_setup: if random > 0 { copies } else { own + starting },
            ..CardUse::default()
        }
    }
}
