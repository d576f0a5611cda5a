//! The booklet's optional last page: the monster's figures, and a form for playtesters.

use super::flow::{Flow, TEXT_SIZE};
use crate::export::canvas::{Align, Block, POINT, TextStyle, Typeface, line, rectangle};
use crate::export::design::{GREY, INK};
use crate::questions::booklet::BookletFigures;

/// From one line to write on to the next.
const LINE_HEIGHT: f32 = 8.5;

impl Flow<'_> {
    pub(super) fn playtest_page(&mut self, figures: &BookletFigures) {
        self.new_page();
        self.chapter("For Playtesters");
        self.heading("What to expect");
        let row = |cells: &[String; 7]| {
            let rest = cells[1..].iter().map(|cell| self.cell(cell));
            [self.name_cell(&cells[0])]
                .into_iter()
                .chain(rest)
                .collect()
        };
        self.table(
            &BookletFigures::HEAD,
            figures.rows.iter().map(row).collect(),
            Align::Centre,
        );
        let small = TextStyle {
            size: 7.5 * POINT,
            ..self.style(Typeface::Plain, GREY)
        };
        self.text(&small.set(&figures.notes.join(" ")), Align::Left);

        self.heading("What happened at your table");
        self.blanks(&["Your name", "Date"]);
        self.blanks(&["Level", "Lantern year", "Survivors"]);
        self.blanks(&["Rounds", "Wounds dealt", "Deaths"]);
        self.boxes("The survivors", &["won", "lost", "gave up"]);
        self.boxes(
            "The fight was",
            &["too easy", "fair", "hard but fair", "unfair"],
        );
        self.boxes(
            "It lasted",
            &["too short a time", "long enough", "too long"],
        );
        for question in [
            "Weapons and armor that you brought",
            "The best moment",
            "A card that felt unfair, or did nothing",
            "A rule that you had to guess at",
        ] {
            self.blanks(&[question]);
            self.blanks(&[""]);
        }
    }

    /// A row of labels, each followed by a line to write on.
    fn blanks(&mut self, labels: &[&str]) {
        let pitch = (self.width + 4.0) / labels.len() as f32;
        let mut row = Block {
            height: LINE_HEIGHT,
            ..Block::default()
        };
        for (column, label) in labels.iter().enumerate() {
            let x = column as f32 * pitch;
            let from = x + self.write_on(&mut row, label, x);
            row.drawing.stroke(
                line([from, x + pitch - 4.0].map(|x| (x, LINE_HEIGHT))),
                GREY,
                0.12,
            );
        }
        self.add(row);
    }

    /// `lead`, and a box to tick for each of `choices`.
    fn boxes(&mut self, lead: &str, choices: &[&str]) {
        let mut row = Block {
            height: LINE_HEIGHT,
            ..Block::default()
        };
        self.write_on(&mut row, lead, 0.0);
        for (column, choice) in choices.iter().enumerate() {
            let x = 30.0 + column as f32 * 36.0;
            row.drawing
                .stroke(rectangle(x, LINE_HEIGHT - 3.3, 3.2, 3.2), INK, 0.2);
            self.write_on(&mut row, choice, x + 4.6);
        }
        self.add(row);
    }

    /// Returns the width that `text` takes.
    fn write_on(&self, row: &mut Block, text: &str, x: f32) -> f32 {
        let text = self.cell(text);
        row.drawing.put(
            text.block(self.width, Align::Left).drawing,
            x,
            LINE_HEIGHT - TEXT_SIZE * 1.1,
        );
        text.width() + 1.0
    }
}
