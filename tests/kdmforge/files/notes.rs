//! What standard error says of how files were read.

use encoding_rs::WINDOWS_1252;

use super::{HERON, TestDir, heron_plus, heron_with};

const LIBRARY: &str = r#"Library(format: 1, author: "Zoé", cards: [])"#;

#[test]
fn each_file_read_as_windows_1252_gets_one_line_that_is_no_warning() {
    let old = |text: &str| WINDOWS_1252.encode(text).0.into_owned();
    let dir = TestDir::new();
    dir.write("cp1251.ron", include_bytes!("../../inputs/cp1251.ron"))
        .write("broken.ron", old(&heron_with("Bleed", "Bled")))
        .write("mixed.ron", [HERON.as_bytes(), b"// caf\xe9"].concat())
        .write("heron.ron", heron_plus(r#"libraries: ["library.ron"]"#))
        .write("library.ron", old(LIBRARY))
        .write(
            "party.ron",
            old(r#"Party(format: 1, name: "Été", survivors: [(name: "A")])"#),
        );
    for (command, file) in [
        ("show cp1251.ron", "cp1251.ron"),
        ("show broken.ron", "broken.ron"),
        ("show mixed.ron", "mixed.ron"),
        ("check heron.ron library.ron --json", "library.ron"),
        ("sim gloam-hound --runs 1 --party party.ron", "party.ron"),
    ] {
        let said = dir.run(&Vec::from_iter(command.split(' '))).err;
        let line = format!(
            "note: {file} was read as Windows-1252. If letters look wrong, save it as UTF-8.\n"
        );
        assert_eq!(said.matches(&line).count(), 1, "{command}: {said}");
    }
    assert!(
        dir.out(&["check", "party.ron", "--deny-warnings"])
            .contains("0 warnings")
    );
    assert_eq!(
        dir.write("good.ron", HERON).run(&["show", "good.ron"]).err,
        ""
    );
}

#[test]
fn files_outside_the_monsters_folder_are_named() {
    let dir = TestDir::new();
    let with_art = |art| heron_with("copies: 7", &format!("copies: 7, art: {art:?}"));
    dir.write("l.ron", LIBRARY).write("in/art/a.png", "");
    let said = |text: String| dir.write("in/m.ron", text).run(&["show", "in/m.ron"]).err;
    assert!(
        said(heron_plus(r#"libraries: ["../l.ron"]"#)).contains("outside its folder: ../l.ron")
    );
    for outside in [
        "art/../../a.png",
        dir.0.path().join("a.png").to_str().unwrap(),
    ] {
        assert!(
            said(with_art(outside.to_owned())).contains("outside its folder"),
            "{outside}"
        );
    }
    assert_eq!(said(with_art("art/../art/a.png".to_owned())), "");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../l.ron", dir.0.path().join("in/link.png")).unwrap();
        assert!(said(with_art("link.png".to_owned())).contains("outside its folder"));
    }
}

#[test]
fn a_file_that_is_no_library_is_never_quoted() {
    let dir = TestDir::new();
    dir.write("m.ron", heron_plus(r#"libraries: ["diary.txt"]"#));
    for text in [
        "private = 1",
        "Diary(private: 1)",
        "(private: 1)",
        "private\nLibrary(private)",
    ] {
        let ran = dir.write("diary.txt", text).run(&["check", "m.ron"]);
        assert!(
            ran.out.contains("diary.txt cannot be used")
                && !(ran.out + &ran.err).contains("private"),
            "{text}"
        );
    }
}

#[test]
fn a_copy_holds_no_absolute_path() {
    let dir = TestDir::new();
    dir.write("in/m.ron", heron_plus(r#"libraries: ["l.ron"]"#))
        .write("in/l.ron", LIBRARY);
    let folder = dir.0.path().to_str().unwrap();
    dir.out(&["new", "Egret", "--from", &format!("{folder}/in/m.ron")]);
    assert!(!dir.read("egret.ron").contains(&format!("\"{folder}")));
    assert!(dir.out(&["show", "egret.ron"]).starts_with("Egret"));
}

#[test]
fn a_number_that_two_levels_share_says_which_it_took() {
    let second = r#"8), Level(number: 1, name: "Elder", movement: 6, toughness: 9)]"#;
    let dir = TestDir::new();
    let ran = dir
        .write("m.ron", heron_with("8)]", second))
        .run(&["health", "m.ron", "--level", "1"]);
    assert!(
        ran.err.contains("this is Level 1. For Elder,"),
        "{}",
        ran.err
    );
}
