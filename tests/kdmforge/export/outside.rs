//! Nothing from outside the monster's folder is copied until the user agrees.

use super::{TestDir, art, monster};

/// A folder with private files, and below it a `release` folder with `m.ron`.
fn beside_private_files(text: impl Fn(&TestDir) -> String) -> TestDir {
    let dir = TestDir::with("");
    dir.write("private.png", art([9, 9, 9]));
    dir.write("private.ttf", dejavu::sans_mono::regular());
    dir.write("release/art/own.png", art([1, 2, 3]));
    dir.write("release/m.ron", text(&dir));
    dir
}

fn with_art(path: &str) -> String {
    monster(&format!(r#"Card(name: "Eye", tier: Basic, art: {path:?})"#))
}

fn with_field(field: &str) -> String {
    monster("").replace("cards:", &format!("{field}, cards:"))
}

#[track_caller]
fn assert_needs_agreement(dir: &TestDir) {
    for format in ["pdf", "booklet", "png", "tts"] {
        let said = dir.export(&format!("{format} release/m.ron --out out"), 1);
        assert!(
            said.contains("outside-folder") && said.contains("private."),
            "{said}"
        );
        assert!(!dir.path("out").exists());
    }
    dir.export("booklet release/m.ron --allow-outside", 0);
    dir.export("pdf release/m.ron --allow-outside", 0);
}

#[test]
fn no_path_leads_out_unasked() {
    for text in [
        with_art("../private.png"),
        with_art("art/../../private.png"),
        with_art("..\\private.png"),
        with_field(r#"font: "../private.ttf""#),
        with_field(r#"title_font: "../private.ttf""#),
        with_field(r#"tokens: [Token(name: "T", art: "../private.png")]"#),
        with_field(r#"booklet: Booklet(art: "../private.png")"#),
    ] {
        assert_needs_agreement(&beside_private_files(|_| text.clone()));
    }
    let absolute = |dir: &TestDir| with_art(&dir.path("private.png").to_string_lossy());
    assert_needs_agreement(&beside_private_files(absolute));
}

#[test]
fn a_library_brings_in_no_art_from_its_own_folder() {
    let dir = beside_private_files(|_| with_field(r#"libraries: ["../shared.library.ron"]"#));
    let library = r#"Library(format: 1, author: "A",
        cards: [Card(name: "Eye", tier: Basic, art: "private.png")])"#;
    dir.write("shared.library.ron", library);
    assert_needs_agreement(&dir);
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_where_it_leads() {
    use std::os::unix::fs::symlink;
    for (link, target, path) in [
        ("release/eye.png", "../private.png", "eye.png"),
        ("release/up", "..", "up/private.png"),
    ] {
        let dir = beside_private_files(|_| with_art(path));
        symlink(target, dir.path(link)).unwrap();
        assert_needs_agreement(&dir);
    }
    let dir = beside_private_files(|_| with_art("../release/art/own.png"));
    symlink("release", dir.path("alias")).unwrap();
    dir.export("pdf alias/m.ron", 0);
}

#[test]
fn a_reprint_that_holds_no_outside_file_needs_no_agreement() {
    let dir = beside_private_files(|_| with_art("../private.png"));
    dir.export("png release/m.ron --card Bite", 0);
    dir.export("png release/m.ron --card Eye", 1);
}
