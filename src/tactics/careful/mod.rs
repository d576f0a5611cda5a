//! How careful survivors make each kind of choice.

mod acting;
mod actions;
mod attacking;
mod cards;
mod charging;
mod defence;
mod picks;
mod scouted;
pub(super) mod shortlist;
mod spots;
mod turn;
pub(super) mod weapons;
mod worth;
