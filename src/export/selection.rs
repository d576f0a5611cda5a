//! Which cards to print, and how many of each.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::assets;
use super::changed_pieces::{self, Piece};
use super::error::ExportError;
use super::item::PrintItem;
use crate::monster::{CardId, Level, Monster, Owner};
use crate::system::disk;
use crate::text::{did_you_mean, name_key, one_line};
use crate::wording::{Wording, count};

/// Which cards to export. The default is every card, and each field that is set narrows that down.
#[derive(Clone, Debug, Default)]
pub(crate) struct CardSelection {
    /// An index into the monster's levels.
    pub level: Option<usize>,
    pub cards: Vec<String>,
    pub changed_since: Option<Monster>,
}

/// The cards chosen, and what the designer should know of the choice.
pub(super) struct ChosenCards {
    pub items: Vec<PrintItem>,
    pub notes: Vec<String>,
}

impl CardSelection {
    /// Whether it gives a whole set to play with, rather than a few reprints.
    pub(super) fn is_whole(&self) -> bool {
        self.cards.is_empty() && self.changed_since.is_none()
    }

    /// The pieces that a reprint of changes has. A reprint of named cards has none.
    pub(super) fn changed_pieces(&self, monster: &Monster) -> Vec<Piece> {
        let old = self
            .changed_since
            .as_ref()
            .filter(|_| self.cards.is_empty());
        old.map_or_else(Vec::new, |old| {
            changed_pieces::since(old, monster, self.level)
        })
    }

    pub(super) fn choose(&self, monster: &Monster) -> Result<ChosenCards, ExportError> {
        let mut items = contents(
            monster,
            self.level.and_then(|level| monster.levels.get(level)),
        );
        let mut notes = Vec::new();
        if !self.cards.is_empty() {
            let is_called =
                |item: &PrintItem, name: &str| name_key(&item.face.title) == name_key(name);
            if let Some(name) = self
                .cards
                .iter()
                .find(|name| !items.iter().any(|item| is_called(item, name)))
            {
                let advice = did_you_mean(name, items.iter().map(|item| item.face.title.as_str()));
                let among = if self.level.is_some() {
                    " at this level"
                } else {
                    ""
                };
                return Err(ExportError::WrongRequest(format!(
                    "there is no card called `{name}`{among}; {advice}"
                )));
            }
            items.retain(|item| self.cards.iter().any(|name| is_called(item, name)));
        }
        if let Some(old) = &self.changed_since {
            let mut printed = contents(old, None);
            if assets::have_like_fonts(old, monster) {
                notes.extend(obsolete_cards_note(&printed, &contents(monster, None)));
            } else {
                printed.clear();
                notes.push("A font has changed, so every card is reprinted.".to_owned());
            }
            let unknown = saved_after(old, monster, &printed);
            printed.retain(|item| files_of(old, item).all(|file| !unknown.contains(&file)));
            notes.extend(unknown.iter().map(|file| {
                format!(
                    "{} was saved after the old version, so every card that uses it is reprinted.",
                    one_line(&file.to_string_lossy())
                )
            }));
            for item in &mut items {
                let kept = printed.iter().find(|old| old.is_like(item));
                item.copies = item.copies.saturating_sub(kept.map_or(0, |old| old.copies));
            }
            items.retain(|item| item.copies > 0);
        }
        if monster.blank_locations && self.is_whole() {
            notes.push(
                "This monster has no hit locations of its own, so none are printed.".to_owned(),
            );
        }
        Ok(ChosenCards { items, notes })
    }
}

/// Every card in the box or, given a level, every one that can turn up in it.
pub(super) fn contents(monster: &Monster, level: Option<&Level>) -> Vec<PrintItem> {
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
    let mut items: Vec<PrintItem> = levels
        .iter()
        .map(|level| PrintItem::level(monster, level))
        .collect();
    for &owner in &owners {
        let mut item = PrintItem::of(monster, owner);
        if let Owner::Card(card) = owner {
            item.copies = copies(card);
        }
        items.push(item);
    }
    items.extend(
        monster
            .names
            .tracks
            .ids()
            .filter_map(|track| PrintItem::track(monster, track, &owners)),
    );
    let kit = Wording::of(monster).own_kit();
    items.extend(kit.map(|kit| PrintItem::kit(monster, kit)));
    let text_cards = monster.release.cards();
    items.extend(text_cards.map(|(deck, card)| PrintItem::text_card(monster, deck, card)));
    items.retain(|item| item.copies > 0);
    items
}

/// The library that `item` is borrowed from and its pictures, if it has those.
fn files_of<'a>(monster: &Monster, item: &'a PrintItem) -> impl Iterator<Item = PathBuf> + use<'a> {
    let source = item.span.source;
    let library = (source != 0).then(|| PathBuf::from(&monster.sources.get(source).name));
    library
        .into_iter()
        .chain(item.pictures().map(|art| art.path.clone()))
}

/// The files that both versions use, and that are newer than the `old` one. Nothing tells how the
/// cards that were `printed` from them looked.
fn saved_after(old: &Monster, new: &Monster, printed: &[PrintItem]) -> BTreeSet<PathBuf> {
    let written = |file: &Path| disk().stamp(file).map(|it| it.written);
    let Some(kept) = written(Path::new(&old.sources.own().name)) else {
        return BTreeSet::new();
    };
    let in_use: BTreeSet<PathBuf> = contents(new, None)
        .iter()
        .flat_map(|it| files_of(new, it))
        .collect();
    let is_shared = |file: &Path| in_use.iter().any(|it| disk().is_same_file(it, file));
    let files = printed.iter().flat_map(|item| files_of(old, item));
    files
        .filter(|file| written(file) > Some(kept) && is_shared(file))
        .collect()
}

/// Names the old cards that no longer belong in the box.
fn obsolete_cards_note(printed: &[PrintItem], wanted: &[PrintItem]) -> Option<String> {
    let spare = printed.iter().filter_map(|old| {
        let kept = wanted
            .iter()
            .find(|new| old.is_like(new))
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
