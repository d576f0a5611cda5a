//! The events that rules wait for.

use serde::Deserialize;

use super::kinds::numbered;
use super::{CounterId, Sign, SignalId, Stat, TagId, TrackId, ZoneId};

/// A set of kinds of event, each by its [`Event::bit`].
pub(crate) type EventBits = u128;

numbered! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
    enum Event {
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
        PerfectHit,
        SurvivorsTurnStart,
        RoundEnd,
        SurvivorStartsAct,
        SurvivorEndsMove,
        SurvivorStepsOn(ZoneId),
        SurvivorKnockedDown,
        SurvivorGains(Stat),
        SurvivalAction,
        SurvivorEndsAttack,
        AfterDamage,
        MinionDies,
        CardPlayed,
        Reaches(Threshold),
        SurvivalChance,
        Before(Pending),
        /// Only for what has no event of its own above: see [`Pending::after`].
        After(Pending),
    }
}

numbered! {
    /// Something that happens, and that rules can hear of before or after.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
    enum Pending {
        Wound,
        Failure,
        Trap,
        Reaction,
        Hits,
        MonsterAttack,
        MonsterHits,
        Damage,
        BrainDamage,
        SevereInjury,
        InjuryRoll,
        BrainTrauma,
        TraumaRoll,
        Gain(Stat),
        Knockdown,
        Knockback,
        Collision,
        Grab,
        Death,
        Targeted,
        MonsterMove,
        MonsterKnockdown,
        Draw,
        Play,
        Heal,
        Loss(Stat),
        Tokens(Sign),
        SurvivorMove,
        Arrival,
        Leaving,
        Stand,
        Block,
        Doom,
        Priority,
        Action,
        MonsterStand,
        Turning,
        MonsterTokens,
        FallingShort,
        BasicAction,
        Instinct,
        Shuffle,
        Locations,
        Award,
        Injury,
    }
}

/// A count, and a number that it rises to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub(crate) struct Threshold {
    pub tally: Tally,
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub(crate) enum Tally {
    Counter(CounterId),
    Track(TrackId),
    /// The tokens on something other than an AI card.
    Tokens,
}

const _: () = assert!(Event::KINDS <= EventBits::BITS as usize);

impl Event {
    /// The number of values that [`Self::kind`] can take.
    pub(crate) const KINDS: usize = Self::VARIANTS + 2 * Pending::VARIANTS;

    /// A number that events share if they differ only in the name that they carry.
    #[inline]
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest are one kind each")]
    pub(crate) const fn kind(self) -> usize {
        match self {
            Self::Before(pending) => Self::VARIANTS + pending.variant(),
            Self::After(pending) => Self::VARIANTS + Pending::VARIANTS + pending.variant(),
            _ => self.variant(),
        }
    }

    /// The bit of its kind, for a bit set of events.
    #[inline]
    pub(crate) const fn bit(self) -> EventBits {
        1 << self.kind()
    }

    /// Whether a trigger that waits for this hears the event that is `raised`.
    pub(crate) fn covers(self, raised: Self) -> bool {
        const EITHER_SIGN: Pending = Pending::Tokens(Sign::Both);
        self.kind() == raised.kind()
            && (self == raised
                || matches!(self, Self::Before(EITHER_SIGN) | Self::After(EITHER_SIGN)))
    }

    /// Whether it can set off the very trigger of an AI card that is raising it, as when a wound
    /// causes another. Files of the first release rely on this, so it holds for their events.
    pub(crate) fn can_retrigger(self) -> bool {
        use Event::*;
        matches!(
            self,
            ShowdownStart
                | TurnStart
                | TurnEnd
                | Wounded
                | Reshuffled
                | DeckExhausted
                | Signal(_)
                | SurvivorDies
                | SurvivorDismembered
                | SurvivorDamaged
                | SurvivorAttacks
                | SurvivorEndsAct
                | CriticalWound
                | MonsterKnockedDown
                | Collision
                | Grabbed
                | SurvivorEnters(_)
                | SurvivorActsIn(_)
                | LocationHit(_)
        )
    }
}

impl Pending {
    /// The one event that says that it has happened.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the rest have no event of their own"
    )]
    pub(crate) fn after(self) -> Event {
        match self {
            Self::Wound => Event::Wounded,
            Self::Damage => Event::SurvivorDamaged,
            Self::Gain(stat) => Event::SurvivorGains(stat),
            Self::Knockdown => Event::SurvivorKnockedDown,
            Self::Collision => Event::Collision,
            Self::Grab => Event::Grabbed,
            Self::Death => Event::SurvivorDies,
            Self::MonsterKnockdown => Event::MonsterKnockedDown,
            Self::Play => Event::CardPlayed,
            Self::SurvivorMove => Event::SurvivorEndsMove,
            Self::InjuryRoll => Event::After(Self::SevereInjury),
            Self::TraumaRoll => Event::After(Self::BrainTrauma),
            _ => Event::After(self),
        }
    }
}
