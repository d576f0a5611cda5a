//! Cards that monsters borrow.

use super::{Desk, heron_plus};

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
        r#"{PECK}, Card(name: "Preen", tier: Basic, credit: "Another"), Card(name: "Spare", tier: Special)"#
    );
    let desk = Desk::new();
    desk.write("birds/heron.ron", borrower(&["../shared cards/b.ron"]))
        .write("shared cards/b.ron", library(&[], &cards));
    let show = |card| desk.run(&["show", "birds/heron.ron", "--card", card]);
    assert!(show("peck").out.contains("Card by A Friend"));
    assert!(show("preen").out.contains("Card by Another"));
    assert!(!show("stab").out.contains("Card by"));
    assert_eq!(
        show("spare").status,
        2,
        "a Special card comes only when it is named"
    );

    desk.out(&["new", "Egret", "--from", "birds/heron.ron"]);
    assert!(
        desk.out(&["show", "egret.ron"])
            .contains("Card by A Friend")
    );
}

#[test]
fn a_diamond_lends_its_cards_once() {
    let desk = Desk::new();
    desk.write("m.ron", borrower(&["left.ron", "in/right.ron"]))
        .write("base.ron", library(&[], PECK));
    desk.write("left.ron", library(&["base.ron"], ""))
        .write("in/right.ron", library(&["../base.ron"], ""));
    assert_eq!(
        desk.out(&["show", "m.ron"]).matches("Peck (Basic)").count(),
        1
    );
}

#[test]
fn a_cycle_is_refused_from_the_monster_and_from_the_library() {
    let desk = Desk::new();
    desk.write("m.ron", borrower(&["a.ron"]))
        .write("a.ron", library(&["b.ron"], ""))
        .write("b.ron", library(&["./a.ron"], ""));
    for file in ["m.ron", "a.ron"] {
        assert!(matches!(&desk.errors(file)[..], [only] if only.message.contains("cycle")));
    }
}

#[test]
fn eight_deep_loads_and_nine_does_not() {
    let desk = Desk::new();
    for depth in 1..9 {
        desk.write(
            &format!("{depth}.ron"),
            library(&[&format!("{}.ron", depth + 1)], ""),
        );
    }
    desk.write("9.ron", library(&[], PECK))
        .write("eight.ron", borrower(&["2.ron"]))
        .write("nine.ron", borrower(&["1.ron"]));
    assert!(desk.out(&["show", "eight.ron"]).contains("Peck"));
    assert!(
        desk.errors("nine.ron")[0]
            .message
            .contains("limit of 8 deep")
    );
}

#[test]
fn a_missing_broken_or_clashing_library_is_named() {
    let desk = Desk::new();
    desk.write("m.ron", borrower(&["l.ron"]));
    assert!(
        desk.errors("m.ron")[0]
            .message
            .contains("l.ron cannot be used")
    );
    desk.write("l.ron", library(&[], &PECK.replace("BasicAction", "Basic")));
    assert!(desk.run(&["check", "m.ron"]).out.contains("l.ron:1:"));
    desk.write("l.ron", library(&[], &PECK.replace("Peck", "Stab")));
    assert_eq!(desk.errors("m.ron")[0].code, "repeated-name");
    desk.write("l.ron", borrower(&[]));
    assert_eq!(desk.errors("m.ron")[0].code, "wrong-file");
}

#[test]
fn a_library_checked_alone_may_name_what_only_its_borrower_has() {
    let desk = Desk::new();
    let with = |steps| library(&[], &PECK.replace("BasicAction", steps));
    desk.write("l.ron", with(r#"PickTarget([]), Spawn(minion: "Chick")"#))
        .out(&["check", "l.ron"]);
    assert_eq!(
        desk.write("l.ron", with("Roll([])")).errors("l.ron")[0].code,
        "bad-roll"
    );
}
