//! What differs between two versions of a monster, part by part.

use serde::Serialize;

use crate::export;
use crate::monster::Monster;
use crate::text::{file_name, name_key};
use crate::wording::{Part, PartKind, Wording};

#[derive(Serialize)]
pub(crate) struct Changes {
    pub monster: String,
    /// The earlier version and the later, where they have one.
    pub from: Option<String>,
    pub to: Option<String>,
    pub differences: Vec<Difference>,
}

#[derive(Serialize)]
pub(crate) struct Difference {
    pub kind: PartKind,
    pub name: String,
    pub change: Change,
    /// Its earlier name, if it is [`Change::Renamed`].
    pub old_name: Option<String>,
    pub before: Option<String>,
    pub after: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Added,
    Removed,
    Changed,
    Renamed,
    /// It prints the author's own words, which are the same, but its steps are not.
    PlaysDifferently,
}

impl Changes {
    pub(crate) fn between(old: &Monster, new: &Monster) -> Self {
        let mut differences = in_words(Wording::of(old), Wording::of(new));
        differences.extend(behind_own_words(old, new, &differences));
        differences.extend(behind_new_names(old, new, &differences));
        differences.extend(in_art(old, new, &differences));
        differences.sort_by_key(|it| it.kind);
        Self {
            monster: new.name.clone(),
            from: old.version.clone(),
            to: new.version.clone(),
            differences,
        }
    }
}

fn in_words(old: Wording, new: Wording) -> Vec<Difference> {
    let (mut old, mut new) = (old.parts(), new.parts());
    new.retain(|part| take(&mut old, |was| was == part).is_none());
    // Namesakes are paired first, so that none is taken for another card that was renamed.
    let namesake = |part| take(&mut old, |was| is_namesake(was, part));
    let namesakes = Vec::from_iter(new.iter().map(namesake));
    let mut differences = Vec::new();
    for (part, namesake) in new.into_iter().zip(namesakes) {
        let reads_alike = |was: &Part| was.kind == part.kind && was.text == part.text;
        let was = namesake.or_else(|| take(&mut old, reads_alike));
        differences.push(Difference::of(was, part));
    }
    differences.extend(old.into_iter().map(Difference::removed));
    differences
}

/// The changes that an author's own `text` hides, on parts that are not among those `found`.
fn behind_own_words(old: &Monster, new: &Monster, found: &[Difference]) -> Vec<Difference> {
    let is_found = |it: &Difference| {
        let mut found = found.iter();
        found.any(|other| other.kind == it.kind && other.name == it.name)
    };
    in_words(Wording::of(old).generated(), Wording::of(new).generated())
        .into_iter()
        .filter(|it| it.change == Change::Changed && !is_found(it))
        .map(|it| Difference {
            change: Change::PlaysDifferently,
            ..it
        })
        .collect()
}

/// The same, on the parts that were `found` to be renamed.
fn behind_new_names(old: &Monster, new: &Monster, found: &[Difference]) -> Vec<Difference> {
    let [old, new] = [old, new].map(|it| Wording::of(it).generated().parts());
    let hidden = |(old_name, renamed): (&str, &Difference)| {
        let text_in = |parts: &[Part], name: &str| {
            let part = parts
                .iter()
                .find(|it| it.kind == renamed.kind && it.name == name);
            part.map(|it| it.text.clone())
        };
        let (before, after) = (text_in(&old, old_name)?, text_in(&new, &renamed.name)?);
        let differs = before != after && before.replace(old_name, &renamed.name) != after;
        (differs && renamed.before == renamed.after).then(|| Difference {
            kind: renamed.kind,
            name: renamed.name.clone(),
            change: Change::PlaysDifferently,
            old_name: None,
            before: Some(before),
            after: Some(after),
        })
    };
    renames(found).filter_map(hidden).collect()
}

/// Each part that is renamed, after its old name.
fn renames(found: &[Difference]) -> impl Iterator<Item = (&str, &Difference)> {
    found
        .iter()
        .filter_map(|it| Some((it.old_name.as_deref()?, it)))
}

/// Pictures and fonts are compared by their bytes, since keeping a version renames them. The art
/// of a part that was `found` to be renamed goes by its new name.
fn in_art(old: &Monster, new: &Monster, found: &[Difference]) -> Vec<Difference> {
    let part = |asset: &export::Asset| Part {
        kind: PartKind::Art,
        name: asset.what.clone(),
        text: match asset.style {
            Some(style) => format!("{} ({style:?})", file_name(&asset.path)),
            None => file_name(&asset.path),
        },
    };
    let (mut old, mut new) = (export::assets(old), export::assets(new));
    for was in &mut old {
        let renamed = renames(found).find_map(|(old_name, it)| {
            let sort = was.what.strip_suffix(&format!("\"{old_name}\""))?;
            Some(format!("{sort}\"{}\"", it.name))
        });
        was.what = renamed.unwrap_or_else(|| was.what.clone());
    }
    new.retain(|now| take(&mut old, |was| was.what == now.what && was.is_like(now)).is_none());
    let mut differences = Vec::new();
    for now in &new {
        let was = take(&mut old, |was| was.what == now.what);
        differences.push(Difference::of(was.as_ref().map(part), part(now)));
    }
    differences.extend(old.iter().map(part).map(Difference::removed));
    differences
}

impl Difference {
    fn of(was: Option<Part>, now: Part) -> Self {
        let old_name = was.as_ref().map(|was| was.name.clone());
        let old_name = old_name.filter(|name| *name != now.name);
        Self {
            kind: now.kind,
            name: now.name,
            change: match (&was, &old_name) {
                (None, _) => Change::Added,
                (Some(_), None) => Change::Changed,
                (Some(_), Some(_)) => Change::Renamed,
            },
            old_name,
            before: was.map(|was| was.text),
            after: Some(now.text),
        }
    }

    fn removed(was: Part) -> Self {
        Self {
            kind: was.kind,
            name: was.name,
            change: Change::Removed,
            old_name: None,
            before: Some(was.text),
            after: None,
        }
    }
}

/// There is only one monster, whatever it is called.
fn is_namesake(one: &Part, other: &Part) -> bool {
    one.kind == other.kind
        && (one.kind == PartKind::Monster || name_key(&one.name) == name_key(&other.name))
}

fn take<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) -> Option<T> {
    let index = items.iter().position(is_wanted)?;
    Some(items.remove(index))
}
