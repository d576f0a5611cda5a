//! Takes one word or field out of the RON that the scripted tests load.
//!
//! [`super::vocabulary`] runs the tests again in a child process, with [`VARIABLE`] set to say
//! what to take out. In an ordinary run it is not set, and this module changes nothing.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::step_tests::test_of;
use crate::engine::FightView;
use crate::format::vocabulary::{Absent, Field, Group, Type, Word};
use crate::format::{Source, Term, read};
use crate::monster::{Monster, Owner, Party, Step};
use crate::system::test_setting;

/// Holds the name of the word or field to take out, or [`LIST`].
pub(super) const VARIABLE: &str = "KDMFORGE_MUTATION";
/// Makes each test print `uses NAME` for what it writes, and `shows NAME TEST` for its steps.
pub(super) const LIST: &str = "list";

static MUTATION: LazyLock<Option<String>> = LazyLock::new(|| test_setting(VARIABLE));

pub(super) fn is_active() -> bool {
    MUTATION.is_some()
}

/// As in `Step::Bleed`. The group is needed because several have a word such as `Not`.
pub(super) fn word_name(group: Group, word: &Word) -> String {
    format!("{group:?}::{}", word.name)
}

/// As in `Suffer.location`.
pub(super) fn field_name(word: &Word, field: &Field) -> String {
    format!("{}.{}", word.name, field.name)
}

/// One place where a file uses a word or an optional field.
struct Usage {
    name: String,
    range: Range<usize>,
    /// The word's group, if it cannot be left out and another word must take its place.
    swap_within: Option<Group>,
}

/// The text of a monster or party `file`, with this run's mutation if it has one.
pub(super) fn apply(text: String, file: Group) -> String {
    let Some(mutation) = MUTATION.as_deref() else {
        return text;
    };
    let usages = usages_in(&text, file);
    if mutation == LIST {
        for usage in &usages {
            println!("uses {}", usage.name);
        }
        return text;
    }
    let mut chosen: Vec<&Usage> = usages.iter().filter(|it| it.name == mutation).collect();
    chosen.sort_by_key(|usage| usage.range.start);
    // Editing from the end keeps the earlier ranges true, except for one that holds the edit.
    let mut mutated = text.clone();
    let mut edited_from = text.len();
    for usage in chosen.into_iter().rev() {
        if usage.range.end > edited_from {
            continue;
        }
        let (before, after) = (&mutated[..usage.range.start], &mutated[usage.range.end..]);
        let edits = match usage.swap_within {
            None => vec![format!("{before}{}", after.trim_start_matches(','))],
            Some(group) => substitutes(usage, group, &usages, &text)
                .map(|word| format!("{before}{word}{after}"))
                .collect(),
        };
        // A test that fails because its file is refused would prove nothing about the rules.
        if let Some(edit) = edits.into_iter().find(|edit| is_playable(edit, file)) {
            mutated = edit;
            edited_from = usage.range.start;
        }
    }
    mutated
}

/// When listing, prints which test is named for a step that is about to run.
pub(super) fn list_step(now: FightView, step: &Step) {
    if MUTATION.as_deref() == Some(LIST) {
        let monster = &now.matchup.monster;
        let source = match (now.cause(), &now.matchup.party) {
            (Some(Owner::Ability(id)), Some(party)) if monster.abilities[id].is_of_party => {
                &party.source
            }
            _ => monster.sources.own(),
        };
        // The steps that a gear's `effect` is short for are written nowhere.
        let written = source.text.get(step.span.range());
        let Some(word) = written.and_then(|it| Group::Step.find(it.split('(').next()?)) else {
            return;
        };
        let name = word_name(Group::Step, word);
        println!("shows {name} {}", test_of(&step.kind));
    }
}

fn usages_in(text: &str, file: Group) -> Vec<Usage> {
    let source = Arc::new(Source::new("test", text));
    let record = read(&source, 0, file).record.unwrap();
    let mut usages = optional_fields(&record, text);
    record.walk(&mut |field, node| {
        if let Some(term) = node.term() {
            let is_in_list = matches!(field.ty, Type::List(_));
            usages.push(Usage {
                name: word_name(term.group, term.word),
                range: term.span.range(),
                swap_within: (!is_in_list).then_some(term.group),
            });
            usages.extend(optional_fields(term, text));
        }
    });
    usages
}

fn optional_fields(term: &Term, text: &str) -> Vec<Usage> {
    let fields = term.word.fields.iter().zip(&term.arguments);
    fields
        .filter(|(field, _)| field.absent != Absent::Required)
        .filter_map(|(field, argument)| {
            let value = argument.as_ref()?.span.range();
            let start = text[..value.start].rfind(field.name).unwrap();
            Some(Usage {
                name: field_name(term.word, field),
                range: start..value.end,
                swap_within: None,
            })
        })
        .collect()
}

/// Other words of `group` to try in place of `usage`: the vocabulary's examples, then any that the
/// file uses.
fn substitutes<'a>(
    usage: &'a Usage,
    group: Group,
    usages: &'a [Usage],
    text: &'a str,
) -> impl Iterator<Item = &'a str> {
    let mut others: Vec<&Word> = group.words().iter().rev().collect();
    others.retain(|word| word_name(group, word) != usage.name);
    // A late word with no arguments is the least likely to fail a test by an effect of its own.
    others.sort_by_key(|word| !word.fields.is_empty());
    let in_file = usages
        .iter()
        .filter(move |other| other.swap_within == Some(group) && other.name != usage.name);
    let in_file = in_file.map(|other| &text[other.range.clone()]);
    others.into_iter().map(|word| word.example()).chain(in_file)
}

fn is_playable(text: &str, file: Group) -> bool {
    let source = Source::new("test", text);
    if file == Group::Party {
        Party::load(source).is_ok()
    } else {
        Monster::load(source).is_ok_and(|monster| monster.level_errors().next().is_none())
    }
}
