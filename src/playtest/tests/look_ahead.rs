//! Outcomes and playouts.

use super::{inline, matchup, wound};
use crate::analysis::Method;
use crate::cancel::Cancel;
use crate::engine::Outcome;
use crate::playtest::{Forecast, Playtest, Stretch};

#[test]
fn listed_chances_sum_to_one_agree_with_sampling_and_lead_where_they_say() {
    let mut playtest = Playtest::new(matchup("armored.ron", 0, Some("pair.party.ron")), 2);
    let mut uncertain = 0;
    while uncertain < 6 && playtest.step() {
        let look_ahead = playtest.look_ahead().unwrap();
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
        let whole =
            |forecast: &Forecast,
             outcome: &crate::playtest::look_ahead::outcomes::ForecastOutcome| {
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
        crate::playtest::look_ahead::changes::differences(
            look_ahead.now(),
            playtest.now(),
            &mut found,
        );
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
        .unwrap()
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
            .unwrap()
            .wounds_needed(Cancel::never())
            .map(|needed| (needed.fewest, needed.surely))
    };
    let mut plain = Playtest::new(matchup("plain.ron", 0, None), 1);
    plain.play_on(Stretch::Turn);
    wound(&mut plain);
    assert_eq!(needed(&plain), Some((10, Some(10))));
    let moody = Playtest::new(
        inline(
            r#"(name: "Sulk", tier: Basic, kind: Mood, copies: 2),
            (name: "Jab", tier: Basic, copies: 2)"#,
            4,
        ),
        1,
    );
    assert_eq!(needed(&moody), Some((3, Some(5))));
    let surely = |cards: &str| needed(&Playtest::new(inline(cards, 4), 1)).unwrap().1;
    for heal in [
        "Heal(1)",
        "MoveCards(from: Wounds, to: Bottom, count: 1)",
        "MoveCards(from: Wounds, to: Aside, count: 1), MoveCards(from: Aside, to: Deck)",
    ] {
        let mend = format!(r#"(name: "Mend", tier: Basic, copies: 4, play: [{heal}])"#);
        let playtest = Playtest::new(inline(&mend, 4), 1);
        assert_eq!(needed(&playtest), Some((5, None)), "{heal}");
    }
    // The deck alone never does this, but a survivor can.
    let calmed = r#"(name: "Sulk", tier: Basic, kind: Mood, copies: 4,
        actions: [Action(name: "Hush", play: [Discard])])"#;
    assert_eq!(surely(calmed), Some(5));
}

#[test]
fn at_a_real_table_the_round_ends_after_the_wounds() {
    let sulk = r#"(name: "Sulk", tier: Basic, kind: Mood, copies: 4, discard_on: [RoundEnd])"#;
    let mut playtest = Playtest::new(inline(sulk, 4), 1);
    let moods = |playtest: &Playtest| playtest.now().deck.piles.in_play().len();
    playtest.play_on(Stretch::Turn);
    wound(&mut playtest);
    wound(&mut playtest);
    assert_eq!(moods(&playtest), 1);
    playtest.step();
    assert_eq!(moods(&playtest), 0);
}

#[test]
fn a_helpless_party_is_a_foregone_conclusion() {
    let prospects = Playtest::new(matchup("plague.ron", 0, Some("bystanders.party.ron")), 1)
        .look_ahead()
        .unwrap()
        .prospects(None, Cancel::never())
        .unwrap();
    assert_eq!(prospects.foregone_outcome(), Some(Outcome::SurvivorsDie));
    // Each of four survivors dies of the first cough 1 time in 15.
    assert!(
        (prospects.share(prospects.deaths_next_turn) - (1.0 - (14.0f64 / 15.0).powi(4))).abs()
            < 0.03
    );
}

#[test]
fn a_long_streak_of_luck_is_left_out_and_a_true_runaway_is_listed() {
    for (face, is_listed) in [(10, false), (1, true)] {
        let text = format!(
            r#"(format: 1, name: "M", basic_action: [], cards: [(name: "Again", tier: Basic,
                play: [If(when: Rolls({face}), then: [Perform("Again")])])],
                levels: [(number: 1, basic: 1, movement: 1, toughness: 1)])"#
        );
        let monster = crate::analysis::sim::tests::monster(&text);
        let playtest = Playtest::new(crate::engine::Matchup::new(monster, 0, None), 1);
        let look_ahead = playtest.look_ahead().unwrap();
        let forecast = look_ahead.forecast(None, Cancel::never()).unwrap();
        let listed = forecast.chance_of(|change| change == crate::playtest::VisibleChange::Runaway);
        assert_eq!(
            (listed > 0.0, forecast.left_out.chance > 0.0),
            (is_listed, !is_listed)
        );
    }
}
