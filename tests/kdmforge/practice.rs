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

fn figures(call: &[&str]) -> Value {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_kdmforge"));
    let tricks = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tricks");
    let command = command
        .current_dir(tricks)
        .env("KDMFORGE_HOME", home.path());
    let run = command.args(call).arg("--json").assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

#[test]
fn a_trick_is_reached_and_its_lessons_alone_win_the_gain() {
    let fight = [
        "sedge-bittern.ron",
        "--party",
        "pipers.party.ron",
        "--runs",
        "2000",
    ];
    let found = figures(&[&["practise", "--fights", "4000"], &fight[..]].concat());
    let won = |tally: &Value| tally["win_rate"]["mean"].as_f64().unwrap();
    let (first, practised) = (won(&found["careful"]), won(&found["practised"]));
    assert!(first < 0.5 && practised > 0.81, "{found:#}");
    assert!(
        found["lessons"][0]["text"]
            .as_str()
            .unwrap()
            .contains("calm Brooding")
    );
    let lessons = found["lessons"].as_array().unwrap().iter();
    let orders = lessons.flat_map(|it| ["--order", it["order"].as_str().unwrap()]);
    let ordered = figures(&Vec::from_iter(
        ["sim"].into_iter().chain(fight).chain(orders),
    ));
    assert!(won(&ordered["levels"][0]) - first > 0.75 * (practised - first));
}

#[test]
fn an_order_on_the_command_line_must_name_what_the_fight_has() {
    let order = r#"Never(do: Attack(with: "Rib Swrod"))"#;
    let mut command = Command::new(env!("CARGO_BIN_EXE_kdmforge"));
    let run = command.args(["sim", "bundled:gloam-hound", "-l", "1", "--order", order]);
    let said = String::from_utf8(run.assert().code(2).get_output().stderr.clone()).unwrap();
    assert!(
        said.contains("Rib Swrod") && said.contains("Rib Sword"),
        "{said}"
    );
}
