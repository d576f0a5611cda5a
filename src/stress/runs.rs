//! Generated fights through the simulator, and through the playtest with its log and its save.

use super::tools::check_printable;
use super::{for_seeds, pick};
use crate::analysis::sim::{Detail, RunResult, SimConfig, SimError, Simulator};
use crate::cancel::Cancel;
use crate::format::Source;
use crate::playtest::Playtest;
use crate::tactics::Style;

#[test]
fn a_simulated_run_is_the_same_in_the_playtest_and_after_a_save() {
    for_seeds(30, |trial| {
        let matchup = trial.matchup();
        let style = *pick(
            &mut trial.dice,
            &[Style::Careful, Style::Reckless, Style::Random],
        );
        let config = SimConfig {
            style,
            mistakes: *pick(&mut trial.dice, &[0.0, 0.2]),
            max_rounds: 3,
            warm_up_fights: 64,
            ..SimConfig::default()
        };
        let simulator = Simulator::new(matchup.clone(), config);
        trial.count(
            "simulations",
            simulator.first::<Detail>(4, Cancel::never()).is_ok().into(),
        );

        let playbook = simulator.prepare(Cancel::never(), |_| {}).unwrap();
        let playtest = Playtest::played_by(
            matchup,
            1,
            &mut simulator.run(1).driver(playbook.team()),
            config.max_rounds,
        );
        let log = playtest.log();
        log.iter()
            .chain(&playtest.result())
            .for_each(|line| check_printable(line));
        trial.count("lines logged", log.len() as u64);
        match simulator.first::<Vec<RunResult>>(1, Cancel::never()) {
            Ok(endings) => {
                let (ending, now) = (endings[0], playtest.now());
                let played = (now.deck.round, now.deck.wounds_dealt, now.board().deaths());
                assert_eq!(
                    (ending.rounds, ending.wounds_dealt, ending.deaths.into()),
                    played
                );
            }
            Err(halt) => assert!(matches!(halt, SimError::Runaway(..))),
        }

        let saved = Source::new("saved", playtest.to_text());
        assert_eq!(
            Playtest::from_source(saved)
                .unwrap_or_else(|why| panic!("{why}"))
                .log(),
            log
        );
    });
}
