//! Pictures and fonts from outside the monster's folder.
//!
//! A stranger's monster can name any file on the disk, and an export is made to be shared. So those
//! are copied only once the user has agreed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::assets::named_files;
use super::item::PrintItem;
use crate::format::{Diagnostics, beside};
use crate::monster::Monster;
use crate::system::disk;

#[derive(Debug, Default, thiserror::Error)]
#[error("{errors}")]
pub(crate) struct OutsideFiles {
    /// Where each really is, past every link and `..`.
    pub paths: BTreeSet<PathBuf>,
    /// One for each place that names one of them.
    pub errors: Diagnostics,
}

impl OutsideFiles {
    /// Those that an export of `items` would copy. A file that is missing cannot be copied.
    pub(super) fn among(monster: &Monster, items: &[PrintItem], is_whole: bool) -> Option<Self> {
        let folder = disk().real_path(Path::new(&beside(&monster.sources.own().name, ".")));
        let is_outside = |file: &PathBuf| !folder.as_ref().is_ok_and(|it| file.starts_with(it));
        let mut outside = Self::default();
        for (path, span) in named_files(monster, items, is_whole) {
            let Some(file) = disk().real_path(&path).ok().filter(is_outside) else {
                continue;
            };
            let message = format!(
                "an export would copy {}, which is outside the monster's folder",
                file.display()
            );
            let error = monster.sources.error(span, "outside-folder", message);
            outside.errors.push(error.help(
                "if it is yours to share, move it into that folder, or export with --allow-outside",
            ));
            outside.paths.insert(file);
        }
        (!outside.paths.is_empty()).then_some(outside)
    }
}
