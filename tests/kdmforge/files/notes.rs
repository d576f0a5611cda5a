//! What standard error says of how files were read.

use super::{TestDir, heron_plus, heron_with};

const LIBRARY: &str = r#"Library(format: 1, author: "Zoé", cards: [])"#;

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
