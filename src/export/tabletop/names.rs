//! The names and `GMNotes` by which the community's mod finds each object.

use crate::export::face::Category;
use crate::export::fingerprint::fingerprint;
use crate::monster::release::DeckKind;
use crate::monster::{Monster, Tier};

pub(super) const FIGURINE: &str = "Monster Figurine";
pub(super) const MINION: &str = "Minion Figurine";
pub(super) const RULEBOOK: &str = "Rulebook";
pub(super) const TILES: &str = "Terrain Tiles";
pub(super) const TOKENS: &str = "Tokens";

/// The mod fails to set up a showdown without these. Every monster has its Info and Basic Action.
pub(super) const REQUIRED_DECKS: [Category; 4] = [
    Category::Ai(Tier::Basic),
    Category::Ai(Tier::Advanced),
    Category::Ai(Tier::Special),
    Category::HitLocation,
];

/// The decks of a campaign that an expansion can add cards to.
pub(super) const CAMPAIGN_DECKS: [&str; 10] = [
    "Abilities",
    "Armor Sets",
    "Disorders",
    "Fighting Arts",
    "Innovations",
    "Secret Fighting Arts",
    "Settlement Events",
    "Settlement Locations",
    "Strange Resources",
    "Terrain",
];

/// No two expansions may share a name, so each of ours begins with the monster's.
pub(super) fn prefixed(monster: &Monster, name: &str) -> String {
    format!("{} {name}", monster.name)
}

pub(super) fn rulebook(monster: &Monster) -> String {
    prefixed(monster, "Rules")
}

pub(super) fn archive(monster: &Monster) -> String {
    prefixed(monster, "Archive")
}

/// The six hexadecimal digits by which the mod knows the archive.
pub(super) fn archive_guid(monster: &Monster) -> String {
    format!(
        "{:06x}",
        fingerprint(archive(monster).as_bytes()) & 0xff_ffff
    )
}

/// What follows the monster's name in the name of a card's deck.
pub(super) fn deck(category: &Category) -> &str {
    match category {
        Category::Terrain => "Terrain",
        Category::Status => "Special AI",
        _ => category.deck(),
    }
}

/// The `GMNotes` of a card, and of its deck.
pub(super) fn notes(category: &Category) -> &str {
    match category {
        Category::HitLocation | Category::Trap => "Hit Locations",
        Category::Terrain => "Terrain",
        Category::Text(DeckKind::Resources) => "Monster Resources",
        Category::Text(DeckKind::HuntEvents) => "Monster Hunt Events",
        Category::Text(deck) => deck.name(),
        _ => "AI",
    }
}
