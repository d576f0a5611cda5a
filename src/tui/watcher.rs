//! Notices saved files. It watches folders, since editors save by renaming.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::wake::Wake;
use crate::catalog::is_ron;

/// How long to wait after a change. One save is several events, and between them the file may be
/// missing or half written.
const DEBOUNCE: Duration = Duration::from_millis(60);
/// The least and the most time between two looks at the folders. In between, it is a hundred times
/// as long as a look takes, so that a slow network is not kept busy.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

enum Message {
    Watch(BTreeSet<PathBuf>),
    /// The system has reported a change.
    Changed,
}

/// The system's reports come at once, but on some network and WSL folders they never come, and
/// nothing says so. So the folders are also looked at every second or so.
pub(super) struct Watcher {
    messages: Sender<Message>,
    /// It reports for as long as it is kept.
    system: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    pub(super) fn new(waker: Sender<Wake>) -> Self {
        let (messages, received) = mpsc::channel();
        thread::spawn(move || wake_on_changes(&received, &waker));
        Self {
            messages,
            system: None,
            folders: BTreeSet::new(),
        }
    }

    /// Watches `folders` from now on.
    pub(super) fn watch(&mut self, folders: &BTreeSet<PathBuf>) {
        if *folders == self.folders {
            return;
        }
        self.folders.clone_from(folders);
        let messages = self.messages.clone();
        self.system = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.as_ref().map_or(true, needs_refresh) {
                messages.send(Message::Changed).ok();
            }
        })
        .ok();
        // Where the system cannot watch, looking still finds each change.
        if let Some(system) = &mut self.system {
            for folder in folders {
                system.watch(folder, RecursiveMode::NonRecursive).ok();
            }
        }
        self.messages.send(Message::Watch(folders.clone())).ok();
    }
}

/// Any message wakes the interface, since a file may have been saved in a new folder before it was
/// watched. It ends when the [`Watcher`] is dropped.
fn wake_on_changes(messages: &Receiver<Message>, waker: &Sender<Wake>) {
    let (mut folders, mut seen, mut pause) = (BTreeSet::new(), Listing::new(), SHORTEST_PAUSE);
    loop {
        let first = match messages.recv_timeout(pause) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let is_told = first.is_some();
        // Waits for a pause in the changes, but not for ever: some file may never stop changing.
        let later = std::iter::from_fn(|| messages.recv_timeout(DEBOUNCE).ok());
        for message in first
            .into_iter()
            .chain(later.take(if is_told { 100 } else { 0 }))
        {
            if let Message::Watch(new) = message {
                folders = new;
            }
        }
        let start = Instant::now();
        let now = listing(&folders);
        pause = (start.elapsed() * 100).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        if is_told || now != seen {
            waker.send(Wake::Files).ok();
        }
        seen = now;
    }
}

/// The inner folders and the files that matter, each file with when it was written and its length.
type Listing = BTreeMap<PathBuf, Option<(SystemTime, u64)>>;

fn listing(folders: &BTreeSet<PathBuf>) -> Listing {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    entries
        .filter(|entry| matters(&entry.path()) || entry.file_type().is_ok_and(|it| !it.is_file()))
        .map(|entry| {
            let file = fs::metadata(entry.path()).ok().filter(|it| it.is_file());
            let stamp = file.and_then(|it| Some((it.modified().ok()?, it.len())));
            (entry.path(), stamp)
        })
        .collect()
}

/// A library may be a `.txt` file, and a monster that is misnamed so gets a note.
fn matters(file: &Path) -> bool {
    is_ron(file)
        || file
            .extension()
            .is_none_or(|it| it.eq_ignore_ascii_case("txt"))
}

/// Whether `event` calls for a refresh. Reads are ignored, or each refresh would cause another.
fn needs_refresh(event: &Event) -> bool {
    let concerns = |path: &PathBuf| matters(path) || !path.is_file();
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(concerns))
}
