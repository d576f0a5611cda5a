//! Lays the whole set out and saves nothing, to tell beforehand what an export would refuse.

use std::collections::HashSet;
use std::path::PathBuf;

use super::components::Components;
use super::item::PrintItem;
use super::progress::Progress;
use super::{
    CardSelection, CardSize, ExportError, ExportRequest, Format, OutsideFiles, Paper, assets,
    design, selection,
};
use crate::format::Diagnostic;
use crate::monster::Monster;

/// What an export at the usual size would refuse. These are warnings, since the monster can still
/// be played.
pub(crate) fn warnings(monster: &Monster) -> Vec<Diagnostic> {
    let items = selection::contents(monster, None);
    let mut errors = assets::unusable_files(monster, &items);
    let outside = OutsideFiles::among(monster, &items, true);
    errors.extend(outside.into_iter().flat_map(|it| it.errors));
    if let Err(ExportError::Unprintable(unprintable)) = lay_out(monster, items) {
        errors.extend(unprintable);
    }
    let mut seen = HashSet::new();
    errors.retain(|it| seen.insert((it.path(), it.range.clone(), it.summary())));
    errors.into_iter().map(Diagnostic::warning).collect()
}

fn lay_out(monster: &Monster, items: Vec<PrintItem>) -> Result<(), ExportError> {
    let paper = Paper::A4;
    let request = ExportRequest {
        format: Format::Booklet { paper },
        size: CardSize::STANDARD,
        selection: CardSelection::default(),
        figures: false,
        allows_outside: false,
        out: PathBuf::new(),
    };
    let unwatched = Progress::new(0, &|_, _| {});
    let components = Components::new(monster, items, &request, design::WHITE, &unwatched)?;
    components.booklet(paper, request.figures).map(drop)
}
