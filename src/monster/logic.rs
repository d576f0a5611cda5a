//! What steps and cards ask and wait for: filters, modifiers, conditions and events.

use serde::{Deserialize, Serialize};

use super::{
    Amount, CardId, CounterId, InjuryId, SignalId, Stat, SurvivalAction, TagId, TerrainId, TrackId,
    ZoneId,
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

impl Filter {
    pub(crate) fn zone(&self) -> Option<ZoneId> {
        match self {
            Self::InZone(zone) => Some(*zone),
            Self::Not(filter) => filter.zone(),
            _ => None,
        }
    }

    /// Whether it chooses among those whom the other filters leave, and so is applied after them.
    pub(crate) fn selects(&self) -> bool {
        match self {
            Self::Closest | Self::Furthest | Self::Random | Self::Most(_) | Self::Least(_) => true,
            Self::Not(filter) => filter.selects(),
            _ => false,
        }
    }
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

    /// Whether the deck alone, without a board, feels it.
    pub(crate) fn is_of_deck(self) -> bool {
        matches!(self, Self::ExtraDraws | Self::NoDraw | Self::AllRelentless)
    }

    /// Whether two modifiers of it add up. Of the others, the harshest counts.
    pub(crate) fn stacks(self) -> bool {
        use Attribute::{
            Accuracy, Damage, Evasion, ExtraDraws, GrabDamage, Luck, Movement, Speed, Toughness,
        };
        matches!(
            self,
            ExtraDraws
                | Speed
                | Accuracy
                | Damage
                | Toughness
                | Movement
                | Evasion
                | Luck
                | GrabDamage
        )
    }

    /// What a further modifier of `amount` makes of the total `so_far`.
    #[inline]
    pub(crate) fn combine(self, so_far: Option<i32>, amount: i32) -> i32 {
        match so_far {
            None => amount,
            Some(total) if self.stacks() => {
                (total + amount).clamp(i16::MIN.into(), i16::MAX.into())
            }
            Some(total) if self == Self::MaxRange => total.min(amount),
            Some(total) => total.max(amount),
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

impl Event {
    pub(crate) fn zone(self) -> Option<ZoneId> {
        if let Self::SurvivorEnters(zone) | Self::SurvivorActsIn(zone) = self {
            Some(zone)
        } else {
            None
        }
    }

    /// Whether the deck alone, without a board, can raise it.
    pub(crate) fn is_of_deck(self) -> bool {
        use Event::{
            DeckExhausted, Reshuffled, ShowdownStart, Signal, TurnEnd, TurnStart, Wounded,
        };
        matches!(
            self,
            ShowdownStart | TurnStart | TurnEnd | Wounded | Reshuffled | DeckExhausted | Signal(_)
        )
    }
}
