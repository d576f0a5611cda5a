//! What surrounds a card's rules in each look: its ground, its heading and the line at its foot.

use std::ops::Range;

use super::ornament::{divider, fanged_band, frame, lozenge};
use super::{BORDER, CardDesign, GOLD, PARCHMENT, WHITE, label};
use crate::export::canvas::{
    Align, Block, Colour, Drawing, POINT, Picture, TextStyle, Typeface, circle, line, polygon,
    rectangle, rounded,
};
use crate::export::dress::Dress;
use crate::export::face::CardFace;
use crate::monster::look::Look;

/// The least height of a title, and the width of the symbol beside it.
const BAND: f32 = 8.0;
const SYMBOL: f32 = 6.4;
/// From a card's edge to the paper in the middle of a gilt card.
const GILT_PANEL: f32 = BORDER + 0.9;
/// How far its ribbon hangs over that paper.
const GILT_OVERLAP: f32 = 2.0;

pub(super) struct Frame<'a> {
    design: &'a CardDesign,
    face: &'a CardFace,
    dress: &'a Dress,
    /// It is a panel at the foot of the card, over art that fills the face.
    is_panel: bool,
    /// The designer's frame is both dark and pale under the rules, so they get paper of their own.
    needs_paper: bool,
    /// `None` if the designer's own picture is the frame.
    pub look: Option<Look>,
    pub paper: Colour,
    /// The colour of the card's headings.
    pub colour: Colour,
    /// From the card's edge to its text.
    pub margin: f32,
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        design: &'a CardDesign,
        face: &'a CardFace,
        dress: &'a Dress,
        is_panel: bool,
    ) -> Self {
        let picture = dress.ground.as_ref().filter(|_| !is_panel);
        let paper = design.paper_for(dress);
        let even = picture.and_then(|picture| even_ground(picture, design.height, paper));
        let paper = even.unwrap_or(paper);
        Self {
            design,
            face,
            dress,
            is_panel,
            needs_paper: picture.is_some() && even.is_none(),
            look: picture.is_none().then_some(dress.look),
            paper,
            colour: dress
                .colour
                .unwrap_or(face.category.colour())
                .legible_on(paper),
            margin: BORDER + if picture.is_some() { 4.0 } else { 2.2 },
        }
    }

    /// From the card's edge to art that is as wide as the frame.
    pub(super) fn inner_edge(&self) -> f32 {
        match self.look {
            Some(Look::Thorn | Look::Plain) => BORDER,
            Some(Look::Gilt) => GILT_PANEL,
            None => self.margin,
        }
    }

    /// How far below the end of the heading art that is as wide as the frame begins.
    pub(super) fn art_offset(&self, gap: f32) -> f32 {
        if self.look == Some(Look::Gilt) {
            -GILT_OVERLAP
        } else {
            gap
        }
    }

    /// All that lies under the words, from `top` down. A gilt card's paper ends at `foot`.
    pub(super) fn ground(&self, top: f32, heading: f32, foot: f32) -> Drawing {
        let CardDesign { width, height, .. } = *self.design;
        let mut ground = Drawing::default();
        let fill = if self.look == Some(Look::Gilt) {
            self.deep()
        } else {
            self.paper
        };
        if self.is_panel {
            let edge = BORDER - 0.6;
            let panel = rounded(
                edge,
                top + edge,
                width - 2.0 * edge,
                height - top - 2.0 * edge,
                1.0,
            );
            ground.fill(panel, fill);
        } else if let Some(picture) = &self.dress.ground {
            ground.fill(self.design.whole_card(), self.design.paper_for(self.dress));
            ground.cover(self.design.whole_card(), picture);
        } else if fill != self.design.paper {
            ground.fill(self.design.whole_card(), fill);
        }
        let (left, top, right, bottom) = (BORDER, top + BORDER, width - BORDER, height - BORDER);
        match self.look {
            Some(Look::Thorn) => ground.stroke(
                frame(left, top, right, bottom, 1.8),
                self.band_colour(),
                0.3,
            ),
            Some(Look::Gilt) => {
                ground.stroke(frame(left, top, right, bottom, 1.4), GOLD, 0.25);
                let paper_top = top - BORDER + heading - GILT_OVERLAP;
                let paper = frame(GILT_PANEL, paper_top, width - GILT_PANEL, foot, 1.0);
                ground.fill(paper, self.paper);
            }
            Some(Look::Plain) => ground.stroke(
                rounded(left, top, right - left, bottom - top, 2.0),
                self.colour,
                0.2,
            ),
            None if self.needs_paper => {
                let edge = self.margin - 1.5;
                let paper = rounded(edge, heading, width - 2.0 * edge, foot - heading, 1.5);
                ground.fill(paper, self.paper);
            }
            None => {}
        }
        ground
    }

    /// The title, the symbol and the sort of card, from the frame's top left corner. `None` if the
    /// title cannot fit.
    pub(super) fn heading(&self) -> Option<Block> {
        match self.look {
            Some(Look::Thorn) => self.thorn_heading(),
            Some(Look::Gilt) => self.gilt_heading(),
            Some(Look::Plain) | None => self.plain_heading(),
        }
    }

    /// A pennant over a band with fangs.
    fn thorn_heading(&self) -> Option<Block> {
        let (pole, right) = (self.margin, self.design.width - BORDER);
        let left = pole + SYMBOL + 1.7;
        let width = right - 1.6 - left;
        let title = self.title(width, self.band_colour().ink(), Align::Left)?;
        let band = BAND.max(title.height + 1.4);
        let (top, tail, middle) = (BORDER - 0.15, BORDER + band + 4.6, pole + SYMBOL / 2.0);
        let mut heading = Drawing::default();
        heading.fill(
            fanged_band(top, top, right + 0.15, BORDER + band),
            self.band_colour(),
        );
        let pennant = [
            (pole, top),
            (pole, tail),
            (middle, tail - 1.9),
            (pole + SYMBOL, tail),
            (pole + SYMBOL, top),
        ];
        heading.fill(polygon(pennant), self.colour);
        heading.stroke(line(pennant), self.paper, 0.3);
        heading.put(self.symbol(12.0, self.paper), middle, BORDER + band / 2.0);
        heading.fill(lozenge(middle, BORDER + band + 0.4, 0.6), self.paper);
        heading.put(title.drawing, left, BORDER + (band - title.height) / 2.0);
        let sort = self.sort(width, self.colour, Align::Left);
        heading.put(sort.drawing, left, BORDER + band + 1.7);
        Some(Block {
            drawing: heading,
            height: tail.max(BORDER + band + 1.7 + sort.height),
        })
    }

    /// A centred title over a ribbon, with the symbol on a seal at each end of it.
    fn gilt_heading(&self) -> Option<Block> {
        const SEAL: f32 = 2.5;
        let whole = self.design.width;
        let title = self.title(whole - 2.0 * self.margin, PARCHMENT, Align::Centre)?;
        let band = BAND.max(title.height + 1.4);
        let left = self.margin + 4.5;
        let sort = self.sort(whole - 2.0 * (left + SEAL + 0.5), WHITE, Align::Centre);
        let (top, ribbon) = (BORDER + band + 0.4, sort.height + 1.2);
        let colour = self.colour.legible_on(WHITE);
        let mut heading = Drawing::default();
        heading.put(
            title.drawing,
            self.margin,
            BORDER + 0.3 + (band - title.height) / 2.0,
        );
        let shape = rectangle(left, top, whole - 2.0 * left, ribbon);
        heading.fill(shape.clone(), colour);
        heading.stroke(shape, GOLD, 0.2);
        heading.put(sort.drawing, left + SEAL + 0.5, top + 0.6);
        for x in [left, whole - left] {
            let y = top + ribbon / 2.0;
            heading.fill(circle(x, y, SEAL), colour);
            heading.stroke(circle(x, y, SEAL), GOLD, 0.3);
            heading.put(self.symbol(8.0, WHITE), x, y);
        }
        Some(Block {
            drawing: heading,
            height: top + ribbon + 0.4,
        })
    }

    /// The symbol in a ring, and a rule under the title.
    fn plain_heading(&self) -> Option<Block> {
        let ground = self.behind(BORDER + 3.0..BORDER + 12.0);
        let top = BORDER + if self.look.is_some() { 0.8 } else { 2.0 };
        let colour = self.colour.legible_on(ground);
        let (left, right) = (self.margin + SYMBOL + 2.2, self.design.width - self.margin);
        let title = self.title(right - left, ground.ink(), Align::Left)?;
        let rule = top + (BAND - 0.8).max(title.height + 0.6);
        let (x, y) = (self.margin + SYMBOL / 2.0 + 0.3, top + 5.6);
        let mut heading = Drawing::default();
        heading.stroke(circle(x, y, SYMBOL / 2.0 + 0.3), colour, 0.3);
        heading.put(self.symbol(11.0, colour), x, y);
        heading.put(title.drawing, left, rule - 0.3 - title.height);
        heading.stroke(line([(left, rule), (right, rule)]), colour, 0.3);
        let sort = self.sort(right - left, colour, Align::Left);
        heading.put(sort.drawing, left, rule + 0.7);
        Some(Block {
            drawing: heading,
            height: rule + 1.6 + sort.height,
        })
    }

    /// The monster's name, its version and the card's credit.
    pub(super) fn foot(&self) -> Block {
        let (design, face) = (self.design, self.face);
        let width = design.width - 2.0 * self.margin;
        let parts = [
            Some(face.monster.clone()),
            design.version_mark(),
            face.credit.clone(),
        ];
        let text = Vec::from_iter(parts.into_iter().flatten()).join("  ·  ");
        let mut foot = Block {
            height: 0.8,
            ..Block::default()
        };
        let ink = match self.look {
            Some(Look::Gilt) => GOLD,
            _ => self
                .behind(design.height - BORDER - 6.5..design.height - BORDER - 3.0)
                .faint_ink(),
        };
        if self.look == Some(Look::Thorn) {
            foot.drawing = divider(width / 2.0, 0.0, width / 2.0, self.colour);
        }
        let style = TextStyle::new(Typeface::Plain, design.smallest_type(), ink);
        foot.push(style.set(&text).block(width, Align::Centre), 0.0);
        foot.gap(if self.look.is_some() { 0.7 } else { 3.5 });
        foot
    }

    /// On one line while the type is large, then two, then up to four.
    fn title(&self, width: f32, ink: Colour, align: Align) -> Option<Block> {
        let design = self.design;
        design.type_sizes(12.0).find_map(|size| {
            let style = TextStyle::new(Typeface::Title, size, ink).in_fonts(design.fonts);
            let rows = style.set(&self.face.title).rows(width, align);
            let allowed = match size * design.scale.min(1.0) / POINT {
                9.1.. => 1,
                7.1.. => 2,
                _ => 4,
            };
            (rows.len() <= allowed).then(|| rows.into_iter().collect())
        })
    }

    fn sort(&self, width: f32, ink: Colour, align: Align) -> Block {
        let size = self.design.smallest_type().max(5.75 * POINT);
        label(&self.face.sort, size, ink).block(width, align)
    }

    /// The category's symbol, about the origin.
    fn symbol(&self, points: f32, ink: Colour) -> Drawing {
        let style = TextStyle::new(Typeface::Title, points * POINT, ink);
        let symbol = style
            .set(self.face.category.symbol())
            .block(SYMBOL, Align::Centre);
        let mut centred = Drawing::default();
        centred.put(symbol.drawing, -SYMBOL / 2.0, -symbol.height * 0.485);
        centred
    }

    /// The colour that words stand on between these heights, in millimetres from the card's top.
    fn behind(&self, band: Range<f32>) -> Colour {
        let down = band.start / self.design.height..band.end / self.design.height;
        let picture = self.dress.ground.as_ref().filter(|_| self.look.is_none());
        let paper = self.design.paper_for(self.dress);
        picture.map_or(self.paper, |it| it.average(0.2..0.8, down, paper))
    }

    fn deep(&self) -> Colour {
        self.dress.theme.deepened()
    }

    /// On dark paper, a deep band would be lost.
    fn band_colour(&self) -> Colour {
        if self.paper.is_dark() {
            self.dress.theme.on(self.paper, 0.6)
        } else {
            self.deep()
        }
    }
}

/// The colour of `frame` under the rules of a card of this `height`, unless no one ink reads on
/// all of it.
fn even_ground(frame: &Picture, height: f32, paper: Colour) -> Option<Colour> {
    const PATCHES: u8 = 6;
    /// Less than for plain paper, since a frame is seldom without a stain or a shadow.
    const READABLE: f32 = 3.5;
    let (across, down) = (0.15..0.85, 18.0 / height..1.0 - 12.0 / height);
    let patches = |whole: &Range<f32>| {
        let (start, step) = (whole.start, (whole.end - whole.start) / f32::from(PATCHES));
        (0..PATCHES)
            .map(move |nth| start + step * f32::from(nth)..start + step * f32::from(nth + 1))
    };
    let ground = frame.average(across.clone(), down.clone(), paper);
    let is_readable = |x, y| ground.ink().contrast(frame.average(x, y, paper)) >= READABLE;
    let is_even = patches(&down).all(|y| patches(&across).all(|x| is_readable(x, y.clone())));
    is_even.then_some(ground)
}

impl CardDesign {
    /// "v0.2", or a version that is no number as it is written.
    pub(super) fn version_mark(&self) -> Option<String> {
        let version = self.version.as_ref()?;
        let prefix = if version.starts_with(char::is_numeric) {
            "v"
        } else {
            ""
        };
        Some(format!("{prefix}{version}"))
    }
}
