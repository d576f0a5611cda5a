//! The look of tokens and of minions' discs. Each kind has its own colour, rim and sign, so that
//! they can be told apart across a table, and in black and white.

use std::sync::Arc;

use tiny_skia::Path;

use super::ornament::{polar, star, thorn};
use super::{CardDesign, GREY, INK, whole_picture};
use crate::export::canvas::{Block, Colour, Drawing, Picture, circle, line, rounded};
use crate::export::fingerprint::fingerprint;
use crate::monster::look::{ArtStyle, Look};

const RIM: f32 = 2.0;
/// There are seven colours, five rims and eight signs, so no mixture of them comes twice.
const COLOURS: [Colour; 7] = [
    Colour([158, 34, 38]),
    Colour([30, 96, 150]),
    Colour([164, 112, 12]),
    Colour([40, 112, 70]),
    Colour([112, 56, 142]),
    Colour([190, 78, 22]),
    Colour([58, 62, 72]),
];

pub(crate) struct TokenFace<'a> {
    pub name: &'a str,
    /// Its place among the monster's kinds of token.
    pub number: usize,
    pub colour: Option<Colour>,
    pub art: Option<(ArtStyle, Arc<Picture>)>,
}

impl CardDesign {
    /// A disc, in the middle of an oblong base if the two sides differ. `None` if the name cannot
    /// fit.
    pub(crate) fn piece(&self, face: &TokenFace, (width, height): (f32, f32)) -> Option<Drawing> {
        let diameter = width.min(height);
        let mut piece = Drawing::default();
        if width != height {
            let base = rounded(0.1, 0.1, width - 0.2, height - 0.2, diameter / 2.0 - 0.1);
            piece.stroke(base, GREY, 0.15);
        }
        let disc = self.token(face, diameter)?;
        piece.put(disc, (width - diameter) / 2.0, (height - diameter) / 2.0);
        Some(piece)
    }

    fn token(&self, face: &TokenFace, diameter: f32) -> Option<Drawing> {
        // Each monster starts from its own place in the series, so that mixed sets differ too.
        let number = face.number + usize::from(fingerprint(self.name.as_bytes()) as u8);
        let face = &TokenFace {
            number,
            art: face.art.clone(),
            ..*face
        };
        let radius = diameter / 2.0 - 0.1;
        let colour = face.colour.unwrap_or(COLOURS[face.number % COLOURS.len()]);
        let (whole, inner) = (circle(0.0, 0.0, radius), circle(0.0, 0.0, radius - RIM));
        let mut token = Drawing::default();
        if let Some((ArtStyle::Finished, art)) = &face.art {
            token.cover(whole.clone(), art);
        } else {
            if self.dress.look == Look::Plain {
                token.stroke(inner, colour, 0.3);
                token.put(rim(face.number, radius, colour), 0.0, 0.0);
            } else {
                token.fill(whole.clone(), colour);
                token.fill(inner, colour.on(self.paper, 0.12));
                token.put(rim(face.number, radius, colour.ink()), 0.0, 0.0);
            }
            token.put(self.token_middle(face, radius - RIM, colour)?, 0.0, 0.0);
        }
        token.stroke(whole, GREY, 0.15);
        let mut placed = Drawing::default();
        placed.put(token, diameter / 2.0, diameter / 2.0);
        Some(placed)
    }

    /// What is within the rim, about the origin.
    fn token_middle(&self, face: &TokenFace, radius: f32, colour: Colour) -> Option<Drawing> {
        let side = radius * 1.6;
        let name = |points, height| self.name_within(face.name, points, INK, (side, height));
        let mut middle = Drawing::default();
        // A name that leaves no room for a sign goes without.
        let Some(short) = name(9.0, side * 0.45) else {
            let long = name(9.0, side).filter(|_| face.art.is_none())?;
            middle.put(long.drawing, -side / 2.0, -long.height / 2.0);
            return Some(middle);
        };
        let room = side * 0.94 - short.height;
        let mut block = Block::default();
        match &face.art {
            Some((ArtStyle::Inset, art)) => {
                block.push(whole_picture(art, side * 0.7, room), side * 0.15)
            }
            Some((_, art)) => {
                // A short name sits lower, where the disc is narrower.
                let narrow = self.name_within(face.name, 6.5, INK, (side * 0.75, 3.0));
                let (name, width, foot) = match narrow {
                    Some(name) => (name, side * 0.75, radius * 0.78),
                    None => (short, side, radius * 0.6),
                };
                let (x, y) = (-width / 2.0, foot - name.height);
                middle.cover(circle(0.0, 0.0, radius), art);
                middle.fill(rounded(x, y, width, name.height, 1.0), self.paper);
                middle.put(name.drawing, x, y);
                return Some(middle);
            }
            None => {
                block.height = room.min(side * 0.5);
                let mut sign = Drawing::default();
                sign.fill(
                    sign_shape(face.number, block.height * 0.47),
                    colour.legible_on(self.paper),
                );
                block.drawing.put(sign, side / 2.0, block.height / 2.0);
            }
        }
        block.push(short, 0.0);
        middle.put(block.drawing, -side / 2.0, -block.height / 2.0 - 0.4);
        Some(middle)
    }
}

fn rim(number: usize, radius: f32, ink: Colour) -> Drawing {
    let (inner, middle, outer) = (radius - RIM + 0.3, radius - RIM / 2.0, radius - 0.4);
    let around = |count: u8| (0..count).map(move |nth| f32::from(nth) / f32::from(count));
    let mut rim = Drawing::default();
    match number % 5 {
        0 => around(20).for_each(|turns| rim.fill(thorn(turns, inner, outer, 0.014, 0.0), ink)),
        1 => around(16)
            .map(|turns| polar(middle, turns))
            .for_each(|(x, y)| rim.fill(circle(x, y, 0.42), ink)),
        2 => rim.stroke(star(18, outer - 0.15, (inner + 0.15) / outer), ink, 0.22),
        3 => around(36).for_each(|turns| {
            rim.stroke(line([polar(inner, turns), polar(outer, turns)]), ink, 0.25)
        }),
        _ => rim.stroke(circle(0.0, 0.0, middle), ink, 0.45),
    }
    rim
}

fn sign_shape(number: usize, radius: f32) -> Option<Path> {
    const POINTS_AND_WAISTS: [(u8, f32); 8] = [
        (4, 0.36),
        (3, 0.5),
        (12, 0.97),
        (5, 0.42),
        (2, 0.7),
        (8, 0.55),
        (3, 1.0),
        (3, 0.2),
    ];
    let (points, waist) = POINTS_AND_WAISTS[number % POINTS_AND_WAISTS.len()];
    star(points, radius, waist)
}
