//! Playing on from a save, under rules that may have changed since.

use super::{edited, fixture, inline, matchup, opened, reopened};
use crate::playtest::{Autosave, Next, Playtest, RulesNotice, Stretch};

#[test]
fn a_fight_reopened_after_every_step_goes_as_one_that_never_was() {
    let start = || Playtest::new(matchup("gloam-hound", 0, Some("founders")), 3);
    let (mut unbroken, mut resumed) = (start(), start());
    for _ in 0..40 {
        resumed = reopened(&resumed);
        assert!(unbroken.step() && resumed.step());
        assert_eq!(resumed.position(), unbroken.position());
        assert_eq!(resumed.take_notice(), None);
    }
    assert_eq!(resumed.log(), unbroken.log());
}

#[test]
fn playing_on_from_older_rules_says_so_once() {
    let path = fixture("format-1/dawn-bloat-deck-only.playtest");
    let (mut playtest, _) = Autosave::open(&path).unwrap();
    assert!(playtest.undo() && playtest.step());
    assert_eq!(playtest.take_notice(), None);

    let mut playtest = reopened(&playtest);
    playtest.real_dice = false;
    assert!(playtest.step());
    assert_eq!(playtest.take_notice(), Some(RulesNotice::TodaysRules));
    assert!(playtest.step());
    assert_eq!(playtest.take_notice(), None);

    let mut playtest = reopened(&playtest);
    assert!(playtest.step());
    assert_eq!(playtest.take_notice(), None);
}

/// A save that stops after the second of a card's three counters, and the fight that it came from.
fn stopped_inside_a_card() -> (Playtest, String) {
    let steps = r#"AddCounter("rage", 1), AddCounter("rage", 2), AddCounter("rage", 4)"#;
    let cards = format!(r#"(name: "Jab", tier: Basic, copies: 3, play: [{steps}])"#);
    let mut playtest = Playtest::new(inline(&cards, 3), 1);
    while playtest.now().deck.counters[0] < 3 {
        assert!(playtest.step());
    }
    playtest.set_note("here");
    let text = playtest.to_text();
    (playtest, text)
}

// Changing the card inside the save stands in for changing a rule.
#[test]
fn a_card_goes_on_if_what_was_saved_of_it_is_still_played_alike() {
    let (_, text) = stopped_inside_a_card();
    let mut playtest = opened(edited(&text, r#"rage\", 4)"#, r#"rage\", 5)"#));
    playtest.play_on(Stretch::Beat);
    assert_eq!(
        (playtest.now().deck.counters[0], playtest.branches().len()),
        (8, 1)
    );
}

#[test]
fn a_card_that_is_now_played_differently_starts_again_on_a_new_branch() {
    let (played, text) = stopped_inside_a_card();
    let mut playtest = opened(edited(&text, r#"rage\", 1)"#, r#"rage\", 10)"#));
    assert_eq!(playtest.report(), played.report());
    assert!(matches!(playtest.next(), Next::RulesDiffer) && playtest.look_ahead().is_none());

    assert!(playtest.step());
    assert_eq!(playtest.take_notice(), Some(RulesNotice::BeatRestarted));
    assert_eq!(playtest.now().deck.piles, played.now().deck.piles);
    playtest.play_on(Stretch::Beat);
    assert_eq!(
        (playtest.now().deck.counters[0], playtest.branches().len()),
        (16, 2)
    );
    assert!(
        playtest
            .log()
            .iter()
            .any(|line| line.contains("played again"))
    );

    let mut playtest = reopened(&playtest);
    playtest.go_to(played.moment());
    assert_eq!(playtest.report(), played.report());
    assert_eq!(playtest.now().deck, played.now().deck);
}
