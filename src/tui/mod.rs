//! The interface. It shows things and takes input, and holds no rule of the game.

mod advice;
mod asset_stamps;
mod balance;
mod cards;
mod context;
mod converting;
mod event_loop;
mod export;
mod help;
mod key_names;
mod keymap;
mod layouts;
mod monsters;
mod notice;
mod overlay;
mod playtest;
mod printed;
mod request;
mod screen;
mod screen_event;
mod shell;
mod tab;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod wake;
mod widgets;
mod worker;

pub(crate) use event_loop::run;
pub(crate) use request::{Play, Request};

use crate::system::Input;
use context::Context;
use keymap::{Hint, Keymap, bind};
use screen::Screen;
use screen_event::ScreenEvent;
use tab::Tab;
use worker::Worker;

/// Every screen, in the order of [`Tab`].
fn screens() -> Vec<(Tab, Box<dyn Screen>)> {
    vec![
        // Each starts empty, and fills itself on `ScreenEvent::Started` or `ScreenEvent::Shown`.
        (Tab::Monsters, Box::new(monsters::MonstersScreen::default())),
        (Tab::Cards, Box::new(cards::CardsScreen::default())),
        (Tab::Playtest, Box::new(playtest::PlaytestScreen::default())),
        (Tab::Balance, Box::new(balance::BalanceScreen::default())),
        (Tab::Export, Box::new(export::ExportScreen::default())),
    ]
}
