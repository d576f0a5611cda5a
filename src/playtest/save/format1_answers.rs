//! The answers as a save of format 1 spells them.

use serde::Deserialize;

use crate::engine::{
    Activation, Actor, Adjustment, CardCopy, Carrier, Choice, Decision, FightView, LocationCopy,
    SurvivorId,
};
use crate::monster::{BodyPart, Space};
use crate::playtest::question::{Answer, Question};

#[derive(Clone, Copy, Deserialize)]
pub(super) enum SavedAnswer {
    Face(u8),
    Card(u8),
    Decide(SavedDecision),
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum SavedDecision {
    Pass,
    Survivor(SurvivorId),
    Option(u8),
    Card(CardCopy),
    Location(LocationCopy),
    Dodge(BodyPart),
    Move(Space),
    Activate(SavedActivation),
    Encourage {
        who: SurvivorId,
        whom: SurvivorId,
    },
    Dash {
        who: SurvivorId,
        to: Space,
    },
    Surge {
        who: SurvivorId,
        activation: SavedActivation,
    },
    Adjust(Adjustment),
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum SavedActivation {
    Attack { weapon: u8, foe: Actor },
    Block { weapon: u8 },
    Deflect { weapon: u8 },
    Gear { gear: u8, on: SurvivorId },
    Terrain { piece: u8 },
}

impl SavedAnswer {
    /// What it means as an answer to `question`. That may still be illegal.
    pub(super) fn resolve(self, now: FightView, question: Question) -> Option<Answer> {
        Some(match self {
            Self::Face(face) => Answer::Face(face),
            Self::Card(card) => Answer::Card(card),
            Self::Decide(decision) => Answer::Decide(decision.resolve(now, question)?),
        })
    }
}

impl SavedDecision {
    fn resolve(self, now: FightView, question: Question) -> Option<Decision> {
        Some(match self {
            Self::Pass => Decision::Pass,
            Self::Survivor(who) => Decision::Survivor(who),
            Self::Option(index) => Decision::Option(index),
            Self::Card(card) => Decision::Card(card),
            Self::Location(card) => Decision::Location(card),
            Self::Dodge(part) => Decision::Dodge(part),
            Self::Move(to) => Decision::Move(to),
            Self::Activate(activation) => {
                let Question::Choice(Choice::Act { who, .. }) = question else {
                    return None;
                };
                Decision::Activate(activation.resolve(now, who)?)
            }
            Self::Encourage { who, whom } => Decision::Encourage { who, whom },
            Self::Dash { who, to } => Decision::Dash { who, to },
            Self::Surge { who, activation } => Decision::Surge {
                who,
                activation: activation.resolve(now, who)?,
            },
            Self::Adjust(adjustment) => Decision::Adjust(adjustment),
        })
    }
}

impl SavedActivation {
    fn resolve(self, now: FightView, who: SurvivorId) -> Option<Activation> {
        Some(match self {
            Self::Attack { weapon, foe } => Activation::Attack { weapon, foe },
            Self::Block { weapon } => Activation::Block { weapon },
            Self::Deflect { weapon } => Activation::Deflect { weapon },
            // Format 1 gives gear a single effect, which corresponds to its first action.
            Self::Gear { gear, on } => {
                let survivor = now.matchup.survivors().get(usize::from(who.0))?;
                let held = survivor
                    .kit
                    .get(survivor.weapons.len() + usize::from(gear))?;
                Activation::Action {
                    carrier: Carrier::Held(who, *held),
                    action: 0,
                    on,
                }
            }
            Self::Terrain { piece } => Activation::Terrain { piece },
        })
    }
}
