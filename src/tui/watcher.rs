//! Notices saved files. It watches folders, since editors save by renaming.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::event_loop::Wake;
use super::folder::is_ron;

/// One save is several events, and between them the file may be missing or half written.
const QUIET: Duration = Duration::from_millis(60);

pub(super) struct Watcher {
    changes: Sender<()>,
    watcher: Option<RecommendedWatcher>,
    places: BTreeSet<PathBuf>,
}

impl Watcher {
    pub(super) fn new(waker: Sender<Wake>) -> Self {
        let (changes, changed) = mpsc::channel();
        thread::spawn(move || {
            while changed.recv().is_ok() {
                // A file that never rests must not hide the others for ever.
                (0..100).find(|_| changed.recv_timeout(QUIET).is_err());
                waker.send(Wake::Files).ok();
            }
        });
        Self {
            changes,
            watcher: None,
            places: BTreeSet::new(),
        }
    }

    /// Watches `places` from now on. A failure is reported once, when they change.
    pub(super) fn watch(&mut self, places: &BTreeSet<PathBuf>) -> notify::Result<()> {
        if *places == self.places {
            return Ok(());
        }
        self.places.clone_from(places);
        let changes = self.changes.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.as_ref().map_or(true, matters) {
                changes.send(()).ok();
            }
        })?;
        let outcomes: Vec<_> = places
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

/// Reading the files is an event too, and would wake the interface for ever.
fn matters(event: &Event) -> bool {
    let concerns = |path: &PathBuf| is_ron(path) || !path.is_file();
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(concerns))
}
