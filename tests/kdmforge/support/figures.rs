//! Runs commands on the files in tests/cases, and compares the figures that they print.

use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

pub(crate) const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

pub(crate) fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_kdmforge"))
        .current_dir(CASES)
        .args(arguments)
        .output()
        .unwrap()
}

pub(crate) fn json(arguments: &[&str]) -> Value {
    let run = run(&[arguments, &["--json"]].concat());
    assert!(
        run.status.success(),
        "{arguments:?}: {}",
        String::from_utf8_lossy(&run.stderr)
    );
    serde_json::from_slice(&run.stdout).unwrap()
}

pub(crate) fn text(arguments: &[&str]) -> String {
    String::from_utf8(run(arguments).stdout).unwrap()
}

/// A number must match to 1e-8, and a sampled mean lie within the width of its interval.
pub(crate) fn compare(wanted: &Value, got: &Value, place: &str) {
    let number = |value: &Value| {
        value
            .as_f64()
            .unwrap_or_else(|| panic!("{place} is {value}"))
    };
    match wanted {
        Value::Array(items) => {
            assert_eq!(items.len(), got.as_array().unwrap().len(), "{place}");
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| compare(item, &got[index], &format!("{place}[{index}]")));
        }
        Value::Object(fields) if fields.contains_key("near") => {
            let width = number(&got["high"]) - number(&got["low"]);
            assert!(
                width <= 0.1
                    && (number(&got["mean"]) - number(&fields["near"])).abs() <= width + 1e-9,
                "{place} is {got}, not near {wanted}"
            );
        }
        Value::Object(chances)
            if place.ends_with(".wounds") || place.ends_with(".wounds_to_kill") =>
        {
            for count in chances.keys().chain(got.as_object().unwrap().keys()) {
                let [wanted, got] =
                    [wanted, got].map(|all| all.get(count).cloned().unwrap_or(0.into()));
                compare(&wanted, &got, &format!("{place}.{count}"));
            }
        }
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| compare(value, &got[key], &format!("{place}.{key}"))),
        _ => assert!(
            (number(wanted) - number(got)).abs() <= 1e-8,
            "{place} is {got}, not {wanted}"
        ),
    }
}
