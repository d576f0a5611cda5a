//! Slips in a designer's own words, which would be printed as they stand.

use crate::format::markdown::{ICONS, printed_runs};
use crate::format::vocabulary::{Group, Type};
use crate::format::{self, Node};
use crate::lint::{About, Review, Rule};
use crate::monster::release::{DeckKind, SETTLEMENT_LOCATIONS};
use crate::text::{name_key, nearest};
use crate::wording::list;

pub(super) const RULE: Rule = Rule {
    code: "likely-typo",
    reason: "Your own words are printed as you wrote them, so a slip reaches the table: an icon \
        that does not exist, stars that make nothing bold, or a recipe whose place is nearly the \
        name of a settlement location, and so gets a card of its own.",
    bad: &[r#"resources: [Resource(name: "Sac", text: "**Burst: **gain 1 :bleed:.")]"#],
    good: &[r#"resources: [Resource(name: "Sac", text: "**Burst:** gain 1 :blood:.")]"#],
    check,
};

fn check(review: &mut Review) {
    // The loaded monster does not know where each of its texts is written.
    let file = format::read(review.monster.sources.own(), 0, Group::Monster);
    if let Some(record) = &file.record {
        record.walk(&mut |field, text| {
            if matches!(field.ty, Type::Text | Type::Markdown) {
                check_text(review, text);
            }
        });
    }
    check_locations(review);
}

fn check_text(review: &mut Review, text: &Node) {
    let runs = printed_runs(text.text());
    for word in runs.iter().flat_map(|run| between_colons(run)) {
        if !ICONS.iter().any(|icon| icon.eq_ignore_ascii_case(word)) {
            let icons = list(ICONS.map(|icon| format!(":{icon}:")), "or");
            let message = format!("there is no icon called :{word}:");
            review.advise_at(text.span, About::Monster, message, format!("write {icons}"));
        }
    }
    if runs.iter().any(|run| run.contains("**")) {
        review.advise_at(
            text.span,
            About::Monster,
            "these `**` make nothing bold, and would be printed",
            "put a pair around the words with no space inside, or backticks around stars that \
             you mean",
        );
    }
}

/// The words that are written as an icon is. `time:place:` has none, since a word leads into it.
fn between_colons(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(':').filter_map(|(at, _)| {
        let (word, _) = text[at + 1..].split_once(':')?;
        let is_word = word.len() > 2 && word.chars().all(|c| c.is_ascii_alphabetic());
        (is_word && !text[..at].ends_with(char::is_alphabetic)).then_some(word)
    })
}

/// A location that only a recipe names points at the booklet, since it has no record.
fn check_locations(review: &mut Review) {
    let release = &review.monster.release;
    let is_location = |deck: &DeckKind| name_key(deck.name()) == name_key(SETTLEMENT_LOCATIONS);
    let locations = release.cards().filter(|(deck, _)| is_location(deck));
    let (implied, written): (Vec<_>, Vec<_>) =
        locations.partition(|(_, card)| card.span == release.booklet.span);
    let written = || written.iter().map(|(_, card)| card.name.as_str());
    for (_, card) in implied {
        let is_close = |name: &&str| strsim::osa_distance(name, &card.name) <= 1;
        if let Some(meant) = nearest(&card.name, written()).filter(is_close) {
            let message = format!(
                "a recipe is made at \"{}\", which is no location",
                card.name
            );
            let help = format!("did you mean \"{meant}\"?");
            review.advise_at(card.span, About::Monster, message, help);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;

    #[test]
    fn marks_that_would_print_are_named_in_any_text() {
        for place in [
            r#"Card(name: "Odd", tier: Basic, play: [BasicAction, Note(@)])"#,
            r#"Card(name: "Odd", tier: Basic, play: [BasicAction], text: @)"#,
            "flavor: @",
            "booklet: Booklet(story: @)",
        ] {
            let with = |text: &str| place.replace('@', &format!("{text:?}"));
            RULE.assert_says("no icon called :movement:", &[&with("Spend 1:movement:.")]);
            RULE.assert_says("make nothing bold", &[&with("**Warning: **no")]);
            RULE.assert_quiet(&[&with(
                "**Do:** 1 :Move::die:, `:bleed:` `**`, at 1:2:3, a:and:b",
            )]);
        }
    }

    #[test]
    fn a_recipes_place_is_near_a_location_only_by_a_slip() {
        let hut = r#"settlement_locations: [TextCard(name: "Keeper’s Hut")]"#;
        let at =
            |place| format!(r#"booklet: (recipes: [(name: "Oar", needs: "1", at: "{place}")])"#);
        RULE.assert_says("\"Keeper’s Hat\"", &[hut, &at("Keeper’s Hat")]);
        RULE.assert_quiet(&[hut, &at("keeper's hut")]);
        RULE.assert_quiet(&[hut, &at("Keeper’s Jetty")]);
    }
}
