//! Design, playtest, balance and print your own Kingdom Death: Monster monsters.

mod catalog;
mod cli;
mod engine;
mod export;
mod format;
mod monster;
mod storage;
mod tui;
mod wording;

pub use cli::run;
