//! Builds one value through a series of dialogs, one for each field that the vocabulary requires.

use super::interview_reply::InterviewReply;
use super::patterns::{self, FilledPattern, Pattern};
use super::value_question::ValueQuestion;
use crate::format::edit::{Document, Route, Slot, Surroundings, spell};
use crate::format::vocabulary::{Absent, Field, Group, Named, Type, Word};
use crate::format::{Argument, Node, Term, Value};
use crate::tui::cards::CardsReply;
use crate::tui::cards::words::{labels, names};
use crate::tui::widgets::{Choice, PickList, Popup};

/// A word, and the values of its required fields so far.
struct PartialWord {
    group: Group,
    word: &'static Word,
    values: Vec<String>,
    /// Once chosen, its questions follow the name in place of the word's own.
    pattern: Option<&'static Pattern>,
}

impl PartialWord {
    fn new(group: Group, word: &'static Word) -> Self {
        Self {
            group,
            word,
            values: Vec::new(),
            pattern: None,
        }
    }

    fn required(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.word
            .fields
            .iter()
            .filter(|field| field.absent == Absent::Required)
    }

    /// The field to ask for next, with its pattern's suggestion. None once the word is complete.
    fn next_field(&self) -> Option<(&'static Field, Option<&'static str>)> {
        let Some(pattern) = self.pattern else {
            return Some((self.required().nth(self.values.len())?, None));
        };
        let &(field, suggestion) = pattern.questions(self.group).get(self.values.len() - 1)?;
        Some((field, Some(suggestion)))
    }

    /// Whether it has just been named, and has patterns to choose from.
    fn needs_pattern(&self) -> bool {
        self.pattern.is_none() && self.values.len() == 1 && !patterns::of(self.group).is_empty()
    }

    fn list_of_patterns(&self) -> PickList<CardsReply> {
        let offer = |pattern: &'static Pattern| {
            let reply = CardsReply::Interview(InterviewReply::Pattern(pattern));
            Choice::new(pattern.label, reply).detail(pattern.meaning)
        };
        PickList::new("Start from", patterns::of(self.group).iter().map(offer))
    }

    fn finish(mut self) -> Outcome {
        match self.pattern {
            Some(pattern) => Outcome::Pattern(FilledPattern {
                group: self.group,
                pattern,
                name: self.values.remove(0),
                answers: self.values,
            }),
            None => Outcome::Value(spell(self.word, self.required().zip(self.values))),
        }
    }
}

/// What an interview ends with.
pub(crate) enum Outcome {
    /// As RON.
    Value(String),
    Pattern(FilledPattern),
}

pub(crate) struct Interview {
    pub route: Route,
    /// Whether the value is a new item of a list, rather than a replacement.
    pub inserts: bool,
    /// The words whose fields are still being asked for, the innermost last.
    words: Vec<PartialWord>,
    /// The amount or test that is being built from pick-lists, so far.
    sum: Option<String>,
}

impl Interview {
    pub(crate) fn new(route: Route, inserts: bool) -> Self {
        Self {
            route,
            inserts,
            words: Vec::new(),
            sum: None,
        }
    }

    /// Takes `reply`, and opens the next question. With none left, it returns the outcome.
    pub(crate) fn continue_interview(
        &mut self,
        mut reply: Option<InterviewReply>,
        document: &Document,
        popup: &mut Popup<CardsReply>,
    ) -> Option<Outcome> {
        loop {
            let must_type = matches!(reply, Some(InterviewReply::TypeIt));
            self.sum = match (&reply, self.sum.take()) {
                (Some(InterviewReply::BuildOn(text)), _) => Some(text.clone()),
                (Some(InterviewReply::Piece(piece)), sum) => Some(
                    format!("{} {piece}", sum.unwrap_or_default())
                        .trim()
                        .to_owned(),
                ),
                (_, sum) => sum.filter(|_| must_type),
            };
            match (reply.take(), self.words.last_mut()) {
                (Some(InterviewReply::Value(value)), None) => return Some(Outcome::Value(value)),
                (Some(InterviewReply::Value(value)), Some(word)) => word.values.push(value),
                (Some(InterviewReply::Word(group, word)), _) => {
                    self.words.push(PartialWord::new(group, word))
                }
                (Some(InterviewReply::Event(when, what)), _) => self.words.extend([
                    PartialWord::new(Group::Event, when),
                    PartialWord::new(Group::Pending, what),
                ]),
                (Some(InterviewReply::Pattern(pattern)), Some(word)) => {
                    word.pattern = Some(pattern)
                }
                _ => {}
            }
            if let Some(word) = self
                .words
                .last()
                .filter(|it| self.inserts && it.needs_pattern())
            {
                popup.open(word.list_of_patterns());
                return None;
            }
            if let Some(done) = self.words.pop_if(|word| word.next_field().is_none()) {
                match done.finish() {
                    Outcome::Value(value) => reply = Some(InterviewReply::Value(value)),
                    pattern => return Some(pattern),
                }
                continue;
            }
            let question = self.question(document)?;
            reply = Some(match (question.ty, question.field.name) {
                (Type::List(Type::List(_)), _) if !self.words.is_empty() => {
                    InterviewReply::Value(question.start)
                }
                (Type::List(_), "shape") => InterviewReply::Value("[\"M\"]".to_owned()),
                (Type::List(_), _) => InterviewReply::Value("[]".to_owned()),
                (Type::Flag, _) => InterviewReply::Value("true".to_owned()),
                (&Type::Word(group), _) if let [record] = group.words() => {
                    InterviewReply::Word(group, record)
                }
                _ => {
                    question.ask(must_type, self.sum.as_deref(), document, popup);
                    return None;
                }
            });
        }
    }

    fn question(&self, document: &Document) -> Option<ValueQuestion> {
        if let Some(open) = self.words.last() {
            let (field, suggestion) = open.next_field()?;
            let title = format!(
                "{}: {}",
                labels::label(open.pattern.map_or(open.word.name, |it| it.label)),
                labels::label(field.name).to_lowercase()
            );
            let start = match field.ty {
                _ if suggestion.is_some() => suggestion.map(str::to_owned),
                Type::Text | Type::Markdown | Type::Title | Type::Name(_) | Type::Word(_) => None,
                _ if (open.group, field.name) == (Group::Level, "number") => {
                    Some(document.next_level_number().to_string())
                }
                _ if open.group == Group::Row => self.uncovered_face(document, field.name),
                // The vocabulary's examples use a negative amount. Suggest 1 for a mark, which is
                // nearly always gained, and outside a monster's file, where kit usually helps.
                Type::Amount | Type::FixedAmount
                    if matches!(open.word.name, "Gain" | "Bonus")
                        && (document.kind() != Group::Monster
                            || open.values.iter().any(|it| it.starts_with("Mark("))) =>
                {
                    Some("1".to_owned())
                }
                Type::List(_) if document.has_default_target() => Some("[]".to_owned()),
                _ => labels::example(open.group, open.word, field.name),
            };

            let start = start.unwrap_or_default();
            return Some(ValueQuestion {
                title,
                field,
                ty: &field.ty,
                word: open.word,
                group: open.group,
                declares: self.declared_name(document, field),
                surroundings: self.surroundings(document),
                can_interrupt: self.can_interrupt(document),
                is_written: false,
                siblings: Vec::new(),
                start,
                may_leave_out: false,
            });
        }
        let place = document.at(&self.route)?;
        let start = match (place.node.filter(|_| !self.inserts), place.field.absent) {
            (Some(node), _) => node.term().map_or_else(
                || labels::as_typed(document, node),
                |it| it.word.name.to_owned(),
            ),
            (None, Absent::Whole(number)) => number.to_string(),
            (None, Absent::Word(word)) => word.to_owned(),
            (None, _) => String::new(),
        };
        let title = match (self.inserts, place.is_item) {
            (true, _) => format!("Add {}", labels::item_noun(place)),
            (_, true) => format!("Change {}", labels::item_noun(place)),
            _ => labels::label(place.field.name),
        };
        let (record, _) = self.enclosing(document).pop()?;
        let (before, after) = self.neighbours(document);
        let siblings = before
            .iter()
            .chain(after)
            .map(|node| {
                node.term()
                    .map_or(node.text(), |term| term.word.name)
                    .to_owned()
            })
            .collect();
        let is_written = !self.inserts
            && place
                .node
                .is_some_and(|node| !matches!(node.value, Value::Bad));
        let may_leave_out = !place.is_item && place.field.absent != Absent::Required;
        Some(ValueQuestion {
            title,
            field: place.field,
            ty: place.ty,
            word: record.word,
            group: record.group,
            declares: self.declared_name(document, place.field),
            surroundings: self.surroundings(document),
            can_interrupt: self.can_interrupt(document),
            is_written,
            siblings,
            start,
            may_leave_out,
        })
    }

    /// The words that enclose the value, outermost first, each with the field that contains it.
    fn enclosing<'a>(&self, document: &'a Document) -> Vec<(&'a Term, &'static Field)> {
        let around = |length: usize| {
            let term = document.at(&self.route[..length])?.term()?;
            Some((term, term.word.fields.get(self.route[length])?))
        };
        (0..self.route.len()).filter_map(around).collect()
    }

    fn surroundings(&self, document: &Document) -> Surroundings {
        let written = self.enclosing(document).into_iter();
        let written = written.map(|(term, field)| (term.group, term.word, field));
        let open = self.words.iter();
        let open = open.filter_map(|it| Some((it.group, it.word, it.next_field()?.0)));
        written
            .chain(open)
            .fold(Surroundings::default(), |outer, (group, word, field)| {
                outer.inside(group, word, field)
            })
    }

    /// Whether the value is in a `Before` trigger, or among the steps of a Special card, which such
    /// a trigger may perform.
    fn can_interrupt(&self, document: &Document) -> bool {
        let is_word = |field: Option<Argument>, name: &str| {
            field.is_some_and(|it| {
                it.word_name() == name || it.terms().any(|it| it.word.name == name)
            })
        };
        self.enclosing(document)
            .iter()
            .any(|(term, field)| match term.group {
                Group::Trigger => ["on", "also_on"]
                    .into_iter()
                    .any(|it| is_word(term.argument(it), "Before")),
                Group::Card => field.name == "play" && is_word(term.argument("tier"), "Special"),
                _ => false,
            })
    }

    /// The kind of name that `field` declares, in the record being made or changed.
    fn declared_name(&self, document: &Document, field: &Field) -> Option<Named> {
        let record = if self.words.is_empty() {
            self.route.split_last()?.1
        } else {
            &self.route[..]
        };
        names::declared_by(document.kind(), document.at(record)?.field, field.name)
    }

    /// The items before and after the value, if it is in a list.
    fn neighbours<'a>(&self, document: &'a Document) -> (&'a [Node], &'a [Node]) {
        let Some((&index, list)) = self.route.split_last() else {
            return (&[], &[]);
        };
        let items = document.at(list).map_or(&[][..], Slot::items);
        let after = items.get(index + usize::from(!self.inserts)..);
        (
            items.get(..index).unwrap_or_default(),
            after.unwrap_or_default(),
        )
    }

    /// The `from` or `to` to suggest for a new row of a `Roll`, so that it covers the faces between
    /// its neighbours.
    fn uncovered_face(&self, document: &Document, field: &str) -> Option<String> {
        let face = |row: Option<&Node>, field| Some(row?.term()?.argument(field)?.whole());
        let (before, after) = self.neighbours(document);
        let from = face(before.last(), "to").map_or(1, |to| (to + 1).min(10));
        match field {
            "from" => Some(from.to_string()),
            "to" => Some(
                face(after.first(), "from")
                    .map_or(10, |next| (next - 1).max(from))
                    .to_string(),
            ),
            _ => None,
        }
    }
}
