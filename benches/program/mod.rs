//! Runs the built program, or the one whose path is in `KDMFORGE_BINARY`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// The seconds that it takes in `folder`, with nothing cached, and what it prints.
pub(crate) fn run(folder: impl AsRef<Path>, arguments: &[&str]) -> (f64, Vec<u8>) {
    let binary =
        std::env::var_os("KDMFORGE_BINARY").unwrap_or(env!("CARGO_BIN_EXE_kdmforge").into());
    let home = tempfile::tempdir().expect("a folder can be made");
    let start = Instant::now();
    let run = Command::new(binary)
        .current_dir(folder)
        .env("KDMFORGE_HOME", home.path())
        .args(arguments)
        .output()
        .expect("the program starts");
    let seconds = start.elapsed().as_secs_f64();
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
    (seconds, run.stdout)
}
