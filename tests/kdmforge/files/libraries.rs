//! Cards that monsters borrow.

use super::{TestDir, heron_plus};

fn library(lends_from: &[&str], cards: &str) -> String {
    format!(
        r#"Library(format: 1, author: "A Friend", libraries: {lends_from:?}, cards: [{cards}])"#
    )
}

fn borrower(libraries: &[&str]) -> String {
    heron_plus(&format!("libraries: {libraries:?}"))
}

const PECK: &str = r#"Card(name: "Peck", tier: Basic, play: [BasicAction])"#;

#[test]
fn a_borrowed_card_carries_its_credit_and_is_found_from_the_monsters_folder() {
    let cards = format!(
        r#"{PECK}, Card(name: "Preen", tier: Basic, credit: "Another"),
            Card(name: "Spare", tier: Special)"#
    );
    let dir = TestDir::new();
    dir.write("birds/heron.ron", borrower(&["../shared cards/b.ron"]))
        .write("shared cards/b.ron", library(&[], &cards));
    let show = |card| dir.run(&["show", "birds/heron.ron", "--card", card]);
    assert!(show("peck").out.contains("Card by A Friend"));
    assert!(show("preen").out.contains("Card by Another"));
    assert!(!show("stab").out.contains("Card by"));
    assert_eq!(
        show("spare").status,
        2,
        "a Special card comes only when it is named"
    );

    dir.out(&["new", "Egret", "--from", "birds/heron.ron"]);
    assert!(dir.out(&["show", "egret.ron"]).contains("Card by A Friend"));
}

#[test]
fn a_diamond_lends_its_cards_once() {
    let dir = TestDir::new();
    dir.write("m.ron", borrower(&["left.ron", "in/right.ron"]))
        .write("base.ron", library(&[], PECK));
    dir.write("left.ron", library(&["base.ron"], ""))
        .write("in/right.ron", library(&["../base.ron"], ""));
    assert_eq!(
        dir.out(&["show", "m.ron"]).matches("Peck (Basic)").count(),
        1
    );
}

#[test]
fn a_cycle_is_refused_from_the_monster_and_from_the_library() {
    let dir = TestDir::new();
    dir.write("m.ron", borrower(&["a.ron"]))
        .write("a.ron", library(&["b.ron"], ""))
        .write("b.ron", library(&["./a.ron"], ""));
    for file in ["m.ron", "a.ron"] {
        assert!(matches!(&dir.errors(file)[..], [only] if only.message.contains("cycle")));
    }
}

#[test]
fn eight_deep_loads_and_nine_does_not() {
    let dir = TestDir::new();
    for depth in 1..9 {
        dir.write(
            &format!("{depth}.ron"),
            library(&[&format!("{}.ron", depth + 1)], ""),
        );
    }
    dir.write("9.ron", library(&[], PECK))
        .write("eight.ron", borrower(&["2.ron"]))
        .write("nine.ron", borrower(&["1.ron"]));
    assert!(dir.out(&["show", "eight.ron"]).contains("Peck"));
    assert!(
        dir.errors("nine.ron")[0]
            .message
            .contains("limit of 8 deep")
    );
}

#[test]
fn a_missing_broken_or_clashing_library_is_named() {
    let dir = TestDir::new();
    dir.write("m.ron", borrower(&["l.ron"]));
    assert!(
        dir.errors("m.ron")[0]
            .message
            .contains("l.ron cannot be used")
    );
    dir.write("l.ron", library(&[], &PECK.replace("BasicAction", "Basic")));
    assert!(dir.run(&["check", "m.ron"]).out.contains("l.ron:1:"));
    dir.write("l.ron", library(&[], &PECK.replace("Peck", "Stab")));
    assert_eq!(dir.errors("m.ron")[0].code, "repeated-name");
    dir.write("l.ron", borrower(&[]));
    assert_eq!(dir.errors("m.ron")[0].code, "wrong-file");
}

#[test]
fn a_library_checked_alone_may_name_what_only_its_borrower_has() {
    let dir = TestDir::new();
    let with = |steps| library(&[], &PECK.replace("BasicAction", steps));
    dir.write("l.ron", with(r#"PickTarget([]), Spawn(minion: "Chick")"#))
        .out(&["check", "l.ron"]);
    assert_eq!(
        dir.write("l.ron", with("Roll([])")).errors("l.ron")[0].code,
        "bad-roll"
    );
}
