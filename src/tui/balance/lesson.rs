//! Adds a lesson to the party's file, as an order against this one monster.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use super::apply::file_changed_error;
use super::pages::PageContent;
use crate::format::{Source, bundled};
use crate::monster::Party;
use crate::system::disk;
use crate::tui::Context;

/// Keeps the lesson under the cursor.
pub(super) fn keep(content: &PageContent, context: &mut Context) {
    let party = content
        .fights
        .as_ref()
        .and_then(|it| it.0.matchup.party.as_ref());
    let Some((lesson, party)) = content.lesson.as_ref().zip(party) else {
        return context.say("There is no lesson here to make an order of.");
    };
    match add_order(
        party,
        lesson.text_against(&party.monster.name),
        context.folder.root(),
    ) {
        Ok(path) => {
            context.refresh(None);
            context.say(format!("The order is now in {}.", path.display()));
        }
        Err(error) => context.warn(format!("Nothing was changed: {error:#}.")),
    }
}

/// Rewrites the party's file, unless it has changed since it was loaded. A bundled party gets a
/// copy in `folder`, which takes its place.
fn add_order(party: &Party, order: String, folder: &Path) -> Result<PathBuf> {
    let Source { name, text } = party.source_with_orders(&[order]).map_err(Error::msg)?;
    let original = name.strip_prefix(bundled::PREFIX);
    if let Some(original) = original.and_then(|it| bundled::find(bundled::PARTIES, it).ok()) {
        return Ok(disk().create_numbered(folder, original.name, "party.ron", text.as_bytes())?);
    }
    let path = PathBuf::from(name);
    if !Source::open(&path).is_ok_and(|now| now.text == party.source.text) {
        return Err(file_changed_error());
    }
    disk().replace(&path, text.as_bytes())?;
    Ok(path)
}
