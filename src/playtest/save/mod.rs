//! Writes a playtest to a self-contained file, and reads one back.

mod autosave;
mod dir;
mod files;
mod format1;
mod format1_answers;
mod format2;
mod subtractions;
mod syntax;

use std::sync::Arc;

pub(crate) use autosave::Autosave;
pub(crate) use dir::SaveDir;
pub(crate) use files::find_edited_version;

use super::{Playtest, RULES};
use crate::format::{Diagnostic, Diagnostics, Source};

impl Playtest {
    pub(crate) fn to_text(&self) -> String {
        self.snapshot().to_text()
    }

    /// Opens a save of any format. It stops at the first thing that is wrong, and says what.
    pub(crate) fn from_source(source: Source) -> Result<Self, Diagnostics> {
        let source = Arc::new(source);
        refuse_if_newer(&source, "format", format2::FORMAT)?;
        let opened = if needs_converting(&source) {
            refuse_if_newer(&source, "rules", format1::RULES)?;
            format1::convert(syntax::parse(&source)?)
        } else {
            refuse_if_newer(&source, "rules", RULES)?;
            format2::open(syntax::parse(&source)?)
        };
        Ok(opened.map_err(|why| syntax::damaged(&source, &why))?)
    }
}

fn needs_converting(source: &Source) -> bool {
    syntax::version(source, "format") == Some(1)
}

fn refuse_if_newer(source: &Source, field: &str, newest: u32) -> Result<(), Diagnostic> {
    let Some(version) = syntax::version(source, field).filter(|&it| it > newest.into()) else {
        return Ok(());
    };
    let message = format!(
        "this fight was saved by a newer kdmforge: it has {field} {version}, and this one reads \
         up to {newest}"
    );
    Err(Diagnostic::of_file(&source.name, "newer-format", message)
        .help("install a newer kdmforge to open it; the file has been left as it is"))
}
