//! The description of every event.

use super::{Striker, Subject};
use crate::monster::{Event, Noun, Pending, Tally, Threshold};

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

    /// Whether it is done to a survivor, so that its `That` is whatever did it.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "nothing does the rest to them"
    )]
    pub(crate) fn befalls_a_survivor(self) -> bool {
        use Pending::{BrainDamage, BrainTrauma, Collision, Damage, Death, Doom, Gain, Grab};
        use Pending::{Injury, InjuryRoll, Knockback, Knockdown, Loss, Priority, SevereInjury};
        use Pending::{Tokens, TraumaRoll};
        match self {
            Self::Before(pending) | Self::After(pending) => matches!(
                pending,
                BrainDamage
                    | BrainTrauma
                    | Collision
                    | Damage
                    | Death
                    | Doom
                    | Gain(_)
                    | Grab
                    | Injury
                    | InjuryRoll
                    | Knockback
                    | Knockdown
                    | Loss(_)
                    | Priority
                    | SevereInjury
                    | Tokens(_)
                    | TraumaRoll
            ),
            Self::SurvivorDies
            | Self::SurvivorDismembered
            | Self::SurvivorDamaged
            | Self::SurvivorKnockedDown
            | Self::SurvivorGains(_)
            | Self::Collision
            | Self::Grabbed => true,
            _ => false,
        }
    }

    /// Whether it tells that the monster or a minion moves or turns.
    pub(crate) fn is_of_movement(self) -> bool {
        use Pending::{MonsterMove, Turning};
        matches!(
            self,
            Self::Before(MonsterMove) | Self::After(MonsterMove | Turning)
        )
    }

    /// Whose attacks it is a part of, if it never comes otherwise.
    pub(crate) fn striker(self) -> Option<Striker> {
        use Pending::{MonsterAttack, MonsterHits};
        let is_of_monsters_attack = matches!(
            self,
            Self::AfterDamage
                | Self::Before(MonsterAttack | MonsterHits)
                | Self::After(MonsterAttack | MonsterHits)
        );
        if is_of_monsters_attack {
            Some(Striker::Monster)
        } else {
            self.is_about_attacking().then_some(Striker::Survivor)
        }
    }

    /// Whether its `That` can be the monster.
    pub(crate) fn may_be_of_monster(self) -> bool {
        use Pending::{FallingShort, Targeted};
        self.befalls_a_survivor()
            || self.is_of_movement()
            || self.striker() == Some(Striker::Monster)
            || matches!(
                self,
                Self::Before(Targeted) | Self::After(Targeted | FallingShort)
            )
    }

    /// Whether its `That` can be one of this `noun`.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the rest have one noun or none"
    )]
    pub(crate) fn may_be_of(self, noun: Noun) -> bool {
        use Noun::{Gear, Locations, Minions, Spaces, Statuses, Survivors, Terrain};
        match self {
            _ if matches!(noun, Survivors | Spaces) => false,
            Self::After(Pending::Arrival) => noun != Gear,
            Self::After(Pending::Leaving) => noun != Locations,
            Self::After(Pending::Action)
            | Self::Reaches(Threshold {
                tally: Tally::Tokens,
                ..
            }) => true,
            _ if self.befalls_a_survivor() => matches!(noun, Minions | Terrain | Gear | Statuses),
            _ if self.may_be_of_monster() => noun == Minions,
            _ => self.noun() == Some(noun),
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
            | Self::Injury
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
