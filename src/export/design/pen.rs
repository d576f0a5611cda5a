//! The type size and colours in which one card's rules are drawn.

use super::INK;
use crate::export::canvas::{Colour, Fonts, TextStyle, Typeface};

#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub fonts: Fonts,
    pub size: f32,
    /// The smallest size that can be read.
    pub smallest: f32,
    pub colour: Colour,
    pub paper: Colour,
    /// The words that are set in bold wherever they stand.
    pub keywords: &'a [String],
}

impl Pen<'_> {
    pub(super) fn style(self, typeface: Typeface, colour: Colour) -> TextStyle {
        TextStyle::new(typeface, self.size, colour).in_fonts(self.fonts)
    }

    /// `text` in runs of plain type, with its keywords in bold.
    pub(super) fn runs(self, text: &str) -> Vec<(&str, TextStyle)> {
        let (plain, bold) = (
            self.style(Typeface::Plain, INK),
            self.style(Typeface::Bold, INK),
        );
        let is_in_word = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
        let keyword_at = |at: usize| {
            let ends = self.keywords.iter().filter_map(|word| {
                let (found, after) = text[at..].split_at_checked(word.len())?;
                (found.to_lowercase() == word.to_lowercase() && !is_in_word(after.chars().next()))
                    .then_some(at + word.len())
            });
            ends.max()
                .filter(|&end| end > at && !is_in_word(text[..at].chars().next_back()))
        };
        let (mut runs, mut done) = (Vec::new(), 0);
        for (at, _) in text.char_indices() {
            if let Some(end) = keyword_at(at).filter(|_| at >= done) {
                runs.extend([(&text[done..at], plain), (&text[at..end], bold)]);
                done = end;
            }
        }
        runs.push((&text[done..], plain));
        runs.retain(|(run, _)| !run.is_empty());
        runs
    }

    /// The size of flavour text and labels, which grows more slowly than that of the rules.
    pub(super) fn small_size(self) -> f32 {
        self.smallest + (self.size - self.smallest) * 0.4
    }

    pub(super) fn tint(self, strength: f32) -> Colour {
        self.colour.on(self.paper, strength)
    }
}
