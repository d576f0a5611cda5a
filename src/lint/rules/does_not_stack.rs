//! A modifier that is given twice, and counts once.

use crate::lint::{About, Review, Rule};
use crate::monster::{CardId, CardKind, Modifier, Monster};
use crate::wording::lower;

pub(super) const RULE: Rule = Rule {
    code: "does-not-stack",
    reason: "NoDraw, AllRelentless, AllAreThreats and Indomitable are on or off, and of two \
        MaxRange or SurvivalCost only the harsher counts. A second copy in play adds nothing.",
    bad: &[concat!(
        r#"Card(name: "Haze", tier: Advanced, kind: Mood, copies: 2, play: [DrawAi], "#,
        "while_in_play: [MaxRange(2)], discard_on: [Wounded])",
    )],
    good: &[concat!(
        r#"Card(name: "Haze", tier: Advanced, kind: Mood, copies: 2, play: [DrawAi], "#,
        "while_in_play: [Evasion(1)], discard_on: [Wounded])",
    )],
    check,
};

/// One copy of a modifier that a level can have in force.
struct ModifierSource<'a> {
    modifier: &'a Modifier,
    /// The card that carries it, or `None` for one of the level's tokens.
    card: Option<CardId>,
    /// Which of the card's copies it is on.
    copy: usize,
}

impl ModifierSource<'_> {
    fn is_on_mood(&self, monster: &Monster) -> bool {
        self.card
            .is_some_and(|card| monster.cards[card].kind == CardKind::Mood)
    }

    /// Whether `later` adds nothing while this one is in force.
    fn makes_redundant(&self, later: &Self, monster: &Monster) -> bool {
        let (held, added) = (self.modifier, later.modifier);
        let are_never_together = monster.one_mood_at_a_time
            && self.is_on_mood(monster)
            && later.is_on_mood(monster)
            && (self.card, self.copy) != (later.card, later.copy);
        let is_milder = held.is_fixed()
            && added.amount.products.is_empty()
            && held
                .attribute
                .stacking()
                .combine(Some(held.amount.constant), added.amount.constant)
                == held.amount.constant;
        held.attribute == added.attribute
            && !are_never_together
            && (held == added || (is_milder && !self.is_on_mood(monster)))
    }
}

fn check(review: &mut Review) {
    let monster = review.monster;
    let mut reported = Vec::new();
    for level in 0..monster.levels.len() {
        let modifier_sources = modifier_sources(review, level);
        for (index, second) in modifier_sources.iter().enumerate() {
            let covers = |first: &&ModifierSource| first.makes_redundant(second, monster);
            let Some(first) = modifier_sources[..index].iter().find(covers) else {
                continue;
            };
            let key = (second.card.ok_or(level), second.modifier.attribute);
            if reported.contains(&key) {
                continue;
            }
            reported.push(key);
            let source = match first.card {
                Some(_) if first.card == second.card && first.copy != second.copy => {
                    "its first copy".to_owned()
                }
                _ if first.card == second.card => "the same list".to_owned(),
                Some(card) => format!("\"{}\"", monster.cards[card].name),
                None => format!("a token of {}", monster.levels[level].name),
            };
            let attribute = second.modifier.attribute;
            let word = attribute
                .action()
                .map_or(format!("{attribute:?}"), |action| {
                    format!("the cost to {}", lower(action))
                });
            let message = format!("{word} does not stack, and {source} gives it already");
            let help = "keep one, or use a modifier that adds up, such as `Speed` or `Evasion`";
            review.advise(
                second.card.map_or(About::Level(level), About::from),
                message,
                help,
            );
        }
    }
}

/// The level's modifiers that do not stack. Those in force from the start come first.
fn modifier_sources<'a>(review: &Review<'a>, level: usize) -> Vec<ModifierSource<'a>> {
    /// Far more than a real monster has. It limits the work on a file that repeats one many times.
    const MAX_SOURCES: usize = 500;
    let monster = review.monster;
    let mut cards: Vec<_> = monster
        .cards
        .entries()
        .filter(|(_, card)| card.kind.enters_play())
        .collect();
    cards.sort_by_key(|&(id, card)| {
        (
            card.kind == CardKind::Mood,
            review.usage.at(level, id).starting == 0,
        )
    });
    let of_cards = cards.into_iter().flat_map(|(id, card)| {
        let copies = 0..review.usage.at(level, id).most_in_play().min(2);
        copies.flat_map(move |copy| {
            card.rules
                .while_in_play
                .iter()
                .map(move |modifier| ModifierSource {
                    modifier,
                    card: Some(id),
                    copy,
                })
        })
    });
    let tokens = monster.levels[level]
        .tokens
        .iter()
        .map(|modifier| ModifierSource {
            modifier,
            card: None,
            copy: 0,
        });
    tokens
        .chain(of_cards)
        .filter(|source| !source.modifier.attribute.stacks())
        .take(MAX_SOURCES)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::{level, mood};

    #[test]
    fn it_names_what_gives_the_modifier_already() {
        RULE.assert_says("its first copy", RULE.bad);
        RULE.assert_says("the same list", &[&mood("while_in_play: [NoDraw, NoDraw]")]);
        RULE.assert_says(
            "a token of Level 1",
            &[
                &mood("while_in_play: [MaxRange(4)]"),
                &level("tokens: [MaxRange(2)]"),
            ],
        );
        let unbowed = [
            r#"libraries: ["bundled:common-traits"]"#,
            &level(r#"in_play: ["Unbowed"]"#),
        ];
        RULE.assert_says(
            "\"Unbowed\" gives it",
            &[
                unbowed[0],
                unbowed[1],
                &mood("while_in_play: [Indomitable]"),
            ],
        );
    }

    #[test]
    fn a_harsher_one_another_action_or_one_that_is_never_out_twice_adds_something() {
        RULE.assert_quiet(&[
            &mood("while_in_play: [MaxRange(1)]"),
            &level("tokens: [MaxRange(2)]"),
        ]);
        RULE.assert_quiet(&[&mood(
            "while_in_play: [SurvivalCost(Dash, 2), SurvivalCost(Surge, 2)]",
        )]);
        RULE.assert_quiet(&[RULE.bad[0], "one_mood_at_a_time: true"]);
        RULE.assert_quiet(&[
            RULE.bad[0],
            "Level(number: 1, basic: 9, advanced: 1, movement: 6, toughness: 8)",
        ]);
    }
}
