//! What cards do: their steps.
//!
//! The format's vocabulary gives the meaning of each; the names here follow it.

use super::{
    Amount, BodyPart, CardId, Condition, CounterId, Filter, LocationId, LocationPile, MinionId,
    Modifier, SignalId, Stat, TagId, TerrainId, TrackId, Turning, Until,
};
use crate::format::Span;

#[derive(Clone, Debug, Eq)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub span: Span,
}

/// Two steps are equal when they do the same, wherever they are written.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

/// The steps that need only the AI deck, and two that hold those which need a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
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
    Leave(Destination),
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
    OnTarget(TargetStep),
}

/// Where a card sends itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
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

/// A step that needs a board, but can run without a target.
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
    Move {
        to: Heading,
        spaces: Option<Amount>,
    },
    Turn(Turning),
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

/// A step that acts on the target, and does nothing if the target is dead or missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TargetStep {
    /// `Attack` or `MoveAndAttack`.
    Attack(Box<AttackProfile>),
    BasicActionOnTarget(Vec<Modifier>),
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AttackProfile {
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
pub(crate) enum WhichLocations {
    This,
    Named(LocationId),
    Tagged(TagId),
}
