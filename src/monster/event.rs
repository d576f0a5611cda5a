//! The events that rules wait for.

use serde::Deserialize;

use super::{SignalId, Stat, TagId, ZoneId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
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
    Before(Pending),
}

/// Something that is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub(crate) enum Pending {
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
}

impl Event {
    /// The number of values that [`Self::kind`] can take.
    pub(crate) const KINDS: usize = 54;

    /// A number that events share if they differ only in the name that they carry.
    #[inline]
    pub(crate) fn kind(self) -> usize {
        match self {
            Self::ShowdownStart => 0,
            Self::TurnStart => 1,
            Self::TurnEnd => 2,
            Self::Wounded => 3,
            Self::Reshuffled => 4,
            Self::DeckExhausted => 5,
            Self::Signal(_) => 6,
            Self::SurvivorDies => 7,
            Self::SurvivorDismembered => 8,
            Self::SurvivorDamaged => 9,
            Self::SurvivorAttacks => 10,
            Self::SurvivorEndsAct => 11,
            Self::CriticalWound => 12,
            Self::MonsterKnockedDown => 13,
            Self::Collision => 14,
            Self::Grabbed => 15,
            Self::SurvivorEnters(_) => 16,
            Self::SurvivorActsIn(_) => 17,
            Self::LocationHit(_) => 18,
            Self::PerfectHit => 19,
            Self::SurvivorsTurnStart => 20,
            Self::RoundEnd => 21,
            Self::SurvivorStartsAct => 22,
            Self::SurvivorEndsMove => 23,
            Self::SurvivorStepsOn(_) => 24,
            Self::SurvivorKnockedDown => 25,
            Self::SurvivorGains(_) => 26,
            Self::SurvivalAction => 27,
            Self::SurvivorEndsAttack => 28,
            Self::AfterDamage => 29,
            Self::MinionDies => 30,
            Self::Before(pending) => 31 + pending.kind(),
        }
    }

    /// The bit of its kind, for a bit set of events.
    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << self.kind()
    }

    /// Whether it can set off the very trigger of an AI card that is raising it, as when a wound
    /// causes another. Files of format 1 rely on this, so it holds for the events of that format.
    pub(crate) fn can_retrigger(self) -> bool {
        self.kind() < Self::PerfectHit.kind()
    }
}

impl Pending {
    fn kind(self) -> usize {
        match self {
            Self::Wound => 0,
            Self::Failure => 1,
            Self::Trap => 2,
            Self::Reaction => 3,
            Self::Hits => 4,
            Self::MonsterAttack => 5,
            Self::MonsterHits => 6,
            Self::Damage => 7,
            Self::BrainDamage => 8,
            Self::SevereInjury => 9,
            Self::InjuryRoll => 10,
            Self::BrainTrauma => 11,
            Self::TraumaRoll => 12,
            Self::Gain(_) => 13,
            Self::Knockdown => 14,
            Self::Knockback => 15,
            Self::Collision => 16,
            Self::Grab => 17,
            Self::Death => 18,
            Self::Targeted => 19,
            Self::MonsterMove => 20,
            Self::MonsterKnockdown => 21,
            Self::Draw => 22,
        }
    }
}
