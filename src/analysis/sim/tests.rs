use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Detail, RunResult, SimConfig, SimError, Simulator, StopRule, Tally};
use crate::cancel::Cancel;
use crate::catalog;
use crate::engine::{Beat, Matchup, State};
use crate::format::{Source, bundled};
use crate::monster::{Monster, Owner, Party};
use crate::tactics::Style;

pub(crate) const DUMMY: &str = include_str!("../../../tests/cases/dummy.ron");
pub(crate) const PLAGUE: &str = include_str!("../../../tests/cases/plague.ron");
pub(crate) const BYSTANDERS: &str = include_str!("../../../tests/cases/bystanders.party.ron");

/// Only Doom does harm, and it is dealt in half of the fights. The second level is the easier.
pub(crate) const FICKLE: &str = r#"Monster(format: 1, name: "Fickle", basic_action: [],
    cards: [
        Card(name: "Sway", tier: Basic, copies: 20),
        Card(name: "Doom", tier: Legendary,
            play: [ForEach(who: [], play: [Gain(stat: Bleeding, amount: 5)])]),
        Card(name: "Yawn", tier: Legendary, play: [Note("It yawns.")]),
    ],
    levels: [
        Level(number: 1, basic: 8, legendary: 1, movement: 0, toughness: 6, party: "founders"),
        Level(number: 2, basic: 8, movement: 0, toughness: 6, party: "founders"),
    ])"#;

pub(crate) fn monster(text: &str) -> Arc<Monster> {
    Arc::new(Monster::load(Source::new("test.ron", text)).unwrap())
}

pub(crate) fn party(text: &str) -> Arc<Party> {
    Arc::new(Party::load(Source::new("test.party.ron", text)).unwrap())
}

/// The first level, against the party that suits it.
pub(crate) fn matchup(monster: Arc<Monster>) -> Matchup {
    let party = Party::suiting(&monster.levels[0]);
    Matchup::new(monster, 0, Some(party))
}

pub(crate) fn bundled_matchup(name: &str) -> Matchup {
    matchup(Arc::new(catalog::monster(Path::new(name)).unwrap()))
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    crate::system::threads::in_pool(Some(threads), work).unwrap()
}

#[test]
fn the_figures_are_the_same_on_any_number_of_threads_and_in_any_batches() {
    let simulator = Simulator::new(
        bundled_matchup("gloam-hound"),
        SimConfig {
            mistakes: 0.1,
            ..SimConfig::default()
        },
    );
    let whole: Detail = on_threads(1, || simulator.first(700, Cancel::never())).unwrap();
    assert_eq!(
        on_threads(5, || simulator.until(
            StopRule::Runs(700),
            Cancel::never(),
            |_| {}
        )),
        Ok(whole.clone())
    );
    assert_eq!(simulator.first(700, Cancel::never()), Ok(whole.tally));
}

#[test]
fn careful_survivors_find_a_way_to_a_monster_that_keeps_still() {
    let reek = r#"(name: "Reek", tier: Special, kind: Trait, triggers: [(on: TurnEnd, play: [
        ForEach(who: [Within(9)], play: [Gain(stat: Mark("reek"), amount: 1)])])])"#;
    let wall = r#"terrain: [(name: "Wall", size: (10, 1), impassable: true, at: ["G11"])],"#;
    for (fields, in_play, keywords) in [
        (wall, "", ""),
        ("", r#""Reek""#, ""),
        ("", "", "Cumbersome"),
    ] {
        let still = monster(&format!(
            r#"(format: 1, name: "Still", basic_action: [], {fields}
            cards: [(name: "Nap", tier: Basic, copies: 4), {reek}],
            levels: [(number: 1, basic: 4, movement: 0, toughness: 1, in_play: [{in_play}])])"#
        ));
        let alone = party(&format!(
            r#"Party(format: 1, name: "Alone", survivors: [(name: "Ada", movement: 4,
            weapons: [(name: "Club", speed: 1, accuracy: 2, strength: 9,
                keywords: [{keywords}])])])"#
        ));
        let simulator = Simulator::new(Matchup::new(still, 0, Some(alone)), SimConfig::default());
        assert_eq!(
            simulator
                .first::<Tally>(20, Cancel::never())
                .unwrap()
                .wins
                .count,
            20,
            "{fields}{in_play}{keywords}"
        );
    }
}

#[test]
fn a_runs_driver_plays_that_very_fight_again() {
    let config = SimConfig {
        seed: 9,
        mistakes: 0.2,
        max_rounds: 5,
        ..SimConfig::default()
    };
    let simulator = Simulator::new(bundled_matchup("dawn-bloat"), config);
    let playbook = simulator.prepare(Cancel::never(), |_| {}).unwrap();
    for ending in simulator
        .first::<Vec<RunResult>>(40, Cancel::never())
        .unwrap()
    {
        let (mut state, mut driver) = (
            State::new(&simulator.matchup),
            simulator.run(ending.number).driver(playbook.team()),
        );
        while state
            .play(&simulator.matchup, Beat::Next, &mut driver)
            .is_ok()
            && !state.has_played(5)
        {}
        assert_eq!(
            (state.deck.wounds_dealt, driver.dice.used),
            (ending.wounds_dealt, ending.random_numbers)
        );
    }
}

#[test]
fn a_fight_that_nobody_can_finish_is_neither_won_nor_lost() {
    let matchup = Matchup::new(monster(DUMMY), 0, Some(party(BYSTANDERS)));
    let simulator = Simulator::new(
        matchup,
        SimConfig {
            max_rounds: 7,
            ..SimConfig::default()
        },
    );
    let tally: Tally = simulator.first(50, Cancel::never()).unwrap();
    assert_eq!(
        (tally.wins.count, tally.wipes.count, tally.unfinished.count),
        (0, 0, 50)
    );
    assert!(tally.is_stalemate() && tally.rounds().mean == 7.0);
}

#[test]
fn deaths_agree_with_the_injury_tables() {
    let matchup = Matchup::new(monster(PLAGUE), 0, Some(party(BYSTANDERS)));
    let simulator = Simulator::new(
        matchup,
        SimConfig {
            max_rounds: 1,
            ..SimConfig::default()
        },
    );
    let deaths = simulator
        .first::<Tally>(20_000, Cancel::never())
        .unwrap()
        .deaths();
    assert!(
        (deaths.mean - 4.0 / 15.0).abs() < 2.0 * deaths.margin(),
        "{deaths:?}"
    );
}

#[test]
fn a_runaway_names_the_first_run_that_has_one() {
    let looping = FICKLE.replace(
        "Note(\"It yawns.\")",
        "If(when: Rolls(10), then: [BasicAction])",
    );
    let looping = looping.replace(
        "basic_action: []",
        "basic_action: [If(when: Rolls(1), then: [BasicAction])]",
    );
    let simulator = Simulator::new(matchup(monster(&looping)), SimConfig::default());
    let error = |threads| {
        on_threads(threads, || simulator.first::<Tally>(2000, Cancel::never())).unwrap_err()
    };
    let SimError::Runaway(_, run) = error(1) else {
        panic!("nothing was cancelled")
    };
    assert_eq!(error(6), error(1));
    assert!(
        simulator
            .first::<Tally>(run.number - 1, Cancel::never())
            .is_ok()
    );
}

#[test]
fn precision_stops_as_soon_as_the_win_rate_is_known() {
    let known = |text| {
        let simulator = Simulator::new(matchup(monster(text)), SimConfig::default());
        simulator
            .until::<Tally>(StopRule::Precision(0.02), Cancel::never(), |_| {})
            .unwrap()
    };
    let (certain, open) = (known(DUMMY), known(FICKLE));
    assert!(certain.runs < open.runs && open.win_rate().margin() <= 0.02);
}

#[test]
fn a_cancelled_simulation_gives_no_figures() {
    let simulator = Simulator::new(matchup(monster(DUMMY)), SimConfig::default());
    assert_eq!(
        simulator.first::<Tally>(100, Cancel(&AtomicBool::new(true))),
        Err(SimError::Cancelled)
    );
}

#[test]
fn the_detail_blames_the_card_that_killed() {
    let simulator = Simulator::new(matchup(monster(FICKLE)), SimConfig::default());
    let (matchup, detail) = (
        &simulator.matchup,
        simulator.first::<Detail>(1000, Cancel::never()).unwrap(),
    );
    let (doom, tally) = (matchup.monster.find_card("Doom").unwrap(), &detail.tally);
    let worst = detail.parts(matchup)[0];
    assert_eq!(
        (worst.owner, worst.seen, worst.harm.fatal),
        (Some(Owner::Card(doom)), Some(tally.wipes), tally.wipes)
    );
    assert_eq!(worst.harm.deaths, 4 * tally.wipes.count);
    let dealing = detail.dealt_card_effects(matchup)[0];
    assert!(dealing.card == doom && dealing.dealt.count.abs_diff(500) < 60);
    assert!(dealing.with.high < 0.9 && dealing.without.unwrap().mean == 1.0);
    let rounds = detail.by_round();
    assert_eq!(rounds[0].health, 10.0);
    assert!(
        (rounds
            .iter()
            .map(|round| round.won + round.wiped)
            .sum::<f64>()
            - 1.0)
            .abs()
            < 1e-9
    );
}

#[test]
#[ignore = "the long suite: it plays many thousands of showdowns"]
fn careful_beats_reckless_and_reckless_beats_random_at_every_bundled_level_1() {
    for monster in bundled::MONSTERS {
        let [careful, reckless, random] =
            [Style::Careful, Style::Reckless, Style::Random].map(|style| {
                let simulator = Simulator::new(
                    bundled_matchup(monster.name),
                    SimConfig {
                        style,
                        ..SimConfig::default()
                    },
                );
                simulator
                    .first::<Tally>(1500, Cancel::never())
                    .unwrap()
                    .win_rate()
            });
        let ranked = careful.low > reckless.high && reckless.low > random.high;
        assert!(
            ranked,
            "{}: {careful:?}, {reckless:?}, {random:?}",
            monster.name
        );
    }
}

/// A monster of one card and one hit location, on which every wound roll but a 1 is critical.
fn farmed(card: &str) -> Simulator {
    let file = format!(
        r#"Monster(format: 1, name: "Goose", basic_action: [MoveAndAttack(speed: 1, accuracy: 10,
                damage: 0)],
            cards: [Card(name: "Honk", tier: Basic, copies: 5, play: [{card}])],
            hit_locations: [HitLocation(name: "Wing", copies: 9, critical: [Award(count: 2)])],
            levels: [Level(number: 1, basic: 5, movement: 5, toughness: 1, tokens: [Luck(-20)],
                party: "founders", rewards: [Award(count: 100)])])"#
    );
    Simulator::new(matchup(monster(&file)), SimConfig::default())
}

#[test]
fn resources_come_from_critical_wounds_and_from_the_rewards_of_a_win() {
    let tally: Tally = farmed("").first(40, Cancel::never()).unwrap();
    assert_eq!(
        (tally.wins.count, tally.critical_wounds().unwrap().mean),
        (40, 6.0)
    );
    // The blow that kills has no effect of its own.
    assert_eq!(tally.resources().mean, 100.0 + 5.0 * 2.0);
}

#[test]
fn a_fight_that_is_called_off_is_no_stalemate_and_earns_no_rewards() {
    let tally: Tally = farmed("EndShowdown").first(40, Cancel::never()).unwrap();
    assert_eq!((tally.called_off.count, tally.unfinished.count), (40, 0));
    assert!(!tally.is_stalemate() && tally.resources().mean == 0.0);
}
