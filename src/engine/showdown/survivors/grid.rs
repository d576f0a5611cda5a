//! The gear grid, and the affinities that its cards make.

use crate::engine::{Carrier, PublicView, SurvivorId};
use crate::monster::{Attribute, Colour, Direction, Space};

const SIDE: i8 = 3;

impl PublicView<'_> {
    /// Where a piece of gear lies in its holder's grid, as a column and a row.
    pub(in crate::engine) fn grid_slot(&self, carrier: Carrier) -> Option<Space> {
        let Carrier::Held(who, ability) = carrier else {
            return None;
        };
        let place = Some(self.place_in_kit(who, ability)?);
        let slot = self
            .matchup
            .survivor(who)
            .grid
            .iter()
            .position(|&it| it == place)? as i8;
        Some(Space::new(slot % SIDE, slot / SIDE))
    }

    /// The colour on one `side` of whatever lies at `slot`.
    fn edge(&self, who: SurvivorId, slot: Space, side: Direction) -> Option<Colour> {
        let is_in_grid = (0..SIDE).contains(&slot.x) && (0..SIDE).contains(&slot.y);
        let place = is_in_grid
            .then(|| self.matchup.survivor(who).grid[(slot.y * SIDE + slot.x) as usize])??;
        self.kit(who, place).card.edges[side as usize].filter(|_| !self.is_archived(who, place))
    }

    fn links_at(&self, who: SurvivorId, slot: Space, colour: Colour) -> i32 {
        let is_linked = |&side: &Direction| {
            [
                self.edge(who, slot, side),
                self.edge(who, slot.step(side), side.opposite()),
            ] == [Some(colour); 2]
        };
        Direction::ALL.into_iter().filter(is_linked).count() as i32
    }

    /// The affinities of one colour that a piece of gear is half of.
    pub(in crate::engine) fn links(&self, carrier: Carrier, colour: Colour) -> i32 {
        let place = carrier.holder().zip(self.grid_slot(carrier));
        place.map_or(0, |(who, slot)| self.links_at(who, slot, colour))
    }

    pub(super) fn affinities(&self, who: SurvivorId, colour: Colour) -> i32 {
        let slots = (0..SIDE * SIDE).map(|slot| Space::new(slot % SIDE, slot / SIDE));
        let halves: i32 = slots.map(|slot| self.links_at(who, slot, colour)).sum();
        halves / 2 + self.bonus(Attribute::Affinity(colour), Some(who))
    }
}
