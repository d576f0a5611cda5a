//! The history: undo, branches, real dice, saves and outcomes.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::test_runner::{Config, RngSeed};

use super::{Answer, Asking, Autosave, Misfit, Next, Playtest, SaveDir, Stretch};
use crate::analysis::Method;
use crate::catalog;
use crate::engine::{
    Adjustment, Beat, Choice, Decision, FightView, Happening, Matchup, Outcome, Pile, State,
    SurvivorId,
};
use crate::explore::{Cancel, Dice, Players, Sampler};
use crate::format::Source;
use crate::monster::{CardId, CounterId, LevelField, Monster, Setting, Space, Stat};
use crate::tactics::{Style, Tactics};
use crate::wording::Narrator;

fn matchup(monster: &str, level: usize, party: Option<&str>) -> Matchup {
    let case = |name: &str| {
        Some(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/cases")
                .join(name),
        )
        .filter(|path| path.is_file())
        .unwrap_or(name.into())
    };
    Matchup::new(
        Arc::new(catalog::monster(&case(monster)).unwrap()),
        level,
        party.map(|party| Arc::new(catalog::party(&case(party)).unwrap())),
    )
}

fn inline(cards: &str, deck: usize) -> Matchup {
    let text = format!(
        r#"(format: 1, name: "<b>Imp*", basic_action: [], cards: [{cards}], levels: [(number: 1, basic: {deck}, movement: 1, toughness: 1)])"#
    );
    Matchup::new(
        Arc::new(Monster::load(Source::new("imp.ron", text)).unwrap()),
        0,
        None,
    )
}

fn reopened(playtest: &Playtest) -> Playtest {
    Playtest::from_source(Source::new("fight.playtest", playtest.to_text())).unwrap()
}

fn error_of(text: String) -> String {
    Playtest::from_source(Source::new("fight.playtest", text))
        .err()
        .unwrap()[0]
        .summary()
}

fn wound(playtest: &mut Playtest) {
    playtest.adjust(Adjustment::Wound).unwrap();
    playtest.play_on(Stretch::Beat);
}

#[test]
fn undo_then_stepping_repeats_the_rolls_across_reshuffles() {
    let mut playtest = Playtest::new(matchup("relentless.ron", 1, None), 7);
    (0..15).for_each(|_| playtest.play_on(Stretch::Turn));
    let (log, state) = (playtest.log(), playtest.view().state.clone());
    assert!(log.iter().any(|line| line.contains("shuffled to form")));
    let undone = std::iter::from_fn(|| playtest.undo().then_some(())).count();
    assert_eq!(playtest.log().len(), 1);
    (0..undone).for_each(|_| assert!(playtest.step()));
    assert_eq!(
        (
            playtest.log(),
            &playtest.view().state,
            playtest.branches().len()
        ),
        (log, &state, 1)
    );
}

#[test]
fn the_log_has_every_line_that_the_engine_tells() {
    struct Scribe<'a>(&'a Tactics, Vec<String>);
    impl Players for Scribe<'_> {
        fn decide(&mut self, now: FightView, choice: Choice) -> Option<Decision> {
            self.0.decide(now, choice)
        }

        fn hear(&mut self, now: FightView, what: Happening) {
            self.1.extend(Narrator::of(now).line(what));
        }
    }
    let matchup = matchup("bell-warden", 1, Some("veterans"));
    let tactics = Tactics::new(&matchup, Style::Careful);
    let (mut state, mut scribe) = (
        State::new(&matchup),
        Sampler::new(Dice::seeded(&[5]), Scribe(&tactics, Vec::new())),
    );
    while state.play(&matchup, Beat::Next, &mut scribe).is_ok() {}
    let playtest = Playtest::played_by(
        matchup.clone(),
        5,
        &mut Sampler::new(Dice::seeded(&[5]), &tactics),
        100,
    );
    assert_eq!(playtest.log()[1..], scribe.players.1);
}

#[test]
fn a_reroll_keeps_the_old_line_as_a_branch_that_can_be_named() {
    let mut playtest = Playtest::new(matchup("gloam-hound", 0, Some("founders")), 3);
    playtest.play_on(Stretch::Turn);
    playtest.set_name("first try");
    let log = playtest.log();
    assert!((0..10).any(|_| playtest.reroll() && !log.starts_with(&playtest.log())));
    let old = reopened(&playtest)
        .branches()
        .into_iter()
        .find(|branch| branch.name.as_deref() == Some("first try"))
        .unwrap();
    assert!(old.parts_with.is_some());
    playtest.go_to(old.moment);
    assert_eq!(playtest.log(), log);
}

#[test]
fn the_log_says_why_a_chain_ends_and_what_a_flare_gives_back() {
    let log_of = |case, level| {
        let mut playtest = Playtest::new(matchup(case, level, None), 1);
        (0..12).for_each(|_| playtest.play_on(Stretch::Turn));
        playtest.log().join("\n")
    };
    assert!(
        log_of("relentless.ron", 0)
            .contains("which is not Relentless, so that stays on top and the chain ends")
    );
    assert!(
        log_of("relentless.ron", 1)
            .contains("played because any revealed card is; not being Relentless")
    );
    assert!(log_of("flare.ron", 0).contains("The sun track gives back 3 cards"));
}

#[test]
fn a_real_table_enters_its_dice_and_any_card_that_nobody_has_ruled_out() {
    let mut playtest = Playtest::new(matchup("gloam-hound", 0, Some("founders")), 1);
    playtest.real_dice = true;
    playtest.play_on(Stretch::Turn);
    let Next::Asks(super::Ask {
        asking: Asking::Draw { cards, .. },
        ..
    }) = &playtest.view().next
    else {
        panic!("it asks for the card")
    };
    let (piles, level) = (
        &playtest.now().deck.piles,
        playtest.matchup().level.deck_size(),
    );
    let undealt = |&&(_, answer): &&(String, Answer)| matches!(answer, Answer::Card(card) if piles.place_of(crate::engine::CardCopy(card)) == Pile::Box);
    let (name, answer) = cards
        .iter()
        .filter(undealt)
        .find(|(name, _)| {
            [
                "Snap",
                "Worry",
                "Rake",
                "Dart In",
                "Grudge",
                "Shoulder Through",
                "Low Growl",
            ]
            .contains(&name.as_str())
        })
        .unwrap()
        .clone();
    playtest.answer(&[answer]);
    assert_eq!(
        playtest.log().last().unwrap(),
        &format!("Gloam Hound draws {name}.")
    );
    assert_eq!(playtest.now().deck.piles.deck_len(), level - 1);

    playtest.play_on(Stretch::Turn);
    let Next::Asks(super::Ask {
        asking: Asking::Roll(roll),
        ..
    }) = playtest.view().next
    else {
        panic!("it asks for dice")
    };
    assert!(roll.read("11").is_err());
    playtest.answer(&roll.read(&"0 ".repeat(roll.of.into())).unwrap());
    assert!(
        playtest.log().last().unwrap().contains("rolls 10"),
        "{:?}",
        playtest.log()
    );
}

#[test]
fn a_text_rule_stops_the_fight_for_adjustments() {
    let mut playtest = Playtest::new(
        inline(
            r#"(name: "Odd", tier: Basic, copies: 3, play: [Text("It bleeds.")])"#,
            3,
        ),
        1,
    );
    playtest.play_on(Stretch::Turn);
    assert!(matches!(&playtest.view().next, Next::Asks(ask) if ask.takes_adjustments));
    playtest.adjust(Adjustment::Wound).unwrap();
    playtest.play_on(Stretch::Turn);
    assert_eq!(
        (reopened(&playtest).now().health(), playtest.view().turn()),
        (3, 2)
    );
}

#[test]
fn a_runaway_is_shown_and_can_be_stepped_back_from() {
    let mut playtest = Playtest::new(
        inline(r#"(name: "Echo", tier: Basic, play: [Perform("Echo")])"#, 1),
        1,
    );
    playtest.play_on(Stretch::Turn);
    assert!(playtest.result()[0].contains(r#"more than 32 deep, through "Echo""#));
    assert!(playtest.undo() && matches!(playtest.view().next, Next::Step));
}

#[test]
fn a_beat_of_thousands_of_lines_and_choices_takes_a_few_hundred_steps() {
    let locations = r#"(name: "A", copies: 9, impervious: true, reflex: [DrawLocation]),
        (name: "B", copies: 9, impervious: true, reflex: [DrawLocation])"#;
    let text = format!(
        r#"(format: 1, name: "Maze", basic_action: [], cards: [(name: "Nap", tier: Basic)], hit_locations: [{locations}],
        levels: [(number: 1, basic: 1, movement: 1, toughness: 1)])"#
    );
    let monster = Arc::new(Monster::load(Source::new("maze.ron", text)).unwrap());
    let mut playtest = Playtest::new(
        Matchup::new(monster, 0, matchup("plain.ron", 0, Some("champions")).party),
        1,
    );
    playtest.play_on(Stretch::Fight);
    assert!(matches!(playtest.view().next, Next::Runaway(_)) && playtest.steps_taken() < 1000);
    assert!(playtest.log().last().unwrap().ends_with("played unseen."));
    assert!(matches!(reopened(&playtest).view().next, Next::Runaway(_)));
}

#[test]
fn a_simulated_run_is_the_same_fight_in_a_playtest() {
    let matchup = matchup("loom-mother", 0, Some("trackers"));
    let tactics = Tactics::new(&matchup, Style::Careful);
    let driver = || Sampler {
        mistakes: 0.2,
        ..Sampler::new(Dice::seeded(&[9]), &tactics)
    };
    let (mut state, mut sampler) = (State::new(&matchup), driver());
    while state.play(&matchup, Beat::Next, &mut sampler).is_ok() {}
    assert_eq!(
        Playtest::played_by(matchup.clone(), 9, &mut driver(), 100)
            .view()
            .state,
        state
    );
}

#[test]
fn listed_chances_sum_to_one_agree_with_sampling_and_lead_where_they_say() {
    let mut playtest = Playtest::new(matchup("armored.ron", 0, Some("pair.party.ron")), 2);
    let mut uncertain = 0;
    while uncertain < 6 && playtest.step() {
        let look_ahead = playtest.look_ahead();
        let exact = look_ahead.forecast(None, Cancel::never()).unwrap();
        assert_eq!(exact.method, Method::Exact);
        assert!(
            (exact
                .outcomes
                .iter()
                .map(|outcome| outcome.chance)
                .sum::<f64>()
                - 1.0)
                .abs()
                < 1e-9
        );
        let Some(rarest) = exact.outcomes.last().filter(|_| exact.outcomes.len() > 1) else {
            continue;
        };
        uncertain += 1;
        assert!((exact.wounds.values().sum::<f64>() - 1.0).abs() < 1e-9);
        let whole = |forecast: &super::Forecast, outcome: &super::Outcome| {
            forecast
                .certain
                .iter()
                .chain(&outcome.changes)
                .copied()
                .collect::<std::collections::HashSet<_>>()
        };
        let sampled = look_ahead
            .forecast_within(None, 0, Cancel::never())
            .unwrap();
        for outcome in &exact.outcomes {
            let seen = sampled
                .outcomes
                .iter()
                .find(|other| whole(&sampled, other) == whole(&exact, outcome))
                .map_or(0.0, |other| other.chance);
            assert!(
                (seen - outcome.chance).abs() < 0.025,
                "{outcome:?} was sampled at {seen}"
            );
        }
        let here = playtest.moment();
        playtest.follow(rarest);
        let mut found = Vec::new();
        crate::explore::differences(look_ahead.now(), playtest.now(), &mut found);
        assert!(
            found
                .iter()
                .all(|change| whole(&exact, rarest).contains(change)),
            "{found:?} is not {rarest:?}"
        );
        playtest.go_to(here);
    }
    assert_eq!(uncertain, 6);
}

#[test]
fn a_mood_that_enters_play_is_no_wound() {
    let playtest = Playtest::new(
        inline(
            r#"(name: "Sulk", tier: Basic, kind: Mood), (name: "Jab", tier: Basic)"#,
            2,
        ),
        1,
    );
    let forecast = playtest
        .look_ahead()
        .forecast(None, Cancel::never())
        .unwrap();
    assert_eq!(
        (forecast.outcomes.len(), Vec::from_iter(forecast.wounds)),
        (2, vec![(0, 1.0)])
    );
}

#[test]
fn the_wounds_needed_count_the_cards_that_may_leave_or_come_back() {
    let needed = |playtest: &Playtest| {
        playtest
            .look_ahead()
            .wounds_needed(Cancel::never())
            .map(|needed| (needed.fewest, needed.surely))
    };
    let mut plain = Playtest::new(matchup("plain.ron", 0, None), 1);
    plain.play_on(Stretch::Turn);
    wound(&mut plain);
    assert_eq!(needed(&plain), Some((10, Some(10))));
    let moody = Playtest::new(
        inline(
            r#"(name: "Sulk", tier: Basic, kind: Mood, copies: 2), (name: "Jab", tier: Basic, copies: 2)"#,
            4,
        ),
        1,
    );
    assert_eq!(needed(&moody), Some((3, Some(5))));
}

#[test]
fn a_helpless_party_is_a_foregone_conclusion() {
    let prospects = Playtest::new(matchup("plague.ron", 0, Some("bystanders.party.ron")), 1)
        .look_ahead()
        .prospects(None, Cancel::never())
        .unwrap();
    assert_eq!(prospects.foregone(), Some(Outcome::SurvivorsDie));
    // Each of four survivors dies of the first cough 1 time in 15.
    assert!(
        (prospects.share(prospects.deaths_next_turn) - (1.0 - (14.0f64 / 15.0).powi(4))).abs()
            < 0.03
    );
}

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
fn a_damaged_or_newer_save_is_refused_with_the_reason() {
    let mut playtest = Playtest::new(matchup("plain.ron", 0, Some("pair.party.ron")), 1);
    playtest.play_on(Stretch::Turn);
    let text = playtest.to_text();
    assert!(
        error_of(
            text.replacen("format: 1", "format: 2, shiny: true", 1)
                .replacen("2, shiny", "2,\nshiny", 1)
        )
        .contains("saved by a newer kdmforge")
    );
    assert!(error_of(text.replacen("rules: 1", "rules: 9", 1)).contains("rules 9"));
    assert!(error_of(text[..text.len() / 2].to_owned()).contains("damaged"));
    assert!(error_of(text.replacen("Die(10)", "Die(6)", 1)).contains("does not fit the question"));
}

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
    assert_eq!(stopped, Some(Misfit::Card("Jab".to_owned())));
}

#[test]
fn a_replay_never_adjusts_something_that_has_taken_anothers_number() {
    let with = |counters: &str| {
        inline(
            &format!(r#"(name: "Jab", tier: Basic, copies: 3, play: [{counters}])"#),
            3,
        )
    };
    let mut playtest = Playtest::new(with(r#"ClearCounter("rage")"#), 1);
    playtest
        .adjust(Adjustment::Counter(CounterId(0), 5))
        .unwrap();
    let (_, stopped) =
        playtest.replayed_with(with(r#"ClearCounter("fear"), ClearCounter("rage")"#));
    assert_eq!(stopped, Some(Misfit::Renumbered));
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
        .rematch(&edited)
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

/// As a save from a release whose log has a line fewer, or some more, would be.
#[test]
fn an_adjustment_keeps_its_place_whatever_the_length_of_the_log() {
    let mut playtest = Playtest::new(matchup("plain.ron", 0, None), 1);
    playtest.play_on(Stretch::Turn);
    wound(&mut playtest);
    let text = playtest.to_text();
    let line = text
        .lines()
        .find(|line| line.contains("the survivors"))
        .unwrap()
        .to_owned()
        + "\n";
    for lines in [0, 2] {
        let (at, moved) = (playtest.moment().0, playtest.moment().0 + lines - 1);
        let other = text
            .replace(&line, &line.repeat(lines))
            .replace(&format!("at: {at},"), &format!("at: {moved},"));
        assert_eq!(
            Playtest::from_source(Source::new("other", other))
                .unwrap()
                .log(),
            playtest.log(),
            "{lines}"
        );
    }
}

#[test]
fn a_fight_that_ends_leaves_another_to_be_resumed() {
    let home = tempfile::tempdir().unwrap();
    let (save_dir, mut kept) = (SaveDir(home.path().join("fights")), Autosave::default());
    let mut playtest = Playtest::new(inline(r#"(name: "Jab", tier: Basic)"#, 1), 1);
    kept.save(&playtest.snapshot(), Some(&save_dir)).unwrap();
    playtest.play_on(Stretch::Turn);
    (0..2).for_each(|_| wound(&mut playtest));
    Autosave::default()
        .save(&playtest.snapshot(), Some(&save_dir))
        .unwrap();
    assert!(matches!(playtest.view().next, Next::Over(_)) && save_dir.unfinished() == kept.path);
}

#[test]
fn two_programs_with_one_save_lose_neither_fight() {
    let home = tempfile::tempdir().unwrap();
    let (save_dir, mut playtest, mut first) = (
        SaveDir(home.path().join("fights")),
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
fn a_report_has_the_seed_curve_log_and_notes_as_text() {
    let mut playtest = Playtest::new(inline(r#"(name: "Jab", tier: Basic)"#, 1), 42);
    playtest.play_on(Stretch::Turn);
    playtest.set_note("too [easy](x)?");
    (0..2).for_each(|_| wound(&mut playtest));
    insta::assert_snapshot!(playtest.report());
}

#[test]
fn the_fight_saved_with_format_1_opens_whole() {
    let (playtest, _) = Autosave::open(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/gloam-hound.playtest"),
    )
    .unwrap();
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
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/format-1/dawn-bloat-deck-only.playtest");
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

#[derive(Clone, Debug)]
enum Deed {
    Step,
    Turn,
    Undo,
    UndoTurn,
    Reroll,
    Offer(usize),
    Adjust(Adjustment),
    Branch(usize),
    Reopen,
}

fn deed() -> impl Strategy<Value = Deed> {
    let adjustment = prop_oneof![
        Just(Adjustment::Wound),
        Just(Adjustment::Calm(None)),
        (0..12u8).prop_map(|card| Adjustment::Force(CardId(card))),
        (0..4u8, 0..22i8, 0..16i8)
            .prop_map(|(who, x, y)| Adjustment::MoveSurvivor(SurvivorId(who), Space::new(x, y))),
        (0..4u8, 0..7i16).prop_map(|(who, tokens)| Adjustment::Stat(
            SurvivorId(who),
            Stat::Bleeding,
            tokens
        )),
    ];
    prop_oneof![
        6 => Just(Deed::Step), 2 => Just(Deed::Turn), 2 => Just(Deed::Undo), 1 => Just(Deed::UndoTurn), 1 => Just(Deed::Reroll),
        3 => any::<usize>().prop_map(Deed::Offer), 3 => adjustment.prop_map(Deed::Adjust), 1 => any::<usize>().prop_map(Deed::Branch), 1 => Just(Deed::Reopen),
    ]
}

proptest::proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    /// Each moment has one state and one log, however it is come back to.
    #[test]
    fn any_run_of_deeds_gives_the_state_that_it_should(with_board: bool, seed: u64, deeds in proptest::collection::vec(deed(), 0..50)) {
        let mut playtest = Playtest::new(matchup("dawn-bloat", 0, with_board.then_some("veterans")), seed);
        let mut known = std::collections::HashMap::new();
        for deed in deeds.into_iter().chain([Deed::Reopen]) {
            let before = playtest.moment();
            known.insert(before.0, (playtest.view().state.clone(), playtest.log()));
            match deed {
                Deed::Step if playtest.step() => {
                    let after = playtest.moment();
                    assert!(playtest.undo() && playtest.moment() == before && playtest.step() && playtest.moment() == after);
                }
                Deed::Step => assert!(matches!(playtest.view().next, Next::Over(_))),
                Deed::Turn => playtest.play_on(Stretch::Turn),
                Deed::Undo => drop(playtest.undo()),
                Deed::UndoTurn => drop(playtest.undo_turn()),
                Deed::Reroll => assert!(playtest.reroll()),
                Deed::Offer(pick) => {
                    if let Next::Asks(super::Ask { asking: Asking::Choice { offers, .. }, .. }) = &playtest.view().next {
                        let decision = offers[pick % offers.len()].decision;
                        assert!(playtest.answer(&[Answer::Decide(decision)]));
                    }
                }
                Deed::Adjust(adjustment) => assert_eq!(playtest.adjust(adjustment).is_ok(), playtest.moment() != before),
                Deed::Branch(pick) => drop(playtest.go_to(playtest.branches()[pick % playtest.branches().len()].moment)),
                Deed::Reopen => {
                    let text = playtest.to_text();
                    playtest = reopened(&playtest);
                    assert_eq!((playtest.moment(), playtest.to_text()), (before, text));
                }
            }
            if let Some(then) = known.get(&playtest.moment().0) {
                assert_eq!((&playtest.view().state, &playtest.log()), (&then.0, &then.1));
            }
        }
    }
}
