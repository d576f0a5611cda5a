//! A set of spaces as bits, so that a whole move is searched in a few machine words.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::monster::{Direction, Size, Space};

const WORDS: usize = 6;
/// Further than any row from any other.
const FAR: i8 = 64;
/// The first row of each of a word's four columns.
const TOP_ROW: u64 = 0x0001_0001_0001_0001;
const BOTTOM_ROW: u64 = TOP_ROW << 15;

/// For each column, and for the board's right edge, the spaces to the left of it.
const LEFT_OF: [SpaceSet; Space::COLUMNS as usize + 1] = {
    let (mut table, mut x) = ([SpaceSet::NONE; _], 0);
    while x < Space::COLUMNS as usize {
        table[x + 1] = table[x];
        table[x + 1].0[x / 4] |= 0xffff << (x % 4 * 16);
        x += 1;
    }
    table
};

/// Column by column, 16 bits each. No bit off the board is ever set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SpaceSet([u64; WORDS]);

impl SpaceSet {
    pub(crate) const NONE: Self = Self([0; WORDS]);
    pub(crate) const ALL: Self = Self([
        u64::MAX,
        u64::MAX,
        u64::MAX,
        u64::MAX,
        u64::MAX,
        u32::MAX as u64,
    ]);

    /// The part of a rectangle that lies on the board.
    #[inline]
    pub(crate) fn rectangle(at: Space, size: Size) -> Self {
        let left_of = |x: i8| LEFT_OF[x.clamp(0, Space::COLUMNS) as usize];
        let rows = rows_above(at.y + size.height) & !rows_above(at.y);
        (left_of(at.x + size.width) - left_of(at.x)) & Self([rows * TOP_ROW; WORDS])
    }

    /// The spaces no further than `distance` from a rectangle, itself included.
    #[inline]
    pub(crate) fn around(at: Space, size: Size, distance: i32) -> Self {
        if distance <= 0 {
            return Self::rectangle(at, size);
        } else if distance == 1 {
            return Self::rectangle(
                at.offset(-1, 0),
                Size {
                    width: size.width + 2,
                    ..size
                },
            ) | Self::rectangle(
                at.offset(0, -1),
                Size {
                    height: size.height + 2,
                    ..size
                },
            );
        }
        let distance = distance.min((Space::COLUMNS + Space::ROWS).into()) as i8;
        // From the furthest pair of columns inward, each has one more row above and below.
        let mut spaces = Self::NONE;
        let mut rows = rows_above(at.y + size.height) & !rows_above(at.y);
        for gap in (1..=distance).rev() {
            spaces.fill_column(at.x - gap, rows);
            spaces.fill_column(at.x + size.width - 1 + gap, rows);
            rows = (rows | rows << 1 | rows >> 1) & rows_above(Space::ROWS);
        }
        (at.x..at.x + size.width).for_each(|x| spaces.fill_column(x, rows));
        spaces
    }

    /// Adds some `rows` of one column, unless it is off the board.
    #[inline]
    fn fill_column(&mut self, x: i8, rows: u64) {
        if (0..Space::COLUMNS).contains(&x) {
            self.0[x as usize / 4] |= rows << (x as usize % 4 * 16);
        }
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn contains(self, space: Space) -> bool {
        let (x, y) = (space.x as usize, space.y as usize);
        space.is_on_board() && self.0[x / 4] >> (x % 4 * 16 + y) & 1 == 1
    }

    /// Adds `space`, unless it is off the board.
    #[inline]
    pub(crate) fn insert(&mut self, space: Space) {
        if space.is_on_board() {
            let (x, y) = (space.x as usize, space.y as usize);
            self.0[x / 4] |= 1 << (x % 4 * 16 + y);
        }
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Space> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as i8;
            self.0[word] &= self.0[word] - 1;
            Some(Space::new(word as i8 * 4 + bit / 16, bit % 16))
        })
    }

    /// The member nearest to `space`; of several, the one furthest left, then highest.
    pub(crate) fn nearest(self, space: Space) -> Option<Space> {
        // A column at a time: its nearest rows are the last at or above `space`, and the first
        // below.
        let (mut nearest, above) = (None::<(i32, Space)>, rows_above(space.y + 1) as u16);
        for (mut word, first_column) in self.0.into_iter().zip((0..).step_by(4)) {
            while word != 0 {
                let shift = word.trailing_zeros() & !15;
                let rows = (word >> shift) as u16;
                word &= !(0xffff << shift);
                let up = (rows & above).checked_ilog2().map_or(-FAR, |row| row as i8);
                let down = if rows & !above == 0 {
                    FAR
                } else {
                    (rows & !above).trailing_zeros() as i8
                };
                let row = if space.y - up <= down - space.y {
                    up
                } else {
                    down
                };
                let member = Space::new(first_column + shift as i8 / 16, row);
                if nearest.is_none_or(|(distance, _)| member.distance(space) < distance) {
                    nearest = Some((member.distance(space), member));
                }
            }
        }
        nearest.map(|(_, member)| member)
    }

    /// Each space moved one step. Those that leave the board are lost.
    #[inline]
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        match direction {
            Direction::North => Self(self.0.map(|word| (word & !TOP_ROW) >> 1)),
            Direction::South => Self(self.0.map(|word| (word & !BOTTOM_ROW) << 1)),
            Direction::West => Self(from_fn(|index| word(index) >> 16 | word(index + 1) << 48)),
            Direction::East => {
                Self(from_fn(|index| {
                    word(index) << 16 | word(index.wrapping_sub(1)) >> 48
                })) & Self::ALL
            }
        }
    }

    /// These spaces and their neighbours.
    #[inline]
    pub(crate) fn spread(self) -> Self {
        self | self.shifted(Direction::North)
            | self.shifted(Direction::South)
            | self.shifted(Direction::West)
            | self.shifted(Direction::East)
    }

    /// Everywhere that can be reached from these in `steps` through `open` spaces.
    pub(crate) fn flood(mut self, open: Self, steps: i32) -> Self {
        let open = open | self;
        for _ in 0..steps {
            let wider = self.spread() & open;
            if (wider - self).is_empty() {
                break;
            }
            self = wider;
        }
        self
    }

    /// As [`Self::flood`], from one space. A survivor's move lies within four of the words, and
    /// searching only those takes half the time.
    #[inline]
    pub(crate) fn flood_from(start: Space, open: Self, steps: i32) -> Self {
        const NEAR_WORDS: usize = 4;
        const NEAR_STEPS: i8 = 6;
        let mut reached = Self::from(start);
        if steps > NEAR_STEPS.into() {
            return reached.flood(open, steps);
        }
        let first = ((start.x - NEAR_STEPS).max(0) as usize / 4).min(WORDS - NEAR_WORDS);
        let mut near: [u64; NEAR_WORDS] = from_fn(|index| reached.0[first + index]);
        let open: [u64; NEAR_WORDS] = from_fn(|index| open.0[first + index]);
        for _ in 0..steps {
            let word = |index: usize| near.get(index).copied().unwrap_or(0);
            near = from_fn(|index| {
                let own = word(index);
                let along = (own & !TOP_ROW) >> 1 | (own & !BOTTOM_ROW) << 1;
                let across = own >> 16
                    | word(index + 1) << 48
                    | own << 16
                    | word(index.wrapping_sub(1)) >> 48;
                own | (along | across) & open[index]
            });
        }
        reached.0[first..][..NEAR_WORDS].copy_from_slice(&near);
        reached
    }

    /// Where the top left corner of something of `size` can be, for it to cover any of these.
    #[inline]
    pub(crate) fn covered_from(self, size: Size) -> Self {
        let wide = (1..size.width).fold(self, |spaces, _| spaces | spaces.shifted(Direction::West));
        (1..size.height).fold(wide, |spaces, _| spaces | spaces.shifted(Direction::North))
    }

    /// All that something of `size` covers, with its top left corner on any of these.
    #[inline]
    pub(crate) fn covered_by(self, size: Size) -> Self {
        let wide = (1..size.width).fold(self, |spaces, _| spaces | spaces.shifted(Direction::East));
        (1..size.height).fold(wide, |spaces, _| spaces | spaces.shifted(Direction::South))
    }

    /// Where the top left corner of something of `size` can be, for it to lie on the board clear of
    /// these.
    #[inline]
    pub(crate) fn clear_for(self, size: Size) -> Self {
        let fitting = Size {
            width: Space::COLUMNS - size.width + 1,
            height: Space::ROWS - size.height + 1,
        };
        (if size == Size::ONE {
            Self::ALL
        } else {
            Self::rectangle(Space::default(), fitting)
        }) - self.covered_from(size)
    }
}

/// The bits of one column that lie above `row`.
#[inline]
fn rows_above(row: i8) -> u64 {
    (1 << row.clamp(0, Space::ROWS)) - 1
}

impl From<Space> for SpaceSet {
    #[inline]
    fn from(space: Space) -> Self {
        if !space.is_on_board() {
            return Self::NONE;
        }
        let column = LEFT_OF[space.x as usize + 1] - LEFT_OF[space.x as usize];
        column & Self([TOP_ROW << space.y; WORDS])
    }
}

/// Spaces off the board are left out.
impl FromIterator<Space> for SpaceSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Space>>(members: I) -> Self {
        let mut spaces = Self::NONE;
        for space in members {
            spaces.insert(space);
        }
        spaces
    }
}

impl BitOr for SpaceSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitAnd for SpaceSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl Sub for SpaceSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & !other.0[index]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_member_is_the_first_of_the_closest() {
        for step in [1, 5, 17, 37, 101, 351] {
            let some: SpaceSet = SpaceSet::ALL.iter().skip(step / 2).step_by(step).collect();
            for space in SpaceSet::ALL.iter() {
                assert_eq!(
                    some.nearest(space),
                    some.iter().min_by_key(|member| member.distance(space))
                );
            }
        }
        assert_eq!(SpaceSet::NONE.nearest(Space::default()), None);
    }

    #[test]
    fn a_flood_of_an_empty_board_is_plain_distance() {
        assert_eq!(SpaceSet::ALL.iter().count(), 22 * 16);
        for from in SpaceSet::ALL.iter() {
            let near: SpaceSet = SpaceSet::ALL
                .iter()
                .filter(|space| space.distance(from) <= 5)
                .collect();
            assert_eq!(SpaceSet::from(from).flood(SpaceSet::ALL, 5), near);
            assert_eq!(SpaceSet::around(from, Size::ONE, 5), near);
            let open: SpaceSet = SpaceSet::ALL
                .iter()
                .filter(|it| (it.x * 3 + it.y) % 7 != 0)
                .collect();
            for steps in 0..8 {
                let by_every_word = SpaceSet::from(from).flood(open, steps);
                assert_eq!(SpaceSet::flood_from(from, open, steps), by_every_word);
            }
            assert_eq!(
                SpaceSet::around(from, Size::ONE, 1),
                SpaceSet::from(from).spread()
            );
            assert_eq!(SpaceSet::from(from).iter().collect::<Vec<_>>(), [from]);
        }
    }
}
