//! Tests of the Export screen.

use crate::system::{disk, testing};
use crate::tui::testing::TestApp;

const FLARE: &str = include_str!("../../../tests/cases/flare.ron");

#[test]
fn a_pdf_goes_beside_the_monster_with_the_settings_chosen() {
    let mut app = TestApp::with_case("flare");
    app.press("F5")
        .shows("30 cards")
        .shows("Lash x12")
        .shows("flare.pdf");
    app.press("Down Right")
        .shows("< Level 1 >")
        .shows("28 cards")
        .click_on("Paper")
        .shows("< Letter >");
    app.click_on("Card backs")
        .press("x")
        .shows("Drawing the cards")
        .settle()
        .shows("Saved 28 cards on 10 pages.");
    assert!(testing::read(app.path("flare.pdf")).starts_with(b"%PDF"));
}

#[test]
fn a_file_is_replaced_only_on_a_yes() {
    let mut app = TestApp::with_files(&[("flare.ron", FLARE), ("flare.pdf", "mine")]);
    app.press("F5 x")
        .settle()
        .shows("Overwrite?")
        .press("Enter")
        .settle()
        .shows("Nothing was saved");
    assert_eq!(testing::read(app.path("flare.pdf")), b"mine");
    app.press("x")
        .settle()
        .press("y")
        .settle()
        .shows("Saved 30 cards");
    assert!(testing::read(app.path("flare.pdf")).starts_with(b"%PDF"));
}

#[test]
fn a_typed_address_and_destination_reach_the_saved_object() {
    let mut app = TestApp::with_case("dummy");
    app.press("F5 Left")
        .click_on("Web address")
        .type_text("cards")
        .press("Enter")
        .shows("Write the address");
    app.press("Esc Enter")
        .type_text("https://example.org/c")
        .press("Enter Down Enter");
    let folder = app.path("table");
    app.type_text(&folder.to_string_lossy())
        .press("Enter Down Enter")
        .settle()
        .shows("for Tabletop Simulator");
    assert!(
        testing::read_text(folder.join("dummy.json")).contains("\"https://example.org/c/basic-ai-")
    );
}

#[test]
fn a_print_shop_gets_its_files_with_the_bleed_that_was_typed() {
    let mut app = TestApp::with_case("dummy");
    app.press("F5 Right Right")
        .shows("PDF for a print shop")
        .shows("3.175 mm")
        .click_on("Bleed")
        .type_text("3")
        .press("Enter x")
        .settle()
        .shows("The bleed is 3 mm.");
    assert!(disk().is_file(&app.path("dummy-shop/dummy-57.15x88.9mm.pdf")));
}

#[test]
fn what_the_mod_cannot_take_is_shown_before_the_export() {
    let one_event = r#"hunt_events: [HuntEvent(name: "Ash")], levels: ["#;
    let mut app = TestApp::with_files(&[("flare.ron", &FLARE.replace("levels: [", one_event))]);
    app.press("F5").hides("needs 4 hunt events");
    app.press("Left").shows("needs 4 hunt events");
}

#[test]
fn a_card_that_cannot_be_printed_is_named() {
    let mut app = TestApp::with_files(&[(
        "flare.ron",
        &FLARE.replace("\"Noon\",", "\"Noon\", art: \"gone.png\","),
    )]);
    app.press("F5 x")
        .settle()
        .shows("Nothing was saved")
        .shows("\"Noon\"");
    assert!(!disk().is_taken(&app.path("flare.pdf")));
}

#[test]
fn a_broken_file_is_not_exported_as_it_used_to_be() {
    let mut app = TestApp::with_case("flare");
    app.press("F5")
        .save("flare.ron", "Monster(")
        .press("x")
        .settle()
        .shows("must be mended");
    assert!(!disk().is_taken(&app.path("flare.pdf")));
}

#[test]
fn a_key_meant_for_another_screen_cannot_answer_the_question() {
    let mut app = TestApp::with_files(&[("flare.ron", FLARE), ("flare.pdf", "mine")]);
    app.press("F5 x F1")
        .settle()
        .shows("needs an answer")
        .press("y")
        .settle();
    assert_eq!(testing::read(app.path("flare.pdf")), b"mine");
    app.press("F5").shows("Overwrite?");
}

#[test]
fn a_size_is_typed_in_inches_and_bleed_spreads_the_cards() {
    let mut app = TestApp::with_case("flare");
    app.press("F5 Down Down Down Left")
        .shows("another size")
        .press("Down Enter")
        .type_text("2.5x3.5in")
        .press("Enter")
        .shows("63.5 by 88.9 mm");
    app.press("x").settle().shows("30 cards on 6 pages");
    app.click_on("Bleed")
        .press("x")
        .settle()
        .press("y")
        .settle()
        .shows("30 cards on 7 pages");
}

#[test]
fn the_booklet_is_saved_alone_with_its_page_of_figures() {
    let mut app = TestApp::with_case("dummy");
    app.press("F5 Right")
        .shows("< Booklet alone >")
        .hides("Card size");
    app.click_on("Figures page")
        .press("x")
        .settle()
        .shows("Saved the booklet on 2 pages.");
    assert!(disk().is_taken(&app.path("dummy-booklet.pdf")));
}

#[test]
fn a_font_from_outside_the_folder_is_copied_only_on_a_yes() {
    let elsewhere = testing::new_folder();
    let font = elsewhere.join("private.ttf");
    testing::write(&font, dejavu::sans_mono::regular());
    let named = format!("font: {font:?}, basic_action:");
    let mut app =
        TestApp::with_files(&[("flare.ron", &FLARE.replacen("basic_action:", &named, 1))]);
    app.press("F5 x").settle().shows("Copy from outside?");
    app.press("Enter")
        .settle()
        .shows("Nothing was saved")
        .shows("private.ttf");
    assert!(!disk().is_taken(&app.path("flare.pdf")));
    app.press("x")
        .settle()
        .press("y")
        .settle()
        .shows("Saved 30 cards");
    app.press("x").settle().shows("Copy from outside?");
}

#[test]
fn only_the_cards_that_changed_since_a_kept_version_can_be_exported() {
    let text = crate::analysis::sim::tests::FICKLE;
    let mut app = TestApp::with_files(&[("fickle.ron", text)]);
    app.press("F5")
        .click_on("< all >")
        .hides("Changed since")
        .press("Esc");
    app.press("F4 Left").click_on("Versions").press("k Enter");
    let kept = crate::system::testing::read_text(app.path("fickle.ron"));
    app.save("fickle.ron", kept.replace("amount: 5", "amount: 0"));
    app.press("F5 Enter Down Enter").shows("changed since 0.1");
    app.press("End Enter").settle().shows("Saved 1 card");
}

#[test]
fn one_card_is_reprinted_under_a_name_of_its_own() {
    let mut app = TestApp::with_case("flare");
    app.press("F5").click_on("< all >").click_on("Only Lash");
    app.shows("< only Lash >").shows("12 cards");
    app.click_on("Export now").settle().shows("Saved 12 cards");
    assert!(disk().is_taken(&app.path("reprint-flare.pdf")));
}

#[test]
fn the_longest_form_still_shows_its_button() {
    let mut app = TestApp::with_case("flare");
    app.press("F5 Down Down Down Left").click_on("Card backs");
    app.shows("Measures")
        .shows("Move backs")
        .shows("Export now");
}
