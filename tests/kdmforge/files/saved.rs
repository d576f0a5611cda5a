//! Files as people really save them give the same result as clean ones.

use super::{HERON, TestDir, errors_in, heron_with, shown};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Every straight pair of quotes, as a word processor would set it.
fn with_curly_quotes(text: &str, [opening, closing]: [char; 2]) -> String {
    let mut quotes = [opening, closing].into_iter().cycle();
    text.chars()
        .map(|c| if c == '"' { quotes.next().unwrap() } else { c })
        .collect()
}

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    let (clean, marked) = (shown(HERON), format!("\u{feff}{HERON}"));
    let forms = [
        ("a byte order mark", marked.clone().into_bytes()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("CRLF", HERON.replace('\n', "\r\n").into_bytes()),
        ("CR", HERON.replace('\n', "\r").into_bytes()),
    ];
    for (form, bytes) in forms {
        assert_eq!(shown(bytes), clean, "{form}");
    }
}

#[test]
fn every_way_of_typing_it_reads_alike() {
    let clean = shown(HERON);
    let forms = [
        HERON.replace("    ", "\t"),
        HERON
            .replace(": ", ":\u{a0}")
            .replace("  ", "\u{a0}\u{a0}")
            .replace("work:\u{a0}", "work: "),
        with_curly_quotes(HERON, ['“', '”']),
        with_curly_quotes(HERON, ['«', '»']),
        format!("#![enable(implicit_some, unwrap_variant_newtypes)]\n{HERON}"),
        heron_with("kind: Mood", "kind: Some(Mood), art: None"),
        heron_with("tier: Basic", "tier: basic"),
        heron_with("BasicAction,", "basic_action,"),
        heron_with("accuracy: 2", "accuracy: \"2+\""),
        heron_with("Héron", " He\u{301}ron "),
        heron_with("Bleed(1)", "Bleed(/* tokens */ \"1\",)"),
        HERON
            .replace("Card(", "(")
            .replace("Monster(", "(")
            .replace("Level(", "("),
    ];
    for form in forms {
        assert_eq!(shown(&form), clean, "{form}");
    }
    assert!(clean.contains("It’s “quick”, they say."));
}

#[test]
fn an_error_is_on_the_same_line_in_any_form() {
    let broken = heron_with("Bleed", "Bled");
    for form in [
        broken.replace('\n', "\r").into_bytes(),
        utf16(
            &format!("\u{feff}{}", broken.replace('\n', "\r\n")),
            u16::to_le_bytes,
        ),
    ] {
        assert_eq!(errors_in(form)[0].line, 9);
    }
}

#[test]
fn names_in_any_script_match_in_any_case() {
    let text =
        heron_with("Ruffled", "Ярость 怒").replace("advanced: 1", "in_play: [\" яРОСТЬ 怒\"]");
    assert!(shown(text).contains("Starts in play: Ярость 怒."));
}

#[test]
fn a_folder_with_odd_names_is_read_and_one_broken_file_hides_no_other() {
    let dir = TestDir::new();
    dir.write("mes bêtes/a broken.ron", "Monster(")
        .write("mes bêtes/Héron 2.RON", HERON)
        .write("mes bêtes/notes.txt", "?");
    let ran = dir.run(&["check", "mes bêtes"]);
    assert_eq!(ran.status, 1);
    for words in [
        "a broken.ron:1",
        "Héron 2.RON:11",
        "Checked 2 files: 1 error,",
    ] {
        assert!(ran.out.contains(words), "{words} is not in {}", ran.out);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let dir = TestDir::new();
    let text = HERON
        .replace("Ruffled", "Ruf\u{1b}[2J\\u{7}\u{9b}\u{202e}fled")
        .replace("quick", "\\u{1b}]0;x");
    dir.write("good.ron", &text)
        .write("bad.ron", text.replace("DrawAi", "Draw\u{1b}Ai"));
    for args in [
        ["show", "good.ron"],
        ["check", "good.ron"],
        ["check", "bad.ron"],
        ["show", "no\u{1b}ne"],
        ["explain", "\u{1b}["],
    ] {
        let ran = dir.run(&args);
        let said = ran.out + &ran.err;
        assert!(said.contains('\u{fffd}'), "{args:?}: {said}");
        assert!(
            !said.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
            "{args:?}: {said:?}"
        );
    }
}

#[test]
fn all_valid_ron_reads_alike() {
    let clean = shown(HERON);
    for (plain, other) in [
        ("they say", "they \\\n      say"),
        ("they say", "they \\\r\n\r\n\tsay"),
        ("Héron", r"\x48\xc3\xa9ron"),
        ("Héron", r"H\u{e9}ron"),
        ("\"Héron\"", "r#\"Héron\"#"),
        (
            "name: \"Stab\", tier: Basic",
            "r#name: \"Stab\", tier: r#Basic",
        ),
        ("copies: 7", "copies: 0x07"),
        ("copies: 7", "copies: 0_7"),
        ("copies: 7", "copies: 7u8"),
        ("Monster(", "#![type = \"Monster\"]\nr#Monster /* mine */ ("),
    ] {
        assert_eq!(shown(heron_with(plain, other)), clean, "{other}");
    }
    assert!(shown(include_str!("../../inputs/continuation.ron")).contains("one two"));
}

#[test]
fn text_over_several_lines_keeps_its_breaks_and_not_the_files_indent() {
    let clean = shown(heron_with(", they say.\"", ",\\nthey say.png\""));
    assert_eq!(
        shown(heron_with(
            ", they say.\"",
            ",\n        they say.png\" /* long */"
        )),
        clean
    );
    let wrapped = include_str!("../../inputs/line-breaks.ron");
    assert_eq!(
        shown(wrapped),
        shown(wrapped.replace("\n            in", "\\nin"))
    );
}
