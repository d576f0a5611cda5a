//! The names that a field may refer to.

use crate::format::Argument;
use crate::format::edit::Document;
use crate::format::vocabulary::{CardRecord, Group, Named, Type};
use crate::format::{ParsedFiles, bundled, fetch_from_disk, name_key};
use crate::lint;

/// The fields that declare names: the record, its field, and what is named.
const DECLARATIONS: [(Group, &str, Named); 6] = [
    (Group::Card, "name", Named::Card),
    (Group::Zone, "name", Named::Zone),
    (Group::Minion, "name", Named::Minion),
    (Group::Terrain, "name", Named::Terrain),
    (Group::HitLocation, "name", Named::HitLocation),
    (Group::HitLocation, "persistent_injury", Named::Injury),
];

pub(super) fn noun(named: Named) -> String {
    match named {
        Named::Lint => "code of advice".to_owned(),
        Named::Path => "file".to_owned(),
        other => other.noun(),
    }
}

/// The kind of name that `field` of a `group` record declares, if it declares one.
pub(super) fn declared_by(group: Group, field: &str) -> Option<Named> {
    DECLARATIONS
        .iter()
        .find(|&&(record, name, _)| (record, name) == (group, field))
        .map(|&(.., named)| named)
}

/// The names that the monster's own records give, repeats included.
pub(super) fn declared(document: &Document, named: Named) -> Vec<String> {
    let mut found = Vec::new();
    document.record().walk(&mut |_, node| {
        let gives = |&&(group, _, it): &&(Group, &str, Named)| {
            it == named && node.term().is_some_and(|it| it.group == group)
        };
        if let (Some(term), Some((_, field, _))) = (node.term(), DECLARATIONS.iter().find(gives)) {
            found.extend(term.argument(field).and_then(Argument::optional_text));
        }
    });
    found
}

/// Every name to offer for `field`, each with a remark.
pub(super) fn choices_for(document: &Document, named: Named, field: &str) -> Vec<(String, String)> {
    let plain = |name: String| (name, String::new());
    let mut found: Vec<(String, String)> = Vec::new();
    match named {
        Named::Card => {
            let files = ParsedFiles::read(document.source().clone(), &fetch_from_disk);
            for record in [document.record()].into_iter().chain(&files.libraries) {
                let lender = if record.group == Group::Library {
                    ", from a library"
                } else {
                    ""
                };
                found.extend(
                    record
                        .argument("cards")
                        .into_iter()
                        .flat_map(Argument::words)
                        .map(
                            |CardRecord {
                                 name, tier, kind, ..
                             }: CardRecord<Argument>| {
                                let kind =
                                    kind.word_name().to_lowercase().replace("normal", "card");
                                (
                                    name.text().to_owned(),
                                    format!("{} {kind}{lender}", tier.word_name()),
                                )
                            },
                        ),
                );
            }
        }
        Named::Party => found.extend(
            bundled::PARTIES
                .iter()
                .map(|party| plain(party.name.to_owned())),
        ),
        Named::Path if field == "libraries" => {
            found.extend(
                bundled::LIBRARIES
                    .iter()
                    .map(|library| plain(library.source().name)),
            );
        }
        Named::Lint => found.extend(
            lint::RULES
                .iter()
                .map(|rule| (rule.code.to_owned(), rule.reason.to_owned())),
        ),
        Named::Path | Named::Space => {}
        Named::Track
        | Named::Counter
        | Named::Signal
        | Named::Mark
        | Named::Tag
        | Named::Keyword => {
            document.record().walk(&mut |field, node| {
                found.extend(
                    (*field.ty.item() == Type::Name(named)).then(|| plain(node.text().to_owned())),
                );
            });
        }
        _ => found.extend(declared(document, named).into_iter().map(plain)),
    }
    let mut seen = std::collections::HashSet::new();
    found.retain(|(name, _)| !name.is_empty() && seen.insert(name_key(name)));
    found
}

/// "Snap 2", or the first number after it that makes a name not among `taken`.
pub(super) fn numbered_copy(name: &str, taken: &[String]) -> String {
    let stem = name
        .rsplit_once(' ')
        .filter(|(_, last)| last.parse::<u16>().is_ok())
        .map_or(name, |(stem, _)| stem);
    let is_free = |candidate: &String| {
        taken
            .iter()
            .all(|taken| name_key(taken) != name_key(candidate))
    };
    (2..)
        .map(|number| format!("{stem} {number}"))
        .find(is_free)
        .unwrap_or_default()
}
