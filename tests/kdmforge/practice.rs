//! `practise`.

use assert_cmd::Command;
use serde_json::Value;

/// What a short practice against the Toll Crow prints, with an empty cache.
fn practise(more: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let call = "practise toll-crow.ron --party billhooks.party.ron --fights 640 --runs 300";
    let mut command = Command::new(env!("CARGO_BIN_EXE_kdmforge"));
    let run = command
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tricks"))
        .env("KDMFORGE_HOME", home.path())
        .args(call.split(' ').chain(more.split_whitespace()))
        .assert()
        .success();
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

#[test]
fn the_json_has_both_tallies_and_is_the_same_on_any_number_of_threads() {
    let json = practise("--json --threads 1");
    assert_eq!(json, practise("--json --threads 5"));
    let figures: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(figures["fights"], 640);
    assert_eq!(figures["careful"]["runs"], 300);
    assert_eq!(figures["practised"], figures["levels"][0]["practised"]);
    assert!(figures["lessons"].is_array());
}

#[test]
fn the_table_sets_the_first_meeting_beside_the_practised_fight() {
    let text = practise("");
    for words in [
        "Toll Crow, Level 1, against Billhooks",
        "First meeting",
        "Practised",
    ] {
        assert!(text.contains(words), "{text}");
    }
}
