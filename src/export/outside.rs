//! Pictures and fonts from outside the monster's folder.
//!
//! A stranger's monster can name any file on the disk, and an export is made to be shared. So those
//! are copied only once the user has agreed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::assets::{Asset, named_files};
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
    pub(super) fn among(
        monster: &Monster,
        items: &[PrintItem],
        has_more_than_cards: bool,
    ) -> Option<Self> {
        let assets = named_files(monster, items, has_more_than_cards);
        Self::of(monster, &assets, "an export", "export")
    }

    /// Those among `assets`. The errors say that `copier` would copy them, and which `command` to
    /// give again.
    pub(super) fn of(
        monster: &Monster,
        assets: &[Asset],
        copier: &str,
        command: &str,
    ) -> Option<Self> {
        let folder = disk().real_path(Path::new(&beside(&monster.sources.own().name, ".")));
        let is_outside = |file: &PathBuf| !folder.as_ref().is_ok_and(|it| file.starts_with(it));
        let mut outside = Self::default();
        for Asset { path, span, .. } in assets {
            let Some(file) = disk().real_path(path).ok().filter(is_outside) else {
                continue;
            };
            let message = format!(
                "{copier} would copy {}, which is outside the monster's folder",
                file.display()
            );
            let error = monster.sources.error(*span, "outside-folder", message);
            outside.errors.push(error.help(format!(
                "if it is yours to share, move it into that folder, or {command} with \
                 --allow-outside"
            )));
            outside.paths.insert(file);
        }
        (!outside.paths.is_empty()).then_some(outside)
    }
}
