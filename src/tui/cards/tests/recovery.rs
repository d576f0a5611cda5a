//! Unsaved changes outlive a killed program.

use super::{MOODY, editing, file};
use crate::system::{disk, testing};
use crate::tui::testing::TestApp;
use crate::workspace::DraftStore;

const OFFER: &str = "before your changes to Moody";

fn changed() -> TestApp {
    let mut app = editing(MOODY, "Maul");
    app.click_on("Copies").press("+");
    app
}

#[test]
fn a_draft_is_offered_until_it_is_saved() {
    let mut app = changed();
    for key in ["Esc", "r", "r"] {
        app = app.kill_and_restart(|_| {});
        app.shows(OFFER).press(key);
    }
    assert_eq!(file(app.shows("(unsaved) Moody"), "moody.ron"), MOODY);
    assert_eq!(
        file(app.press("s"), "moody.ron"),
        MOODY.replace("copies: 5", "copies: 6")
    );
    app.kill_and_restart(|_| {}).hides(OFFER);
}

#[test]
fn a_discarded_draft_is_gone() {
    let mut app = changed().kill_and_restart(|_| {});
    app.press("d").hides("(unsaved)");
    app.kill_and_restart(|_| {}).hides(OFFER);
}

#[test]
fn a_draft_of_a_file_that_has_changed_overwrites_nothing() {
    let other = format!("// Elsewhere.\n{MOODY}");
    let mut app =
        changed().kill_and_restart(|folder| testing::write(folder.join("moody.ron"), &other));
    app.press("r");
    assert_eq!(file(&app, "moody.ron"), other);
    assert_eq!(
        file(&app, "moody-unsaved.ron"),
        MOODY.replace("copies: 5", "copies: 6")
    );
}

#[test]
fn the_draft_of_a_running_interface_is_left_alone() {
    let app = changed();
    assert_eq!(disk().list(&app.path(".drafts")).unwrap().len(), 2);
    assert!(DraftStore::new(app.path(".drafts")).abandoned().is_none());
}

#[test]
fn a_draft_is_offered_before_an_unfinished_fight() {
    let mut app = changed();
    app.press("F3 N Enter Enter t t").settle();
    let mut app = app.kill_and_restart(|_| {});
    app.shows(OFFER)
        .press("r F3")
        .shows("Resume your last fight?");
}
