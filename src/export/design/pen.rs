//! The type size and colours in which one card's rules are drawn.

use crate::export::canvas::{Colour, Fonts, TextStyle, Typeface};

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub fonts: Fonts,
    pub size: f32,
    /// The smallest size that can be read.
    pub smallest: f32,
    pub colour: Colour,
    pub paper: Colour,
}

impl Pen {
    pub(super) fn style(self, typeface: Typeface, colour: Colour) -> TextStyle {
        TextStyle::new(typeface, self.size, colour).in_fonts(self.fonts)
    }

    /// The size of flavour text and labels, which grows more slowly than that of the rules.
    pub(super) fn small_size(self) -> f32 {
        self.smallest + (self.size - self.smallest) * 0.4
    }

    pub(super) fn tint(self, strength: f32) -> Colour {
        self.colour.on(self.paper, strength)
    }
}
