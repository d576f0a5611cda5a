//! Which cards to print, and how many of each.

use super::canvas::Picture;
use super::face::{Art, Piece};
use super::{Refusal, Selection};
use crate::format::{did_you_mean, name_key};
use crate::monster::{CardId, Level, Monster, Owner};
use crate::wording::{Wording, count};

/// The cards chosen, and what the designer should know of the choice.
pub(super) struct Chosen {
    pub pieces: Vec<Piece>,
    pub notes: Vec<String>,
}

impl Selection {
    /// Whether it gives a whole set to play with, rather than a few reprints.
    pub(super) fn is_whole(&self) -> bool {
        self.cards.is_empty() && self.changed_since.is_none()
    }

    pub(super) fn levels<'a>(&self, monster: &'a Monster) -> &'a [Level] {
        self.level
            .and_then(|level| monster.levels.get(level..=level))
            .unwrap_or(&monster.levels)
    }

    pub(super) fn choose(&self, monster: &Monster) -> Result<Chosen, Refusal> {
        let mut pieces = contents(
            monster,
            self.level.and_then(|level| monster.levels.get(level)),
        );
        let mut notes = Vec::new();
        if !self.cards.is_empty() {
            let is_called =
                |piece: &Piece, name: &str| name_key(&piece.face.title) == name_key(name);
            if let Some(name) = self
                .cards
                .iter()
                .find(|name| !pieces.iter().any(|piece| is_called(piece, name)))
            {
                let advice =
                    did_you_mean(name, pieces.iter().map(|piece| piece.face.title.as_str()));
                let among = if self.level.is_some() {
                    " at this level"
                } else {
                    ""
                };
                return Err(Refusal::WrongRequest(format!(
                    "there is no card called `{name}`{among}; {advice}"
                )));
            }
            pieces.retain(|piece| self.cards.iter().any(|name| is_called(piece, name)));
        }
        if let Some(old) = &self.changed_since {
            let printed = contents(old, None);
            notes.extend(to_take_out(&printed, &contents(monster, None)));
            for piece in &mut pieces {
                let kept = printed.iter().find(|old| looks_the_same(old, piece));
                piece.copies = piece
                    .copies
                    .saturating_sub(kept.map_or(0, |old| old.copies));
            }
            pieces.retain(|piece| piece.copies > 0);
        }
        if monster.blank_locations && self.is_whole() {
            notes.push(
                "This monster has no hit locations of its own, so none are printed.".to_owned(),
            );
        }
        Ok(Chosen { pieces, notes })
    }
}

/// Every card in the box or, given a level, every one that can turn up in it.
pub(super) fn contents(monster: &Monster, level: Option<&Level>) -> Vec<Piece> {
    let uses = level.map(|level| monster.uses(level));
    let copies = |card: CardId| {
        uses.as_ref()
            .map_or(monster.cards[card].copies.into(), |uses| {
                uses[card].needed()
            })
    };
    let mut owners = Wording::of(monster).owners();
    owners.retain(|&owner| match owner {
        Owner::Card(card) => copies(card) > 0,
        Owner::HitLocation(_) => !monster.blank_locations,
        _ => true,
    });
    let levels = level.map_or(&monster.levels[..], std::slice::from_ref);
    let mut pieces: Vec<Piece> = levels
        .iter()
        .map(|level| Piece::level(monster, level))
        .collect();
    for &owner in &owners {
        let mut piece = Piece::of(monster, owner);
        if let Owner::Card(card) = owner {
            piece.copies = copies(card);
        }
        pieces.push(piece);
    }
    pieces.extend(
        monster
            .names
            .tracks
            .ids()
            .filter_map(|track| Piece::track(monster, track, &owners)),
    );
    pieces.retain(|piece| piece.copies > 0);
    pieces
}

fn looks_the_same(old: &Piece, new: &Piece) -> bool {
    old.face == new.face
        && match (&old.art, &new.art) {
            (Some(old), Some(new)) => is_same_art(old, new),
            (old, new) => old.is_none() && new.is_none(),
        }
}

/// An old version is often kept without its pictures, and then their names must tell.
fn is_same_art(old: &Art, new: &Art) -> bool {
    old.path == new.path
        || match Picture::open(&old.path) {
            Ok(was) => Picture::open(&new.path).is_ok_and(|now| now == was),
            Err(_) => old.written == new.written,
        }
}

/// Names the old cards that no longer belong in the box.
fn to_take_out(printed: &[Piece], wanted: &[Piece]) -> Option<String> {
    let spare = printed.iter().filter_map(|old| {
        let kept = wanted
            .iter()
            .find(|new| looks_the_same(old, new))
            .map_or(0, |new| new.copies);
        let spare = old.copies.checked_sub(kept).filter(|&spare| spare > 0)?;
        Some(if old.copies == 1 {
            old.face.title.clone()
        } else {
            format!("{} ({})", old.face.title, count(spare, "card"))
        })
    });
    let spare: Vec<String> = spare.collect();
    (!spare.is_empty()).then(|| format!("Take out of the old set: {}.", spare.join(", ")))
}
