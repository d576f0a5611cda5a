//! The dialogs and menus, and what their replies do.

pub(super) mod adjust_menus;
mod board_menus;
pub(super) mod in_fight;
pub(super) mod reply;
mod replying;
mod starting;
