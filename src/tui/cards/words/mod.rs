//! A file's records in the words that the forms show, worked out from the vocabulary.

pub(super) mod card;
mod fields;
pub(super) mod file_preview;
pub(super) mod kit;
pub(super) mod labels;
pub(super) mod names;
pub(super) mod rows;
pub(super) mod search_keys;
