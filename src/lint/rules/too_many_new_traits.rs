//! A level 2 with too much to learn.

use crate::lint::{About, Review, Rule};
use crate::monster::{CardId, CardKind, Level, Monster};
use crate::wording::list;

pub(super) const RULE: Rule = Rule {
    code: "too-many-new-traits",
    reason: "Level 2 already brings more cards, speed and damage. With more than one new trait as \
        well, players who have learnt level 1 cannot tell what killed them.",
    bad: &[
        r#"libraries: ["bundled:common-traits"]"#,
        "Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8)",
        concat!(
            "Level(number: 2, basic: 10, advanced: 5, movement: 7, toughness: 10, ",
            r#"in_play: ["Unbowed", "Old Scars"])"#,
        ),
    ],
    good: &[
        r#"libraries: ["bundled:common-traits"]"#,
        "Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8)",
        concat!(
            "Level(number: 2, basic: 10, advanced: 5, movement: 7, toughness: 10, ",
            r#"in_play: ["Unbowed"])"#,
        ),
    ],
    check,
};

fn check(review: &mut Review) {
    let monster = review.monster;
    let numbered = |number| {
        monster
            .levels
            .iter()
            .enumerate()
            .filter(move |(_, level)| level.number == number)
    };
    if numbered(1).next().is_none() {
        return;
    }
    let known: Vec<CardId> = numbered(1)
        .flat_map(|(_, level)| traits(monster, level))
        .collect();
    for (index, level) in numbered(2) {
        let new: Vec<_> = traits(monster, level)
            .filter(|id| !known.contains(id))
            .map(|id| &monster.cards[id].name)
            .collect();
        if new.len() > 1 {
            let message = format!(
                "this level gains {} traits over level 1: {}",
                new.len(),
                list(&new, "and")
            );
            review.advise(
                About::Level(index),
                message,
                "keep one, and move the others to level 1 or level 3",
            );
        }
    }
}

/// The traits that it is sure to have, each once.
fn traits(monster: &Monster, level: &Level) -> impl Iterator<Item = CardId> {
    let is_named = |id: &CardId| {
        [&level.in_play, &level.top, &level.always]
            .iter()
            .any(|cards| cards.contains(id))
    };
    monster
        .cards
        .ids()
        .filter(move |id| monster.cards[*id].kind == CardKind::Trait && is_named(id))
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::{level, mood};

    #[test]
    fn it_names_the_new_traits() {
        RULE.assert_says("2 traits over level 1: Unbowed and Old Scars", RULE.bad);
    }

    #[test]
    fn old_traits_moods_and_level_3_do_not_count() {
        let (library, first, second) = (RULE.bad[0], RULE.bad[1], RULE.bad[2]);
        RULE.assert_quiet(&[library, &level(r#"in_play: ["Unbowed"]"#), second]);
        RULE.assert_quiet(&[
            library,
            first,
            &second.replace("Old Scars", "Sulk"),
            &mood(""),
        ]);
        RULE.assert_quiet(&[library, first, &second.replace("number: 2", "number: 3")]);
        RULE.assert_quiet(&[library, second]);
    }
}
