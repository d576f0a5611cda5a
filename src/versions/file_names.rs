//! Names for a kept version's folder and files that mean the same on every system.

use std::collections::BTreeSet;

use crate::text::{name_key, slug};

/// Even at four bytes each, these and an ending fit in the 255 bytes that a disk allows.
const MAX_CHARACTERS: usize = 48;

/// As [`slug`], but a dot between words stays, so that 0.2 is still 0.2.
pub(super) fn safe(text: &str) -> String {
    let key = name_key(text);
    let parts = key
        .split('.')
        .filter(|part| part.contains(char::is_alphanumeric));
    let joined = Vec::from_iter(parts.map(slug)).join(".");
    let short: String = joined.chars().take(MAX_CHARACTERS).collect();
    match short.trim_end_matches('.') {
        "" => slug(""),
        name => name.to_owned(),
    }
}

/// The names that have been given out in one folder.
#[derive(Default)]
pub(super) struct FileNames(BTreeSet<String>);

impl FileNames {
    /// A safe name like `wanted` that no other file has.
    pub(super) fn claim(&mut self, wanted: &str) -> String {
        let (stem, ending) = match wanted.rsplit_once('.') {
            Some((stem, ending)) if ending.len() <= "woff2".len() => {
                (safe(stem), format!(".{}", safe(ending)))
            }
            _ => (safe(wanted), String::new()),
        };
        let mut name = format!("{stem}{ending}");
        for number in 2.. {
            if self.0.insert(name.clone()) {
                break;
            }
            name = format!("{stem}-{number}{ending}");
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_version_makes_one_plain_name() {
        assert_eq!(
            [
                "0.2",
                "1.0 Beta",
                "../../x",
                "..",
                "NUL.1",
                r"C:\a*?",
                ".2.",
                "Черновик"
            ]
            .map(safe),
            [
                "0.2",
                "1.0-beta",
                "x",
                "unnamed",
                "nul-.1",
                "c-a",
                "2",
                "черновик"
            ]
        );
        assert!(safe(&"𠀀.".repeat(200)).len() < 200);
    }

    #[test]
    fn files_that_differ_only_in_case_get_names_apart() {
        let mut names = FileNames::default();
        assert_eq!(
            ["Maw.PNG", "maw.png", "maw-2.png"].map(|it| names.claim(it)),
            ["maw.png", "maw-2.png", "maw-2-2.png"]
        );
    }
}
