//! The monster or a minion as a shape on the board: distance, facing, blind spot and zones.

use std::cmp::max_by_key;

use crate::engine::showdown::SpaceSet;
use crate::monster::{Direction, Size, Space, Terrain, Zone};

/// A shape on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Figure {
    /// The top left space of its base.
    pub at: Space,
    pub size: Size,
    pub facing: Direction,
}

impl Figure {
    /// Something on one space, such as a survivor.
    pub(crate) fn on(at: Space) -> Self {
        Self {
            at,
            size: Size::ONE,
            facing: Direction::South,
        }
    }

    pub(crate) fn of_terrain(terrain: &Terrain, at: Space) -> Self {
        Self {
            size: terrain.size,
            ..Self::on(at)
        }
    }

    pub(crate) fn base(&self) -> SpaceSet {
        SpaceSet::rectangle(self.at, self.size)
    }

    /// The one, two or four spaces at the centre of its base.
    pub(crate) fn middle(&self) -> SpaceSet {
        let Size { width, height } = self.size;
        let corner = Space::new(self.at.x + (width - 1) / 2, self.at.y + (height - 1) / 2);
        let (width, height) = (2 - width % 2, 2 - height % 2);
        SpaceSet::rectangle(corner, Size { width, height })
    }

    /// The spaces no further than `distance` away, its base included.
    pub(crate) fn within(&self, distance: i32) -> SpaceSet {
        SpaceSet::around(self.at, self.size, distance)
    }

    /// How far `space` lies beyond its edge on one side; 0 or less if it does not.
    pub(crate) fn beyond(&self, side: Direction, space: Space) -> i32 {
        self.beyond_each(space)[side as usize]
    }

    /// As [`Self::beyond`], for every side, indexed by [`Direction`].
    fn beyond_each(&self, space: Space) -> [i32; 4] {
        let (x, y) = (
            i32::from(space.x) - i32::from(self.at.x),
            i32::from(space.y) - i32::from(self.at.y),
        );
        [
            -y,
            x - i32::from(self.size.width) + 1,
            y - i32::from(self.size.height) + 1,
            -x,
        ]
    }

    /// 1 for an adjacent space, and 0 for one under it.
    pub(crate) fn distance(&self, space: Space) -> i32 {
        let [north, east, south, west] = self.beyond_each(space);
        north.max(south).max(0) + east.max(west).max(0)
    }

    /// The distance between the nearest spaces of this and of `other`.
    pub(crate) fn gap(&self, other: Self) -> i32 {
        let spaces = self.base().iter();
        spaces.map(|space| other.distance(space)).min().unwrap_or(0)
    }

    pub(crate) fn overlaps(&self, other: Self) -> bool {
        let starts_before_end_of = |one: Self, other: Self| {
            one.at.x < other.at.x + other.size.width && one.at.y < other.at.y + other.size.height
        };
        starts_before_end_of(*self, other) && starts_before_end_of(other, *self)
    }

    pub(crate) fn faces(&self, space: Space) -> bool {
        self.beyond(self.facing, space) > 0
    }

    /// Every space that it [`faces`](Self::faces).
    pub(crate) fn front(&self) -> SpaceSet {
        let Self { at, size, facing } = *self;
        let corner = match facing {
            Direction::North => Space::new(0, at.y - Space::ROWS),
            Direction::South => Space::new(0, at.y + size.height),
            Direction::West => Space::new(at.x - Space::COLUMNS, 0),
            Direction::East => Space::new(at.x + size.width, 0),
        };
        let board = Size {
            width: Space::COLUMNS,
            height: Space::ROWS,
        };
        SpaceSet::rectangle(corner, board)
    }

    /// The four directions, with its facing last, so that `max_by_key` prefers it in a tie.
    pub(crate) fn directions_facing_last(&self) -> [Direction; 4] {
        [
            self.facing.opposite(),
            self.facing.left(),
            self.facing.right(),
            self.facing,
        ]
    }

    /// The side on which `space` lies furthest out. On a diagonal, the way that it faces wins.
    pub(crate) fn side_of(&self, space: Space) -> Direction {
        let beyond = self.beyond_each(space);
        let [behind, left, right, ahead] = self.directions_facing_last();
        let further = |one, other| max_by_key(one, other, |&side| beyond[side as usize]);
        further(further(behind, left), further(right, ahead))
    }

    /// The spaces that touch one of its sides.
    pub(crate) fn edge(&self, side: Direction) -> SpaceSet {
        let (Size { width, height }, at) = (self.size, self.at);
        let (row, column) = (Size { width, height: 1 }, Size { width: 1, height });
        let (at, size) = match side {
            Direction::North => (at.offset(0, -1), row),
            Direction::South => (at.offset(0, height), row),
            Direction::West => (at.offset(-1, 0), column),
            Direction::East => (at.offset(width, 0), column),
        };
        SpaceSet::rectangle(at, size)
    }

    /// The smallest rectangle that holds both its base and `space`.
    pub(super) fn span_to(&self, space: Space) -> SpaceSet {
        let (at, end) = (self.at, self.at.offset(self.size.width, self.size.height));
        let corner = Space::new(at.x.min(space.x), at.y.min(space.y));
        let size = Size {
            width: end.x.max(space.x + 1) - corner.x,
            height: end.y.max(space.y + 1) - corner.y,
        };
        SpaceSet::rectangle(corner, size)
    }

    pub(crate) fn blind_spot(&self) -> SpaceSet {
        self.edge(self.facing.opposite())
    }

    pub(crate) fn is_blind_to(&self, space: Space) -> bool {
        self.beyond(self.facing.opposite(), space) == 1 && self.distance(space) == 1
    }

    pub(crate) fn zone(&self, zone: &Zone) -> SpaceSet {
        zone.offsets(self.facing)
            .iter()
            .map(|&(dx, dy)| zone.at.unwrap_or(self.at).offset(dx, dy))
            .collect()
    }

    /// Its centre, in half spaces from the board's corner.
    pub(crate) fn centre(&self) -> (i32, i32) {
        (
            2 * i32::from(self.at.x) + i32::from(self.size.width),
            2 * i32::from(self.at.y) + i32::from(self.size.height),
        )
    }
}
