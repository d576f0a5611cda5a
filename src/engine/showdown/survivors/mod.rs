//! The survivors: their numbers, their kit, the harm that they take and what they can do.

mod actions;
mod acts;
mod damage;
mod falling;
mod gains;
mod grid;
pub(super) mod impairment;
pub(super) mod injuries;
pub(super) mod kit;
mod offers;
mod scouting;
pub(super) mod state;
mod stats;
mod survival;
