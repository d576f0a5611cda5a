//! The designer's files as the screens see them: what is on offer, kept up to date, and unsaved work.

mod draft_store;
mod entry;
mod folder;

pub(crate) use draft_store::{Abandoned, DraftStore, UnsavedChanges};
pub(crate) use entry::FileEntry;
pub(crate) use folder::Folder;
