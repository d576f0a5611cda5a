//! What "this card" and "the target" mean to the steps that are running.

use super::{Actor, Carrier, LocationCopy, Object, Source, SurvivorId, SurvivorSet};
use crate::monster::{Modifier, Whose};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope<'a> {
    /// What the steps are written on, if it is in the fight.
    pub carrier: Option<Carrier>,
    /// What `Discard`, `Archive` and `ReturnToTop` move.
    pub leaves: Option<Carrier>,
    /// Who does the action, or pays for the trigger.
    pub user: Option<SurvivorId>,
    pub actor: Actor,
    pub target: Option<SurvivorId>,
    pub targeting: TargetingMode,
    /// The modifiers of a `BasicActionOnTarget`.
    pub bonus: &'a [Modifier],
    /// The modifiers that are written on the attack under way.
    pub attack_bonus: &'a [Modifier],
    pub that: Option<Object>,
    /// Those whom `TargetAll` has noted.
    pub those: SurvivorSet,
    /// What `Remember` has worked out, or the die of a `Roll`.
    pub result: i16,
    pub hits: u8,
    pub wound_roll: u8,
    pub location: Option<LocationCopy>,
}

/// How `PickTarget` behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TargetingMode {
    #[default]
    ByLines,
    /// The priority target token overrides the lines.
    PriorityFirst,
    /// The present target stays.
    Never,
}

impl Scope<'_> {
    pub(super) fn survivor(&self, whose: Whose) -> Option<SurvivorId> {
        match whose {
            Whose::Target => self.target,
            Whose::User => self.user,
            Whose::Holder => self.carrier?.holder(),
        }
    }

    pub(super) fn source(&self) -> Source {
        Source {
            actor: self.actor,
            carrier: self.carrier,
        }
    }

    pub(crate) fn on(target: Option<SurvivorId>) -> Self {
        Self {
            target,
            ..Self::default()
        }
    }
}
