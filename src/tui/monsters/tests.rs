//! Tests of the Monsters screen.

use crate::tui::testing::TestApp;

const MOODY: &str = include_str!("../../../tests/cases/moody.ron");
const PAIR: &str = include_str!("../../../tests/cases/pair.party.ron");

fn library(toughness: u8) -> String {
    let card = format!(
        "Card(name: \"Hide\", tier: Basic, kind: Trait, while_in_play: [Toughness({toughness})])"
    );
    format!("Library(format: 1, author: \"Mo\", cards: [{card}])")
}

#[test]
fn levels_and_cards_are_in_english() {
    let mut app = TestApp::with_case("moody");
    app.press("4")
        .shows("deck: Swipe")
        .click_on("Hunkered")
        .shows("Discard when");
}

#[test]
fn a_broken_file_is_listed_with_its_error_and_hides_no_other() {
    let mut app = TestApp::with_files(&[
        ("a.ron", &MOODY.replace("tier: Basic", "tier: Baisc")),
        ("b.ron", MOODY),
    ]);
    app.shows("Error in a.ron, line 7")
        .shows("^^^^^")
        .press("Enter")
        .shows("must be mended");
    app.press("Down").shows("First Night");
}

#[test]
fn parties_and_libraries_are_not_broken_monsters() {
    let mut app = TestApp::with_files(&[
        ("a.ron", MOODY),
        ("pair.party.ron", PAIR),
        ("lib/l.ron", &library(1)),
    ]);
    let folder = &app.context().folder;
    assert_eq!(
        folder
            .entries()
            .iter()
            .filter(|entry| entry.path.is_some() && entry.errors.is_empty())
            .count(),
        3
    );
    assert_eq!(
        folder.parties().len(),
        crate::monster::Party::bundled().len() + 1
    );
}

#[test]
fn a_party_named_on_the_command_line_is_the_usual_one_and_is_listed_once() {
    use crate::format::{Source, template};
    use crate::monster::Party;
    use crate::workspace::Folder;

    let app = TestApp::with_files(&[("a.ron", MOODY), ("m.party.ron", &template::party("Mine"))]);
    for name in ["Mine", "From Afar", "Veterans"] {
        let party = Party::load(Source::new("named.ron", template::party(name))).unwrap();
        let folder = Folder::open(Some(&app.path("a.ron"))).unwrap();
        let folder = folder.with_party(Some(party.into()));
        let monster = folder.entries()[0].monster.as_ref().unwrap();
        let usual = folder.party_for(&monster.levels[0]);
        assert_eq!(usual.source.text, template::party(name));
        let parties = folder.parties();
        assert_eq!(parties.iter().filter(|it| it.name == name).count(), 1);
    }
}

#[test]
fn a_changed_library_reloads_or_breaks_the_party_that_borrows_from_it() {
    let library = |name: &str, speed: u8| {
        format!(
            r#"Library(format: 1, author: "Mo",
                weapons: [(name: "{name}", speed: {speed}, accuracy: 6, strength: 1)])"#
        )
    };
    let party = r#"Party(format: 1, name: "Mine", libraries: ["l.ron"],
        survivors: [(name: "Ada", kit: ["Pike"])])"#;
    let files = [
        ("a.ron", MOODY),
        ("l.ron", &library("Pike", 1)),
        ("p.party.ron", party),
    ];
    let mut app = TestApp::with_files(&files);
    let parties = app
        .save("l.ron", library("Pike", 3))
        .context()
        .folder
        .parties();
    assert_eq!(parties.last().unwrap().survivors[0].weapons[0].speed, 3);
    app.hides("broken")
        .save("l.ron", library("Pole", 3))
        .shows("broken");
}

#[test]
fn a_changed_library_reloads_the_monster() {
    let borrower = MOODY.replace("format: 1,", "format: 1, libraries: [\"lib/l.ron\"],");
    let mut app = TestApp::with_files(&[("a.ron", &borrower), ("lib/l.ron", &library(1))]);
    app.click_on("Hide")
        .shows("+1 toughness")
        .shows("Card by Mo")
        .save("lib/l.ron", library(7))
        .shows("+7 toughness");
}

#[test]
fn the_screen_shows_levels_cards_and_advice() {
    let mut app = TestApp::with_case("moody");
    insta::assert_snapshot!(app.click_on("Gorged").settle().screen());
    app.click_on("Advice").shows("Advice: mood-");
}

#[test]
fn a_broken_party_is_listed_with_its_error_until_it_is_mended() {
    let party = crate::format::template::party("Mine");
    let mut app = TestApp::with_files(&[(
        "mine.party.ron",
        &party.replacen("survivors:", "survivers:", 1),
    )]);
    app.shows("mine.party.ron")
        .shows("broken")
        .shows("survivers");
    app.save("mine.party.ron", party).hides("broken");
}

#[test]
fn a_library_in_an_old_encoding_is_converted_from_its_borrower() {
    let borrower = MOODY.replace("format: 1,", "format: 1, libraries: [\".lib/l.ron\"],");
    let mut app = TestApp::with_files(&[("a.ron", &borrower)]);
    let old = encoding_rs::WINDOWS_1252
        .encode(&library(1).replace("Mo", "Zoé"))
        .0
        .into_owned();
    app.save(".lib/l.ron", old)
        .press("Enter")
        .shows("Convert l.ron")
        .press("Enter")
        .click_on("Hide")
        .shows("Card by Zoé");
}

#[test]
fn an_edited_copy_of_a_bundled_party_takes_its_place_and_that_is_said() {
    let copy = crate::format::template::party("Ours");
    let mut app = TestApp::with_files(&[("a.ron", MOODY), ("parties/bone-camp.party.ron", &copy)]);
    let context = app.shows("in place of the bundled bone-camp").context();
    let level = &context.monster().unwrap().levels[0];
    assert_eq!(context.folder.party_for(level).name, "Ours");
    assert!(
        context
            .folder
            .parties()
            .iter()
            .all(|it| it.name != "Bone Camp")
    );
}
