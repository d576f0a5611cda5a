//! Checks that the tests beside this one use every word and field of the format.

use std::fs;
use std::path::Path;

use crate::format::vocabulary::{Form, Group};

/// The RON of the tests: all that stands in a string, near enough, since Rust names its own
/// variants after a `::` and comments are left out.
fn written() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/engine/tests");
    let texts = fs::read_dir(folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let code = |line: &&str| {
        !["//", "use "]
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    texts
        .map(|text| text.lines().filter(code).collect::<Vec<_>>().join("\n"))
        .collect()
}

/// Whether `word` stands whole in `text`, before a character that `fits`.
fn holds(text: &str, word: &str, fits: impl Fn(char) -> bool) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(|c: char| c.is_alphanumeric() || "_:.".contains(c))
            && text[at + word.len()..].starts_with(&fits)
    })
}

#[test]
fn no_word_is_missing_from_the_tests() {
    let text = written();
    let mut missing = Vec::new();
    // A library has become plain cards before the engine sees it.
    let groups = Group::ALL.iter().filter(|&&group| group != Group::Library);
    for word in groups
        .flat_map(|group| group.words())
        .filter(|word| word.form != Form::Tuple)
    {
        if !holds(&text, word.name, |next| {
            if word.fields.is_empty() {
                ",])\"".contains(next)
            } else {
                next == '('
            }
        }) {
            missing.push(word.name.to_owned());
        }
        let fields = word.fields.iter().filter(|_| word.form == Form::Named);
        let unused = fields.filter(|field| !holds(&text, field.name, |next| next == ':'));
        missing.extend(unused.map(|field| format!("{}.{}", word.name, field.name)));
    }
    assert_eq!(missing, [""; 0]);
}
