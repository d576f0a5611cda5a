//! Sets of things that rules pick out, and the keywords that a designer defines.

use super::{
    AbilityId, Amount, CardId, Condition, Filter, LocationId, MinionId, Noun, Step, TerrainRef,
    TrackId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Things {
    That,
    This,
    Monster,
    Of(Noun, Vec<Filter>),
    Keyword(String, Box<Things>),
}

impl Things {
    pub(crate) fn terrain(pieces: TerrainRef) -> Self {
        Self::Of(Noun::Terrain, vec![Filter::Named(Name::Terrain(pieces))])
    }

    /// Their noun and their filters, unless they are one thing that only the fight can tell.
    pub(crate) fn filtered(&self) -> Option<(Noun, &[Filter])> {
        match self {
            Self::That | Self::This | Self::Monster => None,
            Self::Of(noun, filters) => Some((*noun, filters)),
            Self::Keyword(_, things) => things.filtered(),
        }
    }

    pub(crate) fn noun(&self) -> Option<Noun> {
        Some(self.filtered()?.0)
    }
}

/// What the filter `Named` asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    /// Only an order can name one.
    Survivor(String),
    Minion(MinionId),
    Terrain(TerrainRef),
    /// As it is written, since the gear is the party's.
    Gear(String),
    Status(AbilityId),
    Card(CardId),
    Location(LocationId),
}

/// What the filter `In` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InPile {
    Deck,
    Discard,
    Play,
    Aside,
    Archive,
    Wounds,
    Track(TrackId),
    Drawn,
}

/// A designer's keyword, for the booklet to explain. Each use holds its own copy of the meaning.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub name: String,
    pub meaning: Meaning,
    pub text: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Meaning {
    Filters(Vec<Filter>),
    Things(Things),
    Condition(Condition),
    Amount(Amount),
    Steps(Vec<Step>),
}
