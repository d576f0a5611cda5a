//! Saved objects for Tabletop Simulator, and what the community's mod needs to set the monster up.

mod expansion;
mod lua;
mod names;
mod objects;
mod sheets;
mod table;
mod terrain;

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde_json::Value;

use super::components::Components;
use super::files::NamedFile;
use super::progress::Progress;
use super::{ExportError, ExportRequest};
use crate::monster::Monster;
use crate::system::disk;
use crate::text::slug;
use table::Table;

/// The web address of the folder that the pictures will be put in, ending in a slash.
#[derive(Clone, Debug)]
pub(crate) struct BaseUrl(String);

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = text.trim().trim_end_matches('/');
        let rest = url
            .strip_prefix("https://")
            .or_else(|| url.strip_prefix("http://"));
        rest.filter(|rest| {
            !rest.contains(|c: char| c.is_whitespace() || c.is_control() || c == '?' || c == '#')
        })
        .map(|_| Self(format!("{url}/")))
        .ok_or(
            "write the address of a folder, such as https://example.org/cards, with no space, ? \
             or #",
        )
    }
}

/// Tells the user how to get the exported files into the game.
pub(super) fn advice(
    monster: &Monster,
    request: &ExportRequest,
    base_url: Option<&BaseUrl>,
) -> Vec<String> {
    let name = slug(&monster.name);
    let pictures = match base_url {
        Some(BaseUrl(url)) => format!("Upload the pictures to {url}"),
        None => "Leave the pictures where they are; other players see them only if you host them."
            .to_owned(),
    };
    let mut advice = vec![format!(
        "Copy {name}.json into Tabletop Simulator's Saves/Saved Objects folder. {pictures}"
    )];
    if request.selection.is_whole() {
        advice.push(format!(
            "{name}-archive.json and {name}.ttslua are for the community's mod."
        ));
        if request.selection.level.is_none() && monster.levels.len() > expansion::MAX_LEVELS {
            advice.push(format!(
                "The mod takes only the first {} levels.",
                expansion::MAX_LEVELS
            ));
        }
    }
    advice.push("This output has not been loaded in the game itself.".to_owned());
    advice
}

pub(super) fn write(
    components: &Components,
    request: &ExportRequest,
    base_url: Option<&BaseUrl>,
    progress: &Progress,
) -> Result<Vec<NamedFile>, ExportError> {
    let folder = match base_url {
        Some(BaseUrl(url)) => url.clone(),
        None => local_url(&request.out)?,
    };
    let (monster, is_whole) = (components.monster, request.selection.is_whole());
    let name = slug(&monster.name);
    let mut table = Table::new(components, folder);
    let mut files = Vec::new();
    table.add_decks(is_whole, progress)?;
    if is_whole {
        table.add_pieces()?;
        let showdown_page = table.add_rulebook()?;
        let archived = [table.objects.clone(), table.placeholders()].concat();
        let expansion = expansion::table(monster, &components.setups, &archived, showdown_page);
        files.push((
            format!("{name}.ttslua"),
            lua::module(&expansion).into_bytes(),
        ));
        files.push((
            format!("{name}-archive.json"),
            pretty(&archive(monster, archived)),
        ));
    }
    files.push((
        format!("{name}.json"),
        pretty(&objects::saved(&monster.name, table.objects)),
    ));
    Ok([table.pictures, files].concat())
}

/// An infinite bag that holds one bag of `contents`.
fn archive(monster: &Monster, contents: Vec<Value>) -> Value {
    let name = names::archive(monster);
    let mut archive =
        objects::infinite_bag(&name, "", objects::bag(&name, "Archive Bag", contents));
    archive["GUID"] = names::archive_guid(monster).into();
    objects::saved(&name, vec![archive])
}

fn pretty(saved: &Value) -> Vec<u8> {
    format!("{saved:#}").into_bytes()
}

/// The game takes what follows `file:///` as a plain path, with nothing escaped.
fn local_url(folder: &Path) -> Result<String> {
    let folder = disk().absolute(folder)?.join("");
    let folder = folder
        .to_str()
        .context("Tabletop Simulator needs a folder whose name is valid Unicode")?;
    Ok(format!("file:///{}", folder.trim_start_matches('/')))
}
