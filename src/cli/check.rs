//! `check`: errors, and design advice as warnings.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use serde_json::json;

use super::options::any_source;
use super::{CommandResult, Failure, Output, notes};
use crate::format::vocabulary::Group;
use crate::format::{
    Diagnostic, ParsedFiles, Severity, Source, fetch_from_disk, file_kind, notes_on,
};
use crate::monster::{Monster, Party};
use crate::system::disk;
use crate::text::one_line;
use crate::wording::{NotSimulated, count};
use crate::{catalog, export, lint};

#[derive(clap::Args)]
pub(crate) struct Check {
    /// Monster, party and library files, folders of them, or bundled monsters
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on a warning too
    #[arg(long)]
    deny_warnings: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let sources: Vec<_> = self
            .paths
            .iter()
            .flat_map(|path| sources_at(path))
            .collect();
        for source in sources.iter().flatten() {
            let read = ParsedFiles::read_as(file_kind(source), source.clone(), &fetch_from_disk);
            notes::say(notes_on(read.sources.iter()));
        }
        let files = sources.len();
        let diagnose = |source: Result<Source, Diagnostic>| match source {
            Ok(source) => diagnose(source),
            Err(error) => (vec![error], None),
        };
        let (found, left_out): (Vec<_>, Vec<_>) = super::progress::while_busy("Checking", || {
            sources.into_par_iter().map(diagnose).unzip()
        });
        let found = found.concat();
        notes::say(left_out.into_iter().flatten());
        let errors = found
            .iter()
            .filter(|diagnostic| diagnostic.severity == Severity::Error)
            .count();
        let printed = if self.json {
            out.json(&json!({ "diagnostics": found.iter().map(as_json).collect::<Vec<_>>() }))
        } else {
            print(&found, files, errors, out)
        };
        // The status reports a failed check even if printing stopped early, as on a closed pipe.
        if errors > 0 || (self.deny_warnings && !found.is_empty()) {
            Err(Failure::Reported)
        } else {
            printed
        }
    }
}

fn print(found: &[Diagnostic], files: usize, errors: usize, out: &mut Output) -> CommandResult {
    for diagnostic in found {
        out.line(format_args!(
            "{}\n",
            diagnostic.render(out.stream.width, out.stream.colour)
        ))?;
    }
    let (files, errors, warnings) = (
        count(files, "file"),
        count(errors, "error"),
        count(found.len() - errors, "warning"),
    );
    out.line(format_args!("Checked {files}: {errors}, {warnings}."))
}

fn sources_at(path: &Path) -> Vec<Result<Source, Diagnostic>> {
    if !disk().is_folder(path) {
        return vec![any_source(path)];
    }
    notes::say(catalog::notes_on_misnamed(path));
    let refuse = |message: String| {
        vec![Err(Diagnostic::of_file(
            &path.to_string_lossy(),
            "unreadable",
            message,
        )
        .help("name a folder of .ron files"))]
    };
    match catalog::files_in(path) {
        Ok(files) if files.is_empty() => refuse("this folder holds no .ron file".to_owned()),
        Ok(files) => files.iter().map(|file| Source::open(file)).collect(),
        Err(error) => refuse(format!("this folder cannot be read: {error}")),
    }
}

/// A file's errors or else its warnings, and a note of any rules in it that are only words.
fn diagnose(source: Source) -> (Vec<Diagnostic>, Option<String>) {
    let file = one_line(&source.name);
    let note = |left_out: NotSimulated| Some(format!("{file}: {}", left_out.note()?));
    let found = match file_kind(&source) {
        Group::Party => Party::load(source).map(|party| {
            let left_out = NotSimulated::of(&party.monster, []);
            (lint::of_party(&party), note(left_out))
        }),
        Group::Library => Monster::library_errors(source).or((Vec::new(), None)),
        _ => Monster::load(source).map(|monster| {
            let advice = lint::all(&monster, &AtomicBool::new(false));
            let warnings = [advice, export::warnings(&monster)].concat();
            (warnings, note(NotSimulated::of(&monster, [])))
        }),
    };
    found.unwrap_or_else(|errors| (Vec::from_iter(errors), None))
}

fn as_json(diagnostic: &Diagnostic) -> serde_json::Value {
    let (line, column) = diagnostic.position();
    json!({
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "file": diagnostic.path(),
        "line": line,
        "column": column,
        "message": diagnostic.summary(),
    })
}
