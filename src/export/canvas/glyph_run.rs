//! Glyphs that are drawn together.

use std::sync::Arc;

use tiny_skia::{Path, PathBuilder, Transform};

use super::font::Font;
use super::shaping::Glyph;
use super::{Drawing, Element, TextStyle};

/// For synthetic bold, the width of the outline in ems. For synthetic italics, the slant.
const THICKENING: f32 = 0.04;
const SLANT: f32 = 0.2;

/// Glyphs of one font and style, from left to right.
#[derive(Clone)]
pub(crate) struct GlyphRun {
    pub font: &'static Font,
    pub style: TextStyle,
    pub glyphs: Vec<Glyph>,
    pub paragraph: Arc<str>,
}

impl GlyphRun {
    /// With its baseline from the origin. A designer's font is one file, so its bold and italics
    /// are made by thickening and leaning it.
    pub(super) fn draw(self) -> Drawing {
        let TextStyle {
            fonts,
            typeface,
            size,
            colour,
            ..
        } = self.style;
        let (bold, italic) = typeface.stress();
        let (is_own, face) = (fonts.include(self.font), &self.font.face);
        let mut drawing = Drawing::default();
        if is_own && bold && !face.is_bold() {
            drawing.stroke(self.outline(), colour, size * THICKENING);
        }
        let slant = if is_own && italic && !face.is_italic() {
            -SLANT
        } else {
            0.0
        };
        drawing
            .elements
            .push((Transform::identity(), Element::Text(self)));
        drawing.transformed(Transform::from_skew(slant, 0.0))
    }

    pub(super) fn outline(&self) -> Option<Path> {
        let (size, unit) = (self.style.size, self.font.unit());
        let (mut outline, mut pen) = (PathBuilder::new(), Transform::from_scale(size, -size));
        for glyph in &self.glyphs {
            let place = pen
                .pre_translate(glyph.offset.0, glyph.offset.1)
                .pre_scale(unit, unit);
            if let Some(shape) = self
                .font
                .outline(glyph.id)
                .and_then(|it| it.transform(place))
            {
                outline.push_path(&shape);
            }
            pen = pen.pre_translate(glyph.advance, 0.0);
        }
        outline.finish()
    }

    pub(super) fn missing_characters(&self) -> impl Iterator<Item = char> {
        let blanks = self.glyphs.iter().filter(|glyph| glyph.id == 0);
        blanks
            .flat_map(|glyph| self.paragraph[glyph.cluster.clone()].chars())
            .filter(|&c| !self.font.has(c))
    }
}
