//! `report`: a saved fight as Markdown.

use std::path::PathBuf;

use super::{CommandResult, Output};
use crate::playtest::{Autosave, SaveDir};

#[derive(clap::Args)]
pub(crate) struct Report {
    /// A saved fight: a file, or the name of one that was saved as it was played
    file: PathBuf,
    /// Add every branch, not only the line of play that the fight was left on
    #[arg(long)]
    all: bool,
}

impl Report {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let (playtest, _) = Autosave::open(&SaveDir::find(&self.file))?;
        let report = if self.all {
            playtest.report_with_branches()
        } else {
            playtest.report()
        };
        out.line(report.trim_end_matches('\n'))
    }
}
