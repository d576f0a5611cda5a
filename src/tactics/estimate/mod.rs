//! What players can tell by reading the cards: where the harm is, and what each action is for.

pub(super) mod areas;
pub(super) mod charges;
pub(super) mod estimates;
pub(super) mod harm;
pub(super) mod hazards;
mod lasting;
pub(super) mod pending;
pub(super) mod purpose;
