//! A file, or a flag, means what was typed.

use serde_json::Value;

use super::{HERON, TestDir, heron_plus, heron_with, shown};

const DEAF: &str = include_str!("../../inputs/status-named-deaf.ron");

/// The same dice give the same fights only if the rules are the same.
fn fights(dir: &TestDir, monster: &str) -> Value {
    let levels = &dir.write("m.ron", monster).json("sim m.ron --runs 60")["levels"];
    Value::from_iter(["win_rate", "rounds", "deaths"].map(|key| levels[0][key].clone()))
}

#[test]
fn a_range_is_rolled() {
    let range = include_str!("../../inputs/range.ron");
    assert!(shown(range).contains("damage 1d3"));
    let dir = TestDir::new();
    assert_eq!(
        fights(&dir, range),
        fights(&dir, &range.replace("1-3", "1d3"))
    );
    let allowing = heron_plus(r#"allow: ["range-as-amount"]"#);
    assert!(
        !dir.write("a.ron", allowing)
            .out(&["check", "a.ron"])
            .contains("unknown-advice")
    );
}

#[test]
fn a_test_against_a_range_holds_for_each_number_in_it() {
    let file = include_str!("../../inputs/range-in-test.ron");
    assert!(shown(file).contains("1d10 is 1 to 3"));
    assert!(shown(file.replace("==", "!=")).contains("1d10 is not 1 to 3"));
    let dir = TestDir::new();
    let odds = |test| {
        dir.write("m.ron", file.replace("== 1-3", test));
        dir.json("odds m.ron --card Stab")["death"]
            .as_f64()
            .unwrap()
    };
    assert!((odds("== 1-3") - 0.3).abs() < 1e-9);
    assert!((odds("== 4–6") - odds("<= 3")).abs() < 1e-9);
    assert!((odds("!= 1-3") - odds("> 3")).abs() < 1e-9);
}

#[test]
fn a_designers_status_beats_the_filter_of_that_name() {
    let dir = TestDir::new();
    let renamed = fights(&dir, &DEAF.replace("Deaf", "Dazed"));
    for name in ["Deaf", "Knocked Down", "Not Today", "Cold, Wet", "Cold–Wet"] {
        assert_eq!(fights(&dir, &DEAF.replace("Deaf", name)), renamed, "{name}");
    }
    let status = r#"statuses: [Ability(name: "Deaf", discard_on: [SurvivorDies])],"#;
    dir.write(
        "l.ron",
        format!(r#"Library(format: 1, author: "Mo", {status})"#),
    );
    let borrower = DEAF.replace(status, r#"libraries: ["l.ron"],"#);
    assert_eq!(fights(&dir, &borrower), renamed);
}

#[test]
fn a_card_called_basic_action_is_not_the_basic_action() {
    let dir = TestDir::new();
    let monster = heron_with("Stab", "Basic Action").replace("Bleed(1)", "Suffer(damage: 1)");
    let damage = |set| {
        dir.write("m.ron", &monster);
        let card = [
            "odds",
            "m.ron",
            "--card",
            "Basic Action",
            "--json",
            "--set",
            set,
        ];
        serde_json::from_str::<Value>(&dir.out(&card)).unwrap()["expected_damage"].clone()
    };
    let written = |old, new| {
        let card = ["odds", "m.ron", "--card", "Basic Action", "--json"];
        let out = dir.write("m.ron", monster.replace(old, new)).out(&card);
        serde_json::from_str::<Value>(&out).unwrap()["expected_damage"].clone()
    };
    assert_eq!(
        damage("Basic Action.damage=2"),
        written("(damage: 1", "(damage: 2")
    );
    assert_eq!(
        damage("basic_action.damage=2"),
        written(", damage: 1", ", damage: 2")
    );
}

#[test]
fn kit_that_two_libraries_lend_is_refused_only_when_it_is_borrowed() {
    let library = |name, speed| {
        let weapon = format!(r#"(name: "{name}", speed: {speed}, accuracy: 5, strength: 1)"#);
        format!(r#"Library(format: 1, author: "Mo", weapons: [{weapon}])"#)
    };
    let party = |libraries: &[&str], kit| {
        let survivors = format!(r#"[(name: "A", kit: ["{kit}"])]"#);
        format!(r#"Party(format: 1, name: "P", libraries: {libraries:?}, survivors: {survivors})"#)
    };
    let dir = TestDir::new();
    dir.write("a.ron", library("Blade", 1))
        .write("b.ron", library("BLADE", 2))
        .write("c.ron", library("Stone", 7));
    let errors = dir
        .write("p.ron", party(&["a.ron", "b.ron"], "Blade"))
        .errors("p.ron");
    assert_eq!(errors[0].code, "repeated-name");
    assert!(errors[0].message.contains("a.ron:1 and b.ron:1"));
    dir.write(
        "p.ron",
        party(&["bundled:kit", "a.ron", "b.ron", "c.ron"], "Stone"),
    );
    assert!(dir.out(&["show", "p.ron"]).contains("speed 7"));
}

#[test]
fn a_word_that_the_rules_leave_out_is_not_taken_for_a_slip() {
    let party =
        r#"Party(format: 1, name: "P", survival_actions: [Endure], survivors: [(name: "A")])"#;
    let said = &super::errors_in(party)[0].message;
    assert!(said.contains("Endure is left out") && !said.contains("Encourage"));
    assert!(
        TestDir::new()
            .out(&["explain", "endure"])
            .contains("left out")
    );
}

#[test]
fn a_sign_after_the_equals_sign_is_refused() {
    let dir = TestDir::new();
    dir.write("m.ron", HERON);
    for set in ["toughness=+1", "toughness=-1", "speed= -1", "Stab.bleed=-1"] {
        let ran = dir.run(&["sim", "m.ron", "--set", set]);
        assert!(
            ran.status == 2 && ran.err.contains("+=1") && ran.err.contains("-=1"),
            "{set}"
        );
    }
    let ran = dir.json("sim m.ron --runs 1 --set speed:=-1");
    assert_eq!(ran["changes"][0], "speed:=-1");
}

#[test]
fn a_number_that_levels_share_means_the_level_called_that_or_is_refused() {
    let dir = TestDir::new();
    let elder = r#"levels: [Level(number: 1, name: "Elder", movement: 6, toughness: 9), "#;
    let both = heron_with("levels: [", elder);
    let found = dir
        .write("m.ron", &both)
        .json("sim m.ron --runs 1 --level 1");
    assert_eq!(found["levels"][0]["name"], "Level 1");
    dir.write(
        "m.ron",
        both.replace("basic: 7,", r#"name: "Young", basic: 7,"#),
    );
    let ran = dir.run(&["sim", "m.ron", "--level", "1"]);
    assert!(
        ran.status == 2 && ran.err.contains("Elder, Young"),
        "{}",
        ran.err
    );
}

/// Each change leaves the fight as it was played, and is one that today's files may not hold.
#[test]
fn a_saved_fight_keeps_what_its_files_meant() {
    let hound = include_str!("../../fixtures/format-1/gloam-hound.playtest");
    let chandler = include_str!("../../fixtures/format-2/chandler.playtest");
    let dir = TestDir::new();
    for (save, old, new) in [
        (hound, "2, damage: 1)", r#"2, damage: \"3 + 1-3\")"#),
        (chandler, "Toughness(1)", r#"Toughness(\"3 + 1-3\")"#),
        (chandler, "  set: [", "  set: [\"speed=-1\", \"speed=0\","),
        (
            chandler,
            r#"[\"lamp\"])"#,
            r#"[\"lamp\"]), Gear(name: \"Lamp\")"#,
        ),
    ] {
        assert!(save.contains(old), "{old}");
        let report = |text| dir.write("f.playtest", text).out(&["report", "f.playtest"]);
        assert_eq!(report(save.replace(old, new)), report(save.to_owned()));
    }
}

#[test]
fn borrowed_kit_brings_the_statuses_and_marks_that_it_gives() {
    let dir = TestDir::new();
    let odds = |lent: &str, play: &str| {
        let gear = format!(
            r#"gear: [Gear(name: "Tonic", triggers: [(on: ShowdownStart, play: [{play}])])]"#
        );
        dir.write("lender.ron", heron_plus(&format!("{lent}, {gear}")));
        let party = r#"(format: 1, name: "P", libraries: ["lender.ron"],
            survivors: [(name: "Ada", kit: ["Tonic"])])"#;
        dir.write("p.party.ron", party)
            .json("odds gloam-hound -l 1 -p p.party.ron")
    };
    let strong = "while_in_play: [Bonus(stat: Strength, amount: 5)]";
    let status = format!(r#"statuses: [(name: "Fury", {strong})]"#);
    let mark = format!(r#"marks: [(name: "Fury", {strong})]"#);
    let gained = &odds(&status, "Gain(stat: Strength, amount: 5)")["expected_wounds"];
    assert_ne!(&odds(&status, "")["expected_wounds"], gained);
    assert_eq!(&odds(&status, r#"Give("Fury")"#)["expected_wounds"], gained);
    let marking = r#"Gain(stat: Mark("Fury"), amount: 1)"#;
    assert_eq!(&odds(&mark, marking)["expected_wounds"], gained);
    let tied = r#"statuses: [(name: "Fury", play: [AddCounter("rage", 1)])]"#;
    assert_eq!(odds(tied, r#"Give("Fury")"#)["not_simulated"][0], "Fury");
}

#[test]
fn odds_count_terrain_of_a_random_kind() {
    let dir = TestDir::new();
    let odds = |toughness: u8, pieces: u8| {
        let monster = format!(
            r#"(format: 1, name: "Imp", basic_action: [], cards: [(name: "Jab", tier: Basic)],
            terrain: [(name: "Kiln", while_in_play: [Toughness(1)])],
            levels: [(number: 1, basic: 1, movement: 6, toughness: {toughness},
                random_terrain: {pieces})])"#
        );
        dir.write("m.ron", monster).json("odds m.ron")["expected_wounds"].take()
    };
    assert_eq!(odds(6, 2), odds(8, 0));
}

#[test]
fn figures_own_up_to_a_smaller_deck_blank_locations_and_starting_tokens() {
    let dir = TestDir::new();
    dir.write(
        "m.ron",
        r#"(format: 1, name: "Imp", basic_action: [],
        cards: [(name: "Jab", tier: Basic, copies: 3), (name: "Nip", tier: Basic)],
        levels: [(number: 1, basic: 4, movement: 6, toughness: 10, tokens: [Toughness(8)])])"#,
    );
    let said = dir.out(&["sim", "m.ron", "--runs", "10", "--without", "Nip"]);
    assert!(
        said.contains("has 3 cards, not 4") && said.contains("blank ones"),
        "{said}"
    );
    let rows = dir.json("balance m.ron --show published")["rows"].take();
    let is_toughness = |row: &&Value| row["measure"] == "toughness";
    assert_eq!(
        rows.as_array().unwrap().iter().find(is_toughness).unwrap()["value"],
        18
    );
}

#[test]
fn a_status_that_two_lenders_define_is_refused() {
    let dir = TestDir::new();
    for name in ["Dull", "Keen"] {
        let library = format!(
            r#"Library(format: 1, author: "A", statuses: [(name: "Buff", flavor: "{name}")],
            gear: [(name: "{name}", triggers: [(on: ShowdownStart, play: [Give("Buff")])])])"#
        );
        dir.write(&format!("{name}.ron"), library);
    }
    let party = r#"Party(format: 1, name: "P", libraries: ["Dull.ron", "Keen.ron"],
        survivors: [(name: "Ada", kit: ["Keen"])])"#;
    assert_eq!(
        dir.write("p.ron", party).errors("p.ron")[0].code,
        "repeated-name"
    );
}

#[test]
fn converting_keeps_the_good_letters_beside_a_stray_byte() {
    let dir = TestDir::new();
    for mark in ["", "\u{feff}"] {
        let file = [
            mark.as_bytes(),
            "// Волк: it".as_bytes(),
            b"\x92s\n",
            HERON.as_bytes(),
        ];
        dir.write("m.ron", file.concat())
            .out(&["convert", "m.ron", "--from", "windows-1252"]);
        assert_eq!(dir.read("m.ron"), format!("// Волк: it’s\n{HERON}"));
    }
}
