//! A shape around the monster, as drawn and as it lies on the board for each facing.

use std::ops::Range;

use super::{Direction, Size, Space};

/// No drawing needs more: from a corner, this reaches across the board either way.
const MAX_DRAWING: usize = 2 * Space::COLUMNS as usize + 1;

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub name: String,
    /// Rows of equal length, of `M`, `X` and `.`, with the monster facing up.
    pub shape: Vec<String>,
    /// The top left of its drawing, if it is fixed on the board.
    pub at: Option<Space>,
    offsets: [Vec<(i8, i8)>; 4],
}

impl Zone {
    /// "Wings zone", or its name alone if that has the word.
    pub(crate) fn title(&self) -> String {
        match self
            .name
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case("zone"))
        {
            true => self.name.clone(),
            false => format!("{} zone", self.name),
        }
    }

    /// Lays a drawing around a base of `size`, or `at` a space. The error says what is wrong with
    /// it.
    pub(super) fn new(
        name: String,
        rows: &[&str],
        size: Size,
        at: Option<Space>,
    ) -> Result<Self, String> {
        let shape: Vec<String> = rows
            .iter()
            .map(|row| row.replace(' ', "").replace('…', "...").to_uppercase())
            .collect();
        if let Some(stray) = shape
            .iter()
            .flat_map(|row| row.chars())
            .find(|c| !"MX.".contains(*c))
        {
            return Err(format!("it holds `{stray}`"));
        }
        if shape.iter().any(|row| row.len() != shape[0].len()) {
            return Err("its rows are not all the same length".to_owned());
        }
        if shape.len() > MAX_DRAWING || shape.iter().any(|row| row.len() > MAX_DRAWING) {
            return Err(format!(
                "it is past the limit of {MAX_DRAWING} by {MAX_DRAWING}"
            ));
        }
        let cells = |mark| -> Vec<(i8, i8)> {
            let rows = (0..).zip(&shape);
            rows.flat_map(|(y, row)| {
                (0..)
                    .zip(row.bytes())
                    .filter(move |&(_, cell)| cell == mark)
                    .map(move |(x, _)| (x, y))
            })
            .collect()
        };
        let base = cells(b'M');
        if at.is_some() {
            let offsets = Direction::ALL.map(|_| cells(b'X'));
            let zone = Self {
                name,
                shape,
                at,
                offsets,
            };
            let fault = "a zone that is fixed on the board has no `M`";
            return base.is_empty().then_some(zone).ok_or(fault.to_owned());
        }
        let (Some(&(left, top)), Some(&(right, bottom))) = (base.first(), base.last()) else {
            return Err("it has no `M` for the monster's base".to_owned());
        };
        if !(top..=bottom)
            .flat_map(|y| (left..=right).map(move |x| (x, y)))
            .eq(base.iter().copied())
        {
            return Err("its `M`s do not form one rectangle".to_owned());
        }
        let drawn = Size {
            width: right - left + 1,
            height: bottom - top + 1,
        };
        let marked: Vec<_> = cells(b'X')
            .iter()
            .map(|(x, y)| (x - left, y - top))
            .collect();
        let offsets = Direction::ALL.map(|facing| lay(&marked, drawn, size, facing));
        Ok(Self {
            name,
            shape,
            at,
            offsets,
        })
    }

    /// Its spaces, as offsets from the top left of the monster's base, or from where it is fixed.
    pub(crate) fn offsets(&self, facing: Direction) -> &[(i8, i8)] {
        &self.offsets[facing as usize]
    }
}

fn lay(marked: &[(i8, i8)], drawn: Size, size: Size, facing: Direction) -> Vec<(i8, i8)> {
    let Size { width, height } = size;
    let (across, along) = if matches!(facing, Direction::North | Direction::South) {
        (width, height)
    } else {
        (height, width)
    };
    let stretched = marked.iter().flat_map(|&(x, y)| {
        stretch(x, drawn.width, across)
            .flat_map(move |x| stretch(y, drawn.height, along).map(move |y| (x, y)))
    });
    let turn = |(x, y): (i8, i8)| match facing {
        Direction::North => (x, y),
        Direction::East => (width - 1 - y, x),
        Direction::South => (width - 1 - x, height - 1 - y),
        Direction::West => (y, height - 1 - x),
    };
    stretched.map(turn).collect()
}

/// The cells that a drawn `cell` covers along one axis, when a base of length `drawn` is scaled to
/// length `real`.
fn stretch(cell: i8, drawn: i8, real: i8) -> Range<i8> {
    let scaled = |cell: i8, round_up: i8| {
        ((i32::from(cell) * i32::from(real) + i32::from(round_up)) / i32::from(drawn)) as i8
    };
    match cell {
        ..0 => cell..cell + 1,
        _ if cell < drawn => scaled(cell, 0)..scaled(cell + 1, drawn - 1),
        _ => cell - drawn + real..cell - drawn + real + 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zone(rows: &[&str], width: i8, height: i8) -> Result<Zone, String> {
        Zone::new(String::new(), rows, Size { width, height }, None)
    }

    #[test]
    fn a_zone_turns_with_the_monster() {
        let front_left = zone(&["X.", "MM", "MM"], 2, 2).unwrap();
        assert_eq!(
            Direction::ALL.map(|facing| front_left.offsets(facing)[0]),
            [(0, -1), (2, 0), (1, 2), (-1, 1)]
        );
    }

    #[test]
    fn a_small_drawing_stretches_along_the_real_base() {
        let front = zone(&["X", "M"], 3, 2).unwrap();
        assert_eq!(front.offsets(Direction::North), [(0, -1), (1, -1), (2, -1)]);
        assert_eq!(front.offsets(Direction::East), [(3, 0), (3, 1)]);
    }

    #[test]
    fn a_bad_drawing_is_refused() {
        for rows in [
            &["XX"][..],
            &["M.M"],
            &["M", "XX"],
            &["MO"],
            &[".M", "M."],
            &[],
        ] {
            assert!(zone(rows, 2, 2).is_err(), "{rows:?}");
        }
    }
}
