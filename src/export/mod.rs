//! One card layout, to PDF, PNG and Tabletop Simulator.
//!
//! Everything is drawn in memory first, so that a card that cannot be printed leaves no file behind.

mod canvas;
mod design;
mod face;
mod files;
mod images;
mod imposition;
mod pdf;
mod proof;
mod selection;
mod sizes;
mod tabletop;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(crate) use files::Files;
pub(crate) use sizes::{Bleed, CardSize, Offset, Paper};
pub(crate) use tabletop::BaseUrl;

use crate::format::Diagnostics;
use crate::monster::Monster;
use crate::storage::slug;
use crate::wording::count;
use design::Design;
use proof::Proofs;

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub format: Format,
    pub size: CardSize,
    pub selection: Selection,
    /// A file for a PDF, and otherwise a folder.
    pub out: PathBuf,
}

#[derive(Clone, Debug)]
pub(crate) enum Format {
    Pdf { paper: Paper, backs: Option<Offset> },
    Png { bleed: Bleed, backs: bool },
    Tabletop { base_url: Option<BaseUrl> },
}

impl Format {
    /// Where it goes unless the designer says otherwise.
    pub(crate) fn usual_path(&self, monster: &Monster) -> PathBuf {
        let ending = match self {
            Self::Pdf { .. } => ".pdf",
            Self::Png { .. } => "-cards",
            Self::Tabletop { .. } => "-tts",
        };
        format!("{}{ending}", slug(&monster.name)).into()
    }
}

/// Each field narrows the whole box down.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    /// An index into the monster's levels.
    pub level: Option<usize>,
    pub cards: Vec<String>,
    pub changed_since: Option<Monster>,
}

/// An export that is drawn but not yet saved.
pub(crate) struct Export {
    /// Empty if nothing has changed since the old version.
    pub files: Files,
    /// "46 cards on 7 pages".
    pub summary: String,
    pub notes: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    WrongRequest(String),
    #[error(transparent)]
    Unprintable(#[from] Diagnostics),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

/// Draws what `request` asks for. `report` hears, from any thread, how many steps are done and of how many.
pub(crate) fn draw(
    monster: &Monster,
    request: &Request,
    report: &(dyn Fn(usize, usize) + Sync),
) -> Result<Export, Refusal> {
    let Request {
        format,
        size,
        selection,
        out,
    } = request;
    if out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
        && !out.is_dir()
    {
        let advice = "name a .pdf file, or a folder";
        return Err(Refusal::WrongRequest(format!(
            "cards are never saved over a .ron file; {advice}"
        )));
    }
    let selection::Chosen { pieces, mut notes } = selection.choose(monster)?;
    let cards = count(
        pieces.iter().map(|piece| piece.copies).sum::<usize>(),
        "card",
    );
    if pieces.is_empty() {
        return Ok(Export {
            files: Files::default(),
            summary: cards,
            notes,
        });
    }
    // Each card is laid out, then drawn.
    let progress = &Progress {
        done: AtomicUsize::new(0),
        total: 2 * pieces.len(),
        report,
    };
    let paper = if matches!(format, Format::Pdf { .. }) {
        design::WHITE
    } else {
        design::PARCHMENT
    };
    let proofs = Proofs::new(
        monster,
        pieces,
        Design::new(&monster.name, *size, paper),
        progress,
    )?;
    let (files, summary) = match format {
        &Format::Pdf { paper, backs } => {
            let opening = if selection.is_whole() {
                proofs.opening(selection.levels(monster), paper)?
            } else {
                vec![]
            };
            let pages = imposition::pages(opening, &proofs, paper, backs, progress);
            let path = if files::names_a_folder(out) {
                out.join(format.usual_path(monster))
            } else {
                out.clone()
            };
            let summary = format!("{cards} on {}", count(pages.len(), "page"));
            (
                Files::new(
                    path.clone(),
                    vec![(path, pdf::write(monster, &pages, paper)?)],
                ),
                summary,
            )
        }
        &Format::Png { bleed, backs } => {
            let images = images::write(&proofs, bleed, backs, progress)?;
            let summary = format!("{cards} as {}", count(images.len(), "picture"));
            (Files::in_folder(out, images), summary)
        }
        Format::Tabletop { base_url } => {
            notes.push(tabletop::advice(base_url.as_ref()));
            let files = tabletop::write(&proofs, out, base_url.as_ref(), progress)?;
            (
                Files::in_folder(out, files),
                format!("{cards} for Tabletop Simulator"),
            )
        }
    };
    Ok(Export {
        files,
        summary,
        notes,
    })
}

/// The title and copies of each card in the box, or of each that a level needs.
pub(crate) fn preview(monster: &Monster, level: Option<usize>) -> Vec<(String, usize)> {
    let pieces = selection::contents(monster, level.and_then(|level| monster.levels.get(level)));
    pieces
        .into_iter()
        .map(|piece| (piece.face.title, piece.copies))
        .collect()
}

struct Progress<'a> {
    done: AtomicUsize,
    total: usize,
    report: &'a (dyn Fn(usize, usize) + Sync),
}

impl Progress<'_> {
    fn step(&self) {
        (self.report)(self.done.fetch_add(1, Ordering::Relaxed) + 1, self.total);
    }
}

/// FNV-1a, which will never change: a reprinted back must match the old ones, and a sheet keep its name.
fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
