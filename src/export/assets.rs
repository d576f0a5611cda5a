//! The pictures and fonts that a monster's file names.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::iter::ParallelIterator;
use rayon::slice::ParallelSlice;

use super::canvas::{Font, Fonts, Picture};
use super::images::RESOLUTION;
use super::item::{Art, PrintItem};
use super::progress::Progress;
use super::selection;
use super::sizes::CardSize;
use crate::format::{Diagnostic, Diagnostics, Span, beside};
use crate::monster::Monster;

/// A picture can take a hundred megabytes until it is shrunk, so few are decoded at a time.
const MAX_DECODERS: usize = 2;

/// The art of an export. Each file is decoded once, however many cards show it.
pub(super) struct Gallery(HashMap<PathBuf, anyhow::Result<Arc<Picture>>>);

impl Gallery {
    /// With as many pixels as cards of `size` can show.
    pub(super) fn of(items: &[PrintItem], size: CardSize, progress: &Progress) -> Self {
        let pixels = |length: f32| (length * RESOLUTION).round() as usize;
        let bounds = (pixels(size.width), pixels(size.height));
        let paths = items
            .iter()
            .filter_map(|item| Some(identity(item.art.as_ref()?)));
        let paths = Vec::from_iter(paths.collect::<BTreeSet<_>>());
        progress.add_steps(paths.len());
        let shares = paths.par_chunks(paths.len().div_ceil(MAX_DECODERS).max(1));
        let pictures = shares.flatten_iter().map(|path| {
            (
                path.clone(),
                Picture::open_within(path, bounds).map(Arc::new),
            )
        });
        Self(pictures.inspect(|_| progress.step()).collect())
    }

    /// The art of one of the items that it was made of.
    pub(super) fn art(
        &self,
        monster: &Monster,
        item: &PrintItem,
    ) -> Result<Option<&Arc<Picture>>, Diagnostic> {
        let Some(art) = &item.art else {
            return Ok(None);
        };
        let picture = self.0.get(&identity(art)).map(Result::as_ref);
        picture
            .transpose()
            .map_err(|error| bad_art(monster, item, art, error))
    }
}

/// The same for every spelling of a file's path.
fn identity(art: &Art) -> PathBuf {
    art.path.canonicalize().unwrap_or_else(|_| art.path.clone())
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
    let path = beside(&monster.sources.own().name, written);
    Font::open(Path::new(&path)).map_err(|error| {
        let message = format!("the font {path} cannot be used: {error:#}");
        monster
            .sources
            .error(*span, "bad-font", message)
            .help("name a .ttf or .otf file, by a path from this file's folder")
    })
}

/// A warning for each picture or font that is missing or of the wrong kind. The monster can still
/// be played.
pub(crate) fn asset_warnings(monster: &Monster) -> Vec<Diagnostic> {
    let art = selection::contents(monster, None)
        .into_iter()
        .filter_map(|item| {
            let art = item.art.as_ref()?;
            let error = Picture::look_for(&art.path).err()?;
            Some(bad_art(monster, &item, art, &error))
        });
    let fonts = fonts(monster).err().into_iter().flatten();
    fonts.chain(art).map(Diagnostic::warning).collect()
}

fn bad_art(monster: &Monster, item: &PrintItem, art: &Art, error: &anyhow::Error) -> Diagnostic {
    let message = format!(
        "the card \"{}\" cannot use the art {}: {error:#}",
        item.face.title,
        art.path.display()
    );
    monster
        .sources
        .error(item.span, "bad-art", message)
        .help("name a PNG, JPEG or WebP picture, by a path from this file's folder")
}
