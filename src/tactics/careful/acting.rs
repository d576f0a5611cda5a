//! A careful survivor's act: whether to take an action, attack, move or hold back.

use super::actions::Means;
use super::attacking::AttackPlan;
use super::weapons::attack;
use crate::engine::{Activation, Actor, Decision, SpaceSet, Spare, SurvivorId};
use crate::monster::{Attribute, Ban};
use crate::tactics::orders::Rank;
use crate::tactics::{Advice, Careful, Reason};

fn strike(weapon: u8) -> Advice {
    Decision::Activate(attack(weapon)).because(Reason::BestWeapon)
}

impl Careful<'_> {
    pub(crate) fn act(self, who: SurvivorId, can_move: bool, can_activate: bool) -> Advice {
        let now = self.now;
        let spare = Spare {
            movement: can_move,
            activation: can_activate && !now.cannot(who, Ban::Activate),
        };
        if !self.orders.is_empty()
            && let Some(advice) = self.act_as_ordered(who, spare)
        {
            return advice;
        }
        if now.matchup.has_actions()
            && let Some(advice) = self.action_or_errand(who, spare)
        {
            return advice;
        }
        if can_move && let Some(advice) = self.fetch_weapon(who) {
            return advice;
        }
        if !spare.activation {
            return self.act_without_attack(who, spare, None);
        }
        let wait = (!now.board().locations.top.is_empty() && self.fears_trap(who))
            .then_some(Reason::AvoidTrap)
            .or_else(|| {
                self.leaves_it_to_others(who, can_move)
                    .then_some(Reason::Provokes)
            });
        let attack = wait.is_none().then(|| self.attack_monster(who, can_move));
        attack
            .flatten()
            .unwrap_or_else(|| self.act_without_attack(who, spare, wait))
    }

    /// What an order has them do, ahead of anything that they would think of themselves.
    fn act_as_ordered(self, who: SurvivorId, spare: Spare) -> Option<Advice> {
        if let Some(activation) = self.forced_activation(who, spare) {
            return Some(Decision::Activate(activation).because(Reason::Ordered));
        }
        if !spare.activation {
            return None;
        }
        let must_attack = || {
            let weapons = self.weapons(who, Actor::Monster);
            weapons.iter().any(|it| it.rank.is_forced())
        };
        let errand = spare.movement.then(|| self.forced_errand(who)).flatten();
        errand
            .or_else(|| self.hunt_minion(who, spare.movement, Rank::Preferred(usize::MAX)))
            .or_else(|| must_attack().then(|| self.attack_monster(who, spare.movement))?)
    }

    /// An attack on the monster, or the move that leads to one.
    fn attack_monster(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        let here = self.now.board()[who].at;
        match can_move.then(|| self.plan_attack(who)).flatten() {
            Some(AttackPlan { armed, from, .. }) if from == here => Some(strike(armed.weapon)),
            Some(AttackPlan { from, reason, .. }) => Some(Decision::Move(from).because(reason)),
            None if can_move && self.orders.is_empty() => None,
            // Someone who is ordered away from here can still attack before they go.
            None => self.weapon_in_reach(who, false).map(strike),
        }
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
    fn fears_trap(self, who: SurvivorId) -> bool {
        self.best_weapon(who, |_| true)
            .is_some_and(|armed| self.waits_for_trap(who, armed.weapon))
    }

    /// Whether `who` could attack from outside `danger`.
    pub(super) fn can_attack_safely(self, who: SurvivorId, danger: SpaceSet) -> bool {
        let plan = self.plan_attack(who);
        plan.is_some_and(|it| !danger.contains(it.from) && !self.is_hopeless(who, it.armed.weapon))
    }

    /// Whether they hold back, where a friend could end a danger by a wound from outside it. They
    /// wait for the next round only if the monster draws no card meanwhile.
    fn leaves_it_to_others(self, who: SurvivorId, can_move: bool) -> bool {
        let (now, board, danger) = (self.now, self.now.board(), self.danger_until_wounded());
        if danger.is_empty() {
            return false;
        }
        let from = match can_move {
            true => self.plan_attack(who).map(|plan| plan.from),
            false => Some(board[who].at),
        };
        let friends = match now.has(Attribute::NoDraw) {
            true => board.standing() - who,
            false => board.standing() - who - board.acted,
        };
        from.is_some_and(|from| danger.contains(from))
            && friends.iter().any(|it| self.can_attack_safely(it, danger))
    }

    /// The best use of what they have to `spare`, when the monster is not to be attacked. `wait` is
    /// why they hold back, if they do.
    fn act_without_attack(self, who: SurvivorId, spare: Spare, wait: Option<Reason>) -> Advice {
        if spare.activation
            && wait.is_none()
            && let Some(advice) = self.other_attack(who, spare.movement)
        {
            return advice;
        }
        // Someone who will have to use the same thing again stays beside it.
        if spare.movement && self.forced_activation(who, Spare::ACTIVATION).is_none() {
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
                .hunt_minion(who, false, Rank::Free)
                .or_else(|| self.idle_activation(who))
        {
            return advice;
        }
        Decision::Pass.because(wait.unwrap_or(Reason::HoldGround))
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
        let uses = guards.flatten().map(|it| (it, Reason::Guard)).chain(
            pieces.map(|(piece, _)| (Activation::Terrain { piece }, Reason::NothingInReach)),
        );
        let uses = uses.filter(|&(it, _)| now.can_activate(who, it));
        let (activation, reason) = uses
            .min_by_key(|&(it, _)| self.rank_activation(who, it))
            .filter(|&(it, _)| self.allows_activation(who, it))?;
        Some(Decision::Activate(activation).because(reason))
    }
}
