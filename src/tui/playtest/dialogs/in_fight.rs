//! The dialogs that are opened during a fight: real dice, notes, branches, file names and warnings.

use super::reply::{OutputFile, Reply};
use crate::engine::Roll;
use crate::playtest::{Answer, Autosave, Playtest};
use crate::text::slug;
use crate::tui::widgets::{Choice, PickList, Prompt, Question, typed_path};

pub(crate) fn dice(prompt: &str, roll: Roll, typed: Option<char>) -> Prompt<Reply> {
    let typed = typed.map(String::from).unwrap_or_default();
    Prompt::new("Your dice", move |text| roll.read(text).map(Reply::Answers))
        .help(prompt)
        .with_typed_text(&typed)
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
            .first_difference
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

pub(crate) fn file_name(what: OutputFile, playtest: &Playtest) -> Prompt<Reply> {
    let (title, ending) = if what == OutputFile::Report {
        ("Write the report to", "md")
    } else {
        ("Save a copy as", "playtest")
    };
    let accept = move |text: &str| {
        if text.is_empty() {
            Err("Write a file name.".to_owned())
        } else {
            let mut path = typed_path(text);
            // A report may be a `.txt`, but "v0.2 wipe" has no ending, and `L` lists only one.
            let is_ending = |typed: &str| match what {
                OutputFile::Report => typed.chars().all(char::is_alphabetic),
                _ => typed == ending,
            };
            if !path
                .extension()
                .is_some_and(|it| is_ending(&it.to_string_lossy()))
            {
                path.add_extension(ending);
            }
            Ok(Reply::Write {
                what,
                path,
                overwrite: false,
            })
        }
    };
    let help = "A name alone goes in the folder that kdmforge was started from.";
    Prompt::new(title, accept)
        .help(help)
        .starting_with(&format!("{}.{ending}", slug(&playtest.title())))
}

pub(crate) fn monster_changed(playtest: &Playtest) -> Question<Reply> {
    let text = format!(
        "{} has been edited. This fight still uses the version that it began with, and stays \
         saved.",
        playtest.matchup().monster.name
    );
    Question::new("The monster has changed", text)
        .cancel_option('k', "Keep playing the old version")
        .option(
            'p',
            "Replay these steps with the new version",
            Reply::Replay,
        )
        .option('r', "Restart with the new version", Reply::Restart)
}

fn unsaved(save_error: &str) -> Question<Reply> {
    Question::new(
        "The fight is not saved",
        format!(
            "It could not be saved: {save_error}. Go back and press S to save it somewhere else."
        ),
    )
    .cancel_option('b', "Go back")
}

pub(crate) fn quit_unsaved(save_error: &str) -> Question<Reply> {
    unsaved(save_error).option('q', "Quit, and lose it", Reply::Quit)
}

pub(crate) fn leave_unsaved(save_error: &str, next: Box<(Playtest, Autosave)>) -> Question<Reply> {
    unsaved(save_error).option('l', "Leave it, and lose it", Reply::Abandon(next))
}
