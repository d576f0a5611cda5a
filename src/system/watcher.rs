//! Notices saved files. It watches folders, since editors save by renaming.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::{Stamp, Stopwatch, disk};

/// How long to wait after a change. One save is several events, and between them the file may be
/// missing or half written.
const DEBOUNCE: Duration = Duration::from_millis(60);
/// The bounds on the polling interval. Within them it is a hundred times as long as a poll takes,
/// so that a slow network is not kept busy.
const MIN_POLL_INTERVAL: Duration = Duration::from_secs(1);
const MAX_POLL_INTERVAL: Duration = Duration::from_secs(5);

type IsRelevant = fn(&Path) -> bool;

enum Message {
    Watch(BTreeSet<PathBuf>),
    /// The system has reported a change.
    Changed,
}

/// Uses the system's file notifications, and also polls every second or so, because on some network
/// and WSL folders the notifications silently never come.
pub(crate) struct Watcher {
    is_relevant: IsRelevant,
    messages: Sender<Message>,
    /// The system's watcher, which stops when it is dropped.
    system: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    /// Calls `on_change`, from another thread, whenever a folder or a relevant file may have changed.
    pub(crate) fn new(is_relevant: IsRelevant, on_change: impl Fn() + Send + 'static) -> Self {
        let (messages, received) = mpsc::channel();
        std::thread::spawn(move || report_changes(&received, is_relevant, on_change));
        Self {
            is_relevant,
            messages,
            system: None,
            folders: BTreeSet::new(),
        }
    }

    /// Watches `folders` from now on.
    pub(crate) fn watch(&mut self, folders: &BTreeSet<PathBuf>) {
        if *folders == self.folders {
            return;
        }
        self.folders.clone_from(folders);
        let (messages, is_relevant) = (self.messages.clone(), self.is_relevant);
        self.system = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.as_ref().map_or(true, |it| is_change(it, is_relevant)) {
                messages.send(Message::Changed).ok();
            }
        })
        .ok();
        // Errors are ignored, since polling still finds each change.
        if let Some(system) = &mut self.system {
            for folder in folders {
                system.watch(folder, RecursiveMode::NonRecursive).ok();
            }
        }
        self.messages.send(Message::Watch(folders.clone())).ok();
    }
}

/// Any message is reported, since a file may have been saved in a new folder before it was
/// watched. It ends when the [`Watcher`] is dropped.
fn report_changes(messages: &Receiver<Message>, is_relevant: IsRelevant, on_change: impl Fn()) {
    let (mut folders, mut seen, mut pause) = (BTreeSet::new(), Listing::new(), MIN_POLL_INTERVAL);
    loop {
        let first = match messages.recv_timeout(pause) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let is_told = first.is_some();
        // Debounce, but for at most 100 messages, since some file may never stop changing.
        let later = std::iter::from_fn(|| messages.recv_timeout(DEBOUNCE).ok());
        for message in first
            .into_iter()
            .chain(later.take(if is_told { 100 } else { 0 }))
        {
            if let Message::Watch(new) = message {
                folders = new;
            }
        }
        let start = Stopwatch::start();
        let now = listing(&folders, is_relevant);
        pause = (start.elapsed() * 100).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL);
        if is_told || now != seen {
            on_change();
        }
        seen = now;
    }
}

/// The inner folders, and the relevant files with their stamps.
type Listing = BTreeMap<PathBuf, Option<Stamp>>;

fn listing(folders: &BTreeSet<PathBuf>, is_relevant: IsRelevant) -> Listing {
    let paths = folders.iter().flat_map(|it| disk().list(it)).flatten();
    paths
        .map(|path| (disk().stamp(&path), path))
        .filter(|(stamp, path)| stamp.is_none() || is_relevant(path))
        .map(|(stamp, path)| (path, stamp))
        .collect()
}

/// Reads are ignored, or reading the changed files would be another change.
fn is_change(event: &Event, is_relevant: IsRelevant) -> bool {
    let concerns = |path: &PathBuf| is_relevant(path) || !disk().is_file(path);
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(concerns))
}
