//! The interface. It shows things and takes input, and holds no rule of the game.

mod advice;
mod balance;
mod cards;
mod context;
mod event_loop;
mod export;
mod folder;
mod keys;
mod monsters;
mod playtest;
mod request;
mod screen;
mod shell;
mod terminal;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod watcher;
mod widgets;
mod worker;

pub(crate) use event_loop::run;
pub(crate) use folder::Folder;
pub(crate) use request::{Play, Request};

use context::Context;
use keys::{Hint, Input, Keymap, bind};
use screen::{News, Screen, Tab};
use worker::Worker;

/// Every screen, in the order of [`Tab`].
fn screens() -> Vec<(Tab, Box<dyn Screen>)> {
    vec![
        // Each starts empty, and fills itself on `News::Started` or `News::Shown`.
        (Tab::Monsters, Box::new(monsters::Monsters::default())),
        (Tab::Cards, Box::new(cards::Cards::default())),
        (Tab::Playtest, Box::new(playtest::Playtesting::default())),
        (Tab::Balance, Box::new(balance::Balance::default())),
        (Tab::Export, Box::new(export::Exporting::default())),
    ]
}
