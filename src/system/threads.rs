//! Starts threads, and pools of them for rayon.

use std::io;
use std::panic::resume_unwind;
use std::thread::{Builder, JoinHandle};

/// The rules nest deeply, and a main thread on Windows has only 1 MiB.
const STACK: usize = 8 << 20;

/// A running thread. It runs on if this is dropped.
pub(crate) struct Thread<T = ()>(JoinHandle<T>);

impl<T> Thread<T> {
    /// Waits for its result, and panics if it did.
    pub(crate) fn join(self) -> T {
        self.0.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}

/// Does `work` on a new thread, whose stack is large enough for the rules.
pub(crate) fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Thread<T>> {
    Builder::new().stack_size(STACK).spawn(work).map(Thread)
}

/// Does `work` with its parallel iterators on so many `threads`, or on one for each core.
pub(crate) fn in_pool<T: Send>(
    threads: Option<usize>,
    work: impl FnOnce() -> T + Send,
) -> io::Result<T> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .stack_size(STACK)
        .build();
    Ok(pool.map_err(io::Error::other)?.install(work))
}
