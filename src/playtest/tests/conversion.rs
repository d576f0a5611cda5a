//! Saves of format 1, compared with what the release that wrote them showed.
//!
//! Beside each save in `tests/fixtures/format-1/saves` is a `.positions` file, written by that
//! release as the fight was played, in the form of [`listing`].

use std::path::Path;

use super::{edited, error_of, fixture, opened, reopened};
use crate::playtest::{Autosave, FightSetup, MomentId, Playtest, SaveDir, Stretch};
use crate::system::{disk, test_setting, testing};

/// Every moment, with the lines of its position that differ from the moment listed before it.
fn listing(playtest: &Playtest) -> Vec<String> {
    let (at, seed, real_dice) = (playtest.moment().0, playtest.seed, playtest.real_dice);
    let mut lines = vec![format!("at {at}, seed {seed}, real dice {real_dice}")];
    let mut before = Vec::new();
    for (number, moment) in playtest.history.moments.iter().enumerate().skip(1) {
        let (position, entry) = (&moment.record.position, moment.log_entry());
        let standing = match position {
            it if it.runaway.is_some() => "runaway",
            it if it.has_ended() => "over",
            it if it.is_between_beats => "between beats",
            _ => "mid-beat",
        };
        let parent = moment.record.parent.unwrap().0;
        let label = if entry.begins_turn { "turn" } else { "line" };
        lines.push(format!("moment {number} after {parent}, {standing}"));
        lines.extend(entry.line.map(|line| format!("{label}: {line}")));
        lines.extend(entry.note.map(|note| format!("note: {note}")));
        lines.extend(moment.name.iter().map(|name| format!("name: {name}")));
        let description = position.state.now(playtest.matchup()).description();
        for (index, line) in description.iter().enumerate() {
            if before.get(index) != Some(line) {
                lines.push(format!("  {}", line.trim_end()));
            }
        }
        before = description;
    }
    lines
}

pub(super) fn assert_listing(playtest: &Playtest, expected: &Path) {
    let (found, text) = (listing(playtest).join("\n"), testing::read_text(expected));
    for (number, (found, wanted)) in (1..).zip(found.lines().zip(text.lines())) {
        assert_eq!(found, wanted, "{}:{number}", expected.display());
    }
    assert_eq!(found.lines().count(), text.lines().count(), "{expected:?}");
}

fn check_save(path: &Path) {
    let (converted, _) = Autosave::open(path).unwrap_or_else(|why| panic!("{why}"));
    let expected = path.with_extension("positions");
    assert_listing(&converted, &expected);

    let mut playtest = reopened(&converted);
    assert_listing(&playtest, &expected);
    for (read, written) in playtest
        .history
        .moments
        .iter()
        .zip(&converted.history.moments)
    {
        assert_eq!(read.record.position, written.record.position, "{path:?}");
        assert_eq!(read.record.input, written.record.input, "{path:?}");
    }

    // The answers, kept by name, must lead to every moment again under the rules of the time.
    let mut under_old_rules = reopened(&converted);
    under_old_rules.setup = FightSetup::new(converted.matchup().under_format_1_rules());
    for moment in 1..=converted.steps_taken() {
        under_old_rules.go_to(MomentId(moment));
        assert!(under_old_rules.cursor().is_some(), "{path:?}: {moment}");
    }

    // Playing on under today's rules, from the end of any branch, only adds to the record.
    playtest.real_dice = false;
    for branch in playtest.branches() {
        playtest.go_to(branch.moment);
        assert_eq!(
            playtest.position().has_ended(),
            !playtest.step(),
            "{path:?}"
        );
        playtest.play_on(Stretch::Turn);
    }
    assert!(listing(&reopened(&playtest))[1..].starts_with(&listing(&converted)[1..]));
}

/// Returns how many saves there were. It checks them all before it fails for any.
fn check_saves_in(folder: &Path) -> usize {
    let paths = disk().list(folder).unwrap().into_iter();
    let saves = paths.filter(|path| path.extension().is_some_and(|it| it == "playtest"));
    let (same, different): (Vec<_>, Vec<_>) =
        saves.partition(|path| std::panic::catch_unwind(|| check_save(path)).is_ok());
    assert!(
        different.is_empty(),
        "{} are the same, and {} differ: {different:?}",
        same.len(),
        different.len()
    );
    same.len()
}

#[test]
fn each_sample_has_every_line_note_branch_and_position_that_it_had() {
    assert!(check_saves_in(&fixture("format-1/saves")) >= 10);
}

#[test]
#[ignore = "it needs a folder of saves and their .positions files, named by KDMFORGE_CORPUS"]
fn each_save_of_a_corpus_has_every_line_note_branch_and_position_that_it_had() {
    let folder = test_setting("KDMFORGE_CORPUS").expect("KDMFORGE_CORPUS names a folder");
    testing::copy_in(Path::new(&folder));
    let saves = check_saves_in(Path::new(&folder));
    println!("{saves} saves were checked");
    assert!(saves > 0);
}

fn deck_only_save() -> String {
    testing::read_text(fixture("format-1/dawn-bloat-deck-only.playtest"))
}

#[test]
fn a_line_is_kept_as_it_was_written() {
    let older_wording = edited(&deck_only_save(), "The showdown begins.", "Begin!");
    assert_eq!(reopened(&opened(older_wording)).log()[1], "Begin!");
}

#[test]
fn an_adjustment_keeps_its_place_whatever_the_length_of_the_log() {
    let text = deck_only_save();
    let line = r#"(log: "Round 1: the survivors\' turn."),"#;
    for copies in [0, 2] {
        let other = edited(&text, line, &line.repeat(copies));
        let other = opened(edited(&other, "at: 32", &format!("at: {}", 31 + copies)));
        assert_eq!(other.log().len(), 31 + copies);
        assert_eq!(other.position(), opened(&text).position());
    }
}

#[test]
fn an_answer_that_does_not_fit_is_refused_with_its_step() {
    let text = testing::read_text(fixture("format-1/gloam-hound.playtest"));
    let error = error_of(edited(&text, "Die(10)", "Die(6)"));
    assert!(error.contains("at step 7") && error.contains("does not fit the question"));
    assert!(error_of(edited(&text, "rules: 1", "rules: 9")).contains("rules 9"));
}

#[test]
fn converting_keeps_the_original_file() {
    let home = testing::new_folder();
    let save_dir = SaveDir(home.to_owned());
    let original = home.join("dawn-bloat-level-1.playtest");
    testing::write(&original, deck_only_save());
    let (mut playtest, mut autosave) = Autosave::open(&original).unwrap();
    for _ in 0..2 {
        assert!(playtest.step());
        autosave
            .save(&playtest.snapshot(), Some(&save_dir))
            .unwrap();
        playtest.real_dice = false;
    }
    assert_eq!(testing::read_text(&original), deck_only_save());
    assert_eq!(save_dir.fights().len(), 2);
    let (resumed, _) = Autosave::open(&save_dir.unfinished().unwrap()).unwrap();
    assert_eq!(resumed.log(), playtest.log());
}

#[test]
fn the_fight_saved_with_format_1_opens_whole() {
    let (playtest, _) =
        Autosave::open(&testing::input("fixtures/format-1/gloam-hound.playtest")).unwrap();
    let notes: Vec<_> = playtest
        .log_backward()
        .filter_map(|entry| entry.note)
        .collect();
    assert_eq!(notes, ["Edda should have stayed back."]);
    assert!(
        playtest
            .branches()
            .iter()
            .any(|branch| branch.name.as_deref() == Some("before the reroll"))
    );
    insta::assert_debug_snapshot!((
        playtest.result(),
        playtest.health_curve(),
        playtest.branches().len()
    ));
}

#[test]
fn the_deck_only_fight_saved_with_format_1_opens_whole() {
    let path = testing::input("fixtures/format-1/dawn-bloat-deck-only.playtest");
    let (playtest, _) = Autosave::open(&path).unwrap();
    assert_eq!(
        (playtest.health_curve(), playtest.real_dice),
        (vec![12, 10, 9, 7, 9], true)
    );
    assert!(
        playtest
            .report()
            .contains("Changed from the file: basic=8, without Belch.")
    );
}

#[test]
fn a_card_that_is_only_words_leaves_an_old_save_as_it_was_played() {
    let save = fixture("format-1/saves/correction-blocked-shot-auto.playtest");
    let text = testing::read_text(&save);
    let worded = edited(&text, "copies: 8)", r#"copies: 8, text: \"It looms.\")"#);
    let playtest = opened(worded);
    assert_eq!(playtest.matchup().monster.played_by_hand().len(), 1);
    assert_listing(&playtest, &save.with_extension("positions"));
}
