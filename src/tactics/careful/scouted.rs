//! What careful survivors do about hit locations that they have seen coming.

use crate::engine::{Actor, LocationCopy, MAX_SPEED, SpaceSet, Spare, SurvivorId};
use crate::monster::DeckName;
use crate::tactics::Careful;
use crate::tactics::estimate::areas::area_of;
use crate::tactics::estimate::purpose::Purpose;

impl Careful<'_> {
    /// How many cards lie above a trap that has been seen.
    fn trap_depth(self) -> Option<usize> {
        let known = self.now.board().locations.top.iter();
        known
            .rev()
            .position(|&card| self.now.matchup.traps.contains(card))
    }

    /// Whether putting back so many `cards` in another order would leave a known trap deeper.
    pub(super) fn could_bury_trap(self, cards: usize) -> bool {
        self.trap_depth().is_some_and(|depth| {
            let locations = &self.now.board().locations;
            let unseen = cards
                .saturating_sub(locations.top.len())
                .min(locations.shuffled.len());
            let mut below = locations.top.iter().rev().take(cards).skip(depth);
            unseen > 0 || below.any(|&card| !self.now.matchup.traps.contains(card))
        })
    }

    /// Whether an attack with `weapon` is likely to draw a trap that has been seen.
    pub(super) fn risks_trap(self, who: SurvivorId, weapon: u8) -> bool {
        const LIKELY: f32 = 0.2;
        self.trap_depth().is_some_and(|depth| {
            let (now, weapon) = (self.now, &self.now.weapon(who, weapon));
            let needs = now.needs_to_hit(who, weapon, Actor::Monster, now.board()[who].at);
            let dice = now.speed(who, weapon).clamp(1, MAX_SPEED as i32) as usize;
            chance_of_more_hits(dice, f32::from(11 - needs) / 10.0, depth) >= LIKELY
        })
    }

    /// Whether `who` leaves a known trap for a scout to bury, or for someone sturdier who has yet
    /// to act. Failing those they attack, since nobody gets past a trap until it is sprung.
    pub(super) fn waits_for_trap(self, who: SurvivorId, weapon: u8) -> bool {
        let (now, board) = (self.now, self.now.board());
        let can_bury = |scout: SurvivorId| {
            self.harm.actions.own[scout.index()]
                .iter()
                .any(|&(carrier, action, it)| {
                    matches!(it.purpose, Purpose::Scout(DeckName::HitLocations, cards)
                    if self.could_bury_trap(cards))
                        && now.is_present(carrier)
                        && !now
                            .targets_of(scout, carrier, action, Spare::BOTH)
                            .is_empty()
                })
        };
        // Only a trap on the very top is worth waiting for the next round.
        let scouts = || {
            if self.trap_depth() == Some(0) {
                board.standing()
            } else {
                board.standing() - board.acted
            }
        };
        let can_spring = |other| {
            let distance = board.monster.distance(board[other].at) - now.movement_of(other);
            self.sturdiness(other) > self.sturdiness(who)
                && self.best_weapon(other, |it| distance <= it.range).is_some()
        };
        self.risks_trap(who, weapon)
            && (scouts().iter().any(can_bury)
                || (board.standing() - board.acted - who)
                    .iter()
                    .any(can_spring))
    }

    /// Where the reactions of `card` would hurt.
    pub(super) fn reach_of(self, card: LocationCopy) -> SpaceSet {
        let reach = &self.harm.reactions[self.now.matchup.location_id(card)];
        let areas = reach.areas.iter().map(|filters| area_of(self.now, filters));
        let lanes = reach
            .lanes
            .iter()
            .map(|lane| lane.ahead_of(self.now.board().monster));
        areas
            .chain(lanes)
            .fold(SpaceSet::NONE, |all, spaces| all | spaces)
    }

    /// Where the reactions of the next few hit locations would hurt, as far as they are known.
    pub(super) fn known_reactions(self) -> SpaceSet {
        const NEXT_FEW: usize = 3;
        let mut reached = SpaceSet::NONE;
        for &card in self.now.board().locations.top.iter().rev().take(NEXT_FEW) {
            reached = reached | self.reach_of(card);
        }
        reached
    }
}

/// The chance that `dice`, each a `hit` by that chance, make more than so many `hits`.
fn chance_of_more_hits(dice: usize, hit: f32, hits: usize) -> f32 {
    let mut exactly = libm::powf(1.0 - hit, dice as f32);
    let mut more = 1.0;
    for count in 0..=hits.min(dice) {
        more -= exactly;
        exactly *= (dice - count) as f32 / (count + 1) as f32 * hit / (1.0 - hit);
    }
    more
}
