//! Files that were good once stay good, and what is bundled is plain RON.

use std::fs;
use std::path::{Path, PathBuf};

use super::TestDir;

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let files: Vec<PathBuf> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "ron"))
        .collect();
    assert!(!files.is_empty(), "{folder}");
    files
}

/// The fixtures are never edited: they are what a user of format 1 has on disk.
#[test]
fn files_of_format_1_open_whole() {
    let dir = TestDir::new();
    for path in [
        files_in("tests/fixtures/format-1"),
        files_in("tests/fixtures/format-1/parties"),
    ]
    .concat()
    {
        let (text, shown) = (
            fs::read_to_string(&path).unwrap(),
            dir.out(&["show", path.to_str().unwrap()]),
        );
        for name in text
            .split("name: \"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
        {
            assert!(shown.contains(name), "{} has lost {name}", path.display());
        }
        assert_eq!(
            shown.matches(", accuracy ").count(),
            text.matches(", accuracy: ").count(),
            "{}",
            path.display()
        );
    }
    for path in files_in("tests/fixtures/format-1/libraries") {
        dir.out(&["check", path.to_str().unwrap()]);
    }
}

#[test]
fn ron_and_ron2_accept_the_bundled_files_alike() {
    for path in [
        "monsters",
        "monsters/parties",
        "monsters/libraries",
        "src/format/templates",
    ]
    .map(files_in)
    .concat()
    {
        let text = fs::read_to_string(&path).unwrap();
        let cut = text.trim_end().strip_suffix(')').unwrap();
        for (text, is_whole) in [(&text[..], true), (cut, false)] {
            let accepted = (
                ron::from_str::<ron::Value>(text).is_ok(),
                ron2::ast::parse_document(text).is_ok(),
            );
            assert_eq!(accepted, (is_whole, is_whole), "{}", path.display());
        }
    }
}

/// These use the words that came after the first release, and are never edited either.
#[test]
fn files_with_statuses_kit_and_a_booklet_open_whole() {
    let dir = TestDir::new();
    let folder = "tests/fixtures/format-1-with-kit";
    for path in [files_in(folder), files_in(&format!("{folder}/parties"))].concat() {
        let text = fs::read_to_string(&path).unwrap();
        let shown = dir.out(&["show", path.to_str().unwrap()]);
        for record in ["Card", "Status", "Survivor", "Gear", "Resource"] {
            let opening = format!(" {record}(name: \"");
            let names = text.split(&opening).skip(1);
            for name in names.filter_map(|rest| rest.split('"').next()) {
                assert!(shown.contains(name), "{} has lost {name}", path.display());
            }
        }
    }
    for path in files_in(&format!("{folder}/libraries")) {
        dir.out(&["check", path.to_str().unwrap()]);
    }
}
