//! What the forms ask, offer and keep.

use super::{MOODY, editing, file};
use crate::tui::Input;
use crate::tui::testing::TestApp;

fn add_step<'a>(app: &'a mut TestApp, name: &str) -> &'a mut TestApp {
    app.click_on("+ add a step");
    if !app.screen().contains("Esc cancel") {
        app.press("Enter");
    }
    app.type_text(name).press("Enter")
}

#[test]
fn line_breaks_are_kept_typed_and_pasted() {
    let text = include_str!("../../../../tests/inputs/line-breaks.ron");
    editing(text, "Wrapped")
        .click_on("Text: ")
        .press("Enter Enter")
        .hides("(unsaved)");
    let mut app = editing(text, "Verse");
    app.click_on("Note: ")
        .press("Enter Enter")
        .hides("(unsaved)");
    app.press("Enter Right Ctrl-N")
        .input(&Input::Paste("A\r\nB".to_owned()))
        .press("Enter s");
    assert_eq!(
        file(&app, "moody.ron"),
        text.replace("out.", "out.\\nA\\nB")
    );
}

#[test]
fn a_raw_field_name_is_edited_in_place() {
    let text = MOODY.replace("copies: 5", "r#copies: 5");
    let mut app = editing(&text, "Maul");
    app.click_on("Copies").press("x s");
    assert_eq!(file(&app, "moody.ron"), MOODY.replace("copies: 5, ", ""));
}

#[test]
fn a_new_name_is_simply_typed_and_a_mark_starts_at_one() {
    let mut app = editing(MOODY, "Ruin");
    for mark in ["outrage", "rage", "out"] {
        add_step(&mut app, "gain")
            .type_text(mark)
            .press("Enter Enter");
    }
    let gains = ["outrage", "rage", "outrage"]
        .map(|mark| format!("Gain(stat: Mark(\"{mark}\"), amount: 1)"));
    let saved = file(app.press("s"), "moody.ron");
    assert_eq!(
        Vec::from_iter(
            saved
                .match_indices("Gain(")
                .map(|(at, _)| &saved[at..=at + saved[at..].find("1)").unwrap() + 1])
        ),
        gains
    );
}

#[test]
fn a_new_row_starts_after_the_last() {
    let mut app = editing(MOODY, "Ruin");
    add_step(&mut app, "roll").press("Enter Enter 4 Enter Esc Down Enter Enter Enter s");
    let saved = file(&app, "moody.ron");
    assert!(
        saved.contains("from: 1, to: 4") && saved.contains("from: 5, to: 10"),
        "{saved}"
    );
}

#[test]
fn lists_offer_only_what_is_legal() {
    let mut app = editing(MOODY, "Ruin");
    app.click_on("+ add a step")
        .type_text("spawn")
        .shows("Nothing matches");
    add_step(app.press("Esc"), "perform")
        .shows("Swipe")
        .hides("another name")
        .type_text("zz")
        .shows("Nothing matches");
    editing(MOODY, "Level 1")
        .click_on("In play")
        .press("Enter")
        .type_text("swipe")
        .shows("Nothing matches");
}

#[test]
fn a_typed_range_is_a_roll() {
    add_step(&mut editing(MOODY, "Ruin"), "bleed")
        .type_text("1-3")
        .press("Enter")
        .shows("gains 1d3 bleeding");
}

#[test]
fn a_status_with_a_rescue_is_built_from_lists_and_renamed_everywhere() {
    let mut app = TestApp::with_files(&[("moody.ron", MOODY)]);
    app.resize(160, 50).press("F2").click_on("+ add a status");
    app.type_text("Waxed")
        .press("Enter Enter")
        .type_text("cannot")
        .press("Enter Enter");
    app.shows("Waxed · Status").click_on("+ add an action");
    app.type_text("Crack it")
        .press("Enter Enter i f Enter t e s t Enter Enter + Enter");
    app.type_text("user(str")
        .press("Enter Enter 7 Enter Enter Enter");
    app.type_text("remove").press("Enter Enter s");
    let saved = file(&app, "moody.ron");
    for part in [
        r#"Test("1d10 + user(strength) >= 7")"#,
        r#"Remove("Waxed")"#,
    ] {
        assert!(saved.contains(part), "{saved}");
    }

    let mut app = editing(&file(&app, "moody.ron"), "Waxed");
    app.press("Enter").type_text("Tarred").press("Enter s");
    assert!(!file(&app, "moody.ron").contains("Waxed"));
}

#[test]
fn a_typed_test_gets_a_plain_error_and_an_amount_can_be_picked() {
    let mut app = editing(MOODY, "Ruin");
    add_step(&mut app, "if")
        .type_text("test")
        .press("Enter")
        .type_text("courage > 2")
        .press("Enter");
    app.shows("That is no test")
        .shows("target(courage)")
        .press("Esc");
    add_step(&mut app, "bleed")
        .press("Tab")
        .type_text("moods")
        .press("Enter Enter s");
    assert!(file(&app, "moody.ron").contains(r#"Bleed("moods")"#));
}

#[test]
fn the_common_steps_come_first_and_cancel_needs_something_to_cancel() {
    let mut app = editing(MOODY, "Ruin");
    add_step(&mut app, "s h")
        .shows("Shuffle")
        .hides("Esc cancel");
    add_step(&mut app, "retarget").shows("Nothing matches");
    let guarded = MOODY.replace(
        "copies: 5,",
        "copies: 5, triggers: [(on: Before(Wound), play: [])],",
    );
    let mut app = editing(&guarded, "Maul");
    app.resize(160, 50).click_on("On Before").press("Enter");
    add_step(&mut app, "cancel").press("s");
    assert!(file(&app, "moody.ron").contains("Cancel"));
}

#[test]
fn a_designers_text_is_shown_with_the_generated_words() {
    let worded = MOODY.replace("copies: 5,", "copies: 5, text: \"It lashes out.\",");
    let mut app = editing(&worded, "Maul");
    for width in [80, 220] {
        app.resize(width, 30)
            .shows("Printed, in your words:")
            .shows("It lashes out.");
        app.shows("What its rules do:").shows("basic action");
    }
}

#[test]
fn a_form_shows_what_suits_its_kind_and_what_the_file_has() {
    editing(MOODY, "Furious").shows("Triggers").hides("Finish");
    editing(
        &MOODY.replace("copies: 5,", "copies: 5, finish: [],"),
        "Maul",
    )
    .shows("Finish");
    let mut app = editing(MOODY, "Maul");
    app.hides("Triggers").hides("Relentless");
    app.press("End Enter").type_text("relent").press("Enter s");
    app.shows("> Relentless");
    assert_eq!(
        file(&app, "moody.ron"),
        MOODY.replace("copies: 5,", "copies: 5, relentless: true,")
    );
    app.press("x")
        .hides("Relentless")
        .press("u")
        .shows("> Relentless");
}

#[test]
fn lists_are_searched_by_meaning() {
    let mut app = editing(MOODY, "Furious");
    app.click_on("+ add a step").type_text("tokens");
    app.shows("Add counter").press("Esc");
    app.click_on("Triggers").press("Enter").type_text("miss");
    app.shows("After monster hits").press("Enter s");
    assert!(file(&app, "moody.ron").contains("on: After(Hits)"));
}

#[test]
fn plus_and_minus_reach_the_number_in_any_row() {
    let mut app = editing(MOODY, "Furious");
    app.click_on("Damage: level").press("+ + -");
    app.press("Esc Up - +").hides("error");
    app.press("Home Down +")
        .shows("several numbers")
        .press("+ s");
    let edited = MOODY
        .replace("\"level\"", "\"level + 1\"")
        .replace("(speed: 2", "(speed: 3");
    assert_eq!(file(&app, "moody.ron"), edited);
}
