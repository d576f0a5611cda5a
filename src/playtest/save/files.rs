//! The copies of a monster's and a party's files that a save holds, with no absolute path in them.

use std::path::Path;
use std::sync::Arc;

use super::subtractions::preserve_where_range_is_invalid;
use crate::engine::Matchup;
use crate::format::vocabulary::Group;
use crate::format::{
    self, Diagnostic, Diagnostics, Node, Source, Sources, beside, bundled, certain_kind,
};
use crate::monster::{Monster, Party, Setting};

/// The most files that a monster or a party can be loaded from.
const MAX_FILES: usize = 256;

/// Loads what a save says that its fight was played with. `files` are the monster's file and then
/// its libraries, and `party_files` are likewise the party's, if there is one. The error says what
/// is wrong.
pub(super) fn load_matchup(
    files: &[Source],
    party_files: &[Source],
    level: &str,
    set: &[String],
    without: &[String],
) -> Result<Matchup, String> {
    let first_error = |errors: Diagnostics| {
        let summary = errors.first().map(Diagnostic::summary).unwrap_or_default();
        format!("a file inside it has an error: {summary}")
    };
    let (files, party_files) = (
        preserve_where_range_is_invalid(files),
        preserve_where_range_is_invalid(party_files),
    );
    let (own, libraries) = files.split_first().ok_or("it holds no monster")?;
    let mut monster = Monster::load_among(own.clone(), libraries).map_err(first_error)?;
    let level = monster.find_level(level);
    let level = level.map_err(|_| "its monster has no such level")?;
    for name in without {
        let card = monster.find_card(name);
        monster.remove(card.map_err(|_| "it leaves out a card that its monster does not have")?);
    }
    let settings: Result<Vec<Setting>, _> = set.iter().map(|it| Setting::from_saved(it)).collect();
    monster.set(level, &settings?)?;
    let party = party_files
        .split_first()
        .map(|(own, libraries)| Party::load_among(own.clone(), libraries));
    let party = party.transpose().map_err(first_error)?;
    Ok(Matchup::new(Arc::new(monster), level, party.map(Arc::new)))
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Whether `path` is absolute on any system, since a save may have been made on another.
fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..])
}

/// `source`, without its folder if that is given by an absolute path.
fn portable_source(source: &Source) -> Source {
    if is_absolute(&source.name) {
        Source::new(file_name(&source.name), &source.text)
    } else {
        source.clone()
    }
}

/// The monster's file and then its libraries.
pub(super) fn portable_files(monster: &Monster) -> Vec<Source> {
    portable_copies(&monster.sources, Group::Monster)
}

/// The party's file and then its libraries, with the bundled kit if it borrows any.
pub(super) fn portable_party_files(party: &Party) -> Vec<Source> {
    let sources = &party.files.sources;
    let mut copies = portable_copies(sources, Group::Party);
    if copies.iter().all(|it| it.name != bundled::KIT) {
        copies.extend(sources.iter().find(|it| it.name == bundled::KIT).cloned());
    }
    copies
}

/// Copies a monster's or party's file and then its libraries, with paths relative to the first
/// file's folder. Absolute paths to libraries and pictures inside the copies are made relative.
fn portable_copies(sources: &Sources, kind: Group) -> Vec<Source> {
    let own: &Source = sources.own();
    // Each file that is still to be copied, with the name that the copy gets.
    let mut files = vec![(portable_source(own).name, own)];
    let mut copies = Vec::new();
    while let Some((name, source)) = files.get(copies.len()).cloned() {
        // A party may borrow from a monster.
        let group = if copies.is_empty() {
            kind
        } else {
            certain_kind(source).unwrap_or(Group::Library)
        };
        let record = format::read(&Arc::new(source.clone()), 0, group).record;
        let mut replacements: Vec<(&Node, String)> = Vec::new();
        let libraries = record.as_ref().and_then(|it| it.argument("libraries"));
        for node in libraries.map_or(&[][..], |it| it.items()) {
            let original = beside(&source.name, node.text());
            let mut libraries = sources.iter().enumerate().skip(1);
            let Some((index, library)) = libraries.find(|(_, it)| it.name == original) else {
                // The libraries of a monster that only lends gear are never read.
                replacements.extend(
                    is_absolute(node.text()).then(|| (node, file_name(node.text()).to_owned())),
                );
                continue;
            };
            let mut path = node.text().to_owned();
            if is_absolute(&path) {
                path = format!("library-{index}/{}", file_name(&path));
                replacements.push((node, path.clone()));
            }
            let library_name = beside(&name, &path);
            if files.len() < MAX_FILES && files[1..].iter().all(|(it, _)| *it != library_name) {
                files.push((library_name, library));
            }
        }
        if let Some(record) = &record {
            record.walk(&mut |field, node| {
                if field.holds_paths() && field.name != "libraries" && is_absolute(node.text()) {
                    replacements.push((node, file_name(node.text()).to_owned()));
                }
            });
        }
        let mut text = source.text.clone();
        replacements.sort_by_key(|(node, _)| node.span.start);
        for (node, path) in replacements.into_iter().rev() {
            text.replace_range(node.span.range(), &format!("{path:?}"));
        }
        copies.push(Source::new(name, text));
    }
    copies
}

/// The candidate that comes from the same file as the `played` monster, if its text has changed. A
/// monster read from a save may have only the end of its path, so a matching end is enough.
pub(crate) fn find_edited_version<'a>(
    played: &Monster,
    candidates: &[&'a Arc<Monster>],
) -> Option<&'a Arc<Monster>> {
    let path = Path::new(&played.sources.own().name);
    let find = |is_match: &dyn Fn(&Path) -> bool| {
        let mut candidates = candidates.iter().copied();
        candidates.find(|it| is_match(Path::new(&it.sources.own().name)))
    };
    let same_file = find(&|it| it == path).or_else(|| find(&|it| it.ends_with(path)))?;
    let texts = |monster| portable_files(monster).into_iter().map(|file| file.text);
    let is_unchanged =
        same_file.sources.iter().eq(played.sources.iter()) || texts(same_file).eq(texts(played));
    (!is_unchanged).then_some(same_file)
}
