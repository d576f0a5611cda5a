//! Charges: a move and then an attack, where the move must be straight or pays by its length.

use super::Careful;
use super::harm::HarmEstimator;
use super::purpose::Purpose;
use super::weapons::{UsableWeapon, spaces_to_attack_from};
use crate::engine::{Figure, SpaceSet, SurvivorId};
use crate::monster::{Step, StepKind, TargetStep, nested_steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Charge {
    /// With none, the survivor's movement.
    spaces: Option<i32>,
    is_straight: bool,
    /// The shortest run that gains anything. It is 0 if the length does not matter.
    pub shortest: i32,
}

impl Charge {
    /// The charge that some `steps` make, given that they attack.
    pub(super) fn of(reader: HarmEstimator, steps: &[Step]) -> Option<Self> {
        /// Further than any survivor is likely to move.
        const LONGEST: i32 = 10;
        let (spaces, is_straight) = nested_steps([steps]).into_iter().find_map(|step| {
            let StepKind::OnTarget(TargetStep::MayMove { spaces, straight }) = &step.kind else {
                return None;
            };
            let spaces = spaces.as_ref().map(|it| reader.typical(it) as i32);
            Some((spaces, *straight))
        })?;
        let harm = |moved| reader.having_moved(moved).harm(steps);
        let shortest = (1..=LONGEST).find(|&moved| harm(moved) < harm(0));
        (is_straight || shortest.is_some()).then_some(Self {
            spaces,
            is_straight,
            shortest: shortest.unwrap_or(0),
        })
    }
}

impl Careful<'_> {
    /// Where a `charge` that is worth making could end, with the monster in reach.
    pub(super) fn landings(self, who: SurvivorId, charge: Charge, armed: UsableWeapon) -> SpaceSet {
        let now = self.now;
        let spaces = charge.spaces.unwrap_or_else(|| now.movement_of(who));
        let ends = now.ends_of_move(who, spaces, charge.is_straight) | now.board()[who].at.into();
        let far_enough = ends - self.nearer_than(who, charge.shortest);
        spaces_to_attack_from(now, who, armed, far_enough)
    }

    /// The spaces that `who` would reach with too short a run, if a charge is under way.
    pub(super) fn too_near_for_charge(self, who: SurvivorId) -> SpaceSet {
        let under_way = self
            .harm
            .actions
            .of(self.now.cause(), who, self.now.matchup);
        let shortest = under_way.filter_map(|it| {
            let Purpose::Charge(charge) = it.purpose else {
                return None;
            };
            Some(charge.shortest)
        });
        self.nearer_than(who, shortest.max().unwrap_or(0))
    }

    fn nearer_than(self, who: SurvivorId, spaces: i32) -> SpaceSet {
        match spaces {
            0 => SpaceSet::NONE,
            _ => Figure::on(self.now.board()[who].at).within(spaces - 1),
        }
    }
}
