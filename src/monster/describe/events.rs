//! The description of every event.

use super::Subject;
use crate::monster::{Event, Noun, Pending, Tally};

/// Where an event comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EventSource {
    /// It comes once in every round, with a board or without.
    Round,
    /// The deck alone, without a board, can raise it.
    Deck,
    /// The deck can raise it, and on a board it may be about a survivor.
    DeckOrSurvivor,
    /// The board raises it, and it is about nobody.
    Board,
    Survivor,
    /// It is part of a survivor's attack.
    Attacker,
}

impl Event {
    /// Whether the deck alone, without a board, can raise it.
    pub(crate) fn is_of_deck(self) -> bool {
        use EventSource::{Deck, DeckOrSurvivor, Round};
        matches!(self.describe().0, Round | Deck | DeckOrSurvivor)
    }

    /// Whether it comes once in every round, whatever anyone does.
    pub(crate) fn is_of_round(self) -> bool {
        self.describe().0 == EventSource::Round
    }

    /// Whether it can be about a survivor, who is then the target of its triggers.
    pub(crate) fn may_have_target(self) -> bool {
        !matches!(
            self.describe().0,
            EventSource::Round | EventSource::Deck | EventSource::Board
        )
    }

    /// Whether a weapon's triggers run for it only in an attack that is made with that weapon.
    pub(crate) fn is_about_attacking(self) -> bool {
        self.describe().0 == EventSource::Attacker || self == Self::Wounded
    }

    /// The kind of thing that is its `That`, if that is always one kind.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the rest may be about anything"
    )]
    pub(crate) fn noun(self) -> Option<Noun> {
        use Pending::{Block, Draw, Failure, Hits, Play, Reaction, Trap, Wound};
        match self {
            Self::Before(Wound | Failure | Trap | Reaction)
            | Self::After(Failure | Trap | Reaction)
            | Self::Wounded
            | Self::CriticalWound
            | Self::LocationHit(_) => Some(Noun::Locations),
            Self::Before(Hits)
            | Self::After(Hits | Block)
            | Self::SurvivorAttacks
            | Self::PerfectHit
            | Self::SurvivorEndsAttack => Some(Noun::Gear),
            Self::Before(Play) | Self::CardPlayed | Self::After(Draw) => Some(Noun::Cards),
            Self::MinionDies => Some(Noun::Minions),
            _ => None,
        }
    }

    /// The signal, zone, tag or stat that it names.
    pub(crate) fn subject(self) -> Option<Subject> {
        self.describe().1
    }

    fn describe(self) -> (EventSource, Option<Subject>) {
        use EventSource::{Attacker, Deck, DeckOrSurvivor, Round, Survivor};
        match self {
            Self::TurnStart | Self::TurnEnd | Self::SurvivorsTurnStart | Self::RoundEnd => {
                (Round, None)
            }
            Self::ShowdownStart | Self::Reshuffled | Self::DeckExhausted => (Deck, None),
            Self::Wounded => (DeckOrSurvivor, None),
            Self::Signal(signal) => (DeckOrSurvivor, Some(Subject::Signal(signal))),
            Self::SurvivorDies
            | Self::SurvivorDismembered
            | Self::SurvivorDamaged
            | Self::SurvivorStartsAct
            | Self::SurvivorEndsAct
            | Self::SurvivorEndsMove
            | Self::SurvivorKnockedDown
            | Self::SurvivalAction
            | Self::MonsterKnockedDown
            | Self::Collision
            | Self::Grabbed
            | Self::AfterDamage => (Survivor, None),
            Self::SurvivorAttacks
            | Self::PerfectHit
            | Self::CriticalWound
            | Self::SurvivorEndsAttack
            | Self::MinionDies => (Attacker, None),
            Self::SurvivorEnters(zone)
            | Self::SurvivorActsIn(zone)
            | Self::SurvivorStepsOn(zone) => (Survivor, Some(Subject::Zone(zone))),
            Self::SurvivorGains(stat) => (Survivor, Some(Subject::Stat(stat))),
            Self::LocationHit(tag) => (Attacker, Some(Subject::Tag(tag))),
            Self::CardPlayed => (Deck, None),
            Self::Reaches(threshold) => match threshold.tally {
                Tally::Counter(counter) => (Deck, Some(Subject::Counter(counter))),
                Tally::Track(track) => (Deck, Some(Subject::Track(track))),
                Tally::Tokens => (EventSource::Board, Some(Subject::Tokens)),
            },
            Self::SurvivalChance => (Survivor, None),
            Self::Before(pending) | Self::After(pending) => pending.describe(),
        }
    }
}

impl Pending {
    fn describe(self) -> (EventSource, Option<Subject>) {
        match self {
            Self::Draw | Self::Play | Self::Heal => (EventSource::Deck, None),
            Self::Arrival | Self::Leaving => (EventSource::DeckOrSurvivor, None),
            Self::MonsterMove
            | Self::MonsterStand
            | Self::Turning
            | Self::MonsterTokens
            | Self::FallingShort
            | Self::BasicAction
            | Self::Instinct
            | Self::Shuffle
            | Self::Award => (EventSource::Board, None),
            Self::Wound | Self::Failure | Self::Trap | Self::Reaction | Self::Hits => {
                (EventSource::Attacker, None)
            }
            Self::Gain(stat) | Self::Loss(stat) => {
                (EventSource::Survivor, Some(Subject::Stat(stat)))
            }
            Self::MonsterAttack
            | Self::MonsterHits
            | Self::Damage
            | Self::BrainDamage
            | Self::SevereInjury
            | Self::InjuryRoll
            | Self::BrainTrauma
            | Self::TraumaRoll
            | Self::Knockdown
            | Self::Knockback
            | Self::Collision
            | Self::Grab
            | Self::Death
            | Self::Targeted
            | Self::Tokens(_)
            | Self::SurvivorMove
            | Self::Stand
            | Self::Block
            | Self::Doom
            | Self::Locations
            | Self::Priority
            | Self::Action
            | Self::MonsterKnockdown => (EventSource::Survivor, None),
        }
    }
}
