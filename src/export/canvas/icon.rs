//! The small pictures that may stand in a line of text, as `:lantern:`.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder};

use super::{Colour, Drawing, circle, line, polygon};
use crate::format::markdown::ICONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Activation,
    Move,
    Survival,
    Lantern,
    Armor,
    Blood,
    Insanity,
    Die,
    Card,
    Story,
}

impl Icon {
    /// How much of a row it takes, in ems.
    pub(super) const WIDTH: f32 = 1.0;

    /// Each with the word that stands for it.
    pub(crate) fn named() -> impl Iterator<Item = (&'static str, Self)> {
        let all: [Self; ICONS.len()] = [
            Self::Activation,
            Self::Move,
            Self::Survival,
            Self::Lantern,
            Self::Armor,
            Self::Blood,
            Self::Insanity,
            Self::Die,
            Self::Card,
            Self::Story,
        ];
        ICONS.into_iter().zip(all)
    }

    /// What it stands for in generated rules, where its name does not say.
    pub(crate) fn meaning(self) -> Option<&'static str> {
        match self {
            Self::Blood => Some("bleeding token"),
            Self::Die => Some("1d10"),
            _ => None,
        }
    }

    /// The icon that `text` opens with, between colons, and the text after it.
    pub(super) fn opening(text: &str) -> Option<(Self, &str)> {
        let (written, rest) = text.strip_prefix(':')?.split_once(':')?;
        let mut named = Self::named();
        let (_, icon) = named.find(|(name, _)| name.eq_ignore_ascii_case(written))?;
        Some((icon, rest))
    }

    /// Drawn in a square of side 1, from the origin down.
    pub(crate) fn draw(self, ink: Colour) -> Drawing {
        const WEIGHT: f32 = 0.08;
        let mut icon = Drawing::default();
        let (solids, lines) = self.shapes();
        solids.into_iter().for_each(|shape| icon.fill(shape, ink));
        lines
            .into_iter()
            .for_each(|shape| icon.stroke(shape, ink, WEIGHT));
        icon
    }

    /// The shapes that are filled, and those that are outlined.
    fn shapes(self) -> (Vec<Option<Path>>, Vec<Option<Path>>) {
        let around = |radius: f32, turns: f32| {
            let (sin, cos) = (turns * TAU).sin_cos();
            (0.5 + radius * sin, 0.5 - radius * cos)
        };
        match self {
            Self::Activation => {
                let radius = |point: u8| [0.5, 0.17, 0.36, 0.17][usize::from(point % 4)];
                let burst = (0..16).map(|point| around(radius(point), f32::from(point) / 16.0));
                (vec![polygon(burst)], vec![])
            }
            Self::Move => {
                let chevron = |x: f32| {
                    polygon([
                        (x, 0.15),
                        (x + 0.2, 0.15),
                        (x + 0.48, 0.5),
                        (x + 0.2, 0.85),
                        (x, 0.85),
                        (x + 0.28, 0.5),
                    ])
                };
                (vec![chevron(0.1), chevron(0.44)], vec![])
            }
            Self::Survival => {
                let heart = mirrored(
                    0.3,
                    [(0.12, 0.0), (0.44, 0.08), (0.42, 0.38)],
                    [(0.4, 0.6), (0.14, 0.74), (0.0, 0.92)],
                );
                (vec![heart], vec![])
            }
            Self::Lantern => (
                vec![
                    polygon([(0.5, 0.17), (0.82, 0.37), (0.18, 0.37)]),
                    polygon([(0.3, 0.84), (0.7, 0.84), (0.76, 0.96), (0.24, 0.96)]),
                    polygon([(0.5, 0.44), (0.6, 0.66), (0.5, 0.78), (0.4, 0.66)]),
                ],
                vec![
                    circle(0.5, 0.12, 0.08),
                    line([(0.25, 0.35), (0.33, 0.86)]),
                    line([(0.75, 0.35), (0.67, 0.86)]),
                ],
            ),
            Self::Armor => {
                let shield = mirrored(
                    0.05,
                    [(0.12, 0.15), (0.26, 0.18), (0.37, 0.18)],
                    [(0.39, 0.6), (0.26, 0.82), (0.0, 0.96)],
                );
                (vec![shield], vec![])
            }
            Self::Blood => {
                let drop = mirrored(
                    0.03,
                    [(0.08, 0.28), (0.3, 0.44), (0.3, 0.66)],
                    [(0.3, 0.83), (0.17, 0.95), (0.0, 0.95)],
                );
                (vec![drop], vec![])
            }
            Self::Insanity => {
                let along = (0..=60u8).map(|point| f32::from(point) / 60.0);
                (
                    vec![],
                    vec![line(
                        along.map(|along| around(0.02 + 0.41 * along, 2.4 * along)),
                    )],
                )
            }
            Self::Die => {
                let [top, right, bottom, left] =
                    [(0.5, 0.06), (0.92, 0.56), (0.5, 0.94), (0.08, 0.56)];
                let face = [top, (0.7, 0.58), (0.5, 0.72), (0.3, 0.58)];
                (
                    vec![polygon(face)],
                    vec![polygon([top, right, bottom, left])],
                )
            }
            Self::Card => (
                vec![polygon([(0.5, 0.3), (0.64, 0.5), (0.5, 0.7), (0.36, 0.5)])],
                vec![polygon([
                    (0.22, 0.09),
                    (0.78, 0.09),
                    (0.78, 0.91),
                    (0.22, 0.91),
                ])],
            ),
            Self::Story => {
                let page = |spine: f32, edge: f32| {
                    polygon([(spine, 0.28), (edge, 0.15), (edge, 0.75), (spine, 0.88)])
                };
                (vec![page(0.46, 0.07), page(0.54, 0.93)], vec![])
            }
        }
    }
}

/// A shape whose halves mirror each other. From `top`, each half is two Bézier curves, whose
/// points are measured from the middle.
fn mirrored(top: f32, upper: [(f32, f32); 3], lower: [(f32, f32); 3]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(0.5, top);
    let down = [upper, lower].map(|curve| curve.map(|(x, y)| (0.5 + x, y)));
    let up = [
        [lower[1], lower[0], upper[2]],
        [upper[1], upper[0], (0.0, top)],
    ];
    let up = up.map(|curve| curve.map(|(x, y)| (0.5 - x, y)));
    for [first, second, to] in down.into_iter().chain(up) {
        path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    }
    path.close();
    path.finish()
}
