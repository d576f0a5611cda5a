//! The interface in a real terminal: starting, following files, and ending.

use std::fs;

use tempfile::TempDir;

use crate::support::terminal::Terminal;

const MOODY: &str = include_str!("../cases/moody.ron");

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("monsters")).unwrap();
    fs::write(folder.path().join("monsters/moody.ron"), MOODY).unwrap();
    folder
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", "Ctrl-C"] {
        let folder = folder();
        assert_eq!(
            Terminal::open(folder.path(), &[])
                .wait_for("First Night")
                .press(key)
                .finish(),
            0
        );
    }
}

#[cfg(unix)]
#[test]
fn a_signal_restores_the_terminal() {
    for signal in ["TERM", "HUP", "INT"] {
        let folder = folder();
        let mut terminal = Terminal::open(folder.path(), &[]);
        let kill = format!(
            "kill -{signal} {}",
            terminal.wait_for("First Night").process_id()
        );
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn a_saved_file_refreshes_the_screen_and_a_bad_save_keeps_the_last_good_version() {
    let folder = folder();
    let save = |text: String| {
        fs::write(folder.path().join("monsters/.swap"), text).unwrap();
        fs::rename(
            folder.path().join("monsters/.swap"),
            folder.path().join("monsters/moody.ron"),
        )
        .unwrap();
    };
    let mut terminal = Terminal::open(folder.path(), &["monsters/moody.ron"]);
    terminal.wait_for("First Night");
    save(MOODY.replace("First Night", "Last Dawn"));
    terminal.wait_for("Last Dawn");
    save(MOODY.replace("tier: Basic", "tier: Baisc"));
    terminal.wait_for("`Basic`?").wait_for("Last Dawn");
    save(MOODY.to_owned());
    terminal.wait_for("First Night");
}

/// A write through a hard link in another folder is reported to no watcher of this one, as on a
/// network drive.
#[test]
fn a_change_that_the_system_does_not_report_refreshes_the_screen() {
    let folder = folder();
    fs::create_dir(folder.path().join(".elsewhere")).unwrap();
    let link = folder.path().join(".elsewhere/link");
    fs::hard_link(folder.path().join("monsters/moody.ron"), &link).unwrap();
    let mut terminal = Terminal::open(folder.path(), &[]);
    terminal.wait_for("First Night");
    for name in ["Last Dawn", "Long Dusk", "Late Noon"] {
        fs::write(&link, MOODY.replace("First Night", name)).unwrap();
        terminal.wait_for(name);
    }
}

#[test]
fn a_small_window_is_told_so() {
    let folder = folder();
    let mut terminal = Terminal::open(folder.path(), &[]);
    terminal
        .wait_for("First Night")
        .resize(60, 20)
        .wait_for("too small: 60 by 20");
    terminal.resize(100, 30).wait_for("First Night");
}

#[test]
fn no_color_leaves_no_colour() {
    let is_coloured = |environment| {
        let folder = folder();
        let mut terminal = Terminal::open_with(folder.path(), &[], environment);
        let screen = terminal.wait_for("? help").screen();
        (0..24 * 80)
            .filter_map(|at| screen.cell(at / 80, at % 80))
            .any(|cell| cell.fgcolor() != vt100::Color::Default)
    };
    assert_eq!(
        [is_coloured(&[]), is_coloured(&[("NO_COLOR", "1")])],
        [true, false]
    );
}

#[test]
fn without_a_terminal_it_points_to_the_commands() {
    let folder = folder();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_kdmforge"));
    let output = command
        .current_dir(&folder)
        .env("KDMFORGE_HOME", folder.path())
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        message.contains("needs a terminal") && message.contains("kdmforge --help"),
        "{message}"
    );
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}
