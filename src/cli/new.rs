//! `new`: writes a monster or a party to start from.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::options::{load_monster, load_party};
use super::{CommandResult, Failure, Output, notes};
use crate::format::{Source, notes_on, template};
use crate::system::disk;
use crate::text::{one_line, slug};

#[derive(clap::Args)]
pub(crate) struct New {
    /// What it is called, such as "Marsh Heron". The file is named after it, in this folder
    name: String,
    /// Start from a copy of this monster (or party): a file, or a bundled one
    #[arg(long, value_name = "MONSTER")]
    from: Option<PathBuf>,
    /// Write a party of survivors instead
    #[arg(long)]
    party: bool,
}

impl New {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let name = one_line(&self.name);
        if name.ends_with(".ron") && name.contains(['/', '\\']) {
            return Err(Failure::WrongCall(
                "give it a name, not a path; its file is made in this folder".to_owned(),
            ));
        }
        let name = name.trim_end_matches(".ron").trim_end_matches(".party");
        if name.is_empty() {
            return Err(Failure::WrongCall(
                "give it a name, as in: kdmforge new \"Marsh Heron\"".to_owned(),
            ));
        }
        let text = match (&self.from, self.party) {
            (None, false) => template::monster(name),
            (None, true) => template::party(name),
            (Some(from), false) => template::copy(load_monster(from)?.sources.own(), name),
            (Some(from), true) => template::copy(&load_party(from)?.source, name),
        };
        let file = format!(
            "{}{}.ron",
            slug(name),
            if self.party { ".party" } else { "" }
        );
        disk()
            .create(Path::new(&file), text.as_bytes())
            .map_err(|error| match error.kind() {
                io::ErrorKind::AlreadyExists => {
                    anyhow!("{file} already exists, and is left as it is; choose another name")
                }
                _ => anyhow!("{file} cannot be written in this folder: {error}"),
            })?;
        notes::say(notes_on([&Source::new(&file, text)]));
        out.line(format_args!(
            "Wrote {file}. Open it in any text editor, or try:"
        ))?;
        if self.party {
            return out.line(format_args!("  kdmforge sim gloam-hound --party {file}"));
        }
        out.line(format_args!(
            "  kdmforge {file}          edit and playtest it"
        ))?;
        out.line(format_args!(
            "  kdmforge check {file}    errors and design advice"
        ))?;
        out.line(format_args!("  kdmforge health {file}   how long it lasts"))
    }
}
