//! Keeps a draft of every change, and offers an abandoned one at the next start.

use std::path::Path;

use super::saving::not_saved;
use crate::format::{Source, bundled};
use crate::system::disk;
use crate::text::slug;
use crate::tui::cards::form::draft::Draft;
use crate::tui::cards::form::editor::Editor;
use crate::tui::cards::{CardsReply, CardsScreen};
use crate::tui::widgets::Question;
use crate::tui::{Context, Request, Tab};
use crate::workspace::{Abandoned, DraftStore, UnsavedChanges};

impl CardsScreen {
    /// Brings the draft on disk up to date, and returns whether it could.
    pub(crate) fn store_draft(&self, context: &mut Context) -> bool {
        let unsaved = self
            .editor
            .as_ref()
            .map(|editor| &editor.draft)
            .filter(|draft| draft.is_dirty());
        let changes = unsaved.map(|draft| UnsavedChanges {
            file: absolute_name(draft.name()),
            title: draft.title(),
            saved: draft.saved_text().to_owned(),
            edited: draft.text().to_owned(),
        });
        let outcome = context
            .drafts
            .as_mut()
            .map_or(Ok(()), |drafts| drafts.keep(changes));
        if let Err(error) = &outcome {
            context.warn(format!("No draft could be kept ({error}), so save often."));
        }
        outcome.is_ok()
    }

    pub(crate) fn offer_abandoned_draft(&mut self, context: &mut Context) {
        self.abandoned = context.drafts.as_ref().and_then(DraftStore::abandoned);
        let Some(Abandoned { changes, .. }) = &self.abandoned else {
            return;
        };
        let text = format!(
            "kdmforge ended before your changes to {} were saved.",
            changes.title
        );
        self.popup.open(
            Question::new("Unsaved changes", text)
                .option('r', "Recover them", CardsReply::Recover)
                .option('d', "Discard them", CardsReply::DiscardAbandoned)
                .cancel_option('l', "Ask again at the next start"),
        );
        if context.is_showing(Tab::Monsters) {
            context.request(Request::Show(Tab::Cards));
        }
    }

    pub(crate) fn discard_abandoned_draft(&mut self, context: &mut Context) {
        self.abandoned
            .take()
            .into_iter()
            .for_each(Abandoned::remove);
        self.offer_abandoned_draft(context);
    }

    /// Puts the changes back in the forms. If their file has changed, is gone or is not in the open
    /// folder, they go to a new file instead.
    pub(crate) fn recover(&mut self, context: &mut Context) {
        let Some(abandoned) = self.abandoned.take() else {
            return;
        };
        let changes = &abandoned.changes;
        if let Some((index, draft)) = reopened(changes, context) {
            context.select(index);
            self.editor = Some(Editor::new(draft));
            context.say("Your changes are back. Press s to save them, or u to undo them.");
            if self.store_draft(context) {
                abandoned.remove();
            }
            return;
        }
        let file = Path::new(&changes.file);
        let (folder, stem) = match (
            file.parent().filter(|it| disk().is_folder(it)),
            file.file_stem(),
        ) {
            (Some(folder), Some(stem)) => (folder, stem.to_string_lossy().into_owned()),
            _ => (context.folder.root(), slug(&changes.title)),
        };
        match disk().create_numbered(
            folder,
            &format!("{stem}-unsaved"),
            "ron",
            changes.edited.as_bytes(),
        ) {
            Ok(path) => {
                context.refresh(None);
                context.say(format!(
                    "Your changes are in a new file: {}",
                    path.display()
                ));
                abandoned.remove();
                self.offer_abandoned_draft(context);
            }
            Err(error) => context.warn(not_saved(&error)),
        }
    }
}

/// The index of the entry that `changes` were made to, and a draft with them applied. None if the
/// file is not listed, or has changed since.
fn reopened(changes: &UnsavedChanges, context: &Context) -> Option<(usize, Draft)> {
    let entries = context.folder.entries();
    let index = entries
        .iter()
        .position(|entry| absolute_name(&entry.name) == changes.file)?;
    let mut draft = Draft::open(&entries[index]).filter(|draft| draft.text() == changes.saved)?;
    draft.replace(Source::new(draft.name(), &changes.edited))?;
    Some((index, draft))
}

/// `name` as an absolute path, unless it names a bundled monster.
fn absolute_name(name: &str) -> String {
    match disk().absolute(Path::new(name)) {
        Ok(path) if !name.starts_with(bundled::PREFIX) => path.to_string_lossy().into_owned(),
        _ => name.to_owned(),
    }
}
