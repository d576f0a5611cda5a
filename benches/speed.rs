//! How fast the built program solves and simulates, as whole processes, with a checksum of its
//! results.
//!
//! Set `KDMFORGE_BINARY` to the path of another build to measure that one instead.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this runs the real binary, on real files"
)]

mod program;

use std::hint::black_box;
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

fn main() {
    for case in ["flare.ron", "relentless.ron", "moody.ron"] {
        let (seconds, output) = fastest(9, &["health", case, "--level", "3", "--deck-only"]);
        println!(
            "health {case}, level 3: {:.1} ms, checksum {}",
            seconds * 1e3,
            checksum(&output)
        );
    }
    let folder = tempfile::tempdir().expect("a folder can be made");
    let varied = folder.path().join("varied.ron");
    std::fs::write(&varied, varied_monster()).expect("a file can be written");
    let (seconds, output) = fastest(1, &["health", &varied.to_string_lossy(), "--deck-only"]);
    println!(
        "health of 64 different cards: {seconds:.2} s, checksum {}",
        checksum(&output)
    );

    for arguments in [
        &[
            "health",
            "gloam-hound",
            "--party",
            "trackers",
            "--deck-only",
        ][..],
        &["health", "../faults/thirty-cards.ron", "--deck-only"],
        &["health", "gloam-hound"],
    ] {
        let (seconds, output) = fastest(3, arguments);
        println!(
            "{}: {seconds:.2} s, checksum {}",
            arguments.join(" "),
            checksum(&output)
        );
    }

    for (runs, threads) in [(20_000, 1), (200_000, 1), (200_000, 2)] {
        let arguments = [
            "sim",
            "gloam-hound",
            "--level",
            "1",
            "--seed",
            "1",
            "--runs",
            &runs.to_string(),
            "--threads",
            &threads.to_string(),
        ];
        let (seconds, output) = fastest(3, &arguments);
        let figures: Value = serde_json::from_slice(&output).expect("it prints JSON");
        let numbers = figures["levels"][0]["random_numbers"]
            .as_u64()
            .expect("it counts its random numbers");
        let (rate, ratio) = (f64::from(runs) / seconds, seconds / generating(numbers));
        println!(
            "sim, {runs} runs on {threads}: {seconds:.3} s, {rate:.0} a second, {ratio:.0} times \
             its {numbers} random numbers alone, checksum {}",
            checksum(&output)
        );
    }
}

/// The least of `tries` times, in seconds, and what the program printed.
fn fastest(tries: usize, arguments: &[&str]) -> (f64, Vec<u8>) {
    (0..tries)
        .map(|_| program::run(CASES, &[arguments, &["--json"]].concat()))
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .expect("there is a try")
}

/// The seconds that the simulator's generator takes to make this many numbers, and nothing else.
fn generating(numbers: u64) -> f64 {
    let (mut generator, start) = (Xoshiro256PlusPlus::seed_from_u64(1), Instant::now());
    black_box((0..numbers).fold(0, |all, _| all ^ generator.next_u64()));
    start.elapsed().as_secs_f64()
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> String {
    format!(
        "{:08x}",
        bytes
            .iter()
            .fold(0x811c_9dc5_u32, |sum, &byte| (sum ^ u32::from(byte))
                .wrapping_mul(0x0100_0193))
    )
}

/// No two of its cards treat the deck alike, so the solver can lump none of them.
fn varied_monster() -> String {
    let card = |number| {
        format!(
            r#"(name: "Card {number}", tier: Basic,
                play: [If(when: All([HealthAtMost({number}), Rolls(9)]), then: [WoundSelf(1)])])"#
        )
    };
    let cards: Vec<String> = (1..=64).map(card).collect();
    format!(
        r#"(format: 1, name: "Varied", basic_action: [], cards: [{}],
            levels: [(number: 1, basic: 64, movement: 6, toughness: 8)])"#,
        cards.join(",")
    )
}
