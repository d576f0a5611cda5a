//! Files in old encodings are refused, and `convert` brings them over whole.

use std::fs;
use std::path::Path;

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::{HERON, TestDir, heron_plus, heron_with};

const WOLF: &[u8] = include_bytes!("../../inputs/cp1251.ron");
const STRAY_BYTE: &[u8] = include_bytes!("../../inputs/stray-byte.ron");

#[test]
fn anything_but_utf_8_and_marked_utf_16_is_refused_with_its_line_and_the_remedy() {
    let unmarked = Vec::from_iter(HERON.encode_utf16().flat_map(u16::to_le_bytes));
    let cut_short = [b"\xff\xfe", &unmarked[..], b"x"].concat();
    let western = WINDOWS_1252.encode(HERON).0;
    for (bytes, line) in [
        (WOLF, 1),
        (STRAY_BYTE, 4),
        (&western, 3),
        (&unmarked, 1),
        (&cut_short, 15),
    ] {
        let errors = super::errors_in(bytes);
        assert!(
            matches!(&errors[..], [only] if only.code == "encoding" && only.line == line
                && only.message.contains("kdmforge convert a.ron --from ENCODING")),
            "{errors:?}"
        );
    }
    let document = super::errors_in(b"PK\x03\x04\xff\xfe");
    assert!(document[0].message.contains("word processor"));
}

#[test]
fn a_monster_a_party_and_a_library_are_converted_under_their_own_names() {
    let monster = heron_plus(r#"libraries: ["l.ron"]"#).replace("Héron", "Волк");
    let library = r#"Library(format: 1, author: "Zoé", cards: [(name: "Bec", tier: Basic)])"#;
    let party = "Party(format: 1, name: \"狼表\",\r\n survivors: [(name: \"A\")])\r\n";
    let dir = TestDir::new();
    for (name, text, encoding, command) in [
        ("m.ron", &monster[..], WINDOWS_1251, "m.ron"),
        ("l.ron", library, WINDOWS_1252, "m.ron"),
        ("p.party.ron", party, SHIFT_JIS, "p.party.ron"),
    ] {
        let old = encoding.encode(text).0;
        let refused = dir.write(name, &old).run(&["show", command]);
        assert_eq!(refused.status, 1);
        let said = Vec::from_iter(refused.err.split_whitespace()).join(" ");
        assert!(said.contains(&format!("convert {name} --from")), "{said}");
        dir.out(&["convert", name, "--from", encoding.name()]);
        assert_eq!(dir.read(name), text);
        assert_eq!(dir.bytes(&format!("{name}.original")), *old);
    }
    let shown = dir.out(&["show", "m.ron"]);
    assert!(shown.contains("Волк") && shown.contains("Card by Zoé"));
    assert!(dir.out(&["show", "p.party.ron"]).contains("狼表"));
}

#[test]
fn a_saved_fight_of_either_format_reports_the_same_once_converted() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for save in [
        "format-1/gloam-hound.playtest",
        "format-2/chandler.playtest",
    ] {
        let text = fs::read_to_string(fixtures.join(save)).unwrap() + "// Zoé\n";
        let western = WINDOWS_1252.encode(&text).0.into_owned();
        let unmarked = Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
        for (old, encoding) in [(western, "latin1"), (unmarked, "utf-16be")] {
            let dir = TestDir::new();
            let report = dir
                .write("f.playtest", &text)
                .out(&["report", "f.playtest"]);
            let refused = dir.write("f.playtest", old).run(&["report", "f.playtest"]);
            assert!(refused.err.contains("error[encoding]"), "{}", refused.err);
            dir.out(&["convert", "f.playtest", "--from", encoding]);
            assert_eq!(dir.out(&["report", "f.playtest"]), report);
        }
    }
}

#[test]
fn lines_that_are_utf_8_already_keep_their_letters() {
    let dir = TestDir::new();
    dir.write("a.ron", STRAY_BYTE)
        .out(&["convert", "a.ron", "--from", "windows-1252"]);
    let text = dir.read("a.ron");
    assert!(
        text.contains("\"Волк\"") && text.contains("// it’s"),
        "{text}"
    );
}

#[test]
fn converting_loses_nothing_and_is_never_done_twice() {
    let dir = TestDir::new();
    dir.write("a.ron", WOLF).write("a.ron.original", "mine");
    let convert = |from| dir.run(&["convert", "a.ron", "--from", from]);
    for (wrong, status) in [("klingon", 2), ("utf-8", 1), ("utf-16le", 1)] {
        assert_eq!(convert(wrong).status, status, "{wrong}");
        assert_eq!(dir.bytes("a.ron"), WOLF);
    }
    assert!(convert("cp1251").out.contains("Моя цапля"));
    let converted = dir.read("a.ron");
    assert!(convert("cp1251").out.contains("left as it is"));
    assert_eq!(dir.read("a.ron"), converted);
    assert_eq!(dir.read("a.ron.original"), "mine");
    assert_eq!(dir.bytes("a.ron-2.original"), WOLF);
    assert_eq!(fs::read_dir(&dir.0).unwrap().count(), 3);
}

#[test]
fn a_replacement_character_that_was_typed_is_no_error() {
    assert!(super::shown(heron_with("Héron", "H\u{fffd}ron")).contains("H\u{fffd}ron"));
}
