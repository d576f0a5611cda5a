//! What the players are asked, and what they can answer.

use super::{
    Actor, Adjustment, CardCopy, CardSet, Carrier, LocationCopy, LocationSet, PublicView, SpaceSet,
    Spare, SurvivorId, SurvivorSet,
};
use crate::monster::{AttackProfile, BodyPart, Event, GearChange, Pick, Space, Step, Trigger};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice<'a> {
    /// Break a tie between targets.
    Target(SurvivorSet),
    /// A `Chosen` filter: the players pick one of these, for whatever follows.
    Chosen(SurvivorSet),
    /// A `Choose` step, and its target.
    Option(&'a [Pick], Option<SurvivorId>),
    /// Whether an optional trigger runs.
    Trigger {
        carrier: Carrier,
        trigger: &'a Trigger,
        event: Event,
    },
    /// Which piece of a survivor's kit is changed. `among` holds indexes into the kit.
    Gear {
        who: SurvivorId,
        among: &'a [u8],
        change: GearChange,
    },
    /// A `MayMove` step.
    Move {
        who: SurvivorId,
        among: &'a SpaceSet,
    },
    /// A `MakeAttack` step: which of these weapons to use.
    Weapon {
        who: SurvivorId,
        among: &'a [u8],
    },
    /// Carry out a `Text` rule by hand, then pass.
    Text(&'a str),
    /// Who of these acts next. With nobody left, pass to end the turn. A window is open.
    Turn(SurvivorSet),
    /// Go on with an act, or pass to end it. A window is open.
    Act {
        who: SurvivorId,
        can_move: bool,
        can_activate: bool,
    },
    Window(Window<'a>),
    Dodge {
        who: SurvivorId,
        hits: &'a [BodyPart],
        damage: i32,
        profile: &'a AttackProfile,
    },
    /// Which hit location to resolve next. They are listed as they were drawn.
    HitOrder(&'a [LocationCopy]),
    /// Which mood to discard, if any.
    Calm(CardSet),
    /// Which of these scouted cards goes highest.
    StackCards(CardSet),
    StackLocations(LocationSet),
    /// Where a survivor starts. Pass to leave them where they are.
    Deploy {
        who: SurvivorId,
        among: &'a SpaceSet,
    },
    /// Whether survivors who ambush the monster take the first turn.
    GoFirst,
}

impl Choice<'_> {
    pub(crate) fn may_pass(self) -> bool {
        match self {
            Self::Turn(ready) => ready.is_empty(),
            Self::Text(_)
            | Self::Act { .. }
            | Self::Window(_)
            | Self::Dodge { .. }
            | Self::Calm(_)
            | Self::Deploy { .. }
            | Self::GoFirst
            | Self::Trigger { .. }
            | Self::Move { .. } => true,
            Self::Target(_)
            | Self::Chosen(_)
            | Self::Option(..)
            | Self::Gear { .. }
            | Self::Weapon { .. }
            | Self::HitOrder(_)
            | Self::StackCards(_)
            | Self::StackLocations(_) => false,
        }
    }

    pub(crate) fn takes_adjustments(self) -> bool {
        matches!(self, Self::Text(_) | Self::Window(Window::Flow { .. }))
    }
}

/// A chance to encourage, dash and surge, other than the gaps in the survivors' own turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Window<'a> {
    /// `ahead` is the rest of the steps, which the players can read on the card.
    Flow {
        actor: Actor,
        target: Option<SurvivorId>,
        ahead: &'a [Step],
    },
    BeforeReaction,
    AfterCritical,
    MonsterDown,
    /// A survivor has just fallen. It allows only encouraging.
    AfterFall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Decision {
    Pass,
    /// Take what is on offer.
    Accept,
    Survivor(SurvivorId),
    Option(u8),
    /// An index into the survivor's kit.
    Kit(u8),
    Card(CardCopy),
    Location(LocationCopy),
    Dodge(BodyPart),
    Move(Space),
    Activate(Activation),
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
        activation: Activation,
    },
    /// Allowed where [`Choice::takes_adjustments`], and never listed among the options.
    Adjust(Adjustment),
}

/// What a survivor does other than move. `weapon`, `action` and `piece` are indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Activation {
    Attack {
        weapon: u8,
        foe: Actor,
    },
    Block {
        weapon: u8,
    },
    Deflect {
        weapon: u8,
    },
    /// It uses the survivor's activation only if its cost says so. `on` is its target.
    Action {
        carrier: Carrier,
        action: u8,
        on: SurvivorId,
    },
    Terrain {
        piece: u8,
    },
}

impl PublicView<'_> {
    /// Every legal answer to `choice`. There is always at least one.
    pub(crate) fn options(&self, choice: Choice) -> Vec<Decision> {
        let mut options = Vec::new();
        match choice {
            Choice::Target(among) | Choice::Chosen(among) | Choice::Turn(among) => {
                options.extend(among.iter().map(Decision::Survivor))
            }
            Choice::Gear { among, .. } | Choice::Weapon { among, .. } => {
                options.extend(among.iter().copied().map(Decision::Kit))
            }
            Choice::Option(picks, _) => {
                options.extend((0..picks.len() as u8).map(Decision::Option))
            }
            Choice::Act {
                who,
                can_move,
                can_activate,
            } => {
                let spare = Spare {
                    movement: can_move,
                    activation: can_activate,
                };
                options.extend(
                    self.activations(who, spare)
                        .into_iter()
                        .map(Decision::Activate),
                );
                if can_move {
                    options.extend(self.reachable(who).iter().map(Decision::Move));
                }
            }
            Choice::Dodge { hits, .. } => options.extend(
                BodyPart::ALL
                    .into_iter()
                    .filter(|part| hits.contains(part))
                    .map(Decision::Dodge),
            ),
            Choice::HitOrder(among) => {
                options.extend(among.iter().copied().map(Decision::Location))
            }
            Choice::StackLocations(among) => options.extend(among.iter().map(Decision::Location)),
            Choice::Calm(among) | Choice::StackCards(among) => {
                options.extend(among.iter().map(Decision::Card))
            }
            Choice::Deploy { among, .. } | Choice::Move { among, .. } => {
                options.extend(among.iter().map(Decision::Move))
            }
            Choice::GoFirst | Choice::Trigger { .. } => options.push(Decision::Accept),
            Choice::Text(_) | Choice::Window(_) => {}
        }
        match choice {
            Choice::Window(Window::AfterFall) => options.extend(self.encouragements()),
            Choice::Turn(_) | Choice::Act { .. } | Choice::Window(_) => {
                options.extend(self.survival_options());
            }
            _ => {}
        }
        if choice.may_pass() {
            options.push(Decision::Pass);
        }
        options
    }
}
