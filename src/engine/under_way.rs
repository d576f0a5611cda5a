//! What is in progress within one beat. None of it outlasts the beat, so none of it is saved.

use super::{Actor, Carrier, Figure, LocationCopy, LocationSet, Object, SurvivorId};
use crate::monster::{BodyPart, Origin, Owner, Stat};

#[derive(Clone, Debug)]
pub(crate) struct UnderWay {
    /// The record whose steps are running, if any are.
    pub(super) cause: Option<Owner>,
    /// What is doing whatever now befalls a survivor, unless it is the players or the rules.
    pub(super) source: Option<Source>,
    /// The facts of the innermost event.
    pub facts: Facts,
    /// The innermost attack of a survivor's.
    pub attack: Option<AttackUnderWay>,
    /// The attacks of both sides that are under way, each inside the last.
    pub(super) attack_depth: u8,
    /// The `attack_depth` when the players last interrupted, as with a surge.
    pub(super) interrupted_attacks: u8,
    /// The hits of the innermost attack.
    pub(super) hits: u8,
    /// The dice that `AddDice` has asked for.
    pub(super) dice_owed: u8,
    /// How many spaces the latest `MayMove` moved.
    pub(super) moved: u8,
    /// A dash or a surge is unresolved.
    pub(super) survival_action: bool,
    pub(super) is_surging: bool,
    /// Who makes the innermost attack on a survivor.
    pub(super) attacker: Actor,
    /// Where the monster's latest move in this beat began.
    pub(super) monster_was: Option<Figure>,
    /// The hits that a `MakeAttack` gives to the attack that it is about to begin.
    pub(super) given_hits: Option<u8>,
    /// An `End` has ended the monster's turn.
    pub(super) is_turn_ended: bool,
    /// A survivor has fallen, and the others have not yet had their chance to encourage.
    pub(super) owes_encourage_window: bool,
    /// The traps sprung in this beat, so that an attack can tell that one has ended it.
    pub(super) traps_sprung: u32,
    /// The trap whose steps are running, which is back in its deck by then.
    pub(super) trap: Option<LocationCopy>,
    /// The monster is dead, and the rewards are being handed out.
    pub(super) is_won: bool,
}

impl UnderWay {
    pub(super) const NOTHING: Self = Self {
        cause: None,
        source: None,
        facts: Facts::NONE,
        attack: None,
        attack_depth: 0,
        interrupted_attacks: 0,
        hits: 0,
        dice_owed: 0,
        moved: 0,
        survival_action: false,
        is_surging: false,
        attacker: Actor::Monster,
        monster_was: None,
        given_hits: None,
        is_turn_ended: false,
        owes_encourage_window: false,
        traps_sprung: 0,
        trap: None,
        is_won: false,
    };
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct AttackUnderWay {
    pub who: SurvivorId,
    pub weapon: u8,
    /// The hit location that is being resolved.
    pub location: Option<LocationCopy>,
    /// How many have been resolved before it.
    pub resolved: u8,
    /// An `End` has ended it.
    pub is_ended: bool,
    /// The cards that it held when it sprang a trap, which are back in their deck by then.
    pub(super) trapped_hand: LocationSet,
    /// Its own [`UnderWay::attack_depth`].
    pub(super) depth: u8,
    /// The depth of the innermost attack on a survivor that it is made in, or 0.
    pub(super) countered: u8,
}

impl AttackUnderWay {
    /// The attack that has just raised the depth of what is `under_way`.
    pub(super) fn new(who: SurvivorId, weapon: u8, under_way: &UnderWay) -> Self {
        let around = under_way.attack_depth - 1;
        Self {
            who,
            weapon,
            location: None,
            resolved: 0,
            is_ended: false,
            trapped_hand: LocationSet::NONE,
            depth: under_way.attack_depth,
            countered: match under_way.attack {
                Some(outer) if outer.depth == around => outer.countered,
                Some(_) | None => around,
            },
        }
    }
}

/// Who acts in a step, and what the step is written on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub actor: Actor,
    pub carrier: Option<Carrier>,
}

impl From<Carrier> for Source {
    fn from(carrier: Carrier) -> Self {
        Self {
            actor: Actor::Monster,
            carrier: Some(carrier),
        }
    }
}

/// What an event is about. The triggers of a `Before` event may change it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    pub about: Option<SurvivorId>,
    /// What its triggers call `That`. If left out, the attack under way may supply it.
    pub that: Option<Object>,
    pub stat: Option<Stat>,
    pub amount: i32,
    pub part: Option<BodyPart>,
    pub origin: Option<Origin>,
    /// The face of its die.
    pub roll: u8,
    /// A wound roll's face and strength together.
    pub total: i32,
    /// How many of its dice show 1.
    pub ones: u8,
    pub tens: u8,
    pub misses: u8,
    /// Its amount is added to a roll, and so may fall below 0.
    pub is_bonus: bool,
    /// Whether `Reroll` has anything to roll.
    pub has_dice: bool,
    pub was_rerolled: bool,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Happened,
    Pending,
    Cancelled,
    ToBeRerolled,
}

impl Facts {
    pub(super) const NONE: Self = Self {
        about: None,
        that: None,
        stat: None,
        amount: 0,
        part: None,
        origin: None,
        roll: 0,
        total: 0,
        ones: 0,
        tens: 0,
        misses: 0,
        is_bonus: false,
        has_dice: false,
        was_rerolled: false,
        status: Status::Happened,
    };

    pub(super) fn about(who: SurvivorId, amount: i32) -> Self {
        Self {
            about: Some(who),
            amount,
            ..Self::NONE
        }
    }

    pub(super) fn amounting_to(amount: i32) -> Self {
        Self {
            amount,
            ..Self::NONE
        }
    }

    pub(super) fn of(self, that: impl Into<Object>) -> Self {
        Self {
            that: Some(that.into()),
            ..self
        }
    }

    pub(super) fn from(self, origin: impl Into<Option<Origin>>) -> Self {
        Self {
            origin: origin.into(),
            ..self
        }
    }

    /// These facts, marked as those of a roll, so that `Reroll` applies unless it `was_rerolled`.
    pub(super) fn of_dice(self, was_rerolled: bool) -> Self {
        Self {
            has_dice: true,
            was_rerolled,
            ..self
        }
    }

    pub(super) fn change_amount(&mut self, by: i32) {
        let least = if self.is_bonus { i16::MIN } else { 0 };
        self.amount = (self.amount + by).clamp(least.into(), i16::MAX.into());
    }

    /// Whether the event has been cancelled or is to be rerolled, so that no further trigger runs.
    pub(super) fn is_settled(&self) -> bool {
        matches!(self.status, Status::Cancelled | Status::ToBeRerolled)
    }
}
