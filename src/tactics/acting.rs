//! A careful survivor's act: what to activate, and where to move first.

use super::actions::Means;
use super::weapons::{
    UsableWeapon, attack, best_weapon, expected_wounds, is_hopeless, spaces_to_attack,
    spaces_to_attack_from, weapon_in_reach,
};
use super::{Advice, Careful, Reason};
use crate::engine::{Activation, Actor, Decision, SpaceSet, Spare, SurvivorId};
use crate::monster::{Ban, SurvivalAction};

impl Careful<'_> {
    pub(super) fn act(self, who: SurvivorId, can_move: bool, can_activate: bool) -> Advice {
        let now = self.now;
        let can_activate = can_activate && !now.cannot(who, Ban::Activate);
        let spare = Spare {
            movement: can_move,
            activation: can_activate,
        };
        let action = |means: &dyn Fn() -> Means| {
            let (_, activation, reason) = now
                .matchup
                .has_actions()
                .then(|| self.best_action(who, means))??;
            Some(Decision::Activate(activation).because(reason))
        };
        let errand = || (spare == Spare::BOTH).then(|| self.errand(who))?;
        if now.matchup.has_actions()
            && let Some(advice) = action(&|| self.means(who, spare)).or_else(errand)
        {
            return advice;
        }
        let waits = can_activate
            && !now.board().locations.top.is_empty()
            && best_weapon(now, who, |_| true)
                .is_some_and(|armed| self.waits_for_trap(who, armed.weapon));
        if can_activate
            && !waits
            && let Some(advice) = self.fight(who, can_move)
        {
            return advice;
        }
        if can_move {
            let (to, reason) = self.waiting_spot(who, !can_activate);
            if to != now.board()[who].at {
                return Decision::Move(to).because(reason);
            }
        }
        action(&|| Means::idle(spare))
            .or_else(|| {
                can_activate.then(|| {
                    self.hunt_minion(who, SpaceSet::NONE)
                        .or_else(|| self.idle_activation(who))
                })?
            })
            .unwrap_or(Decision::Pass.because(if waits {
                Reason::AvoidTrap
            } else {
                Reason::HoldGround
            }))
    }

    /// An attack, or the move that leads to one.
    #[inline]
    fn fight(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let here = board[who].at;
        let from_here = || weapon_in_reach(now, who, can_move);
        let strike = |weapon| Decision::Activate(attack(weapon)).because(Reason::BestWeapon);
        if !can_move {
            return from_here()
                .map(strike)
                .or_else(|| self.hunt_minion(who, SpaceSet::NONE))
                .or_else(|| self.dash_in(who));
        }
        let any_is_cumbersome = (0..now.matchup.survivor(who).weapons.len() as u8)
            .any(|weapon| now.weapon(who, weapon).keywords.cumbersome);
        let is_cumbersome =
            |weapon| any_is_cumbersome && now.weapon(who, weapon).keywords.cumbersome;
        if any_is_cumbersome && let Some(weapon) = from_here().filter(|&it| is_cumbersome(it)) {
            return Some(strike(weapon));
        }
        let reachable = now.within_a_move(who);
        let spots =
            |armed: UsableWeapon| spaces_to_attack_from(now, who, armed, reachable);
        // The best weapon nearly always reaches, and then the others' spots need not be found.
        let Some(mut armed) = best_weapon(now, who, |it| !is_cumbersome(it.weapon)) else {
            return self.hunt_minion(who, reachable);
        };
        let mut places = spots(armed);
        if places.is_empty() {
            let reaches = |it: UsableWeapon| {
                it.weapon != armed.weapon && !is_cumbersome(it.weapon) && !spots(it).is_empty()
            };
            let Some(other) = best_weapon(now, who, reaches) else {
                return self.hunt_minion(who, reachable);
            };
            (armed, places) = (other, spots(other));
        }
        let danger = self.danger();
        let is_safer = |other: UsableWeapon| {
            !is_cumbersome(other.weapon)
                && !(spots(other) - danger).is_empty()
                && 3 * expected_wounds(now, who, other.weapon)
                    >= expected_wounds(now, who, armed.weapon)
        };
        if (places - danger).is_empty()
            && let Some(safer) = best_weapon(now, who, is_safer)
        {
            (armed, places) = (safer, spots(safer));
        }
        let (to, reason) = self.attack_spot(who, places, armed, danger);
        if to == here {
            Some(strike(armed.weapon))
        } else {
            Some(Decision::Move(to).because(reason))
        }
    }

    /// With the monster out of reach, an attack on a minion from here or from one of `reachable`.
    fn hunt_minion(self, who: SurvivorId, reachable: SpaceSet) -> Option<Advice> {
        let (now, here) = (self.now, self.now.board()[who].at);
        let (slot, minion) = now
            .board()
            .minions()
            .min_by_key(|(_, minion)| minion.figure.distance(here))?;
        let armed = best_weapon(now, who, |armed| {
            !now.weapon(who, armed.weapon).keywords.cumbersome
        })?;
        let spots = spaces_to_attack(now, who, armed, minion.figure, reachable | here.into());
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
            !now.weapon(who, armed.weapon).keywords.cumbersome
                && self.is_worth_survival(who, armed.weapon)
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
