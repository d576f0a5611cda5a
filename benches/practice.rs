//! How fast the built program practises, and whether it finds the trick of each monster in
//! tests/tricks on each of five seeds.
//!
//! Set `KDMFORGE_BINARY` to the path of another build to measure that one instead.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this runs the real binary, on real files"
)]

mod program;

use serde::Deserialize;
use serde_json::Value;

const TRICKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tricks");
/// How far below the reachable win rate practice may end.
const SLACK: f64 = 0.05;

#[derive(Deserialize)]
struct Trick {
    monster: String,
    party: String,
    /// A win rate that is known to be reachable.
    reachable: f64,
    /// A lesson that has any of these states the trick.
    words: Vec<String>,
}

fn main() {
    let level = ["gloam-hound", "--level", "1"];
    // With one run nothing is measured, so the time is that of the practice and its trials.
    let (seconds, figures) = practise(&[&level[..], &["--threads", "1", "--runs", "1"]].concat());
    let fights = figures["fights"].as_f64().expect("it counts its fights");
    println!(
        "gloam-hound, level 1, on 1 thread: {:.0} practice fights a second",
        fights / seconds
    );
    let (seconds, _) = practise(&[&level[..], &["--threads", "2"]].concat());
    println!("gloam-hound, level 1, on 2 threads, with its lessons: {seconds:.1} s");

    let tricks: Vec<Trick> = serde_json::from_str(include_str!("../tests/tricks/tricks.json"))
        .expect("the list of tricks is valid");
    for trick in &tricks {
        for seed in ["1", "2", "3", "4", "5"] {
            let (seconds, figures) =
                practise(&[&trick.monster, "--party", &trick.party, "--seed", seed]);
            let won = figures["practised"]["win_rate"]["mean"]
                .as_f64()
                .expect("it has a rate");
            let lessons = figures["lessons"].as_array().expect("it lists its lessons");
            let mut texts = lessons
                .iter()
                .take(3)
                .filter_map(|lesson| lesson["text"].as_str());
            let is_stated = texts.any(|text| trick.words.iter().any(|it| text.contains(it)));
            println!(
                "{}, seed {seed}: {:.0}% won ({}), trick {}, {seconds:.1} s",
                trick.monster,
                won * 100.0,
                if won >= trick.reachable - SLACK {
                    "reached"
                } else {
                    "SHORT"
                },
                if is_stated { "stated" } else { "NOT STATED" },
            );
        }
    }
}

/// The seconds that `practise` takes with an empty cache, and what it prints.
fn practise(arguments: &[&str]) -> (f64, Value) {
    let (seconds, output) = program::run(TRICKS, &[&["practise", "--json"], arguments].concat());
    (
        seconds,
        serde_json::from_slice(&output).expect("it prints JSON"),
    )
}
