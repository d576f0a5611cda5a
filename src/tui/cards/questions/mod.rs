//! The dialogs that ask for a value, and what they offer.

pub(super) mod interview;
pub(super) mod interview_reply;
mod offers;
mod sums;
mod value_question;
pub(super) mod zone_grid;
