//! The front of a card: its parts, and the largest type in which they all fit.

use std::sync::Arc;

use tiny_skia::Transform;

use super::ornament::{divider, fanged_band, frame, lozenge};
use super::pen::Pen;
use super::{BORDER, CardDesign, GREY, INK, diagram, label};
use crate::export::canvas::{
    Align, Block, Drawing, Element, POINT, Picture, TextStyle, Typeface, line, polygon,
};
use crate::export::face::{CardFace, Category};

/// From a card's edge to its text.
const MARGIN: f32 = BORDER + 2.2;
const LARGEST_POINTS: f32 = 8.25;
/// The least height that is kept for art or for a track's dial.
const PICTURE_ROOM: f32 = 16.0;
const GAP: f32 = 1.3;
/// Text that overflows by this many card heights cannot fit at any size, so the search stops.
const MAX_OVERFLOW: f32 = 20.0;

impl CardDesign {
    /// `None` if it cannot fit in readable type. Nothing is ever cut off.
    pub(crate) fn front(&self, face: &CardFace, art: Option<&Arc<Picture>>) -> Option<Drawing> {
        let (title_band, credit_line) = (self.title_band(face)?, self.credit_line(face));
        let (top, bottom) = (
            title_band.height + GAP,
            self.height - BORDER - credit_line.height - GAP,
        );
        let width = self.width - 2.0 * MARGIN;
        let has_picture = art.is_some() || face.category == Category::Track;
        let attempts = self.type_sizes(LARGEST_POINTS).map(|size| {
            let pen = Pen {
                fonts: self.fonts,
                size,
                smallest: self.smallest_type(),
                colour: face.category.colour(),
                paper: self.paper,
                keywords: &face.keywords,
            };
            let is_landscape = self.width > 1.25 * self.height;
            let rules = if is_landscape {
                pen.rules_in_columns(face, width)
            } else {
                pen.rules(face, width)
            };
            let footer = pen.footer(face, width);
            let footer_gap = if footer.height > 0.0 { GAP } else { 0.0 };
            let spare = bottom - top - rules.height - footer.height - footer_gap;
            (size, rules, footer, spare)
        });
        // Larger type must leave more room for a picture. At 6.5 points or less it need only leave
        // the minimum.
        let picture_room =
            |size: f32| PICTURE_ROOM + (size * self.scale / POINT - 6.5).max(0.0) * 8.0;
        let (_, rules, footer, mut spare) = attempts
            .take_while(|&(.., spare)| spare > -MAX_OVERFLOW * self.height)
            .find(|&(size, .., spare)| {
                spare >= if has_picture { picture_room(size) } else { 0.0 }
            })?;

        let mut card = Drawing::default();
        card.stroke(
            frame(
                BORDER,
                BORDER,
                self.width - BORDER,
                self.height - BORDER,
                1.8,
            ),
            INK,
            0.3,
        );
        card.put(title_band.drawing, 0.0, 0.0);
        let mut body = Block::default();
        if let Some(art) = art {
            body.push(picture(art, width, spare - GAP), 0.0);
        } else if face.category == Category::Track {
            body.push(
                diagram::dial(
                    &face.thresholds,
                    width,
                    spare - GAP,
                    face.category.colour(),
                    self.paper,
                ),
                0.0,
            );
        }
        body.gap(GAP);
        spare -= body.height;
        body.push(rules, 0.0);
        if spare > 21.0 {
            let (dark, bright) = (
                INK.on(self.paper, 0.1),
                face.category.colour().on(self.paper, 0.18),
            );
            let watermark =
                self.sigil
                    .draw((spare / 2.0 - 2.0).min(15.0), dark, bright, self.paper);
            card.put(watermark, self.width / 2.0, top + body.height + spare / 2.0);
        }
        card.put(body.drawing, MARGIN, top);
        card.put(footer.drawing, MARGIN, bottom - footer.height);
        card.put(credit_line.drawing, MARGIN, bottom + GAP);
        Some(self.enlarged(card))
    }

    /// The title band, the pennant and the sort of card, from the card's top left corner.
    fn title_band(&self, face: &CardFace) -> Option<Block> {
        const BAND: f32 = 8.0;
        const PENNANT: f32 = 6.4;
        let colour = face.category.colour();
        let (pole, right) = (MARGIN, self.width - BORDER);
        let left = pole + PENNANT + 1.7;
        let width = right - 1.6 - left;
        // One line while the type is large, then two, then up to four.
        let title = self.type_sizes(12.0).find_map(|size| {
            let rows = TextStyle::new(Typeface::Title, size, self.paper)
                .in_fonts(self.fonts)
                .set(&face.title)
                .rows(width, Align::Left);
            let allowed = match size * self.scale.min(1.0) / POINT {
                9.1.. => 1,
                7.1.. => 2,
                _ => 4,
            };
            (rows.len() <= allowed).then(|| rows.into_iter().collect::<Block>())
        })?;
        let band = BAND.max(title.height + 1.4);
        let mut title_band = Drawing::default();
        title_band.fill(
            fanged_band(BORDER - 0.15, BORDER - 0.15, right + 0.15, BORDER + band),
            INK,
        );

        let (top, tail, middle) = (BORDER - 0.15, BORDER + band + 4.6, pole + PENNANT / 2.0);
        let pennant = [
            (pole, top),
            (pole, tail),
            (middle, tail - 1.9),
            (pole + PENNANT, tail),
            (pole + PENNANT, top),
        ];
        title_band.fill(polygon(pennant), colour);
        title_band.stroke(line(pennant), self.paper, 0.3);
        let emblem =
            TextStyle::new(Typeface::Title, 12.5 * POINT, self.paper).set(face.category.emblem());
        let emblem = emblem.block(PENNANT, Align::Centre);
        title_band.put(
            emblem.drawing,
            pole,
            BORDER + (band - emblem.height) / 2.0 + 0.1,
        );
        title_band.fill(lozenge(middle, BORDER + band + 0.4, 0.6), self.paper);
        title_band.put(title.drawing, left, BORDER + (band - title.height) / 2.0);

        let sort = label(&face.sort, self.smallest_type().max(6.0 * POINT), colour)
            .block(width, Align::Left);
        title_band.put(sort.drawing, left, BORDER + band + 1.7);
        Some(Block {
            drawing: title_band,
            height: tail.max(BORDER + band + 1.7 + sort.height),
        })
    }

    /// The monster's name and the card's credit.
    fn credit_line(&self, face: &CardFace) -> Block {
        let width = self.width - 2.0 * MARGIN;
        let credit = face.credit.iter().map(|credit| format!("  ·  {credit}"));
        let text: String = [face.monster.clone()].into_iter().chain(credit).collect();
        let mut credit_line = Block {
            drawing: divider(width / 2.0, 0.0, width / 2.0, face.category.colour()),
            height: 0.8,
        };
        credit_line.push(
            TextStyle::new(Typeface::Plain, self.smallest_type(), GREY)
                .set(&text)
                .block(width, Align::Centre),
            0.0,
        );
        credit_line.gap(0.7);
        credit_line
    }
}

/// The whole of `art`, as large as fits, in the middle.
pub(super) fn picture(art: &Arc<Picture>, width: f32, height: f32) -> Block {
    let scale = (width / art.width as f32).min(height / art.height as f32);
    let place = Transform::from_translate((width - art.width as f32 * scale) / 2.0, 0.0)
        .pre_scale(scale, scale);
    Block {
        drawing: Drawing {
            elements: vec![(place, Element::Picture(Arc::clone(art)))],
        },
        height: art.height as f32 * scale,
    }
}
