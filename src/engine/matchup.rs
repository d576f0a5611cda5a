//! What stays the same through a fight: a monster at one level, a party, and indexes into them.

use std::sync::Arc;

use super::{Bands, CardCopy, CardSet, Edition, LocationCopy, LocationSet, SurvivorId};
use crate::monster::{
    Attribute, BoardCondition, Card, CardId, CardKind, Condition, Event, HitLocation, IdVec, Level,
    LocationId, Modifier, Monster, Party, Survivor, Tier,
};

#[derive(Clone, Debug)]
pub(crate) struct Matchup {
    pub monster: Arc<Monster>,
    pub level: Level,
    /// The level's place among the monster's.
    pub level_index: usize,
    /// With none, the deck is played alone.
    pub party: Option<Arc<Party>>,
    pub(super) edition: Edition,
    pub moods: CardSet,
    card_ids: Vec<CardId>,
    copies: IdVec<CardId, CardSet>,
    location_ids: Vec<LocationId>,
    location_copies: IdVec<LocationId, LocationSet>,
    tiers: [CardSet; 4],
    /// For each attribute, the cards that modify it, and whether the level's tokens do.
    pub(super) modifiers: [(CardSet, bool); Attribute::COUNT],
    /// A bit for each attribute that any of those modify.
    pub(super) modified: u32,
    pub(super) replace_basic_action: CardSet,
    listeners: [CardSet; EVENT_KINDS],
    /// The faces of the wound die that the monster's own conditions tell apart.
    pub(super) wound_bands: Bands,
}

impl Matchup {
    pub(crate) fn new(
        monster: Arc<Monster>,
        level_index: usize,
        party: Option<Arc<Party>>,
    ) -> Self {
        let level = monster.levels[level_index].clone();
        let card_ids: Vec<CardId> = monster
            .cards
            .entries()
            .flat_map(|(id, card)| std::iter::repeat_n(id, card.copies.into()))
            .collect();
        let location_ids: Vec<LocationId> = monster
            .hit_locations
            .entries()
            .flat_map(|(id, card)| std::iter::repeat_n(id, card.copies.into()))
            .collect();
        let cards_where = |keep: &dyn Fn(CardId, &Card) -> bool| -> CardSet {
            (0..)
                .zip(&card_ids)
                .filter(|&(_, &id)| keep(id, &monster.cards[id]))
                .map(|(copy, _)| CardCopy(copy))
                .collect()
        };
        let location_copies = |wanted| {
            (0..)
                .zip(&location_ids)
                .filter(|&(_, &id)| id == wanted)
                .map(|(copy, _)| LocationCopy(copy))
                .collect()
        };
        let thresholds = monster
            .conditions()
            .into_iter()
            .filter_map(|(_, condition)| {
                let &Condition::Board(BoardCondition::WoundRollAtLeast(face)) = condition else {
                    return None;
                };
                Some(face)
            });
        let modifiers = std::array::from_fn(|attribute| {
            let among = |modifiers: &[Modifier]| {
                modifiers
                    .iter()
                    .any(|one| one.attribute as usize == attribute)
            };
            (
                cards_where(&|_, card| among(&card.while_in_play)),
                among(&level.tokens),
            )
        });
        let on_cards = monster.cards.iter().flat_map(|card| &card.while_in_play);
        Self {
            edition: Edition::Current,
            moods: cards_where(&|_, card| card.kind == CardKind::Mood),
            copies: monster
                .cards
                .ids()
                .map(|wanted| cards_where(&|id, _| id == wanted))
                .collect(),
            location_copies: monster.hit_locations.ids().map(location_copies).collect(),
            tiers: std::array::from_fn(|tier| cards_where(&|_, card| card.tier as usize == tier)),
            modifiers,
            modified: on_cards
                .chain(&level.tokens)
                .fold(0, |bits, modifier| bits | 1 << modifier.attribute as u32),
            replace_basic_action: cards_where(&|_, card| card.replaces_basic_action.is_some()),
            listeners: std::array::from_fn(|kind| {
                cards_where(&|_, card| card.events().any(|event| kind_of(event) == kind))
            }),
            wound_bands: thresholds.fold(Bands::ONE, Bands::split_at),
            card_ids,
            location_ids,
            level,
            level_index,
            party,
            monster,
        }
    }

    /// The same fight under the rules that saves of format 1 were played under.
    pub(crate) fn under_format_1_rules(&self) -> Self {
        Self {
            edition: Edition::Format1,
            ..self.clone()
        }
    }

    pub(crate) fn card_id(&self, copy: CardCopy) -> CardId {
        self.card_ids[copy.index()]
    }

    #[inline]
    pub(crate) fn card(&self, copy: CardCopy) -> &Card {
        &self.monster.cards[self.card_id(copy)]
    }

    pub(crate) fn copies(&self, card: CardId) -> CardSet {
        self.copies[card]
    }

    pub(crate) fn tier(&self, tier: Tier) -> CardSet {
        self.tiers[tier as usize]
    }

    pub(crate) fn all_cards(&self) -> CardSet {
        self.tiers
            .into_iter()
            .fold(CardSet::NONE, |all, tier| all | tier)
    }

    pub(crate) fn location_id(&self, copy: LocationCopy) -> LocationId {
        self.location_ids[copy.index()]
    }

    #[inline]
    pub(crate) fn location(&self, copy: LocationCopy) -> &HitLocation {
        &self.monster.hit_locations[self.location_id(copy)]
    }

    pub(crate) fn location_copies(&self, location: LocationId) -> LocationSet {
        self.location_copies[location]
    }

    pub(crate) fn all_locations(&self) -> LocationSet {
        LocationSet(u64::MAX >> (64 - self.location_ids.len()))
    }

    #[inline]
    pub(crate) fn survivors(&self) -> &[Survivor] {
        self.party.as_ref().map_or(&[], |party| &party.survivors)
    }

    #[inline]
    pub(crate) fn survivor(&self, who: SurvivorId) -> &Survivor {
        &self.survivors()[who.index()]
    }

    /// The cards that wait for some event of this kind, whatever name it carries.
    #[inline]
    pub(crate) fn listeners(&self, event: Event) -> CardSet {
        self.listeners[kind_of(event)]
    }
}

const EVENT_KINDS: usize = 19;

#[inline]
fn kind_of(event: Event) -> usize {
    match event {
        Event::ShowdownStart => 0,
        Event::TurnStart => 1,
        Event::TurnEnd => 2,
        Event::Wounded => 3,
        Event::Reshuffled => 4,
        Event::DeckExhausted => 5,
        Event::Signal(_) => 6,
        Event::SurvivorDies => 7,
        Event::SurvivorDismembered => 8,
        Event::SurvivorDamaged => 9,
        Event::SurvivorAttacks => 10,
        Event::SurvivorEndsAct => 11,
        Event::CriticalWound => 12,
        Event::MonsterKnockedDown => 13,
        Event::Collision => 14,
        Event::Grabbed => 15,
        Event::SurvivorEnters(_) => 16,
        Event::SurvivorActsIn(_) => 17,
        Event::LocationHit(_) => 18,
    }
}
