//! Monster, party and library files, and the commands that read and write them.

mod causes;
mod commands;
mod converting;
mod copies;
mod errors;
mod libraries;
mod limits;
mod meaning;
mod notes;
mod promises;
mod saved;
mod tutorial;
mod versions;
mod wording;

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// A small monster, one thing to a line, that has no errors.
const HERON: &str = concat!(
    r#"Monster(
    format: 1,
    name: "Héron",
    basic_action: [PickTarget([[Closest]]), MoveAndAttack(speed: 2, accuracy: 2, damage: 1)],
    cards: [
        // The beak's work: 1) stab, 2) [shake].
        Card(name: "Stab", tier: Basic, copies: 7, flavor: "It’s “quick”, they say.", play: [
            BasicAction,
            Bleed(1),
        ]),
        Card(name: "Ruffled", tier: Advanced, kind: Mood, play: [DrawAi],"#,
    r#" while_in_play: [Damage("level")]),
    ],
    levels: [Level(number: 1, basic: 7, advanced: 1, movement: 6, toughness: 8)],
)
"#
);

/// [`HERON`] with one piece of text changed.
#[track_caller]
fn heron_with(old: &str, new: &str) -> String {
    assert!(HERON.contains(old), "{old}");
    HERON.replacen(old, new, 1)
}

/// [`HERON`] with more fields, on line 2.
fn heron_plus(fields: &str) -> String {
    heron_with("format: 1,", &format!("format: 1, {fields},"))
}

/// An empty folder to run the binary in.
struct TestDir(TempDir);

struct CommandResult {
    status: i32,
    out: String,
    err: String,
}

#[derive(Debug)]
struct Error {
    code: String,
    line: u64,
    message: String,
}

impl TestDir {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The JSON that a command line prints.
    #[track_caller]
    fn json(&self, line: &str) -> Value {
        let args = Vec::from_iter(line.split(' ').chain(["--json"]));
        serde_json::from_str(&self.out(&args)).unwrap()
    }

    fn run(&self, args: &[&str]) -> CommandResult {
        let output = Command::new(env!("CARGO_BIN_EXE_kdmforge"))
            .current_dir(&self.0)
            .env("KDMFORGE_HOME", self.0.path().join(".home"))
            .args(args)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        CommandResult {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a command that must succeed.
    #[track_caller]
    fn out(&self, args: &[&str]) -> String {
        let ran = self.run(args);
        assert_eq!(ran.status, 0, "{args:?}\n{}{}", ran.out, ran.err);
        ran.out
    }

    /// What `check` finds at a path that must fail it.
    #[track_caller]
    fn errors(&self, path: &str) -> Vec<Error> {
        let ran = self.run(&["check", path, "--json"]);
        assert_eq!(ran.status, 1, "{}{}", ran.out, ran.err);
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        let errors = report["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|found| found["severity"] == "error");
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let error = |it: &Value| Error {
            code: text(&it["code"]),
            line: it["line"].as_u64().unwrap(),
            message: text(&it["message"]),
        };
        errors.map(error).collect()
    }
}

/// What `show` prints of a file that must load.
#[track_caller]
fn shown(file: impl AsRef<[u8]>) -> String {
    TestDir::new().write("a.ron", file).out(&["show", "a.ron"])
}

fn errors_in(file: impl AsRef<[u8]>) -> Vec<Error> {
    TestDir::new().write("a.ron", file).errors("a.ron")
}

/// Each case is a change to [`HERON`], with the line and some words of the one error that it makes.
#[track_caller]
fn assert_errors(cases: &[(&str, &str, u64, &str)]) {
    let wrong = cases.iter().filter_map(|&(old, new, line, words)| {
        let errors = errors_in(heron_with(old, new));
        let is_right =
            matches!(&errors[..], [only] if only.line == line && only.message.contains(words));
        (!is_right)
            .then(|| format!("{new:?}: expected {words:?} on line {line}, and got {errors:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
