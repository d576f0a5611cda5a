//! What a pick-list offers: only the names and words that are legal in their place.

use std::collections::HashSet;

use super::{labels, names};
use crate::format::edit::Document;
use crate::format::vocabulary::{
    Absent, CardKind, CardRecord, Field, Group, Named, Tier, Type, Word,
};
use crate::format::{Argument, ParsedFiles, Term, bundled, fetch_from_disk, name_key};
use crate::lint;

/// A document, with the libraries that it borrows from.
pub(super) struct Offers<'a> {
    document: &'a Document,
    libraries: Vec<Term>,
}

impl<'a> Offers<'a> {
    pub(super) fn in_document(document: &'a Document) -> Self {
        let files =
            ParsedFiles::read_as(document.kind(), document.source().clone(), &fetch_from_disk);
        Self {
            document,
            libraries: files.libraries,
        }
    }

    /// Whether a name that is on no list is legal. A library may name what only its borrower has.
    pub(super) fn takes_new(&self, named: Named) -> bool {
        match named {
            Named::Lint | Named::Party => false,
            _ => !names::must_be_declared(named) || self.document.kind() == Group::Library,
        }
    }

    /// Whether there is a legal answer for every name that `word` needs.
    pub(super) fn can_complete(&self, word: &Word) -> bool {
        word.fields.iter().all(|field| match field.ty {
            Type::Name(named) if field.absent == Absent::Required => {
                self.takes_new(named) || !self.names(named, word, field).is_empty()
            }
            _ => true,
        })
    }

    /// Every name to offer for `field` of `word`, each with a remark.
    pub(super) fn names(&self, named: Named, word: &Word, field: &Field) -> Vec<(String, String)> {
        let plain = |name: &str| (name.to_owned(), String::new());
        let mut found: Vec<_> = match named {
            Named::Party => bundled::PARTIES
                .iter()
                .map(|party| plain(party.name))
                .collect(),
            Named::Lint => lint::RULES
                .iter()
                .map(|rule| (rule.code.to_owned(), rule.reason.to_owned()))
                .collect(),
            Named::Path if field.name == "libraries" => {
                let borrowed = self
                    .document
                    .record()
                    .argument(field.name)
                    .map_or(&[][..], Argument::items);
                let names = bundled::LIBRARIES
                    .iter()
                    .map(|library| library.source().name);
                names
                    .filter(|name| borrowed.iter().all(|it| it.text() != name))
                    .map(|name| plain(&name))
                    .collect()
            }
            Named::Path | Named::Space => Vec::new(),
            _ => self.names_in_files(named, word, field),
        };
        let mut seen = HashSet::new();
        found.retain(|(name, _)| !name.is_empty() && seen.insert(name_key(name)));
        found
    }

    /// The names that records declare and, where none need be declared, those already in use.
    fn names_in_files(&self, named: Named, word: &Word, field: &Field) -> Vec<(String, String)> {
        let mut found = Vec::new();
        let lent = self
            .libraries
            .iter()
            .map(|library| (library, " (from a library)"));
        for (file, lender) in [(self.document.record(), "")].into_iter().chain(lent) {
            let declared = names::declarations(file, named).into_iter();
            found.extend(
                declared
                    .filter(|(record, _)| suits(record, word, field))
                    .map(|(record, name)| {
                        (
                            name.to_owned(),
                            format!("{}{lender}", remark(record)).trim().to_owned(),
                        )
                    }),
            );
            if !names::must_be_declared(named) {
                file.walk(&mut |field, node| {
                    if *field.ty.item() == Type::Name(named) {
                        found.push((node.text().to_owned(), String::new()));
                    }
                });
            }
        }
        found
    }
}

/// Whether `record` can be named in `field` of `word`. Only a card's kind and tier can forbid it.
fn suits(record: &Term, word: &Word, field: &Field) -> bool {
    let Some(CardRecord::<Argument> { tier, kind, .. }) = record.bind() else {
        return true;
    };
    let is_special = tier.word() == Some(Tier::Special);
    let enters_play = kind.word().is_some_and(CardKind::enters_play);
    match (word.name, field.name) {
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
