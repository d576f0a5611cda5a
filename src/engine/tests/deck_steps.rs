//! The steps that need no board, and amounts.

use super::{case, on_ada, steps};
use crate::engine::Pile;

#[test]
pub(super) fn performing_a_card_runs_it_without_moving_either() {
    let case = case()
        .card("A", r#"play: [Perform("B"), BasicAction]"#)
        .card("B", r#"play: [Archive, Note("B")]"#);
    let fight = case
        .monster("basic_action: [ReturnToTop]")
        .deck("A, B")
        .alone()
        .turn("");
    assert_eq!(
        [
            fight.notes(),
            fight.pile(Pile::Top),
            fight.pile(Pile::Discard),
            fight.played()
        ],
        ["B", "B", "A", "A"]
    );
}

#[test]
pub(super) fn the_instinct_is_run_if_there_is_one() {
    let case = steps("Instinct, BasicAction");
    assert_eq!(case.clone().alone().run("").notes(), "basic");
    assert_eq!(
        case.monster(r#"instinct: Instinct(name: "I", play: [Note("i")])"#)
            .alone()
            .run("")
            .notes(),
        "i, basic"
    );
}

#[test]
pub(super) fn a_card_is_put_in_play_once_as_if_drawn_and_is_not_a_card_played() {
    let case =
        steps(r#"PutInPlay("S"), PutInPlay("S")"#).special("S", r#"kind: Mood, play: [Note("S")]"#);
    let fight = case
        .with_mood("Old", "")
        .monster("one_mood_at_a_time: true")
        .alone()
        .run("");
    assert_eq!(
        [fight.notes(), fight.pile(Pile::InPlay), fight.played()],
        ["S", "S", "Test"]
    );
}

#[test]
pub(super) fn a_shuffle_takes_in_the_discard_and_the_bottom_and_raises_nothing() {
    let fight = steps("Heal(1), Shuffle")
        .deck("Idle, Idle, Idle")
        .on("Reshuffled", r#"Note("no")"#)
        .alone();
    let fight = fight.turn("").wound("").run("");
    assert_eq!(
        [fight.pile(Pile::Deck), fight.notes()],
        ["Idle, Idle, Idle", ""]
    );
}

#[test]
fn a_card_being_played_leaves_afterwards_by_its_last_such_step() {
    for (play, pile) in [
        ("Archive, Discard", Pile::Discard),
        ("Discard, Archive", Pile::Archive),
        ("ReturnToTop", Pile::Top),
    ] {
        let card = format!(
            r#"kind: Repeat, play: [{play}, If(when: HealthAtMost(1), then: [Note("in no pile")])]"#
        );
        let fight = case().card("A", &card).deck("A").alone().turn("");
        assert_eq!([fight.pile(pile), fight.notes()], ["A", "in no pile"]);
        assert!(fight.state.deck.piles.face_up().is_empty());
    }
}

#[test]
pub(super) fn a_card_in_play_leaves_at_once_by_its_first_such_step() {
    for (play, pile) in [
        ("Discard, Archive", Pile::Discard),
        ("Archive, Discard", Pile::Archive),
        ("ReturnToTop, Archive", Pile::Top),
    ] {
        let card = format!(
            r#"kind: Mood, play: [{play}, If(when: Not(InPlay("A")), then: [Note("gone")])]"#
        );
        let fight = case().card("A", &card).deck("A").alone().turn("");
        assert_eq!([fight.pile(pile), fight.notes()], ["A", "gone"]);
    }
}

#[test]
pub(super) fn discarding_moods_heals_and_spares_traits() {
    let fight = steps("DiscardMoods")
        .with_mood("A", "")
        .with_trait("T", "")
        .with_mood("B", "")
        .alone()
        .run("");
    assert_eq!((fight.pile(Pile::InPlay), fight.health()), ("T".into(), 9));
}

#[test]
pub(super) fn counters_stay_within_0_to_99() {
    let count = |play| steps(play).alone().run("").counter();
    assert_eq!(count(r#"AddCounter("n", 200), AddCounter("n", -1)"#), 98);
    assert_eq!(count(r#"AddCounter("n", -5), AddCounter("n", 2)"#), 2);
    assert_eq!(count(r#"AddCounter("n", 99), ClearCounter("n")"#), 0);
}

#[test]
fn an_amount_sums_dice_the_level_counters_and_the_targets_stats() {
    let case = on_ada(
        r#"AddCounter("n", 3), AddCounter("n", "2d5 + 2 * level - counter(n) + target(courage)")"#,
    );
    let case = case.level("number: 10").ada("courage: 40");
    assert_eq!(case.clone().board().run("4 5").counter(), 69);
    assert_eq!(case.alone().run("4 5").counter(), 29);
}

#[test]
pub(super) fn a_roll_runs_the_row_that_covers_the_face() {
    let roll = r#"Roll([Row(from: 4, to: 10, then: [Note("high")]),
        Row(from: 1, to: 3, then: [Note("low")])])"#;
    assert_eq!(
        steps(roll)
            .alone()
            .run("1")
            .run("3")
            .run("4")
            .run("10")
            .notes(),
        "low, low, high, high"
    );
}

#[test]
pub(super) fn the_players_choose_an_option() {
    let choose = r#"Choose([Pick(label: "Stand", then: [Note("stood")]),
        Pick(label: "Run", then: [Note("ran")])])"#;
    assert_eq!(
        steps(choose).alone().run("Run").run("Stand").notes(),
        "ran, stood"
    );
}

#[test]
pub(super) fn a_text_rule_is_put_to_the_player_who_may_adjust_the_fight() {
    let fight = steps(r#"Text("Do it by hand."), Note("after")"#)
        .alone()
        .run("wound, wound, pass");
    assert_eq!((fight.health(), fight.notes()), (5, "after".into()));
}

#[test]
fn without_a_board_its_steps_do_nothing_and_neither_does_anything_in_them() {
    let play = r#"PickTarget([[Insane]]), ForEach(who: [], play: [DrawAi], else: [DrawAi]),
        BasicActionOnTarget(),
        Attack(speed: "1d5", accuracy: 2, damage: 1, after_hit: [DrawAi]),
            MonsterGains(modifier: NoDraw),
        If(when: AnySurvivor([]), then: [DrawAi], else: [Note("end")])"#;
    let fight = steps(play).alone().run("").turn("");
    assert_eq!([fight.played(), fight.notes()], ["Test, Idle", "end"]);
}

#[test]
pub(super) fn what_is_added_to_a_roll_keeps_it_on_the_table() {
    let rows = r#"[Row(from: 1, to: 3, then: [Note("low")]),
        Row(from: 4, to: 9, then: [Note("mid")]), Row(from: 10, to: 10, then: [Note("high")])]"#;
    let notes = |add: &str, faces: [&str; 3]| {
        let fight = steps(&format!("RollPlus(add: {add}, rows: {rows})")).alone();
        faces
            .into_iter()
            .fold(fight, |it, face| it.run(face))
            .notes()
    };
    assert_eq!(notes(r#""level + 1""#, ["1", "2", "10"]), "low, mid, high");
    assert_eq!(notes("-5", ["1", "8", "10"]), "low, low, mid");
}
