//! A careful survivor's act: what to activate, and where to move first.

use super::weapons::{
    UsableWeapon, attack, best_weapon, expected_wounds, spaces_to_attack, spaces_to_attack_from,
    weapon_in_reach,
};
use super::{Advice, Careful, Reason};
use crate::engine::{Activation, Actor, BLEEDING_KILLS, Decision, SpaceSet, SurvivorId};
use crate::monster::{GearEffect, Stat, SurvivalAction};

impl Careful<'_> {
    #[inline]
    pub(super) fn act(self, who: SurvivorId, can_move: bool, can_activate: bool) -> Advice {
        let activation = can_activate
            .then(|| {
                self.urgent_action(who)
                    .or_else(|| self.fight(who, can_move))
            })
            .flatten();
        if let Some(advice) = activation {
            return advice;
        }
        if can_move {
            let (to, reason) = self.waiting_spot(who, !can_activate);
            if to != self.now.board()[who].at {
                return Decision::Move(to).because(reason);
            }
        }
        can_activate
            .then(|| self.fallback_action(who))
            .flatten()
            .unwrap_or(Decision::Pass.because(Reason::HoldGround))
    }

    /// An activation that matters more than an attack.
    #[inline]
    pub(super) fn urgent_action(self, who: SurvivorId) -> Option<Advice> {
        const BLEEDING_BADLY: i32 = BLEEDING_KILLS - 2;
        /// An attack with fewer expected wounds than this is worth less than finding the trap.
        const FEEBLE: i32 = 20;
        let (now, board) = (self.now, self.now.board());
        (0..)
            .zip(&now.matchup.survivor(who).gear)
            .find_map(|(gear, item)| {
                let (on, reason) = match item.effect {
                    _ if now.health() <= 1 => return None,
                    GearEffect::Bandage => {
                        let near = board
                            .living
                            .filter(|on| now.can_activate(who, Activation::Gear { gear, on }));
                        (
                            near.iter()
                                .find(|&on| board[on].stat(Stat::Bleeding) >= BLEEDING_BADLY)?,
                            Reason::Bandage,
                        )
                    }
                    GearEffect::Calm(_) if self.mood_to_calm(now.moods()).is_some() => {
                        (who, Reason::WorthCalming)
                    }
                    GearEffect::ScoutLocations
                        if board.locations.top.is_empty() && board.acted.is_empty() =>
                    {
                        let weapon = best_weapon(now, who, |_| true);
                        weapon
                            .is_none_or(|armed| expected_wounds(now, who, armed.weapon) < FEEBLE)
                            .then_some((who, Reason::Scout))?
                    }
                    GearEffect::Calm(_)
                    | GearEffect::CalmOnPerfectHit
                    | GearEffect::ScoutAi
                    | GearEffect::ScoutLocations
                    | GearEffect::Provoke => return None,
                };
                let activation = Activation::Gear { gear, on };
                now.can_activate(who, activation)
                    .then(|| Decision::Activate(activation).because(reason))
            })
    }

    /// An attack, or the move that leads to one.
    #[inline]
    fn fight(self, who: SurvivorId, can_move: bool) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let here = board[who].at;
        let from_here = || weapon_in_reach(now, who, can_move);
        let strike = || {
            from_here().map(|weapon| Decision::Activate(attack(weapon)).because(Reason::BestWeapon))
        };
        if !can_move {
            return strike()
                .or_else(|| self.hunt_minion(who, SpaceSet::NONE))
                .or_else(|| self.dash_in(who));
        }
        let is_cumbersome = |weapon| now.weapon(who, weapon).keywords.cumbersome;
        if (0..now.matchup.survivor(who).weapons.len() as u8).any(is_cumbersome)
            && from_here().is_some_and(is_cumbersome)
        {
            return strike();
        }
        let reachable = now.reachable(who);
        let spots =
            |armed: UsableWeapon| spaces_to_attack_from(now, who, armed, reachable | here.into());
        let with_spots = |armed: Option<UsableWeapon>| armed.map(|armed| (armed, spots(armed)));
        // The best weapon nearly always reaches, and then the others' spots need not be found.
        let best = with_spots(best_weapon(now, who, |armed| !is_cumbersome(armed.weapon)))
            .filter(|(_, spots)| !spots.is_empty())
            .or_else(|| {
                with_spots(best_weapon(now, who, |it| {
                    !is_cumbersome(it.weapon) && !spots(it).is_empty()
                }))
            });
        let Some((armed, spots)) = best else {
            return self.hunt_minion(who, reachable);
        };
        let (to, reason) = self.attack_spot(who, spots, armed.range);
        if to == here {
            strike()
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
        })?;
        let spots = spaces_to_attack_from(now, who, armed, now.reachable(who));
        (!spots.is_empty()).then(|| {
            Decision::Dash {
                who,
                to: self.attack_spot(who, spots, armed.range).0,
            }
            .because(reason)
        })
    }

    /// The best use of an activation when there is nothing to attack.
    fn fallback_action(self, who: SurvivorId) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let survivor = now.matchup.survivor(who);
        if survivor.gear.is_empty()
            && board.pieces.is_empty()
            && survivor
                .weapons
                .iter()
                .all(|weapon| weapon.keywords.block == 0 && weapon.keywords.deflect == 0)
        {
            return None;
        }
        let rated = now
            .activations(who, false)
            .into_iter()
            .filter_map(|activation| {
                let (rank, reason) = match activation {
                    Activation::Gear { gear, .. } => {
                        match survivor.gear[usize::from(gear)].effect {
                            GearEffect::Bandage => (0, Reason::Bandage),
                            GearEffect::ScoutAi | GearEffect::ScoutLocations => (2, Reason::Scout),
                            GearEffect::Calm(_)
                            | GearEffect::CalmOnPerfectHit
                            | GearEffect::Provoke => return None,
                        }
                    }
                    Activation::Block { .. } if board[who].block == 0 => (1, Reason::Guard),
                    Activation::Deflect { .. } if board[who].deflect == 0 => (1, Reason::Guard),
                    Activation::Terrain { piece }
                        if self.harm.terrain_harm[board.pieces[usize::from(piece)].kind] < 0.0 =>
                    {
                        (3, Reason::NothingInReach)
                    }
                    Activation::Attack { .. }
                    | Activation::Block { .. }
                    | Activation::Deflect { .. }
                    | Activation::Terrain { .. } => return None,
                };
                Some((rank, Decision::Activate(activation).because(reason)))
            });
        rated
            .min_by_key(|&(rank, _)| rank)
            .map(|(_, advice)| advice)
    }
}
