//! Rules that are only words are named wherever a figure leaves them out.

use serde_json::json as value;

use crate::support::figures::{json, run, text};

#[test]
fn a_card_or_a_hit_location_with_words_and_no_steps_is_a_text_rule() {
    let call = ["sim", "../inputs/words-only.ron", "--runs", "10"];
    assert_eq!(json(&call)["not_simulated"], value!(["Stab", "Neck"]));
    let log = text(&["sim", "../inputs/words-only.ron", "--trace", "1"]);
    assert!(log.contains("says: Attack the nearest survivor"), "{log}");
    assert!(log.contains("says: If this fails to wound"), "{log}");
}

#[test]
fn so_is_any_other_record_but_none_that_has_rules_behind_its_words() {
    let mut named =
        json(&["sim", "../inputs/all-words.ron", "--runs", "10"])["not_simulated"].take();
    named
        .as_array_mut()
        .unwrap()
        .sort_by_key(ToString::to_string);
    let wanted = [
        "Chick", "Glare", "Mire", "Quill", "Snare", "Soaked", "Wet", "Whisper",
    ];
    assert_eq!(named, value!(wanted));
}

#[test]
fn text_in_kit_is_named_by_every_command() {
    for command in [
        "sim --runs 10",
        "impact --runs 10",
        "balance --runs 10",
        "balance --show cards --runs 10",
        "compare --set toughness=9 --runs 10",
        "tune --win-rate 100% --max-rounds 2 --max-seconds 1",
        "practise --fights 8 --runs 10",
        "odds",
    ] {
        let call = format!("{command} dummy.ron -p ../inputs/text.party.ron");
        let call = Vec::from_iter(call.split(' '));
        assert_eq!(
            json(&call)["not_simulated"],
            value!(["Immortal", "Charm"]),
            "{command}"
        );
        assert!(text(&call).contains("Immortal"), "{command}");
    }
    let csv = run(&[
        "sim",
        "dummy.ron",
        "-p",
        "../inputs/text.party.ron",
        "--runs",
        "10",
        "--csv",
    ]);
    assert!(String::from_utf8_lossy(&csv.stderr).contains("Immortal and Charm"));
}
