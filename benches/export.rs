//! How long the built program takes to export a whole monster, from its start until the files are
//! on disk.

use std::process::Command;

const MONSTERS: [&str; 5] = [
    "gloam-hound",
    "dawn-bloat",
    "loom-mother",
    "tithe-ram",
    "bell-warden",
];

fn main() {
    divan::main();
}

#[divan::bench(args = MONSTERS, sample_count = 5)]
fn pdf(monster: &str) {
    export(&["pdf", monster, "--backs"]);
}

#[divan::bench(args = MONSTERS, sample_count = 5)]
fn png(monster: &str) {
    export(&["png", monster, "--backs", "--bleed"]);
}

#[divan::bench(args = MONSTERS, sample_count = 5)]
fn tts(monster: &str) {
    export(&["tts", monster]);
}

fn export(arguments: &[&str]) {
    let folder = tempfile::tempdir().expect("a folder can be made");
    let mut command = Command::new(env!("CARGO_BIN_EXE_kdmforge"));
    let run = command
        .current_dir(&folder)
        .arg("export")
        .args(arguments)
        .output()
        .expect("the program starts");
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
}
