//! Where on the board, and which pile of cards.

use super::{
    Card, CardId, CardKind, Direction, Filter, LocationId, Space, TagId, TerrainId, Things, Tier,
    TrackId,
};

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
    On(Things),
    Near(Things),
    CentreOf(Things),
    MonsterStart,
    SurvivorsStart,
    Centre,
    NearestEdge,
    FurthestEdge(Things),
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
    Approach(Things),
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
    That,
    Terrain(TerrainId),
}

/// Which way a survivor is pushed, or moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Toward(Place),
    AwayFrom(Place),
    Due(Direction),
    Ahead,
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
    That,
    Named(CardId),
    Tagged(TagId),
    Kind(CardKind),
    Tier(Tier),
}

impl WhichCards {
    /// Whether it may pick that card.
    pub(crate) fn includes(self, id: CardId, card: &Card) -> bool {
        match self {
            Self::All | Self::That => true,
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
