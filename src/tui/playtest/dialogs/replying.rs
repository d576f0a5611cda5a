//! Carries out the reply to a dialog.

use std::io;
use std::path::Path;

use super::reply::{OutputFile, Reply};
use crate::playtest::{Autosave, ReplayError};
use crate::system::{disk, download_text};
use crate::text::file_name;
use crate::tui::playtest::PlaytestScreen;
use crate::tui::widgets::{Prompt, Question, TextDialog, diagnostics};
use crate::tui::{Context, Request, Tab};

impl PlaytestScreen {
    pub(crate) fn take_reply(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Adjust(adjustment) => self.adjust(adjustment, context),
            Reply::Command(action) => self.run_command(action, context),
            Reply::Menu(menu) => self.open_menu(menu, context),
            Reply::Level(level) => self.ask_for_party(level, context),
            Reply::Start(play) => self.start(play, context),
            Reply::Open(path) => match Autosave::open(&path) {
                Ok((playtest, autosave)) => self.begin(playtest, autosave, context),
                Err(errors) if errors.iter().any(|error| error.is_encoding_error()) => {
                    context.offer_to_convert(path)
                }
                Err(errors) => self
                    .popup
                    .open(TextDialog::new("It cannot be opened", move |width| {
                        diagnostics(&errors, width)
                    })),
            },
            Reply::Forget => {
                context
                    .save_dir
                    .iter()
                    .for_each(|save_dir| save_dir.forget());
                context.request(Request::Show(Tab::Monsters));
            }
            Reply::Abandon(next) => {
                self.session = None;
                self.begin(next.0, next.1, context);
            }
            Reply::Quit => {
                self.session = None;
                context.quit();
            }
            Reply::Restart | Reply::Replay => {
                self.switch_to_edited_monster(matches!(reply, Reply::Replay), context)
            }
            Reply::AskName => self.popup.open(Prompt::new("Name this moment", |text| {
                Ok(Reply::Name(text.to_owned()))
            })),
            Reply::Write {
                what,
                path,
                overwrite,
            } => self.write(what, &path, overwrite, context),
            about_the_fight => self.change_fight(about_the_fight),
        }
    }

    fn change_fight(&mut self, reply: Reply) {
        let Some(session) = &mut self.session else {
            return;
        };
        session.autosaver.has_unsaved_edits = true;
        session.cursor = None;
        match reply {
            Reply::Answers(answers) => session.answer(&answers),
            Reply::GoTo(moment) => session.playtest.go_to(moment),
            Reply::Note(note) => session.playtest.set_note(&note),
            Reply::Name(name) => session.playtest.set_name(&name),
            Reply::Rewind => session.playtest.rewind(),
            _ => {}
        }
    }

    fn switch_to_edited_monster(&mut self, replay: bool, context: &mut Context) {
        let Some((old, Some(monster))) = self
            .session
            .as_ref()
            .map(|session| (&session.playtest, session.edited.clone()))
        else {
            return;
        };
        let matchup = match old.matchup_with_edited(&monster) {
            Ok(matchup) => matchup,
            Err(why) => {
                return context.warn(format!(
                    "The new version cannot be used: {why}. N starts another fight."
                ));
            }
        };
        let (playtest, stopped) = if replay {
            old.replayed_with(matchup)
        } else {
            (old.restarted_with(matchup), None)
        };
        self.begin(playtest, Autosave::default(), context);
        self.session
            .iter_mut()
            .for_each(|session| session.autosaver.has_unsaved_edits |= replay);
        match stopped {
            Some(ReplayError::Question(_) | ReplayError::NotAsked) => {
                context.say(
                    "The replay stops here, where the same rolls now lead to a different fight.",
                );
            }
            Some(why) => context.say(format!("The replay stops here: {why}.")),
            None => {}
        }
    }

    fn write(&mut self, what: OutputFile, path: &Path, overwrite: bool, context: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        let text = if what == OutputFile::Report {
            session.playtest.report()
        } else {
            session.playtest.to_text()
        };
        if what == OutputFile::Report && download_text(&file_name(path), &text) {
            return context.say("The report is among this browser's downloads.");
        }
        match if overwrite {
            disk().replace(path, text.as_bytes())
        } else {
            disk().create(path, text.as_bytes())
        } {
            Ok(()) => {
                if what == OutputFile::Copy {
                    session.autosaver.fall_back_on(path, context);
                }
                context.say(format!(
                    "Written to {}",
                    disk().absolute(path).as_deref().unwrap_or(path).display()
                ));
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                let again = Reply::Write {
                    what,
                    path: path.to_owned(),
                    overwrite: true,
                };
                self.popup.open(
                    Question::new("That file exists", format!("Replace {}?", path.display()))
                        .cancel_option('n', "No, keep it")
                        .option('y', "Yes, replace it", again),
                );
            }
            Err(error) => context.warn(format!("{} could not be written: {error}", path.display())),
        }
    }
}
