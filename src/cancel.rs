//! Calling off slow work.

use std::sync::atomic::{AtomicBool, Ordering};

/// Lets another thread call off slow work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cancel<'a>(pub &'a AtomicBool);

impl Cancel<'_> {
    pub(crate) fn never() -> Cancel<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Cancel(&NEVER)
    }

    pub(crate) fn is_set(self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
