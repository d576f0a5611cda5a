//! Saves of the present format: what they hold, where they go, and what is refused.

use std::path::Path;
use std::sync::Arc;

use super::{edited, fixture, inline, matchup, opened, reopened, wound};
use crate::catalog;
use crate::engine::{Adjustment, Matchup};
use crate::explore::Dice;
use crate::format::Source;
use crate::monster::{CardId, LevelField, Monster, Setting};
use crate::playtest::beat::BEATS_PLAYED;
use crate::playtest::{Autosave, Next, Playtest, SaveDir, Stretch, find_edited_version};
use crate::system::testing;

#[test]
fn a_save_keeps_what_the_command_line_changed() {
    let mut monster = catalog::monster(Path::new("gloam-hound")).unwrap();
    monster.remove(monster.find_card("Snap").unwrap());
    monster
        .set(0, &[Setting::new(LevelField::Toughness, 3).unwrap()])
        .unwrap();
    let opened = reopened(&Playtest::new(Matchup::new(Arc::new(monster), 0, None), 1));
    assert_eq!(
        (
            opened.matchup().level.toughness,
            opened.matchup().monster.cards[CardId(0)].copies
        ),
        (3, 0)
    );
    assert!(
        opened
            .report()
            .contains("Changed from the file: toughness=3, without Snap.")
    );
}

#[test]
fn a_save_finds_a_bundled_library_however_it_was_spelt() {
    let hound = catalog::monster(Path::new("gloam-hound"))
        .unwrap()
        .sources
        .own()
        .text
        .clone();
    let respelt = hound.replace(
        r#"["bundled:common-traits"]"#,
        r#"["bundled:Common Traits"]"#,
    );
    assert_ne!(respelt, hound);
    let monster = Arc::new(Monster::load(Source::new("hound.ron", respelt)).unwrap());
    let playtest = Playtest::new(Matchup::new(monster, 0, None), 1);
    assert_eq!(reopened(&playtest).report(), playtest.report());
}

#[test]
fn a_fight_that_ends_leaves_another_to_be_resumed() {
    let home = testing::new_folder();
    let (save_dir, mut kept) = (SaveDir(home.join("fights")), Autosave::default());
    let mut playtest = Playtest::new(inline(r#"(name: "Jab", tier: Basic)"#, 1), 1);
    kept.save(&playtest.snapshot(), Some(&save_dir)).unwrap();
    playtest.play_on(Stretch::Turn);
    (0..2).for_each(|_| wound(&mut playtest));
    Autosave::default()
        .save(&playtest.snapshot(), Some(&save_dir))
        .unwrap();
    assert!(matches!(playtest.next(), Next::End) && save_dir.unfinished() == kept.path);
}

#[test]
fn two_programs_with_one_save_lose_neither_fight() {
    let home = testing::new_folder();
    let (save_dir, mut playtest, mut first) = (
        SaveDir(home.join("fights")),
        Playtest::new(matchup("plain.ron", 0, None), 1),
        Autosave::default(),
    );
    first.save(&playtest.snapshot(), Some(&save_dir)).unwrap();
    let (mut other, mut second) = Autosave::open(&save_dir.unfinished().unwrap()).unwrap();
    other.play_on(Stretch::Turn);
    second.save(&other.snapshot(), Some(&save_dir)).unwrap();
    wound(&mut playtest);
    first.save(&playtest.snapshot(), Some(&save_dir)).unwrap();
    let logs = [&first, &second].map(|autosave| {
        Autosave::open(autosave.path.as_ref().unwrap())
            .unwrap()
            .0
            .log()
    });
    assert_eq!(logs, [playtest.log(), other.log()]);
}

#[test]
fn opening_browsing_reporting_and_saving_run_no_rule() {
    let mut played = Playtest::new(matchup("gloam-hound", 0, Some("founders")), 3);
    for _ in 0..4 {
        played.play_on(Stretch::Turn);
        played.reroll();
    }
    let (text, beats) = (played.to_text(), BEATS_PLAYED.get());
    assert!(beats > 0);

    let mut playtest = opened(&text);
    assert_eq!(
        playtest.report_with_branches(),
        played.report_with_branches()
    );
    assert_eq!(playtest.to_text(), text);
    assert!(playtest.branches().len() > 2);
    for branch in playtest.branches() {
        playtest.go_to(branch.moment);
        assert!(playtest.undo_turn());
        playtest.rewind();
        while playtest.moment() != branch.moment {
            assert!(playtest.step());
            played.go_to(playtest.moment());
            assert_eq!(playtest.position(), played.position());
        }
        assert!(playtest.undo() && playtest.redo());
    }
    assert_eq!(BEATS_PLAYED.get(), beats);
}

#[test]
fn a_long_fight_has_checkpoints_and_opens_whole() {
    let mut playtest = Playtest::new(matchup("dawn-bloat", 0, None), 1);
    playtest.play_on(Stretch::Fight);
    let text = playtest.to_text();
    assert!(text.contains("checkpoint: {"));
    let opened = opened(text);
    for (read, written) in opened.history.moments.iter().zip(&playtest.history.moments) {
        assert_eq!(read.record.position, written.record.position);
    }
    assert_eq!(opened.log(), playtest.log());
}

#[test]
fn a_field_that_a_save_is_too_old_to_hold_has_its_starting_value() {
    let playtest = Playtest::new(matchup("gloam-hound", 0, Some("founders")), 1);
    let older = edited(&playtest.to_text(), r#""facing": "south","#, "");
    assert_eq!(opened(older).position(), playtest.position());
}

#[test]
fn a_save_holds_no_absolute_path() {
    let folder = testing::new_folder();
    let path = |name: &str| folder.join(name);
    for (file, card) in [("near.ron", "Near"), ("far.ron", "Far")] {
        let card = format!(r#"(name: "{card}", tier: Special, kind: Trait)"#);
        let library = format!(r#"Library(format: 1, author: "A", cards: [{card}])"#);
        testing::write(path(file), library);
    }
    let monster = format!(
        r#"(format: 1, name: "Imp", libraries: ["near.ron", {:?}], basic_action: [],
        cards: [(name: "Jab", tier: Basic, art: {art:?}, play: [Flow])],
        emblem_art: {art:?}, deck_looks: [(back: {art:?}, frame: {art:?})], font: {art:?},
        terrain: [(name: "Pit", tile_art: {art:?})],
        levels: [(number: 1, basic: 1, movement: 1, toughness: 1, in_play: ["Near", "Far"])])"#,
        path("far.ron"),
        art = path("jab.png"),
    );
    testing::write(path("imp.ron"), monster);
    testing::write(path("my.party.ron"), crate::format::template::party("Mine"));
    let monster = Arc::new(catalog::monster(&path("imp.ron")).unwrap());
    let party = Arc::new(catalog::party(&path("my.party.ron")).unwrap());
    let mut playtest = Playtest::new(Matchup::new(Arc::clone(&monster), 0, Some(party)), 1);
    playtest.play_on(Stretch::Turn);

    let text = playtest.to_text();
    assert!(!text.contains(folder.file_name().unwrap().to_str().unwrap()));
    let opened = opened(&text);
    assert_eq!(
        (opened.report(), opened.to_text()),
        (playtest.report(), text)
    );

    let saved_monster = &opened.matchup().monster;
    assert!(find_edited_version(saved_monster, &[&monster]).is_none());
    let changed = testing::read_text(path("imp.ron")).replace("Jab", "Poke");
    testing::write(path("imp.ron"), changed);
    let changed = Arc::new(catalog::monster(&path("imp.ron")).unwrap());
    assert!(find_edited_version(saved_monster, &[&changed]).is_some());
}

#[test]
fn a_damaged_or_newer_save_is_refused_with_the_reason() {
    let mut playtest = Playtest::new(matchup("plain.ron", 0, Some("pair.party.ron")), 1);
    playtest.play_on(Stretch::Turn);
    let text = playtest.to_text();
    for (old, new, reason) in [
        (
            "format: 2,",
            "format: 3, shiny: [",
            "saved by a newer kdmforge",
        ),
        ("  rules: ", "  rules: 9", "it has rules 9"),
        (
            "  at: ",
            "  at: 99",
            "the step that it was at does not exist",
        ),
        (
            "(log: ",
            "(after: 7, log: ",
            "follows a step that does not exist",
        ),
        ("Die(10, ", "Die(0, ", "is not a possible answer"),
        (r#""round": 1"#, r#""round": -1"#, r#""round" cannot be -1"#),
        (
            r#""round": 1"#,
            r#""rund": 1"#,
            r#"no such thing as "rund""#,
        ),
        (
            r#""deck": {"S"#,
            r#""deck": {"Z"#,
            "cards: deck: there is no such thing",
        ),
        (
            r#""wounds": []"#,
            r#""wounds": ["Swipe"]"#,
            "a card is in two places",
        ),
        (
            r#""at": "K8""#,
            r#""at": "V16""#,
            "monster: it is off the board",
        ),
        (
            r#""basic": "#,
            r#""basic": 9"#,
            "more cards are to be dealt",
        ),
    ] {
        let error = super::error_of(edited(&text, old, new));
        assert!(error.contains(reason), "{new}: {error}");
    }
    assert!(super::error_of(text[..text.len() / 2].to_owned()).contains("damaged"));
}

/// Puts one value of a position in place of another, as a careless edit might.
#[test]
fn a_save_with_an_edited_position_is_refused_or_can_be_played_on() {
    let mut played = Playtest::new(matchup("loom-mother", 1, Some("veterans")), 2);
    (0..4).for_each(|_| played.play_on(Stretch::Turn));
    let text = played.to_text();
    let positions = &text[..text.find("  files: [").unwrap()];
    let values: Vec<_> = positions
        .match_indices("\": ")
        .map(|(at, key_end)| at + key_end.len())
        .filter(|&at| !text[at..].starts_with(['{', '[']))
        .map(|at| at..at + text[at..].find([',', '}', '\n']).unwrap())
        .collect();
    let (mut dice, mut playable) = (Dice::seeded(&[1]), 0);
    for _ in 0..150 * crate::stress::multiplier() {
        let [place, other] = [(); 2].map(|()| values[dice.below(values.len())].clone());
        let value = match &text[place.clone()] {
            "true" => "false",
            "false" => "true",
            it if it.parse::<i32>().is_ok() => ["0", "5", "255", "999", "-999"][dice.below(5)],
            _ => &text[other],
        };
        let mut damaged = text.clone();
        damaged.replace_range(place, value);
        if let Ok(mut playtest) = Playtest::from_source(Source::new("edited", damaged)) {
            playtest.go_to(crate::playtest::MomentId(
                1 + dice.below(playtest.steps_taken()),
            ));
            playtest.reroll();
            playtest.play_on(Stretch::Turn);
            playtest.adjust(Adjustment::Wound).ok();
            assert!(playtest.report_with_branches().starts_with("# Loom Mother"));
            playable += 1;
        }
    }
    assert!(playable > 30, "only {playable} could be opened");
}

/// The fixture is never edited: it is what a user of format 2 has on disk.
#[test]
fn the_fight_saved_with_format_2_opens_whole() {
    let (playtest, autosave) = Autosave::open(&fixture("format-2/loom-mother.playtest")).unwrap();
    assert_eq!(autosave.converted_from, None);
    super::conversion::assert_listing(&playtest, &fixture("format-2/loom-mother.positions"));
}

#[test]
fn a_save_and_a_rematch_keep_a_change_to_a_card() {
    let written = catalog::monster(Path::new("gloam-hound")).unwrap();
    let mut monster = written.clone();
    monster.set(0, &["Snap.damage=9".parse().unwrap()]).unwrap();
    let opened = reopened(&Playtest::new(Matchup::new(Arc::new(monster), 0, None), 1));
    for matchup in [
        opened.matchup(),
        &opened.matchup_with_edited(&written).unwrap(),
    ] {
        assert_eq!(
            matchup.monster.number(0, &"Snap.damage".parse().unwrap()),
            Some(9)
        );
    }
    assert!(opened.report().contains("Snap.damage=9"));
}
