//! The pictures and fonts that a monster's file names.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::iter::ParallelIterator;
use rayon::slice::ParallelSlice;

use super::canvas::{Font, Fonts, Picture, read_file};
use super::item::{Art, PrintItem};
use super::progress::Progress;
use super::sizes::{CardSize, RESOLUTION};
use crate::format::{Diagnostic, Diagnostics, Span, beside};
use crate::monster::Monster;
use crate::system::disk;

/// A picture can take a hundred megabytes until it is shrunk, so few are decoded at a time.
const MAX_DECODERS: usize = 2;

/// The most room that art has on a token, and in the booklet, in millimetres.
const TOKEN_ROOM: (f32, f32) = (30.0, 30.0);
const BOOKLET_ROOM: (f32, f32) = (180.0, 75.0);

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
    span: Span,
    what: String,
    room: (f32, f32),
}

impl<'a> ArtCache<'a> {
    /// The art of `items`, the tokens and the booklet, with as many pixels as each can show.
    pub(super) fn new(
        monster: &'a Monster,
        items: &[PrintItem],
        size: CardSize,
        progress: &Progress,
    ) -> Self {
        let pixels = |length: f32| (length * RESOLUTION).round() as usize;
        let mut wanted: BTreeMap<PathBuf, (usize, usize)> = BTreeMap::new();
        let mut files = HashMap::new();
        for ArtUse { art, room, .. } in art_uses(monster, items, size) {
            let file = disk()
                .real_path(&art.path)
                .unwrap_or_else(|_| art.path.clone());
            files.insert(art.path, file.clone());
            let bounds = wanted.entry(file).or_default();
            *bounds = (bounds.0.max(pixels(room.0)), bounds.1.max(pixels(room.1)));
        }
        let wanted = Vec::from_iter(wanted);
        progress.add_steps(wanted.len());
        let shares = wanted.par_chunks(wanted.len().div_ceil(MAX_DECODERS).max(1));
        let pictures = shares
            .flatten_iter()
            .map(|(path, bounds)| (path.clone(), Picture::open(path, *bounds).map(Arc::new)));
        Self {
            monster,
            files,
            pictures: pictures.inspect(|_| progress.step()).collect(),
        }
    }

    /// The decoded picture. An error names `what` shows it, and points at `span`.
    pub(super) fn picture(
        &self,
        art: Option<&Art>,
        span: Span,
        what: &str,
    ) -> Result<Option<Arc<Picture>>, Diagnostic> {
        let picture = |art: &Art| {
            let picture = self.pictures[&self.files[&art.path]].as_ref();
            picture
                .cloned()
                .map_err(|error| bad_art(self.monster, art, span, what, error))
        };
        art.map(picture).transpose()
    }
}

fn art_uses(monster: &Monster, items: &[PrintItem], size: CardSize) -> Vec<ArtUse> {
    let booklet = booklet_art_use(monster);
    let uses = card_art_uses(items, size).chain(token_art_uses(monster));
    uses.chain(booklet).collect()
}

fn card_art_uses(items: &[PrintItem], size: CardSize) -> impl Iterator<Item = ArtUse> {
    items.iter().filter_map(move |item| {
        let size = if item.face.category.is_square() {
            CardSize::SQUARE
        } else {
            size
        };
        Some(ArtUse {
            art: item.art.clone()?,
            span: item.span,
            what: format!("the card \"{}\"", item.face.title),
            room: (size.width, size.height),
        })
    })
}

fn token_art_uses(monster: &Monster) -> impl Iterator<Item = ArtUse> {
    monster.release.tokens.iter().filter_map(|token| {
        Some(ArtUse {
            art: Art::named(monster, token.art.as_ref(), token.span)?,
            span: token.span,
            what: format!("the token \"{}\"", token.name),
            room: TOKEN_ROOM,
        })
    })
}

fn booklet_art_use(monster: &Monster) -> Option<ArtUse> {
    let booklet = &monster.release.booklet;
    Some(ArtUse {
        art: Art::named(monster, booklet.art.as_ref(), booklet.span)?,
        span: booklet.span,
        what: "the booklet".to_owned(),
        room: BOOKLET_ROOM,
    })
}

/// A picture or a font, in one place that names it.
pub(crate) struct Asset {
    /// What it is for: "the booklet".
    pub what: String,
    pub path: PathBuf,
    pub(super) span: Span,
}

impl Asset {
    /// Whether the two files hold the same. An old file is often kept without its pictures, and
    /// then their names are compared.
    pub(crate) fn is_like(&self, newer: &Self) -> bool {
        match read_file(&self.path) {
            Ok(was) => read_file(&newer.path).is_ok_and(|now| now == was),
            Err(_) => self.path.file_name() == newer.path.file_name(),
        }
    }
}

/// The fonts and pictures that an export of `items` holds. Only a whole set has the tokens and the
/// booklet.
pub(super) fn named_files(monster: &Monster, items: &[PrintItem], is_whole: bool) -> Vec<Asset> {
    let fonts = [
        ("the font", &monster.font),
        ("the title font", &monster.title_font),
    ];
    let fonts = fonts.into_iter().filter_map(|(what, named)| {
        let (written, span) = named.as_ref()?;
        Some(Asset {
            what: what.to_owned(),
            path: font_path(monster, written),
            span: *span,
        })
    });
    let art = match is_whole {
        true => art_uses(monster, items, CardSize::STANDARD),
        false => card_art_uses(items, CardSize::STANDARD).collect(),
    };
    let art = art.into_iter().map(|it| Asset {
        what: it.what,
        path: it.art.path,
        span: it.span,
    });
    fonts.chain(art).collect()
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
    let art = uses.iter().filter_map(
        |ArtUse {
             art, span, what, ..
         }| {
            let error = Picture::check_header(&art.path).err()?;
            Some(bad_art(monster, art, *span, what, &error))
        },
    );
    let fonts = fonts(monster).err().into_iter().flatten();
    fonts.chain(art).collect()
}

fn bad_art(
    monster: &Monster,
    art: &Art,
    span: Span,
    what: &str,
    error: &anyhow::Error,
) -> Diagnostic {
    let message = format!(
        "{what} cannot use the art {}: {error:#}",
        art.path.display()
    );
    monster
        .sources
        .error(span, "bad-art", message)
        .help("name a PNG, JPEG or WebP picture, by a path from this file's folder")
}
