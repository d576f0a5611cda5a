//! Generated monsters and parties, played at random and put through every part of the tool.
//!
//! Each test runs a few seeds. `KDMFORGE_STRESS=100` runs a hundred times as many, and
//! `KDMFORGE_SEED=7` runs that seed alone. A failure prints its seed and the files that it made.

mod adjustments;
mod bytes;
mod contract;
mod generator;
mod referee;
mod runs;
mod solver;
mod tools;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::explore::Dice;
use crate::format::Source;
use crate::monster::{Monster, Party};
use generator::{Generator, Variety};

/// How many times a test did each thing, over all its seeds.
type Tally = BTreeMap<&'static str, u64>;

/// One seed's work: its dice, the files that it has made, and a count of what it did.
struct Trial {
    dice: Dice,
    files: Vec<String>,
    tally: Tally,
}

impl Trial {
    fn count(&mut self, what: &'static str, times: u64) {
        *self.tally.entry(what).or_default() += times;
    }

    fn source(&mut self, text: String) -> Source {
        self.files.push(text.clone());
        Source::new("generated.ron", text)
    }

    fn monster(&mut self, variety: Variety) -> Arc<Monster> {
        let text = Generator::new(&mut self.dice, variety).monster();
        Arc::new(
            Monster::load(self.source(text))
                .unwrap_or_else(|why| panic!("it does not load:\n{why}")),
        )
    }

    fn party(&mut self, variety: Variety) -> Arc<Party> {
        let text = Generator::new(&mut self.dice, variety).party();
        Arc::new(
            Party::load(self.source(text)).unwrap_or_else(|why| panic!("it does not load:\n{why}")),
        )
    }

    fn any_variety(&mut self) -> Variety {
        [Variety::Plain, Variety::Plain, Variety::Extreme][self.dice.below(3)]
    }
}

fn number_from_env(name: &str) -> Option<u64> {
    Some(
        crate::system::test_setting(name)?
            .parse()
            .unwrap_or_else(|_| panic!("{name} must be a whole number")),
    )
}

/// How many times its quick number of seeds each test runs.
pub(crate) fn multiplier() -> u64 {
    number_from_env("KDMFORGE_STRESS").unwrap_or(1)
}

/// Runs `test` on the first `quick` seeds, and fails at the end if any of them panicked.
fn for_seeds(quick: u64, test: impl Fn(&mut Trial)) -> Tally {
    const FAILURES_SHOWN: usize = 10;
    let all = 0..quick * multiplier();
    let seeds = number_from_env("KDMFORGE_SEED").map_or(all, |seed| seed..seed + 1);
    let (mut tally, mut failed) = (BTreeMap::new(), Vec::new());
    for seed in seeds {
        let mut trial = Trial {
            dice: Dice::seeded(&[seed]),
            files: Vec::new(),
            tally,
        };
        trial.count("seeds", 1);
        if catch_unwind(AssertUnwindSafe(|| test(&mut trial))).is_err() {
            println!("Seed {seed} failed with:\n{}\n", trial.files.join("\n"));
            failed.push(seed);
        }
        tally = trial.tally;
        if failed.len() == FAILURES_SHOWN {
            break;
        }
    }
    println!("{tally:?}");
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    tally
}

fn pick<'a, T>(dice: &mut Dice, among: &'a [T]) -> &'a T {
    &among[dice.below(among.len())]
}
