//! How a party is told to play. The rules never read an order; only the tactics do.

use std::sync::Arc;

use super::{
    AbilityId, BodyPart, CardId, Condition, Filter, LocationId, Monster, Owner, Space, TerrainId,
    Things,
};
use crate::text::name_key;

/// Some orders, with the monster whose names they use.
#[derive(Clone, Debug)]
pub(crate) struct Orders {
    pub all: Vec<Arc<Order>>,
    /// The fight's monster, with a stand-in for each name that it lacks, so that any order can be
    /// put into words.
    pub names: Arc<Monster>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Order {
    pub stance: Stance,
    pub task: Task,
    /// The AI card that must be in play, face up or being played.
    pub during: Option<CardId>,
    /// Each must hold, with the survivor as the target.
    pub conditions: Vec<Condition>,
    /// The name of the one survivor whom it is for.
    pub by: Option<String>,
    /// The name of the one monster that it is for.
    pub against: Option<String>,
    /// A name in it that stands for nothing in this fight.
    pub lacks: Option<Lack>,
    /// As it is written, which is how it is stored and passed on.
    pub text: String,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Lack {
    /// `zone called "Furrow"`.
    pub what: String,
    /// What to write instead.
    pub help: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Always,
    Prefer,
    Never,
}

/// What an order is about.
#[derive(Debug, PartialEq)]
pub(crate) enum Task {
    Attack {
        weapon: Option<Called<AbilityId>>,
        from: Spot,
        foe: Option<Things>,
    },
    Use {
        offers: Called<Offer>,
        /// Which of a record's optional triggers, if the order says.
        number: Option<i32>,
        on: Vec<Filter>,
    },
    Stand(Spot),
    Move,
    Choose(String),
    Pick(Vec<Filter>),
    Calm(CardId),
    ActFirst,
    BeTarget,
    Dash(Spot),
    Surge,
    Encourage,
    Dodge(Option<BodyPart>),
    SpendSurvival,
    Block(Option<Called<AbilityId>>),
    Deflect(Option<Called<AbilityId>>),
    Scout,
    PutOnTop(Called<Owner>),
    Resolve(LocationId),
    GoFirst,
}

/// A name, and all that it stands for. Each survivor's copy of a weapon has an id of its own.
#[derive(Debug, PartialEq)]
pub(crate) struct Called<T> {
    pub name: String,
    pub all: Vec<T>,
}

/// Where a survivor would pass some filters.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub filters: Vec<Filter>,
    pub space: Option<Space>,
}

/// Something that the players may use or leave. The numbers are indexes into the owner's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Offer {
    Action(Owner, u8),
    Trigger(Owner, u8),
    Terrain(TerrainId),
}

impl Orders {
    /// Those that are meant for a fight with `monster`, whether or not they can be followed.
    pub(crate) fn against(&self, monster: &Monster) -> impl Iterator<Item = &Arc<Order>> {
        self.all.iter().filter(|order| order.is_meant_for(monster))
    }
}

impl Order {
    /// Its `against` may also be spelt as the monster's file is named.
    pub(crate) fn is_meant_for(&self, monster: &Monster) -> bool {
        let is_its_name = |name: &String| {
            name_key(&name.replace('-', " ")) == name_key(&monster.name.replace('-', " "))
        };
        self.against.iter().all(is_its_name)
    }

    /// The most that one list in a file holds.
    pub(crate) const MAX_IN_LIST: usize = 40;
}

impl Spot {
    pub(crate) fn is_anywhere(&self) -> bool {
        self.filters.is_empty() && self.space.is_none()
    }
}

impl Offer {
    pub(crate) fn owner(self) -> Owner {
        match self {
            Self::Action(owner, _) | Self::Trigger(owner, _) => owner,
            Self::Terrain(kind) => Owner::Terrain(kind),
        }
    }
}

impl Monster {
    /// Every action, optional trigger and piece of terrain that can be activated. An action comes
    /// with its own name.
    pub(crate) fn offers(&self) -> Vec<(Offer, Option<&str>)> {
        let mut offers = Vec::new();
        for (owner, rules) in self.rules() {
            let actions = (0..=u8::MAX).zip(&rules.actions);
            offers.extend(actions.map(|(nth, it)| (Offer::Action(owner, nth), Some(&it.name[..]))));
            let optional = (0..=u8::MAX)
                .zip(&rules.triggers)
                .filter(|(_, it)| it.is_optional);
            offers.extend(optional.map(|(nth, _)| (Offer::Trigger(owner, nth), None)));
        }
        let active = self
            .terrain
            .entries()
            .filter(|(_, it)| !it.on_activate.is_empty());
        offers.extend(active.map(|(kind, _)| (Offer::Terrain(kind), None)));
        offers
    }

    /// The optional triggers of one record, in written order.
    pub(crate) fn optional_triggers(&self, owner: Owner) -> Vec<Offer> {
        let offers = self.offers().into_iter().map(|(offer, _)| offer);
        offers
            .filter(|offer| matches!(*offer, Offer::Trigger(it, _) if it == owner))
            .collect()
    }
}
