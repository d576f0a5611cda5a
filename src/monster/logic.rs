//! What steps and cards ask: filters and conditions.

use super::{
    AbilityId, Amount, BodyPart, CardId, Comparison, CounterId, Deed, InjuryId, Origin, Stat,
    TagId, TerrainRef, TrackId, ZoneId,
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
    LastToWound,
    Has(AbilityId),
    Carries(TagId),
    Tagged(TagId),
    Target,
    User,
    Involved,
    Neighbor,
    NearTarget(i32),
    OnFlank,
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
    Most(Stat),
    Least(Stat),
    MostOf(Amount),
    LeastOf(Amount),
    Chosen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    InPlay(CardId),
    TrackHolds(TrackId, i32),
    CounterAtLeast(CounterId, i32),
    MoodsAtLeast(i32),
    HealthAtMost(i32),
    LevelAtLeast(i32),
    Rolls(i32),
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
    HitsAtLeast(i32),
    TargetDied,
    WoundRollAtLeast(i32),
    AtTerrain(TerrainRef),
    Test(Comparison),
    MonsterIsDown,
    With(TagId),
    AtLocation(TagId),
    HitOn(BodyPart),
    From(Origin),
}
