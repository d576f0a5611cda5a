//! One layout of the cards, pieces and booklet, to PDF, PNG and Tabletop Simulator.
//!
//! Everything is drawn in memory first, so that a card that cannot be printed leaves no file
//! behind.

mod art;
mod assets;
mod canvas;
mod changed_pieces;
mod components;
mod cut_outs;
mod design;
mod discs;
mod dress;
mod error;
mod face;
mod files;
mod fingerprint;
mod icon_words;
mod images;
mod item;
mod keeping;
mod layout;
mod outside;
mod pdf;
mod preflight;
mod print_sheets;
mod print_shop;
mod progress;
mod proof;
mod selection;
mod setup;
mod sizes;
mod tabletop;

use std::path::PathBuf;

pub(crate) use assets::Asset;
pub(crate) use error::ExportError;
pub(crate) use files::Files;
pub(crate) use keeping::{assets, assets_to_keep};
pub(crate) use outside::OutsideFiles;
pub(crate) use preflight::warnings;
pub(crate) use proof::{ProofOf, proof};
pub(crate) use selection::CardSelection;
pub(crate) use sizes::{Bleed, CardSize, Offset, Paper};
pub(crate) use tabletop::BaseUrl;

use crate::monster::Monster;
use crate::system::{disk, threads};
use crate::text::slug;
use crate::wording::{count, list};
use canvas::Drawing;
use changed_pieces::Piece;
use components::Components;
use pdf::PageKind;
use progress::Progress;

/// What to export, in which format, and where to.
#[derive(Clone, Debug)]
pub(crate) struct ExportRequest {
    pub format: Format,
    pub size: CardSize,
    pub selection: CardSelection,
    /// Whether a booklet in a PDF ends with the monster's figures and a form for playtesters.
    pub figures: bool,
    /// The user has agreed to copy pictures and fonts from outside the monster's folder.
    pub allows_outside: bool,
    /// A file for the PDF to print and for the booklet, and otherwise a folder.
    pub out: PathBuf,
}

impl ExportRequest {
    /// What the format cannot take as it is written, to be told before anything is saved.
    pub(crate) fn warnings(&self, monster: &Monster) -> Vec<String> {
        match self.format {
            Format::Tabletop { .. } if self.selection.is_whole() => {
                tabletop::warnings(monster, self.selection.level)
            }
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Format {
    Pdf {
        paper: Paper,
        backs: Option<Offset>,
        bleed: Bleed,
    },
    Booklet {
        paper: Paper,
    },
    PrintShop {
        bleed: Bleed,
    },
    Png {
        bleed: Bleed,
        backs: bool,
    },
    Tabletop {
        base_url: Option<BaseUrl>,
    },
}

impl Format {
    /// Where it goes unless the designer says otherwise.
    pub(crate) fn usual_path(&self, monster: &Monster) -> PathBuf {
        let ending = match self {
            Self::Pdf { .. } => ".pdf",
            Self::Booklet { .. } => "-booklet.pdf",
            Self::PrintShop { .. } => "-shop",
            Self::Png { .. } => "-cards",
            Self::Tabletop { .. } => "-tts",
        };
        format!("{}{ending}", slug(&monster.name)).into()
    }
}

/// An export that is drawn but not yet saved.
pub(crate) struct Export {
    /// Empty if nothing has changed since the old version.
    pub files: Files,
    /// "46 cards on 7 pages".
    pub summary: String,
    pub notes: Vec<String>,
}

/// Draws what `request` asks for. `report` is called, from any thread, with the number of steps
/// done and their total.
pub(crate) fn draw(
    monster: &Monster,
    request: &ExportRequest,
    report: &(dyn Fn(usize, usize) + Sync),
) -> Result<Export, ExportError> {
    // Each thread holds a whole card or sheet in pixels, so more would cost too much memory.
    const MAX_THREADS: usize = 4;
    let most = rayon::current_num_threads().min(MAX_THREADS);
    let drawn = threads::in_pool(Some(most), || draw_files(monster, request, report));
    let mut export = drawn.map_err(anyhow::Error::from)??;
    export.notes.extend(export.files.leftovers_note());
    Ok(export)
}

fn draw_files(
    monster: &Monster,
    request: &ExportRequest,
    report: &(dyn Fn(usize, usize) + Sync),
) -> Result<Export, ExportError> {
    let ExportRequest {
        format,
        selection,
        out,
        ..
    } = request;
    if out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
        && !disk().is_folder(out)
    {
        let advice = "name a .pdf file, or a folder";
        return Err(ExportError::WrongRequest(format!(
            "cards are never saved over a .ron file; {advice}"
        )));
    }
    let selection::ChosenCards { items, mut notes } = selection.choose(monster)?;
    let (pieces, note) = pieces_to_reprint(monster, request);
    notes.extend(note);
    let mut cards = count(items.iter().map(|item| item.copies).sum::<usize>(), "card");
    if let copies @ 1.. = pieces.iter().map(|it| it.copies).sum::<usize>() {
        cards += &format!(" and {}", count(copies, "piece"));
    }
    if items.is_empty() && pieces.is_empty() {
        return Ok(Export {
            files: Files::default(),
            summary: cards,
            notes,
        });
    }
    if !request.allows_outside
        && let Some(outside) =
            OutsideFiles::among(monster, &items, selection.is_whole() || !pieces.is_empty())
    {
        return Err(outside.into());
    }
    // Each card is laid out, then drawn.
    let progress = &Progress::new(2 * items.len(), report);
    let is_bare = match format {
        Format::Pdf { bleed, .. } => *bleed == Bleed::default(),
        Format::Booklet { .. } => true,
        Format::PrintShop { .. } | Format::Png { .. } | Format::Tabletop { .. } => false,
    };
    let background = if is_bare {
        design::WHITE
    } else {
        design::PARCHMENT
    };
    let mut components = Components::new(monster, items, request, background, progress)?;
    components.add_pieces(&pieces)?;
    let pdf_file = |pages: &[Drawing], paper, what: &str| -> Result<_, ExportError> {
        let path = if files::names_a_folder(out) {
            out.join(format.usual_path(monster))
        } else {
            out.clone()
        };
        Ok((
            Files::single(path, pdf::write(monster, pages, PageKind::Sheet(paper))?)?,
            format!("{what} on {}", count(pages.len(), "page")),
        ))
    };
    let (files, summary) = match format {
        &Format::Pdf {
            paper,
            backs,
            bleed,
        } => {
            let mut pages = Vec::new();
            if selection.is_whole() {
                pages = components.booklet(paper, request.figures)?.pages;
            }
            for layout in &components.layouts {
                pages = print_sheets::pages(pages, layout, paper, backs, bleed, progress);
            }
            for mut sheet in cut_outs::pages(&components.cut_outs, paper) {
                let (width, height) = paper.size();
                let foot = components.design().page_foot(monster, None, width);
                sheet.put(foot, 0.0, height - 10.5);
                pages.push(sheet);
                // Pieces have no backs, so with two-sided printing a blank page follows.
                pages.extend(backs.map(|_| Drawing::default()));
            }
            pdf_file(&pages, paper, &cards)?
        }
        &Format::Booklet { paper } => {
            let booklet = components.booklet(paper, request.figures)?;
            pdf_file(&booklet.pages, paper, "the booklet")?
        }
        &Format::PrintShop { bleed } => {
            let (files, orders) = print_shop::write(&components, bleed, progress)?;
            notes.extend(orders);
            (
                Files::in_folder(out, files),
                format!("{cards} for a print shop"),
            )
        }
        &Format::Png { bleed, backs } => {
            let mut images = Vec::new();
            for layout in &components.layouts {
                images.extend(images::write(layout, bleed, backs, progress)?);
            }
            images.extend(cut_outs::images(
                &components.cut_outs,
                components.design().paper,
            )?);
            let summary = format!("{cards} as {}", count(images.len(), "picture"));
            (Files::in_folder(out, images), summary)
        }
        Format::Tabletop { base_url } => {
            let (files, advice) =
                tabletop::write(&components, request, base_url.as_ref(), progress)?;
            notes.extend(advice);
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

/// Those that have changed, if the format can hold pieces alone, and a note that names them.
fn pieces_to_reprint(monster: &Monster, request: &ExportRequest) -> (Vec<Piece>, Option<String>) {
    let pieces = request.selection.changed_pieces(monster);
    let names = pieces.iter().map(|it| it.kind.counted(it.copies, &it.name));
    let names = list(names, "and");
    match request.format {
        _ if pieces.is_empty() => (pieces, None),
        Format::Pdf { .. } | Format::Png { .. } => {
            (pieces, Some(format!("The new pieces are {names}.")))
        }
        _ => (
            Vec::new(),
            Some(format!(
                "You also need {names}, which the PDF to print has."
            )),
        ),
    }
}

/// The title and copies of each card in the box, or of each that a level needs.
pub(crate) fn preview(monster: &Monster, level: Option<usize>) -> Vec<(String, usize)> {
    let items = selection::contents(monster, level.and_then(|level| monster.levels.get(level)));
    items
        .into_iter()
        .map(|item| (item.face.title, item.copies))
        .collect()
}
