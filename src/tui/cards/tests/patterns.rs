//! New cards and hit locations, and the levels that deal them.

use std::sync::atomic::AtomicBool;

use super::{MOODY, editing, file};
use crate::format::vocabulary::Group;
use crate::format::{Diagnostic, Source, template};
use crate::monster::Monster;
use crate::tui::Input;
use crate::tui::cards::questions::patterns;
use crate::tui::testing::TestApp;
use crate::{export, lint};

/// A monster from nothing, with the cursor on "add a card".
fn new_monster() -> TestApp {
    let mut app = TestApp::with_case("moody");
    app.press("n").type_text("Crow").press("Enter n");
    app
}

/// Adds a record after the one at the cursor, accepting all that its pattern suggests.
fn add<'a>(app: &'a mut TestApp, name: &str, pattern: &str) -> &'a mut TestApp {
    app.press("a");
    for text in [name, pattern] {
        app.input(&Input::Paste(text.to_owned())).press("Enter");
    }
    if pattern == "Persistent injury" {
        app.type_text("Limp");
    }
    while app.screen().contains("Esc cancel") {
        app.press("Enter");
    }
    app.hides("Not changed").press("Esc")
}

#[test]
fn an_attack_with_its_numbers_set_is_dealt_after_ten_keys() {
    let mut app = new_monster();
    app.press("Enter").type_text("Peck");
    app.press("Enter Enter Enter 3 Enter 4 Enter 2 Enter")
        .shows("speed 3, accuracy 4+, damage 2")
        .shows("Level 1 now deals 1 Basic card.");
    let saved = file(app.press("s"), "crow.ron");
    assert!(saved.contains("number: 1, basic: 1,"), "{saved}");
    app.press("u").hides("Peck").shows("0 cards");
}

#[test]
fn every_pattern_loads_prints_and_gets_no_advice() {
    let mut app = TestApp::with_files(&[("a.ron", &template::monster("A"))]);
    for (group, beside) in [(Group::Card, "Gash"), (Group::HitLocation, "Limb")] {
        app.press("F2 /").type_text(beside).press("Enter");
        for pattern in patterns::of(group) {
            add(
                &mut app,
                &format!("{beside} {}", pattern.label),
                pattern.label,
            );
        }
    }
    let saved = file(app.press("s"), "a.ron");
    let monster = Monster::load(Source::new("a.ron", &saved)).unwrap();
    assert_eq!((monster.cards.len(), monster.hit_locations.len()), (14, 14));
    let advice = lint::all(&monster, &AtomicBool::new(false));
    let warnings = [advice, export::warnings(&monster)].concat();
    assert_eq!(
        Vec::from_iter(warnings.iter().map(Diagnostic::summary)),
        [""; 0],
        "{saved}"
    );
}

#[test]
fn every_card_pattern_is_used_by_the_level_of_a_new_monster() {
    let mut app = new_monster();
    for pattern in patterns::of(Group::Card) {
        add(&mut app, pattern.label, pattern.label);
    }
    let monster = Monster::load(Source::new("", file(app.press("s"), "crow.ron"))).unwrap();
    let codes = Vec::from_iter(lint::instant(&monster).iter().map(|it| it.code));
    assert!(!codes.contains(&"never-takes-effect"), "{codes:?}");
}

#[test]
fn a_level_follows_its_cards_up_to_the_usual_size() {
    let mut app = new_monster();
    add(&mut app, "Peck", "Attack").press("+ + + + + + + +");
    app.shows("x9 basic").shows("7 cards");
    app.press("Enter Down Enter l e g Enter")
        .shows("Level 1 now deals 0 Basic cards. Level 1 now deals 1 Legendary card.");
    app.press("Esc x").shows("0 cards").hides("error");
}

#[test]
fn a_deck_that_its_designer_has_sized_stays_as_it_is() {
    let mut app = editing(MOODY, "Maul");
    add(app.press("Esc"), "Sulk", "Mood").press("s");
    let levels = &MOODY[MOODY.find("levels:").unwrap()..];
    let saved = file(&app, "moody.ron");
    assert!(saved.contains("Sulk") && saved.ends_with(levels), "{saved}");
}

#[test]
fn a_new_level_deals_the_cards_and_starts_with_the_last_levels_traits() {
    let heron = r#"Monster(format: 1, name: "Heron", basic_action: [],
        cards: [Card(name: "Stab", tier: Basic, copies: 4), Card(name: "Wade", tier: Special, kind: Trait)],
        levels: [Level(number: 1, basic: 4, movement: 6, toughness: 8, in_play: ["Wade"])])"#;
    let mut app = TestApp::with_files(&[("heron.ron", heron)]);
    app.press("F2")
        .click_on("+ add a level")
        .press("Enter Enter Enter Esc s");
    let monster = crate::catalog::monster(&app.path("heron.ron")).unwrap();
    let [first, second] = [0, 1].map(|it| (monster.levels[it].deck, &monster.levels[it].in_play));
    assert_eq!(first, second);
}
