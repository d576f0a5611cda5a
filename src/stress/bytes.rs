//! Files and saves with damaged bytes: each is refused with a reason, or loads and can be played.

use std::sync::Arc;

use super::tools::check_printable;
use super::{Trial, adjustments, for_seeds, pick};
use crate::engine::Matchup;
use crate::explore::Dice;
use crate::format::{Diagnostics, Source, bundled};
use crate::monster::{Monster, Party};
use crate::playtest::{Playtest, Stretch};
use crate::tactics::Style;

const SCRAPS: [&str; 20] = [
    "(",
    ")",
    "[",
    "]",
    "\"",
    ",",
    ":",
    "-",
    "0",
    "999",
    "99999999999999999999",
    "1.5",
    "/*",
    "//",
    "\\",
    "\u{1b}",
    "“",
    "\r",
    "None",
    "r#\"",
];

/// Bytes that are refused as text go on to the reader all the same, as the error shows them.
fn text_of(bytes: &[u8]) -> String {
    match Source::from_bytes("", bytes) {
        Ok(source) => source.text,
        Err(error) => {
            check_printable(&error.render(80, false));
            error.source.text.clone()
        }
    }
}

fn damage(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let at = dice.below(bytes.len() + 1);
    let run = at..(at + 1 + dice.below(40)).min(bytes.len());
    let digit = bytes[at..]
        .iter()
        .position(u8::is_ascii_digit)
        .map(|further| at + further);
    let (place, with) = match (dice.below(12), digit) {
        (0, _) => (at..bytes.len(), Vec::new()),
        (1, _) => (run, Vec::new()),
        (2, _) => (at..at, bytes[run].repeat(1 + dice.below(3))),
        (3, _) => (at..(at + 1).min(bytes.len()), vec![dice.below(256) as u8]),
        (4, _) => (
            at..at,
            pick(dice, &SCRAPS)
                .repeat(1 + dice.below(3000))
                .into_bytes(),
        ),
        // A changed number often still loads, and so reaches the engine.
        (5..9, Some(digit)) => (
            digit..digit + 1,
            pick(dice, &["0", "1", "7", "64", "999", "-1"])
                .as_bytes()
                .to_vec(),
        ),
        _ => (at..at, pick(dice, &SCRAPS).as_bytes().to_vec()),
    };
    bytes.splice(place, with);
}

impl Trial {
    fn damaged<T>(
        &mut self,
        files: &[bundled::Bundled],
        load: fn(Source) -> Result<T, Diagnostics>,
    ) -> Option<Arc<T>> {
        let mut bytes = pick(&mut self.dice, files).text.as_bytes().to_vec();
        (0..self.dice.roll(2)).for_each(|_| damage(&mut bytes, &mut self.dice));
        let source = self.source(text_of(&bytes));
        let loaded = load(source).inspect_err(|why| {
            assert!(!why.is_empty());
            check_printable(&why.render(80, false));
        });
        self.count(if loaded.is_ok() { "loaded" } else { "refused" }, 1);
        loaded.ok().map(Arc::new)
    }
}

#[test]
fn damaged_saves_are_refused_or_playable() {
    for_seeds(12, |trial| {
        let monster = Monster::load(pick(&mut trial.dice, bundled::MONSTERS).source()).unwrap();
        let party = Some(Party::suiting(&monster.levels[0])).filter(|_| trial.dice.chance(0.7));
        let mut playtest = Playtest::new(
            Matchup::new(Arc::new(monster), 0, party),
            trial.dice.below(1000) as u64,
        );
        for _ in 0..4 {
            playtest.play_on(Stretch::Turn);
            if let Some(adjustment) = adjustments::accepted(playtest.now(), &mut trial.dice) {
                playtest.adjust(adjustment).ok();
            }
        }
        playtest.reroll();
        // The files inside a save are most of it, and have a test of their own.
        let text = playtest.to_text();
        let (steps, files) = text.split_at(text.find("  files: [").unwrap());
        let mut bytes = steps.as_bytes().to_vec();
        (0..trial.dice.roll(2)).for_each(|_| damage(&mut bytes, &mut trial.dice));
        match Playtest::from_source(trial.source(text_of(&bytes) + files)) {
            Ok(mut opened) => {
                opened.play_on(Stretch::Turn);
                check_printable(&opened.report());
                trial.count("opened", 1);
            }
            Err(why) => {
                check_printable(&why.render(80, false));
                trial.count("refused", 1);
            }
        }
    });
}

#[test]
fn damaged_files_are_refused_or_playable() {
    for_seeds(12, |trial| {
        let party = trial.damaged(bundled::PARTIES, Party::load);
        if let Some(monster) = trial.damaged(bundled::MONSTERS, Monster::load) {
            trial.read_out(&monster);
            let level = trial.dice.below(monster.levels.len());
            trial.fight(&Matchup::new(monster, level, party), Style::Careful, 0.0, 5);
        }
    });
}
