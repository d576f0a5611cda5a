//! Lays out every card, and refuses those that would not print as written.

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::assets::Gallery;
use super::canvas::Drawing;
use super::design::{CardDesign, SMALLEST_POINTS};
use super::face::CardBack;
use super::item::PrintItem;
use super::progress::Progress;
use super::sizes::Paper;
use crate::format::{Diagnostic, Diagnostics, Span};
use crate::monster::{Level, Monster};

/// A card that is ready to print.
pub(super) struct CardLayout {
    pub item: PrintItem,
    pub front: Drawing,
}

/// All the fronts and backs of an export, laid out.
pub(super) struct SetLayout<'a> {
    pub monster: &'a Monster,
    pub design: CardDesign,
    pub cards: Vec<CardLayout>,
    /// In the order of [`CardBack::ALL`].
    backs: Vec<Drawing>,
}

impl<'a> SetLayout<'a> {
    pub(super) fn new(
        monster: &'a Monster,
        items: Vec<PrintItem>,
        design: CardDesign,
        progress: &Progress,
    ) -> Result<Self, Diagnostics> {
        // The backs come first: an error in the monster's name is then reported once, not for every
        // card.
        let backs = CardBack::ALL.into_iter().map(|back| {
            let too_long = || {
                monster.sources.error(
                    monster.span,
                    "too-long",
                    "the monster's name is too long to print",
                )
            };
            let drawing = design
                .back(&monster.name, back)
                .ok_or_else(|| too_long().help("shorten it"))?;
            require_fonts(drawing, monster, monster.span, "the monster's name")
        });
        let backs = backs.collect::<Result<_, _>>()?;
        let gallery = Gallery::of(&items, design.size, progress);
        let results: Vec<_> = items
            .into_par_iter()
            .map(|item| lay_out_card(monster, item, &design, &gallery))
            .inspect(|_| progress.step())
            .collect();
        let (mut cards, mut errors) = (Vec::new(), Diagnostics::default());
        for result in results {
            match result {
                Ok(card) => cards.push(card),
                Err(error) => errors.push(error),
            }
        }
        errors.or(Self {
            monster,
            design,
            cards,
            backs,
        })
    }

    pub(super) fn back(&self, back: CardBack) -> &Drawing {
        &self.backs[back as usize]
    }

    pub(super) fn backs_in_use(&self) -> Vec<CardBack> {
        CardBack::ALL
            .into_iter()
            .filter(|&back| {
                self.cards
                    .iter()
                    .any(|card| card.item.face.category.back() == back)
            })
            .collect()
    }

    /// The pages that come before the cards.
    pub(super) fn setup_pages(
        &self,
        levels: &[Level],
        paper: Paper,
    ) -> Result<Vec<Drawing>, Diagnostics> {
        let monster = self.monster;
        let items: Vec<_> = self.cards.iter().map(|card| &card.item).collect();
        let pages = self
            .design
            .setup_pages(monster, levels, &items, paper)
            .into_iter();
        pages
            .map(|page| {
                Ok(require_fonts(
                    page,
                    monster,
                    monster.span,
                    "the first sheet",
                )?)
            })
            .collect()
    }
}

fn lay_out_card(
    monster: &Monster,
    item: PrintItem,
    design: &CardDesign,
    gallery: &Gallery,
) -> Result<CardLayout, Diagnostic> {
    let card = format!("the card \"{}\"", shortened(&item.face.title));
    let refuse = |code, message: String, help: &str| {
        monster.sources.error(item.span, code, message).help(help)
    };
    let front = design
        .front(&item.face, gallery.art(monster, &item)?)
        .ok_or_else(|| {
            let message =
                format!("{card} is too long to print, even in {SMALLEST_POINTS} point type");
            let art = if item.art.is_some() {
                "drop its art, "
            } else {
                ""
            };
            let help = format!(
                "shorten it, {art}move some steps to a Special card that it performs, or print \
                 larger cards"
            );
            refuse("too-long", message, &help)
        })?;
    Ok(CardLayout {
        front: require_fonts(front, monster, item.span, &card)?,
        item,
    })
}

/// Returns `drawing`, unless it has characters that no font can print.
fn require_fonts(
    drawing: Drawing,
    monster: &Monster,
    span: Span,
    what: &str,
) -> Result<Drawing, Diagnostic> {
    const MAX_LISTED: usize = 24;
    let missing = drawing.missing_characters();
    if missing.is_empty() {
        return Ok(drawing);
    }
    let named: Vec<String> = missing
        .iter()
        .take(MAX_LISTED)
        .map(|&c| format!("{c} (U+{:04X})", u32::from(c)))
        .collect();
    let more = if missing.len() > MAX_LISTED {
        " and more"
    } else {
        ""
    };
    let message = format!(
        "{what} has characters that no font here can print: {}{more}",
        named.join(", ")
    );
    Err(monster
        .sources
        .error(span, "missing-font", message)
        .help("install a font that has them, or use others"))
}

fn shortened(title: &str) -> String {
    title.char_indices().nth(60).map_or_else(
        || title.to_owned(),
        |(end, _)| format!("{}...", &title[..end]),
    )
}
