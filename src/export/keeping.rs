//! The pictures and fonts of a kept version, which is shared as an export is and so obeys its rules.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;

use super::assets::{Asset, named_files, unusable_files};
use super::canvas::read_file;
use super::{OutsideFiles, selection};
use crate::format::Diagnostics;
use crate::monster::Monster;
use crate::system::disk;

/// Every picture and font of the whole set.
pub(crate) fn assets(monster: &Monster) -> Vec<Asset> {
    named_files(monster, &selection::contents(monster, None), true)
}

/// The bytes of each of the [`assets`], by where it really is. A file that is no picture or font is
/// never read whole.
pub(crate) fn assets_to_keep(
    monster: &Monster,
    allows_outside: bool,
) -> Result<BTreeMap<PathBuf, Vec<u8>>, Diagnostics> {
    let items = selection::contents(monster, None);
    let assets = named_files(monster, &items, true);
    if !allows_outside
        && let Some(outside) = OutsideFiles::of(monster, &assets, "keeping it", "keep")
    {
        return Err(outside.errors);
    }
    let mut errors = Diagnostics::default();
    errors.extend(unusable_files(monster, &items));
    errors.or(())?;
    let mut files = BTreeMap::new();
    for Asset { path, span, .. } in assets {
        let real = disk().real_path(&path).unwrap_or(path);
        if let Entry::Vacant(place) = files.entry(real) {
            let bytes = read_file(place.key()).map_err(|error| {
                let message = format!("{} cannot be read: {error:#}", place.key().display());
                monster.sources.error(span, "unreadable", message)
            })?;
            place.insert(bytes);
        }
    }
    Ok(files)
}
