//! What a pick-list offers: only the names and words that are legal in their place.

use std::collections::{BTreeSet, HashSet};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::catalog::{FONT_ENDINGS, PICTURE_ENDINGS};
use crate::format::edit::{Document, Surroundings};
use crate::format::vocabulary::{
    Absent, CardKind, CardRecord, Field, Group, Named, Noun, Tier, Type, WEAPON_TAGS, Word,
};
use crate::format::{Argument, ParsedFiles, Term, bundled, fetch_from_disk};
use crate::lint;
use crate::monster::look::DECKS;
use crate::system::disk;
use crate::text::name_key;
use crate::tui::cards::words::kit::KitWords;
use crate::tui::cards::words::{labels, names};

/// A name, and a remark on it.
pub(super) type Offer = (String, String);

const COMMON_KEYWORDS: [&str; 4] = ["bone", "hide", "organ", "scrap"];

/// Lists what is legal at one place in a document, using the document and its libraries.
pub(super) struct Offers<'a> {
    document: &'a Document,
    files: ParsedFiles,
    pub surroundings: Surroundings,
}

impl<'a> Offers<'a> {
    pub(crate) fn new(document: &'a Document, surroundings: Surroundings) -> Self {
        let files =
            ParsedFiles::read_as(document.kind(), document.source().clone(), &fetch_from_disk);
        Self {
            document,
            files,
            surroundings,
        }
    }

    /// Whether a name that is on no list is legal. A library may name what only its borrower has,
    /// and a party a status that only some monsters give.
    pub(super) fn allows_new_name(&self, named: Named) -> bool {
        let named = self.surroundings.meaning_of(named);
        match named {
            Named::Lint | Named::Party | Named::Kit => false,
            _ => !names::must_be_declared(named) || self.document.kind() != Group::Monster,
        }
    }

    /// What the filters here pick among.
    pub(crate) fn noun(&self) -> Noun {
        self.surroundings.noun()
    }

    /// The words of `group` that are legal here, the commonest first.
    pub(crate) fn words(&self, group: Group) -> Vec<&'static Word> {
        let place = |name: &str| group.names().position(|it| it == name);
        let (common, rare) = group.words().split_at(place("Says").unwrap_or(0));
        // The vocabulary lists deck steps, board steps from `PickTarget`, then rare ones from
        // `Says`. Board steps go first here, since most cards are made of them.
        let (deck, board) = common.split_at(place("PickTarget").unwrap_or(0));
        let is_legal = |word: &&Word| {
            self.surroundings.allows(group, word)
                && !word.is_old_spelling(group)
                && self.can_complete(word)
        };
        board
            .iter()
            .chain(deck)
            .chain(rare)
            .filter(is_legal)
            .collect()
    }

    /// Whether there is a legal answer for every name that `word` needs.
    fn can_complete(&self, word: &Word) -> bool {
        word.fields.iter().all(|field| match field.ty {
            Type::Name(named) if field.absent == Absent::Required => {
                self.allows_new_name(named) || !self.names(named, word, field).is_empty()
            }
            _ => true,
        })
    }

    /// Every name to offer for `field` of `word`.
    pub(crate) fn names(&self, named: Named, word: &Word, field: &Field) -> Vec<Offer> {
        let (is_a_thing, named) = (named == Named::Thing, self.surroundings.meaning_of(named));
        let in_files = |named| self.names_in_files(named, &|record| suits(record, word, field));
        let found = match (named, word.name) {
            (Named::Party, _) => plain(bundled::PARTIES.iter().map(|party| party.name)),
            (Named::Lint, _) => lint::RULES
                .iter()
                .map(|rule| (rule.code.to_owned(), rule.reason.to_owned()))
                .collect(),
            (Named::Path, _) if field.name == "libraries" => self.libraries(),
            (Named::Path, _) if field.name.ends_with("font") => self.files_beside(FONT_ENDINGS),
            (Named::Path, _) => self.files_beside(PICTURE_ENDINGS),
            (Named::Space, _) => Vec::new(),
            (Named::Kit, _) => self.kit(),
            (Named::Keyword, _) => [in_files(named), plain(COMMON_KEYWORDS)].concat(),
            (Named::Tag, "Carries" | "With" | "ChangeGear") => {
                [in_files(named), plain(WEAPON_TAGS), bundled_gear_tags()].concat()
            }
            (Named::Terrain, word)
                if is_a_thing || ["InTerrain", "AtTerrain", "RemoveTerrain"].contains(&word) =>
            {
                [in_files(named), in_files(Named::State)].concat()
            }
            _ => in_files(named),
        };
        distinct(found)
    }

    /// The existing names of this kind, or none if such a name is not legal here.
    pub(crate) fn known(&self, named: Named) -> Vec<String> {
        let found = distinct(self.names_in_files(named, &|_| true)).into_iter();
        found
            .filter(|_| self.surroundings.may_name(named))
            .map(|(name, _)| name)
            .collect()
    }

    /// The monster's own resources, for an `Award` to name.
    pub(super) fn resources(&self) -> Vec<Offer> {
        let resources = self.document.record().argument("resources");
        distinct(plain(
            resources
                .into_iter()
                .flat_map(Argument::terms)
                .map(Term::name),
        ))
    }

    /// The decks that can have a look: those of every monster, then the file's own.
    pub(super) fn decks(&self) -> Vec<Offer> {
        let usual = DECKS
            .iter()
            .flat_map(|(deck, within)| [deck].into_iter().chain(*within));
        let own = self.document.record().argument("decks");
        let own = own.into_iter().flat_map(Argument::terms).map(Term::name);
        distinct(plain(usual.copied().chain(own)))
    }

    /// The files with these `endings` in the document's folder, and in the folders directly in it.
    fn files_beside(&self, endings: &[&str]) -> Vec<Offer> {
        let folder = Path::new(&self.document.source().name).with_file_name("");
        let folder = Path::new(".").join(folder);
        let list = |folder: &Path| disk().list(folder).unwrap_or_default();
        let entries = list(&folder);
        let nested = entries
            .iter()
            .filter(|it| disk().is_folder(it))
            .flat_map(|it| list(it));
        let is_wanted = |file: &PathBuf| {
            let ending = file.extension().unwrap_or_default();
            endings.iter().any(|it| ending.eq_ignore_ascii_case(it))
        };
        let written = |file: PathBuf| {
            Some(
                file.strip_prefix(&folder)
                    .ok()?
                    .to_str()?
                    .replace(MAIN_SEPARATOR, "/"),
            )
        };
        let files = nested
            .chain(entries.iter().cloned())
            .filter(is_wanted)
            .filter_map(written);
        plain(BTreeSet::from_iter(files))
    }

    /// The bundled libraries that have anything for this file, and the libraries beside it.
    fn libraries(&self) -> Vec<Offer> {
        let lends_cards =
            |name: &String| self.document.kind() != Group::Party && name != bundled::KIT;
        let bundled = bundled::LIBRARIES
            .iter()
            .map(|library| library.source().name);
        let own = Path::new(&self.document.source().name);
        let files = disk().files_with("ron", &own.with_file_name(""));
        let beside = files
            .iter()
            .filter_map(|file| Some(file.file_name()?.to_str()?.to_owned()))
            .filter(|name| name.ends_with(".library.ron") && !own.ends_with(name));
        plain(bundled.filter(lends_cards).chain(beside))
    }

    /// The kit in the party's libraries and in the bundled kit, each piece with what it does.
    fn kit(&self) -> Vec<Offer> {
        let bundled = bundled_kit();
        let lenders = self.files.libraries.iter().map(|it| (it, &self.files));
        let mut found: Vec<Offer> = Vec::new();
        for (lender, files) in lenders.chain(
            bundled
                .iter()
                .filter_map(|it| Some((it.record.as_ref()?, it))),
        ) {
            for (record, name) in names::declarations(lender, Named::Kit) {
                if found.iter().all(|(other, _)| other != name) {
                    let words = KitWords::of(record, files.sources.get(record.span.source));
                    found.push((
                        name.to_owned(),
                        words.map(|it| it.printed).unwrap_or_default(),
                    ));
                }
            }
        }
        found
    }

    /// The names that records declare and, where a new one is legal, those already in use.
    fn names_in_files(&self, named: Named, suits: &dyn Fn(&Term) -> bool) -> Vec<Offer> {
        let mut found = Vec::new();
        let lent = self
            .files
            .libraries
            .iter()
            .map(|library| (library, " (from a library)"));
        for (file, lender) in [(self.document.record(), "")].into_iter().chain(lent) {
            for (record, name) in names::declarations(file, named) {
                if suits(record) {
                    found.push((
                        name.to_owned(),
                        format!("{}{lender}", remark(record)).trim().to_owned(),
                    ));
                }
            }
            if !names::must_be_declared(named)
                || (named == Named::Status && self.allows_new_name(named))
            {
                found.extend(in_use(file, named));
            }
        }
        found
    }
}

fn plain(names: impl IntoIterator<Item = impl Into<String>>) -> Vec<Offer> {
    names
        .into_iter()
        .map(|name| (name.into(), String::new()))
        .collect()
}

fn distinct(mut offers: Vec<Offer>) -> Vec<Offer> {
    let mut seen = HashSet::new();
    offers.retain(|(name, _)| !name.is_empty() && seen.insert(name_key(name)));
    offers
}

fn in_use(record: &Term, named: Named) -> Vec<Offer> {
    let mut found = Vec::new();
    record.walk(&mut |field, node| {
        if *field.ty.item() == Type::Name(named) {
            found.push(node.text());
        }
    });
    plain(found)
}

fn bundled_kit() -> Option<ParsedFiles> {
    let source = fetch_from_disk(bundled::KIT).ok()?;
    Some(ParsedFiles::read_as(
        Group::Library,
        source,
        &fetch_from_disk,
    ))
}

fn bundled_gear_tags() -> Vec<Offer> {
    let kit = bundled_kit().and_then(|files| files.record);
    let items = kit
        .iter()
        .flat_map(|kit| names::declarations(kit, Named::Kit));
    let items = items.filter(|(record, _)| record.group != Group::Ability);
    items
        .flat_map(|(record, _)| in_use(record, Named::Tag))
        .collect()
}

/// Whether `record` can be named in `field` of `word`. Only a card's own fields can forbid it.
fn suits(record: &Term, word: &Word, field: &Field) -> bool {
    let Some(CardRecord::<Argument> {
        tier,
        kind,
        set_aside,
        ..
    }) = record.bind()
    else {
        return true;
    };
    let is_special = tier.word() == Some(Tier::Special);
    let enters_play = kind.word().is_some_and(CardKind::enters_play);
    match (word.name, field.name) {
        ("Level", _) if set_aside.flag() => false,
        ("PutInPlay", _) => is_special && enters_play,
        ("InPlay", _) | ("Level", "in_play") => enters_play,
        ("Level", "top" | "always") => !is_special,
        _ => true,
    }
}

/// What sort of record it is, as its fields that hold one plain word say: "Basic mood".
fn remark(record: &Term) -> String {
    let words = record
        .arguments
        .iter()
        .flatten()
        .filter_map(|node| node.term());
    let plain = words
        .filter(|term| term.word.fields.is_empty())
        .map(|term| labels::label(term.word.name));
    crate::wording::capitalized(&plain.collect::<Vec<_>>().join(" ").to_lowercase())
}
