//! The look of what lies or stands on the board: tiles, and a stand-in for the monster.

use std::sync::Arc;

use tiny_skia::{Path, Rect};

use super::ornament::frame;
use super::{CardDesign, GREY, INK, label, whole_picture};
use crate::export::canvas::{
    Align, Block, Colour, Drawing, POINT, Picture, TextStyle, Typeface, line, rectangle, rounded,
    svg_path,
};
use crate::export::face::Category;
use crate::monster::look::Look;
use crate::monster::{Size, Terrain};

/// The side of one space of a tile.
pub(crate) const SPACE: f32 = 35.0;
/// The width and height of a stand-in.
pub(crate) const STAND_IN: (f32, f32) = (50.0, 64.0);

impl CardDesign {
    /// The part of a piece of `terrain` that covers `size`, from the space at `corner`, and says
    /// which `part` it is if there are several. `None` if its name cannot fit.
    pub(crate) fn tile(
        &self,
        terrain: &Terrain,
        (corner, size): ((i8, i8), Size),
        part: Option<&str>,
        art: Option<&Arc<Picture>>,
    ) -> Option<Drawing> {
        let length = |spaces: i8| f32::from(spaces) * SPACE;
        let (width, height) = (length(size.width), length(size.height));
        let (colour, motif) = scenery(terrain);
        let mut tile = Drawing::default();
        let outline = rectangle(0.0, 0.0, width, height);
        if let Some(art) = art {
            let Size { width, height } = terrain.size;
            let whole = Rect::from_xywh(
                -length(corner.0),
                -length(corner.1),
                length(width),
                length(height),
            );
            tile.cover_part(outline.clone(), whole, art);
        } else if self.dress.look != Look::Plain {
            tile.fill(outline.clone(), colour.on(self.paper, 0.16));
            tile.put(strewn(motif, size, colour.on(self.paper, 0.42)), 0.0, 0.0);
        }
        let faint = colour.on(self.paper, 0.45);
        for x in (1..size.width).map(length) {
            tile.stroke(line([(x, 0.0), (x, height)]), faint, 0.2);
        }
        for y in (1..size.height).map(length) {
            tile.stroke(line([(0.0, y), (width, y)]), faint, 0.2);
        }
        tile.stroke(outline, GREY, 0.15);
        let weight = if terrain.impassable { 1.1 } else { 0.3 };
        tile.stroke(
            frame(1.8, 1.8, width - 1.8, height - 1.8, 2.5),
            colour,
            weight,
        );

        let marks = [
            (terrain.obstacle, "obstacle"),
            (terrain.impassable, "impassable"),
            (terrain.hides, "hiding place"),
            (part.is_some(), part.unwrap_or_default()),
        ];
        let room = (width - 10.0).min(40.0);
        let points = if art.is_some() { 8.0 } else { 10.5 };
        let mut words =
            self.name_within(&terrain.name, points, INK, (room - 3.0, height - 18.0))?;
        for (_, mark) in marks.into_iter().filter(|&(has, _)| has) {
            words.push(
                label(mark, 5.0 * POINT, colour).block(room - 3.0, Align::Centre),
                0.0,
            );
        }
        // The name keeps clear of the middle of a picture.
        let (x, free) = ((width - room) / 2.0, height - words.height);
        let y = if art.is_some() {
            free - 4.6
        } else {
            free / 2.0
        };
        let plaque = rounded(x, y - 0.8, room, words.height + 1.6, 1.0);
        tile.fill(plaque.clone(), self.paper);
        tile.stroke(plaque, colour, 0.2);
        tile.put(words.drawing, x + 1.5, y);
        Some(tile)
    }

    /// A flat figure to stand on the board: `art` or else the emblem, over `name` if that fits.
    pub(crate) fn stand_in(&self, name: &str, art: Option<&Arc<Picture>>) -> Drawing {
        let (width, height) = STAND_IN;
        let side = width - 8.0;
        let mut figure = Drawing::default();
        figure.stroke(frame(1.5, 1.5, width - 1.5, height - 1.5, 3.0), INK, 0.7);
        match art.map(|art| whole_picture(art, side, side)) {
            Some(art) => figure.put(art.drawing, 4.0, (width - art.height) / 2.0),
            None => figure.put(self.own_emblem(side / 2.0), width / 2.0, width / 2.0),
        }
        let name = self
            .name_within(name, 16.0, INK, (side, 13.0))
            .unwrap_or_default();
        figure.put(name.drawing, 4.0, width + 4.0 - name.height / 2.0);
        figure
    }

    /// `name` in the largest type up to `points` that fits, with its words whole if they can be.
    pub(super) fn name_within(
        &self,
        name: &str,
        points: f32,
        ink: Colour,
        (width, height): (f32, f32),
    ) -> Option<Block> {
        const SMALLEST: f32 = 4.0;
        let mut sizes = (0..)
            .map(|step| points - 0.5 * step as f32)
            .take_while(|&size| size >= SMALLEST);
        sizes.find_map(|size| {
            let style = TextStyle::new(Typeface::Title, size * POINT, ink).in_fonts(self.fonts);
            let is_whole = name.split(' ').all(|word| style.set(word).width() <= width);
            let block = style.set(name).block(width, Align::Centre);
            (block.height <= height && (is_whole || size < 5.0)).then_some(block)
        })
    }
}

/// The colour of `terrain`, and a small shape that says what it does: grass, rocks or ripples.
fn scenery(terrain: &Terrain) -> (Colour, Option<Path>) {
    let (colour, motif) = if terrain.hides {
        let grass = "M-1 2 Q-1 0 -2.6 -1.2 Q-0.7 -0.6 -0.3 1 Q-0.4 -1 0.4 -2.8 Q0.2 -1 0.5 1 \
                     Q1 -0.4 2.6 -0.8 Q1.2 0.2 1 2Z";
        (Category::HitLocation.colour(), grass)
    } else if terrain.obstacle || terrain.impassable {
        let rocks =
            "M-2.4 1.4 L-1.8 -0.6 L-0.2 -1.5 L0.9 -0.4 L0.6 1.4Z M1 1.4 L1.3 0.1 L2.1 0 L2.6 1.4Z";
        (Colour([84, 84, 96]), rocks)
    } else {
        let ripple = "M-2.6 0.3 Q-1.3 -1.3 0 -0.2 T2.6 -0.3 Q1.3 1.3 0 0.3 T-2.6 0.3Z";
        (Category::Terrain.colour(), ripple)
    };
    (colour, svg_path(motif))
}

/// `motif` in staggered rows over a tile, clear of its frame.
fn strewn(motif: Option<Path>, size: Size, colour: Colour) -> Drawing {
    const TO_A_SPACE: i32 = 6;
    let pitch = SPACE / TO_A_SPACE as f32;
    let mut one = Drawing::default();
    one.fill(motif, colour);
    let mut all = Drawing::default();
    for row in 1..i32::from(size.height) * TO_A_SPACE {
        for column in (1..i32::from(size.width) * TO_A_SPACE).filter(|it| (it + row) % 2 == 1) {
            all.put(one.clone(), column as f32 * pitch, row as f32 * pitch);
        }
    }
    all
}
