//! An amount that looks like a range, and is a subtraction.

use crate::format::vocabulary::Group;
use crate::format::{Span, Value, range_as_dice, read};
use crate::lint::{About, Review, Rule};

pub(in crate::lint) const RULE: Rule = Rule {
    code: "range-as-amount",
    reason: "An amount is a sum, so \"1-3\" is 1 minus 3. A random amount is written as dice.",
    bad: &[r#"Card(name: "Gash", tier: Basic, play: [BasicAction, Bleed("1-3")])"#],
    good: &[r#"Card(name: "Gash", tier: Basic, play: [BasicAction, Bleed("1d3")])"#],
    check,
};

/// A loaded amount is already added up, so this reads the files again.
fn check(review: &mut Review) {
    let monster = review.monster;
    for index in (0..=u8::MAX).take(monster.sources.iter().len()) {
        let source = monster.sources.get(index);
        let kind = if index == 0 {
            Group::Monster
        } else {
            Group::Library
        };
        let Some(record) = read(source, index, kind).record else {
            continue;
        };
        record.walk(&mut |_, node| {
            let Value::Sum(parts) = &node.value else {
                return;
            };
            let written = source.text.get(node.span.range()).unwrap_or_default();
            let written = written
                .trim_start_matches("Some(")
                .trim_matches(|c: char| !c.is_ascii_digit() && c != '-');
            let is_two_numbers =
                parts.len() == 2 && parts.iter().all(|part| part.factors.is_empty());
            let Some(dice) = range_as_dice(written).filter(|_| is_two_numbers) else {
                return;
            };
            let holds = |span: Span| {
                span.source == index && span.range().contains(&node.span.range().start)
            };
            let about = match monster.cards.entries().find(|(_, card)| holds(card.span)) {
                Some((card, _)) => About::from(card),
                None if index == 0 => About::Monster,
                None => return,
            };
            let total: i32 = parts.iter().map(|part| part.times).sum();
            review.advise_at(
                node.span,
                about,
                format!("\"{written}\" is a subtraction, and always comes to {total}"),
                format!("for a random amount, write \"{dice}\""),
            );
        });
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;

    fn card(amount: &str) -> String {
        format!(r#"Card(name: "Gash", tier: Basic, play: [BasicAction, Bleed("{amount}")])"#)
    }

    #[test]
    fn a_range_gets_its_dice_and_a_real_sum_is_left_alone() {
        RULE.assert_says("write \"1d3 + 1\"", &[&card("2 – 4")]);
        for sum in ["3-1", "level - 3", "1d3 - 4", "-1-3", "1 - 3 * level"] {
            RULE.assert_quiet(&[&card(sum)]);
        }
    }
}
