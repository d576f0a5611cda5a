//! Which tiles, minions and tokens someone who has printed an old version still lacks.

use super::art::Art;
use super::canvas::Colour;
use super::cut_outs::{tile_art, tiles_needed};
use super::design::{CutOutKind, SPACE};
use super::discs::Disc;
use super::setup::LevelSetup;
use crate::monster::Monster;
use crate::monster::look::ArtStyle;

pub(super) struct Piece {
    pub kind: CutOutKind,
    pub name: String,
    pub copies: usize,
    face: PieceFace,
    art: Option<Art>,
}

/// What it is drawn from, besides its name and its art.
#[derive(PartialEq)]
enum PieceFace {
    Tile {
        size: (f32, f32),
        /// Whether it is an obstacle, is impassable, and hides.
        marks: [bool; 3],
    },
    Disc {
        size: (f32, f32),
        colour: Option<Colour>,
        art_style: ArtStyle,
    },
}

/// The pieces of `new` that are not among those of `old`, with the copies that are lacking.
pub(super) fn since(old: &Monster, new: &Monster, level: Option<usize>) -> Vec<Piece> {
    let (printed, mut wanted) = (pieces(old, None), pieces(new, level));
    for piece in &mut wanted {
        let kept = printed.iter().find(|old| {
            (old.kind, &old.name, &old.face) == (piece.kind, &piece.name, &piece.face)
                && Art::are_alike(old.art.as_ref(), piece.art.as_ref())
        });
        piece.copies = piece.copies.saturating_sub(kept.map_or(0, |it| it.copies));
    }
    wanted.retain(|piece| piece.copies > 0);
    wanted
}

fn pieces(monster: &Monster, level: Option<usize>) -> Vec<Piece> {
    let setups = LevelSetup::of(monster, level);
    let copies = |terrain| tiles_needed(monster, terrain, &setups);
    let tiles = monster.terrain.entries().map(|(id, it)| Piece {
        kind: CutOutKind::Tile,
        name: it.name.clone(),
        copies: copies(id),
        face: PieceFace::Tile {
            size: [it.size.width, it.size.height]
                .map(|spaces| f32::from(spaces) * SPACE)
                .into(),
            marks: [it.obstacle, it.impassable, it.hides],
        },
        art: tile_art(monster, id),
    });
    let discs = Disc::all(monster, &copies).into_iter().map(|it| Piece {
        kind: it.kind,
        name: it.name,
        copies: it.copies,
        face: PieceFace::Disc {
            size: it.size,
            colour: it.colour,
            art_style: it.art_style,
        },
        art: it.art,
    });
    tiles.chain(discs).collect()
}
