//! What steps and cards ask: filters and conditions.

use super::{
    AbilityId, Amount, BodyPart, CardId, Comparison, Deed, Direction, InPile, InjuryId, Moment,
    Name, Origin, PermanentInjury, Property, Stat, TagId, TerrainRef, Things, ZoneId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Filter {
    Threat,
    KnockedDown,
    Facing,
    InView,
    InBlindSpot,
    InRange,
    Within(i32),
    Adjacent,
    InZone(ZoneId),
    Insane,
    Deaf,
    AtLeast(Stat, i32),
    Has(AbilityId),
    Carries(TagId),
    Tagged(TagId),
    Target,
    User,
    Involved,
    Neighbor,
    NearTarget(i32),
    OnFlank,
    Opposite,
    ClosestTo(Box<Things>),
    FurthestFrom(Box<Things>),
    OnTerrain,
    InTerrain(TerrainRef),
    NearThis(i32),
    HasPriority,
    Controller,
    Last(Deed),
    ThisRound(Deed),
    LastRound(Deed),
    Where(Box<Condition>),
    Not(Box<Filter>),
    Closest,
    Furthest,
    Random,
    MostOf(Amount),
    LeastOf(Amount),
    Chosen,
    JustNow(Deed),
    Those,
    Suffered(PermanentInjury),
    Is(Property),
    Named(Name),
    In(InPile),
    WornOn(BodyPart),
    Near {
        to: Box<Things>,
        within: i32,
        side: Option<Direction>,
    },
    Among(Box<Things>),
    AnyOf(Vec<Vec<Filter>>),
    Keyword(String, Vec<Filter>),
}

/// What a condition asks about some things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Inquiry {
    Exists(Things),
    ThatIs(Things),
}

impl Inquiry {
    pub(crate) fn things(&self) -> &Things {
        let (Self::Exists(things) | Self::ThatIs(things)) = self;
        things
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    InPlay(CardId),
    /// One d10 shows this or more.
    Rolls(i32),
    /// It is about AI cards, and so needs no board.
    Inquiry(Inquiry),
    Keyword(String, Box<Condition>),
    /// A comparison that reads only the deck and dice, and so needs no board.
    Test(Comparison),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Board(BoardCondition),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardCondition {
    TargetIs(Vec<Filter>),
    AnySurvivor(Vec<Filter>),
    Injured(InjuryId),
    Inquiry(Inquiry),
    During(Moment),
    TargetDied,
    WoundRollAtLeast(i32),
    AtTerrain(TerrainRef),
    Test(Comparison),
    MonsterIsDown,
    Fighting(TagId),
    With(TagId),
    AtLocation(TagId),
    HitOn(BodyPart),
    From(Origin),
}
