//! What steps and cards ask and wait for: filters, modifiers, conditions and events.

use serde::{Deserialize, Serialize};

use super::{
    Amount, CardId, CounterId, InjuryId, SignalId, Stacking, Stat, SurvivalAction, TagId,
    TerrainId, TrackId, ZoneId,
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
    Not(Box<Filter>),
    Closest,
    Furthest,
    Random,
    Most(Stat),
    Least(Stat),
}

/// A change to the monster. One that is only on or off has the amount 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Modifier {
    pub attribute: Attribute,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Attribute {
    ExtraDraws,
    NoDraw,
    AllRelentless,
    Speed,
    Accuracy,
    Damage,
    Toughness,
    Movement,
    Evasion,
    Luck,
    GrabDamage,
    MaxRange,
    AllAreThreats,
    Indomitable,
    DodgeCost,
    EncourageCost,
    DashCost,
    SurgeCost,
}

impl Attribute {
    pub(crate) const COUNT: usize = Self::SurgeCost as usize + 1;

    /// Those that tokens add to.
    pub(crate) const NUMBERS: [Self; 7] = [
        Self::Speed,
        Self::Accuracy,
        Self::Damage,
        Self::Toughness,
        Self::Movement,
        Self::Evasion,
        Self::Luck,
    ];

    pub(crate) fn cost_of(action: SurvivalAction) -> Self {
        [
            Self::DodgeCost,
            Self::EncourageCost,
            Self::DashCost,
            Self::SurgeCost,
        ][action as usize]
    }

    /// The survival action whose cost it is.
    pub(crate) fn action(self) -> Option<SurvivalAction> {
        SurvivalAction::ALL
            .into_iter()
            .find(|&action| Self::cost_of(action) == self)
    }

    /// What a further modifier of `amount` makes of the total `so_far`.
    #[inline]
    pub(crate) fn combine(self, so_far: Option<i32>, amount: i32) -> i32 {
        let Some(total) = so_far else { return amount };
        match self.stacking() {
            Stacking::Sum => (total + amount).clamp(i16::MIN.into(), i16::MAX.into()),
            Stacking::Highest => total.max(amount),
            Stacking::Lowest => total.min(amount),
        }
    }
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
    AtTerrain(TerrainId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Event {
    ShowdownStart,
    TurnStart,
    TurnEnd,
    Wounded,
    Reshuffled,
    DeckExhausted,
    Signal(SignalId),
    SurvivorDies,
    SurvivorDismembered,
    SurvivorDamaged,
    SurvivorAttacks,
    SurvivorEndsAct,
    CriticalWound,
    MonsterKnockedDown,
    Collision,
    Grabbed,
    SurvivorEnters(ZoneId),
    SurvivorActsIn(ZoneId),
    LocationHit(TagId),
}
