//! The pictures and fonts that a monster's file names.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::iter::ParallelIterator;
use rayon::slice::ParallelSlice;

use super::art::Art;
use super::canvas::{Font, Fonts, Picture, Room, read_file};
use super::cut_outs::tile_art;
use super::design::SPACE;
use super::discs::Disc;
use super::dress::Dress;
use super::item::PrintItem;
use super::progress::Progress;
use super::sizes::{CardSize, RESOLUTION};
use crate::format::{Diagnostic, Diagnostics, Span, beside};
use crate::monster::Monster;
use crate::monster::look::ArtStyle;
use crate::system::disk;

/// A picture can take a hundred megabytes until it is shrunk, so few are decoded at a time.
const MAX_DECODERS: usize = 2;

/// The most room that art has in an emblem, and in the booklet, in millimetres.
const EMBLEM_ROOM: (f32, f32) = (60.0, 60.0);
const BOOKLET_ROOM: (f32, f32) = (180.0, 132.0);
/// The art of a tile that is longer than this is kept at a lower resolution.
const SHARPEST_TILE: f32 = 3.0 * SPACE;

/// The art of an export. Each file is decoded once, however many things show it.
pub(super) struct ArtCache<'a> {
    monster: &'a Monster,
    /// A cache of the real file behind each path, since one file may be spelt in several ways.
    files: HashMap<PathBuf, PathBuf>,
    pictures: HashMap<PathBuf, anyhow::Result<Arc<Picture>>>,
}

/// One place where a picture is shown.
struct ArtUse {
    art: Art,
    what: String,
    style: ArtStyle,
    room: Room,
}

impl ArtUse {
    /// In a place of this `size`, in millimetres.
    fn new(art: Option<&Art>, what: String, style: ArtStyle, size: (f32, f32)) -> Option<Self> {
        let pixels = |length: f32| (length * RESOLUTION).round() as usize;
        let (width, height) = (pixels(size.0), pixels(size.1));
        let room = match style {
            ArtStyle::Inset => Room::Within((width, height)),
            // How it is cropped depends on the text, so all of it is kept, with pixels to spare.
            ArtStyle::Large => Room::Within((width * 4 / 3, width * 4 / 3)),
            ArtStyle::Full | ArtStyle::Finished => Room::Covered((width, height)),
        };
        Some(Self {
            art: art?.clone(),
            what,
            style,
            room,
        })
    }
}

impl<'a> ArtCache<'a> {
    /// The art of `items`, the pieces and the booklet, with as many pixels as each can show.
    pub(super) fn new(
        monster: &'a Monster,
        items: &[PrintItem],
        size: CardSize,
        progress: &Progress,
    ) -> Self {
        let mut wanted: BTreeMap<PathBuf, Vec<Room>> = BTreeMap::new();
        let mut files = HashMap::new();
        for ArtUse { art, room, .. } in art_uses(monster, items, size) {
            let file = disk()
                .real_path(&art.path)
                .unwrap_or_else(|_| art.path.clone());
            files.insert(art.path, file.clone());
            wanted.entry(file).or_default().push(room);
        }
        let wanted = Vec::from_iter(wanted);
        progress.add_steps(wanted.len());
        let shares = wanted.par_chunks(wanted.len().div_ceil(MAX_DECODERS).max(1));
        let pictures = shares
            .flatten_iter()
            .map(|(path, rooms)| (path.clone(), Picture::open(path, rooms).map(Arc::new)));
        Self {
            monster,
            files,
            pictures: pictures.inspect(|_| progress.step()).collect(),
        }
    }

    /// The decoded picture. An error names `what` shows it.
    pub(super) fn picture(
        &self,
        art: Option<&Art>,
        what: &str,
    ) -> Result<Option<Arc<Picture>>, Diagnostic> {
        let picture = |art: &Art| {
            let picture = self.pictures[&self.files[&art.path]].as_ref();
            picture
                .cloned()
                .map_err(|error| bad_art(self.monster, art, what, error))
        };
        art.map(picture).transpose()
    }

    /// `dress` with its pictures decoded.
    pub(super) fn dress(&self, dress: &Dress<Art>) -> Result<Dress, Diagnostic> {
        let emblem = self.picture(dress.emblem_art.as_ref(), "the emblem")?;
        let ground = self.picture(dress.ground.as_ref(), "this deck")?;
        Ok(dress.with_pictures(emblem, ground))
    }
}

fn art_uses(monster: &Monster, items: &[PrintItem], size: CardSize) -> Vec<ArtUse> {
    let booklet = &monster.release.booklet;
    let art = Art::named(monster, booklet.art.as_ref(), booklet.span);
    let mut uses = card_art_uses(monster, items, size);
    uses.extend(piece_art_uses(monster));
    uses.extend(ArtUse::new(
        art.as_ref(),
        "the booklet".to_owned(),
        ArtStyle::Inset,
        BOOKLET_ROOM,
    ));
    uses
}

/// The emblem, each deck's frames and backs, and each card's own art.
fn card_art_uses(monster: &Monster, items: &[PrintItem], size: CardSize) -> Vec<ArtUse> {
    let own_emblem = Dress::of_monster(monster).emblem_art;
    let emblem =
        |art: &Option<Art>, what| ArtUse::new(art.as_ref(), what, ArtStyle::Inset, EMBLEM_ROOM);
    let mut of_decks = Vec::from_iter(emblem(&own_emblem, "the emblem".to_owned()));
    let mut of_cards = Vec::new();
    for PrintItem {
        face,
        art,
        dress,
        back,
        ..
    } in items
    {
        let size = if face.category.is_square() {
            CardSize::SQUARE
        } else {
            size
        };
        let size = (size.width, size.height);
        let what = format!("the card \"{}\"", face.title);
        of_cards.extend(ArtUse::new(art.as_ref(), what, face.art_style, size));
        let (deck, back_name) = (face.category.deck(), face.category.back());
        for (side, ground, deck) in [(dress, "frame", deck), (back, "back", back_name.name())] {
            let what = format!("the {ground} of \"{deck}\"");
            let ground = ArtUse::new(side.ground.as_ref(), what, ArtStyle::Full, size);
            let is_own = |it: &ArtUse| {
                own_emblem
                    .as_ref()
                    .is_some_and(|own| own.path == it.art.path)
            };
            let emblem = emblem(&side.emblem_art, format!("the emblem of \"{deck}\""));
            for new in ground.into_iter().chain(emblem.filter(|it| !is_own(it))) {
                if !of_decks
                    .iter()
                    .any(|it| it.what == new.what && it.art.path == new.art.path)
                {
                    of_decks.push(new);
                }
            }
        }
    }
    of_decks.extend(of_cards);
    of_decks
}

fn piece_art_uses(monster: &Monster) -> impl Iterator<Item = ArtUse> {
    let discs = Disc::all(monster, &|_| 0).into_iter().filter_map(|disc| {
        let what = format!("the {} \"{}\"", disc.kind.noun(), disc.name);
        let style = if disc.art_style == ArtStyle::Large {
            ArtStyle::Full
        } else {
            disc.art_style
        };
        ArtUse::new(
            disc.art.as_ref(),
            what,
            style,
            (disc.diameter(), disc.diameter()),
        )
    });
    let tiles = monster.terrain.entries().filter_map(|(id, terrain)| {
        let [width, height] =
            [terrain.size.width, terrain.size.height].map(|it| f32::from(it) * SPACE);
        let scale = (SHARPEST_TILE / width.max(height)).min(1.0);
        let what = format!("the tile \"{}\"", terrain.name);
        ArtUse::new(
            tile_art(monster, id).as_ref(),
            what,
            ArtStyle::Full,
            (width * scale, height * scale),
        )
    });
    discs.chain(tiles)
}

/// A picture or a font, in one place that names it.
pub(crate) struct Asset {
    /// What it is for: "the booklet".
    pub what: String,
    pub path: PathBuf,
    /// How it is shown, if it is art that is more than inset.
    pub style: Option<ArtStyle>,
    pub(super) span: Span,
}

impl Asset {
    /// Whether the two files hold the same. An old file is often kept without its pictures, and
    /// then their names are compared.
    pub(crate) fn is_like(&self, newer: &Self) -> bool {
        self.style == newer.style
            && match read_file(&self.path) {
                Ok(was) => read_file(&newer.path).is_ok_and(|now| now == was),
                Err(_) => self.path.file_name() == newer.path.file_name(),
            }
    }
}

fn named_fonts(monster: &Monster) -> Vec<Asset> {
    let fonts = [
        ("the font", &monster.font),
        ("the title font", &monster.title_font),
    ];
    let fonts = fonts.into_iter().filter_map(|(what, named)| {
        let (written, span) = named.as_ref()?;
        Some(Asset {
            what: what.to_owned(),
            path: font_path(monster, written),
            style: None,
            span: *span,
        })
    });
    fonts.collect()
}

pub(super) fn have_like_fonts(old: &Monster, new: &Monster) -> bool {
    let [old, new] = [old, new].map(named_fonts);
    let is_like = |(was, now): (&Asset, &Asset)| was.what == now.what && was.is_like(now);
    old.len() == new.len() && old.iter().zip(&new).all(is_like)
}

/// The fonts and pictures that an export of `items` holds, and those of the pieces and the booklet
/// if it `has_more_than_cards`.
pub(super) fn named_files(
    monster: &Monster,
    items: &[PrintItem],
    has_more_than_cards: bool,
) -> Vec<Asset> {
    let art = match has_more_than_cards {
        true => art_uses(monster, items, CardSize::STANDARD),
        false => card_art_uses(monster, items, CardSize::STANDARD),
    };
    let art = art.into_iter().map(|it| Asset {
        what: it.what,
        path: it.art.path,
        style: Some(it.style).filter(|&it| it != ArtStyle::Inset),
        span: it.art.span,
    });
    named_fonts(monster).into_iter().chain(art).collect()
}

fn font_path(monster: &Monster, written: &str) -> PathBuf {
    beside(&monster.sources.own().name, written).into()
}

pub(super) fn fonts(monster: &Monster) -> Result<Fonts, Diagnostics> {
    let mut errors = Diagnostics::default();
    let [text, title] = [&monster.font, &monster.title_font].map(|named| {
        font(monster, named.as_ref()?)
            .map_err(|error| errors.push(error))
            .ok()
    });
    errors.or(Fonts { text, title })
}

fn font(monster: &Monster, (written, span): &(String, Span)) -> Result<&'static Font, Diagnostic> {
    let path = font_path(monster, written);
    Font::open(&path).map_err(|error| {
        let message = format!("the font {} cannot be used: {error:#}", path.display());
        monster
            .sources
            .error(*span, "bad-font", message)
            .help("name a .ttf or .otf file, by a path from this file's folder")
    })
}

/// An error for each picture or font that is missing or of the wrong kind.
pub(super) fn unusable_files(monster: &Monster, items: &[PrintItem]) -> Vec<Diagnostic> {
    let uses = art_uses(monster, items, CardSize::STANDARD);
    let art = uses.iter().filter_map(|ArtUse { art, what, .. }| {
        let error = Picture::check_header(&art.path).err()?;
        Some(bad_art(monster, art, what, &error))
    });
    let fonts = fonts(monster).err().into_iter().flatten();
    fonts.chain(art).collect()
}

fn bad_art(monster: &Monster, art: &Art, what: &str, error: &anyhow::Error) -> Diagnostic {
    let message = format!(
        "{what} cannot use the art {}: {error:#}",
        art.path.display()
    );
    monster.sources.error(art.span, "bad-art", message).help(
        "name a PNG, JPEG or WebP picture, by a path from this file's folder; capitals can matter",
    )
}
