//! Level numbers that no published monster has.

use crate::lint::{About, Review, Rule};
use crate::official::Measure;
use crate::wording::{list, lower};

pub(super) const RULE: Rule = Rule {
    code: "unlike-official",
    reason: "Players bring the gear and the expectations that published monsters of a level have \
        taught them. A number outside all of theirs is often a slip, and otherwise deserves a \
        playtest. Levels 1 to 4 are compared, with ranges drawn from fan lists of the published \
        game.",
    bad: &["Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 18)"],
    good: &["Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 10)"],
    check,
};

fn check(review: &mut Review) {
    for (index, level) in review.monster.levels.iter().enumerate() {
        // With life, the size of the deck is not its health, so it is not compared.
        let measures = Measure::DECK
            .into_iter()
            .filter(|_| level.life.is_none())
            .chain(Measure::STATS);
        let outside: Vec<_> = measures
            .filter_map(|measure| {
                Some((
                    lower(measure),
                    measure.of(level),
                    measure.published(level.number)?,
                ))
            })
            .filter(|(_, value, spread)| !spread.contains(*value))
            .collect();
        let Some(monsters) = outside.first().map(|(_, _, spread)| spread.monsters) else {
            continue;
        };
        let outliers = outside
            .iter()
            .map(|(name, value, spread)| format!("{name} is {value} (theirs: {spread})"));
        let usual = outside
            .iter()
            .map(|(name, _, spread)| format!("`{name}: {}`", spread.median));
        review.advise(
            About::Level(index),
            format!(
                "this is unlike all {monsters} published monsters of level {}: {}",
                level.number,
                list(outliers, "and")
            ),
            format!("the usual is {}", list(usual, "and")),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;

    #[test]
    fn one_warning_gives_every_number_with_its_range() {
        let level = "Level(number: 1, basic: 4, movement: 6, toughness: 15)";
        RULE.assert_says(
            "basic is 4 (theirs: 5 to 10) and toughness is 15 (theirs: 6 to 14)",
            &[level],
        );
    }

    #[test]
    fn the_edges_a_deck_with_life_and_an_unpublished_level_pass() {
        RULE.assert_quiet(&["Level(number: 1, basic: 5, movement: 16, toughness: 14)"]);
        RULE.assert_quiet(&["Level(number: 1, basic: 2, life: 12, movement: 6, toughness: 8)"]);
        RULE.assert_quiet(&["Level(number: 0, basic: 1, movement: 1, toughness: 1)"]);
    }
}
