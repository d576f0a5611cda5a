//! Builds small monsters for the rules' tests, and tests what holds for every rule.

use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use super::{RULES, Review, Rule, SlowAnalyses, all, instant};
use crate::cancel::Cancel;
use crate::format::{Diagnostic, Source, bundled, template};
use crate::monster::Monster;
use crate::system::testing::assert_doc_is;

/// A plain monster with `records` added: cards, levels, hit locations, or else fields of the
/// monster. It has 12 Basic "Stab" and 7 Advanced "Lunge". With no level given, it deals 7 and 3.
pub(super) fn monster(records: &[&str]) -> Monster {
    let (mut cards, mut levels, mut locations, mut fields) =
        <(String, String, String, String)>::default();
    for record in records {
        let list = match record.split('(').next() {
            Some("Card") => &mut cards,
            Some("Level") => &mut levels,
            Some("HitLocation") => &mut locations,
            _ => &mut fields,
        };
        writeln!(list, "{record},").unwrap();
    }
    if levels.is_empty() {
        levels += "Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8)";
    }
    if !fields.contains("hit_locations") {
        writeln!(
            fields,
            r#"hit_locations: [{locations} HitLocation(name: "Hide", copies: 20)],"#
        )
        .unwrap();
    }
    let text = format!(
        r#"Monster(format: 1, name: "Plain", {fields} levels: [{levels}],
        basic_action: [PickTarget([[Closest]]), Flow,
            MoveAndAttack(speed: 2, accuracy: 2, damage: 1)],
        cards: [{cards}
            Card(name: "Stab", tier: Basic, copies: 12, play: [BasicAction]),
            Card(name: "Lunge", tier: Advanced, copies: 7, play: [BasicAction])])"#
    );
    Monster::load(Source::new("plain.ron", text)).unwrap_or_else(|errors| panic!("{errors}"))
}

impl Rule {
    /// What this rule alone says of a plain monster with `records` added.
    pub(super) fn says(&self, records: &[&str]) -> Vec<String> {
        let monster = monster(records);
        let found = Review::new(
            &monster,
            Some(&SlowAnalyses::new(&monster, Cancel::never())),
        )
        .run(&[self]);
        found.iter().map(Diagnostic::summary).collect()
    }

    #[track_caller]
    pub(super) fn assert_says(&self, words: &str, records: &[&str]) {
        let said = self.says(records);
        assert!(
            matches!(&said[..], [only] if only.contains(words)),
            "expected {words:?} once, and got {said:#?}"
        );
    }

    #[track_caller]
    pub(super) fn assert_quiet(&self, records: &[&str]) {
        assert_eq!(self.says(records), [""; 0]);
    }
}

/// An Advanced mood with these fields.
pub(super) fn mood(fields: &str) -> String {
    format!(r#"Card(name: "Sulk", tier: Advanced, kind: Mood, {fields})"#)
}

/// An ordinary level 1 with these fields too.
pub(super) fn level(fields: &str) -> String {
    format!("Level(number: 1, basic: 7, advanced: 3, movement: 6, toughness: 8, {fields})")
}

fn advice(monster: &Monster) -> Vec<String> {
    let line = |found: &Diagnostic| format!("{} {}: {}", found.file(), found.code, found.summary());
    all(monster, &AtomicBool::new(false))
        .iter()
        .map(line)
        .collect()
}

#[test]
fn each_bad_example_gets_its_advice_and_each_good_one_gets_none_at_all() {
    for rule in RULES {
        assert!(!rule.says(rule.bad).is_empty(), "{}", rule.code);
        assert_eq!(advice(&monster(rule.good)), [""; 0], "{}", rule.code);
    }
}

#[test]
fn allow_on_the_monster_silences_any_rule() {
    for rule in RULES.iter().filter(|rule| rule.code != "unknown-advice") {
        rule.assert_quiet(
            &[
                rule.bad,
                &[&format!("allow: [{:?}]", rule.code.to_uppercase())],
            ]
            .concat(),
        );
    }
}

#[test]
fn allow_silences_only_its_own_card_or_its_own_level() {
    let rule = RULES
        .iter()
        .find(|rule| rule.code == "mood-no-exit")
        .unwrap();
    let (allow, other) = (
        r#"allow: ["mood-no-exit"]"#,
        r#"Card(name: "Other", tier: Advanced, kind: Mood)"#,
    );
    rule.assert_says("\"Other\"", &[&mood(allow), other]);
    rule.assert_says("\"Sulk\"", &[&mood(r#"allow: ["mood-passive"]"#)]);
    rule.assert_quiet(&[other, &level(allow)]);
    rule.assert_says(
        "\"Other\"",
        &[other, &level(allow), &level(r#"name: "Strict""#)],
    );
}

#[test]
fn a_runaway_of_the_deck_or_of_the_board_is_one_error() {
    let of_deck = r#"Card(name: "Echo", tier: Basic, play: [Perform("Echo")])"#;
    let of_board = r#"HitLocation(name: "Echo", copies: 9, reflex: [Perform("Ring")])"#;
    let ring = r#"Card(name: "Ring", tier: Special, play: [Perform("Ring")])"#;
    for records in [&[of_deck][..], &[of_board, ring]] {
        let found = all(&monster(records), &AtomicBool::new(false));
        assert!(
            matches!(&found[..], [only]
                if only.code == "runaway" && only.summary().contains("Echo")),
            "{found:#?}"
        );
    }
}

#[test]
fn instant_and_cancelled_advice_solves_nothing() {
    let monster = monster(&[
        r#"Card(name: "Again", tier: Basic, copies: 2, play: [DrawAi], finish: [Flow])"#,
    ]);
    for found in [instant(&monster), all(&monster, &AtomicBool::new(true))] {
        assert_eq!(
            Vec::from_iter(found.iter().map(|advice| advice.code)),
            ["never-takes-effect"]
        );
    }
    assert_eq!(advice(&monster).len(), 2);
}

#[test]
fn the_bundled_monsters_and_the_template_take_the_advice() {
    let sources = bundled::MONSTERS.iter().map(bundled::Bundled::source);
    let sources = sources.chain([Source::new("new.ron", template::monster("New"))]);
    assert_eq!(
        Vec::from_iter(sources.flat_map(|source| advice(&Monster::load(source).unwrap()))),
        [""; 0]
    );
}

#[test]
fn the_page_of_advice_has_not_drifted() {
    let mut page = include_str!("advice-opening.md").to_owned();
    for Rule {
        code,
        reason,
        bad,
        good,
        ..
    } in RULES
    {
        let (bad, good) = (bad.join(",\n"), good.join(",\n"));
        writeln!(
            page,
            "\n## {code}\n\n{reason}\n\n\
             ```ron\n// Gets the advice:\n{bad}\n// Does not:\n{good}\n```"
        )
        .unwrap();
    }
    assert_doc_is("advice.md", &page);
}
