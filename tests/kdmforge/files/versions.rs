//! Keeping a version, and the commands that take a kept one.

use std::fs;

use serde_json::{Value, json};

use super::{HERON, TestDir, heron_plus};

const PNG: &[u8] = include_bytes!("../../fixtures/print/rotated.png");
const WEBP: &[u8] = include_bytes!("../../fixtures/print/swatch.webp");

const LIBRARY: &str = r#"Library(format: 1, author: "Mo", cards: [
    Card(name: "Peck", tier: Basic, art: "../art/maw.png", play: [BasicAction, Bleed(2)]),
    Card(name: "Unused", tier: Special, kind: Trait, art: "/nowhere/else.png"),
])"#;

fn heron(version: &str) -> String {
    heron_plus(&format!("version: {version:?}"))
}

/// A heron with two libraries and two pictures of one name, whose version 0.1 is kept.
fn kept_heron() -> TestDir {
    let dir = TestDir::new();
    let fields = r#"version: "0.1", booklet: (art: "Maw.png"),
        libraries: ["lib/birds.ron", "./lib/../lib/birds.ron", "bundled:common-traits"]"#;
    dir.write("h.ron", heron_plus(fields))
        .write("lib/birds.ron", LIBRARY)
        .write("art/maw.png", PNG)
        .write("Maw.png", WEBP)
        .out(&["keep", "h.ron"]);
    dir
}

impl TestDir {
    #[track_caller]
    fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{old}");
        self.write(name, text.replacen(old, new, 1))
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder))
            .into_iter()
            .flatten();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    #[track_caller]
    fn assert_refuses(&self, args: &[&str], words: &str) {
        let ran = self.run(args);
        let said = Vec::from_iter(ran.err.split_whitespace()).join(" ");
        assert!(ran.status == 1 && said.contains(words), "{args:?}: {said}");
    }

    /// The kind, the name and the change of each difference since version 0.1.
    fn differences(&self) -> Vec<String> {
        let diff = self.json("diff h.ron --since 0.1");
        let line = |it: &Value| {
            ["kind", "name", "change"]
                .map(|key| it[key].as_str().unwrap())
                .join(", ")
        };
        diff["differences"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect()
    }
}

#[test]
fn a_kept_version_opens_with_nothing_but_its_own_folder() {
    let dir = kept_heron();
    let names = dir.names_in("h.versions/0.1");
    assert_eq!(
        names,
        [
            "birds.ron",
            "common-traits.library.ron",
            "maw-2.png",
            "maw.png",
            "monster.ron"
        ]
    );
    let alone = TestDir::new();
    for name in names {
        alone.write(&name, dir.bytes(&format!("h.versions/0.1/{name}")));
    }
    let shown = alone.run(&["show", "monster.ron"]);
    assert_eq!((shown.out, &*shown.err), (dir.out(&["show", "h.ron"]), ""));
    assert!(alone.read("monster.ron").contains("// The beak's work"));
    assert_eq!(
        [alone.bytes("maw.png"), alone.bytes("maw-2.png")],
        [WEBP, PNG]
    );
    assert!(
        dir.out(&["diff", "h.ron", "--since", "0.1"])
            .contains("Nothing has changed.")
    );
}

#[test]
fn keep_never_replaces_a_version_nor_takes_one_for_another() {
    let dir = TestDir::new();
    dir.write("h.ron", heron("1 beta")).out(&["keep", "h.ron"]);
    assert!(dir.out(&["keep", "h.ron"]).contains("nothing has changed"));
    dir.edit("h.ron", "Bleed(1)", "Bleed(2)")
        .assert_refuses(&["keep", "h.ron"], "version 1 beta is kept already");
    dir.write("h.ron", heron("1 BETA"))
        .assert_refuses(&["keep", "h.ron"], "is kept already");
    dir.write("h.ron", heron("1/beta"))
        .assert_refuses(&["keep", "h.ron"], "which holds version 1 beta");
    dir.assert_refuses(&["diff", "h.ron", "--since", "1-beta"], "use 1 beta");
    assert_eq!(dir.read("h.versions/1-beta/monster.ron"), heron("1 beta"));

    dir.write("h.ron", heron("../../con"))
        .out(&["keep", "h.ron"]);
    assert_eq!(dir.names_in("h.versions"), ["1-beta", "con-"]);
    assert_eq!(
        dir.json("diff h.ron --since ../../con")["from"],
        "../../con"
    );
}

#[test]
fn keep_says_what_to_do_and_writes_nothing_when_it_refuses() {
    let dir = TestDir::new();
    dir.write("private.png", PNG)
        .write("m/notes.txt", "a secret");
    let with_art = |art| heron_plus(&format!(r#"version: "1", booklet: (art: "{art}")"#));
    for (text, words) in [
        (HERON.to_owned(), "write version: \"0.1\""),
        (heron_plus("version: 0.2"), "write \"0.2\""),
        (with_art("gone.png"), "there is no such file"),
        (with_art("notes.txt"), "neither a PNG"),
        (with_art("../private.png"), "keep with --allow-outside"),
    ] {
        dir.write("m/h.ron", text)
            .assert_refuses(&["keep", "m/h.ron"], words);
        assert_eq!(dir.names_in("m"), ["h.ron", "notes.txt"]);
    }
    dir.assert_refuses(&["diff", "m/h.ron", "--since", "1"], "none is kept yet");
    dir.out(&["keep", "m/h.ron", "--allow-outside"]);
    assert_eq!(dir.bytes("m/h.versions/1/private.png"), PNG);
    dir.assert_refuses(
        &["keep", "m/h.versions/1/monster.ron"],
        "a kept version itself",
    );
    dir.assert_refuses(&["keep", "gloam-hound"], "make your own copy");
}

#[test]
fn diff_posts_the_changes_since_a_version_before_and_after() {
    let dir = kept_heron();
    dir.edit("h.ron", "\"0.1\"", "\"0.2\"")
        .edit("h.ron", "toughness: 8", "toughness: 9")
        .edit("h.ron", "Ruffled", "Vexed")
        .edit("lib/birds.ron", "Bleed(2)", "Bleed(3)");
    insta::assert_snapshot!(dir.out(&["diff", "h.ron", "--since", "0.1"]));
    let diff = dir.json("diff h.ron --since 0.1");
    assert_eq!([&diff["from"], &diff["to"]], ["0.1", "0.2"]);
    assert_eq!(diff["differences"][2]["old_name"], "Ruffled");
}

#[test]
fn diff_finds_a_change_to_any_part_of_a_version() {
    let dir = TestDir::new();
    let fields = r#"version: "0.1", booklet: (story: "Old.", art: "a.png"),
        hit_locations: [(name: "Neck", copies: 2), (name: "Leg")],
        statuses: [(name: "Wet", text: "You drip.", while_in_play: [Evasion(-1)])],
        zones: [(name: "Beak", shape: ["XX", "MM", "MM"])],
        resources: [(name: "Plume")]"#;
    dir.write("h.ron", heron_plus(fields))
        .write("a.png", PNG)
        .out(&["keep", "h.ron"]);
    dir.write("a.png", WEBP)
        .edit("h.ron", "Old.", "New.")
        .edit("h.ron", r#"copies: 2), (name: "Leg")"#, "copies: 3)")
        .edit("h.ron", "Evasion(-1)", "Evasion(-2)")
        .edit("h.ron", "\"XX\"", "\"X.\"")
        .edit(
            "h.ron",
            r#"(name: "Plume")"#,
            r#"(name: "Plume"), (name: "Egg")"#,
        )
        .edit("h.ron", "version:", "kind: Nemesis, version:");
    assert_eq!(
        dir.differences(),
        [
            "monster, Héron, changed",
            "hit_location, Neck, changed",
            "hit_location, Leg, removed",
            "status, Wet, plays_differently",
            "zone, Beak, changed",
            "other_card, Egg, added",
            "booklet, Story, changed",
            "art, the booklet, changed",
        ]
    );
}

#[test]
fn changed_since_a_kept_version_reprints_just_the_edited_card_of_a_library() {
    let dir = kept_heron();
    let export = [
        "export",
        "png",
        "h.ron",
        "--changed-since",
        "0.1",
        "--out",
        "p",
    ];
    assert!(
        dir.write("lib/birds.ron", LIBRARY)
            .out(&export)
            .contains("No card needs")
    );
    dir.edit("lib/birds.ron", "Bleed(2)", "Bleed(3)")
        .out(&export);
    let printed = dir.names_in("p");
    assert!(
        matches!(&printed[..], [only] if only.contains("peck")),
        "{printed:?}"
    );
}

#[test]
fn compare_measures_by_a_kept_version_against_the_designers_own_party() {
    let dir = kept_heron();
    let party = r#"Party(format: 1, name: "Ours", survivors: [(name: "Mine")])"#;
    dir.write("parties/bone-camp.party.ron", party)
        .edit("h.ron", "\"0.1\"", "\"0.2\"");
    let said = dir.out(&["compare", "h.ron", "--since", "0.1", "--runs", "2"]);
    assert!(
        said.contains("ersion 0.1") && said.contains("ersion 0.2"),
        "{said}"
    );
    let compared = dir.json("compare h.ron --since 0.1 --runs 2");
    assert_eq!(compared["levels"][0]["party"], "Ours");
}

#[test]
fn a_kept_version_is_no_monster_of_the_folder_and_no_edited_copy() {
    let dir = TestDir::new();
    let file = "monsters/gloam-hound.ron";
    dir.write(file, heron("1")).out(&["keep", "gloam-hound"]);
    assert!(dir.out(&["check", "monsters"]).contains("Checked 1 file:"));
    fs::remove_file(dir.0.path().join(file)).unwrap();
    assert!(dir.out(&["show", "gloam-hound"]).starts_with("Gloam Hound"));
}

/// The fixture is never edited: it is what `keep` has left on a user's disk.
#[test]
fn a_version_that_was_kept_by_an_earlier_release_opens_whole() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/kept/heron.ron");
    let said = TestDir::new().out(&["diff", file, "--since", "0.1 Beta", "--json"]);
    let diff: Value = serde_json::from_str(&said).unwrap();
    let found = diff["differences"].as_array().unwrap().iter();
    assert_eq!(
        Value::from_iter(found.map(|it| json!([it["name"], it["change"]]))),
        json!([["Peck", "removed"], ["the card \"Peck\"", "removed"]])
    );
}

#[test]
fn stored_games_open_and_only_those_of_a_kept_version_are_simulated() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/kept/heron.ron");
    let said = TestDir::new().out(&["balance", file, "--show", "games", "--runs", "9", "--json"]);
    let games: Value = serde_json::from_str(&said).unwrap();
    let rows = games["rows"].as_array().unwrap().iter();
    assert_eq!(
        Value::from_iter(rows.map(|it| json!([it["party"], it["notes"], it["simulated"]["runs"]]))),
        json!([
            ["Bone Camp", "Peck is dull, but quick.", 9],
            ["Founders", "-2 for fun", null]
        ])
    );
}

#[test]
fn a_look_and_its_pictures_are_kept_and_compared() {
    let dir = TestDir::new();
    let fields = r#"version: "0.1", look: Gilt, emblem_art: "art/sign.png",
        deck_looks: [DeckLook(deck: "AI", back: "art/back.png"), DeckLook(deck: "Levels", art: "art/back.png")]"#;
    dir.write("h.ron", heron_plus(fields))
        .write("art/sign.png", PNG)
        .write("art/back.png", WEBP)
        .out(&["keep", "h.ron"]);
    assert_eq!(
        dir.names_in("h.versions/0.1"),
        ["back.png", "monster.ron", "sign.png"]
    );
    assert!(dir.differences().is_empty());
    dir.edit("h.ron", "Gilt", "Plain")
        .edit("h.ron", r#""Levels","#, r#""Levels", art_style: Full,"#)
        .write("art/sign.png", WEBP);
    assert_eq!(
        dir.differences(),
        [
            "art, The look, changed",
            "art, the emblem, changed",
            "art, the card \"Level 1\", changed"
        ]
    );
}

#[test]
fn a_new_name_hides_no_change_and_makes_none() {
    let dir = TestDir::new();
    let library = LIBRARY.replace("play:", r#"text: "Hurt them.", play:"#);
    let fields =
        r#"version: "0.1", libraries: ["lib/birds.ron"], tokens: [(name: "Wet", copies: 1)]"#;
    dir.write("h.ron", heron_plus(fields))
        .write("lib/birds.ron", library)
        .write("art/maw.png", PNG)
        .out(&["keep", "h.ron"]);
    dir.edit("lib/birds.ron", "Peck", "Jab");
    assert_eq!(dir.differences(), ["ai_card, Jab, renamed"]);
    dir.edit("lib/birds.ron", "Bleed(2)", "Bleed(9)").edit(
        "h.ron",
        r#""Wet","#,
        r#""Wet", colour: "red","#,
    );
    assert_eq!(
        dir.differences(),
        [
            "ai_card, Jab, renamed",
            "ai_card, Jab, plays_differently",
            "art, The look, changed"
        ]
    );
}
