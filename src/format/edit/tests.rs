use proptest::prelude::{ProptestConfig, any};
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::{Document, Edit, Node, Route, Source, Type, Value, literal, quote};
use crate::format::vocabulary::{ArgumentStyle, Named};
use crate::format::{Diagnostics, punctuation};

/// Laid out as badly as the reader allows.
const ODD: &str = r##"#![enable(implicit_some)]
// Opening, with a ] and a ).
( format: 1, name: “Curly”, author: None, /* a block, */ size: Some((2, 2)),
	basic_action: [ // first
		Flow // before its comma
		, BrainTrauma, SevereInjury(), /* two
		lines */ Note(r#"say "[""#)
	],
	cards: Some([
		// Above one.
		(name: "One", tier: basic, play: [DrawAi , Bleed(1) ,]), // Beside one.

		// Above two.
		Card(name: "Two", tier: Special, kind: Trait, triggers: [/* none */], discard_on: [
			// none yet
		]) /* after two */ ,
		Card(name: "Три", tier: Basic, play: [Perform("one")])]),
	levels: [Level(number: 1, basic: 1, movement: 6, toughness: 8, top: ["ONE"])]
) // The end."##;

const TEXTS: [&str; 3] = [
    ODD,
    include_str!("../../../tests/cases/moody.ron"),
    include_str!("../../../monsters/gloam-hound.ron"),
];

fn read(text: &str) -> Document {
    Document::read(Source::new("test", text)).unwrap()
}

/// The route of some fields and indices: `"cards 0 play"`.
fn route(document: &Document, turns: &str) -> Route {
    turns
        .split(' ')
        .fold(Vec::new(), |route, turn| match turn.parse() {
            Ok(index) => [route, vec![index]].concat(),
            Err(_) => document.field(&route, turn).unwrap(),
        })
}

#[test]
fn additions_follow_the_layout_around_them() {
    let text = "Monster(\r\n\tformat: 1, // why\r\n\tname: \"A\",\r\n\
        \tbasic_action: [Flow],\r\n\tcards: [],\r\n\tlevels: []\r\n)";
    let mut document = read(text);
    for (edit, turns, value) in [
        (Edit::Set as fn(Route, String) -> Edit, "author", "\"B\""),
        (Edit::Insert, "basic_action 1", "Bash"),
        (Edit::Insert, "cards 0", "Card(name: \"C\", tier: Basic)"),
        (Edit::Insert, "cards 0 play 0", "Grab"),
        (Edit::Insert, "allow 0", "\"off-curve\""),
    ] {
        document = document
            .with(&edit(route(&document, turns), value.to_owned()))
            .unwrap();
    }
    let expected = "Monster(\n\tformat: 1, // why\n\tname: \"A\",\n\tauthor: \"B\",\n\
        \tbasic_action: [Flow, Bash],\n\tcards: [\n\
        \t\tCard(name: \"C\", tier: Basic, play: [\n\t\t\tGrab,\n\t\t]),\n\t],\n\
        \tlevels: [],\n\tallow: [\"off-curve\"],\n)";
    assert_eq!(document.source().text, expected.replace('\n', "\r\n"));
}

#[test]
fn comments_move_with_their_entry_and_outlive_it() {
    let document = read(ODD);
    let swapped = document
        .with(&Edit::Swap(route(&document, "basic_action 1")))
        .unwrap();
    assert!(
        swapped
            .source()
            .text
            .contains(", SevereInjury(), BrainTrauma, /* two")
    );
    let removed = document
        .with(&Edit::Remove(route(&document, "cards 0")))
        .unwrap();
    assert!(
        removed
            .source()
            .text
            .contains("// Above one.\n\t\t// Beside one.\n")
    );
    let lines = |steps: &str| {
        format!("(format: 1, name: \"A\", cards: [], levels: [], basic_action: [\n{steps}])")
    };
    let document = read(&lines("  // a\n  Bash, // b\n  Grab,\n"));
    let swapped = document
        .with(&Edit::Swap(route(&document, "basic_action 0")))
        .unwrap();
    assert_eq!(
        swapped.source().text,
        lines("  Grab,\n  // a\n  Bash, // b\n")
    );
}

#[test]
fn an_edit_that_would_break_the_form_is_refused() {
    let document = read(ODD);
    let refusal = document
        .with(&Edit::Set(
            route(&document, "cards 0 tier"),
            "Baisc".to_owned(),
        ))
        .unwrap_err();
    assert!(refusal.contains("`Basic`"), "{refusal}");
    assert!(
        document
            .with(&Edit::Remove(route(&document, "name")))
            .is_err()
    );
}

#[test]
fn every_mention_of_a_name_is_found() {
    let document = read(ODD);
    let edits = document.mentions(Named::Card, "One", "Uno");
    let renamed = edits
        .iter()
        .try_fold(document, |document, edit| document.with(edit))
        .unwrap();
    assert_eq!(
        renamed.source().text,
        ODD.replace("\"one\"", "\"Uno\"")
            .replace("\"ONE\"", "\"Uno\"")
    );
}

#[test]
fn typed_values_become_ron_or_advice() {
    let typed = [
        (Type::Accuracy, "3+"),
        (Type::Amount, "1d5 + level"),
        (Type::Amount, "+2"),
        (Type::Title, "a\\\""),
    ];
    assert_eq!(
        typed.map(|(ty, it)| literal(&ty, it).unwrap()),
        ["3", "\"1d5 + level\"", "2", r#""a\\\"""#]
    );
    for (ty, typed) in [
        (Type::Whole(1, 10), "11"),
        (Type::FixedAmount, "1d5"),
        (Type::FixedAmount, "1-5"),
        (Type::Amount, "y"),
        (Type::Title, ""),
    ] {
        assert!(literal(&ty, typed).is_err(), "{typed}");
    }
}

/// A value without its places in the text.
#[derive(Clone, Debug, PartialEq)]
struct Shape(String, Vec<Option<Shape>>);

fn shape(node: &Node) -> Shape {
    match &node.value {
        Value::List(items) => Shape(
            "list".to_owned(),
            items.iter().map(|item| Some(shape(item))).collect(),
        ),
        Value::Term(term) => Shape(
            term.word.name.into(),
            term.arguments
                .iter()
                .map(|it| it.as_ref().map(shape))
                .collect(),
        ),
        other => Shape(format!("{other:?}"), Vec::new()),
    }
}

/// Some edit at or inside `route`, of the sort that `pick` says.
fn some_edit(document: &Document, route: Route, sort: u8, pick: Index) -> Option<Edit> {
    let place = document.at(&route)?;
    let inner = |index| [&route[..], &[index]].concat();
    let next = route
        .split_last()
        .and_then(|(last, outer)| document.at(&[outer, &[last + 1]].concat())?.node);
    Some(match (sort, place.ty, place.term()) {
        (0, ..) if place.is_removable() => Edit::Remove(route),
        (1, ..) if place.is_item && next.is_some() => Edit::Swap(route),
        (_, Type::List(item), _) => {
            Edit::Insert(inner(pick.index(place.items().len() + 1)), item.sample())
        }
        (_, _, Some(term)) if term.word.form == ArgumentStyle::Named => {
            let index = pick.index(term.word.fields.len());
            Edit::Set(inner(index), term.word.fields[index].ty.sample())
        }
        (_, ty, _) => Edit::Set(route, ty.sample()),
    })
}

/// The text outside `part`, less the commas and white space that an edit may touch.
fn rest(text: &str, part: std::ops::Range<usize>) -> String {
    format!("{}{}", &text[..part.start], &text[part.end..])
        .replace(|c: char| c == ',' || c.is_whitespace(), "")
}

fn comments(document: &Document) -> Vec<u8> {
    let code = punctuation::mend(&document.source, &mut Diagnostics::default()).unwrap();
    let pairs = document.source.text.bytes().zip(code.bytes());
    pairs
        .filter(|&(byte, kept)| kept == b' ' && byte.is_ascii_graphic())
        .map(|(byte, _)| byte)
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_edit_does_what_it_says_and_leaves_the_rest_byte_for_byte(
        file in 0..3usize,
        ending in 0..3usize,
        place in any::<Index>(),
        sort in 0..4u8,
        pick in any::<Index>(),
    ) {
        let ending = ["\n", "\r\n", "\r"][ending];
        let before = read(&TEXTS[file].replace("\r\n", "\n").replace('\n', ending));
        let edit = some_edit(&before, place.get(&before.routes()).clone(), sort, pick).unwrap();
        let after = before.with(&edit).unwrap();
        let (old, new) = (&before.source.text, &after.source.text);
        let (Edit::Set(route, _)
        | Edit::Insert(route, _)
        | Edit::Remove(route)
        | Edit::Swap(route)) = &edit;
        let (&index, outer) = route.split_last().unwrap();
        let [was, is] = [&before, &after].map(|document| document.at(route).unwrap());

        // The tree has changed in that one place.
        let mut expected = shape(&before.root);
        let parent = outer
            .iter()
            .fold(&mut expected, |shape, &turn| shape.1[turn].as_mut().unwrap());
        let siblings = &mut parent.1;
        match &edit {
            Edit::Set(..) => siblings[index] = is.node.map(shape),
            Edit::Insert(..) => siblings.insert(index, is.node.map(shape)),
            Edit::Remove(_) if was.is_item => drop(siblings.remove(index)),
            Edit::Remove(_) => siblings[index] = None,
            Edit::Swap(_) => siblings.swap(index, index + 1),
        }
        prop_assert_eq!(shape(&after.root), expected);

        // Every byte outside the enclosing brackets is as it was, and so is every line ending.
        let brackets = before.at(outer).unwrap().node.unwrap().span.range();
        prop_assert!(new.starts_with(&old[..brackets.start]));
        prop_assert!(new.ends_with(&old[brackets.end..]));
        prop_assert!(!new.replace(ending, "").contains(['\r', '\n']));

        // Inside them, nothing but the edited value is lost.
        let is_within = |part: &str, whole: &str| {
            let mut whole = whole.bytes();
            part.bytes().all(|a| whole.any(|b| a == b))
        };
        match (&edit, was.node) {
            (Edit::Set(_, value), Some(node)) => {
                let at = before.range(node);
                prop_assert_eq!(new, &format!("{}{value}{}", &old[..at.start], &old[at.end..]));
            }
            (Edit::Set(_, value) | Edit::Insert(_, value), _) => {
                prop_assert_eq!(after.written(is.node.unwrap()), value);
                prop_assert!(is_within(&old.replace("author: None", ""), new));
                prop_assert_eq!(comments(&after), comments(&before));
            }
            (Edit::Remove(_), node) => {
                let value = before.range(node.unwrap());
                let start = if was.is_item {
                    value.start
                } else {
                    old[..value.start].rfind(was.field.name).unwrap()
                };
                prop_assert!(is_within(new, old));
                prop_assert_eq!(rest(new, 0..0), rest(old, start..value.end));
            }
            (Edit::Swap(_), _) => prop_assert_eq!(&after.with(&edit).unwrap().source.text, old),
        }
    }

    #[test]
    fn any_text_survives_quoting(text in "[ -~“”’\\\\\"Жé\n]{0,24}") {
        let document = read(ODD);
        let edited = document.with(&Edit::Set(route(&document, "flavor"), quote(&text))).unwrap();
        prop_assert_eq!(edited.monster().unwrap().flavor.text(), text);
    }
}
