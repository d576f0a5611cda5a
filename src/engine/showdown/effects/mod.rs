//! The card language on the board: its steps, conditions and filters, and what stays in play.

mod carriers;
mod conditions;
mod expiry;
pub(super) mod filters;
pub(super) mod history;
mod steps;
mod target_steps;
