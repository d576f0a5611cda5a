//! Terrain tiles, minions and tokens, and sheets to cut them from.

use std::iter;

use anyhow::Result;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tiny_skia::Transform;

use super::Paper;
use super::art::Art;
use super::assets::ArtCache;
use super::canvas::{Colour, Drawing, encode_png, paint};
use super::design::{CardDesign, CutOut, CutOutKind, SPACE, TokenFace};
use super::discs::Disc;
use super::files::NamedFile;
use super::item::PrintItem;
use super::layout::require_fonts;
use super::setup::LevelSetup;
use super::sizes::RESOLUTION;
use crate::format::{Diagnostic, Span};
use crate::monster::look::ArtStyle;
use crate::monster::{Change, Monster, Owner, Size, Subject, TerrainId};
use crate::text::slug;

/// The most spaces that fit on a sheet of either paper.
pub(super) const LARGEST_TILE: Size = Size {
    width: 5,
    height: 7,
};
/// Tiles beyond those of the set-up, for terrain that a card can add.
const SPARE_TILES: usize = 4;
const MARGIN: f32 = 12.0;
const GAP: f32 = 2.0;

/// The tiles, and then the minions and tokens.
pub(super) fn all(
    monster: &Monster,
    setups: &[LevelSetup],
    design: &CardDesign,
    gallery: &ArtCache,
) -> Result<Vec<CutOut>, Diagnostic> {
    let checked = |drawing: Option<Drawing>, span: Span| {
        let too_long = || {
            let error = monster.sources.error(
                span,
                "too-long",
                "this name is too long to print on its piece",
            );
            error.help("shorten it")
        };
        require_fonts(drawing.ok_or_else(too_long)?, monster, span, "this piece")
    };
    let tiles = |terrain| tiles_needed(monster, terrain, setups);
    let mut cut_outs = Vec::new();
    for (id, terrain) in monster.terrain.entries() {
        let art = gallery.picture(tile_art(monster, id).as_ref(), "this piece")?;
        let parts = parts(terrain.size);
        for (number, area @ (_, size)) in (1..).zip(parts.iter().copied()) {
            let part = (parts.len() > 1).then(|| format!("part {number} of {}", parts.len()));
            let drawing = design.tile(terrain, area, part.as_deref(), art.as_ref());
            cut_outs.push(CutOut {
                kind: CutOutKind::Tile,
                name: terrain.name.clone(),
                copies: tiles(id),
                width: f32::from(size.width) * SPACE,
                height: f32::from(size.height) * SPACE,
                drawing: checked(drawing, terrain.span)?,
                part,
            });
        }
    }
    for (number, disc) in Disc::all(monster, &tiles).into_iter().enumerate() {
        let art = gallery.picture(disc.art.as_ref(), "this piece")?;
        let face = TokenFace {
            name: &disc.name,
            number,
            colour: disc.colour,
            art: art.map(|art| (disc.art_style, art)),
        };
        cut_outs.push(CutOut {
            drawing: checked(design.piece(&face, disc.size), disc.span)?,
            kind: disc.kind,
            name: disc.name,
            copies: disc.copies,
            part: None,
            width: disc.size.0,
            height: disc.size.1,
        });
    }
    cut_outs.retain(|cut_out| cut_out.copies > 0);
    Ok(cut_outs)
}

/// The terrain's `tile_art` or else its card's own art, unless that is a finished card.
pub(super) fn tile_art(monster: &Monster, id: TerrainId) -> Option<Art> {
    let terrain = &monster.terrain[id];
    let of_card = || {
        let style = PrintItem::of(monster, Owner::Terrain(id)).face.art_style;
        terrain
            .art
            .path
            .as_ref()
            .filter(|_| style != ArtStyle::Finished)
    };
    Art::named(
        monster,
        terrain.tile_art.as_ref().or_else(of_card),
        terrain.span,
    )
}

/// A tile that is larger than a sheet is printed in parts, each given by its corner and its size.
fn parts(size: Size) -> Vec<((i8, i8), Size)> {
    let lengths = |whole: i8, most: i8| {
        (0..whole)
            .step_by(most as usize)
            .map(move |done| (done, most.min(whole - done)))
    };
    let row = |(y, height)| {
        lengths(size.width, LARGEST_TILE.width)
            .map(move |(x, width)| ((x, y), Size { width, height }))
    };
    lengths(size.height, LARGEST_TILE.height)
        .flat_map(row)
        .collect()
}

pub(super) fn tiles_needed(monster: &Monster, terrain: TerrainId, setups: &[LevelSetup]) -> usize {
    let placed = setups
        .iter()
        .map(|setup| &setup.terrain[usize::from(terrain.0)]);
    let most = placed
        .map(|pieces| pieces.at.len() + pieces.scattered + pieces.drawn)
        .max();
    let places_one = Change::Adds(Subject::Terrain(terrain));
    let can_grow = monster
        .steps()
        .iter()
        .any(|(_, step)| step.describe().changes.contains(&places_one));
    most.unwrap_or(0) + if can_grow { SPARE_TILES } else { 0 }
}

/// Every copy, in rows on as many pages as it takes.
pub(super) fn pages(cut_outs: &[CutOut], paper: Paper) -> Vec<Drawing> {
    let (width, height) = paper.size();
    let mut copies: Vec<&CutOut> = cut_outs
        .iter()
        .flat_map(|it| iter::repeat_n(it, it.copies))
        .collect();
    // The first piece in each row is then its tallest.
    copies.sort_by(|a, b| b.height.total_cmp(&a.height));
    let mut pages: Vec<Drawing> = Vec::new();
    let (mut x, mut top, mut bottom) = (width, height, height);
    for piece in copies {
        if x + piece.width > width - MARGIN {
            (x, top) = (MARGIN, bottom + GAP);
            if top + piece.height > height - MARGIN {
                pages.push(Drawing::default());
                top = MARGIN;
            }
            bottom = top + piece.height;
        }
        if let Some(page) = pages.last_mut() {
            page.put(piece.drawing.clone(), x, top);
        }
        x += piece.width + GAP;
    }
    pages
}

/// A picture of each, named as those of the cards are.
pub(super) fn images(cut_outs: &[CutOut], background: Colour) -> Result<Vec<NamedFile>> {
    let file = |piece: &CutOut| {
        let copies = if piece.copies > 1 {
            format!("_x{}", piece.copies)
        } else {
            String::new()
        };
        let part = piece.part.as_ref().map(|it| format!("-{}", slug(it)));
        let (noun, name) = (piece.kind.noun(), slug(&piece.name));
        let name = format!("{noun}-{name}{}{copies}.png", part.unwrap_or_default());
        let size = (piece.width, piece.height);
        Ok((name, png(&piece.drawing, size, RESOLUTION, background)?))
    };
    cut_outs.par_iter().map(file).collect()
}

/// `drawing` as a PNG file, with `resolution` pixels to a millimetre.
pub(super) fn png(
    drawing: &Drawing,
    (width, height): (f32, f32),
    resolution: f32,
    background: Colour,
) -> Result<Vec<u8>> {
    let pixels = |length: f32| (length * resolution).round() as u32;
    let view = Transform::from_scale(resolution, resolution);
    encode_png(
        &paint(drawing, (pixels(width), pixels(height)), background, view)?,
        resolution,
    )
}
