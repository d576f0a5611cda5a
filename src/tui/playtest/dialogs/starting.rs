//! The dialogs that start a fight, or open a saved one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::reply::Reply;
use crate::playtest::Autosave;
use crate::system::disk;
use crate::tui::playtest::PlaytestScreen;
use crate::tui::widgets::{Choice, PickList, Question};
use crate::tui::{Context, Play, Request, Tab};
use crate::wording::Wording;

impl PlaytestScreen {
    pub(crate) fn offer_to_resume(&mut self, context: &mut Context) {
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
        // If the Cards screen has asked to be shown, to recover unsaved changes, it goes first.
        // This dialog then waits on the Playtest screen.
        if !context.has_request() {
            context.request(Request::Show(Tab::Playtest));
        }
    }

    pub(crate) fn ask_for_level(&mut self, context: &mut Context) {
        let Some(monster) = context.sound_monster() else {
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

    pub(super) fn ask_for_party(&mut self, level: usize, context: &mut Context) {
        context.select_level(level);
        let Some(monster) = context.monster() else {
            return;
        };
        let play = || Play::new(Arc::clone(monster), level);
        let parties = context.folder.parties();
        // A party that was picked by hand for the last fight is likely to be wanted again.
        let last = self.session.as_ref().map(|it| it.playtest.matchup());
        let picked = last.and_then(|last| {
            let usual = context.folder.party_for(&last.level);
            last.party.clone().filter(|party| party.name != usual.name)
        });
        let suiting = picked.unwrap_or_else(|| context.folder.party_for(&monster.levels[level]));
        let suited = parties.iter().position(|party| party.name == suiting.name);
        let against = parties.iter().map(|party| {
            Choice::new(
                &party.name,
                Reply::Start(Play {
                    party: Some(Arc::clone(party)),
                    ..play()
                }),
            )
            .detail(party.about())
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
            PickList::new("Against", [alone].into_iter().chain(against))
                .starting_at(suited.unwrap_or(0) + 1),
        );
    }

    pub(crate) fn ask_for_saved_fight(&mut self, context: &mut Context) {
        let fights = context
            .save_dir
            .as_ref()
            .map(|save_dir| save_dir.fights())
            .unwrap_or_default();
        let copies = disk().files_with("playtest", Path::new("."));
        if fights.is_empty() && copies.is_empty() {
            return context
                .say("No fight has been saved yet. To open a file: kdmforge play --resume FILE");
        }
        let choice = |path: PathBuf| {
            Choice::new(
                crate::text::one_line(&path.file_stem().unwrap_or_default().to_string_lossy()),
                Reply::Open(path),
            )
        };
        let copies = copies
            .into_iter()
            .map(|it| choice(it).detail("in this folder"));
        let choices = fights.into_iter().map(choice).chain(copies);
        self.popup
            .open(PickList::new("Saved fights, newest first", choices));
    }
}
