//! How a careful survivor comes to attack: with which weapon, from where, and at what.

use super::weapons::{
    UsableWeapon, best_weapon, expected_wounds, is_hopeless, only_weapon, spaces_to_attack,
    spaces_to_attack_from, weapon_in_reach,
};
use crate::engine::{Activation, Actor, Decision, SpaceSet, SurvivorId};
use crate::monster::{Space, SurvivalAction};
use crate::tactics::{Advice, Careful, Reason};

impl Careful<'_> {
    /// An attack on a minion, or a dash, for someone who cannot otherwise reach the monster.
    pub(super) fn other_attack(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        if can_move {
            self.hunt_minion(who, true)
        } else {
            self.hunt_minion(who, false).or_else(|| self.dash_in(who))
        }
    }

    /// For someone who can still move: the weapon to attack the monster with, where from, and why.
    pub(super) fn plan_attack(self, who: SurvivorId) -> Option<(u8, Space, Reason)> {
        let now = self.now;
        let mut armed = match only_weapon(now, who) {
            Some(only) if !only.is_cumbersome => only,
            _ => match self.cumbersome_in_reach(who) {
                Some(weapon) => return Some((weapon, now.board()[who].at, Reason::HoldGround)),
                None => self.best_after_a_move(who)?,
            },
        };
        let (reachable, danger) = (now.within_a_move(who), self.danger());
        let mut spots = spaces_to_attack_from(now, who, armed, reachable);
        // The best weapon nearly always has a safe spot, and then the others' need not be found.
        if (spots - danger).is_empty() {
            (armed, spots) = self.fall_back(who, armed, reachable, danger)?;
        }
        let (to, reason) = self.attack_spot(who, spots, armed, danger);
        Some((armed.weapon, to, reason))
    }

    /// The weapon to attack with from here, if it is one that takes their move too.
    fn cumbersome_in_reach(self, who: SurvivorId) -> Option<u8> {
        let is_cumbersome = |&weapon: &u8| self.now.weapon(who, weapon).keywords.cumbersome;
        (0..self.now.matchup.survivor(who).weapons.len() as u8).find(is_cumbersome)?;
        weapon_in_reach(self.now, who, true).filter(is_cumbersome)
    }

    fn best_after_a_move(self, who: SurvivorId) -> Option<UsableWeapon> {
        best_weapon(self.now, who, |it| !it.is_cumbersome)
    }

    /// The weapon to use and the spots to use it from, when the `best` has none out of `danger`.
    fn fall_back(
        self,
        who: SurvivorId,
        best: UsableWeapon,
        reachable: SpaceSet,
        danger: SpaceSet,
    ) -> Option<(UsableWeapon, SpaceSet)> {
        let now = self.now;
        let spots = |armed| spaces_to_attack_from(now, who, armed, reachable);
        let reaches = |it: UsableWeapon| !it.is_cumbersome && !spots(it).is_empty();
        let armed = if reaches(best) {
            best
        } else {
            best_weapon(now, who, |it| it.weapon != best.weapon && reaches(it))?
        };
        let is_safe = |it| !(spots(it) - danger).is_empty();
        let is_safer = |it: UsableWeapon| {
            !it.is_cumbersome
                && is_safe(it)
                && 3 * expected_wounds(now, who, it.weapon)
                    >= expected_wounds(now, who, armed.weapon)
        };
        let safer = (!is_safe(armed)).then(|| best_weapon(now, who, is_safer));
        let armed = safer.flatten().unwrap_or(armed);
        Some((armed, spots(armed)))
    }

    /// An attack on a minion from here or, if they `can_move`, the move that leads to one.
    pub(super) fn hunt_minion(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        let (now, here) = (self.now, self.now.board()[who].at);
        let (slot, minion) = now
            .board()
            .minions()
            .min_by_key(|(_, minion)| minion.figure.distance(here))?;
        let armed = self.best_after_a_move(who)?;
        let among = if can_move {
            now.within_a_move(who)
        } else {
            here.into()
        };
        let spots = spaces_to_attack(now, who, armed, minion.figure, among);
        let decision = if spots.contains(here) {
            Decision::Activate(Activation::Attack {
                weapon: armed.weapon,
                foe: Actor::Minion(slot),
            })
        } else {
            Decision::Move(spots.nearest(here)?)
        };
        Some(decision.because(Reason::ThinMinions))
    }

    /// A dash that brings the monster within reach of an activation that would else be wasted.
    fn dash_in(self, who: SurvivorId) -> Option<Advice> {
        let now = self.now;
        let reason = self
            .worth_spending(who, SurvivalAction::Dash)
            .filter(|_| now.can(who, SurvivalAction::Dash))?;
        let armed = best_weapon(now, who, |armed| {
            !armed.is_cumbersome && self.is_worth_survival(who, armed.weapon)
        })?;
        let spots = spaces_to_attack_from(now, who, armed, now.reachable(who));
        (!spots.is_empty()).then(|| {
            Decision::Dash {
                who,
                to: self.attack_spot(who, spots, armed, self.danger()).0,
            }
            .because(reason)
        })
    }

    /// Whether an attack has chance enough of a wound, and none of a known trap, to pay for it.
    pub(super) fn is_worth_survival(self, who: SurvivorId, weapon: u8) -> bool {
        !is_hopeless(self.now, who, weapon) && !self.risks_trap(who, weapon)
    }
}
