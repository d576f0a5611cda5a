//! Design advice: what is legal in a monster, but likely to make a poor fight.
//!
//! Each rule is one file in `rules`, with its reason, its examples and its check.

mod present_advice;
mod review;
mod rules;
mod slow_analyses;
#[cfg(test)]
mod testing;
mod usage;

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

pub(crate) use present_advice::PresentAdvice;
use review::{About, Review};
pub(crate) use rules::RULES;
use slow_analyses::SlowAnalyses;

use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::monster::{Monster, Party};

/// One kind of advice, with its explanation, its examples and the check that gives it.
pub(crate) struct Rule {
    /// What `allow` and `explain` know it by.
    pub code: &'static str,
    pub reason: &'static str,
    /// Records that get the advice, when added to a plain monster.
    pub bad: &'static [&'static str],
    /// The same records, mended.
    pub good: &'static [&'static str],
    check: fn(&mut Review),
}

/// The advice that takes no solving, and so can follow every keystroke.
pub(crate) fn instant(monster: &Monster) -> Vec<Diagnostic> {
    Review::new(monster, None).run(RULES)
}

/// The advice on a party's kit.
pub(crate) fn of_party(party: &Party) -> Vec<Diagnostic> {
    // The kit's spans point into the party's files.
    let holder = Monster {
        sources: party.files.sources.clone(),
        ..Monster::clone(&party.monster)
    };
    let mut advice = Review::new(&holder, None).run(&[&rules::never_takes_effect::FOR_KIT]);
    // Kit from a library is loaded once for each survivor who has it.
    let mut seen = HashSet::new();
    advice.retain(|it| seen.insert((it.path(), it.position(), it.summary())));
    advice
}

/// All the advice, and an error for any runaway that is met on the way. It may take a second or
/// two. Once `cancel` is set, it returns early with what it has.
pub(crate) fn all(monster: &Monster, cancel: &AtomicBool) -> Vec<Diagnostic> {
    let slow_analyses = SlowAnalyses::new(monster, Cancel(cancel));
    let mut review = Review::new(monster, Some(&slow_analyses));
    for level in 0..monster.levels.len() {
        review.ok_or_report(slow_analyses.check_for_runaways(level));
    }
    review.run(RULES)
}
