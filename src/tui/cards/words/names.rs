//! Which records declare the names that fields refer to.

use crate::format::Term;
use crate::format::edit::Document;
use crate::format::vocabulary::{Field, Group, Named, Type};
use crate::text::name_key;

/// The kind of name that `field` declares, in a record of `list` in a `file` of that kind.
pub(crate) fn declared_by(file: Group, list: &Field, field: &str) -> Option<Named> {
    let &Type::Word(record) = list.ty.item() else {
        return None;
    };
    Some(match (record, list.name) {
        (Group::HitLocation, _) if field == "persistent_injury" => Named::Injury,
        _ if field != "name" || file == Group::Party => return None,
        (Group::Card, _) => Named::Card,
        (Group::HitLocation, _) => Named::HitLocation,
        (Group::OwnKeyword, _) => Named::OwnKeyword,
        (Group::Zone, _) => Named::Zone,
        (Group::Minion, _) => Named::Minion,
        (Group::Terrain, _) => Named::Terrain,
        (Group::Ability, "statuses") => Named::Status,
        (Group::Ability, "states") => Named::State,
        (Group::Ability, "marks") => Named::Mark,
        (Group::Ability | Group::Weapon | Group::Gear, _) => Named::Kit,
        _ => return None,
    })
}

/// Whether a name of this kind must be declared by a record, rather than just used.
pub(crate) fn must_be_declared(named: Named) -> bool {
    use Named::{Card, HitLocation, Kit, Minion, OwnKeyword, State, Status, Terrain, Zone};
    matches!(
        named,
        Card | HitLocation | Kit | Minion | OwnKeyword | State | Status | Terrain | Zone
    )
}

pub(crate) fn noun(named: Named) -> String {
    match named {
        Named::Lint => "code of advice".to_owned(),
        Named::Path => "file".to_owned(),
        Named::Kit => "piece of kit".to_owned(),
        other => other.noun(),
    }
}

/// The names that the document's own records give, repeats included.
pub(crate) fn declared(document: &Document, named: Named) -> Vec<String> {
    declarations(document.record(), named)
        .into_iter()
        .map(|(_, name)| name.to_owned())
        .collect()
}

/// Each record in `file` that declares a name of this kind, with that name.
pub(crate) fn declarations(file: &Term, named: Named) -> Vec<(&Term, &str)> {
    let field = if named == Named::Injury {
        "persistent_injury"
    } else {
        "name"
    };
    let mut found = Vec::new();
    file.walk(&mut |list, node| {
        let record = node
            .term()
            .filter(|_| declared_by(file.group, list, field) == Some(named));
        found.extend(
            record.and_then(|record| Some((record, record.argument(field)?.given()?.text()))),
        );
    });
    found
}

/// "Snap 2", or the first number after it that makes a name not among `taken`.
pub(crate) fn numbered_copy(name: &str, taken: &[String]) -> String {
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
