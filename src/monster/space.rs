//! The board's spaces and directions.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Direction;

/// A space, counted from 0 at the top left. One that was computed may lie off the board.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Space {
    pub x: i8,
    pub y: i8,
}

impl Space {
    pub(crate) const COLUMNS: i8 = 22;
    pub(crate) const ROWS: i8 = 16;

    pub(crate) const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    pub(crate) fn is_on_board(self) -> bool {
        (0..Self::COLUMNS).contains(&self.x) && (0..Self::ROWS).contains(&self.y)
    }

    pub(crate) fn offset(self, dx: i8, dy: i8) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::North => self.offset(0, -1),
            Direction::East => self.offset(1, 0),
            Direction::South => self.offset(0, 1),
            Direction::West => self.offset(-1, 0),
        }
    }

    /// The Manhattan distance: the game never counts diagonals.
    pub(crate) fn distance(self, other: Self) -> i32 {
        i32::from(self.x.abs_diff(other.x)) + i32::from(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(b'A'.wrapping_add_signed(self.x)),
            self.y + 1
        )
    }
}

impl FromStr for Space {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (column, row) = text.trim().split_at_checked(1)?;
            let x = column.as_bytes()[0]
                .to_ascii_uppercase()
                .checked_sub(b'A')?;
            Some(Self::new(
                x.try_into().ok()?,
                row.parse::<i8>().ok()?.checked_sub(1)?,
            ))
        };
        parse()
            .filter(|space| space.is_on_board())
            .ok_or("write a column from A to V and a row from 1 to 16, such as K8")
    }
}

impl From<Space> for String {
    fn from(space: Space) -> Self {
        space.to_string()
    }
}

impl TryFrom<String> for Space {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl Direction {
    /// Clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

/// A footprint on the board. It does not turn with its figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub width: i8,
    pub height: i8,
}

impl Size {
    /// How many spaces lie between the edge of the board and something of this size that is `at`.
    pub(crate) fn room(self, at: Space, direction: Direction) -> i32 {
        i32::from(match direction {
            Direction::North => at.y,
            Direction::West => at.x,
            Direction::South => Space::ROWS - self.height - at.y,
            Direction::East => Space::COLUMNS - self.width - at.x,
        })
    }

    /// `direction`, unless that points straight off the board. Then it is the way along the edge
    /// that has more room.
    pub(crate) fn turn_along_edge(self, at: Space, direction: Direction) -> Direction {
        if self.room(at, direction) > 0 {
            direction
        } else {
            std::cmp::max_by_key(direction.left(), direction.right(), |&way| {
                self.room(at, way)
            })
        }
    }
    pub(crate) const ONE: Self = Self {
        width: 1,
        height: 1,
    };

    /// Whether it lies wholly on the board with its top left corner `at`.
    pub(crate) fn fits(self, at: Space) -> bool {
        at.is_on_board() && at.offset(self.width - 1, self.height - 1).is_on_board()
    }
}
