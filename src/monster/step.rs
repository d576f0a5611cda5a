//! What cards say: steps, filters, modifiers, conditions and events.
//!
//! The format's vocabulary gives the meaning of each; the names here follow it.

use serde::{Deserialize, Serialize};

use super::{
    Amount, BodyPart, CardId, CounterId, InjuryId, LocationId, MinionId, SignalId, Stat, SurvivalAction, TagId,
    TerrainId, TrackId, ZoneId,
};
use crate::format::Span;

#[derive(Clone, Debug, Eq)]
pub(crate) struct Step {
    pub does: Does,
    pub span: Span,
}

/// Two steps are equal when they do the same, wherever they are written.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.does == other.does
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Does {
    DrawAi,
    BasicAction,
    Instinct,
    Perform(CardId),
    PutInPlay(CardId),
    Signal(SignalId),
    Charge(TrackId),
    Release(TrackId),
    Shuffle,
    /// `Discard`, `Archive` or `ReturnToTop`.
    Leave(Fate),
    DiscardMoods,
    Heal(Amount),
    WoundSelf(Amount),
    AddCounter(CounterId, Amount),
    ClearCounter(CounterId),
    If {
        when: Condition,
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    /// The rows cover 1 to 10 exactly once, in order.
    Roll(Vec<Row>),
    /// There is at least one option.
    Choose(Vec<Pick>),
    Note(String),
    Text(String),
    Board(BoardStep),
}

/// Where a card sends itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Discard,
    Archive,
    ReturnToTop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub from: u8,
    pub to: u8,
    pub then: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    pub label: String,
    pub then: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardStep {
    /// `PickTarget([])` has been replaced by the monster's default lines.
    PickTarget(Vec<Vec<Filter>>),
    ForEach {
        who: Vec<Filter>,
        play: Vec<Step>,
        otherwise: Vec<Step>,
    },
    Flow,
    /// `Attack` or `MoveAndAttack`.
    Attack(Box<Profile>),
    BasicActionOnTarget(Vec<Modifier>),
    Move {
        to: Heading,
        spaces: Option<Amount>,
    },
    Turn(Turning),
    Suffer {
        damage: Amount,
        location: Option<BodyPart>,
        ignores_armor: bool,
    },
    BrainDamage(Amount),
    Bleed(Amount),
    Knockback(Amount),
    Bash,
    Grab,
    Doom,
    PriorityTarget,
    SevereInjury {
        location: Option<BodyPart>,
        row: Option<u8>,
    },
    BrainTrauma {
        row: Option<u8>,
    },
    SetArmor {
        location: BodyPart,
        to: i16,
    },
    Gain {
        stat: Stat,
        amount: Amount,
        until: Option<Until>,
    },
    MonsterGains {
        modifier: Modifier,
        until: Option<Until>,
    },
    MonsterFalls,
    MoveLocation {
        which: WhichLocations,
        to: LocationPile,
    },
    DrawLocation,
    Spawn {
        minion: MinionId,
        count: Amount,
    },
    MinionsAct,
    PlaceTerrain(TerrainId),
    RemoveTerrain(TerrainId),
}

/// An attack profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    /// It is a `MoveAndAttack`.
    pub moves: bool,
    pub speed: Amount,
    pub accuracy: i32,
    pub damage: Amount,
    pub reach: i32,
    pub location: Option<BodyPart>,
    pub ignores_armor: bool,
    pub after_hit: Vec<Step>,
    pub before_damage: Vec<Step>,
    pub after_damage: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Toward(Vec<Filter>),
    TowardTarget,
    AwayFrom(Vec<Filter>),
    TowardTerrain(TerrainId),
    Forward,
    Back,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turning {
    ToTarget,
    FromTarget,
    ToMostSurvivors,
    Around,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    EndOfTurn,
    NextMonsterTurn,
    EndOfNextRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhichLocations {
    This,
    Named(LocationId),
    Tagged(TagId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum LocationPile {
    Top,
    Deck,
    Archive,
}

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
    pub(crate) const NUMBERS: [Self; 7] =
        [Self::Speed, Self::Accuracy, Self::Damage, Self::Toughness, Self::Movement, Self::Evasion, Self::Luck];

    pub(crate) fn cost_of(action: SurvivalAction) -> Self {
        [Self::DodgeCost, Self::EncourageCost, Self::DashCost, Self::SurgeCost][action as usize]
    }

    /// The survival action whose cost it is.
    pub(crate) fn action(self) -> Option<SurvivalAction> {
        SurvivalAction::ALL.into_iter().find(|&action| Self::cost_of(action) == self)
    }

    /// Whether the deck alone, without a board, feels it.
    pub(crate) fn is_of_deck(self) -> bool {
        matches!(self, Self::ExtraDraws | Self::NoDraw | Self::AllRelentless)
    }

    /// Whether two modifiers of it add up. Of the others, the harshest counts.
    pub(crate) fn stacks(self) -> bool {
        use Attribute::{Accuracy, Damage, Evasion, ExtraDraws, GrabDamage, Luck, Movement, Speed, Toughness};
        matches!(self, ExtraDraws | Speed | Accuracy | Damage | Toughness | Movement | Evasion | Luck | GrabDamage)
    }

    /// What a further modifier of `amount` makes of the total `so_far`.
    #[inline]
    pub(crate) fn combine(self, so_far: Option<i32>, amount: i32) -> i32 {
        match so_far {
            None => amount,
            Some(total) if self.stacks() => (total + amount).clamp(i16::MIN.into(), i16::MAX.into()),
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
        if let Self::SurvivorEnters(zone) | Self::SurvivorActsIn(zone) = self { Some(zone) } else { None }
    }

    /// Whether the deck alone, without a board, can raise it.
    pub(crate) fn is_of_deck(self) -> bool {
        self < Self::SurvivorDies
    }
}
