//! Making, opening, saving and recovering the file that is edited.

mod new_file;
mod recovery;
pub(super) mod saving;
