//! Opens and saves monsters, so that no version is ever lost.

use std::io;
use std::path::Path;

use crate::system::TextEditor;
use crate::text::file_name;
use crate::tui::Context;
use crate::tui::cards::form::draft::Draft;
use crate::tui::cards::form::editor::Editor;
use crate::tui::cards::{CardsReply, CardsScreen};
use crate::tui::widgets::{Prompt, Question};
use crate::workspace::FileEntry;

/// What the user was about to do when unsaved changes came up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AfterSave {
    Stay,
    Quit,
    /// Go on to the monster that is selected now.
    Switch,
    NewMonster,
    ExternalEditor,
}

/// Which version keeps the file's name.
#[derive(Clone, Copy)]
pub(crate) enum KeepVersion {
    Mine,
    Disk,
}

impl CardsScreen {
    /// Shows the selected monster as its file has it, unless unsaved changes are in the way.
    pub(crate) fn show_selected(&mut self, context: &mut Context) {
        let entry = context.entry();
        let Some(editor) = &mut self.editor else {
            return self.open(entry);
        };
        let changed = editor
            .draft
            .changed_on_disk()
            .is_ok_and(|bytes| bytes.is_some());
        match (editor.draft.name() == entry.name, editor.draft.is_dirty()) {
            (false, true) if self.popup.is_open() => {}
            (false, true) => self.ask_to_save_then(AfterSave::Switch, context),
            (true, true) if changed => {
                context.warn(
                    "Another program has changed this file. When you save, both \
                     versions will be kept.",
                );
            }
            (true, _) if !changed => editor.draft.load(),
            _ => {
                // The answer to a dialog about the old text must not be applied to the new text.
                if editor.is_asking() {
                    self.popup.close();
                }
                self.open(entry);
            }
        }
    }

    fn open(&mut self, entry: &FileEntry) {
        if let Some(mut old) = self.editor.take() {
            old.pause();
            self.closed.insert(old.draft.name().to_owned(), old);
        }
        self.editor = Draft::open(entry).map(Editor::new);
        if let Some(editor) = &mut self.editor
            && let Some(old) = self.closed.remove(editor.draft.name())
        {
            editor.carry_on_from(old);
        }
    }

    /// Goes on to `then`, first asking what to do with any unsaved changes.
    pub(crate) fn ask_to_save_then(&mut self, then: AfterSave, context: &mut Context) {
        let Some(draft) = self.editor.as_ref().map(|editor| &editor.draft) else {
            return self.proceed(then, context);
        };
        let name = draft.title();
        let question = if draft.is_dirty() {
            let question = Question::new(
                "Unsaved changes",
                format!("{name} has changes that are not saved."),
            )
            .option('s', "Save them", CardsReply::Save(then))
            .option('d', "Discard them", CardsReply::Discard(then));
            match then {
                AfterSave::Switch => {
                    question.option('c', format!("Carry on editing {name}"), CardsReply::GoBack)
                }
                _ => question.cancel_option('c', "Carry on editing"),
            }
        } else if then == AfterSave::ExternalEditor && draft.path().is_none() {
            let text =
                format!("{name} is built into kdmforge. Make a copy of your own, and open that?");
            Question::yes_or_no("Bundled monster", text, CardsReply::Save(then))
        } else {
            return self.proceed(then, context);
        };
        self.popup.open(question);
    }

    pub(crate) fn proceed(&mut self, then: AfterSave, context: &mut Context) {
        match then {
            AfterSave::Stay => {}
            AfterSave::Quit => context.quit(),
            AfterSave::Switch => self.show_selected(context),
            AfterSave::NewMonster => {
                let accept = |name: &str| match name {
                    "" => Err("Type a name. You can change it later.".to_owned()),
                    name => Ok(CardsReply::NewName(name.to_owned())),
                };
                self.popup.open(
                    Prompt::new("New monster, party or library", accept).help("What is it called?"),
                );
            }
            AfterSave::ExternalEditor => {
                let (path, line) = match &self.editor {
                    Some(editor) => (editor.draft.path(), editor.line()),
                    None => (
                        context.path(),
                        context
                            .entry()
                            .errors
                            .first()
                            .map_or(1, |error| error.position().0),
                    ),
                };
                match path.map(|path| TextEditor::at(path, line)) {
                    Some(command) => context.run_external(command),
                    None => {
                        context.warn("A bundled monster has no file. Press e again to make a copy.")
                    }
                }
            }
        }
    }

    pub(crate) fn save(&mut self, then: AfterSave, context: &mut Context) {
        let Some(draft) = self.editor.as_ref().map(|editor| &editor.draft) else {
            return;
        };
        match draft.changed_on_disk() {
            Ok(None) => self.write("", then, context),
            Ok(Some(_)) => {
                let file = file_name(draft.path().unwrap_or(Path::new("")));
                let text = format!(
                    "Another program has changed {file} since you opened it. \
                     Which version should have that name? \
                     The other is kept too, in a new file beside it."
                );
                let question = Question::new("The file has changed", text)
                    .option(
                        'm',
                        "Mine, from this screen",
                        CardsReply::ResolveConflict(KeepVersion::Mine, then),
                    )
                    .option(
                        'o',
                        "The other program's",
                        CardsReply::ResolveConflict(KeepVersion::Disk, then),
                    )
                    .cancel_option('c', "Carry on editing, and save nothing yet");
                self.popup.open(question);
            }
            Err(error) => context.warn(not_saved(&error)),
        }
    }

    /// Saves any changes, unless that would need an answer. The notice of the change stays in view.
    /// The folder's watcher has the file read again later, so that the key is answered first.
    pub(crate) fn save_unasked(&mut self, context: &mut Context) {
        let draft = self.editor.as_mut().map(|editor| &mut editor.draft);
        let Some(draft) =
            draft.filter(|it| it.is_dirty() && matches!(it.changed_on_disk(), Ok(None)))
        else {
            return;
        };
        let is_copy = draft.path().is_none();
        if let Err(error) = draft.save_unasked(context.folder.root()) {
            return context.warn(not_saved(&error));
        }
        if is_copy {
            context.say("This is now your own copy. The bundled monster stays as it was.");
            context.refresh(draft.path());
        }
    }

    /// Gives the file's name to the version to `keep`, and writes the other to a new file.
    pub(crate) fn resolve_conflict(
        &mut self,
        keep: KeepVersion,
        then: AfterSave,
        context: &mut Context,
    ) {
        let Some(draft) = self.editor.as_mut().map(|editor| &mut editor.draft) else {
            return;
        };
        let folder = context.folder.root();
        let aside = match keep {
            KeepVersion::Mine => match draft.changed_on_disk() {
                Ok(Some(bytes)) => draft.write_new_file(folder, "-other", &bytes).map(Some),
                Ok(None) => Ok(None),
                Err(error) => Err(error),
            },
            KeepVersion::Disk => draft
                .write_new_file(folder, "-mine", draft.text().as_bytes())
                .map(Some),
        };
        match (aside.map(|path| path.as_deref().map(file_name)), keep) {
            (Err(error), _) => context.warn(not_saved(&error)),
            (Ok(None), _) => self.write("", then, context),
            (Ok(Some(aside)), KeepVersion::Mine) => {
                self.write(&format!(" The other version is in {aside}."), then, context)
            }
            (Ok(Some(aside)), KeepVersion::Disk) => {
                draft.revert();
                context.refresh(None);
                self.show_selected(context);
                context.say(format!("Your version is in {aside}."));
                self.proceed(then, context);
            }
        }
    }

    fn write(&mut self, remark: &str, then: AfterSave, context: &mut Context) {
        let Some(draft) = self.editor.as_mut().map(|editor| &mut editor.draft) else {
            return;
        };
        let is_copy = draft.path().is_none();
        if let Err(error) = draft.save(context.folder.root()) {
            return context.warn(not_saved(&error));
        }
        let what = if is_copy { "your own copy as " } else { "" };
        let broken = if draft.errors.is_empty() {
            ""
        } else {
            " It cannot be used until its errors are mended."
        };
        let file = draft.path().map(file_name).unwrap_or_default();
        context.say(format!("Saved {what}{file}.{remark}{broken}"));
        context.refresh(draft.path().filter(|_| then != AfterSave::Switch));
        self.proceed(then, context);
    }

    /// Writes unsaved changes to a new file, for when the interface ends without asking about them.
    pub(crate) fn save_unsaved_copy(&self, context: &mut Context) {
        if let Some(draft) = self
            .editor
            .as_ref()
            .map(|editor| &editor.draft)
            .filter(|draft| draft.is_dirty())
        {
            match draft.write_new_file(context.folder.root(), "-unsaved", draft.text().as_bytes()) {
                Ok(path) => {
                    context.say(format!("Your unsaved changes are in {}", path.display()));
                    context
                        .drafts
                        .as_mut()
                        .and_then(|drafts| drafts.keep(None).ok());
                }
                Err(error) => {
                    context.warn(format!("Your unsaved changes could not be kept: {error}"))
                }
            }
        }
    }
}

pub(super) fn not_saved(error: &io::Error) -> String {
    format!(
        "Not saved: {error}. Check that you may write to the file and its folder, then try again."
    )
}
