//! The disk in memory that all unit tests share. It starts with a copy of the project's `tests`
//! folder, at the same path, and nothing that is written to it reaches the real one.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::desktop::Desktop;
use super::memory::Memory;
use super::{Disk, disk};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

pub(super) fn shared_disk() -> &'static dyn Disk {
    static DISK: LazyLock<Memory> = LazyLock::new(|| {
        let memory = Memory::new(PROJECT.into());
        copy(&input(""), &Desktop, &memory);
        memory
    });
    &*DISK
}

fn copy(path: &Path, from: &'static dyn Disk, to: &dyn Disk) {
    if let Ok(children) = from.list(path) {
        to.create_folder(path).unwrap();
        children.iter().for_each(|child| copy(child, from, to));
    } else if let Ok(contents) = from.read(path) {
        to.create(path, &contents).unwrap();
    }
}

/// Copies a file or a folder from the real disk to the same path in memory.
pub(crate) fn copy_in(path: &Path) {
    copy(path, &Desktop, disk());
}

/// The path of a file under `tests`, such as `cases/flare.ron`.
pub(crate) fn input(name: &str) -> PathBuf {
    Path::new(PROJECT).join("tests").join(name)
}

/// An empty folder that no other test uses.
pub(crate) fn new_folder() -> PathBuf {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let number = MADE.fetch_add(1, Ordering::Relaxed);
    let folder = Path::new(PROJECT).with_file_name(format!("folder-{number:04}"));
    disk().create_folder(&folder).unwrap();
    folder
}

/// Writes a file, and the folders that it needs.
pub(crate) fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    let path = path.as_ref();
    disk().create_folder(path.parent().unwrap()).unwrap();
    disk().replace(path, contents.as_ref()).unwrap();
}

pub(crate) fn read(path: impl AsRef<Path>) -> Vec<u8> {
    disk().read(path.as_ref()).unwrap()
}

pub(crate) fn read_text(path: impl AsRef<Path>) -> String {
    disk().read_text(path.as_ref()).unwrap()
}

/// Checks a page of docs/ that is made from the code or, under `UPDATE_DOCS=1`, writes it.
pub(crate) fn assert_doc_is(page: &str, expected: &str) {
    let path = Path::new(PROJECT).join("docs").join(page);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let written = std::fs::read_to_string(&path).unwrap();
    assert!(
        written.lines().eq(expected.lines()),
        "docs/{page} is out of date: run `UPDATE_DOCS=1 cargo test`"
    );
}
