//! What may follow a moment: its outcomes, its prospects, and the wounds that are still needed.

pub(super) mod change_words;
pub(super) mod changes;
pub(super) mod outcomes;
pub(super) mod prospects;
pub(super) mod wounds_needed;
