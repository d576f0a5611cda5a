//! Tests of the Cards screen.

mod forms;
mod other_files;
mod patterns;
mod printed;
mod recovery;

use crate::format::Source;
use crate::format::edit::Document;
use crate::format::vocabulary::Group;
use crate::system::{disk, testing};
use crate::tui::testing::TestApp;
use crate::tui::{Input, Request, ScreenEvent};

const MOODY: &str = include_str!("../../../tests/cases/moody.ron");

/// The Cards screen, with the form of the part called `name` open.
fn editing(text: &str, name: &str) -> TestApp {
    let mut app = TestApp::with_files(&[("moody.ron", text)]);
    app.press("F2 /").type_text(name).press("Enter Enter");
    app
}

fn file(app: &TestApp, name: &str) -> String {
    testing::read_text(app.path(name))
}

#[test]
fn saving_changes_only_what_was_edited() {
    let text = MOODY.replace('\n', "\r\n");
    let mut app = editing(&text, "Maul");
    app.click_on("Copies")
        .press("+")
        .click_on("+ add a step")
        .type_text("bleed")
        .press("Enter 2 Enter");
    app.shows("(unsaved)")
        .shows("2 bleeding")
        .press("s")
        .hides("(unsaved)");
    let edited = text.replace(
        "copies: 5, play: [BasicAction]",
        "copies: 6, play: [BasicAction, Bleed(2)]",
    );
    assert_eq!(file(&app, "moody.ron"), edited);
}

#[test]
fn a_new_name_is_followed_everywhere_and_undone_in_one_step() {
    let mut app = editing(MOODY, "Swipe");
    app.press("Enter")
        .type_text("maul")
        .press("Enter")
        .shows("That name is taken");
    app.press("Ctrl-U").type_text("Claw").press("Enter s");
    assert_eq!(file(&app, "moody.ron"), MOODY.replace("Swipe", "Claw"));
    app.press("u s");
    assert_eq!(file(&app, "moody.ron"), MOODY);
    app.press("U").shows("Claw");
}

#[test]
fn parts_are_copied_moved_and_deleted() {
    let mut app = editing(MOODY, "Ruin");
    app.press("Esc c [ s");
    let ruin = "        Card(name: \"Ruin\", tier: Legendary, play: [BasicAction]),\n";
    assert_eq!(
        file(&app, "moody.ron"),
        MOODY.replace(ruin, &format!("{}{ruin}", ruin.replace("Ruin", "Ruin 2")))
    );
    app.press("x s");
    assert_eq!(file(&app, "moody.ron"), MOODY);
    app.press("/")
        .type_text("swipe")
        .press("Enter x")
        .shows("error")
        .press("p")
        .shows("cannot be played");
}

#[test]
fn a_zone_is_drawn_on_the_grid() {
    let mut app = TestApp::with_case("moody");
    app.press("F2 End")
        .press(&["Up"; 26].join(" "))
        .click_on("+ add a zone")
        .type_text("Horns")
        .press("Enter m Space Up Left Space");
    insta::assert_snapshot!(app.screen());
    app.press("Enter s");
    let shape = ["X..X", ".XX.", ".MM.", ".MM."]
        .map(|row| format!("            \"{row}\",\n"))
        .concat();
    assert!(
        file(&app, "moody.ron").contains(&shape),
        "{}",
        file(&app, "moody.ron")
    );
}

#[test]
fn every_step_can_be_added_by_answering_its_questions() {
    let text = MOODY.replacen(
        "cards: [",
        r#"terrain: [(name: "Reed", states: [(name: "Dry")])],
        statuses: [(name: "Damp")], keywords: [(name: "Toll", play: [DrawAi])],
        minions: [(name: "Chick", movement: 1, toughness: 1, limit: 1, action: [])],
        cards: [(name: "Hide", tier: Special, kind: Trait),
        (name: "Trial", tier: Special, play: [BasicAction]),"#,
        1,
    );
    let mut app = editing(&text, "Trial");
    let offered = Group::Step.words().iter();
    for word in offered.filter(|word| !word.is_old_spelling(Group::Step)) {
        app.click_on("+ add a step");
        if !app.screen().contains("Esc cancel") {
            app.press("Enter");
        }
        app.input(&Input::Paste(word.name.to_owned()))
            .press("Enter");
        for _ in 0..6 {
            if app.screen().contains("Esc cancel") {
                app.press(if app.screen().contains("Enter accept") {
                    "Ctrl-U 1 Enter"
                } else {
                    "Enter"
                });
            }
        }
        app.press("s");
        let document = Document::read(Source::new("", file(&app, "moody.ron"))).unwrap();
        let trial = document
            .monster()
            .unwrap()
            .cards
            .terms()
            .find(|card| card.name() == "Trial")
            .unwrap();
        assert_eq!(
            trial
                .argument("play")
                .unwrap()
                .terms()
                .map(|step| step.word.name)
                .collect::<Vec<_>>(),
            ["BasicAction", word.name]
        );
        app.press("u");
    }
}

#[test]
fn a_file_changed_meanwhile_loses_neither_version() {
    let mine = MOODY.replace("copies: 5", "copies: 6");
    let other = format!("// Elsewhere.\n{MOODY}");
    for (key, kept, aside, write_new_file) in [
        ("m", &mine, "moody-other.ron", &other),
        ("o", &other, "moody-mine.ron", &mine),
    ] {
        let mut app = editing(MOODY, "Maul");
        app.click_on("Copies")
            .press("+")
            .save("moody.ron", &other)
            .press("s")
            .shows("The file has changed");
        assert_eq!(file(&app, "moody.ron"), other);
        app.press(key).shows(aside).hides("(unsaved)");
        assert_eq!(
            [&file(&app, "moody.ron"), &file(&app, aside)],
            [kept, write_new_file]
        );
    }
}

#[test]
fn with_nothing_unsaved_the_form_follows_the_file() {
    editing(MOODY, "Maul")
        .save("moody.ron", MOODY.replace("copies: 5", "copies: 27"))
        .shows("27")
        .hides("(unsaved)");
}

#[test]
fn editing_a_bundled_monster_makes_a_copy_and_overwrites_nothing() {
    let mut app = TestApp::with_files(&[("gloam-hound.ron", MOODY)]);
    app.press("Down F2")
        .shows("(bundled)")
        .press("Enter")
        .click_on("One mood")
        .press("Enter")
        .shows("your own copy");
    app.press("s").shows("gloam-hound-2.ron");
    assert_eq!(file(&app, "gloam-hound.ron"), MOODY);
    assert!(app.context().monster().unwrap().one_mood_at_a_time && app.context().path().is_some());
}

#[test]
fn unsaved_changes_are_asked_about_before_quitting_or_switching() {
    let mut app = editing(MOODY, "Maul");
    app.click_on("Copies")
        .press("+ F1 Down F2")
        .shows("Moody has changes")
        .press("c")
        .shows("(unsaved) Moody");
    assert!(!app.press("F1 q").shows("Moody has changes").has_quit());
    assert!(app.press("d").has_quit());
    app.tell(ScreenEvent::Closing);
    assert!(!disk().is_taken(&app.path("moody-unsaved.ron")));
    assert_eq!(disk().list(&app.path(".drafts")).unwrap().len(), 0);
    assert_eq!(file(&app, "moody.ron"), MOODY);
}

#[test]
fn a_forced_end_keeps_unsaved_changes_in_a_file() {
    let mut app = editing(MOODY, "Maul");
    assert!(app.click_on("Copies").press("+ Ctrl-C Ctrl-C").has_quit());
    app.tell(ScreenEvent::Closing);
    assert_eq!(
        file(&app, "moody-unsaved.ron"),
        MOODY.replace("copies: 5", "copies: 6")
    );
}

#[test]
fn a_wrong_word_can_be_mended_in_the_form() {
    let mut app = editing(&MOODY.replace("tier: Basic", "tier: Baisc"), "Swipe");
    app.click_on("? Baisc").press("Enter Enter s");
    assert_eq!(file(&app, "moody.ron"), MOODY);
}

#[test]
fn a_file_without_structure_points_to_the_text_editor() {
    TestApp::with_files(&[("a.ron", "Monster(")])
        .press("e")
        .shows("Press e to open it")
        .press("Enter a x s u");
}

#[test]
fn the_card_its_advice_and_the_change_in_health_stand_beside_the_form() {
    let mut app = editing(MOODY, "Maul");
    app.settle().shows("of 11 printed");
    app.click_on("Kind")
        .press("Enter m o o d Enter")
        .click_on("  Basic action")
        .settle();
    insta::assert_snapshot!(app.screen());
    insta::assert_snapshot!("wide", app.resize(120, 36).screen());
}

#[test]
fn health_is_compared_with_the_saved_version() {
    let text =
        "(format: 1, name: \"A\", basic_action: [], cards: [(name: \"B\", tier: Basic, copies: 9)],
        levels: [(number: 1, basic: 4, movement: 6, toughness: 8)])";
    let mut app = editing(text, "Level 1");
    app.click_on("Basic  ")
        .press("+ +")
        .settle()
        .shows("5.00 →  7.00 +2.00");
    app.press("s").settle().shows("7.00 of 7 printed");
}

#[test]
fn a_new_monster_can_start_from_the_example() {
    let mut app = TestApp::with_files(&[("moody.ron", MOODY)]);
    app.request(Request::NewMonster)
        .type_text("Moody")
        .press("Enter e")
        .shows("Made moody-2.ron");
    assert!(!app.context().monster().unwrap().cards.is_empty());
    assert_eq!(file(&app, "moody.ron"), MOODY);
}

#[test]
fn a_resource_and_a_hunt_event_are_added_through_their_forms() {
    let mut app = TestApp::with_case("moody");
    app.press("F2 End")
        .click_on("+ add a resource")
        .type_text("Horn")
        .press("Enter");
    app.click_on("Keywords")
        .press("Enter")
        .type_text("bone")
        .press("Enter");
    app.shows("Horn · Resource").shows("Bone.");
    app.press("Esc End")
        .click_on("+ add a hunt event")
        .type_text("Fog")
        .press("Enter");
    app.click_on("Table")
        .press("Enter Enter")
        .type_text("Lost.")
        .press("Enter");
    app.shows("1+: Lost.").press("s");
    let saved = file(&app, "moody.ron");
    assert!(
        saved.contains(r#"Resource(name: "Horn", keywords: ["bone"])"#),
        "{saved}"
    );
    assert!(
        saved.contains(r#"Outcome(from: 1, text: "Lost.")"#),
        "{saved}"
    );
}

#[test]
fn a_deck_gets_cards_and_the_preview_follows_the_cursor() {
    let mut app = TestApp::with_case("moody");
    app.press("F2 End")
        .click_on("+ add a deck")
        .type_text("Omens")
        .press("Enter");
    for name in ["Crow", "Comet"] {
        app.click_on("+ add a text card")
            .type_text(name)
            .press("Enter");
        app.shows(&format!("{name} · Omens")).press("Esc");
    }
}

#[test]
fn the_story_keeps_its_lines_when_it_is_edited_again() {
    let mut app = TestApp::with_case("moody");
    app.press("F2 End Enter").press("Enter");
    app.type_text("- One")
        .press("Ctrl-N")
        .type_text("  - two")
        .press("Enter Enter");
    app.type_text(".").press("Enter s");
    let saved = file(&app, "moody.ron");
    assert!(
        saved.contains(r#"Booklet(story: "- One\n  - two.")"#),
        "{saved}"
    );
}

#[test]
fn where_each_change_is_saved_undo_and_the_change_in_health_go_on_working() {
    let mut app = editing(MOODY, "Maul");
    app.context().saves_each_change = true;
    app.click_on("Copies")
        .press("+")
        .hides("(unsaved)")
        .shows("→");
    assert_ne!(file(&app, "moody.ron"), MOODY);
    app.press("F5").shows("Maul x6").press("F2");
    app.press("u");
    assert_eq!(file(&app, "moody.ron"), MOODY);

    app.press("F1")
        .click_on("Gloam Hound")
        .press("F2 /")
        .type_text("Snap");
    app.press("Enter + +").shows("Snap").hides("(bundled)");
    assert!(disk().is_taken(&app.path("gloam-hound.ron")));
    assert!(!disk().is_taken(&app.path("gloam-hound-2.ron")));
}

#[test]
fn advice_on_a_missing_picture_ends_when_the_picture_comes() {
    let mut app = editing(
        &MOODY.replace("name: \"Maul\",", "name: \"Maul\", art: \"maw.png\","),
        "Maul",
    );
    app.settle().press("v End").shows("maw.png:").press("Esc");
    testing::write(
        app.path("maw.png"),
        include_bytes!("../../../tests/fixtures/print/rotated.png"),
    );
    app.press("Down").settle().press("v End").hides("maw.png:");
}

#[test]
fn undo_outlives_another_file_another_program_and_a_broken_save() {
    let mut app = editing(MOODY, "Maul");
    app.click_on("Copies").press("+ s");
    let edited = file(&app, "moody.ron");
    app.press("F1 Down F2 F1 Up F2");
    app.save("moody.ron", edited.replace("Maul", "Mangle"));
    app.save("moody.ron", "Monster(");
    app.save("moody.ron", edited.replace("Maul", "Chew"));
    app.press("u u s");
    assert_eq!(file(&app, "moody.ron"), edited);
    app.press("u s");
    assert_eq!(file(&app, "moody.ron"), MOODY);
}

#[test]
fn one_click_starts_adding_and_a_click_in_the_box_accepts() {
    let mut app = editing(MOODY, "Maul");
    app.click_on("+ add a step")
        .type_text("bleed")
        .press("Enter 7");
    app.click_on("[ OK ]").shows("7 bleeding");
}

#[test]
fn a_double_click_chooses_nothing_in_the_list_that_it_opens() {
    let mut app = editing(MOODY, "Maul");
    let row = app
        .screen()
        .lines()
        .position(|it| it.contains("+ add a step"))
        .unwrap();
    let click = Input::Click((30, row as u16).into());
    let opened = app.input(&click).shows("Type to search").screen();
    assert_eq!(app.input(&click).screen(), opened);
}
