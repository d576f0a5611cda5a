//! Tells whether a change to a monster's numbers would draw advice that it does not get now.

use std::sync::OnceLock;

use super::rules::unusual_numbers;
use super::{all, instant};
use crate::analysis::tune::AdviceCheck;
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::monster::Monster;

/// The advice that a monster gets as it is.
pub(crate) struct PresentAdvice<'a> {
    monster: &'a Monster,
    cancel: Cancel<'a>,
    instant: Vec<Diagnostic>,
    slow: OnceLock<Vec<Diagnostic>>,
}

impl<'a> PresentAdvice<'a> {
    pub(crate) fn of(monster: &'a Monster, cancel: Cancel<'a>) -> Self {
        Self {
            monster,
            cancel,
            instant: instant(monster),
            slow: OnceLock::new(),
        }
    }

    /// The advice that only analysis finds.
    fn slow_advice(&self, monster: &Monster) -> Vec<Diagnostic> {
        let at_once: Vec<String> = instant(monster).iter().map(Diagnostic::summary).collect();
        let mut found = all(monster, self.cancel.0);
        found.retain(|advice| !at_once.contains(&advice.summary()));
        found
    }
}

impl AdviceCheck for PresentAdvice<'_> {
    fn adds_instant_advice(&self, changed: &Monster) -> bool {
        // One warning covers all of a level's unusual numbers, so compare those one by one.
        let present = unusual_numbers(self.monster);
        has_more(&instant(changed), &self.instant)
            || unusual_numbers(changed)
                .iter()
                .any(|number| !present.contains(number))
    }

    fn adds_slow_advice(&self, changed: &Monster) -> bool {
        let found = self.slow_advice(changed);
        !found.is_empty()
            && has_more(
                &found,
                self.slow.get_or_init(|| self.slow_advice(self.monster)),
            )
    }
}

/// Whether `after` has advice of a kind or at a place that `before` does not. Tuning does not edit
/// the source text, so their spans can be compared.
fn has_more(after: &[Diagnostic], before: &[Diagnostic]) -> bool {
    let is_like = |one: &Diagnostic, other: &Diagnostic| {
        (one.code, &one.range, &one.source.name) == (other.code, &other.range, &other.source.name)
    };
    after
        .iter()
        .any(|new| !before.iter().any(|old| is_like(new, old)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lint::testing::monster;

    /// Whether it objects at once, and whether after analysis.
    fn objections(records: &[&str], setting: &str) -> (bool, bool) {
        let monster = monster(records);
        let advice = PresentAdvice::of(&monster, Cancel::never());
        let mut changed = monster.clone();
        changed.set(0, &[setting.parse().unwrap()]).unwrap();
        (
            advice.adds_instant_advice(&changed),
            advice.adds_slow_advice(&changed),
        )
    }

    #[test]
    fn only_new_advice_is_an_objection() {
        let odd = ["Level(number: 1, basic: 4, movement: 6, toughness: 18)"];
        assert_eq!(objections(&[], "toughness=9"), (false, false));
        assert_eq!(objections(&[], "speed:=-1"), (true, false));
        assert_eq!(objections(&[], "basic_action.damage=4"), (false, true));
        assert_eq!(objections(&odd, "toughness=14"), (false, false));
        assert_eq!(objections(&odd, "toughness=16"), (true, false));
        assert_eq!(objections(&odd, "movement=1"), (true, false));
    }
}
