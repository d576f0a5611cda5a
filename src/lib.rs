//! Design, playtest, balance and print your own Kingdom Death: Monster monsters.

mod analysis;
mod catalog;
mod cli;
mod engine;
mod explore;
mod export;
mod format;
mod lint;
mod monster;
mod official;
mod playtest;
mod storage;
mod tactics;
mod tui;
mod wording;

pub use cli::run;
