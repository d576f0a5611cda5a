//! A careful survivor's act: what to activate, and where to move first.

use super::actions::Means;
use super::weapons::{
    UsableWeapon, attack, best_weapon, expected_wounds, is_hopeless, only_weapon, spaces_to_attack,
    spaces_to_attack_from, weapon_in_reach,
};
use super::{Advice, Careful, Reason};
use crate::engine::{Activation, Actor, Decision, SpaceSet, Spare, SurvivorId};
use crate::monster::{Ban, Space, SurvivalAction};

#[inline]
fn strike(weapon: u8) -> Advice {
    Decision::Activate(attack(weapon)).because(Reason::BestWeapon)
}

impl Careful<'_> {
    pub(super) fn act(self, who: SurvivorId, can_move: bool, can_activate: bool) -> Advice {
        let now = self.now;
        let can_activate = can_activate && !now.cannot(who, Ban::Activate);
        let spare = Spare {
            movement: can_move,
            activation: can_activate,
        };
        if now.matchup.has_actions()
            && let Some(advice) = self.action_or_errand(who, spare)
        {
            return advice;
        }
        let waits = can_activate && !now.board().locations.top.is_empty() && self.waits(who);
        if can_activate && !waits {
            if !can_move && let Some(weapon) = weapon_in_reach(now, who, false) {
                return strike(weapon);
            }
            if can_move && let Some((armed, to, reason)) = self.plan_attack(who) {
                let is_there = to == now.board()[who].at;
                return if is_there {
                    strike(armed)
                } else {
                    Decision::Move(to).because(reason)
                };
            }
        }
        self.act_without_attack(who, spare, waits)
    }

    #[inline(never)]
    fn action_or_errand(self, who: SurvivorId, spare: Spare) -> Option<Advice> {
        self.action(who, &|| self.means(who, spare))
            .or_else(|| (spare == Spare::BOTH).then(|| self.errand(who))?)
    }

    fn action(self, who: SurvivorId, means: &dyn Fn() -> Means) -> Option<Advice> {
        let (_, activation, reason) = self.best_action(who, means)?;
        Some(Decision::Activate(activation).because(reason))
    }

    /// Whether they hold back their attack, for a trap that has been seen.
    #[inline(never)]
    fn waits(self, who: SurvivorId) -> bool {
        best_weapon(self.now, who, |_| true)
            .is_some_and(|armed| self.waits_for_trap(who, armed.weapon))
    }

    /// The best use of what they have to `spare`, when the monster is not to be attacked.
    #[inline(never)]
    fn act_without_attack(self, who: SurvivorId, spare: Spare, waits: bool) -> Advice {
        if spare.activation
            && !waits
            && let Some(advice) = self.other_attack(who, spare.movement)
        {
            return advice;
        }
        if spare.movement {
            let (to, reason) = self.waiting_spot(who, !spare.activation);
            if to != self.now.board()[who].at {
                return Decision::Move(to).because(reason);
            }
        }
        if self.now.matchup.has_actions()
            && let Some(advice) = self.action(who, &|| Means::idle(spare))
        {
            return advice;
        }
        if spare.activation
            && let Some(advice) = self
                .hunt_minion(who, false)
                .or_else(|| self.idle_activation(who))
        {
            return advice;
        }
        Decision::Pass.because(if waits {
            Reason::AvoidTrap
        } else {
            Reason::HoldGround
        })
    }

    /// An attack on a minion, or a dash, for someone who cannot otherwise reach the monster.
    #[cold]
    fn other_attack(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        if can_move {
            self.hunt_minion(who, true)
        } else {
            self.hunt_minion(who, false).or_else(|| self.dash_in(who))
        }
    }

    /// For someone who can still move: the weapon to attack the monster with, where from, and why.
    #[inline]
    fn plan_attack(self, who: SurvivorId) -> Option<(u8, Space, Reason)> {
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
    #[inline(never)]
    fn cumbersome_in_reach(self, who: SurvivorId) -> Option<u8> {
        let is_cumbersome = |&weapon: &u8| self.now.weapon(who, weapon).keywords.cumbersome;
        (0..self.now.matchup.survivor(who).weapons.len() as u8).find(is_cumbersome)?;
        weapon_in_reach(self.now, who, true).filter(is_cumbersome)
    }

    #[inline(never)]
    fn best_after_a_move(self, who: SurvivorId) -> Option<UsableWeapon> {
        best_weapon(self.now, who, |it| !it.is_cumbersome)
    }

    /// The weapon to use and the spots to use it from, when the `best` has none out of `danger`.
    #[cold]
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

    /// With the monster out of reach, an attack on a minion from here or, if they `can_move`, after a move.
    #[cold]
    fn hunt_minion(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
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
    #[cold]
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

    /// A block or some helpful terrain, for an activation that would else be wasted.
    #[cold]
    fn idle_activation(self, who: SurvivorId) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let weapons = 0..now.matchup.survivor(who).weapons.len() as u8;
        let guards = weapons.flat_map(|weapon| {
            [
                (board[who].block == 0).then_some(Activation::Block { weapon }),
                (board[who].deflect == 0).then_some(Activation::Deflect { weapon }),
            ]
        });
        let pieces = (0..)
            .zip(&board.pieces)
            .filter(|(_, it)| self.harm.terrain_harm[it.kind] < 0.0);
        let mut uses = guards.flatten().map(|it| (it, Reason::Guard)).chain(
            pieces.map(|(piece, _)| (Activation::Terrain { piece }, Reason::NothingInReach)),
        );
        let (activation, reason) = uses.find(|&(it, _)| now.can_activate(who, it))?;
        Some(Decision::Activate(activation).because(reason))
    }
}
