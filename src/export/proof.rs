//! Lays out every card, and refuses those that would not print as written.

use std::sync::Arc;

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::canvas::{Drawing, Picture};
use super::design::{Design, SMALLEST_POINTS};
use super::face::{Back, Piece};
use super::{Paper, Progress};
use crate::format::{Diagnostic, Diagnostics, Span};
use crate::monster::{Level, Monster};

/// A card that is ready to print.
pub(super) struct Proof {
    pub piece: Piece,
    pub front: Drawing,
}

pub(super) struct Proofs<'a> {
    pub monster: &'a Monster,
    pub design: Design,
    pub cards: Vec<Proof>,
    /// In the order of [`Back::ALL`].
    backs: Vec<Drawing>,
}

impl<'a> Proofs<'a> {
    pub(super) fn new(
        monster: &'a Monster,
        pieces: Vec<Piece>,
        design: Design,
        progress: &Progress,
    ) -> Result<Self, Diagnostics> {
        // The backs come first: a fault in the monster's name is then told once, not for every card.
        let backs = Back::ALL.into_iter().map(|back| {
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
            with_every_character(drawing, monster, monster.span, "the monster's name")
        });
        let backs = backs.collect::<Result<_, _>>()?;
        let proofs: Vec<_> = pieces
            .into_par_iter()
            .map(|piece| prove(monster, piece, &design))
            .inspect(|_| progress.step())
            .collect();
        let (mut cards, mut errors) = (Vec::new(), Diagnostics::default());
        for proof in proofs {
            match proof {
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

    pub(super) fn back(&self, back: Back) -> &Drawing {
        &self.backs[back as usize]
    }

    pub(super) fn backs_in_use(&self) -> Vec<Back> {
        Back::ALL
            .into_iter()
            .filter(|&back| {
                self.cards
                    .iter()
                    .any(|card| card.piece.face.suit.back() == back)
            })
            .collect()
    }

    /// The pages that come before the cards.
    pub(super) fn opening(
        &self,
        levels: &[Level],
        paper: Paper,
    ) -> Result<Vec<Drawing>, Diagnostics> {
        let (monster, pieces) = (
            self.monster,
            self.cards
                .iter()
                .map(|card| &card.piece)
                .collect::<Vec<_>>(),
        );
        let pages = self
            .design
            .opening(monster, levels, &pieces, paper)
            .into_iter();
        pages
            .map(|page| {
                Ok(with_every_character(
                    page,
                    monster,
                    monster.span,
                    "the first sheet",
                )?)
            })
            .collect()
    }
}

fn prove(monster: &Monster, piece: Piece, design: &Design) -> Result<Proof, Diagnostic> {
    let card = format!("the card \"{}\"", shortened(&piece.face.title));
    let refuse = |code, message: String, help: &str| {
        monster.sources.error(piece.span, code, message).help(help)
    };
    let art = piece.art.as_ref().map(|art| {
        Picture::open(&art.path).map(Arc::new).map_err(|error| {
            let message = format!(
                "{card} cannot use the art {}: {error:#}",
                art.path.display()
            );
            refuse(
                "bad-art",
                message,
                "name a PNG or JPEG picture, by a path from this file's folder",
            )
        })
    });
    let front = design.front(&piece.face, art.transpose()?.as_ref()).ok_or_else(|| {
        let message = format!("{card} is too long to print, even in {SMALLEST_POINTS} point type");
        let art = if piece.art.is_some() { "drop its art, " } else { "" };
        let help =
            format!("shorten it, {art}move some steps to a Special card that it performs, or print larger cards");
        refuse("too-long", message, &help)
    })?;
    Ok(Proof {
        front: with_every_character(front, monster, piece.span, &card)?,
        piece,
    })
}

fn with_every_character(
    drawing: Drawing,
    monster: &Monster,
    span: Span,
    what: &str,
) -> Result<Drawing, Diagnostic> {
    const NAMED: usize = 24;
    let missing = drawing.missing_characters();
    if missing.is_empty() {
        return Ok(drawing);
    }
    let named: Vec<String> = missing
        .iter()
        .take(NAMED)
        .map(|&c| format!("{c} (U+{:04X})", u32::from(c)))
        .collect();
    let more = if missing.len() > NAMED {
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
