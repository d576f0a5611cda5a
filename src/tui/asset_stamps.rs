//! Tells when a picture or a font has changed, though the monster that names it has not.

use std::path::PathBuf;

use crate::export;
use crate::monster::Monster;
use crate::system::{Stamp, disk};

/// Each of a monster's pictures and fonts, with its stamp if it was there.
#[derive(Default)]
pub(super) struct AssetStamps(Vec<(PathBuf, Option<Stamp>)>);

impl AssetStamps {
    pub(super) fn of(monster: &Monster) -> Self {
        let paths = export::assets(monster).into_iter().map(|it| it.path);
        Self(
            paths
                .map(|path| (path.clone(), disk().stamp(&path)))
                .collect(),
        )
    }

    pub(super) fn are_current(&self) -> bool {
        self.0.iter().all(|(path, was)| disk().stamp(path) == *was)
    }
}
