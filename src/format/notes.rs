//! What a user should know about how their files were read. A note is not a warning: it fails no
//! check, and nothing in a file can silence it.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::vocabulary::{Named, Type};
use super::{Source, beside, bundled, file_kind, read};
use crate::system::disk;
use crate::text::one_line;

/// The notes on a file and its libraries, in that order, one line each.
pub(crate) fn notes_on<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Vec<String> {
    let mut sources = sources
        .into_iter()
        .filter(|source| !source.name.starts_with(bundled::PREFIX))
        .peekable();
    let Some(own) = sources.peek() else {
        return Vec::new();
    };
    let own = own.name.clone();
    sources
        .filter_map(|source| outside_note(source, &own))
        .collect()
}

/// Lists the pictures and libraries that `source` names outside the folder of the `own` file.
fn outside_note(source: &Source, own: &str) -> Option<String> {
    let folder = PathBuf::from(beside(own, "."));
    let record = read(&Arc::new(source.clone()), 0, file_kind(source)).record?;
    let mut outside = Vec::new();
    record.walk(&mut |field, node| {
        let written = node.text();
        if *field.ty.item() == Type::Name(Named::Path)
            && !written.is_empty()
            && !written.starts_with(bundled::PREFIX)
            && !is_inside(Path::new(&beside(&source.name, written)), &folder)
        {
            outside.push(written);
        }
    });
    outside.sort_unstable();
    outside.dedup();
    let folder = if source.name == own {
        "its folder".to_owned()
    } else {
        format!("the folder of {own}")
    };
    (!outside.is_empty()).then(|| {
        one_line(&format!(
            "{} uses files outside {folder}: {}. \
             Check them before you share an export or a saved fight.",
            source.name,
            outside.join(", ")
        ))
    })
}

/// Whether `file` is within `folder`, both as it is spelt and where its links lead.
fn is_inside(file: &Path, folder: &Path) -> bool {
    let is_linked_out = || {
        let real = disk()
            .real_path(file)
            .ok()
            .zip(disk().real_path(folder).ok());
        real.is_some_and(|(file, folder)| !file.starts_with(folder))
    };
    without_dots(file).starts_with(without_dots(folder)) && !is_linked_out()
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in disk().absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
