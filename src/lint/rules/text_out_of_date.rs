//! A designer's own words, whose numbers are not those of the rules that they stand for.

use std::collections::BTreeSet;

use crate::lint::{Review, Rule};
use crate::monster::{Monster, Owner, StepKind};
use crate::wording::{Line, Wording, list};

pub(super) const RULE: Rule = Rule {
    code: "text-out-of-date",
    reason: "A `text` or a `Says` is printed in place of the rules that are played. After a change \
        to one and not the other, every figure is about a different card from the one on the \
        table. The advice is given when each has a number, in digits, that the other lacks.",
    bad: &[
        r#"Card(name: "Gash", tier: Basic, play: [BasicAction, Bleed(2)],
    text: "It strikes. Gain 1 bleeding token.")"#,
    ],
    good: &[
        r#"Card(name: "Gash", tier: Basic, play: [BasicAction, Bleed(2)],
    text: "It strikes. Gain 2 bleeding tokens.")"#,
    ],
    check,
};

const HELP: &str = "change the words or the rules, so that they agree";

fn check(review: &mut Review) {
    let monster = review.monster;
    let words = Wording::of(monster).generated();
    for (owner, text) in own_texts(monster) {
        if let Some(message) = disagreement(text, &words.card(owner).lines) {
            review.advise(owner, message, HELP);
        }
    }
    for (owner, step) in monster.steps() {
        if let StepKind::Says(text, steps) = &step.kind
            && let Some(message) = disagreement(text, &words.steps(steps))
        {
            review.advise_at(step.span, owner, message, HELP);
        }
    }
}

fn own_texts(monster: &Monster) -> impl Iterator<Item = (Owner, &str)> {
    monster.rules().filter_map(|(owner, _)| {
        let text = match owner {
            Owner::Card(id) => &monster.cards[id].text,
            Owner::HitLocation(id) => &monster.hit_locations[id].text,
            Owner::Minion(id) => &monster.minions[id].text,
            Owner::Terrain(id) => &monster.terrain[id].text,
            Owner::Ability(id) => &monster.abilities[id].text,
            Owner::BasicAction | Owner::Instinct | Owner::Rewards => &None,
        };
        Some((owner, text.as_deref()?))
    })
}

fn disagreement(text: &str, generated: &[Line]) -> Option<String> {
    let generated = Vec::from_iter(generated.iter().map(|line| line.says.to_string())).join(" ");
    let (said, played) = (numbers(text), numbers(&generated));
    let (only_said, only_played) = (missing_from(&played, &said), missing_from(&said, &played));
    (!only_said.is_empty() && !only_played.is_empty()).then(|| {
        format!(
            "the text says {}, where the rules have {}",
            list(only_said, "and"),
            list(only_played, "and")
        )
    })
}

/// A number or some dice, as they stand in a sentence.
struct Number {
    written: String,
    /// For the top of a range, the number after it: "5 or less" draws the same line as "6+".
    next: Option<String>,
}

impl Number {
    fn meanings(&self) -> impl Iterator<Item = &String> {
        self.next.iter().chain([&self.written])
    }
}

fn missing_from<'a>(others: &[Number], numbers: &'a [Number]) -> BTreeSet<&'a str> {
    let known = BTreeSet::from_iter(others.iter().flat_map(Number::meanings));
    let missing = numbers
        .iter()
        .filter(|number| !number.meanings().any(|it| known.contains(it)));
    missing.map(|number| &number.written[..]).collect()
}

/// The numbers and dice in `text`. It skips "1d10", and a 1 or a 10 that bounds a range, since
/// nearly every roll has those.
fn numbers(text: &str) -> Vec<Number> {
    const COUNTS: [&str; 4] = ["two", "three", "four", "five"];
    let text = text.to_lowercase();
    let words = Vec::from_iter(
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty()),
    );
    let is_digits = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let number = |(at, word): (usize, &&str)| {
        let starts_range = matches!(words[at..], ["1", end, ..] if is_digits(end) || end == "to");
        let ends_range =
            matches!(words[..=at], [.., start, "10"] if is_digits(start) || start == "to");
        let written = match word.split_once('d') {
            _ if starts_range || ends_range => return None,
            Some(("" | "1", "10")) => return None,
            Some(("", sides)) if is_digits(sides) => format!("1{word}"),
            Some((count, sides)) if is_digits(count) && is_digits(sides) => (*word).to_owned(),
            // "two -1 tokens" is -2.
            _ if let Some(count) = COUNTS.iter().position(|it| it == word) => {
                (words.get(at + 1) == Some(&"1")).then(|| (count + 2).to_string())?
            }
            _ => is_digits(word).then(|| (*word).to_owned())?,
        };
        let is_top = matches!(
            words[at + 1..],
            ["or", "less" | "lower" | "fewer" | "below" | "under", ..]
        ) || matches!(
            words[..at],
            [.., "more" | "greater" | "higher", "than"] | [.., "at", "most"]
        ) || matches!(
            words[..at],
            [.., "1"] | [.., "1", "to"] | [.., "above" | "over" | "exceeds"]
        );
        let next = written
            .parse::<u32>()
            .ok()
            .filter(|_| is_top)
            .map(|it| it.saturating_add(1).to_string());
        Some(Number { written, next })
    };
    words.iter().enumerate().filter_map(number).collect()
}

#[test]
fn a_changed_number_is_told_and_another_way_to_say_it_is_not() {
    let card = |step: &str, text: &str| {
        format!(r#"Card(name: "Odd", tier: Basic, play: [BasicAction, Says("{text}", [{step}])])"#)
    };
    let roll = "If(when: Rolls(6), then: [Bash])";
    RULE.assert_says(
        "says 7, where the rules have 6",
        &[&card(roll, "Roll 1d10: on 7+, fall.")],
    );
    RULE.assert_says(
        "says 1d3, where the rules have 1d5",
        &[&card(r#"Bleed("1d5")"#, "Bleed d3.")],
    );
    for text in [
        "Roll a d10: on 6+, fall.",
        "Stand on 5 or less.",
        "Stand on 1-5.",
        "You may fall.",
    ] {
        RULE.assert_quiet(&[&card(roll, text)]);
    }
    let weaken = "MonsterGains(modifier: Toughness(-2), until: EndOfRound)";
    RULE.assert_quiet(&[&card(
        weaken,
        "It gains two -1 toughness tokens this round.",
    )]);
}
