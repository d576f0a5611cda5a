//! `keep`: stores a monster's present version beside its file.

use std::path::PathBuf;

use super::{CommandResult, Output, options};
use crate::text::one_line;
use crate::versions::{self, Keeping};

#[derive(clap::Args)]
pub(crate) struct Keep {
    /// A monster's file, which has a `version`
    monster: PathBuf,
    /// Copy pictures and fonts from outside the monster's folder too
    #[arg(long)]
    allow_outside: bool,
}

impl Keep {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let monster = options::load_monster(&self.monster)?;
        let Keeping { kept, was_kept } = versions::keep(&monster, self.allow_outside)?;
        let (version, file) = (kept.version, one_line(&kept.file.to_string_lossy()));
        out.line(match was_kept {
            true => {
                format!("Version {version} is kept already as {file}, and nothing has changed.")
            }
            false => format!("Kept version {version} of {} as {file}.", monster.name),
        })
    }
}
