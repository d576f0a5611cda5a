//! Turns a file's records into a checked monster or party, reporting every error that it can.

mod board;
mod cards;
mod levels;
mod logic;
mod names;
mod party;
mod steps;

use names::Loader;

use super::{Allow, Instinct, MAX_CARDS, Monster, MonsterKind, Size};
use crate::format::vocabulary::{Group, Named};
use crate::format::{Diagnostic, Diagnostics, Fetch, ParsedFiles, Source, Term, fetch_from_disk};

impl Monster {
    /// Checks a monster's text, reading its libraries from disk.
    pub(crate) fn load(source: Source) -> Result<Self, Diagnostics> {
        Self::load_with(source, &fetch_from_disk)
    }

    /// As [`Self::load`], with these `libraries` in place of any on disk.
    pub(crate) fn load_among(source: Source, libraries: &[Source]) -> Result<Self, Diagnostics> {
        let fetch = |name: &str| {
            let found = libraries
                .iter()
                .find(|library| library.name == name)
                .cloned();
            found.ok_or_else(|| Diagnostic::of_file(name, "unreadable", "no copy of it was kept"))
        };
        Self::load_with(source, &fetch)
    }

    pub(crate) fn load_with(source: Source, fetch: Fetch) -> Result<Self, Diagnostics> {
        let ParsedFiles {
            sources,
            monster,
            libraries,
            errors,
        } = ParsedFiles::read(source, fetch);
        let Some(record) = monster else {
            return Err(errors);
        };
        let cards = cards::gather(&record, &libraries);
        let mut loader = Loader::new(sources, errors);
        let copies = cards
            .iter()
            .map(|card| (card.record, card.record.whole("copies") as usize));
        loader.limit(copies, MAX_CARDS, "cards in the box, copies counted");
        loader.declare_all(&record, &cards);
        loader.monster(&record, &cards)
    }

    /// What is wrong with a library, whichever monster borrows from it. Its cards may name
    /// zones, minions and cards that only the borrower has, so those names are not checked.
    pub(crate) fn library_errors(source: Source) -> Diagnostics {
        let ParsedFiles {
            sources,
            monster: library,
            errors,
            ..
        } = ParsedFiles::read_as(Group::Library, source, &fetch_from_disk);
        let Some(library) = library else {
            return errors;
        };
        let mut loader = Loader::new(sources, errors);
        loader.lends = true;
        loader.declare(Named::Card, library.terms("cards"));
        for card in cards::gather(&library, &[]) {
            loader.card(&card);
        }
        loader.errors
    }
}

impl Loader {
    fn monster(mut self, record: &Term, cards: &[cards::Gathered]) -> Result<Monster, Diagnostics> {
        // Counts mean little once a record has been misread, and errors about them would mislead.
        let read_cleanly = self.errors.is_empty();
        let size = board::size(
            record.term("size"),
            Size {
                width: 2,
                height: 2,
            },
        );
        self.default_target = self.target_lines(record.items("default_target"));
        let cards = cards.iter().map(|card| self.card(card)).collect();
        let hit_locations = self.hit_locations(record);
        self.within = Some("the basic action".to_owned());
        let basic_action = self.steps(record, "basic_action");
        let instinct = record.term("instinct").map(|instinct| Instinct {
            name: self.enter(instinct),
            play: self.steps(instinct, "play"),
        });
        let zones = record
            .terms("zones")
            .filter_map(|zone| self.zone(zone, size))
            .collect();
        let minions = self.minions(record);
        let terrain = self.terrain(record);
        self.within = None;
        let start = self.start(record.term("start"), size);
        let levels = self.levels(record);
        let monster = Monster {
            name: record.text("name").to_owned(),
            author: optional_text(record, "author"),
            flavor: optional_text(record, "flavor"),
            kind: if record.choice("kind") == "Nemesis" {
                MonsterKind::Nemesis
            } else {
                MonsterKind::Quarry
            },
            size,
            one_mood_at_a_time: record.flag("one_mood_at_a_time"),
            basic_action,
            instinct,
            cards,
            levels,
            hit_locations,
            blank_locations: record.items("hit_locations").is_empty(),
            zones,
            minions,
            terrain,
            start,
            names: std::mem::take(&mut self.names),
            allow: allows(record),
            sources: self.sources.clone(),
            span: record.span,
        };
        if read_cleanly && !self.unknown_card {
            self.errors.extend(monster.level_errors());
            self.errors.extend(monster.setup_errors(record));
        }
        self.errors.or(monster)
    }
}

/// The reader lets only the vocabulary's words through, so this is a word that was added there alone.
fn unloaded(word: &str) -> ! {
    unreachable!("the vocabulary has a word {word} that nothing loads")
}

fn optional_text(record: &Term, field: &str) -> Option<String> {
    record.get(field).map(|node| node.text().to_owned())
}

fn allows(record: &Term) -> Vec<Allow> {
    record
        .items("allow")
        .iter()
        .map(|code| Allow {
            code: code.text().to_lowercase().replace(['_', ' '], "-"),
            span: code.span,
        })
        .collect()
}
