//! The Playtest screen, driven by keys.

use std::sync::Arc;

use crate::catalog;
use crate::playtest::{Autosave, LineRole};
use crate::system::{disk, testing};
use crate::tui::testing::TestApp;
use crate::tui::{Play, Request};

fn playing(case: &str, deck_only: bool) -> TestApp {
    let mut app = TestApp::with_case(case);
    let monster = Arc::clone(app.context().monster().unwrap());
    let party = catalog::party(&testing::input("cases/pair.party.ron")).unwrap();
    app.request(Request::Play(Play {
        deck_only,
        seed: Some(3),
        party: Some(Arc::new(party)),
        ..Play::new(monster, 0)
    }));
    app
}

fn step_until(app: &mut TestApp, text: &str) {
    assert!(
        (0..60).any(|_| app.press("Space").screen().contains(text)),
        "{}",
        app.screen()
    );
}

#[test]
fn the_deck_alone_hides_the_piles_until_asked() {
    let mut app = playing("flare", true);
    insta::assert_snapshot!(app.press("t w t w w").screen());
    app.resize(120, 36).settle().hides("%").hides("Next card");
    app.press("p").shows("Next card").shows("Lash x3");
}

#[test]
fn hit_locations_are_drawn_marked_and_resolved_by_keys() {
    let mut app = TestApp::with_files(&[(
        "ox.ron",
        r#"(format: 1, name: "Ox", basic_action: [], cards: [(name: "Low", tier: Basic, copies: 5)],
        hit_locations: [(name: "Horn", first_strike: true, impervious: true, reflex: [Bash]),
            (name: "Flank", toughness: 2)],
        levels: [(number: 1, basic: 5, movement: 1, toughness: 7)])"#,
    )]);
    app.press("d Space h h").shows("Roll to wound Horn");
    app.press("w")
        .shows("it takes no wound")
        .shows("Health 6/6");
    app.press("Down").shows("Roll to wound Flank. Toughness 9.");
    app.press("w").shows("Health 5/6");
    app.press("m").shows("Horn reacts").shows("Your turn");
    app.press("u -").hides("Horn reacts").shows("Your turn");
}

#[test]
fn space_shows_every_line_but_bookkeeping_at_80_by_24() {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let mut app = TestApp::with_case("plain");
    let monster = Arc::new(catalog::monster("gloam-hound".as_ref()).unwrap());
    app.request(Request::Play(Play {
        seed: Some(1),
        ..Play::new(monster, 0)
    }));
    let frames = Vec::from_iter((0..60).map(|_| words(&app.press("Space").screen())));
    while app.screen().contains("Space for more") {
        app.press("u");
    }
    let path = app.path("copy.playtest");
    app.press("S Ctrl-U")
        .type_text(path.to_str().unwrap())
        .press("Enter");
    let (playtest, _) = Autosave::open(&path).unwrap();
    let entries = playtest.log_backward();
    let news = entries.filter(|it| it.role != LineRole::Bookkeeping);
    let lines = Vec::from_iter(news.filter_map(|it| it.line));
    assert!(lines.len() > 50);
    for line in lines.into_iter().rev().skip(1) {
        assert!(frames.iter().any(|it| it.contains(line)), "{line}");
    }
}

#[test]
fn a_mood_is_calmed_or_sent_off_by_its_event() {
    let mut app = playing("moody", true);
    app.press("f")
        .type_text("Watchful")
        .press("Enter t")
        .shows("Health 10/11")
        .shows("Watchful (mood)");
    app.press("c Enter").shows("Health 11/11").shows("calmed");
    app.press("u")
        .shows("Health 10/11")
        .press("v Enter")
        .shows("Health 11/11")
        .shows("Watchful returns to the discard");
}

#[test]
fn the_showdown_fits_80_by_24_and_grows_with_the_screen() {
    let mut app = playing("armored", false);
    app.press("t");
    step_until(&mut app, "has a move and an activation");
    insta::assert_snapshot!("small", app.screen());
    insta::assert_snapshot!("large", app.resize(120, 36).press("Esc").settle().screen());
}

#[test]
fn a_survivor_moves_by_cursor_or_by_mouse() {
    let mut app = playing("dummy", false);
    step_until(&mut app, "has a move and an activation");
    app.click_on("Move...")
        .shows("from the monster")
        .press("Up Enter")
        .shows("cannot be reached");
    app.press("Down Down Enter")
        .shows("moves from")
        .press("u")
        .hides("moves from");
    app.click_on("+ + + + +").shows("moves from");
}

#[test]
fn the_end_says_who_won_and_who_died_of_what() {
    let mut app = playing("plague", false);
    app.press("a")
        .shows("Plague wins")
        .shows("Novice died in round")
        .shows("Cough")
        .shows("Health by round");
}

#[test]
fn looking_never_changes_the_fight_and_an_outcome_can_be_picked() {
    let mut app = playing("plague", false);
    app.press(". .");
    let before = app.screen();
    app.press("p Esc s Esc k Esc l Esc i")
        .settle()
        .shows("Someone dies in the next monster turn");
    app.press("o")
        .settle()
        .shows("(exact)")
        .shows("certain  draws Cough")
        .press("Esc");
    assert_eq!(app.screen(), before);
    app.press("o")
        .settle()
        .shows("in all  someone is hurt")
        .press("Down Down Down Enter")
        .hides("What can happen now")
        .shows("takes 2 damage");
}

#[test]
fn real_dice_go_in_on_one_line() {
    let mut app = playing("plain", false);
    app.press("d t")
        .shows("Which AI card was drawn?")
        .type_text("Swipe")
        .press("Enter t")
        .shows("Roll 2d10");
    app.type_text("7")
        .press("Enter")
        .shows("Write 2 numbers")
        .type_text(" 4")
        .press("Enter")
        .shows("rolls 7, 4");
    app.press("u")
        .type_text("0 4")
        .press("Enter")
        .shows("rolls 10, 4: 2 hits");
    app.press("t")
        .type_text("head b")
        .press("Enter")
        .shows("is hit on the head and body");
}

#[test]
fn a_number_and_a_figure_are_adjusted_through_the_menus() {
    let mut app = playing("dummy", false);
    app.press("e Enter")
        .type_text("Bleeding")
        .press("Enter")
        .type_text("3")
        .press("Enter")
        .shows("Novice's bleeding is set to 3");
    app.press("e Enter Enter")
        .type_text("a1")
        .press("Enter")
        .shows(" 1 1 . .");
}

#[test]
fn a_report_asks_before_it_replaces_a_file() {
    let mut app = playing("plain", true);
    let path = app.path("report.md");
    testing::write(&path, "mine");
    app.press("t n").type_text("slow start").press("Enter");
    app.press("x Ctrl-U")
        .type_text(path.to_str().unwrap())
        .press("Enter")
        .shows("That file exists")
        .press("Enter");
    assert_eq!(testing::read_text(&path), "mine");
    app.press("x Ctrl-U")
        .type_text(path.to_str().unwrap())
        .press("Enter y");
    assert!(testing::read_text(&path).contains("**Note:** slow start"));
}

#[test]
fn a_failed_save_is_shown_and_the_fight_goes_on() {
    let mut app = playing("plain", true);
    testing::write(app.path(".fights"), "a file where the folder should be");
    app.press("t")
        .settle()
        .shows("NOT SAVED")
        .press("w")
        .shows("Health 10/11");
    assert!(!app.press("q").shows("The fight is not saved").has_quit());
    app.settle();
    disk().remove(&app.path(".fights")).unwrap();
    app.settle().settle();
    assert!(
        !disk().is_taken(&app.path(".fights")),
        "an idle screen keeps trying"
    );
    app.press("b").settle().hides("NOT SAVED");
}

#[test]
fn an_edited_monster_can_be_replayed() {
    let mut app = playing("plain", true);
    let text = testing::read_text(app.path("plain.ron"));
    app.press("t w")
        .save("plain.ron", text.replace("\"Plain\"", "\"Fancy\""))
        .shows("The monster has changed");
    app.press("p").shows("Fancy, Level 1").shows("Health 10/11");
}

#[test]
fn a_new_fight_offers_the_bundled_parties_and_the_folders() {
    let mut app = TestApp::with_case("plain");
    app.save("mine.party.ron", crate::format::template::party("Mine"));
    app.press("F3 N Enter")
        .shows("> Bone Camp")
        .shows("Deck only")
        .type_text("Mine")
        .shows("> Mine");
}

#[test]
fn a_small_window_asks_twice_before_it_loses_a_fight() {
    let mut app = playing("plain", true);
    testing::write(app.path(".fights"), "a file where the folder should be");
    assert!(
        !app.press("t")
            .resize(70, 20)
            .press("q")
            .shows("Something is not saved")
            .has_quit()
    );
    assert!(app.press("q").has_quit());
}

#[test]
fn no_size_is_too_small_or_too_odd() {
    for deck_only in [false, true] {
        let mut app = playing("flare", deck_only);
        for (width, height) in [
            (0, 0),
            (80, 24),
            (81, 36),
            (119, 35),
            (120, 24),
            (120, 36),
            (300, 90),
        ] {
            let fits = width >= 80;
            assert_eq!(
                app.resize(width, height)
                    .press("Space t o Esc")
                    .screen()
                    .contains("Health"),
                fits
            );
        }
    }
}

fn opening(text: &str) -> TestApp {
    let mut app = TestApp::with_case("plain");
    testing::write(app.path("old.playtest"), text);
    let fight = Autosave::open(&app.path("old.playtest")).unwrap();
    app.request(Request::Open(Box::new(fight)));
    app
}

#[test]
fn an_old_save_says_once_that_todays_rules_apply() {
    let text = include_str!("../../../tests/fixtures/format-1/dawn-bloat-deck-only.playtest");
    let mut app = opening(text);
    app.shows("older format")
        .press("u Space")
        .hides("today's rules");
    app.press("Space").shows("today's rules apply");
    app.press("w").hides("today's rules").settle();
    assert_eq!(testing::read_text(app.path("old.playtest")), text);
}

#[test]
fn a_card_that_todays_rules_play_differently_can_be_looked_at_and_restarted() {
    let mut app = playing("plain", false);
    step_until(&mut app, "draws Swipe");
    let path = app.path("copy.playtest");
    app.press("S Ctrl-U")
        .type_text(path.to_str().unwrap())
        .press("Enter");
    let text = testing::read_text(path);
    let text = text.replace(r#""run": 1"#, r#""run": 2"#);
    let mut app = opening(&text.replace("draws Swipe", "drew Swipe"));
    app.shows("drew Swipe")
        .shows("Space restarts it on a new branch");
    app.press("p")
        .shows("Next card")
        .press("Esc o")
        .shows("Step on first");
    app.press("Esc Space")
        .shows("starts again")
        .press("l")
        .shows("draws Swipe");
}

#[test]
fn a_copy_gets_its_ending_though_its_name_has_a_dot() {
    let mut app = playing("plain", false);
    let path = app.path("v0.2 wipe");
    app.press("S Ctrl-U")
        .type_text(path.to_str().unwrap())
        .press("Enter");
    assert!(disk().is_taken(&app.path("v0.2 wipe.playtest")));
}

#[test]
fn a_broken_file_is_not_played_as_it_used_to_be() {
    let mut app = TestApp::with_case("plain");
    app.save("plain.ron", "Monster(");
    app.press("Enter").shows("must be mended first");
    app.press("F3 N").shows("has no errors first");
}
