//! A bit set of the board's spaces, held in SIMD vectors to make flood fills fast.

use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, Sub};

use wide::bytemuck::{cast, cast_mut, cast_ref};
use wide::u16x8;

use crate::monster::{Direction, Size, Space};

/// The columns in one vector.
const LANES: usize = 8;
const VECTORS: usize = (Space::COLUMNS as usize).div_ceil(LANES);
/// Further than any row from any other. It is also the count of trailing zeros in an empty `u64`.
const FAR: i8 = 64;

/// From the left, each column's spaces as bits, with the top row lowest.
type Columns = [u16; LANES * VECTORS];

/// For each column `x`, the spaces to its left. The index is `x` cast to `u8`, and columns off the
/// board have entries too, which saves clamping.
static LEFT_OF: [SpaceSet; 256] = {
    let (mut table, mut x) = ([SpaceSet::NONE; _], 0);
    while x <= i8::MAX as usize {
        table[x] = SpaceSet::first_columns(x);
        x += 1;
    }
    table
};

/// For each row `y`, the bits of one column that lie above it. It is indexed as [`LEFT_OF`] is.
static ABOVE: [u16; 256] = {
    let (mut table, mut y) = ([0; _], 1);
    while y <= i8::MAX as usize {
        table[y] = table[y - 1] << 1 | 1;
        y += 1;
    }
    table
};

/// [`Columns`], as vectors. No bit off the board is ever set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SpaceSet([u16x8; VECTORS]);

impl SpaceSet {
    pub(crate) const NONE: Self = Self::first_columns(0);
    pub(crate) const ALL: Self = Self::first_columns(Space::COLUMNS as usize);

    const fn first_columns(count: usize) -> Self {
        let (mut lanes, mut x) = ([[0; LANES]; VECTORS], 0);
        while x < count && x < Space::COLUMNS as usize {
            lanes[x / LANES][x % LANES] = u16::MAX;
            x += 1;
        }
        let [left, middle, right] = lanes;
        Self([
            u16x8::from_array(left),
            u16x8::from_array(middle),
            u16x8::from_array(right),
        ])
    }

    fn from_fn(vector: impl Fn(usize) -> u16x8) -> Self {
        Self([vector(0), vector(1), vector(2)])
    }

    fn columns(&self) -> &Columns {
        cast_ref(&self.0)
    }

    /// Some `rows` of the columns from `left` up to `right`, as far as the board has them.
    fn block(left: i8, right: i8, rows: u16) -> Self {
        let left_of = |x: i8| LEFT_OF[usize::from(x.cast_unsigned())];
        (left_of(right) - left_of(left)) & Self([u16x8::splat(rows); VECTORS])
    }

    /// The part of a rectangle that lies on the board.
    pub(crate) fn rectangle(at: Space, size: Size) -> Self {
        let rows = rows_above(at.y + size.height) & !rows_above(at.y);
        Self::block(at.x, at.x + size.width, rows)
    }

    /// The spaces no further than `distance` from a rectangle on the board, itself included.
    pub(crate) fn around(at: Space, size: Size, distance: i32) -> Self {
        let steps = distance.min((Space::COLUMNS + Space::ROWS).into());
        (0..steps).fold(Self::rectangle(at, size), |near, _| near.spread())
    }

    pub(crate) fn is_empty(self) -> bool {
        let [left, middle, right] = self.0;
        cast::<_, u128>(left | middle | right) == 0
    }

    pub(crate) fn contains(&self, space: Space) -> bool {
        let rows = self.columns().get(usize::from(space.x.cast_unsigned()));
        rows.is_some_and(|rows| rows & row(space.y) != 0)
    }

    /// Adds `space`, unless it is off the board.
    pub(crate) fn insert(&mut self, space: Space) {
        if (0..Space::COLUMNS).contains(&space.x) {
            cast_mut::<_, Columns>(&mut self.0)[space.x as usize] |= row(space.y);
        }
    }

    /// Each column that has a member, from the left, with its rows.
    fn filled_columns(self) -> impl Iterator<Item = (i8, u16)> {
        let [left, middle, right] = self.0.map(|it| it.simd_eq(u16x8::ZERO).to_bitmask());
        let mut filled = !(left | middle << LANES | right << (2 * LANES));
        std::iter::from_fn(move || {
            let x = filled.trailing_zeros();
            filled &= filled.wrapping_sub(1);
            Some((x as i8, *self.columns().get(x as usize)?))
        })
    }

    /// From the left, and in each column from the top.
    pub(crate) fn iter(self) -> impl Iterator<Item = Space> {
        let (mut columns, mut x, mut rows) = (self.filled_columns(), 0, 0_u16);
        std::iter::from_fn(move || {
            if rows == 0 {
                (x, rows) = columns.next()?;
            }
            let y = rows.trailing_zeros() as i8;
            rows &= rows - 1;
            Some(Space::new(x, y))
        })
    }

    /// The member nearest to `space`; of several, the one furthest left, then highest.
    pub(crate) fn nearest(self, space: Space) -> Option<Space> {
        let (mut nearest, mut least, above) = (None, i32::MAX, rows_above(space.y + 1));
        for (x, rows) in self.filled_columns() {
            // A column's nearest rows are the last at or above `space`, and the first below.
            let up = (rows & above).checked_ilog2().map_or(-FAR, |row| row as i8);
            let down = u64::from(rows & !above).trailing_zeros() as i8;
            let y = if space.y - up <= down - space.y {
                up
            } else {
                down
            };
            let member = Space::new(x, y);
            if member.distance(space) < least {
                (nearest, least) = (Some(member), member.distance(space));
            }
        }
        nearest
    }

    /// Each space moved one step. Those that leave the board are lost.
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        let vector = |index: usize| self.0.get(index).copied().unwrap_or(u16x8::ZERO);
        match direction {
            Direction::North => Self::from_fn(|index| vector(index) >> 1),
            Direction::South => Self::from_fn(|index| vector(index) << 1),
            Direction::West => Self::from_fn(|index| window::<1>(vector(index), vector(index + 1))),
            Direction::East => {
                let earlier = |index: usize| vector(index.wrapping_sub(1));
                Self::from_fn(|index| window::<{ LANES - 1 }>(earlier(index), vector(index)))
                    & Self::ALL
            }
        }
    }

    /// These spaces and their neighbours.
    pub(crate) fn spread(self) -> Self {
        self | self.shifted(Direction::North)
            | self.shifted(Direction::South)
            | self.shifted(Direction::West)
            | self.shifted(Direction::East)
    }

    /// Everywhere that can be reached from these in `steps` through `open` spaces.
    pub(crate) fn flood(self, open: Self, steps: i32) -> Self {
        let steps = steps.min(Space::COLUMNS as i32 * Space::ROWS as i32);
        let open = open | self;
        (0..steps).fold(self, |reached, _| reached.spread() & open)
    }

    /// Where the top left corner of something of `size` can be, for it to cover any of these.
    pub(crate) fn corners_overlapping(self, size: Size) -> Self {
        let wide = (1..size.width).fold(self, |spaces, _| spaces | spaces.shifted(Direction::West));
        (1..size.height).fold(wide, |spaces, _| spaces | spaces.shifted(Direction::North))
    }

    /// All that something of `size` covers, with its top left corner on any of these.
    pub(crate) fn covered_by(self, size: Size) -> Self {
        let wide = (1..size.width).fold(self, |spaces, _| spaces | spaces.shifted(Direction::East));
        (1..size.height).fold(wide, |spaces, _| spaces | spaces.shifted(Direction::South))
    }

    /// Where the top left corner of something of `size` can be, for it to lie on the board clear of
    /// these.
    pub(crate) fn corners_clear_of(self, size: Size) -> Self {
        let fitting = Size {
            width: Space::COLUMNS - size.width + 1,
            height: Space::ROWS - size.height + 1,
        };
        (if size == Size::ONE {
            Self::ALL
        } else {
            Self::rectangle(Space::default(), fitting)
        }) - self.corners_overlapping(size)
    }
}

/// Joins two vectors end to end, and takes one vector's worth of lanes starting at `FIRST`.
fn window<const FIRST: usize>(left: u16x8, right: u16x8) -> u16x8 {
    let both: [u16; 2 * LANES] = cast([left, right]);
    u16x8::from_array(from_fn(|lane| both[FIRST + lane]))
}

/// The bits of one column that lie above `row`.
fn rows_above(row: i8) -> u16 {
    ABOVE[usize::from(row.cast_unsigned())]
}

/// The bit of row `y`, or none for a row off the board.
fn row(y: i8) -> u16 {
    rows_above(y.wrapping_add(1)) & !rows_above(y)
}

impl Hash for SpaceSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns().hash(state);
    }
}

impl From<Space> for SpaceSet {
    fn from(space: Space) -> Self {
        Self::rectangle(space, Size::ONE)
    }
}

/// Spaces off the board are left out.
impl FromIterator<Space> for SpaceSet {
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

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] | other.0[index])
    }
}

impl BitAnd for SpaceSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & other.0[index])
    }
}

impl Sub for SpaceSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & !other.0[index])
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
    fn whatever_lies_off_the_board_is_left_out() {
        let size = Size {
            width: 3,
            height: 2,
        };
        for at in (-4..26).flat_map(|x| (-4..20).map(move |y| Space::new(x, y))) {
            let spaces = (0..3).flat_map(|dx| (0..2).map(move |dy| at.offset(dx, dy)));
            let on_board: Vec<Space> = spaces.clone().filter(|it| it.is_on_board()).collect();
            let rectangle = SpaceSet::rectangle(at, size);
            assert_eq!(Vec::from_iter(rectangle.iter()), on_board);
            assert_eq!(spaces.collect::<SpaceSet>(), rectangle);
            assert_eq!(SpaceSet::ALL.contains(at), at.is_on_board());
            for way in Direction::ALL {
                let moved: SpaceSet = on_board.iter().map(|it| it.step(way)).collect();
                assert_eq!(rectangle.shifted(way), moved);
            }
        }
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
            assert_eq!(
                SpaceSet::around(from, Size::ONE, 1),
                SpaceSet::from(from).spread()
            );
            assert_eq!(SpaceSet::from(from).iter().collect::<Vec<_>>(), [from]);
        }
    }
}
