//! The event that each happening raises, so that whatever the log tells can be heard.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Carrier, Facts, Happening, PublicView, TokenKind};
use crate::monster::{Attribute, DeckName, Event, EventBits, GearChange, Owner, Pending};

impl Happening<'_> {
    /// The kinds of event that [`Self::event`] can give: those of every `After`.
    pub(super) const EVENTS: EventBits = EventBits::MAX << Event::After(Pending::Wound).kind();

    /// The event to raise once the step that told of this is over.
    pub(super) fn event(self, now: PublicView) -> Option<(Event, Facts)> {
        let (none, about) = (Facts::NONE, Facts::about);
        let of = |carrier: Carrier| {
            Facts {
                about: carrier.holder(),
                ..none
            }
            .of(now.as_object(carrier))
        };
        let (what, facts) = match self {
            Self::Plays { card, .. } => (Pending::Draw, none.of(card)),
            Self::Reshuffled | Self::Shuffled | Self::DeckShuffled(DeckName::Ai) => {
                (Pending::Shuffle, none)
            }
            Self::Performs(Owner::BasicAction) => (Pending::BasicAction, none),
            Self::Performs(Owner::Instinct) => (Pending::Instinct, none),
            Self::Healed(wounds @ 1..) => (Pending::Heal, Facts::amounting_to(wounds as i32)),
            Self::Awarded {
                count: count @ 1.., ..
            } => (Pending::Award, Facts::amounting_to(count)),

            Self::EntersPlay(card) => (Pending::Arrival, none.of(card)),
            Self::PersistentInjury(card) => (Pending::Arrival, none.of(card)),
            Self::Arrives(carrier @ Carrier::Held(..)) => (Pending::Arrival, of(carrier)),
            Self::TerrainPlaced { terrain, at } => {
                (Pending::Arrival, of(Carrier::Terrain(terrain, at)))
            }
            Self::Spawned { at, .. } => {
                let (slot, minion) = now.board().minions().find(|(_, it)| it.figure.at == at)?;
                (Pending::Arrival, of(Carrier::Minion(slot, minion.kind)))
            }
            Self::Removed(carrier) => (Pending::Leaving, of(carrier)),
            Self::TerrainRemoved {
                terrain,
                at,
                struck_by,
            } => (
                Pending::Leaving,
                Facts {
                    about: struck_by,
                    ..of(Carrier::Terrain(terrain, at))
                },
            ),
            Self::WeaponBreaks { who, weapon: item }
            | Self::GearChanged {
                who,
                item,
                change: GearChange::Archive,
                ..
            } => (Pending::Leaving, about(who, 0).of(now.held(who, item))),

            Self::Moves { actor, path, .. } => (
                Pending::MonsterMove,
                Facts::amounting_to(path.len() as i32).of(now.object_of(actor)?),
            ),
            Self::Turns(actor) => (Pending::Turning, none.of(now.object_of(actor)?)),
            Self::FallsShort(actor) => (Pending::FallingShort, none.of(now.object_of(actor)?)),
            Self::MonsterStands => (Pending::MonsterStand, none),
            Self::GainsModifier {
                who: None,
                attribute,
                amount,
                ..
            } if Attribute::NUMBERS.contains(&attribute) => {
                (Pending::MonsterTokens, Facts::amounting_to(amount))
            }

            Self::Blocks { who, hits } | Self::Deflects { who, hits } => {
                let readied = now.board().tokens.of(who).find_map(|token| {
                    let TokenKind::Readied(weapon) = token.kind else {
                        return None;
                    };
                    Some(now.held(who, weapon))
                });
                (
                    Pending::Block,
                    Facts {
                        that: readied,
                        ..about(who, hits as i32)
                    },
                )
            }
            Self::SevereInjury { who, part, row, .. } => (
                Pending::SevereInjury,
                Facts {
                    part: Some(part),
                    ..about(who, row.into())
                },
            ),
            Self::BrainDamaged { who, damage } => (Pending::BrainDamage, about(who, damage)),
            Self::BrainTrauma { who, row, .. } => (Pending::BrainTrauma, about(who, row.into())),
            Self::Pushed { who, from } => (
                Pending::Knockback,
                about(who, from.distance(now.board()[who].at)),
            ),
            Self::Doomed(who) => (Pending::Doom, about(who, 0)),
            Self::TakesPriority(who) => (Pending::Priority, about(who, 0)),

            // The rule raises these itself, at the very moment or with more facts than are told.
            Self::ShowdownBegins
            | Self::MonsterTurn
            | Self::SurvivorsTurn
            | Self::Exhausted
            | Self::Signalled(_)
            | Self::Wounded { .. }
            | Self::Leaves { .. }
            | Self::CardsMoved { .. }
            | Self::Charged { .. }
            | Self::Counter(_)
            | Self::TokensKept(_)
            | Self::Targets { .. }
            | Self::Flow
            | Self::MonsterAttacks { .. }
            | Self::Damaged { .. }
            | Self::Gains { .. }
            | Self::ControllerTargeted(_)
            | Self::Trampled(_)
            | Self::Stands(_)
            | Self::LocationsDrawn(_)
            | Self::KnockedDown(_)
            | Self::Dies(_)
            | Self::Grabbed(_)
            | Self::MonsterFalls
            | Self::Spends { .. }
            | Self::Dodges { .. }
            | Self::SurvivorMoves { .. }
            | Self::Acts { .. }
            | Self::Activates { .. }
            | Self::SurvivorAttacks { .. }
            | Self::HitsUnrolled { .. }
            | Self::WoundRoll { .. }
            | Self::WoundsUnrolled(_)
            | Self::CriticalWound
            | Self::Trap(_)
            | Self::Reacts(_)
            | Self::MinionWoundRoll { .. } => return None,
            // These are details of something that is heard as a whole, such as an attack or a card.
            Self::HitsLand { .. }
            | Self::MoreDice { .. }
            | Self::RollSkipped(_)
            | Self::HitsLost { .. }
            | Self::AttackCancelled(_)
            | Self::Fumbles(_)
            | Self::AttackEndedByTrap(_)
            | Self::ReadiesBlock { .. }
            | Self::ReadiesDeflect { .. }
            | Self::NoTarget
            | Self::LiesFaceUp(_)
            | Self::Relentless { .. }
            | Self::DrawOwed
            | Self::ExtraDraws(_)
            | Self::Performs(_)
            | Self::LocationsReshuffled => return None,
            // Only a step does these, and a rule that is to follow it can stand beside it.
            Self::Released { .. }
            | Self::Revealed(_)
            | Self::Scouted(..)
            | Self::DeckShuffled(DeckName::HitLocations)
            | Self::LocationsMoved { .. }
            | Self::ArmorSet { .. }
            | Self::InjuriesHealed { .. }
            | Self::GainsModifier { .. }
            | Self::TokensCleared { .. }
            | Self::GearChanged { .. }
            | Self::Dropped { .. }
            | Self::PickedUp { .. }
            | Self::BlockGained(_)
            | Self::DeflectGained(_)
            | Self::Arrives(_)
            | Self::ActorPut(_)
            | Self::SurvivorPut(_)
            | Self::TerrainMoved { .. }
            | Self::LeavesBoard
            | Self::Waits(_)
            | Self::LosesPriority(_)
            | Self::TakesControl(_)
            | Self::FrenzyEnds(_)
            | Self::Ends(_) => return None,
            // These are the workings of the rules, or something that did not happen.
            Self::Step(_)
            | Self::Triggered { .. }
            | Self::Tested { .. }
            | Self::Rolled { .. }
            | Self::Remembered(_)
            | Self::Chose(_)
            | Self::Adjusted(_)
            | Self::Cancelled(_)
            | Self::AmountChanged
            | Self::Redirected(_)
            | Self::Retargeted(_)
            | Self::TokensExpire(_)
            | Self::AlreadyInPlay(_)
            | Self::NoDraw
            | Self::EndlessTurn
            | Self::LosesCard
            | Self::StrikesFromOffTheBoard
            | Self::Healed(_)
            | Self::Awarded { .. }
            | Self::Undertakes(..)
            | Self::ActivationUnused
            | Self::ActivationLost(_)
            | Self::CannotAttack(_)
            | Self::Ambushed => return None,
            // Nothing follows the end, but a level's `rewards`.
            Self::Victory | Self::Over(_) => return None,
        };
        Some((Event::After(what), facts))
    }
}
