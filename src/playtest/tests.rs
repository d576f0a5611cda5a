//! The history: undo, branches, saves and outcomes.
