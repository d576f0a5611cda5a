//! Parties and libraries in the forms.

use super::{MOODY, file};
use crate::system::testing;
use crate::tui::testing::TestApp;

const PAIR: &str = include_str!("../../../../tests/cases/pair.party.ron");

#[test]
fn a_party_is_made_changed_and_offered_to_the_other_screens() {
    let mut app = TestApp::with_case("moody");
    app.press("n")
        .type_text("Ours")
        .press("Enter p Enter")
        .shows("Made ours.party.ron");
    app.press("Enter")
        .click_on("Luck")
        .press("+")
        .shows("luck 1")
        .press("s");
    assert!(file(&app, "ours.party.ron").contains("luck: 1"));
    assert!(
        app.context()
            .folder
            .parties()
            .iter()
            .any(|party| party.name == "Ours")
    );
    app.press("F1")
        .shows("party")
        .shows("Sword: speed 2")
        .press("F5");
    assert_eq!(app.context().entry().title(), "Moody");
}

#[test]
fn a_partys_errors_are_shown_and_its_draft_survives() {
    let mut app = TestApp::with_files(&[("pair.party.ron", PAIR)]);
    app.press("Home e Down Down x Home Down Down x")
        .shows("A party needs at least one");
    app.kill_and_restart(|_| {})
        .press("r")
        .shows("A party needs at least one")
        .press("u")
        .hides("(unsaved)");
}

#[test]
fn a_library_is_made_and_its_cards_are_previewed() {
    let mut app = TestApp::with_files(&[("moody.ron", MOODY)]);
    app.press("n")
        .type_text("Lent")
        .press("Enter l M o Enter Enter")
        .type_text("Gash")
        .press("Enter End Enter Enter Enter");
    app.type_text("bleed")
        .press("Enter Enter")
        .shows("1 bleeding");
    // Only a borrower has minions, so the card is now shown field by field.
    app.press("Enter")
        .type_text("spawn")
        .press("Enter")
        .type_text("Chick")
        .press("Enter")
        .shows("Tier: Basic");
    let saved = file(app.press("s"), "lent.library.ron");
    assert!(
        saved.contains("author: \"Mo\"") && saved.contains("Spawn(minion: \"Chick\")"),
        "{saved}"
    );
}

#[test]
fn a_file_in_an_old_encoding_has_no_forms_until_it_is_converted() {
    let wolf = include_bytes!("../../../../tests/inputs/cp1251.ron");
    for keys in ["F1 c", "F2 c"] {
        let mut app = TestApp::with_files(&[("a.ron", MOODY)]);
        app.save("a.ron", wolf).shows("not UTF-8").press("F2 s");
        assert_eq!(testing::read(app.path("a.ron")), wolf);
        app.shows("Press c")
            .press(keys)
            .shows("Ìîÿ öàïëÿ")
            .click_on("Моя цапля");
        app.shows("original is in a.ron.original").hides("broken");
        assert!(file(&app, "a.ron").contains("Моя цапля"));
        assert_eq!(testing::read(app.path("a.ron.original")), wolf);
    }
}

#[test]
fn a_file_in_utf_16_is_saved_as_utf_8() {
    let marked = format!("\u{feff}{PAIR}");
    let mut app = TestApp::with_files(&[("a.party.ron", PAIR)]);
    app.save(
        "a.party.ron",
        Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert_eq!(file(app.press("Home e s"), "a.party.ron"), PAIR);
}

const LENDER: &str = r#"Library(format: 1, author: "Mo",
    statuses: [Ability(name: "Numb", while_in_play: [Cannot(Dodge)])],
    abilities: [Ability(name: "Aloof", while_in_play: [NoThreat], text: "Nobody minds you.")])"#;

#[test]
fn a_party_borrows_a_library_and_picks_its_kit() {
    let party = r#"Party(format: 1, name: "Us", survivors: [Survivor(name: "Ada")])"#;
    let mut app = TestApp::with_files(&[("us.party.ron", party)]);
    app.press("Home e");
    testing::write(app.path("mo.library.ron"), LENDER);
    app.resize(160, 50)
        .press("Home Enter")
        .click_on("Libraries")
        .press("Enter");
    app.hides("bundled:")
        .press("Enter Esc /")
        .type_text("Ada")
        .press("Enter Enter");
    app.click_on("+ add a piece of kit")
        .shows("Nobody minds you.");
    app.press("Enter Enter Enter s");
    let saved = file(&app, "us.party.ron");
    assert!(
        saved.contains("mo.library.ron") && saved.contains(r#"["Aloof","#),
        "{saved}"
    );
    assert_eq!(saved.matches("Aloof").count(), 1);
}

#[test]
fn a_librarys_statuses_and_kit_are_previewed_in_english() {
    let source = crate::format::Source::new("mo.library.ron", LENDER);
    let lines = crate::tui::cards::FilePreview::of_source(source).lines(&[], 200);
    let shown = Vec::from_iter(lines.iter().map(ToString::to_string)).join("\n");
    for words in [
        "cannot dodge",
        "Nobody minds you.",
        "What its rules do:",
        "threat",
    ] {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn kit_is_found_by_the_games_name_and_written_by_ours() {
    let party = r#"Party(format: 1, name: "Us", survivors: [Survivor(name: "Ada")])"#;
    let mut app = TestApp::with_files(&[("us.party.ron", party)]);
    app.resize(160, 50).press("Home e / A d a Enter Enter");
    app.click_on("+ add a piece of kit");
    app.type_text("cat eye").press("Enter s");
    assert!(file(&app, "us.party.ron").contains(r#"kit: ["Amber Lens"]"#));
}
