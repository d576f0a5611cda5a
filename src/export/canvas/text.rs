//! Sets text: shapes it into glyphs and breaks it into rows. What is measured here is what is
//! drawn.

use std::ops::Range;
use std::ptr;
use std::sync::Arc;

use rustybuzz::{Direction, UnicodeBuffer};
use textwrap::WordSeparator;
use tiny_skia::Transform;
use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::char::is_combining_mark;

use super::font::Font;
use super::{Block, Colour, Element, Typeface};

/// A row's height, and the depth of its baseline, in ems.
const LEADING: f32 = 1.22;
const BASELINE: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
    pub typeface: Typeface,
    pub size: f32,
    pub colour: Colour,
    /// Extra room after each letter, in ems.
    pub tracking: f32,
}

impl TextStyle {
    pub(crate) fn new(typeface: Typeface, size: f32, colour: Colour) -> Self {
        Self {
            typeface,
            size,
            colour,
            tracking: 0.0,
        }
    }

    /// Shapes `text` in this style.
    pub(crate) fn set(self, text: &str) -> Paragraph {
        Paragraph::new(&[(text, self)])
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
}

/// One shaped glyph. Its lengths are in ems.
#[derive(Clone)]
pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The bytes of the paragraph that it stands for.
    pub cluster: Range<usize>,
}

/// Glyphs of one font and style, from left to right.
#[derive(Clone)]
pub(crate) struct GlyphRun {
    pub font: &'static Font,
    pub style: TextStyle,
    pub glyphs: Vec<Glyph>,
    pub paragraph: Arc<str>,
}

impl GlyphRun {
    pub(super) fn missing_characters(&self) -> impl Iterator<Item = char> {
        let blanks = self.glyphs.iter().filter(|glyph| glyph.id == 0);
        blanks
            .flat_map(|glyph| self.paragraph[glyph.cluster.clone()].chars())
            .filter(|&c| !self.font.has(c))
    }
}

/// All that must be the same for characters to be shaped together.
#[derive(Clone, Copy)]
struct ShapingKey {
    font: &'static Font,
    style: TextStyle,
    level: Level,
}

impl PartialEq for ShapingKey {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.font, other.font) && self.style == other.style && self.level == other.level
    }
}

type ShapedGlyph = (ShapingKey, Glyph);

/// Shaped text, ready to be broken to any width.
pub(crate) struct Paragraph {
    text: Arc<str>,
    /// In reading order.
    glyphs: Vec<ShapedGlyph>,
    size: f32,
}

impl Paragraph {
    pub(crate) fn new(spans: &[(&str, TextStyle)]) -> Self {
        let text: Arc<str> = spans
            .iter()
            .map(|&(text, _)| text)
            .collect::<String>()
            .into();
        let levels = BidiInfo::new(&text, None).levels;
        let styles = spans
            .iter()
            .flat_map(|&(text, style)| text.chars().map(move |_| style));
        let mut characters: Vec<(ShapingKey, usize, char)> = Vec::new();
        for ((at, character), style) in text.char_indices().zip(styles) {
            let character = if character == '\n' { ' ' } else { character };
            let font = match characters.last() {
                Some((base, ..)) if is_combining_mark(character) && base.font.has(character) => {
                    base.font
                }
                _ => style.typeface.font_for(character),
            };
            characters.push((
                ShapingKey {
                    font,
                    style,
                    level: levels[at],
                },
                at,
                character,
            ));
        }
        let glyphs = characters
            .chunk_by(|a, b| a.0 == b.0)
            .flat_map(shape)
            .collect();
        Self {
            text,
            glyphs,
            size: spans
                .iter()
                .map(|(_, style)| style.size)
                .fold(0.0, f32::max),
        }
    }

    /// How wide it is when it is not broken.
    pub(crate) fn width(&self) -> f32 {
        width_of(&self.glyphs)
    }

    pub(crate) fn block(&self, width: f32, align: Align) -> Block {
        self.rows(width, align).into_iter().collect()
    }

    pub(crate) fn rows(&self, width: f32, align: Align) -> Vec<Block> {
        let breaks = self.breaks();
        let mut rows = self.break_into_rows(width, &breaks);
        if matches!(align, Align::Centre) && (2..=4).contains(&rows.len()) {
            // A few centred rows look best when they are of one length, with no word left alone.
            let whole_words = |row: &&[ShapedGlyph]| {
                row.last()
                    .is_some_and(|(_, last)| breaks.contains(&last.cluster.end))
            };
            let narrower = (10..20)
                .map(|twentieths| self.break_into_rows(width * twentieths as f32 / 20.0, &breaks));
            let mut as_few = narrower.filter(|narrow| narrow.len() == rows.len());
            rows = as_few
                .find(|narrow| narrow.iter().all(whole_words))
                .unwrap_or(rows);
        }
        let visible_length = |row: &[ShapedGlyph]| {
            row.iter()
                .rposition(|(_, it)| !self.is_blank(it))
                .map_or(0, |last| last + 1)
        };
        rows.into_iter()
            .map(|row| self.row(&row[..visible_length(row)], width, align))
            .collect()
    }

    fn break_into_rows(&self, width: f32, breaks: &[usize]) -> Vec<&[ShapedGlyph]> {
        let (mut rows, mut rest) = (Vec::new(), &self.glyphs[..]);
        while !rest.is_empty() {
            rows.extend(rest.split_off(..self.row_length(rest, width, breaks)));
        }
        rows
    }

    /// The bytes before which a row may end, in order.
    fn breaks(&self) -> Vec<usize> {
        let lengths = WordSeparator::new()
            .find_words(&self.text)
            .map(|word| word.word.len() + word.whitespace.len());
        let mut end = 0;
        lengths
            .map(|length| {
                end += length;
                end
            })
            .collect()
    }

    fn is_blank(&self, glyph: &Glyph) -> bool {
        self.text[glyph.cluster.clone()].trim().is_empty()
    }

    /// How many of `glyphs` go on one row: at least one. A word wider than the row is split.
    fn row_length(&self, glyphs: &[ShapedGlyph], width: f32, breaks: &[usize]) -> usize {
        let (mut used, mut words, mut letters) = (0.0, None, None);
        for (index, (key, glyph)) in glyphs.iter().enumerate() {
            if index > 0 && glyphs[index - 1].1.cluster != glyph.cluster {
                letters = Some(index);
                words = breaks
                    .binary_search(&glyph.cluster.start)
                    .map_or(words, |_| letters);
            }
            used += glyph.advance * key.style.size;
            if self.text[glyph.cluster.clone()].contains('\n') {
                return index + 1;
            }
            if let Some(length) = words
                .or(letters)
                .filter(|_| used > width && !self.is_blank(glyph))
            {
                return length;
            }
        }
        glyphs.len()
    }

    fn row(&self, glyphs: &[ShapedGlyph], width: f32, align: Align) -> Block {
        let levels: Vec<Level> = glyphs.iter().map(|(key, _)| key.level).collect();
        let seen: Vec<ShapedGlyph> = BidiInfo::reorder_visual(&levels)
            .into_iter()
            .map(|at| glyphs[at].clone())
            .collect();
        let mut x = match align {
            Align::Left => 0.0,
            Align::Centre => (width - width_of(glyphs)) / 2.0,
        };
        let mut row = Block {
            height: self.size * LEADING,
            ..Block::default()
        };
        for alike in seen.chunk_by(|a, b| a.0 == b.0) {
            let ShapingKey { font, style, .. } = alike[0].0;
            let glyphs = alike.iter().map(|(_, glyph)| glyph.clone()).collect();
            let run = GlyphRun {
                font,
                style,
                glyphs,
                paragraph: Arc::clone(&self.text),
            };
            row.drawing.elements.push((
                Transform::from_translate(x, self.size * BASELINE),
                Element::Text(run),
            ));
            x += width_of(alike);
        }
        row
    }
}

fn width_of(glyphs: &[ShapedGlyph]) -> f32 {
    glyphs
        .iter()
        .map(|(key, glyph)| glyph.advance * key.style.size)
        .sum()
}

/// Shapes characters of one setting, each given with its place in the paragraph.
fn shape(characters: &[(ShapingKey, usize, char)]) -> Vec<ShapedGlyph> {
    let Some(&(key, last_at, last)) = characters.last() else {
        return Vec::new();
    };
    let mut buffer = UnicodeBuffer::new();
    characters
        .iter()
        .for_each(|&(_, at, character)| buffer.add(character, at as u32));
    buffer.set_direction(if key.level.is_rtl() {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    let shaped = rustybuzz::shape(&key.font.face, &[], buffer);
    let mut placed: Vec<_> = shaped
        .glyph_infos()
        .iter()
        .zip(shaped.glyph_positions())
        .collect();
    if key.level.is_rtl() {
        placed.reverse();
    }
    let ems = |units: i32| units as f32 * key.font.unit();
    // Spacing out would tear apart the joined letters of scripts such as Arabic.
    let tracking = if key.level.is_rtl() {
        0.0
    } else {
        key.style.tracking
    };
    let glyphs = placed.iter().map(|(glyph, position)| {
        let next = placed.get(placed.partition_point(|(other, _)| other.cluster <= glyph.cluster));
        let end = next.map_or(last_at + last.len_utf8(), |(next, _)| next.cluster as usize);
        Glyph {
            id: glyph.glyph_id as u16,
            advance: ems(position.x_advance)
                + if position.x_advance == 0 {
                    0.0
                } else {
                    tracking
                },
            offset: (ems(position.x_offset), ems(position.y_offset)),
            cluster: glyph.cluster as usize..end,
        }
    });
    glyphs.map(|glyph| (key, glyph)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{ProptestConfig, proptest};
    use proptest::test_runner::RngSeed;

    use super::*;

    const STYLE: TextStyle = TextStyle {
        typeface: Typeface::Plain,
        size: 2.0,
        colour: Colour([0; 3]),
        tracking: 0.0,
    };

    /// Each row as it is seen from left to right, and how far right it reaches.
    fn rows(text: &str, width: f32) -> Vec<(String, f32)> {
        let read = |row: Block| {
            let (mut seen, mut reach) = (String::new(), 0.0);
            for (place, element) in row.drawing.elements {
                let Element::Text(run) = element else {
                    continue;
                };
                seen.extend(
                    run.glyphs
                        .iter()
                        .map(|glyph| &run.paragraph[glyph.cluster.clone()]),
                );
                reach = place.tx
                    + run
                        .glyphs
                        .iter()
                        .map(|glyph| glyph.advance * run.style.size)
                        .sum::<f32>();
            }
            (seen, reach)
        };
        STYLE
            .set(text)
            .rows(width, Align::Left)
            .into_iter()
            .map(read)
            .collect()
    }

    fn texts(text: &str, width: f32) -> Vec<String> {
        rows(text, width)
            .into_iter()
            .map(|(seen, _)| seen)
            .collect()
    }

    #[test]
    fn rows_end_between_words_and_at_line_breaks() {
        assert_eq!(
            texts("one two three\nfour", 9.0),
            ["one two", "three", "four"]
        );
    }

    #[test]
    fn hebrew_runs_from_right_to_left() {
        assert_eq!(texts("a אבג b", 50.0), ["a גבא b"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_letter_is_lost_and_no_row_is_too_wide(
            text in "[a-zéλж<&,+ \n-]{0,120}",
            width in 4.0f32..50.0,
        ) {
            let rows = rows(&text, width);
            assert!(rows.iter().all(|&(_, reach)| reach <= width + 0.001));
            let seen: String = rows.iter().flat_map(|(seen, _)| seen.split_whitespace()).collect();
            assert_eq!(seen, text.split_whitespace().collect::<String>());
        }
    }
}
