//! What the tests share.

pub(crate) mod figures;
pub(crate) mod terminal;
