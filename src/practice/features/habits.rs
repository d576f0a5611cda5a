//! What practice can tell apart: an option's places and habits, and a moment's situations.

use crate::engine::{SurvivorId, SurvivorSet};
use crate::monster::{
    AbilityId, BodyPart, CardId, CounterId, LocationId, MAX_COUNTERS, MarkId, MinionId, Owner,
    TerrainId, ZoneId,
};

/// Places are told apart by the bits of a `u32`. Terrain and zones past that are not told apart.
pub(crate) const MAX_PLACES: usize = 32;
/// The first columns are for standing in each place, and then for attacking from each.
pub(crate) const PLACE_COLUMNS: usize = 2 * MAX_PLACES;

/// Something that is true of a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Area {
    Anywhere,
    Adjacent,
    /// 2 or 3 spaces from the monster.
    Near,
    /// Further than that, but within its movement.
    Far,
    OutOfReach,
    InFront,
    BlindSpot,
    /// Straight ahead of the monster.
    Lane,
    Zone(ZoneId),
    Terrain(TerrainId),
    BesideAlly,
    /// Another survivor is closer to the monster.
    Screened,
    /// With the mover there, nobody is closer to the monster than this survivor.
    LeavesClosest(SurvivorId),
}

impl Area {
    /// Those that every matchup has, in the order of their bits. After them come one
    /// [`Self::LeavesClosest`] for each survivor, the zones and the terrain.
    pub(super) const COMMON: [Self; 10] = [
        Self::BesideAlly,
        Self::Screened,
        Self::Anywhere,
        Self::Adjacent,
        Self::Near,
        Self::Far,
        Self::OutOfReach,
        Self::InFront,
        Self::BlindSpot,
        Self::Lane,
    ];
    pub(super) const BESIDE_ALLY: u32 = 1;
    pub(super) const SCREENED: u32 = 1 << 1;
    pub(super) const BLIND_SPOT: u32 = 1 << 8;

    /// The bits of [`Self::LeavesClosest`] for these `survivors`.
    pub(super) fn leaves_closest(survivors: SurvivorSet) -> u32 {
        u32::from(survivors.0) << Self::COMMON.len()
    }
}

/// Something other than a place that an option does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Habit {
    AttackBeforeMoving,
    WasteActivation,
    Weapon(AbilityId),
    AttackMinion(MinionId),
    Block,
    Deflect,
    Terrain(TerrainId),
    Action(Owner, u8),
    Trigger(Owner, u8),
    /// By its place among the labels of all the monster's `Choose` steps.
    Option(usize),
    Encourage,
    Dash,
    Surge,
    Dodge,
    DodgeAt(BodyPart),
    DodgeSevere,
    ActNext(SurvivorId),
    ActNextFrom(ZoneId),
    Target(SurvivorId),
    Choose(SurvivorId),
    ChooseGear(AbilityId),
    Resolve(LocationId),
    StackLocation(LocationId),
    StackCard(CardId),
    Calm(CardId),
    GoFirst,
    /// Looking past the usual options, at every legal one.
    FullMenu,
}

impl Habit {
    /// A small number of its own, by which its column is found without hashing. Those that name an
    /// [`Owner`] have none.
    pub(super) fn code(self) -> Option<usize> {
        const KINDS: usize = 25;
        let (kind, id) = match self {
            Self::Action(..) | Self::Trigger(..) => return None,
            Self::AttackBeforeMoving => (0, 0),
            Self::WasteActivation => (1, 0),
            Self::Weapon(weapon) => (2, weapon.0.into()),
            Self::AttackMinion(minion) => (3, minion.0.into()),
            Self::Block => (4, 0),
            Self::Deflect => (5, 0),
            Self::Terrain(terrain) => (6, terrain.0.into()),
            Self::Option(label) => (7, label),
            Self::Encourage => (8, 0),
            Self::Dash => (9, 0),
            Self::Surge => (10, 0),
            Self::Dodge => (11, 0),
            Self::DodgeAt(part) => (12, part as usize),
            Self::DodgeSevere => (13, 0),
            Self::ActNext(who) => (14, who.index()),
            Self::ActNextFrom(zone) => (15, zone.0.into()),
            Self::Target(who) => (16, who.index()),
            Self::Choose(who) => (17, who.index()),
            Self::ChooseGear(gear) => (18, gear.0.into()),
            Self::Resolve(location) => (19, location.0.into()),
            Self::StackLocation(location) => (20, location.0.into()),
            Self::StackCard(card) => (21, card.0.into()),
            Self::Calm(card) => (22, card.0.into()),
            Self::GoFirst => (23, 0),
            Self::FullMenu => (24, 0),
        };
        Some(id * KINDS + kind)
    }
}

/// Something that is true of a moment. "They" are the survivor whom the choice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Situation {
    Always,
    Is(SurvivorId),
    Hurt,
    LowOnSurvival,
    HasPriority,
    HasStatus(AbilityId),
    HasMark(MarkId),
    LastToAct,
    InPlay(CardId),
    /// A card that the level starts with has left play.
    Gone(CardId),
    NoMood,
    Playing(CardId),
    NextCard(CardId),
    Injured(LocationId),
    TrapIsNear,
    /// Hit locations have been scouted, and none of the next few is a trap.
    TrapIsFar,
    MonsterDown,
    NearlyDead,
    Deploying,
    CounterAtLeast(CounterId, u8),
    OnBoard(TerrainId),
    Minions,
    AllyIn(ZoneId),
}

impl Situation {
    /// A small number of its own, by which its row is found without hashing.
    pub(super) fn code(self) -> usize {
        const KINDS: usize = 23;
        let (kind, id) = match self {
            Self::Always => (0, 0),
            Self::Is(who) => (1, who.0.into()),
            Self::Hurt => (2, 0),
            Self::LowOnSurvival => (3, 0),
            Self::HasPriority => (4, 0),
            Self::HasStatus(status) => (5, status.0),
            Self::HasMark(mark) => (6, mark.0.into()),
            Self::LastToAct => (7, 0),
            Self::InPlay(card) => (8, card.0.into()),
            Self::Gone(card) => (9, card.0.into()),
            Self::NoMood => (10, 0),
            Self::Playing(card) => (11, card.0.into()),
            Self::NextCard(card) => (12, card.0.into()),
            Self::Injured(location) => (13, location.0.into()),
            Self::TrapIsNear => (14, 0),
            Self::TrapIsFar => (15, 0),
            Self::MonsterDown => (16, 0),
            Self::NearlyDead => (17, 0),
            Self::Deploying => (18, 0),
            Self::CounterAtLeast(counter, step) => (
                19,
                u16::from(step) * MAX_COUNTERS as u16 + u16::from(counter.0),
            ),
            Self::OnBoard(terrain) => (20, terrain.0.into()),
            Self::Minions => (21, 0),
            Self::AllyIn(zone) => (22, zone.0.into()),
        };
        usize::from(id) * KINDS + kind
    }
}

/// The counts at which a counter makes a new situation.
pub(super) const COUNTER_STEPS: [u8; 2] = [1, 3];
