//! The saved object's decks and ids, and the geometry of its sheets.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::{FLARE, TestDir, monster};

const URL: &str = "https://example.org/cards/";

fn objects(dir: &TestDir, file: &str) -> Vec<Value> {
    dir.export(&format!("tts m.ron --out t --force --base-url {URL}"), 0);
    let saved: Value =
        serde_json::from_slice(&fs::read(dir.path("t").join(file)).unwrap()).unwrap();
    saved["ObjectStates"].as_array().unwrap().clone()
}

fn named<'a>(objects: &'a [Value], nickname: &str) -> &'a Value {
    objects
        .iter()
        .find(|object| object["Nickname"] == nickname)
        .unwrap_or_else(|| panic!("no {nickname}"))
}

fn ids(deck: &Value) -> Vec<u64> {
    let cards = deck["ContainedObjects"].as_array().unwrap();
    let ids: Vec<u64> = cards
        .iter()
        .map(|card| card["CardID"].as_u64().unwrap())
        .collect();
    assert_eq!(deck["DeckIDs"], Value::from(&ids[..]));
    ids
}

#[test]
fn decks_have_the_names_of_the_mod_and_copies_repeat_an_id() {
    let locations = r#"hit_locations: [HitLocation(name: "Eye", copies: 2)], levels: ["#;
    let objects = objects(
        &TestDir::with(&FLARE.replace("levels: [", locations)),
        "flare.json",
    );
    let decks = [
        "Basic AI",
        "Advanced AI",
        "Legendary AI",
        "Special AI",
        "Hit Locations",
        "Info",
    ];
    let decks = decks.map(|deck| named(&objects, &format!("Flare {deck}")));
    assert_eq!(decks.map(|deck| ids(deck).len()), [13, 8, 2, 2, 2, 4]);
    assert_eq!(ids(decks[0]), [&[300; 12][..], &[301]].concat());
    assert_eq!(
        decks.map(|deck| &deck["ContainedObjects"][0]["GMNotes"]),
        ["AI", "AI", "AI", "AI", "Hit Locations", "AI"]
    );

    let alone = named(&objects, "Flare Basic Action");
    assert_eq!(
        [&decks[0]["Name"], &alone["Name"], &alone["DeckIDs"]],
        [&"DeckCustom".into(), &"Card".into(), &Value::Null]
    );
    let sheets: Vec<_> = objects
        .iter()
        .filter_map(|object| object["CustomDeck"].as_object())
        .flatten()
        .collect();
    assert_eq!(
        sheets
            .iter()
            .map(|(number, _)| number)
            .collect::<BTreeSet<_>>()
            .len(),
        7
    );
    assert_eq!(
        sheets
            .iter()
            .map(|(_, sheet)| sheet["BackURL"].as_str())
            .collect::<BTreeSet<_>>()
            .len(),
        3
    );
}

#[test]
fn more_than_70_cards_go_on_two_sheets_with_a_card_in_each_slot() {
    let cards: String = (1..73)
        .map(|number| format!("Card(name: \"C{number}\", tier: Basic),"))
        .collect();
    let dir = TestDir::with(&monster(&cards));
    let objects = objects(&dir, "imp.json");
    let deck = named(&objects, "Imp Basic AI");
    assert_eq!(ids(deck), (300..370).chain(400..403).collect::<Vec<_>>());
    for (number, cards, columns, rows) in [("3", 70, 10, 7), ("4", 3, 2, 2)] {
        let sheet = &deck["CustomDeck"][number];
        assert_eq!([&sheet["NumWidth"], &sheet["NumHeight"]], [columns, rows]);
        assert_eq!(sheet["BackIsHidden"], true);
        let picture = dir.picture(&sheet["FaceURL"].as_str().unwrap().replace(URL, "t/"));
        let (width, height) = picture.size;
        assert!(width.max(height) <= 4096 && width % columns == 0 && height % rows == 0);
        let (across, down) = (width / columns, height / rows);
        assert!((across as f32 / down as f32 - 57.15 / 88.9).abs() < 0.002);
        for slot in 0..columns * rows {
            let title_band = picture.at(
                slot % columns * across + across * 9 / 10,
                slot / columns * down + down / 20,
            );
            assert_eq!(title_band[0] < 60, slot < cards, "slot {slot}");
        }
    }
}

#[test]
fn a_sheet_gets_a_new_name_only_when_it_changes() {
    let dir = TestDir::with(&monster(""));
    let urls = |objects: Vec<Value>| {
        [("Imp Basic AI", "3"), ("Imp Info", "1")]
            .map(|(deck, sheet)| named(&objects, deck)["CustomDeck"][sheet]["FaceURL"].clone())
    };
    let before = urls(objects(&dir, "imp.json"));
    dir.write("m.ron", monster("").replace("Bite", "Nip"));
    let after = urls(objects(&dir, "imp.json"));
    assert!(before[0] != after[0] && before[1] == after[1] && after[1].is_string());
}

#[test]
fn without_an_address_pictures_are_local_and_brackets_are_never_markup() {
    let dir = TestDir::with(&monster(
        r#"Card(name: "[b]Loud", tier: Basic, play: [Note("[ff0000]red")])"#,
    ));
    dir.export("tts m.ron", 0);
    let text = fs::read_to_string(dir.path("imp-tts/imp.json")).unwrap();
    assert!(text.contains("[\u{200b}b]Loud") && text.contains("[\u{200b}ff0000]red"));
    let saved: Value = serde_json::from_str(&text).unwrap();
    let url = saved["ObjectStates"][0]["CustomDeck"]["3"]["FaceURL"]
        .as_str()
        .unwrap();
    assert!(
        fs::exists(
            url.strip_prefix(if cfg!(windows) { "file:///" } else { "file://" })
                .unwrap()
        )
        .unwrap()
    );
}

#[test]
fn a_designers_deck_with_the_name_of_one_of_ours_keeps_its_own_back() {
    let fields = r#"statuses: [(name: "Wet")], decks: [(name: "Statuses", cards: [(name: "Dry")])], levels:"#;
    let dir = TestDir::with(&super::monster("").replace("levels:", fields));
    dir.export("tts m.ron --out t", 0);
    let objects = std::fs::read_to_string(dir.path("t/imp.json")).unwrap();
    assert!(objects.contains("back-statuses"));
}
