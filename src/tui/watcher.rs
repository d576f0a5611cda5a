//! Notices saved files. It watches folders, since editors save by renaming.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::folder::is_ron;
use super::wake::Wake;

/// How long to wait after a change. One save is several events, and between them the file may be
/// missing or half written.
const DEBOUNCE: Duration = Duration::from_millis(60);

pub(super) struct Watcher {
    changes: Sender<()>,
    watcher: Option<RecommendedWatcher>,
    watched_folders: BTreeSet<PathBuf>,
}

impl Watcher {
    pub(super) fn new(waker: Sender<Wake>) -> Self {
        let (changes, changed) = mpsc::channel();
        thread::spawn(move || {
            while changed.recv().is_ok() {
                // Waits for a pause in the changes, but not for ever: some file may never stop
                // changing.
                for _ in 0..100 {
                    if changed.recv_timeout(DEBOUNCE).is_err() {
                        break;
                    }
                }
                waker.send(Wake::Files).ok();
            }
        });
        Self {
            changes,
            watcher: None,
            watched_folders: BTreeSet::new(),
        }
    }

    /// Watches `watched_folders` from now on. A failure is reported once, when they change.
    pub(super) fn watch(&mut self, watched_folders: &BTreeSet<PathBuf>) -> notify::Result<()> {
        if *watched_folders == self.watched_folders {
            return Ok(());
        }
        self.watched_folders.clone_from(watched_folders);
        let changes = self.changes.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.as_ref().map_or(true, needs_refresh) {
                changes.send(()).ok();
            }
        })?;
        let outcomes: Vec<_> = watched_folders
            .iter()
            .map(|place| watcher.watch(place, RecursiveMode::NonRecursive))
            .collect();
        // Something may have been saved in a new place before it was watched.
        if self.watcher.replace(watcher).is_some() {
            self.changes.send(()).ok();
        }
        outcomes.into_iter().collect()
    }
}

/// Whether `event` calls for a refresh. Reads are ignored, or each refresh would cause another.
fn needs_refresh(event: &Event) -> bool {
    let concerns = |path: &PathBuf| is_ron(path) || !path.is_file();
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(concerns))
}
