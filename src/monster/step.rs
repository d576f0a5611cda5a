//! What cards do: their steps.
//!
//! The format's vocabulary gives the meaning of each; the names here follow it.

use super::{
    AbilityId, Amount, BodyPart, CardId, CardPile, Condition, Cost, CounterId, DeckName, Ending,
    Filter, Heading, LocationPile, MinionId, Modifier, Number, Place, ResourceDeck, Sign, SignalId,
    Stat, SurvivalAction, TagId, TerrainId, TerrainRef, Thing, Things, TrackId, Turning, Until,
    Way, WhichCards, WhichGear, WhichLocations,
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

/// The steps that need only the AI deck. `Board` and `OnTarget` wrap those that need a board.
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
    If {
        when: Condition,
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    /// The rows cover 1 to 10 exactly once, in order. The amount is added to the die.
    Roll(Vec<Row>, Option<Amount>),
    /// There is at least one option.
    Choose(Vec<Pick>),
    Note(String),
    Text(String),
    Says(String, Vec<Step>),
    MoveCards(Box<CardMove>),
    /// Without the discard.
    ShuffleAiDeck,
    MonsterDies,
    Cancel,
    /// Never of survivors, which is `ForEach`.
    Each {
        of: Things,
        play: Vec<Step>,
        otherwise: Vec<Step>,
    },
    Send(Things, CardPile),
    Act {
        who: Things,
        on_target: bool,
    },
    PutTokens(Things, Amount),
    Remember(Amount),
    Repeat(Amount, Vec<Step>),
    Keyword {
        name: String,
        x: Option<Amount>,
        play: Vec<Step>,
    },
    /// The top AI card.
    Reveal,
    Flip(CardId),
    Board(BoardStep),
    OnTarget(TargetStep),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardMove {
    pub which: WhichCards,
    /// Never the archive.
    pub from: CardPile,
    pub to: CardPile,
    pub count: Option<Amount>,
    pub reveal: Option<usize>,
}

impl CardMove {
    /// Whether it can bring wounds back into the fight.
    pub(crate) fn heals(&self) -> bool {
        use CardPile::{Archive, Wounds};
        self.from == Wounds && !matches!(self.to, Wounds | Archive)
    }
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
    pub cost: Cost,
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
        on_collision: Vec<Step>,
        carrying: bool,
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
        from: Option<LocationPile>,
        count: Option<Amount>,
    },
    DrawLocation,
    Spawn {
        minion: MinionId,
        count: Amount,
        at: Option<Place>,
    },
    PlaceTerrain(TerrainId),
    RemoveTerrain {
        pieces: TerrainRef,
        all: bool,
    },
    Put {
        what: Thing,
        at: Place,
    },
    LeaveBoard {
        stays: bool,
    },
    LineUp {
        with: Things,
        so_that: Vec<Filter>,
    },
    Land(Things),
    Slide {
        what: Things,
        spaces: Amount,
        way: Way,
    },
    TargetAll(Vec<Filter>),
    /// The ability holds the trigger that waits.
    Later {
        rule: AbilityId,
        until: Option<Until>,
    },
    End(Ending),
    SetState {
        terrain: TerrainId,
        state: u8,
        all: bool,
    },
    /// On anything but an AI card, whose tokens are one of the deck's counters.
    AddTokens(Amount),
    ClearMonsterTokens {
        of: Option<Number>,
        sign: Sign,
        count: Option<Amount>,
    },
    ShuffleLocations,
    Scout(DeckName, usize),
    Calm,
    Change(Amount),
    Redirect(BodyPart),
    Reroll,
    AddDice(Amount),
    Award {
        count: Amount,
        from: ResourceDeck,
        resource: Option<String>,
    },
    EndShowdown,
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
        hits: Option<Amount>,
        everywhere: bool,
    },
    BrainDamage(Amount),
    /// With no way, it is straight away from the monster.
    Knockback(Amount, Option<Way>),
    Bash,
    KnockDown,
    Grab,
    Doom,
    PriorityTarget,
    LosePriority,
    EndFrenzy,
    TakeControl,
    SevereInjury {
        location: Option<BodyPart>,
        row: Option<u8>,
    },
    BrainTrauma {
        row: Option<u8>,
    },
    SetArmor {
        location: Option<BodyPart>,
        to: i16,
    },
    Gain {
        /// With none, it is the stat that the event is about.
        stat: Option<Stat>,
        amount: Amount,
        until: Option<Until>,
        is_permanent: bool,
    },
    Give(AbilityId),
    Remove(AbilityId),
    Grant {
        modifiers: Vec<Modifier>,
        until: Option<Until>,
    },
    Kill,
    Stand,
    Block(Amount),
    Deflect(Amount),
    ClearTokens {
        stat: Option<Stat>,
        sign: Sign,
        count: Option<Amount>,
    },
    HealInjuries(Option<BodyPart>),
    AddArmor {
        amount: Amount,
        location: Option<BodyPart>,
    },
    ChangeGear {
        which: WhichGear,
        tagged: Option<TagId>,
        change: GearChange,
        until: Option<Until>,
    },
    MayMove {
        spaces: Option<Amount>,
        straight: bool,
        way: Option<Way>,
        must: bool,
    },
    /// With its hits, if they are not rolled.
    MakeAttack(Option<Amount>),
    /// Never a dodge.
    MayTake {
        action: SurvivalAction,
        is_free: bool,
    },
    SwapWith(Vec<Filter>),
    Retarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GearChange {
    Archive,
    Disable,
    Enable,
    Tag(TagId),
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
    pub after_each_hit: Vec<Step>,
    pub before_each_damage: Vec<Step>,
    pub fixed_damage: bool,
    pub modifiers: Vec<Modifier>,
}

impl Row {
    /// A `total` that is off the table counts as its nearest end.
    pub(crate) fn covers(&self, total: i32) -> bool {
        (self.from..=self.to).contains(&(total.clamp(1, 10) as u8))
    }
}
