//! `diff`: what has changed since an earlier version, in the cards' English.

use std::path::PathBuf;

use super::{CommandResult, Output, options};
use crate::versions::Changes;

#[derive(clap::Args)]
pub(crate) struct Diff {
    /// A monster's file, or the name of a bundled one
    monster: PathBuf,
    /// A version that `keep` has stored, such as 0.2, or an older file
    #[arg(long, value_name = "VERSION")]
    since: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Diff {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let monster = options::load_monster(&self.monster)?;
        let earlier = options::load_monster(&options::earlier(&monster, &self.since)?)?;
        let changes = Changes::between(&earlier, &monster);
        match self.json {
            true => out.json(&changes),
            false => out.line(changes.markdown()),
        }
    }
}
