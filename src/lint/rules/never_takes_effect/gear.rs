//! Tags that no weapon or gear has, keywords that a weapon lists twice, and puzzles with no answer.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::format::bundled;
use crate::format::vocabulary::WEAPON_TAGS;
use crate::lint::Review;
use crate::monster::{
    AbilityKind, Change, Colour, Keyword, Monster, Owner, SortedRules, Subject, TagId,
};
use crate::text::name_key;
use crate::wording::{count, lower};

pub(super) fn check(review: &mut Review) {
    check_tags(review);
    check_keywords(review);
    check_puzzles(review);
}

fn check_tags(review: &mut Review) {
    let (monster, mut seen) = (review.monster, HashSet::new());
    for (owner, subject) in monster.reads() {
        if let Subject::GearTag(tag) = subject
            && seen.insert(tag)
            && !is_on_own_kit(monster, tag)
            && !is_bundled(&monster.names.tags[tag])
        {
            let name = &monster.names.tags[tag];
            review.advise(
                owner,
                format!("the tag \"{name}\" is on no weapon or gear, here or in the bundled kit"),
                "check its spelling, or put it in the `tags` of some kit; fists are \"bare hands\"",
            );
        }
    }
}

fn is_on_own_kit(monster: &Monster, tag: TagId) -> bool {
    let mut abilities = monster.abilities.iter();
    abilities.any(|it| it.kind != AbilityKind::Status && it.tags.contains(&tag))
        || monster.can_make(Change::Adds(Subject::GearTag(tag)))
}

fn is_bundled(tag: &str) -> bool {
    static TAGS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let written = bundled::LIBRARIES.iter().flat_map(|it| it.item_tags());
        written.chain(WEAPON_TAGS.map(str::to_owned)).collect()
    });
    TAGS.iter().any(|it| name_key(it) == name_key(tag))
}

fn check_keywords(review: &mut Review) {
    for (id, weapon) in review.monster.abilities.entries() {
        if let Some(keyword) = weapon.card.repeated_keyword {
            let help = if keyword == Keyword::Deadly {
                "for more luck, give it `while_in_play: [Bonus(stat: Luck, amount: 1)]`"
            } else {
                "keep one"
            };
            let message = format!("`{keyword:?}` is listed twice, and only the first counts");
            review.advise(Owner::Ability(id), message, help);
        }
    }
}

fn check_puzzles(review: &mut Review) {
    for (id, gear) in review.monster.abilities.entries() {
        for (need, _) in SortedRules::of(&gear.rules).bonuses {
            let is_lacking = |alike: &&[Colour]| {
                let edges = gear.card.edges.iter().filter(|&&it| it == Some(alike[0]));
                edges.count() < alike.len()
            };
            if let Some(alike) = need.puzzle.chunk_by(Colour::eq).find(is_lacking) {
                let edges = count(alike.len(), &format!("{} edge", lower(alike[0])));
                review.advise(
                    Owner::Ability(id),
                    format!("a `Puzzle` here needs this card to have {edges}"),
                    "add to its `affinities`, or write `Complete` for any in the grid",
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{RULE, card};
    use crate::format::Source;
    use crate::monster::Party;

    fn weapon(fields: &str) -> String {
        format!(r#"weapons: [(name: "W", speed: 1, accuracy: 5, strength: 1, {fields})]"#)
    }

    #[test]
    fn a_tag_that_is_asked_of_gear_must_be_on_some() {
        for step in [
            r#"If(when: With("TAG"), then: [Bash])"#,
            r#"ForEach(who: [Carries("TAG")], play: [Bash])"#,
            r#"Send(what: Gear([Tagged("TAG")]))"#,
            r#"Bleed("target(gear(TAG))")"#,
            r#"ChangeGear(which: All, tagged: "TAG", change: Archive)"#,
        ] {
            let asking = |tag| {
                card(&format!(
                    "play: [BasicAction, {}]",
                    step.replace("TAG", tag)
                ))
            };
            RULE.assert_says("\"fist\" is on no weapon", &[&asking("fist")]);
            RULE.assert_quiet(&[&asking("fist"), &weapon(r#"tags: ["Fist"]"#)]);
            RULE.assert_quiet(&[&asking("bare hands")]);
            RULE.assert_quiet(&[&asking("dagger")]);
        }
        RULE.assert_quiet(&[&card(
            r#"play: [BasicAction, ChangeGear(which: All, change: Tag("wet")), Bleed("gear(wet)")]"#,
        )]);
    }

    #[test]
    fn a_puzzle_needs_an_edge_for_each_of_its_pieces() {
        let puzzle = |colours| {
            weapon(&format!(
                "affinities: (top: Red, left: Blue), while_in_play: [When(Puzzle([{colours}]), [AutoHits])]"
            ))
        };
        RULE.assert_says("1 green edge", &[&puzzle("Green")]);
        RULE.assert_says("2 red edges", &[&puzzle("Red, Blue, Red")]);
        RULE.assert_quiet(&[&puzzle("Blue, Red")]);
    }

    #[test]
    fn a_keyword_counts_once() {
        RULE.assert_says(
            "`Deadly` is listed twice",
            &[&weapon("keywords: [Deadly, Deadly]")],
        );
        RULE.assert_says(
            "`Block` is listed twice",
            &[&weapon("keywords: [Block(1), Block(2)]")],
        );
        RULE.assert_quiet(&[&weapon("keywords: [Deadly, Sharp]")]);
    }

    #[test]
    fn a_partys_kit_gets_the_same_advice() {
        let advice = |fields| {
            let party = format!(
                r#"Party(format: 1, name: "P", survivors: [(name: "A", {})])"#,
                weapon(fields)
            );
            crate::lint::of_party(&Party::load(Source::new("test", party)).unwrap()).len()
        };
        let kit = [
            "keywords: [Deadly, Deadly]",
            r#"while_in_play: [When(With("fist"), [AutoHits])]"#,
            r#"while_in_play: [When(With("bare hands"), [AutoHits])]"#,
        ];
        assert_eq!(kit.map(advice), [1, 1, 0]);
    }
}
