//! Finds typing mistakes on the command line that the argument parser would describe badly.

use std::path::Path;

use crate::catalog::{self, Kind};
use crate::format::DASHES;
use crate::system::disk;
use crate::text::{did_you_mean, nearest};

/// An error if the first argument is a misspelt command, which would be taken for a monster.
pub(super) fn misspelt_command(arguments: &[String], program: &clap::Command) -> Option<String> {
    let commands = || {
        program
            .get_subcommands()
            .map(clap::Command::get_name)
            .chain(["help"])
    };
    let (first, rest) = arguments.split_first()?;
    if let Some(command) = program.find_subcommand(first) {
        return command
            .has_subcommands()
            .then(|| misspelt_command(rest, command))?;
    }
    let path = Path::new(first);
    let is_file = || {
        disk().is_taken(path)
            || [Kind::Monster, Kind::Party]
                .iter()
                .any(|&kind| catalog::source(path, kind).is_ok())
    };
    let is_word = first.chars().all(char::is_alphabetic) && first != "help";
    let has_operand = rest.first().is_some_and(|next| !next.starts_with('-'));
    (is_word && (has_operand || nearest(first, commands()).is_some()) && !is_file()).then(|| {
        format!(
            "there is no command `{first}`; {}",
            did_you_mean(first, commands())
        )
    })
}

/// An error message if a flag or a number has a word processor's dash in place of a hyphen.
pub(super) fn dash_for_hyphen(arguments: &[String]) -> Option<String> {
    let has_dash = |argument: &&String| {
        let mut parts = argument.split('=');
        parts.any(|part| part.trim_start_matches('-').starts_with(DASHES))
            || argument
                .rsplit_once('=')
                .is_some_and(|(name, _)| name.ends_with(DASHES))
    };
    let argument = arguments.iter().find(has_dash)?;
    Some(format!(
        "`{argument}` has a dash where `-` or `--` is needed; type it again"
    ))
}
