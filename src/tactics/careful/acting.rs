//! A careful survivor's act: whether to take an action, attack, move or hold back.

use super::actions::Means;
use super::weapons::{attack, best_weapon, weapon_in_reach};
use crate::engine::{Activation, Decision, Spare, SurvivorId};
use crate::monster::Ban;
use crate::tactics::{Advice, Careful, Reason};

fn strike(weapon: u8) -> Advice {
    Decision::Activate(attack(weapon)).because(Reason::BestWeapon)
}

impl Careful<'_> {
    pub(crate) fn act(self, who: SurvivorId, can_move: bool, can_activate: bool) -> Advice {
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
            if can_move && let Some((weapon, to, reason)) = self.plan_attack(who) {
                let is_there = to == now.board()[who].at;
                return if is_there {
                    strike(weapon)
                } else {
                    Decision::Move(to).because(reason)
                };
            }
        }
        self.act_without_attack(who, spare, waits)
    }

    fn action_or_errand(self, who: SurvivorId, spare: Spare) -> Option<Advice> {
        self.action(who, &|| self.means(who, spare))
            .or_else(|| (spare == Spare::BOTH).then(|| self.errand(who))?)
    }

    fn action(self, who: SurvivorId, means: &dyn Fn() -> Means) -> Option<Advice> {
        let (_, activation, reason) = self.best_action(who, means)?;
        Some(Decision::Activate(activation).because(reason))
    }

    /// Whether they hold back their attack, for a trap that has been seen.
    fn waits(self, who: SurvivorId) -> bool {
        best_weapon(self.now, who, |_| true)
            .is_some_and(|armed| self.waits_for_trap(who, armed.weapon))
    }

    /// The best use of what they have to `spare`, when the monster is not to be attacked.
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
