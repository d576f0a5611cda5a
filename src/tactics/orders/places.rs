//! The spaces that orders leave open: to stand on, to attack from and to dash to.

use super::Intent;
use crate::engine::{Actor, SpaceSet, SurvivorId};
use crate::monster::{Spot, Stance, Task};
use crate::tactics::Careful;
use crate::tactics::careful::shortlist::SpaceShortlist;

impl<'a> Careful<'a> {
    /// Those of `among` that lie in `spot`.
    pub(super) fn spaces_in(self, who: SurvivorId, spot: &Spot, among: SpaceSet) -> SpaceSet {
        let among = spot.space.map_or(among, |space| among & space.into());
        self.now.spaces_passing(who, &spot.filters, among)
    }

    fn places_to_stand(self, who: SurvivorId) -> impl Iterator<Item = (Stance, &'a Spot)> {
        self.in_force(who, |task| {
            let Task::Stand(spot) = task else {
                return None;
            };
            Some(spot)
        })
    }

    /// Those of `among` on which `who` may end a move. If an ordered place is out of reach, they
    /// are those on the way to it. An order that would leave none is passed over.
    pub(in crate::tactics) fn standing_spaces(self, who: SurvivorId, among: SpaceSet) -> SpaceSet {
        if self.orders.is_empty() {
            return among;
        }
        let (board, mut list) = (self.now.board(), SpaceShortlist(among));
        if !self.allows(who, Intent::Move) {
            list.prefer(board[who].at.into());
        }
        for (stance, spot) in self.places_to_stand(who) {
            let spaces = || self.spaces_in(who, spot, among);
            match stance {
                Stance::Never => drop(list.avoid(spaces())),
                Stance::Always if !list.prefer(spaces()) => {
                    let free = SpaceSet::ALL - board.occupied();
                    list.close_on_spaces(self.spaces_in(who, spot, free), board);
                }
                Stance::Always | Stance::Prefer => {}
            }
        }
        list.0
    }

    /// Keeps the spaces on which `who` would rather stand. Returns whether an order had a say.
    pub(in crate::tactics) fn prefer_ordered(
        self,
        who: SurvivorId,
        list: &mut SpaceShortlist,
    ) -> bool {
        let preferred = self
            .places_to_stand(who)
            .filter(|it| it.0 == Stance::Prefer);
        preferred.fold(false, |was_met, (_, spot)| {
            list.prefer(self.spaces_in(who, spot, list.0)) || was_met
        })
    }

    /// The spaces within a move on which the orders would have `who` stand.
    pub(in crate::tactics) fn ordered_spaces(self, who: SurvivorId) -> SpaceShortlist {
        let mut list = SpaceShortlist(self.standing_spaces(who, self.now.within_a_move(who)));
        self.prefer_ordered(who, &mut list);
        list
    }

    /// Whether no order would have `who` stand elsewhere.
    pub(in crate::tactics) fn is_in_place(self, who: SurvivorId) -> bool {
        self.places_to_stand(who).next().is_none()
            || self
                .ordered_spaces(who)
                .0
                .contains(self.now.board()[who].at)
    }

    fn places_to_attack(
        self,
        who: SurvivorId,
        used: u8,
        target: Actor,
    ) -> impl Iterator<Item = (Stance, &'a Spot)> {
        let now = self.now;
        self.in_force(who, move |task| {
            let Task::Attack { weapon, from, foe } = task else {
                return None;
            };
            let used = &now.matchup.survivor(who).kit[usize::from(used)];
            let is_meant = !from.is_anywhere()
                && weapon.iter().all(|it| it.all.contains(used))
                && foe.iter().all(|it| now.is_one_of(Some(who), target, it));
            is_meant.then_some(from)
        })
    }

    /// Those of `among` from which `who` may make this attack.
    pub(in crate::tactics) fn attack_spaces(
        self,
        who: SurvivorId,
        weapon: u8,
        foe: Actor,
        among: SpaceSet,
    ) -> SpaceSet {
        let orders = self.places_to_attack(who, weapon, foe);
        orders
            .filter(|(stance, _)| *stance == Stance::Never)
            .fold(among, |left, (_, spot)| {
                left - self.spaces_in(who, spot, left)
            })
    }

    /// Keeps the spaces from which `who` would rather make this attack. Returns whether an order
    /// had a say.
    pub(in crate::tactics) fn prefer_attack_spaces(
        self,
        who: SurvivorId,
        weapon: u8,
        list: &mut SpaceShortlist,
    ) -> bool {
        let orders = self.places_to_attack(who, weapon, Actor::Monster);
        let preferred = orders.filter(|(stance, _)| *stance != Stance::Never);
        let was_met = preferred.fold(false, |was_met, (_, spot)| {
            list.prefer(self.spaces_in(who, spot, list.0)) || was_met
        });
        self.prefer_ordered(who, list) || was_met
    }

    /// Those of `among` to which `who` may dash and, of those, would rather.
    pub(in crate::tactics) fn dash_spaces(self, who: SurvivorId, among: SpaceSet) -> SpaceSet {
        let orders = self.in_force(who, |task| {
            let Task::Dash(spot) = task else {
                return None;
            };
            Some(spot)
        });
        let mut list = SpaceShortlist(among);
        for (stance, spot) in orders {
            let spaces = self.spaces_in(who, spot, list.0);
            match stance {
                Stance::Never if !spot.is_anywhere() => list.0 = list.0 - spaces,
                Stance::Never => {}
                Stance::Always | Stance::Prefer => drop(list.prefer(spaces)),
            }
        }
        list.0
    }
}
