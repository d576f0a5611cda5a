//! Replaying a fight after its monster has been edited.

use std::path::Path;
use std::sync::Arc;

use super::{inline, reopened};
use crate::catalog;
use crate::engine::{Adjustment, Decision, Matchup};
use crate::monster::{CardId, CounterId, LevelField, Setting};
use crate::playtest::{Answer, Playtest, ReplayError, Stretch};

#[test]
fn an_edited_monster_replays_until_an_answer_no_longer_fits() {
    let mut playtest = Playtest::new(inline(r#"(name: "Jab", tier: Basic, copies: 3)"#, 3), 1);
    playtest.play_on(Stretch::Turn);
    let (renumbered, stopped) = playtest.replayed_with(inline(
        r#"(name: "New", tier: Advanced), (name: "Jab", tier: Basic, copies: 3)"#,
        3,
    ));
    assert_eq!((renumbered.log(), stopped), (playtest.log(), None));
    let (_, stopped) =
        playtest.replayed_with(inline(r#"(name: "Poke", tier: Basic, copies: 3)"#, 3));
    assert_eq!(stopped, Some(ReplayError::Card("Jab".to_owned())));
}

#[test]
fn a_rematch_keeps_what_the_command_line_changed_and_takes_the_rest_from_the_edit() {
    let written = catalog::monster(Path::new("gloam-hound")).unwrap();
    let (mut changed, mut edited) = (written.clone(), written);
    changed.remove(CardId(0));
    changed
        .set(0, &[Setting::new(LevelField::Toughness, 3).unwrap()])
        .unwrap();
    edited.levels[0].movement = 1;
    let matchup = Playtest::new(Matchup::new(Arc::new(changed), 0, None), 1)
        .matchup_with_edited(&edited)
        .unwrap();
    assert_eq!(
        (
            matchup.level.toughness,
            matchup.level.movement,
            matchup.monster.cards[CardId(0)].copies
        ),
        (3, 1, 0)
    );
}

#[test]
fn a_replay_adjusts_the_counter_of_the_same_name_or_stops() {
    let with = |steps: &str| {
        let card = format!(r#"(name: "Jab", tier: Basic, copies: 3, play: [{steps}])"#);
        inline(&card, 3)
    };
    let mut playtest = Playtest::new(with(r#"ClearCounter("rage")"#), 1);
    playtest
        .adjust(Adjustment::Counter(CounterId(0), 5))
        .unwrap();
    let (replay, stopped) =
        playtest.replayed_with(with(r#"ClearCounter("fear"), ClearCounter("rage")"#));
    assert_eq!(
        (&replay.now().deck.counters[..2], stopped),
        (&[0, 5][..], None)
    );
    let (_, stopped) = playtest.replayed_with(with(r#"ClearCounter("fear")"#));
    assert_eq!(stopped, Some(ReplayError::Adjustment));
}

#[test]
fn a_replay_takes_the_option_of_the_same_label_or_stops() {
    let with = |labels: [&str; 2]| {
        let options = labels.map(|it| format!(r#"(label: "{it}", then: [Note("{it}!")])"#));
        let options = options.join(", ");
        inline(
            &format!(r#"(name: "Ask", tier: Basic, play: [Choose([{options}])])"#),
            1,
        )
    };
    let mut playtest = Playtest::new(with(["Flee", "Stay"]), 1);
    while !matches!(playtest.next(), crate::playtest::Next::Asks(ask) if ask.is_choice()) {
        assert!(playtest.step());
    }
    assert!(playtest.answer(&[Answer::Decide(Decision::Option(1))]));
    playtest.play_on(Stretch::Turn);
    let playtest = reopened(&playtest);
    assert!(playtest.log().iter().any(|line| line.contains("Stay!")));

    let (reordered, stopped) = playtest.replayed_with(with(["Stay", "Flee"]));
    assert_eq!((reordered.log(), stopped), (playtest.log(), None));
    let (_, stopped) = playtest.replayed_with(with(["Flee", "Hide"]));
    assert!(matches!(stopped, Some(ReplayError::Question(_))));
}
