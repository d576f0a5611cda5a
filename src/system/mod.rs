//! The one door to the system: files, threads, the clock, seeds, fonts, keys and the terminal.
//!
//! No other module calls the system itself, and `clippy.toml` holds them to that. So the unit tests
//! can run on a disk in memory, and a `browser` can stand in for the desktop.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is where the system is called"
)]

mod bitmap;
#[cfg(target_family = "wasm")]
pub(crate) mod browser;
mod clock;
mod disk;
#[cfg(not(target_family = "wasm"))]
mod editor;
mod input;
#[cfg(not(target_family = "wasm"))]
mod interruption;
#[cfg(not(target_family = "wasm"))]
mod os_threads;
mod stream;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod terminal;
pub(crate) mod threads;
#[cfg(not(target_family = "wasm"))]
mod watcher;

pub(crate) use bitmap::Bitmap;
#[cfg(target_family = "wasm")]
pub(crate) use browser::{TextEditor, Watcher, fresh_seed, terminal, uninterrupted};
pub(crate) use clock::Stopwatch;
#[cfg(test)]
pub(crate) use disk::testing;
pub(crate) use disk::{Existing, FileSet, Lock, Stamp, UserFolder, disk};
#[cfg(not(target_family = "wasm"))]
pub(crate) use editor::TextEditor;
pub(crate) use input::{Input, Key, KeyCode, TerminalEvent};
#[cfg(not(target_family = "wasm"))]
pub(crate) use interruption::uninterrupted;
pub(crate) use stream::Stream;
#[cfg(not(target_family = "wasm"))]
pub(crate) use watcher::Watcher;

/// Whether the program runs in a browser.
pub(crate) const IS_WEB_PAGE: bool = cfg!(target_family = "wasm");

/// In a browser, hands the user one file by its name, or several as a zip of that name.
pub(crate) const DOWNLOAD: Option<fn(&str, &FileSet)> = cfg_select! {
    target_family = "wasm" => Some(browser::download),
    _ => None,
};

/// In a browser, hands the user `text` as a file of this `name`. Returns whether it could.
pub(crate) fn download_text(name: &str, text: &str) -> bool {
    let file = || FileSet::from([(name.to_owned(), text.into())]);
    DOWNLOAD.map(|download| download(name, &file())).is_some()
}

/// The command line, without the program's name.
pub(crate) fn arguments() -> Vec<std::ffi::OsString> {
    std::env::args_os().skip(1).collect()
}

/// An environment variable, by which a developer changes what a test does.
#[cfg(test)]
pub(crate) fn test_setting(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

/// A number that is different at every call, and in every run.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0)
}

/// Listing them can take seconds.
pub(crate) fn installed_fonts() -> fontdb::Database {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    installed
}
