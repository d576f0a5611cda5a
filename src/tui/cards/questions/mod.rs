//! The dialogs that ask for a value, and what they offer.

pub(super) mod interview;
pub(super) mod interview_reply;
mod offers;
pub(super) mod patterns;
mod sums;
mod value_question;
pub(super) mod zone_grid;
