//! The results of analysis as tables and sentences, for the command line and the screen.
//!
//! This sits above `analysis`, `explore` and `tactics`, so that `wording` needs none of them.

mod assumptions;
pub(crate) mod balance;
mod errors;
mod health;
mod method;
mod odds;
mod reasons;

pub(crate) use balance::numbers::{mean, rate};
pub(crate) use health::{deck_health, two_decimals};
pub(crate) use method::method_and_left_out;
pub(crate) use odds::{attack_in_brief, attack_table};
pub(crate) use reasons::reason;

use crate::monster::Monster;
use crate::wording::Wording;

/// Puts the figures about one monster into words.
#[derive(Clone, Copy)]
pub(crate) struct Summary<'a> {
    monster: &'a Monster,
    words: Wording<'a>,
}

impl<'a> Summary<'a> {
    pub(crate) fn of(monster: &'a Monster) -> Self {
        Self {
            monster,
            words: Wording::of(monster),
        }
    }
}
