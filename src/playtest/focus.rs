//! What the screen highlights at one moment.

use crate::engine::{FightView, Happening, SpaceSet, SurvivorId};
use crate::format::Span;
use crate::monster::{Owner, Size};
use crate::saved_state::{CodecResult, FieldCodec};

/// The card, step, target and path that the latest lines of the log are about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    /// The card last played, triggered or hit.
    pub card: Option<Owner>,
    pub step: Option<Span>,
    pub target: Option<SurvivorId>,
    /// The spaces that the monster or a minion last moved over.
    pub path: SpaceSet,
}

impl Focus {
    /// A beat with no card of its own leaves the `previous` card on screen.
    pub(super) fn keeping_card_of(self, previous: &Self) -> Self {
        Self {
            card: self.card.or(previous.card),
            ..self
        }
    }

    pub(super) fn follow(&mut self, now: FightView, what: Happening) {
        match what {
            Happening::Plays { card, .. } | Happening::EntersPlay(card) => {
                self.show(Owner::Card(now.matchup.card_id(card)))
            }
            Happening::Triggered { carrier, .. } | Happening::Acts { carrier, .. } => {
                self.show(carrier.owner(now.matchup))
            }

            Happening::Trap(card)
            | Happening::WoundRoll { location: card, .. }
            | Happening::LocationsDrawn(&[card, ..]) => {
                self.show(Owner::HitLocation(now.matchup.location_id(card)));
            }
            Happening::Performs(owner) if owner != Owner::BasicAction || self.card.is_none() => {
                self.show(owner);
            }
            Happening::Step(step) => {
                self.step = Some(step.span);
                self.card = now.cause().or(self.card);
            }
            Happening::Targets { who, .. } | Happening::MonsterAttacks { target: who, .. } => {
                self.target = Some(who);
            }
            Happening::Moves { actor, from, path } => {
                let size = now
                    .board()
                    .figure(actor)
                    .map_or(Size::ONE, |figure| figure.size);
                self.path = SpaceSet::rectangle(from, size);
                for &at in path {
                    self.path = self.path | SpaceSet::rectangle(at, size);
                }
            }
            _ => {}
        }
    }

    fn show(&mut self, card: Owner) {
        self.card = Some(card);
        self.step = None;
    }

    /// Writes the fields to `form`, or reads them from it. A step has no name, so it is saved as
    /// its index in `all_steps`, which lists every step of the monster.
    pub(super) fn fill(&mut self, form: &mut FieldCodec, all_steps: &[Span]) -> CodecResult {
        let Self {
            card,
            step,
            target,
            path,
        } = self;
        form.field("card", card)?;
        let mut index = all_steps.iter().position(|&span| Some(span) == *step);
        form.field("step", &mut index)?;
        *step = index.and_then(|index| all_steps.get(index).copied());
        form.field("target", target)?;
        form.field("path", path)
    }
}
