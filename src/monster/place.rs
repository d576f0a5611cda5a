//! Where on the board, and which pile of cards.

use super::{Card, CardId, CardKind, Filter, LocationId, Space, TagId, TerrainId, Tier, TrackId};

/// The pieces of one kind of terrain: all of them, or those in one of its states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TerrainRef {
    pub kind: TerrainId,
    /// An index into the terrain's `states`.
    pub state: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    BesideTarget,
    UnderTarget,
    Beside(Vec<Filter>),
    BesideMonster,
    InFront,
    Behind,
    /// On or beside the nearest such piece, if it is no further than `within`.
    Terrain {
        terrain: TerrainRef,
        within: Option<i32>,
        is_beside: bool,
    },
    Centre,
    NearestEdge,
    WhereItWas,
    OutOfThePath,
    RandomSpace,
    At(Space),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Toward(Vec<Filter>),
    TowardTarget,
    AwayFrom(Vec<Filter>),
    TowardTerrain(TerrainRef),
    Forward,
    Back,
    Left,
    Right,
    AwayFromTarget,
    PastTarget,
    To(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Actor,
    Target,
    Terrain(TerrainId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhichLocations {
    This,
    Named(LocationId),
    Tagged(TagId),
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhichCards {
    All,
    Named(CardId),
    Tagged(TagId),
    Kind(CardKind),
    Tier(Tier),
}

impl WhichCards {
    pub(crate) fn includes(self, id: CardId, card: &Card) -> bool {
        match self {
            Self::All => true,
            Self::Named(named) => named == id,
            Self::Tagged(tag) => card.tags.contains(&tag),
            Self::Kind(kind) => card.kind == kind,
            Self::Tier(tier) => card.tier == tier,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardPile {
    Deck,
    Top,
    Bottom,
    Discard,
    InPlay,
    Wounds,
    Track(TrackId),
    Aside,
    Archive,
}
