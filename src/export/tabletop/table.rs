//! Draws the monster's components as pictures, and makes the objects that show them.

use std::collections::BTreeMap;
use std::iter;

use anyhow::Result;
use rayon::iter::{
    IndexedParallelIterator, IntoParallelIterator, IntoParallelRefIterator, ParallelIterator,
};
use serde_json::Value;

use super::names::{self, Names};
use super::objects::{self, SheetAddress, TileShape};
use super::sheets::{self, CardSheet};
use crate::export::canvas::Drawing;
use crate::export::components::Components;
use crate::export::design::{CutOut, CutOutKind, SPACE, STAND_IN};
use crate::export::face::Category;
use crate::export::files::NamedFile;
use crate::export::item::PrintItem;
use crate::export::progress::Progress;
use crate::export::{ExportError, Paper};
use crate::monster::{Size, Tier};

/// The scale at which a tile or a figurine is about one space of the mod's board.
const SPACE_SCALE: f32 = 1.18;
const TOKEN_SCALE: f32 = 0.6;
const RULEBOOK_SCALE: f32 = 5.0;

/// The pictures that have been drawn, and the address of each component's.
pub(super) struct Table<'a> {
    pub components: &'a Components<'a>,
    /// The address of the pictures' folder.
    folder: String,
    pub pictures: Vec<NamedFile>,
    /// One copy of each card.
    cards: Vec<(&'a PrintItem, Value)>,
    /// A sheet of backs alone, with a number that no other has.
    pub blank: Option<SheetAddress>,
    figurine: String,
    /// One for each kind of terrain.
    tiles: Vec<String>,
    /// Minions and tokens.
    discs: Vec<(&'a CutOut, String)>,
    pages: Vec<String>,
    /// The number of the rulebook's page on which the set-up begins.
    pub showdown_page: usize,
}

/// Cards that lie together.
pub(super) struct Pile {
    pub category: Category,
    pub cards: Vec<Value>,
}

impl Pile {
    /// A lone card takes the deck's name, unless it will be looked for among others.
    pub(super) fn into_object(mut self, names: &Names) -> Value {
        let category = &self.category;
        match &mut self.cards[..] {
            [lone] if names::is_kept(category) || *category == Category::Terrain => lone.take(),
            _ => objects::deck(
                &names.object(names::deck(category)),
                names::notes(category),
                self.cards,
            ),
        }
    }
}

impl<'a> Table<'a> {
    pub(super) fn new(components: &'a Components, folder: String) -> Self {
        Self {
            components,
            folder,
            pictures: Vec::new(),
            cards: Vec::new(),
            blank: None,
            figurine: String::new(),
            tiles: Vec::new(),
            discs: Vec::new(),
            pages: Vec::new(),
            showdown_page: 1,
        }
    }

    /// Keeps `picture`, and returns its address.
    fn address(&mut self, picture: NamedFile) -> String {
        let address = format!("{}{}", self.folder, picture.0);
        if !self.pictures.contains(&picture) {
            self.pictures.push(picture);
        }
        address
    }

    fn single(&mut self, name: &str, drawing: &Drawing, size: (f32, f32)) -> Result<String> {
        let picture = sheets::single(name, drawing, size, self.components.design().paper)?;
        Ok(self.address(picture))
    }

    pub(super) fn draw_cards(&mut self, progress: &Progress) -> Result<()> {
        let mut numbers = 1..;
        let mut first_back = None;
        for layout in &self.components.layouts {
            let mut backs = BTreeMap::new();
            for back in layout.backs_in_use() {
                let name = format!("back {}", back.name());
                let picture =
                    sheets::picture(&name, &[layout.back(back.clone())], (1, 1), &layout.design)?;
                backs.insert(back, self.address(picture));
            }
            let draw = |cards: Vec<_>| {
                cards.iter().for_each(|_| progress.step());
                CardSheet::new(cards, &layout.design)
            };
            let drawn: Result<Vec<_>> = sheets::batches(layout).into_par_iter().map(draw).collect();
            for (mut sheet, number) in drawn?.into_iter().zip(&mut numbers) {
                let address = SheetAddress {
                    number,
                    face: self.address(std::mem::take(&mut sheet.picture)),
                    back: backs[&sheet.cards[0].item.face.category.back()].clone(),
                };
                for (slot, card) in sheet.cards.iter().enumerate() {
                    let notes = names::notes(&card.item.face.category);
                    self.cards
                        .push((&card.item, address.card(&sheet, slot, notes)));
                }
            }
            first_back = first_back.or(backs.into_values().next());
        }
        self.blank = first_back.map(|back| SheetAddress {
            number: numbers.start,
            face: back.clone(),
            back,
        });
        Ok(())
    }

    /// The monster's figurine, and its terrain, minions and tokens.
    pub(super) fn draw_pieces(&mut self) -> Result<(), ExportError> {
        let (components, monster) = (self.components, self.components.monster);
        let stand_in = components
            .design()
            .stand_in(&monster.name, components.booklet_art()?.as_ref());
        self.figurine = self.single("figurine", &stand_in, STAND_IN)?;
        for (id, terrain) in monster.terrain.entries() {
            // No sheet of paper limits its size here, so it is drawn whole.
            let drawing = components.whole_tile(id)?;
            let size = (
                f32::from(terrain.size.width) * SPACE,
                f32::from(terrain.size.height) * SPACE,
            );
            let address = self.single(&format!("tile {}", terrain.name), &drawing, size)?;
            self.tiles.push(address);
        }
        for piece in components
            .cut_outs
            .iter()
            .filter(|piece| piece.kind != CutOutKind::Tile)
        {
            let file = format!("{} {}", piece.kind.noun(), piece.name);
            let address = self.single(&file, &piece.drawing, (piece.width, piece.height))?;
            self.discs.push((piece, address));
        }
        Ok(())
    }

    pub(super) fn draw_rulebook(&mut self) -> Result<(), ExportError> {
        let (paper, background) = (Paper::A4, self.components.design().paper);
        let booklet = self.components.booklet(paper, false)?;
        let draw = |(index, page)| {
            sheets::single(
                &format!("rules {}", index + 1),
                page,
                paper.size(),
                background,
            )
        };
        let pictures: Result<Vec<_>> = booklet.pages.par_iter().enumerate().map(draw).collect();
        self.pages = pictures?.into_iter().map(|it| self.address(it)).collect();
        self.showdown_page = booklet.showdown;
        Ok(())
    }

    /// Every copy of every card, deck by deck. AI cards that are set aside lie with the Special
    /// ones, so that they are never dealt.
    pub(super) fn piles(&self, names: &Names) -> Vec<Pile> {
        let monster = self.components.monster;
        let mut piles: Vec<Pile> = Vec::new();
        for (PrintItem { face, copies, .. }, card) in &self.cards {
            let is_aside = || {
                monster
                    .cards
                    .iter()
                    .any(|it| it.set_aside && it.name == face.title)
            };
            let category = match &face.category {
                Category::Ai(_) if is_aside() => Category::Ai(Tier::Special),
                category => category.clone(),
            };
            let card = objects::renamed(card.clone(), &names.card(&category, &face.title));
            let cards = iter::repeat_n(card, *copies);
            let is_its = |pile: &&mut Pile| {
                let known = &pile.category;
                (names::deck(known), names::notes(known))
                    == (names::deck(&category), names::notes(&category))
            };
            match piles.iter_mut().find(is_its) {
                Some(pile) => pile.cards.extend(cards),
                None => piles.push(Pile {
                    category,
                    cards: cards.collect(),
                }),
            }
        }
        piles.sort_by_key(|pile| pile.category.back());
        piles
    }

    pub(super) fn figurine(&self, names: &Names) -> Value {
        let size = self.components.monster.size;
        objects::figurine(&names.monster, names::FIGURINE, &self.figurine, scale(size))
    }

    /// One tile of each kind of terrain.
    pub(super) fn tiles(&self, names: &Names) -> Vec<Value> {
        let kinds = self.components.monster.terrain.iter().zip(&self.tiles);
        let tiles = kinds.map(|(kind, address)| {
            let name = names.object(&kind.name);
            objects::tile(
                &name,
                names::TILES,
                address,
                TileShape::Box,
                scale(kind.size),
            )
        });
        tiles.collect()
    }

    /// An endless bag of each tile, minion and token.
    pub(super) fn supplies(&self, names: &Names) -> Vec<Value> {
        let discs = self.discs.iter().map(|(piece, address)| {
            let (name, notes, scale) = match piece.kind {
                CutOutKind::Minion => (
                    names.object(&piece.name),
                    names::MINION,
                    SPACE_SCALE * piece.width.min(piece.height) / SPACE,
                ),
                _ => (
                    objects::without_markup(&piece.name),
                    names::TOKENS,
                    TOKEN_SCALE,
                ),
            };
            let shape = match piece.width == piece.height {
                true => TileShape::Circle,
                false => TileShape::Box,
            };
            objects::tile(&name, notes, address, shape, scale)
        });
        let pieces = self.tiles(names).into_iter().chain(discs);
        pieces
            .map(|piece| objects::infinite_bag(names::TOKENS, piece))
            .collect()
    }

    pub(super) fn rulebook(&self, names: &Names) -> Value {
        let name = names.rulebook();
        let page = |address: &String| {
            objects::tile(
                &name,
                names::RULEBOOK,
                address,
                TileShape::Box,
                RULEBOOK_SCALE,
            )
        };
        objects::book(self.pages.iter().map(page).collect())
    }
}

fn scale(size: Size) -> f32 {
    SPACE_SCALE * f32::from(size.width.min(size.height))
}
