//! Builds one value by asking for whatever the vocabulary says that it must have.

use super::{Answer, labels, names};
use crate::format::edit::{Document, Route, literal, quote, spell};
use crate::format::name_key;
use crate::format::vocabulary::{Absent, Field, Group, Type, Word};
use crate::tui::widgets::{Choice, PickList, Popup, Prompt};

/// The answer to one question.
pub(super) enum InterviewReply {
    /// A whole value, as RON.
    Value(String),
    /// A word, whose fields are still to be asked for.
    Word(Group, &'static Word),
    /// A name that is not on the list.
    OtherName,
    LeaveOut,
}

/// A word, and the values of its required fields so far.
struct PartialWord {
    group: Group,
    word: &'static Word,
    values: Vec<String>,
}

impl PartialWord {
    fn required(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.word
            .fields
            .iter()
            .filter(|field| field.absent == Absent::Required)
    }
}

/// One value to ask for.
struct ValueQuestion {
    title: String,
    field: &'static Field,
    ty: &'static Type,
    /// The record that the field belongs to.
    record: Option<Group>,
    /// What it is now, or a likely answer.
    start: String,
    may_leave_out: bool,
}

pub(super) struct Interview {
    pub route: Route,
    /// Whether the value is a new item of a list, rather than a replacement.
    pub inserts: bool,
    /// The words whose fields are still being asked for, the innermost last.
    words: Vec<PartialWord>,
}

impl Interview {
    pub(super) fn new(route: Route, inserts: bool) -> Self {
        Self {
            route,
            inserts,
            words: Vec::new(),
        }
    }

    /// Takes `reply`, and opens the next question. With none left, it returns the value as RON.
    pub(super) fn continue_interview(
        &mut self,
        mut reply: Option<InterviewReply>,
        document: &Document,
        popup: &mut Popup<Answer>,
    ) -> Option<String> {
        loop {
            let must_type = matches!(reply, Some(InterviewReply::OtherName));
            match (reply.take(), self.words.last_mut()) {
                (Some(InterviewReply::Value(value)), None) => return Some(value),
                (Some(InterviewReply::Value(value)), Some(word)) => word.values.push(value),
                (Some(InterviewReply::Word(group, word)), _) => self.words.push(PartialWord {
                    group,
                    word,
                    values: Vec::new(),
                }),
                _ => {}
            }
            if let Some(done) = self
                .words
                .pop_if(|word| word.values.len() == word.required().count())
            {
                reply = Some(InterviewReply::Value(spell(
                    done.word,
                    done.required().zip(done.values),
                )));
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
                    question.ask(must_type, document, popup);
                    return None;
                }
            });
        }
    }

    fn question(&self, document: &Document) -> Option<ValueQuestion> {
        if let Some(open) = self.words.last() {
            let field = open.required().nth(open.values.len())?;
            let title = format!(
                "{}: {}",
                labels::label(open.word.name),
                labels::label(field.name).to_lowercase()
            );
            let start = match field.ty {
                Type::Text | Type::Markdown | Type::Title | Type::Name(_) | Type::Word(_) => None,
                _ if (open.group, field.name) == (Group::Level, "number") => {
                    Some(document.next_level_number().to_string())
                }
                Type::List(_) if document.has_default_target() => Some("[]".to_owned()),
                _ => labels::example(open.group, open.word, field.name),
            };
            let record = Some(open.group);
            let start = start.unwrap_or_default();
            return Some(ValueQuestion {
                title,
                field,
                ty: &field.ty,
                record,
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
            (true, _) => format!("Add {}", labels::item_noun(place.ty)),
            (_, true) => format!("Change {}", labels::item_noun(place.ty)),
            _ => labels::label(place.field.name),
        };
        let record = document
            .at(self.route.split_last()?.1)?
            .term()
            .map(|record| record.group);
        let may_leave_out = !place.is_item && place.field.absent != Absent::Required;
        Some(ValueQuestion {
            title,
            field: place.field,
            ty: place.ty,
            record,
            start,
            may_leave_out,
        })
    }
}

impl ValueQuestion {
    fn ask(self, must_type: bool, document: &Document, popup: &mut Popup<Answer>) {
        let choice = |label: &str, reply| Choice::new(label, Answer::Interview(reply));
        let (mut choices, at): (Vec<_>, _) = match *self.ty {
            Type::Word(group) => {
                let offer = |word: &'static Word| {
                    choice(&labels::label(word.name), InterviewReply::Word(group, word))
                        .detail(labels::meaning(word.meaning))
                };
                // Most cards are made of board steps, so those come first.
                let (deck, board) = group
                    .words()
                    .split_at(group.names().position(|it| it == "PickTarget").unwrap_or(0));
                let words = || board.iter().chain(deck);
                (
                    words().map(offer).collect(),
                    words().position(|word| word.name == self.start),
                )
            }
            Type::Name(named) if !must_type => {
                let known = names::choices_for(document, named, self.field.name);
                let at = known
                    .iter()
                    .position(|(name, _)| name_key(name) == name_key(&self.start));
                let other = (!known.is_empty())
                    .then(|| choice("(another name)", InterviewReply::OtherName));
                let offer = |(name, remark): (String, String)| {
                    choice(&name, InterviewReply::Value(quote(&name))).detail(remark)
                };
                (known.into_iter().map(offer).chain(other).collect(), at)
            }
            _ => (Vec::new(), None),
        };
        if choices.is_empty() {
            return popup.open(self.prompt(document));
        }
        if self.may_leave_out && self.field.absent == Absent::Nothing {
            choices.push(
                choice("(leave it out)", InterviewReply::LeaveOut)
                    .detail(labels::meaning(self.field.meaning)),
            );
        }
        popup.open(PickList::new(self.title, choices).starting_at(at.unwrap_or(0)));
    }

    fn prompt(self, document: &Document) -> Prompt<Answer> {
        let Self {
            title,
            field,
            ty,
            record,
            start,
            may_leave_out,
        } = self;
        let named = record
            .and_then(|record| names::declared_by(record, field.name))
            .filter(|_| field.name == "name");
        let mut taken: Vec<_> = named
            .iter()
            .flat_map(|&it| names::declared(document, it))
            .map(|it| name_key(&it))
            .collect();
        taken.retain(|name| *name != name_key(&start));
        let accept = move |typed: &str| match typed {
            "" if may_leave_out => Ok(Answer::Interview(InterviewReply::LeaveOut)),
            _ if taken.contains(&name_key(typed)) => {
                Err("That name is taken. Type another.".to_owned())
            }
            _ => literal(ty, typed).map(|value| Answer::Interview(InterviewReply::Value(value))),
        };
        let advice = match ty {
            Type::Amount => " A number, or a sum such as 1d5 + level.",
            Type::FixedAmount => " A number, or a sum such as level + 1.",
            Type::Markdown => {
                " Write **bold** and *italics*, and leave a line empty between paragraphs."
            }
            _ => "",
        };
        let prompt =
            Prompt::new(title, accept).help(format!("{}{advice}", labels::meaning(field.meaning)));
        if *ty == Type::Markdown {
            prompt.of_several_lines(&start)
        } else {
            prompt.starting_with(&start)
        }
    }
}
