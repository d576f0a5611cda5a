//! The Playtest screen, driven by keys.
