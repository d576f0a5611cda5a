//! The dialogs for starting, resuming, annotating and writing out a fight, and what their replies do.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Playtesting;
use super::adjusting::Menu;
use crate::engine::{Adjustment, Roll};
use crate::playtest::{Answer, Autosave, Misfit, MomentId, Playtest};
use crate::storage;
use crate::tui::widgets::{
    Choice, PageViewer, PickList, Prompt, Question, diagnostics, typed_path,
};
use crate::tui::{Context, Play, Request, Tab};
use crate::wording::Wording;

pub(crate) enum Reply {
    Answers(Vec<Answer>),
    Adjust(Adjustment),
    Menu(Menu),
    Level(usize),
    Start(Play),
    Open(PathBuf),
    /// Turn down the offer to resume.
    Forget,
    /// Give up the unsaved fight for this one.
    Abandon(Box<(Playtest, Autosave)>),
    Quit,
    Restart,
    Replay,
    Note(String),
    AskName,
    Name(String),
    GoTo(MomentId),
    Rewind,
    Write {
        what: Writing,
        path: PathBuf,
        overwrite: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Writing {
    Report,
    Copy,
}

pub(crate) fn dice(prompt: &str, roll: Roll, typed: Option<char>) -> Prompt<Reply> {
    let typed = typed.map(String::from).unwrap_or_default();
    Prompt::new("Your dice", move |text| roll.read(text).map(Reply::Answers))
        .help(prompt)
        .continuing(&typed)
}

pub(crate) fn drawn_card(prompt: &str, cards: &[(String, Answer)]) -> PickList<Reply> {
    PickList::new(
        prompt,
        cards
            .iter()
            .map(|(name, answer)| Choice::new(name, Reply::Answers(vec![*answer]))),
    )
}

pub(crate) fn note(playtest: &Playtest) -> Prompt<Reply> {
    let prompt = Prompt::new("Note", |text| Ok(Reply::Note(text.to_owned())));
    prompt
        .help("It stays with this moment, in the log and in the report.")
        .starting_with(playtest.note().unwrap_or_default())
}

pub(crate) fn branches(playtest: &Playtest) -> PickList<Reply> {
    let branches = (1..).zip(playtest.branches()).map(|(number, branch)| {
        let name = branch.name.unwrap_or_else(|| format!("Branch {number}"));
        let detail = branch
            .parts_with
            .map_or("On this line of play.".to_owned(), |line| {
                format!("Instead: {line}")
            });
        let here = if branch.moment == playtest.moment() {
            " (here)"
        } else {
            ""
        };
        Choice::new(
            format!(
                "{name}: round {}, health {}{here}",
                branch.round, branch.health
            ),
            Reply::GoTo(branch.moment),
        )
        .detail(detail)
    });
    let name = Choice::new("Name this moment...", Reply::AskName)
        .detail("It joins this list, to come back to.");
    let rewind = Choice::new("Back to the start", Reply::Rewind)
        .detail("Space then replays this line step by step.");
    PickList::new("Branches", branches.chain([name, rewind]))
}

pub(crate) fn file_name(what: Writing, playtest: &Playtest) -> Prompt<Reply> {
    let (title, ending) = if what == Writing::Report {
        ("Write the report to", "md")
    } else {
        ("Save a copy as", "playtest")
    };
    let accept = move |text: &str| {
        if text.is_empty() {
            Err("Write a file name.".to_owned())
        } else {
            Ok(Reply::Write {
                what,
                path: typed_path(text),
                overwrite: false,
            })
        }
    };
    let help = "A name alone goes in the folder that kdmforge was started from.";
    Prompt::new(title, accept)
        .help(help)
        .starting_with(&format!("{}.{ending}", storage::slug(&playtest.title())))
}

pub(crate) fn monster_changed(playtest: &Playtest) -> Question<Reply> {
    let text = format!(
        "{} has been edited. This fight still uses the version that it began with, and stays saved.",
        playtest.matchup().monster.name
    );
    Question::new("The monster has changed", text)
        .way_out('k', "Keep playing the old version")
        .option(
            'p',
            "Replay these steps with the new version",
            Reply::Replay,
        )
        .option('r', "Restart with the new version", Reply::Restart)
}

fn unsaved(trouble: &str) -> Question<Reply> {
    Question::new(
        "The fight is not saved",
        format!("It could not be saved: {trouble}. Go back and press S to save it somewhere else."),
    )
    .way_out('b', "Go back")
}

pub(crate) fn quit_unsaved(trouble: &str) -> Question<Reply> {
    unsaved(trouble).option('q', "Quit, and lose it", Reply::Quit)
}

pub(crate) fn leave_unsaved(trouble: &str, next: Box<(Playtest, Autosave)>) -> Question<Reply> {
    unsaved(trouble).option('l', "Leave it, and lose it", Reply::Abandon(next))
}

impl Playtesting {
    pub(super) fn offer_to_resume(&mut self, context: &mut Context) {
        let Some(path) = context
            .save_dir
            .as_ref()
            .and_then(|save_dir| save_dir.unfinished())
        else {
            return;
        };
        let text = match Autosave::open(&path) {
            Ok((playtest, _)) => format!("{}. {}", playtest.title(), playtest.result().join(" ")),
            Err(_) => format!("{} was left unfinished.", path.display()),
        };
        self.popup.open(
            Question::new("Resume your last fight?", text)
                .option('r', "Resume it", Reply::Open(path))
                .option('n', "No; it stays saved, under L", Reply::Forget),
        );
        context.request(Request::Show(Tab::Playtest));
    }

    pub(super) fn ask_for_level(&mut self, context: &mut Context) {
        let Some(monster) = context.monster() else {
            return context.say("Select a monster that has no errors first, on F1.");
        };
        let levels = monster.levels.iter().enumerate().map(|(index, level)| {
            Choice::new(&level.name, Reply::Level(index)).detail(Wording::of(monster).deck(level))
        });
        self.popup.open(
            PickList::new(format!("Fight {} at", monster.name), levels)
                .starting_at(context.level()),
        );
    }

    fn ask_for_party(&mut self, level: usize, context: &mut Context) {
        context.select_level(level);
        let Some(monster) = context.monster() else {
            return;
        };
        let play = || Play::new(Arc::clone(monster), level);
        let parties = context.folder.parties();
        let suiting = context.folder.party_for(&monster.levels[level]);
        let suited = parties
            .iter()
            .position(|party| Arc::ptr_eq(party, &suiting));
        let against = parties.iter().map(|party| {
            Choice::new(
                &party.name,
                Reply::Start(Play {
                    party: Some(Arc::clone(party)),
                    ..play()
                }),
            )
            .detail(party.flavor.clone().unwrap_or_default())
        });
        let alone = Choice::new(
            "Deck only",
            Reply::Start(Play {
                deck_only: true,
                ..play()
            }),
        )
        .detail("No board: you deal the wounds.");
        self.popup.open(
            PickList::new("Against", against.chain([alone])).starting_at(suited.unwrap_or(0)),
        );
    }

    pub(super) fn ask_for_saved_fight(&mut self, context: &mut Context) {
        let fights = context
            .save_dir
            .as_ref()
            .map(|save_dir| save_dir.fights())
            .unwrap_or_default();
        if fights.is_empty() {
            return context
                .say("No fight has been saved yet. To open a file: kdmforge play --resume FILE");
        }
        let choice = |path: PathBuf| {
            Choice::new(
                crate::format::one_line(&path.file_stem().unwrap_or_default().to_string_lossy()),
                Reply::Open(path),
            )
        };
        self.popup.open(PickList::new(
            "Saved fights, newest first",
            fights.into_iter().map(choice),
        ));
    }

    pub(super) fn take_reply(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Adjust(adjustment) => self.adjust(adjustment, context),
            Reply::Menu(menu) => self.open_menu(menu, context),
            Reply::Level(level) => self.ask_for_party(level, context),
            Reply::Start(play) => self.start(play, context),
            Reply::Open(path) => match Autosave::open(&path) {
                Ok((playtest, autosave)) => self.begin(playtest, autosave, context),
                Err(errors) => self
                    .popup
                    .open(PageViewer::new("It cannot be opened", move |width| {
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
                self.use_edited(matches!(reply, Reply::Replay), context)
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
        session.autosaver.is_touched = true;
        match reply {
            Reply::Answers(answers) => drop(session.playtest.answer(&answers)),
            Reply::GoTo(moment) => drop(session.playtest.go_to(moment)),
            Reply::Note(note) => session.playtest.set_note(&note),
            Reply::Name(name) => session.playtest.set_name(&name),
            Reply::Rewind => session.playtest.rewind(),
            _ => {}
        }
    }

    fn use_edited(&mut self, replay: bool, context: &mut Context) {
        let Some((old, Some(monster))) = self
            .session
            .as_ref()
            .map(|session| (&session.playtest, session.edited.clone()))
        else {
            return;
        };
        let matchup = match old.rematch(&monster) {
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
            .for_each(|session| session.autosaver.is_touched |= replay);
        match stopped {
            Some(Misfit::Question(_) | Misfit::Unasked) => {
                context.say(
                    "The replay stops here, where the same rolls now lead to a different fight.",
                );
            }
            Some(why) => context.say(format!("The replay stops here: {why}.")),
            None => {}
        }
    }

    fn write(&mut self, what: Writing, path: &Path, overwrite: bool, context: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        let text = if what == Writing::Report {
            session.playtest.report()
        } else {
            session.playtest.to_text()
        };
        match if overwrite {
            storage::replace(path, text.as_bytes())
        } else {
            storage::create(path, text.as_bytes())
        } {
            Ok(()) => {
                if what == Writing::Copy {
                    session.autosaver.fall_back_on(path, context);
                }
                context.say(format!(
                    "Written to {}",
                    std::path::absolute(path)
                        .as_deref()
                        .unwrap_or(path)
                        .display()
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
                        .way_out('n', "No, keep it")
                        .option('y', "Yes, replace it", again),
                );
            }
            Err(error) => context.warn(format!("{} could not be written: {error}", path.display())),
        }
    }
}
