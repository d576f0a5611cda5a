//! Everything in the box, laid out: cards of each size, pieces to cut out, and the booklet.

use std::sync::Arc;

use super::art::Art;
use super::assets::{self, ArtCache};
use super::canvas::{Colour, Drawing, Picture};
use super::changed_pieces::Piece;
use super::design::{BookletContents, BookletPages, CardDesign};
use super::dress::Dress;
use super::item::PrintItem;
use super::layout::{SetLayout, require_fonts};
use super::progress::Progress;
use super::setup::LevelSetup;
use super::{CardSize, ExportError, ExportRequest, Paper, cut_outs};
use crate::export::design::CutOut;
use crate::format::Diagnostics;
use crate::monster::{Monster, TerrainId};
use crate::questions::booklet::BookletFigures;

pub(super) struct Components<'a> {
    pub monster: &'a Monster,
    /// The cards of the size that was asked for, and then the square ones. Either may be empty.
    pub layouts: [SetLayout; 2],
    /// A reprint has only those that were [added](Self::add_pieces).
    pub cut_outs: Vec<CutOut>,
    pub setups: Vec<LevelSetup<'a>>,
    gallery: ArtCache<'a>,
    /// The index of the only level, if one was asked for.
    level: Option<usize>,
}

impl<'a> Components<'a> {
    pub(super) fn new(
        monster: &'a Monster,
        items: Vec<PrintItem>,
        request: &ExportRequest,
        background: Colour,
        progress: &Progress,
    ) -> Result<Self, Diagnostics> {
        let fonts = assets::fonts(monster)?;
        let gallery = ArtCache::new(monster, &items, request.size, progress);
        let dress = gallery.dress(&Dress::of_monster(monster))?;
        let (square, usual) = items
            .into_iter()
            .partition(|item| item.face.category.is_square());
        let lay_out = |items, size| {
            let design = CardDesign::new(monster, dress.clone(), size, background, fonts);
            SetLayout::new(monster, items, design, &gallery, progress)
        };
        let layouts = [
            lay_out(usual, request.size)?,
            lay_out(square, CardSize::SQUARE)?,
        ];
        let setups = LevelSetup::of(monster, request.selection.level);
        let cut_outs = if request.selection.is_whole() {
            cut_outs::all(monster, &setups, &layouts[0].design, &gallery)?
        } else {
            Vec::new()
        };
        Ok(Self {
            monster,
            layouts,
            cut_outs,
            setups,
            gallery,
            level: request.selection.level,
        })
    }

    pub(super) fn add_pieces(&mut self, pieces: &[Piece]) -> Result<(), Diagnostics> {
        if pieces.is_empty() {
            return Ok(());
        }
        for cut_out in cut_outs::all(self.monster, &self.setups, self.design(), &self.gallery)? {
            let is_it = |it: &&Piece| (it.kind, &it.name) == (cut_out.kind, &cut_out.name);
            if let Some(&Piece { copies, .. }) = pieces.iter().find(is_it) {
                self.cut_outs.push(CutOut { copies, ..cut_out });
            }
        }
        Ok(())
    }

    pub(super) fn design(&self) -> &CardDesign {
        &self.layouts[0].design
    }

    pub(super) fn booklet(
        &self,
        paper: Paper,
        with_figures: bool,
    ) -> Result<BookletPages, ExportError> {
        let (monster, booklet) = (self.monster, &self.monster.release.booklet);

        let figures = with_figures.then(|| BookletFigures::of(monster, self.level));
        let cards = self.layouts.iter().flat_map(|layout| &layout.cards);
        let contents = BookletContents {
            monster,
            art: self.booklet_art()?,
            setups: &self.setups,
            items: cards.map(|card| &card.item).collect(),
            cut_outs: &self.cut_outs,
            figures: figures.transpose().map_err(Diagnostics::from)?,
        };
        let mut laid_out = self.design().booklet(&contents, paper);
        let checked = |page: Drawing| require_fonts(page, monster, booklet.span, "the booklet");
        let pages: Result<_, _> = laid_out.pages.into_iter().map(checked).collect();
        laid_out.pages = pages.map_err(Diagnostics::from)?;
        Ok(laid_out)
    }

    pub(super) fn booklet_art(&self) -> Result<Option<Arc<Picture>>, Diagnostics> {
        let (monster, booklet) = (self.monster, &self.monster.release.booklet);
        let art = Art::named(monster, booklet.art.as_ref(), booklet.span);
        Ok(self.gallery.picture(art.as_ref(), "the booklet")?)
    }

    /// A tile in one part, however large.
    pub(super) fn whole_tile(&self, id: TerrainId) -> Result<Drawing, Diagnostics> {
        let art = cut_outs::tile_art(self.monster, id);
        let art = self.gallery.picture(art.as_ref(), "this piece")?;
        let terrain = &self.monster.terrain[id];
        let tile = self
            .design()
            .tile(terrain, ((0, 0), terrain.size), None, art.as_ref());
        Ok(tile.unwrap_or_default())
    }
}
