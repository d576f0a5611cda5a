//! The look of what stands or lies on the board: tiles, tokens and a stand-in for the monster.

use std::sync::Arc;

use super::front::picture;
use super::ornament::{frame, polar, thorn};
use super::{CardDesign, GREY, INK, RED, label};
use crate::export::canvas::{
    Align, Block, Drawing, POINT, Picture, TextStyle, Typeface, circle, line, rectangle,
};
use crate::export::face::Category;
use crate::monster::{Size, Terrain};

/// The side of one space of a tile.
pub(crate) const SPACE: f32 = 35.0;
/// The width and height of a stand-in.
pub(crate) const STAND_IN: (f32, f32) = (50.0, 64.0);

impl CardDesign {
    /// A piece of `terrain`, or a part of one, that covers `size`. `None` if its name cannot fit.
    pub(crate) fn tile(&self, terrain: &Terrain, size: Size) -> Option<Drawing> {
        let (width, height) = (
            f32::from(size.width) * SPACE,
            f32::from(size.height) * SPACE,
        );
        let colour = if terrain.hides {
            Category::HitLocation
        } else {
            Category::Terrain
        }
        .colour();
        let mut tile = Drawing::default();
        tile.fill(
            rectangle(0.0, 0.0, width, height),
            colour.on(self.paper, 0.12),
        );
        let faint = colour.on(self.paper, 0.3);
        for x in (1..size.width).map(|column| f32::from(column) * SPACE) {
            tile.stroke(line([(x, 0.0), (x, height)]), faint, 0.2);
        }
        for y in (1..size.height).map(|row| f32::from(row) * SPACE) {
            tile.stroke(line([(0.0, y), (width, y)]), faint, 0.2);
        }
        tile.stroke(rectangle(0.0, 0.0, width, height), GREY, 0.15);
        let weight = if terrain.impassable { 1.1 } else { 0.3 };
        tile.stroke(
            frame(2.0, 2.0, width - 2.0, height - 2.0, 2.5),
            colour,
            weight,
        );

        let marks = [
            (terrain.obstacle, "obstacle"),
            (terrain.impassable, "impassable"),
            (terrain.hides, "hiding place"),
        ];
        let room = width - 8.0;
        let mut words = self.name_within(&terrain.name, 13.0, room, height - 18.0)?;
        words.gap(1.0);
        for (_, mark) in marks.into_iter().filter(|&(has, _)| has) {
            words.push(
                label(mark, 6.0 * POINT, colour).block(room, Align::Centre),
                0.0,
            );
        }
        tile.put(words.drawing, 4.0, (height - words.height) / 2.0);
        Some(tile)
    }

    /// A disc with `name` on it, below `art` if there is any. `None` if the name cannot fit.
    pub(crate) fn token(
        &self,
        name: &str,
        diameter: f32,
        art: Option<&Arc<Picture>>,
    ) -> Option<Drawing> {
        const THORNS: u8 = 24;
        let radius = diameter / 2.0;
        let mut ring = Drawing::default();
        ring.fill(circle(0.0, 0.0, radius - 0.1), RED.on(self.paper, 0.08));
        ring.stroke(circle(0.0, 0.0, radius - 0.1), GREY, 0.15);
        ring.stroke(circle(0.0, 0.0, radius - 1.9), RED, 0.3);
        for turns in (0..THORNS).map(|nth| f32::from(nth) / f32::from(THORNS)) {
            ring.fill(thorn(turns, radius - 1.9, radius - 0.6, 0.012, 0.0), RED);
        }
        // The square inside the ring.
        let side = 2.0 * polar(radius - 1.2, 0.125).0;
        let name_room = if art.is_some() { side / 2.0 } else { side };
        let name = self.name_within(name, 10.0, side, name_room)?;
        let mut face = Block::default();
        if let Some(art) = art {
            face.push(picture(art, side - 2.0, side - 1.0 - name.height), 1.0);
        }
        face.push(name, 0.0);
        let mut token = Drawing::default();
        token.put(ring, radius, radius);
        token.put(
            face.drawing,
            radius - side / 2.0,
            radius - face.height / 2.0,
        );
        Some(token)
    }

    /// A flat figure to stand on the board: `art` or else the sigil, over `name` if that fits.
    pub(crate) fn stand_in(&self, name: &str, art: Option<&Arc<Picture>>) -> Drawing {
        let (width, height) = STAND_IN;
        let side = width - 8.0;
        let mut figure = Drawing::default();
        figure.stroke(frame(1.5, 1.5, width - 1.5, height - 1.5, 3.0), INK, 0.7);
        match art.map(|art| picture(art, side, side)) {
            Some(art) => figure.put(art.drawing, 4.0, (width - art.height) / 2.0),
            None => figure.put(
                self.sigil.draw(side / 2.0, INK, RED, self.paper),
                width / 2.0,
                width / 2.0,
            ),
        }
        let name = self.name_within(name, 16.0, side, 13.0).unwrap_or_default();
        figure.put(name.drawing, 4.0, width + 4.0 - name.height / 2.0);
        figure
    }

    /// `name` in the largest type up to `points` that fits, with its words whole if they can be.
    fn name_within(&self, name: &str, points: f32, width: f32, height: f32) -> Option<Block> {
        const SMALLEST: f32 = 4.0;
        let mut sizes = (0..)
            .map(|step| points - 0.5 * step as f32)
            .take_while(|&size| size >= SMALLEST);
        sizes.find_map(|size| {
            let style = TextStyle::new(Typeface::Title, size * POINT, INK).in_fonts(self.fonts);
            let is_whole = name.split(' ').all(|word| style.set(word).width() <= width);
            let block = style.set(name).block(width, Align::Centre);
            (block.height <= height && (is_whole || size < 6.0)).then_some(block)
        })
    }
}
