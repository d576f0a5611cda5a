//! Frames, flourishes, and the sigil that each monster gets from its name.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder, Transform};

use crate::export::canvas::{Colour, Drawing, circle, line, polygon};
use crate::export::fingerprint::fingerprint;

/// A rectangle with a round bite of radius `bite` out of each corner.
pub(super) fn frame(left: f32, top: f32, right: f32, bottom: f32, bite: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(left + bite, top);
    path.line_to(right - bite, top);
    path.quad_to(right - bite, top + bite, right, top + bite);
    path.line_to(right, bottom - bite);
    path.quad_to(right - bite, bottom - bite, right - bite, bottom);
    path.line_to(left + bite, bottom);
    path.quad_to(left + bite, bottom - bite, left, bottom - bite);
    path.line_to(left, top + bite);
    path.quad_to(left + bite, top + bite, left + bite, top);
    path.close();
    path.finish()
}

/// A band whose lower edge hangs in a row of fangs.
pub(super) fn fanged_band(left: f32, top: f32, right: f32, bottom: f32) -> Option<Path> {
    let fangs = ((right - left) / 2.6).round();
    let pitch = (right - left) / fangs;
    let mut path = PathBuilder::new();
    path.move_to(right, top);
    path.line_to(left, top);
    path.line_to(left, bottom + 0.9);
    for fang in 1..=fangs as usize {
        let x = left + fang as f32 * pitch;
        path.cubic_to(
            x - 0.85 * pitch,
            bottom - 0.3,
            x - 0.15 * pitch,
            bottom - 0.3,
            x,
            bottom + 0.9,
        );
    }
    path.close();
    path.finish()
}

pub(super) fn lozenge(x: f32, y: f32, radius: f32) -> Option<Path> {
    polygon([
        (x - radius, y),
        (x, y - radius),
        (x + radius, y),
        (x, y + radius),
    ])
}

/// A horizontal line that swells to a lozenge in its middle.
pub(super) fn divider(x: f32, y: f32, reach: f32, colour: Colour) -> Drawing {
    let mut divider = Drawing::default();
    divider.fill(
        polygon([(x - reach, y), (x, y - 0.16), (x + reach, y), (x, y + 0.16)]),
        colour,
    );
    divider.fill(lozenge(x, y, 0.6), colour);
    divider
}

pub(super) fn wave(left: f32, right: f32, y: f32, height: f32) -> Option<Path> {
    let crests = ((right - left) / (height * 8.0)).round().max(1.0);
    let points = crests as usize * 16;
    let along = (0..=points).map(|point| point as f32 / points as f32);
    line(along.map(|along| {
        (
            left + along * (right - left),
            y + height * (along * crests * TAU).sin(),
        )
    }))
}

/// The point `radius` from the origin, `turns` of a circle clockwise from straight up.
pub(super) fn polar(radius: f32, turns: f32) -> (f32, f32) {
    let (sin, cos) = (turns * TAU).sin_cos();
    (radius * sin, -radius * cos)
}

/// A spike that stands on a circle of radius `foot`. `spread` and `twist` are in turns.
pub(super) fn thorn(turns: f32, foot: f32, tip: f32, spread: f32, twist: f32) -> Option<Path> {
    let waist = foot + (tip - foot) * 0.3;
    let [start, rise, tip, fall, end] = [
        polar(foot, turns - spread),
        polar(waist, turns - spread * 0.15),
        polar(tip, turns + twist),
        polar(waist, turns + spread * 0.15),
        polar(foot, turns + spread),
    ];
    let mut path = PathBuilder::new();
    path.move_to(start.0, start.1);
    path.quad_to(rise.0, rise.1, tip.0, tip.1);
    path.quad_to(fall.0, fall.1, end.0, end.1);
    path.close();
    path.finish()
}

/// An eye in a crown of thorns. It differs from monster to monster, so that mixed sets are easy to
/// sort.
pub(super) struct Sigil {
    points: u32,
    /// How many points each line of the inner star skips.
    stride: u32,
    twist: f32,
    lesser_thorns: u32,
}

impl Sigil {
    pub(super) fn of(name: &str) -> Self {
        let [points, stride, twist, lesser] =
            fingerprint(name.as_bytes()).to_be_bytes().map(u32::from);
        let points = 7 + points % 6;
        Self {
            points,
            stride: 2 + stride % 2 * u32::from(points >= 9),
            twist: [0.0, 0.022, -0.022][twist as usize % 3],
            lesser_thorns: 1 + lesser % 3,
        }
    }

    /// Drawn about the origin, in `dark` with `bright` for the eye and the star.
    pub(super) fn draw(&self, radius: f32, dark: Colour, bright: Colour, paper: Colour) -> Drawing {
        let mut sigil = Drawing::default();
        let step = 1.0 / self.points as f32;
        sigil.stroke(circle(0.0, 0.0, 0.8), bright, 0.007);
        for point in 0..self.points {
            let turns = point as f32 * step;
            sigil.fill(thorn(turns, 0.6, 1.0, 0.022, self.twist), dark);
            for lesser in 1..=self.lesser_thorns {
                let turns = turns + step * lesser as f32 / (self.lesser_thorns + 1) as f32;
                sigil.fill(thorn(turns, 0.6, 0.76, 0.011, self.twist / 2.0), dark);
            }
            sigil.stroke(
                line([
                    polar(0.54, turns),
                    polar(0.54, turns + step * self.stride as f32),
                ]),
                bright,
                0.009,
            );
            let (x, y) = polar(0.88, turns + step / 2.0 + self.twist / 2.0);
            sigil.fill(circle(x, y, 0.016), bright);
        }
        sigil.stroke(circle(0.0, 0.0, 0.6), dark, 0.034);
        sigil.stroke(circle(0.0, 0.0, 0.545), dark, 0.008);
        sigil.fill(lens(0.31, 0.165), paper);
        sigil.fill(circle(0.0, 0.0, 0.135), bright);
        sigil.fill(
            lens(0.12, 0.035).and_then(|pupil| pupil.transform(Transform::from_rotate(90.0))),
            paper,
        );
        sigil.stroke(lens(0.31, 0.165), dark, 0.024);
        sigil.transformed(Transform::from_scale(radius, radius))
    }
}

fn lens(half_width: f32, half_height: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(-half_width, 0.0);
    path.quad_to(0.0, -2.0 * half_height, half_width, 0.0);
    path.quad_to(0.0, 2.0 * half_height, -half_width, 0.0);
    path.close();
    path.finish()
}
