//! Which file a name stands for: an edited copy of a bundled one, or a fight that saved itself.

use super::{HERON, TestDir};

fn party(name: &str) -> String {
    format!(r#"Party(format: 1, name: "{name}", survivors: [(name: "Mine")])"#)
}

#[test]
fn an_edited_monster_takes_the_bundled_ones_place() {
    let dir = TestDir::new();
    assert_eq!(dir.run(&["show", "gloam-hound"]).err, "");
    dir.write("monsters/gloam-hound.ron", HERON);
    for name in ["gloam-hound", "Gloam Hound"] {
        let ran = dir.run(&["show", name]);
        assert!(ran.out.starts_with("Héron") && ran.err.contains("bundled:gloam-hound"));
    }
    let original = dir.run(&["show", "bundled:gloam-hound"]);
    assert!(original.out.starts_with("Gloam Hound") && original.err.is_empty());
    let compared = dir.out(&[
        "compare",
        "gloam-hound",
        "monsters/gloam-hound.ron",
        "--runs",
        "2",
    ]);
    assert!(compared.contains("Gloam Hound") && compared.contains("Héron"));
}

#[test]
fn an_edited_party_takes_the_bundled_ones_place_whether_named_or_not() {
    for (file, name) in [
        ("monsters/parties/bone-camp.party.ron", "Ours"),
        ("monsters/any.ron", "Bone Camp"),
        ("designs/parties/bone-camp.party.ron", "Bone Camp"),
    ] {
        let dir = TestDir::new();
        dir.write(file, party(name)).write("designs/h.ron", HERON);
        let survivor = |flags| dir.json(&format!("odds designs/h.ron{flags}"))["survivor"].clone();
        assert_eq!([survivor(""), survivor(" -p bone-camp")], ["Mine"; 2]);
        assert_ne!(survivor(" -p bundled:bone-camp"), "Mine");
        let said = dir.run(&["sim", "designs/h.ron", "--runs", "1"]).err;
        assert_eq!(said.matches("in place of the bundled bone-camp").count(), 1);
        dir.write(file, party(name).replace("survivors", "survivers"));
        assert_eq!(dir.run(&["sim", "designs/h.ron", "--runs", "1"]).status, 1);
    }
}

#[test]
fn a_fight_that_saved_itself_is_found_by_its_name() {
    let dir = TestDir::new();
    let save = include_str!("../../fixtures/format-2/chandler.playtest");
    dir.write(".home/fights/wax.playtest", save);
    let report = dir.out(&["report", ".home/fights/wax.playtest"]);
    for name in ["wax.playtest", "wax"] {
        assert_eq!(dir.out(&["report", name]), report);
        let resumed = dir.run(&["play", "--resume", name]);
        assert!(resumed.err.contains("needs a terminal"), "{}", resumed.err);
    }
    let here = dir
        .write("wax.playtest", "?")
        .run(&["report", "wax.playtest"]);
    assert!(here.err.contains("damaged"), "{}", here.err);
}
