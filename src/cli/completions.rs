//! `completions`: a script that lets a shell complete commands and flags.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Arguments, CommandResult, Output};

#[derive(clap::Args)]
#[command(after_help = "Example, for bash:\n  kdmforge completions bash > \
    ~/.local/share/bash-completion/completions/kdmforge")]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        // The generator panics if it cannot write, so it writes to a buffer first.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut Arguments::command(),
            "kdmforge",
            &mut script,
        );
        out.line(String::from_utf8_lossy(&script).trim_end())
    }
}
