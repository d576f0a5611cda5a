//! The text of a new file: a commented template, or a copy of another file under a new name.

use std::path::Path;
use std::sync::Arc;

use super::edit::quote;
use super::vocabulary::Group;
use super::{FORMAT, Source, beside, file_kind, read, with_paths};
use crate::system::disk;
use crate::text::{one_line, whole_characters};

/// A commented monster called `name`, which already fights.
pub(crate) fn monster(name: &str) -> String {
    copy(
        &Source::new("", include_str!("templates/monster.ron")),
        name,
    )
}

/// A commented party called `name`.
pub(crate) fn party(name: &str) -> String {
    copy(&Source::new("", include_str!("templates/party.ron")), name)
}

/// A library that lends nothing yet.
pub(crate) fn library(author: &str) -> String {
    format!(
        "Library(\n    format: {FORMAT},\n    author: {},\n    cards: [],\n)\n",
        quote(author)
    )
}

/// A monster's or a party's text with its `name` changed, for a file in the working folder:
/// its libraries and pictures are named from there.
pub(crate) fn copy(original: &Source, name: &str) -> String {
    let mut text = original.text.clone();
    let group = file_kind(original);
    let record = read(&Arc::new(original.clone()), 0, group)
        .record
        .filter(|_| group != Group::Library);
    let Some(record) = record else { return text };
    if let Some(old) = record.argument("name").and_then(|name| name.node) {
        let at = whole_characters(&original.text, old.span.range());
        text.replace_range(at, &quote(&one_line(name)));
    }
    let file = original.name.replace('\\', "/");
    with_paths(&Source::new("", text), |_, path| {
        relative(beside(&file, path))
    })
}

/// `path` from the working folder. An absolute one would work on no other machine.
fn relative(path: String) -> String {
    let from_here = disk()
        .absolute(Path::new("."))
        .ok()
        .and_then(|here| pathdiff::diff_paths(&path, here));
    from_here.map_or(path, |path| path.to_string_lossy().replace('\\', "/"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::monster::{Monster, Party};

    #[test]
    fn any_name_survives_the_trip_through_a_file() {
        for name in [
            "Marsh Heron",
            r#"The "Odd" \ One"#,
            "Волк's 狼",
            "\"), evil: (\"",
        ] {
            assert_eq!(
                Monster::load(Source::new("new.ron", monster(name)))
                    .unwrap()
                    .name,
                name
            );
            assert_eq!(
                Party::load(Source::new("new.ron", party(name)))
                    .unwrap()
                    .name,
                name
            );
        }
    }

    #[test]
    fn a_name_in_curly_quotes_is_replaced_whole() {
        assert_eq!(
            copy(&Source::new("old.ron", "Monster(name: “Old”)"), "New"),
            r#"Monster(name: "New")"#
        );
    }

    #[test]
    fn a_copy_keeps_its_comments_and_still_finds_its_libraries() {
        let original = r#"Monster(libraries: ["a.ron", "bundled:b"],
            /* mine */ name: "Old", cards: [(name: "C")])"#;
        assert_eq!(
            copy(&Source::new("far/old.ron", original), "New"),
            r#"Monster(libraries: ["far/a.ron", "bundled:b"],
            /* mine */ name: "New", cards: [(name: "C")])"#
        );
    }
}
