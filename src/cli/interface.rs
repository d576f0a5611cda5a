//! Opens the terminal interface, which is what `kdmforge` does when given no command.

use std::path::PathBuf;

use anyhow::anyhow;

use super::CommandResult;
use crate::system::terminal;
use crate::tui::{self, Request};
use crate::workspace::Folder;

#[derive(clap::Args)]
pub(crate) struct Interface {
    /// Open the interface on this monster or folder [default: monsters/, and the bundled monsters]
    #[arg(value_name = "MONSTER or FOLDER")]
    target: Option<PathBuf>,
}

impl Interface {
    pub(crate) fn run(self) -> CommandResult {
        open(Folder::open(self.target.as_deref())?, None)
    }
}

/// Opens the interface on `folder`, at the screen that serves `request` if there is one.
pub(super) fn open(folder: Folder, request: Option<Request>) -> CommandResult {
    if !terminal::is_interactive() {
        return Err(anyhow!(
            "the interface needs a terminal, and there is none here\nThese commands work without \
             one: list, show, check, health, sim and export. See `kdmforge --help`."
        )
        .into());
    }
    Ok(tui::run(folder, request)?)
}
