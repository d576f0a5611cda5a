//! The reference cases, whose figures come from a separate implementation of the rules.

use std::fs;

use serde_json::Value;

use crate::support::figures::{CASES, compare, json};

fn check_cases(command: &str, count: usize) {
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(format!("{CASES}/expected.json")).unwrap()).unwrap();
    let cases: Vec<&Value> = cases
        .iter()
        .filter(|case| case["args"][0] == command)
        .collect();
    assert_eq!(cases.len(), count);
    for case in cases {
        let mut arguments: Vec<&str> = case["args"]
            .as_array()
            .unwrap()
            .iter()
            .map(|argument| argument.as_str().unwrap())
            .collect();
        // The cases hold no figures for showdowns, which take far longer.
        arguments.extend((command == "health").then_some("--deck-only"));
        let got = json(&arguments);
        compare(&case["expect"], &got, &arguments.join(" "));
        assert!(
            !got.to_string().contains(r#""method":"sampled""#) || command == "sim",
            "{arguments:?} is not exact"
        );
    }
}

#[test]
fn health_matches_every_case_exactly() {
    check_cases("health", 12);
}

#[test]
fn odds_match_every_case_exactly() {
    check_cases("odds", 6);
}

#[test]
fn sim_matches_every_case() {
    check_cases("sim", 2);
}

/// Runs every case of one folder of `tests`, and returns how many there were.
fn check_folder(name: &str) -> usize {
    let folder = format!("{CASES}/../{name}");
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
    for case in &cases {
        let argument = |argument: &Value| match argument.as_str().unwrap() {
            file if file.ends_with(".ron") => format!("{folder}/{file}"),
            other => other.to_owned(),
        };
        let arguments: Vec<String> = case["args"]
            .as_array()
            .unwrap()
            .iter()
            .map(argument)
            .collect();
        let got = json(&Vec::from_iter(arguments.iter().map(String::as_str)));
        compare(&case["expect"], &got, &arguments.join(" "));
    }
    cases.len()
}

#[test]
fn the_corrected_rules_match_every_case() {
    assert_eq!(check_folder("corrections"), 20);
}

#[test]
fn the_card_language_matches_every_case() {
    assert_eq!(check_folder("language"), 13);
}
