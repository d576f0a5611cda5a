//! Saves of fights with statuses, terrain states and borrowed kit.

use std::sync::Arc;

use super::{edited, fixture, matchup, opened, reopened};
use crate::catalog;
use crate::engine::Matchup;
use crate::playtest::{Autosave, Playtest, Stretch};
use crate::system::{disk, testing};

#[test]
fn the_saved_fights_of_format_2_open_whole() {
    for name in [
        "format-2/chandler",
        "release-0.2.0/bellwether",
        "release-0.2.0/gloam-hound-deck-only",
    ] {
        let (playtest, _) = Autosave::open(&fixture(&format!("{name}.playtest"))).unwrap();
        super::conversion::assert_listing(&playtest, &fixture(&format!("{name}.positions")));
    }
}

#[test]
fn every_position_with_statuses_and_kit_is_read_back_and_can_be_played_on_from() {
    let monster = catalog::monster(&fixture("table/chandler.ron")).unwrap();
    let party = catalog::party(&fixture("table/visitors.party.ron")).unwrap();
    let mut played = Playtest::new(Matchup::new(Arc::new(monster), 0, Some(Arc::new(party))), 1);
    (0..12).for_each(|_| played.play_on(Stretch::Turn));
    let mut playtest = reopened(&played);
    for moment in (1..=played.steps_taken()).map(crate::playtest::MomentId) {
        played.go_to(moment);
        playtest.go_to(moment);
        assert_eq!(playtest.position(), played.position());
        assert!(playtest.cursor().is_some(), "{:?}", playtest.log());
    }
}

#[test]
fn a_save_holds_all_that_its_party_borrows() {
    let folder = testing::new_folder();
    let path = |name: &str| folder.join(name);
    let library = r#"Library(format: 1, author: "A", abilities: [Ability(name: "Knack")])"#;
    testing::write(path("far.ron"), library);
    let lender = format!(
        r#"Monster(format: 1, name: "Imp", libraries: [{:?}], basic_action: [], cards: [],
        levels: [(number: 1, movement: 1, toughness: 1)], gear: [Gear(name: "Horn")])"#,
        path("unread.ron"),
    );
    testing::write(path("imp.ron"), lender);
    let party = format!(
        r#"Party(format: 1, name: "Mine", libraries: [{:?}, "imp.ron"],
        survivors: [Survivor(name: "Ada", kit: ["Knack", "Horn"])])"#,
        path("far.ron"),
    );
    testing::write(path("my.party.ron"), party);
    let party = Arc::new(catalog::party(&path("my.party.ron")).unwrap());
    let monster = matchup("plain.ron", 0, None).monster;
    let text = Playtest::new(Matchup::new(monster, 0, Some(party)), 1).to_text();
    assert!(!text.contains(folder.file_name().unwrap().to_str().unwrap()));
    for file in disk().list(&folder).unwrap() {
        disk().remove(&file).unwrap();
    }

    let playtest = opened(&text);
    assert_eq!(playtest.to_text(), text);
    let kit = Vec::from_iter(
        playtest.matchup().survivors()[0]
            .kit
            .iter()
            .map(|&it| &playtest.matchup().monster.abilities[it].name[..]),
    );
    assert!(kit.contains(&"Knack") && kit.contains(&"Horn"), "{kit:?}");
    // The bundled kit is read from the save, and never from this version of the program.
    let without_kit = edited(&text, r#"name: "bundled:kit""#, r#"name: "other""#);
    assert!(super::error_of(without_kit).contains("bundled:kit cannot be used"));
}
