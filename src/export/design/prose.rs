//! The designer's own words on a card: Markdown, and a table to roll on.

use super::INK;
use super::pen::Pen;
use crate::export::canvas::{Align, Block, RichText, Typeface, line, rectangle};
use crate::export::face::CardFace;
use crate::monster::release::TableRow;

impl Pen<'_> {
    pub(super) fn prose(self, face: &CardFace, width: f32) -> Block {
        let mut prose = face
            .prose
            .block(self.style(Typeface::Plain, INK), width, Align::Left);
        if !face.roll_table.is_empty() {
            prose.gap(self.size * 0.6);
            prose.push(self.roll_table(&face.roll_table, width), 0.0);
        }
        prose
    }

    fn roll_table(self, rows: &[TableRow], width: f32) -> Block {
        let rolls: Vec<_> = rows
            .iter()
            .map(|row| self.style(Typeface::Title, self.colour).set(&row.rolls()))
            .collect();
        let column = rolls.iter().map(|rolls| rolls.width()).fold(0.0, f32::max) + 2.0;
        let padding = self.size * 0.25;
        let rule = |block: &mut Block, y| {
            block
                .drawing
                .stroke(line([(0.0, y), (width, y)]), self.tint(0.7), 0.15)
        };
        let mut table = Block::default();
        for (row, rolls) in rows.iter().zip(rolls) {
            let rolls = rolls.block(column, Align::Centre);
            let style = self.style(Typeface::Plain, INK);
            let text = RichText::parse(&row.text).block(style, width - column - 1.0, Align::Left);
            let height = text.height.max(rolls.height) + 2.0 * padding;
            let mut strip = Block {
                height,
                ..Block::default()
            };
            strip
                .drawing
                .fill(rectangle(0.0, 0.0, column, height), self.tint(0.14));
            strip
                .drawing
                .put(rolls.drawing, 0.0, (height - rolls.height) / 2.0);
            strip.drawing.put(text.drawing, column + 1.0, padding);
            rule(&mut strip, 0.0);
            table.push(strip, 0.0);
        }
        let bottom = table.height;
        rule(&mut table, bottom);
        table
    }
}
