//! The things in a fight that carry rules.

use super::scope::Scope;
use super::{Actor, CardCopy, LocationCopy, Matchup, PublicView, SurvivorId};
use crate::monster::{AbilityId, EventBits, MinionId, Owner, Rules, Space, TerrainId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Carrier {
    Card(CardCopy),
    /// A hit location, while it is drawn or out as a persistent injury.
    Location(LocationCopy),
    /// By its slot.
    Minion(u8, MinionId),
    Terrain(TerrainId, Space),
    /// The state that the piece on that space is in.
    State(AbilityId, Space),
    /// A survivor's weapon, gear, ability, status or mark.
    Held(SurvivorId, AbilityId),
    /// The rule of a `Later` step that had no target to hold it.
    Unheld(AbilityId),
}

/// Bit sets of event kinds and attribute kinds, and a flag for actions. It describes either what
/// some rules contain or what a search wants, so that one test can skip a whole group of carriers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Topics {
    pub events: EventBits,
    pub attributes: u64,
    pub actions: bool,
}

impl Topics {
    pub(super) const NONE: Self = Self {
        events: 0,
        attributes: 0,
        actions: false,
    };
    pub(crate) const ACTIONS: Self = Self {
        actions: true,
        ..Self::NONE
    };
    pub(crate) const ALL: Self = Self {
        events: EventBits::MAX,
        attributes: u64::MAX,
        actions: true,
    };

    pub(super) fn on(rules: &Rules) -> Self {
        Self {
            events: rules.awaited,
            attributes: rules.modified,
            actions: !rules.actions.is_empty(),
        }
    }

    pub(super) fn of<'a>(rules: impl IntoIterator<Item = &'a Rules>) -> Self {
        rules
            .into_iter()
            .map(Self::on)
            .fold(Self::NONE, |all, more| Self {
                events: all.events | more.events,
                attributes: all.attributes | more.attributes,
                actions: all.actions || more.actions,
            })
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.events & other.events != 0
            || self.attributes & other.attributes != 0
            || (self.actions && other.actions)
    }
}

impl Carrier {
    pub(crate) fn holder(self) -> Option<SurvivorId> {
        let Self::Held(who, _) = self else {
            return None;
        };
        Some(who)
    }

    pub(crate) fn owner(self, matchup: &Matchup) -> Owner {
        match self {
            Self::Card(card) => Owner::Card(matchup.card_id(card)),
            Self::Location(card) => Owner::HitLocation(matchup.location_id(card)),
            Self::Minion(_, kind) => Owner::Minion(kind),
            Self::Terrain(kind, _) => Owner::Terrain(kind),
            Self::State(ability, _) | Self::Held(_, ability) | Self::Unheld(ability) => {
                Owner::Ability(ability)
            }
        }
    }

    pub(crate) fn rules(self, matchup: &Matchup) -> &Rules {
        let monster = &matchup.monster;
        match self {
            Self::Card(card) => &matchup.card(card).rules,
            Self::Location(card) => &matchup.location(card).rules,
            Self::Minion(_, kind) => &monster.minions[kind].rules,
            Self::Terrain(kind, _) => &monster.terrain[kind].rules,
            Self::State(ability, _) | Self::Held(_, ability) | Self::Unheld(ability) => {
                &monster.abilities[ability].rules
            }
        }
    }

    /// The scope that its rules start in. The target is its holder or, with none, `about`.
    pub(super) fn scope<'a>(self, about: Option<SurvivorId>) -> Scope<'a> {
        let target = self.holder().or(about);
        let scope = Scope {
            carrier: Some(self),
            leaves: Some(self),
            user: target,
            ..Scope::on(target)
        };
        match self {
            Self::Location(card) => Scope {
                location: Some(card),
                ..scope
            },
            Self::Minion(slot, _) => Scope {
                actor: Actor::Minion(slot),
                ..scope
            },
            Self::Card(_)
            | Self::Terrain(..)
            | Self::State(..)
            | Self::Held(..)
            | Self::Unheld(_) => scope,
        }
    }
}

impl PublicView<'_> {
    /// Whether `carrier` is still part of the fight.
    pub(crate) fn is_present(&self, carrier: Carrier) -> bool {
        if let Carrier::Card(card) = carrier {
            self.active_cards().contains(card) || self.deck.piles.playing() == Some(card)
        } else {
            self.showdown.is_some() && self.is_on_board(carrier)
        }
    }

    /// Everything whose rules apply and have any of the `topics`.
    pub(crate) fn carriers(&self, topics: Topics) -> Vec<Carrier> {
        let mut carriers = Vec::new();
        for card in self.active_cards().iter() {
            if Topics::on(&self.matchup.card(card).rules).meets(topics) {
                carriers.push(Carrier::Card(card));
            }
        }
        if let Some(board) = self.showdown {
            self.visit_carriers(topics, board.living, |carrier| carriers.push(carrier));
        }
        carriers
    }
}
