//! Where a careful survivor runs to, in a charge.

use super::weapons::UsableWeapon;
use crate::engine::{Figure, SpaceSet, SurvivorId};
use crate::tactics::Careful;
use crate::tactics::estimate::charges::Charge;
use crate::tactics::estimate::purpose::Purpose;

impl Careful<'_> {
    /// Where a `charge` that is worth making could end, with the monster in reach.
    pub(crate) fn landings(self, who: SurvivorId, charge: Charge, armed: UsableWeapon) -> SpaceSet {
        let now = self.now;
        let spaces = charge.spaces.unwrap_or_else(|| now.movement_of(who));
        let ends = now.ends_of_move(who, spaces, charge.is_straight) | now.board()[who].at.into();
        let far_enough = ends - self.nearer_than(who, charge.shortest);
        self.spaces_to_attack_from(who, armed, far_enough)
    }

    /// The spaces that `who` would reach with too short a run, if a charge is under way.
    pub(crate) fn too_near_for_charge(self, who: SurvivorId) -> SpaceSet {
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
