//! Which records declare the names that fields refer to.

use std::sync::LazyLock;

use crate::format::edit::Document;
use crate::format::vocabulary::{Group, Named, Type};
use crate::format::{Term, name_key};

/// The fields that declare names: the record, its field, and what is named. A kind of name that is
/// called as a group is, such as `Zone`, is declared by the `name` of that group's records.
static DECLARATIONS: LazyLock<Vec<(Group, &str, Named)>> = LazyLock::new(|| {
    let mut found = vec![(Group::HitLocation, "persistent_injury", Named::Injury)];
    let words = Group::ALL.iter().flat_map(|group| group.words());
    for field in words.flat_map(|word| word.fields) {
        let &Type::Name(named) = field.ty.item() else {
            continue;
        };
        let declares = |group: &&Group| {
            format!("{group:?}") == format!("{named:?}") && group.words()[0].field("name").is_some()
        };
        found.extend(
            Group::ALL
                .iter()
                .find(declares)
                .map(|&group| (group, "name", named)),
        );
    }
    found
});

/// Whether a name of this kind means nothing until a record has it.
pub(super) fn must_be_declared(named: Named) -> bool {
    DECLARATIONS
        .iter()
        .any(|&(_, field, it)| (field, it) == ("name", named))
}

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

/// The names that the document's own records give, repeats included.
pub(super) fn declared(document: &Document, named: Named) -> Vec<String> {
    declarations(document.record(), named)
        .into_iter()
        .map(|(_, name)| name.to_owned())
        .collect()
}

/// Each record in `file` that declares a name of this kind, with that name.
pub(super) fn declarations(file: &Term, named: Named) -> Vec<(&Term, &str)> {
    let mut found = Vec::new();
    let Some(&(group, field, _)) = DECLARATIONS.iter().find(|(.., it)| *it == named) else {
        return found;
    };
    file.walk(&mut |_, node| {
        let record = node.term().filter(|record| record.group == group);
        found.extend(
            record.and_then(|record| Some((record, record.argument(field)?.given()?.text()))),
        );
    });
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
