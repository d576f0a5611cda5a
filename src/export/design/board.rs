//! A map of the showdown board as it is set up.

use tiny_skia::Transform;

use super::{GREY, INK, RED, WHITE};
use crate::export::canvas::{
    Align, Block, Colour, Drawing, TextStyle, Typeface, circle, line, polygon, rectangle,
};
use crate::monster::{Monster, Size, Space};

const CELL: f32 = 2.9;
/// With a column for the rows' numbers.
pub(super) const WIDTH: f32 = (Space::COLUMNS + 1) as f32 * CELL;

pub(super) fn map(monster: &Monster) -> Block {
    let mut map = Drawing::default();
    let faint = INK.on(WHITE, 0.25);
    for x in 0..=Space::COLUMNS {
        map.stroke(
            line([0, Space::ROWS].map(|y| corner(Space::new(x, y)))),
            faint,
            0.1,
        );
    }
    for y in 0..=Space::ROWS {
        map.stroke(
            line([0, Space::COLUMNS].map(|x| corner(Space::new(x, y)))),
            faint,
            0.1,
        );
    }
    for (x, letter) in (0..Space::COLUMNS).zip('A'..) {
        write(&mut map, &letter.to_string(), Space::new(x, -1), GREY);
    }
    for y in 0..Space::ROWS {
        write(&mut map, &(y + 1).to_string(), Space::new(-1, y), GREY);
    }
    for (number, terrain) in (1..).zip(monster.terrain.iter()) {
        for &at in &terrain.at {
            cover(&mut map, at, terrain.size, INK.on(WHITE, 0.22));
            write(&mut map, &format!("{number}"), at, INK);
        }
    }
    for (x, y) in monster.start.survivors.iter().copied().map(corner) {
        map.fill(circle(x + CELL / 2.0, y + CELL / 2.0, CELL * 0.38), RED);
    }
    let (start, Size { width, height }) = (&monster.start, monster.size);
    cover(&mut map, start.monster, monster.size, INK);
    let (x, y) = corner(start.monster);
    let arm = f32::from(width.min(height)) * CELL * 0.3;
    let facing = Transform::from_rotate(90.0 * f32::from(start.facing as u8)).post_translate(
        x + f32::from(width) * CELL / 2.0,
        y + f32::from(height) * CELL / 2.0,
    );
    let arrow = polygon([(0.0, -arm), (arm, arm), (0.0, arm * 0.45), (-arm, arm)]);
    map.fill(arrow.and_then(|arrow| arrow.transform(facing)), WHITE);
    Block {
        drawing: map,
        height: f32::from(Space::ROWS + 1) * CELL,
    }
}

fn corner(space: Space) -> (f32, f32) {
    (f32::from(space.x + 1) * CELL, f32::from(space.y + 1) * CELL)
}

fn cover(map: &mut Drawing, at: Space, size: Size, colour: Colour) {
    let (x, y) = corner(at);
    map.fill(
        rectangle(
            x,
            y,
            f32::from(size.width) * CELL,
            f32::from(size.height) * CELL,
        ),
        colour,
    );
}

fn write(map: &mut Drawing, text: &str, at: Space, colour: Colour) {
    let (x, y) = corner(at);
    let style = TextStyle::new(Typeface::Plain, 1.9, colour);
    let text = style.set(text).block(CELL, Align::Centre);
    map.put(text.drawing, x, y + (CELL - text.height) / 2.0);
}
