//! The pictures that Tabletop Simulator loads: sheets of cards, and single pieces and pages.

use anyhow::Result;
use tiny_skia::Transform;

use crate::export::canvas::{Colour, Drawing, encode_png, paint};
use crate::export::cut_outs::png;
use crate::export::design::CardDesign;
use crate::export::files::NamedFile;
use crate::export::fingerprint::fingerprint;
use crate::export::layout::{CardLayout, SetLayout};
use crate::export::sizes::{CardSize, RESOLUTION};
use crate::text::slug;

const MAX_COLUMNS: usize = 10;
const MAX_ROWS: usize = 7;
const MAX_PIXELS: usize = 4096;
/// Pages and pieces are at most this many pixels on their longer side.
const SINGLE_PIXELS: f32 = 1800.0;

/// The cards of one deck that share a picture.
pub(super) struct CardSheet<'a> {
    pub cards: Vec<&'a CardLayout>,
    pub columns: usize,
    pub rows: usize,
    pub picture: NamedFile,
}

/// The cards of `layout`, deck by deck, in as many at a time as fit a sheet.
pub(super) fn batches(layout: &SetLayout) -> Vec<Vec<&CardLayout>> {
    // A designer's deck may have the name of one of ours, but not its back.
    let same_deck = |a: &CardLayout, b: &CardLayout| {
        let (a, b) = (&a.item.face.category, &b.item.face.category);
        a.deck() == b.deck() && a.back() == b.back()
    };
    let mut cards: Vec<&CardLayout> = layout.cards.iter().collect();
    cards.sort_by_key(|card| layout.cards.iter().position(|first| same_deck(first, card)));
    let decks = cards.chunk_by(|a, b| same_deck(a, b));
    decks
        .flat_map(|deck| deck.chunks(MAX_COLUMNS * MAX_ROWS))
        .map(<[_]>::to_vec)
        .collect()
}

impl<'a> CardSheet<'a> {
    pub(super) fn new(cards: Vec<&'a CardLayout>, design: &CardDesign) -> Result<Self> {
        let (columns, rows) = sheet_grid(cards.len(), design.size);
        let fronts: Vec<&Drawing> = cards.iter().map(|card| &card.front).collect();
        let picture = picture(
            cards[0].item.face.category.deck(),
            &fronts,
            (columns, rows),
            design,
        )?;
        Ok(Self {
            cards,
            columns,
            rows,
            picture,
        })
    }
}

/// The columns and rows that make a sheet nearest to square, and so its cards largest. Each is at
/// least 2, the least that the game's own import offers.
fn sheet_grid(cards: usize, size: CardSize) -> (usize, usize) {
    let square = (cards as f32 * size.height / size.width).sqrt().ceil() as usize;
    let rows = cards
        .div_ceil(square.clamp(2, MAX_COLUMNS))
        .clamp(2, MAX_ROWS);
    (cards.div_ceil(rows).max(2), rows)
}

/// Cards side by side with no gap.
pub(super) fn picture(
    name: &str,
    cards: &[&Drawing],
    (columns, rows): (usize, usize),
    design: &CardDesign,
) -> Result<NamedFile> {
    let CardSize { width, height } = design.size;
    let largest = |cards: usize, length: f32| (MAX_PIXELS / cards) as f32 / length;
    let resolution = RESOLUTION
        .min(largest(columns, width))
        .min(largest(rows, height));
    let (across, down) = ((width * resolution).round(), (height * resolution).round());
    let mut sheet = Drawing::default();
    for (slot, &card) in cards.iter().enumerate() {
        sheet.put(
            card.clone(),
            (slot % columns) as f32 * width,
            (slot / columns) as f32 * height,
        );
    }
    let size = (across as u32 * columns as u32, down as u32 * rows as u32);
    let view = Transform::from_scale(across / width, down / height);
    Ok(named(
        name,
        encode_png(&paint(&sheet, size, design.paper, view)?, resolution)?,
    ))
}

/// A page or a piece, of this width and height.
pub(super) fn single(
    name: &str,
    drawing: &Drawing,
    size: (f32, f32),
    background: Colour,
) -> Result<NamedFile> {
    let resolution = RESOLUTION.min(SINGLE_PIXELS / size.0.max(size.1));
    Ok(named(name, png(drawing, size, resolution, background)?))
}

/// The game caches a picture by its address for ever, so the name includes a hash of the contents.
fn named(name: &str, file: Vec<u8>) -> NamedFile {
    (
        format!("{}-{:08x}.png", slug(name), fingerprint(&file)),
        file,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_batch_fits_a_sheet_that_the_game_accepts() {
        for size in ["standard", "44x200", "150x63"].map(|size| size.parse().unwrap()) {
            for cards in 1..=MAX_COLUMNS * MAX_ROWS {
                let (columns, rows) = sheet_grid(cards, size);
                assert!(
                    columns * rows >= cards && columns <= MAX_COLUMNS && rows <= MAX_ROWS,
                    "{cards}"
                );
            }
        }
    }
}
