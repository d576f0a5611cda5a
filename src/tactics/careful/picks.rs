//! Picking a survivor, or a piece of their kit.

use super::weapons::{best_weapon, expected_wounds};
use crate::engine::{Decision, SurvivorId, SurvivorSet};
use crate::monster::{GearChange, Order};
use crate::tactics::estimate::harm::HarmEstimator;
use crate::tactics::{Advice, Careful, Reason};

impl Careful<'_> {
    /// Those who have a standing order.
    pub(crate) fn ordered(self, order: Order) -> SurvivorSet {
        self.harm.orders[order as usize]
    }

    /// Breaks a tie between targets, if standing orders settle it.
    pub(crate) fn target(self, among: SurvivorSet) -> Option<Advice> {
        let (willing, rest) = (
            among & self.ordered(Order::BeTheTarget),
            among - self.ordered(Order::StayBack),
        );
        let left = if willing.is_empty() && rest != among {
            rest
        } else {
            willing
        };
        let who = left.iter().max_by_key(|&who| self.sturdiness(who))?;
        Some(Decision::Survivor(who).because(Reason::Ordered))
    }

    /// A favour goes to the frailest, and anything else to the sturdiest.
    pub(crate) fn chosen(self, among: SurvivorSet) -> Option<Advice> {
        let sturdiness = |&who: &SurvivorId| self.sturdiness(who);
        if self
            .now
            .cause()
            .is_some_and(|owner| self.harm.favours.contains(&owner))
        {
            return Some(
                Decision::Survivor(among.iter().min_by_key(sturdiness)?)
                    .because(Reason::NeedsItMost),
            );
        }
        self.target(among).or_else(|| {
            Some(
                Decision::Survivor(among.iter().max_by_key(sturdiness)?).because(Reason::CanTakeIt),
            )
        })
    }

    /// They give up what they would miss least, and take back what they miss most.
    pub(crate) fn gear(self, who: SurvivorId, among: &[u8], change: GearChange) -> Option<Advice> {
        /// In hundredths of a wound, as a weapon's worth is.
        const A_RULE: f32 = 15.0;
        let now = self.now;
        let worth = |&place: &u8| {
            let rules = &now.kit(who, place).rules;
            let of_rules = A_RULE
                * (rules.actions.len() as f32 - HarmEstimator::of(now.matchup).standing(rules));
            let is_weapon = usize::from(place) < now.matchup.survivor(who).weapons.len();
            of_rules as i32
                + if is_weapon {
                    expected_wounds(now, who, place)
                } else {
                    0
                }
        };
        let among = among.iter().copied();
        let place = if change == GearChange::Enable {
            among.max_by_key(worth)
        } else {
            among.min_by_key(worth)
        };
        Some(Decision::Kit(place?).because(Reason::LeastHarm))
    }

    pub(crate) fn weapon(self, who: SurvivorId, among: &[u8]) -> Option<Advice> {
        let best = best_weapon(self.now, who, |it| among.contains(&it.weapon)).map(|it| it.weapon);
        Some(Decision::Kit(best.or(among.first().copied())?).because(Reason::BestWeapon))
    }
}
