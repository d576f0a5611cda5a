//! A message names the real cause, and not the place where a parser gave up.

use super::{HERON, TestDir, assert_errors, errors_in, heron_with, shown};

#[test]
fn a_file_that_starts_wrongly_is_told_so() {
    for (text, words) in [
        (
            include_str!("../../inputs/cards.csv").to_owned(),
            "not a monster file: it looks like a spreadsheet",
        ),
        (
            "Monster\tLevel\tHealth\nHeron\t1\t8".to_owned(),
            "spreadsheet",
        ),
        (r#"{"name": "Heron"}"#.to_owned(), "not a monster file;"),
        (
            format!("Here's my monster (v2):\n\n{HERON}"),
            "text stands before `Monster(`",
        ),
        (format!("Heron (draft)\n{HERON}"), "text stands before"),
        (
            format!("Monster (first draft) by Jo\n{HERON}"),
            "text stands before",
        ),
        (format!("{HERON}\nHope you like it!"), "text stands after"),
        (format!("{HERON}\n{HERON}"), "a second starts here"),
        (format!("```ron\n{HERON}```"), "text stands before"),
    ] {
        let errors = errors_in(text);
        assert!(
            matches!(&errors[..], [only] if only.message.contains(words)),
            "{errors:?}"
        );
    }
}

#[test]
fn a_number_that_is_written_wrongly_is_told_how() {
    for (wrong, words) in [
        (r#"toughness: "8""#, "write 8 without quotes"),
        (r#"toughness: "8-10""#, "pick one number"),
        (r#"toughness: 8, damage: "−1""#, "write -1 without quotes"),
        ("toughness: 8, damage: - 1", "remove the space"),
    ] {
        let dir = TestDir::new();
        dir.write("h.ron", heron_with("toughness: 8", wrong));
        let said = dir.run(&["check", "h.ron"]).out;
        assert!(said.contains(words), "{said}");
    }
    assert_errors(&[
        (
            "Bleed(1)",
            r#"Bleed("target(insanity) / 2")"#,
            9,
            "cannot divide",
        ),
        (
            "Bleed(1)",
            "Roll([(from: 1, to: 12, then: [])])",
            9,
            "limit of 1 to 10",
        ),
    ]);
}

#[test]
fn commands_are_known_by_their_other_spellings_and_within_export() {
    let dir = TestDir::new();
    assert_eq!(dir.run(&["practice", "gloam-hound", "--help"]).status, 0);
    let ran = dir.run(&["export", "pfd", "gloam-hound"]);
    assert!(ran.status == 2 && ran.err.contains("`pdf`"), "{}", ran.err);
}

#[test]
fn kit_that_can_do_nothing_is_pointed_out() {
    let party = |step: &str| {
        let dir = TestDir::new();
        let text = format!(
            r#"Party(format: 1, name: "P", survivors: [(name: "Ada", abilities: [
                (name: "Art", triggers: [(on: Before(Knockdown), play: [{step}])])])])"#
        );
        dir.write("p.party.ron", text);
        dir.out(&["check", "p.party.ron"])
    };
    let said = party("Change(1)");
    assert!(
        said.contains("never-takes-effect") && said.contains("p.party.ron:2:"),
        "{said}"
    );
    assert!(party("Cancel, DiscardMoods").contains("0 warnings"));
}

#[test]
fn a_range_needs_quotes_and_cannot_be_a_modifier() {
    assert_errors(&[
        ("Bleed(1)", "Bleed(1-3)", 9, "write \"1-3\""),
        ("Bleed(1)", "Bleed(2 – 4)", 9, "write \"2 – 4\""),
        ("\"level\"", "\"1-3\"", 11, "no range"),
    ]);
}

#[test]
fn a_dash_is_read_as_a_minus_or_named() {
    let with_speed = |speed| heron_with("toughness: 8", &format!("toughness: 8, speed: {speed}"));
    for dashed in ["–1", "—1", "‑1"] {
        assert_eq!(shown(with_speed(dashed)), shown(with_speed("-1")));
    }
    let less_one = |dash| shown(heron_with("\"level\"", &format!("\"level {dash} 1\"")));
    assert_eq!(less_one('—'), less_one('-'));
    for flag in ["–level", "--set=speed=–1", "--set=speed–=1"] {
        let ran = TestDir::new().run(&["sim", "gloam-hound", flag, "1"]);
        assert!(
            ran.status == 2 && ran.err.contains("has a dash"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn an_added_txt_is_pointed_out() {
    let dir = TestDir::new();
    dir.write("heron.ron.txt", HERON);
    for path in ["heron.ron", "heron", "."] {
        let ran = dir.run(&["check", path]);
        assert!(
            ran.status == 1 && (ran.out + &ran.err).contains("heron.ron.txt"),
            "{path}"
        );
    }
}

#[test]
fn a_misspelt_command_is_not_taken_for_a_monster() {
    let dir = TestDir::new();
    for arguments in [&["chek", "heron.ron"][..], &["chek"]] {
        let ran = dir.run(arguments);
        assert!(
            ran.status == 2 && ran.err.contains("did you mean `check`?"),
            "{}",
            ran.err
        );
    }
    assert!(
        dir.write("chek.ron", HERON)
            .run(&["chek"])
            .err
            .contains("needs a terminal")
    );
}
