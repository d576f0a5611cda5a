//! Each error names its cause and its line.

use super::{HERON, TestDir, assert_errors, errors_in, heron_with};

#[test]
fn a_slip_of_punctuation_is_named() {
    assert_errors(&[
        ("BasicAction,", "BasicAction", 8, "a comma is missing"),
        ("        ]),", "        ])", 10, "a comma is missing"),
        ("tier: Basic,", "tier: Basic", 7, "a comma is missing"),
        (
            "Bleed(1),",
            r#"Note("It says "no" to you"),"#,
            9,
            "this quote ends the text early",
        ),
        ("Bleed(1),", "Bleed(1),,", 9, "one comma too many"),
        ("Bleed(1),", "Bleed(1,", 9, "this `(` is never closed"),
        ("        ]),", "        ),", 7, "this `[` is never closed"),
        ("        ]),", "        ],", 7, "this `(` is never closed"),
        ("        ]),\n", "", 7, "this `[` is never closed"),
        ("8)],\n)", "8)],\n", 1, "this `(` is never closed"),
        ("Bleed(1),", "Bleed(1)),", 9, "this `)` closes nothing"),
        ("\"Héron\"", "\"Héron", 3, "closing quote"),
        ("\"Héron\"", "'Héron'", 3, "double quotes"),
        ("copies: 7", "copies = 7", 7, "a colon, not `=`"),
        ("copies: 7", "copies 7", 7, "a colon is missing"),
        ("copies: 7", "copies: ", 7, "no value"),
        ("BasicAction,", "BasicAction;", 8, "not `;`"),
        ("// The", "# The", 6, "starts with `//`"),
        ("// The", "/* The", 6, "never closed"),
        ("Stab\"", "Stab\"\u{1b}[0m", 7, "control character"),
        ("Monster(", "{\\rtf1 Monster(", 1, "plain text"),
    ]);
}

#[test]
fn a_value_that_lacks_its_quotes_is_named() {
    assert_errors(&[
        ("accuracy: 2", "accuracy: 2+", 4, "`2+` needs quotes"),
        ("\"level\"", "level", 11, "`level` needs quotes"),
        ("\"level\"", "level + 1", 11, "`level + 1` needs quotes"),
        ("Bleed(1)", "Bleed(1d5)", 9, "`1d5` needs quotes"),
        ("\"Héron\"", "Heron", 3, "`Heron` needs quotes"),
        ("\"Héron\"", "Marsh Héron", 3, "`Marsh Héron` needs quotes"),
        ("tier: Basic", "tier: \"Basic\"", 7, "without quotes"),
        (
            "copies: 7",
            r#"copies: 7, art: "art\new.png""#,
            7,
            "backslash",
        ),
        (
            "copies: 7",
            r#"copies: 7, art: "C:\Users\me\a.png""#,
            7,
            "backslash",
        ),
    ]);
}

#[test]
fn a_wrong_word_gets_its_card_and_the_nearest_right_one() {
    assert_errors(&[
        (
            "Bleed",
            "Bled",
            9,
            "(in the card \"Stab\"); did you mean `Bleed`?",
        ),
        ("Bleed(1)", "Indomitable", 9, "it is a modifier"),
        ("copies", "copys", 7, "did you mean `copies`?"),
        ("copies: 7", "copies: 7, copies: 7", 7, "given twice"),
        ("tier: Basic, ", "", 7, "needs the field `tier`"),
        ("copies: 7", "copies: 7.5", 7, "whole number"),
        ("[DrawAi]", "DrawAi", 11, "square brackets"),
        ("Bleed(1)", "Bleed", 9, "Bleed(1)"),
        ("\"level\"", "\"1d5\"", 11, "no dice"),
        ("\"level\"", "\"levle\"", 11, "`levle` is not"),
        ("format: 1", "format: 2, wings: Three", 2, "in format 2"),
    ]);
}

#[test]
fn a_name_must_stand_for_one_thing() {
    assert_errors(&[
        (
            "Bleed(1)",
            "Perform(\"Rufled\")",
            9,
            "did you mean `Ruffled`?",
        ),
        (
            "Bleed(1)",
            "PickTarget([[InZone(\"Wing\")]])",
            9,
            "no zone called",
        ),
        (
            "Bleed(1)",
            "Spawn(minion: \"Chick\")",
            9,
            "no minion called",
        ),
        ("Bleed(1)", "PlaceTerrain(\"Reed\")", 9, "no terrain called"),
        (
            "Bleed(1)",
            "MoveLocation(which: Named(\"Leg\"), to: Top)",
            9,
            "no hit location called",
        ),
        ("Bleed(1)", "PickTarget([])", 9, "default target"),
        (
            "Bleed(1)",
            "Roll([Row(from: 1, to: 9, then: [])])",
            9,
            "a roll of 10",
        ),
        (
            "Bleed(1)",
            "Roll([(from: 1, to: 5, then: []), (from: 5, to: 10, then: [])])",
            9,
            "more than one row",
        ),
        ("\"Ruffled\"", "\" STAB\"", 11, "already called"),
        ("\"Ruffled\"", "\" \"", 11, "is empty"),
        (
            "8)]",
            "8), Level(number: 1, movement: 1, toughness: 1)]",
            13,
            "already has the number 1",
        ),
    ]);
}

#[test]
fn a_level_must_be_possible_to_set_up() {
    assert_errors(&[
        (
            "Level(number: 1, basic: 7, advanced: 1, movement: 6, toughness: 8)",
            "",
            13,
            "at least one level",
        ),
        ("basic: 7", "basic: 8", 13, "too few Basic cards"),
        (
            "basic: 7",
            "in_play: [\"Ruffled\"]",
            13,
            "1 must start in play",
        ),
        (
            "basic: 7",
            "basic: 1, top: [\"Stab\"], always: [\"Stab\"]",
            13,
            "the deck has only 1",
        ),
        (
            "basic: 7",
            "in_play: [\"Stab\"]",
            13,
            "not a mood or a trait",
        ),
        ("basic: 7", "life: 0", 13, "`life` is 0"),
        (
            "basic: 7",
            "party: \"veteran\"",
            13,
            "did you mean `veterans`?",
        ),
    ]);
    let special =
        heron_with("tier: Advanced", "tier: Special").replace("advanced: 1", "top: [\"Ruffled\"]");
    assert!(errors_in(special)[0].message.contains("is Special"));
    let two_moods = heron_with("kind: Mood", "kind: Mood, copies: 2")
        .replace("advanced: 1", "in_play: [\"Ruffled\", \"Ruffled\"]")
        .replace("format: 1", "format: 1, one_mood_at_a_time: true");
    assert!(
        errors_in(two_moods)[0]
            .message
            .contains("more than one mood")
    );
}

#[test]
fn one_run_reports_all_that_can_be_found() {
    let text = heron_with("accuracy: 2", "accuracy: 2+")
        .replace("copies: 7", "copies = 7")
        .replace("BasicAction,", "BasicAction")
        .replace("Bleed(1)", "Bleed(1d5)")
        .replace("DrawAi", "Perform(\"Nothing\")")
        .replace("movement", "moving");
    assert_eq!(
        Vec::from_iter(errors_in(text).iter().map(|error| error.line)),
        [4, 7, 8, 9, 11, 13]
    );
}

#[test]
fn the_report_shows_the_file_the_line_and_the_text() {
    let ran = TestDir::new()
        .write("heron.ron", heron_with("Bleed", "Bled"))
        .run(&["show", "heron.ron"]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    for words in [
        "heron.ron:9:13",
        "Bled(1),",
        "^^^^",
        "in the card \"Stab\"",
        "did you mean `Bleed`?",
    ] {
        assert!(ran.err.contains(words), "{words} is not in {}", ran.err);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused_with_a_place() {
    let dir = TestDir::new();
    let cuts: Vec<usize> = (0..HERON.trim_end().len()).step_by(3).collect();
    for &cut in &cuts {
        dir.write(&format!("cut/{cut}.ron"), &HERON.as_bytes()[..cut]);
    }
    assert!(dir.errors("cut").len() >= cuts.len());
    assert_eq!(dir.errors("missing.ron")[0].code, "unreadable");
}
