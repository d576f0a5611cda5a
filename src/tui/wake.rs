//! The messages with which other threads wake the event loop.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use crossterm::event::Event;

/// Why the event loop was woken.
pub(super) enum Wake {
    /// Everything that was waiting to be read.
    Input(Vec<Event>),
    /// A watched file has changed.
    Files,
    /// A background job has published a result or finished.
    Work,
    /// A signal asks the program to end.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Stop,
    /// The terminal cannot be read, or a thread has panicked.
    Failed(io::Error),
}

/// A way to wake the event loop. Every running job holds a copy.
pub(super) type Waker = Arc<Sender<Wake>>;
