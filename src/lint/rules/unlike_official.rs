//! Level numbers that no published monster has, and cards that hit unlike theirs.

use std::sync::Arc;

use crate::analysis::card_damage::median;
use crate::analysis::starting_numbers::added_at_start;
use crate::engine::Matchup;
use crate::lint::{About, Review, Rule};
use crate::monster::Monster;
use crate::official::{LevelNumber, PublishedRange, usual_card_damage};
use crate::wording::{list, lower};

pub(super) const RULE: Rule = Rule {
    code: "unlike-official",
    reason: "Players bring the gear and the expectations that published monsters of a level have \
        taught them. A number outside all of theirs is often a slip, and otherwise deserves a \
        playtest. Levels 1 to 4 are compared, with ranges drawn from fan lists of the published \
        game. A number counts with what the level's tokens and starting cards add to it. At levels \
        1 to 3, the median damage of the cards that can be dealt should also be from a quarter to \
        twice the usual. That is about 1.8 at level 1, and with the usual speed and damage added, \
        5.4 at level 2 and 10.8 at level 3.",
    bad: &["Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 18)"],
    good: &["Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 10)"],
    check,
};

const TOO_HARD: f64 = 2.0;
const TOO_SOFT: f64 = 0.25;
/// Fewer cards than this that deal damage, copies counted, say little about a level.
const FEWEST_CARDS: usize = 3;

/// One of a level's numbers that is outside the published range.
#[derive(PartialEq)]
pub(in crate::lint) struct UnusualNumber {
    level: usize,
    measure: LevelNumber,
    written: i32,
    /// What the level's tokens and starting cards add.
    added: i32,
    range: &'static PublishedRange,
}

/// The unusual numbers of every level, in order, except where `allow` silences this advice.
pub(in crate::lint) fn unusual_numbers(monster: &Monster) -> Vec<UnusualNumber> {
    let (shared, mut found) = (Arc::new(monster.clone()), Vec::new());
    for (index, level) in monster.levels.iter().enumerate() {
        if monster
            .allow
            .iter()
            .chain(&level.allow)
            .any(|allow| allow.code == RULE.code)
        {
            continue;
        }
        let matchup = Matchup::new(Arc::clone(&shared), index, None);
        // With life, the size of the deck is not its health, so it is not compared.
        let of_deck = LevelNumber::DECK
            .into_iter()
            .filter(|_| level.life.is_none());
        for measure in of_deck.chain(LevelNumber::STATS) {
            let written = measure.of(level);
            let added = added_at_start(&matchup, measure);
            let range = measure
                .published(level.number)
                .filter(|it| !it.contains(written + added));
            found.extend(range.map(|range| UnusualNumber {
                level: index,
                measure,
                written,
                added,
                range,
            }));
        }
    }
    found
}

fn check(review: &mut Review) {
    for numbers in unusual_numbers(review.monster).chunk_by(|one, other| one.level == other.level) {
        advise_on_numbers(review, numbers);
    }
    for level in 0..review.monster.levels.len() {
        check_card_damage(review, level);
    }
}

/// `numbers` are of one level, and there is at least one.
fn advise_on_numbers(review: &mut Review, numbers: &[UnusualNumber]) {
    let outliers = numbers.iter().map(|it| {
        let with = if it.added == 0 {
            ""
        } else {
            " with what it starts with"
        };
        format!(
            "{} is {}{with} (theirs: {})",
            lower(it.measure),
            it.written + it.added,
            it.range
        )
    });
    let usual = numbers
        .iter()
        .map(|it| format!("`{}: {}`", lower(it.measure), it.range.median - it.added));
    let UnusualNumber { level, range, .. } = numbers[0];
    let message = format!(
        "this is unlike all {} published monsters of level {}: {}",
        range.monsters,
        review.monster.levels[level].number,
        list(outliers, "and")
    );
    review.advise(
        About::Level(level),
        message,
        format!("the usual is {}", list(usual, "and")),
    );
}

fn check_card_damage(review: &mut Review, level: usize) {
    let (number, damages) = (review.monster.levels[level].number, review.damages(level));
    let is_enough = damages.iter().map(|card| card.copies).sum::<usize>() >= FEWEST_CARDS;
    let Some((middle, usual)) = median(&damages)
        .filter(|_| is_enough)
        .zip(usual_card_damage(number))
    else {
        return;
    };
    let (how, help) = if middle.damage > usual * TOO_HARD {
        (
            "harder",
            "lower the cards' speed or damage; `kdmforge odds --all-cards` lists them",
        )
    } else if middle.damage < usual * TOO_SOFT {
        (
            "softer",
            "raise the cards' speed or damage; `kdmforge odds --all-cards` lists them",
        )
    } else {
        return;
    };
    let message = format!(
        "its cards hit far {how} than published ones: a middling card deals {:.1} damage ({}), \
         and about {usual:.1} is usual at level {number}",
        middle.damage, middle.method
    );
    review.advise(About::Level(level), message, help);
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::level;

    #[test]
    fn a_number_counts_with_the_traits_that_the_level_starts_with() {
        let hide =
            r#"Card(name: "Hide", tier: Special, kind: Trait, while_in_play: [Toughness(7)])"#;
        let with_hide = level(r#"in_play: ["Hide"]"#);
        RULE.assert_says(
            "toughness is 15 with what it starts with",
            &[hide, &with_hide],
        );
        RULE.assert_quiet(&[hide, &with_hide.replace("toughness: 8", "toughness: 2")]);
        RULE.assert_quiet(&[hide]);
    }

    #[test]
    fn only_the_cards_that_a_level_can_be_dealt_are_judged_by_how_hard_they_hit() {
        let maul = |tier| {
            format!(
                r#"Card(name: "Maul", tier: {tier}, copies: 30,
                    play: [PickTarget([[Closest]]), Attack(speed: 3, accuracy: 2, damage: 2)])"#
            )
        };
        RULE.assert_says(
            "deals 5.3 damage (sampled, 2000 runs), and about 1.8",
            &[&maul("Basic")],
        );
        RULE.assert_quiet(&[&maul("Legendary")]);
    }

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
