//! What the engine tells its driver. The state that comes with each already shows it.

use super::{
    Actor, Adjustment, CardCopy, CardSet, InjuryBoxes, InjuryEffect, LocationCopy, LocationSet,
    Outcome, Pile, SurvivorId,
};
use crate::monster::{
    Attribute, BodyPart, CardId, CounterId, Event, LocationPile, MinionId, Owner, Pick, Space,
    Stat, Step, SurvivalAction, TerrainId, TrackId, Until,
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Happening<'a> {
    ShowdownBegins,
    MonsterTurn,
    SurvivorsTurn,
    /// The ambushed survivors lose their first turn.
    Ambushed,
    Over(Outcome),
    Adjusted(Adjustment),
    /// A step is about to run.
    Step(&'a Step),

    Reshuffled,
    Shuffled,
    Plays {
        card: CardCopy,
        face_up: bool,
    },
    EntersPlay(CardCopy),
    AlreadyInPlay(CardId),
    Leaves {
        card: CardCopy,
        to: Pile,
        why: LeaveReason,
    },
    LiesFaceUp(CardCopy),
    Performs(Owner),
    Triggered {
        card: CardCopy,
        event: Event,
    },
    Signalled(Event),
    DrawOwed,
    ExtraDraws(i32),
    NoDraw,
    EndlessTurn,
    Exhausted,
    Relentless {
        card: CardCopy,
        chain: RelentlessResult,
    },
    Charged {
        track: TrackId,
        card: Option<CardCopy>,
    },
    Released {
        track: TrackId,
        cards: CardSet,
    },
    Wounded {
        card: Option<CardCopy>,
        by_itself: bool,
    },
    Healed(usize),
    Counter(CounterId),
    Rolled(u8),
    Chose(&'a Pick),
    Scouted,

    Targets {
        who: SurvivorId,
        by_priority: bool,
    },
    /// The controller has picked their own survivor, and so gains insanity.
    ControllerTargeted(SurvivorId),
    NoTarget,
    LosesCard,
    Flow,
    Moves {
        actor: Actor,
        from: Space,
        path: &'a [Space],
    },
    Turns(Actor),
    FallsShort(Actor),
    MonsterAttacks {
        actor: Actor,
        target: SurvivorId,
        faces: &'a [u8],
        needs: u8,
        hits: usize,
    },
    Blocks {
        who: SurvivorId,
        hits: usize,
    },
    Deflects {
        who: SurvivorId,
        hits: usize,
    },
    HitsLand {
        who: SurvivorId,
        parts: &'a [BodyPart],
    },
    Dodges {
        who: SurvivorId,
        part: BodyPart,
    },
    Damaged {
        who: SurvivorId,
        part: BodyPart,
        damage: i32,
        armor_before: i16,
        boxes_before: InjuryBoxes,
    },
    SevereInjury {
        who: SurvivorId,
        part: BodyPart,
        row: u8,
        effects: &'a [InjuryEffect],
    },
    BrainDamaged {
        who: SurvivorId,
        damage: i32,
    },
    BrainTrauma {
        who: SurvivorId,
        row: u8,
        effects: &'a [InjuryEffect],
    },
    Gains {
        who: SurvivorId,
        stat: Stat,
        amount: i32,
        until: Option<Until>,
    },
    ArmorSet {
        who: SurvivorId,
        part: BodyPart,
    },
    Trampled(SurvivorId),
    KnockedDown(SurvivorId),
    Stands(SurvivorId),
    Dies(SurvivorId),
    Pushed {
        who: SurvivorId,
        from: Space,
    },
    Grabbed(SurvivorId),
    Doomed(SurvivorId),
    TakesPriority(SurvivorId),
    MonsterGains {
        attribute: Attribute,
        amount: i32,
        until: Option<Until>,
    },
    TokensExpire,
    MonsterFalls,
    MonsterStands,
    Spawned {
        minion: MinionId,
        at: Space,
    },
    MinionWoundRoll {
        who: SurvivorId,
        minion: MinionId,
        face: u8,
        wounds: bool,
        dies: bool,
    },
    TerrainPlaced {
        terrain: TerrainId,
        at: Space,
    },
    TerrainRemoved {
        terrain: TerrainId,
        at: Space,
    },

    Spends {
        who: SurvivorId,
        action: SurvivalAction,
    },
    SurvivorMoves {
        who: SurvivorId,
        from: Space,
    },
    Activates {
        who: SurvivorId,
        terrain: TerrainId,
    },
    ActivationLost(SurvivorId),
    UsesGear {
        who: SurvivorId,
        gear: u8,
    },
    ReadiesBlock {
        who: SurvivorId,
        weapon: u8,
    },
    ReadiesDeflect {
        who: SurvivorId,
        weapon: u8,
    },
    CalmRoll {
        face: u8,
        needs: i32,
    },
    SurvivorAttacks {
        who: SurvivorId,
        weapon: u8,
        foe: Actor,
        faces: &'a [u8],
        needs: u8,
        hits: usize,
    },
    /// An Early Iron weapon rolled a 1.
    AttackCancelled(SurvivorId),
    /// An Unwieldy weapon rolled a 1.
    Fumbles(SurvivorId),
    /// Someone else's trap has ended this survivor's attack.
    AttackEndedByTrap(SurvivorId),
    LocationsDrawn(&'a [LocationCopy]),
    Trap(LocationCopy),
    WoundRoll {
        who: SurvivorId,
        location: LocationCopy,
        face: u8,
        strength: i32,
        toughness: i32,
        result: WoundResult,
    },
    Reacts(LocationCopy),
    PersistentInjury(LocationCopy),
    LocationsMoved {
        cards: LocationSet,
        to: LocationPile,
    },
    HitsLost {
        who: SurvivorId,
        hits: usize,
    },
    WeaponBreaks {
        who: SurvivorId,
        weapon: u8,
    },
}

/// Why a card left play, or was put somewhere other than the discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeaveReason {
    On(Event),
    /// Its own step, or `DiscardMoods`.
    Step,
    ReplacedBy(CardCopy),
    Calmed,
}

/// What came of a Relentless card's reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RelentlessResult {
    EmptyDeck,
    BlockedBy(CardCopy),
    /// The revealed card is Relentless too.
    GoesOn(CardCopy),
    /// It is not, but `AllRelentless` has it played. It will reveal no other.
    LastCard(CardCopy),
    Ends(CardCopy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WoundResult {
    Failure,
    Wound,
    Critical,
}
