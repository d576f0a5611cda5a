//! Picking a survivor, or a piece of their kit.

use super::least;
use crate::engine::{Decision, SurvivorId, SurvivorSet};
use crate::monster::GearChange;
use crate::tactics::estimate::harm::HarmEstimator;
use crate::tactics::orders::Intent;
use crate::tactics::{Advice, Careful, Reason};

impl Careful<'_> {
    /// Breaks a tie between targets, if orders settle it.
    pub(crate) fn target(self, among: SurvivorSet) -> Option<Advice> {
        let left = self.best_ranked(among, |who| self.rank(who, Intent::BeTarget));
        let is_settled = left != among || !(left & self.volunteers()).is_empty();
        let sturdiest = || left.iter().max_by_key(|&who| self.sturdiness(who));
        Some(Decision::Survivor(is_settled.then(sturdiest)??).because(Reason::Ordered))
    }

    /// A favour goes to the frailest, and anything else to the sturdiest.
    pub(crate) fn chosen(self, among: SurvivorSet) -> Option<Advice> {
        let now = self.now;
        let among = self.best_ranked(among, |whom| self.rank(now.acting(), Intent::Pick(whom)));
        let sturdiness = |&who: &SurvivorId| self.sturdiness(who);
        if now
            .cause()
            .is_some_and(|it| self.harm.favours.contains(&it))
        {
            let frailest = among.iter().min_by_key(sturdiness)?;
            return Some(Decision::Survivor(frailest).because(Reason::NeedsItMost));
        }
        self.target(among).or_else(|| {
            let sturdiest = among.iter().max_by_key(sturdiness)?;
            Some(Decision::Survivor(sturdiest).because(Reason::CanTakeIt))
        })
    }

    /// They give up what they would miss least, and take back what they miss most.
    pub(crate) fn gear(self, who: SurvivorId, among: &[u8], change: GearChange) -> Option<Advice> {
        /// In wounds, as a weapon's worth is.
        const A_RULE: f32 = 0.15;
        let now = self.now;
        let worth = |place: u8| {
            let rules = &now.kit(who, place).rules;
            let helps = rules.actions.len() as f32 - HarmEstimator::of(now.matchup).standing(rules);
            let is_weapon = usize::from(place) < now.matchup.survivor(who).weapons.len();
            let wounds = is_weapon.then(|| self.wounds_from_here(who, place));
            A_RULE * helps + wounds.unwrap_or(0.0)
        };
        let sign = if change == GearChange::Enable {
            -1.0
        } else {
            1.0
        };
        let place = least(among.iter().copied(), |&place| {
            let intent = Intent::Choose(&now.kit(who, place).name);
            (self.rank(who, intent), sign * worth(place))
        })?;
        Some(Decision::Kit(place).because(Reason::LeastHarm))
    }

    pub(crate) fn weapon(self, who: SurvivorId, among: &[u8]) -> Option<Advice> {
        let best = self.best_weapon(who, |it| among.contains(&it.weapon));
        let weapon = best.map(|it| it.weapon).or(among.first().copied())?;
        Some(Decision::Kit(weapon).because(Reason::BestWeapon))
    }
}
