//! Resources, hunt events, further decks, tiles and tokens: in print, in pictures and in `show`.

use assert_cmd::cargo::cargo_bin_cmd;

use super::pdf::{Page, assert_near, print};
use super::{HERON, TestDir, monster};

fn page_with<'a>(pages: &'a [Page], title: &str) -> &'a Page {
    pages
        .iter()
        .rfind(|page| !page.find(title).is_empty())
        .unwrap()
}

#[test]
fn cards_have_their_keywords_their_tables_and_backs_of_their_own() {
    let pages = print(&TestDir::with(HERON), "--backs");
    let text = Vec::from_iter(pages.iter().map(Page::text)).join(" ");
    for (words, times) in [
        ("Long Beak RESOURCE BONE, SHARP Very pointed", 2),
        ("Still Water HUNT EVENT Roll. 1-3 Sink. 4 Wade. 5+ Swim.", 1),
        ("Heron RESOURCES", 2),
        ("Heron STRANGE RESOURCES", 1),
        ("Heron FIGHTING ARTS", 1),
        ("Heron CHARMS", 4),
    ] {
        assert_eq!(text.matches(words).count(), times, "{words} in {text}");
    }
}

#[test]
fn square_cards_stand_53_mm_apart_whatever_the_size_of_the_rest() {
    let pages = print(&TestDir::with(HERON), "--card-size tarot");
    let titles = page_with(&pages, "Feather").find("Feather");
    assert_near(titles[1].x - titles[0].x, 53.0);
    assert_near(titles[0].y - titles[3].y, 53.0);
}

#[test]
fn every_tile_and_token_is_printed_with_nothing_behind_it() {
    let pages = print(&TestDir::with(HERON), "--backs");
    let [.., pieces, back] = &pages[..] else {
        panic!()
    };
    assert_eq!(
        ["Reeds", "Chick", "Soaked"].map(|name| pieces.find(name).len()),
        [3, 2, 3]
    );
    assert!(back.runs.is_empty() && pages.len().is_multiple_of(2));
    let tiles = pieces.find("Reeds");
    assert_near(tiles[1].x - tiles[0].x, 2.0 * 35.0 + 2.0);
}

#[test]
fn a_tile_larger_than_the_paper_comes_in_parts() {
    let file = HERON
        .replace("size: (2, 1)", "size: (6, 8)")
        .replace(", scattered: 2", "");
    let pages = print(&TestDir::with(&file), "");
    let parts = pages.iter().flat_map(|page| page.find("HIDING PLACE"));
    assert_eq!(parts.filter(|run| run.x < 198.0 && run.y > 12.0).count(), 4);
}

#[test]
fn pictures_include_them_at_their_own_sizes() {
    let dir = TestDir::with(HERON);
    dir.export("png m.ron --out p", 0);
    for (name, size) in [
        ("resources-long-beak_x2", (675, 1050)),
        ("charms-feather_x4", (626, 626)),
        ("tile-reeds_x3", (827, 413)),
        ("token-soaked_x3", (260, 260)),
    ] {
        assert_eq!(dir.picture(&format!("p/{name}.png")).size, size);
    }
}

#[test]
fn a_changed_resource_is_reprinted_alone() {
    let dir = TestDir::with(&HERON.replace("**pointed**", "*pointed*"));
    dir.write("old.ron", HERON);
    dir.export("png m.ron --out p --changed-since old.ron", 0);
    assert_eq!(dir.list("p"), ["resources-long-beak_x2.png"]);
}

#[test]
fn show_prints_them() {
    let dir = TestDir::with(HERON);
    let run = cargo_bin_cmd!("kdmforge")
        .arg("show")
        .arg(dir.path("m.ron"))
        .output()
        .unwrap();
    let shown = String::from_utf8(run.stdout).unwrap();
    for words in [
        "Long Beak (Resource, 2 copies)\n  Bone, sharp.",
        "  1-3: Sink.\n  4: Wade. :move:\n  5+: Swim.",
        "Level 2: space 9.",
        "Soaked: 3 tokens.",
        "Can it fly?\n  Only away.",
    ] {
        assert!(shown.contains(words), "no {words:?} in {shown}");
    }
}

#[test]
fn mistakes_are_refused_with_their_line() {
    for (right, wrong, said) in [
        ("from: 1,", "from: 2,", "no row for a roll below 2"),
        ("from: 5,", "from: 4,", "comes after the one from 4"),
        ("MMHHHOHHHHM", "MMH", "eleven letters"),
        ("MMHHHOHHHHM", "MMHHHOLHHHM", "space: 7"),
        (
            "\"The Ford\"",
            "\"Still Water\", space: 1), NamedEvent(name: \"still water\"",
            "more `copies`",
        ),
        (
            "\"The Ford\"",
            "\"Still Water\", space: 5), NamedEvent(name: \"Ebb\"",
            "space 5 already has",
        ),
        (
            ", text: \"Wet *feet*.\"",
            "",
            "no hunt event called \"The Ford\"",
        ),
        (
            "LevelNote(level: 2",
            "LevelNote(level: 7",
            "no level has the number 7",
        ),
        ("\"Blue Egg\"", "\"long beak\"", "comes twice"),
        ("\"Charms\"", "\"basic ai\"", "is kept for"),
        (
            "\"Feather\", copies: 4",
            "\"Feather\", copies: 999",
            "limit of 256",
        ),
        (
            "booklet: Booklet(",
            "booklet: Booklet(art: \"gone.png\",",
            "gone.png",
        ),
    ] {
        let line = HERON[..HERON.find(right).unwrap()].lines().count();
        let refusal = TestDir::with(&HERON.replace(right, wrong)).export("pdf m.ron", 1);
        assert!(
            refusal.contains(said) && refusal.contains(&format!("m.ron:{line}:")),
            "{refusal}"
        );
    }
}

#[test]
fn a_reprint_has_the_pieces_that_are_lacking_and_no_others() {
    let with = |fields: &str| monster("").replace("levels:", &format!("{fields}, levels:"));
    let dir = TestDir::with(&with(
        r#"tokens: [(name: "Wet", copies: 5), (name: "Dry", copies: 1), (name: "Old", copies: 1),
            (name: "Hot", copies: 1, colour: "red")]"#,
    ));
    let old =
        r#"tokens: [(name: "Wet", copies: 3), (name: "Old", copies: 1), (name: "Hot", copies: 1)]"#;
    dir.write("old.ron", with(old));
    dir.export("png m.ron --out p --changed-since old.ron", 0);
    assert_eq!(
        dir.list("p"),
        ["token-dry.png", "token-hot.png", "token-wet_x2.png"]
    );
    let said = dir.export("pdf m.ron --changed-since old.ron", 0);
    assert!(said.contains("0 cards and 4 pieces on 1 page"), "{said}");
    let said = dir.export("shop m.ron --changed-since old.ron", 0);
    assert!(said.contains("You also need 2 Wet tokens"), "{said}");
}

#[test]
fn a_piece_covers_its_spaces_and_a_large_tile_numbers_its_parts() {
    let fields = r#"minions: [(name: "Eel", size: (3, 1), movement: 4, toughness: 5, limit: 1, action: [])],
        terrain: [(name: "Barge", size: (8, 2), at: ["A1"])], levels:"#;
    let dir = TestDir::with(&monster("").replace("levels:", fields));
    dir.export("png m.ron --out p", 0);
    for (name, size) in [
        ("minion-eel", (1181, 354)),
        ("tile-barge-part-1-of-2", (2067, 827)),
        ("tile-barge-part-2-of-2", (1240, 827)),
    ] {
        assert_eq!(dir.picture(&format!("p/{name}.png")).size, size);
    }
}
