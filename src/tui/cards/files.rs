//! Opening, creating and saving monsters, so that no version is ever lost.

use std::io;
use std::path::Path;

use super::draft::Draft;
use super::editor::Editor;
use super::{Answer, Cards, external};
use crate::format::edit::quote;
use crate::format::{FORMAT, template};
use crate::storage;
use crate::tui::Context;
use crate::tui::widgets::{Prompt, Question};

/// What the user was about to do when unsaved changes came up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Then {
    Stay,
    Quit,
    /// Go on to the monster that is selected now.
    Switch,
    NewMonster,
    External,
}

/// Which version keeps the file's name.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    Mine,
    Disk,
}

impl Cards {
    /// Shows the selected monster as its file has it, unless unsaved changes are in the way.
    pub(super) fn follow(&mut self, context: &mut Context) {
        let entry = context.entry();
        let Some(editor) = &mut self.editor else {
            self.editor = Draft::open(entry).map(Editor::new);
            return;
        };
        let changed = editor.draft.rival().is_ok_and(|rival| rival.is_some());
        match (editor.draft.name() == entry.name, editor.draft.is_dirty()) {
            (false, true) if self.popup.is_open() => {}
            (false, true) => self.once_saved(Then::Switch, context),
            (true, true) if changed => {
                context.warn("Another program has changed this file. When you save, both versions will be kept.");
            }
            (true, _) if !changed => editor.draft.load(),
            (same, _) => {
                // A question about the old text must not change the new.
                if editor.is_asking() {
                    self.popup.close();
                }
                let old = self.editor.take().filter(|_| same);
                self.editor = Draft::open(entry).map(|draft| Editor::new(draft).placed_as(old));
            }
        }
    }

    /// Goes on to `then`, first asking what to do with any unsaved changes.
    pub(super) fn once_saved(&mut self, then: Then, context: &mut Context) {
        let Some(draft) = self.editor.as_ref().map(|editor| &editor.draft) else {
            return self.proceed(then, context);
        };
        let name = draft.document().record().text("name");
        let question = if draft.is_dirty() {
            let question = Question::new(
                "Unsaved changes",
                format!("{name} has changes that are not saved."),
            )
            .option('s', "Save them", Answer::Save(then))
            .option('d', "Discard them", Answer::Discard(then));
            match then {
                Then::Switch => {
                    question.option('c', format!("Carry on editing {name}"), Answer::GoBack)
                }
                _ => question.way_out('c', "Carry on editing"),
            }
        } else if then == Then::External && draft.path().is_none() {
            let text =
                format!("{name} is built into kdmforge. Make a copy of your own, and open that?");
            Question::yes_or_no("Bundled monster", text, Answer::Save(then))
        } else {
            return self.proceed(then, context);
        };
        self.popup.open(question);
    }

    pub(super) fn proceed(&mut self, then: Then, context: &mut Context) {
        match then {
            Then::Stay => {}
            Then::Quit => context.quit(),
            Then::Switch => self.follow(context),
            Then::NewMonster => {
                let accept = |name: &str| match name {
                    "" => Err("Type a name. You can change it later.".to_owned()),
                    name => Ok(Answer::Named(name.to_owned())),
                };
                self.popup
                    .open(Prompt::new("New monster", accept).help("What is it called?"));
            }
            Then::External => {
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
                match path.map(|path| external::command(path, line)) {
                    Some(command) => context.hand_over(command),
                    None => {
                        context.warn("A bundled monster has no file. Press e again to make a copy.")
                    }
                }
            }
        }
    }

    pub(super) fn save(&mut self, then: Then, context: &mut Context) {
        let Some(draft) = self.editor.as_ref().map(|editor| &editor.draft) else {
            return;
        };
        match draft.rival() {
            Ok(None) => self.write("", then, context),
            Ok(Some(_)) => {
                let file = file_name(draft.path().unwrap_or(Path::new("")));
                let text = format!(
                    "Another program has changed {file} since you opened it. Which version should have that name? \
                     The other is kept too, in a new file beside it."
                );
                let question = Question::new("The file has changed", text)
                    .option(
                        'm',
                        "Mine, from this screen",
                        Answer::Reconcile(Keep::Mine, then),
                    )
                    .option(
                        'o',
                        "The other program's",
                        Answer::Reconcile(Keep::Disk, then),
                    )
                    .way_out('c', "Carry on editing, and save nothing yet");
                self.popup.open(question);
            }
            Err(error) => context.warn(not_saved(&error)),
        }
    }

    pub(super) fn reconcile(&mut self, keep: Keep, then: Then, context: &mut Context) {
        let Some(draft) = self.editor.as_mut().map(|editor| &mut editor.draft) else {
            return;
        };
        let folder = context.folder.root();
        let aside = match keep {
            Keep::Mine => draft.rival().and_then(|it| {
                it.map(|it| draft.set_aside(folder, "-other", &it))
                    .transpose()
            }),
            Keep::Disk => draft
                .set_aside(folder, "-mine", &draft.encoded().bytes)
                .map(Some),
        };
        match (aside.map(|path| path.as_deref().map(file_name)), keep) {
            (Err(error), _) => context.warn(not_saved(&error)),
            (Ok(None), _) => self.write("", then, context),
            (Ok(Some(aside)), Keep::Mine) => {
                self.write(&format!(" The other version is in {aside}."), then, context)
            }
            (Ok(Some(aside)), Keep::Disk) => {
                draft.revert();
                context.refresh(None);
                self.follow(context);
                context.say(format!("Your version is in {aside}."));
                self.proceed(then, context);
            }
        }
    }

    fn write(&mut self, remark: &str, then: Then, context: &mut Context) {
        let Some(draft) = self.editor.as_mut().map(|editor| &mut editor.draft) else {
            return;
        };
        let is_copy = draft.path().is_none();
        let converted = match draft.save(context.folder.root()) {
            Ok(converted) => converted,
            Err(error) => return context.warn(not_saved(&error)),
        };
        let what = if is_copy { "your own copy as " } else { "" };
        let converted = if converted {
            " It is now in UTF-8, to hold the new letters."
        } else {
            ""
        };
        let broken = if draft.errors.is_empty() {
            ""
        } else {
            " It cannot be played until its errors are mended."
        };
        let file = draft.path().map(file_name).unwrap_or_default();
        context.say(format!("Saved {what}{file}.{remark}{converted}{broken}"));
        context.refresh(draft.path().filter(|_| then != Then::Switch));
        self.proceed(then, context);
    }

    pub(super) fn offer_starts(&mut self, name: &str) {
        let create = |text| Answer::Create {
            name: name.to_owned(),
            text,
        };
        let question = Question::new("New monster", format!("What shall {name} start from?"))
            .option(
                'n',
                "Nothing: a basic action, one level and no cards",
                create(bare_monster(name)),
            )
            .option(
                'e',
                "An example that already fights, with a few cards",
                create(template::monster(name)),
            );
        self.popup.open(question);
    }

    pub(super) fn create(&mut self, name: &str, text: &str, context: &mut Context) {
        match storage::create_numbered(
            context.folder.root(),
            &storage::slug(name),
            "ron",
            text.as_bytes(),
        ) {
            Ok(path) => {
                context.refresh(Some(&path));
                self.follow(context);
                self.editor.iter_mut().for_each(Editor::go_to_cards);
                context.say(format!(
                    "Made {}. Enter opens a row, and ? lists the keys.",
                    file_name(&path)
                ));
            }
            Err(error) => context.warn(not_saved(&error)),
        }
    }

    /// When the interface is ended without the question, unsaved changes go to a file of their own.
    pub(super) fn rescue(&self, context: &mut Context) {
        if let Some(draft) = self
            .editor
            .as_ref()
            .map(|editor| &editor.draft)
            .filter(|draft| draft.is_dirty())
        {
            match draft.set_aside(context.folder.root(), "-unsaved", &draft.encoded().bytes) {
                Ok(path) => context.say(format!("Your unsaved changes are in {}", path.display())),
                Err(error) => {
                    context.warn(format!("Your unsaved changes could not be kept: {error}"))
                }
            }
        }
    }
}

/// The least that is a monster.
fn bare_monster(name: &str) -> String {
    format!(
        "Monster(
    format: {FORMAT},
    name: {},
    basic_action: [
        PickTarget([[Closest, Threat, InView], [Closest]]),
        Flow,
        MoveAndAttack(speed: 2, accuracy: 2, damage: 1),
    ],
    cards: [],
    levels: [
        Level(number: 1, movement: 6, toughness: 8),
    ],
)
",
        quote(name)
    )
}

fn not_saved(error: &io::Error) -> String {
    format!(
        "Not saved: {error}. Check that you may write to the file and its folder, then try again."
    )
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
