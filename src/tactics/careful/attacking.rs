//! How a careful survivor comes to attack: with which weapon, from where, and at what.

use super::least;
use super::shortlist::SpaceShortlist;
use super::weapons::{UsableWeapon, attack};
use crate::engine::{Activation, Actor, Decision, SpaceSet, SurvivorId};
use crate::monster::{Space, SurvivalAction};
use crate::tactics::orders::{Intent, Rank};
use crate::tactics::{Advice, Careful, Reason};

/// An attack on the monster, after a move if one is needed.
#[derive(Clone, Copy)]
pub(super) struct AttackPlan {
    pub armed: UsableWeapon,
    pub from: Space,
    pub reason: Reason,
}

impl Careful<'_> {
    /// An attack on a minion, or a dash, for someone who cannot otherwise reach the monster.
    pub(super) fn other_attack(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        let at_minion = self.hunt_minion(who, can_move, Rank::Free);
        at_minion.or_else(|| (!can_move).then(|| self.dash_in(who))?)
    }

    /// For someone who can still move, the best attack that they could make on the monster.
    pub(super) fn plan_attack(self, who: SurvivorId) -> Option<AttackPlan> {
        let (now, here, danger) = (self.now, self.now.board()[who].at, self.danger());
        let reachable = self.standing_spaces(who, now.within_a_move(who));
        let plan = |&armed: &UsableWeapon| {
            let among = match armed.is_cumbersome {
                true => reachable & here.into(),
                false => reachable,
            };
            let spots = self.spaces_to_attack_from(who, armed, among);
            let (from, reason) =
                (!spots.is_empty()).then(|| self.attack_spot(who, spots, armed, danger))?;
            Some(AttackPlan {
                armed,
                from,
                reason,
            })
        };
        let weapons = self.weapons(who, Actor::Monster);
        least(weapons.iter().filter_map(plan), |plan| {
            let is_ordered = plan.reason == Reason::Ordered;
            let worth = self.worth_of(who, *plan, danger);
            (plan.armed.rank, !is_ordered, -worth)
        })
    }

    /// The wounds that `plan` deals, less for what standing there risks.
    fn worth_of(self, who: SurvivorId, plan: AttackPlan, danger: SpaceSet) -> f32 {
        const IN_DANGER: f32 = 1.0 / 3.0;
        const FRAIL_IN_MELEE: f32 = 0.7;
        let (now, from) = (self.now, plan.from);
        let is_exposed = now.board().monster.distance(from) == 1 && !now.is_blind_to(from);
        let caution = if danger.contains(from) {
            IN_DANGER
        } else if is_exposed && self.is_frail(who) {
            FRAIL_IN_MELEE
        } else {
            1.0
        };
        caution * now.wounds_expected(who, plan.armed.weapon, from)
    }

    /// The attack to make without moving: on a minion that is ordered, or else on the monster.
    pub(in crate::tactics) fn attack_from_here(self, who: SurvivorId) -> Option<Activation> {
        let at_minion = |worst| {
            let Decision::Activate(it) = self.hunt_minion(who, false, worst)?.decision else {
                return None;
            };
            Some(it)
        };
        at_minion(Rank::Preferred(usize::MAX))
            .or_else(|| self.weapon_in_reach(who, false).map(attack))
            .or_else(|| at_minion(Rank::Free))
    }

    /// An attack on a minion from here or, if they `can_move`, the move that leads to one. No attack
    /// that ranks below `worst` is made.
    pub(in crate::tactics) fn hunt_minion(
        self,
        who: SurvivorId,
        can_move: bool,
        worst: Rank,
    ) -> Option<Advice> {
        let (now, here) = (self.now, self.now.board()[who].at);
        now.board().minions().next()?;
        let among = match can_move {
            true => self.standing_spaces(who, now.within_a_move(who)),
            false => here.into(),
        };
        let mut attacks = Vec::new();
        for (slot, minion) in now.board().minions() {
            let foe = Actor::Minion(slot);
            for armed in self.weapons(who, foe) {
                // An order that covers the monster too is about the weapon, not the foe.
                let at_monster = Intent::attack(now, who, armed.weapon, Actor::Monster);
                let is_for_foe = armed.rank < self.rank(who, at_monster);
                let rank = if is_for_foe { armed.rank } else { Rank::Free };
                let among = match armed.is_cumbersome {
                    true if can_move => among & here.into(),
                    true => SpaceSet::NONE,
                    false => among,
                };
                let spots = self.spaces_to_attack(who, armed, (foe, minion.figure), among);
                if rank <= worst && !spots.is_empty() {
                    attacks.push((rank, minion.figure.distance(here), armed, foe, spots));
                }
            }
        }
        let (rank, _, armed, foe, spots) = least(attacks.into_iter(), |it| {
            (
                it.0,
                it.1,
                it.2.rank,
                -self.wounds_from_here(who, it.2.weapon),
            )
        })?;
        let weapon = armed.weapon;
        let decision = match spots.contains(here) {
            true => Decision::Activate(Activation::Attack { weapon, foe }),
            false => Decision::Move(spots.nearest(here)?),
        };
        Some(decision.because(match rank.is_ordered() {
            true => Reason::Ordered,
            false => Reason::ThinMinions,
        }))
    }

    /// A dash that brings the monster within reach of an activation that would else be wasted.
    fn dash_in(self, who: SurvivorId) -> Option<Advice> {
        let now = self.now;
        let reason = self
            .worth_spending(who, SurvivalAction::Dash)
            .filter(|_| now.can(who, SurvivalAction::Dash) && self.allows(who, Intent::Dash))?;
        let armed = self.best_weapon(who, |armed| {
            !armed.is_cumbersome && self.is_worth_survival(who, armed.weapon)
        })?;
        let among = self.standing_spaces(who, now.within_a_move(who)) & now.reachable(who);
        let spots = self.dash_spaces(who, self.spaces_to_attack_from(who, armed, among));
        (!spots.is_empty()).then(|| {
            let (to, _) = self.attack_spot(who, spots, armed, self.danger());
            Decision::Dash { who, to }.because(reason)
        })
    }

    /// A move towards a weapon that `who` has dropped, unless they have as good a one in hand.
    pub(super) fn fetch_weapon(self, who: SurvivorId) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let weapons = now.matchup.survivor(who).weapons.len();
        let is_missed = |&(item, _): &(u8, Space)| {
            let in_hand = self.best_weapon(who, |_| true);
            let in_hand = in_hand.map_or(0.0, |it| self.wounds_from_here(who, it.weapon));
            usize::from(item) < weapons && self.wounds_from_here(who, item) > 1.5 * in_hand
        };
        let (_, at) = board.tokens.dropped_by(who).find(is_missed)?;
        let mut list = SpaceShortlist(self.standing_spaces(who, now.within_a_move(who)));
        list.close_on_spaces(SpaceSet::from(at).spread(), board);
        list.close_on(board);
        let to = Some(list.pick(board[who].at)).filter(|&to| to != board[who].at)?;
        Some(Decision::Move(to).because(Reason::Fetch))
    }

    /// Whether an attack has chance enough of a wound, and none of a known trap, to pay for it.
    pub(super) fn is_worth_survival(self, who: SurvivorId, weapon: u8) -> bool {
        !self.is_hopeless(who, weapon) && !self.risks_trap(who, weapon)
    }
}
