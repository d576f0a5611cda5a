//! Which of a survivor's weapons to use.

use smallvec::SmallVec;

use super::least;
use crate::engine::{Activation, Actor, Figure, SpaceSet, SurvivorId};
use crate::tactics::Careful;
use crate::tactics::orders::{Intent, Rank};

/// A weapon that can be used, and how far it reaches.
#[derive(Clone, Copy)]
pub(crate) struct UsableWeapon {
    pub weapon: u8,
    pub range: i32,
    pub is_cumbersome: bool,
    pub(in crate::tactics) rank: Rank,
}

impl Careful<'_> {
    /// The weapons that `who` would think of attacking `foe` with. Bare hands are among them only
    /// if they could be the better choice.
    pub(super) fn weapons(self, who: SurvivorId, foe: Actor) -> SmallVec<[UsableWeapon; 4]> {
        let (now, mut found) = (self.now, SmallVec::new());
        let usable = |weapon| {
            let rank = self.rank(who, Intent::attack(now, who, weapon, foe));
            Some(UsableWeapon {
                weapon,
                range: now
                    .attack_range(who, weapon)
                    .filter(|_| rank != Rank::Banned)?,
                is_cumbersome: now.weapon(who, weapon).keywords.cumbersome,
                rank,
            })
        };
        for printed in &now.matchup.survivor(who).weapons {
            if !printed.is_bare_hands || self.may_punch(who, printed.index, &found) {
                found.extend(usable(printed.index));
            }
        }
        found
    }

    /// Whether their `hands` are worth a thought, beside the `others` listed before them.
    fn may_punch(self, who: SurvivorId, hands: u8, others: &[UsableWeapon]) -> bool {
        let (now, board) = (self.now, self.now.board());
        let rank = self.rank(who, Intent::attack(now, who, hands, Actor::Monster));
        let cannot_be_shot = || {
            others.iter().all(|it| it.range > 1)
                && board
                    .obstacles(now.matchup)
                    .any(|it| it.overlaps(board.monster))
        };
        others.iter().all(|it| rank < it.rank) || self.harm.boxers.contains(who) || cannot_be_shot()
    }

    /// The weapon that wounds the monster most, among those that `fits` allows.
    pub(crate) fn best_weapon(
        self,
        who: SurvivorId,
        fits: impl Fn(UsableWeapon) -> bool,
    ) -> Option<UsableWeapon> {
        let weapons = self.weapons(who, Actor::Monster);
        least(weapons.iter().copied().filter(|&it| fits(it)), |it| {
            (it.rank, -self.wounds_from_here(who, it.weapon))
        })
    }

    /// The weapon to attack the monster with from where `who` stands.
    pub(crate) fn weapon_in_reach(self, who: SurvivorId, move_to_spare: bool) -> Option<u8> {
        let now = self.now;
        let (monster, here) = (now.board().foe(Actor::Monster)?, now.board()[who].at);
        let distance = monster.distance(here);
        let fits = |armed: UsableWeapon| {
            distance <= armed.range
                && (move_to_spare || !armed.is_cumbersome)
                && !now.is_shot_blocked(&now.weapon(who, armed.weapon), monster, here)
                && self.allows_activation(who, attack(armed.weapon))
        };
        self.best_weapon(who, fits).map(|armed| armed.weapon)
    }

    /// Those of `among` from which a weapon can attack the monster.
    pub(crate) fn spaces_to_attack_from(
        self,
        who: SurvivorId,
        armed: UsableWeapon,
        among: SpaceSet,
    ) -> SpaceSet {
        let monster = self.now.board().foe(Actor::Monster);
        monster.map_or(SpaceSet::NONE, |figure| {
            self.spaces_to_attack(who, armed, (Actor::Monster, figure), among)
        })
    }

    /// Those of `among` from which a weapon can attack `foe`.
    pub(super) fn spaces_to_attack(
        self,
        who: SurvivorId,
        armed: UsableWeapon,
        (foe, figure): (Actor, Figure),
        among: SpaceSet,
    ) -> SpaceSet {
        let now = self.now;
        let (weapon, near) = (&now.weapon(who, armed.weapon), figure.within(armed.range));
        let in_range = self.attack_spaces(who, armed.weapon, foe, near & among);
        let is_shot = weapon.is_ranged() || armed.range > weapon.range;
        if is_shot && !(near & now.board().obstructed).is_empty() {
            in_range - now.blocked_shots(weapon, figure, in_range)
        } else {
            in_range
        }
    }

    pub(super) fn wounds_from_here(self, who: SurvivorId, weapon: u8) -> f32 {
        let here = self.now.board()[who].at;
        self.now.wounds_expected(who, weapon, here)
    }

    /// Whether fewer than one such attack in five would wound.
    pub(super) fn is_hopeless(self, who: SurvivorId, weapon: u8) -> bool {
        self.wounds_from_here(who, weapon) < 0.199
    }
}

pub(crate) fn attack(weapon: u8) -> Activation {
    Activation::Attack {
        weapon,
        foe: Actor::Monster,
    }
}
