//! Arranges cards on sheets of paper, with cut marks, and their backs behind them.

use std::iter;

use super::canvas::{Colour, Drawing, line};
use super::layout::{CardLayout, SetLayout};
use super::progress::Progress;
use super::sizes::{CardSize, Offset, Paper};

/// Few printers can print nearer to the paper's edge than this. It still leaves room for three rows
/// of standard cards on Letter paper.
const MARGIN: f32 = 6.0;
const MARK_COLOUR: Colour = Colour([110; 3]);
const MARK_WIDTH: f32 = 0.1;

/// The places of the cards, centred on the page. Cards touch, so that one cut separates two of
/// them.
struct PageGrid {
    card: CardSize,
    columns: usize,
    rows: usize,
    left: f32,
    top: f32,
}

/// With `backs`, every odd page is a front, and the next is its back when the sheet turns on its
/// long edge.
pub(super) fn pages(
    mut pages: Vec<Drawing>,
    layout: &SetLayout,
    paper: Paper,
    backs: Option<Offset>,
    progress: &Progress,
) -> Vec<Drawing> {
    if backs.is_some() && pages.len() % 2 == 1 {
        pages.push(Drawing::default());
    }
    let grid = PageGrid::new(layout.design.size, paper);
    let distinct = layout.cards.iter().inspect(|_| progress.step());
    let copies: Vec<&CardLayout> = distinct
        .flat_map(|card| iter::repeat_n(card, card.item.copies))
        .collect();
    for sheet in copies.chunks(grid.columns * grid.rows) {
        let (mut front, mut back) = (grid.cut_marks(sheet.len()), Drawing::default());
        for (slot, card) in sheet.iter().enumerate() {
            let (column, row) = (slot % grid.columns, slot / grid.columns);
            let (x, y) = grid.corner(column, row);
            front.put(card.front.clone(), x, y);
            if let Some(Offset { right, down }) = backs {
                let (x, y) = grid.corner(grid.columns - 1 - column, row);
                back.put(
                    layout.back(card.item.face.category.back()).clone(),
                    x + right,
                    y + down,
                );
            }
        }
        pages.push(front);
        pages.extend(backs.map(|_| back));
    }
    pages
}

impl PageGrid {
    fn new(card: CardSize, paper: Paper) -> Self {
        let fit = |page: f32, card: f32| {
            let cards = ((page - 2.0 * MARGIN) / card).floor();
            (cards as usize, (page - cards * card) / 2.0)
        };
        let (width, height) = paper.size();
        let ((columns, left), (rows, top)) = (fit(width, card.width), fit(height, card.height));
        Self {
            card,
            columns,
            rows,
            left,
            top,
        }
    }

    fn corner(&self, column: usize, row: usize) -> (f32, f32) {
        (
            self.left + column as f32 * self.card.width,
            self.top + row as f32 * self.card.height,
        )
    }

    /// A small cross at each corner of `cards` cards, drawn out into the margins to lay a ruler
    /// against.
    fn cut_marks(&self, cards: usize) -> Drawing {
        let (columns, rows) = (cards.min(self.columns), cards.div_ceil(self.columns));
        let arm = |outermost: bool| if outermost { 5.0 } else { 1.2 };
        let mut marks = Drawing::default();
        for (column, row) in
            (0..=rows).flat_map(|row| (0..=columns).map(move |column| (column, row)))
        {
            let (x, y) = self.corner(column, row);
            marks.stroke(
                line([(x - arm(column == 0), y), (x + arm(column == columns), y)]),
                MARK_COLOUR,
                MARK_WIDTH,
            );
            marks.stroke(
                line([(x, y - arm(row == 0)), (x, y + arm(row == rows))]),
                MARK_COLOUR,
                MARK_WIDTH,
            );
        }
        marks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nine_standard_cards_and_one_of_the_largest_fit_either_paper() {
        for paper in [Paper::A4, Paper::Letter] {
            let grids = [CardSize::STANDARD, "150x200".parse().unwrap()]
                .map(|card| PageGrid::new(card, paper));
            assert_eq!(
                grids.map(|grid| (grid.columns, grid.rows)),
                [(3, 3), (1, 1)]
            );
        }
    }
}
