//! Builds one value by asking for whatever the vocabulary says that it must have.

use super::offers::Offers;
use super::{Answer, labels, names};
use crate::format::edit::{Document, Route, Slot, literal, quote, spell};
use crate::format::vocabulary::{Absent, Field, Group, Type, Word};
use crate::format::{Node, Value, name_key};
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
    /// The value was accepted as it stood, so the file keeps its own spelling of it.
    Unchanged,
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
    /// The word that the field belongs to, and its group.
    word: &'static Word,
    group: Group,
    /// Whether `start` is what the file says now.
    is_written: bool,
    /// The other items, if the value is one of a list.
    siblings: Vec<&'static str>,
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
                _ if open.group == Group::Row => self.uncovered_face(document, field.name),
                // The examples take a token away, and a mark is nearly always given.
                Type::Amount if open.values.iter().any(|it| it.starts_with("Mark(")) => {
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
            (true, _) => format!("Add {}", labels::item_noun(place.ty)),
            (_, true) => format!("Change {}", labels::item_noun(place.ty)),
            _ => labels::label(place.field.name),
        };
        let mut enclosing = (0..self.route.len())
            .rev()
            .filter_map(|length| document.at(&self.route[..length]));
        let record = enclosing.find_map(Slot::term)?;
        let (before, after) = self.neighbours(document);
        let siblings = before
            .iter()
            .chain(after)
            .filter_map(Node::term)
            .map(|term| term.word.name)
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
            is_written,
            siblings,
            start,
            may_leave_out,
        })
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

    /// The `from` or `to` of a new row of a `Roll` that fills the gap where it stands.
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

impl ValueQuestion {
    fn ask(self, must_type: bool, document: &Document, popup: &mut Popup<Answer>) {
        let choice = |label: &str, reply| Choice::new(label, Answer::Interview(reply));
        let offers = Offers::in_document(document);
        let takes_new = !matches!(*self.ty, Type::Name(named) if !offers.takes_new(named));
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
                // Where no word of a group takes a value, a list of them is a set.
                let is_set = group.words().iter().all(|word| word.fields.is_empty());
                let is_legal = |word: &&Word| {
                    offers.can_complete(word) && !(is_set && self.siblings.contains(&word.name))
                };
                let words = || board.iter().chain(deck).filter(is_legal);
                (
                    words().map(offer).collect(),
                    words().position(|word| word.name == self.start),
                )
            }
            Type::Name(named) if !must_type => {
                let known = offers.names(named, self.word, self.field);
                let at = known
                    .iter()
                    .position(|(name, _)| name_key(name) == name_key(&self.start));
                let other = (takes_new && !known.is_empty())
                    .then(|| choice("(another name)", InterviewReply::OtherName));
                let offer = |(name, remark): (String, String)| {
                    choice(&name, InterviewReply::Value(quote(&name))).detail(remark)
                };
                (known.into_iter().map(offer).chain(other).collect(), at)
            }
            _ => (Vec::new(), None),
        };
        if choices.is_empty() && takes_new && !matches!(self.ty, Type::Word(_)) {
            return popup.open(self.prompt(document));
        }
        if self.may_leave_out && self.field.absent == Absent::Nothing {
            choices.push(
                choice("(leave it out)", InterviewReply::LeaveOut)
                    .detail(labels::meaning(self.field.meaning)),
            );
        }
        let mut list = PickList::new(self.title, choices).starting_at(at.unwrap_or(0));
        if takes_new && matches!(self.ty, Type::Name(_)) {
            list = list.or_typed(|name| Answer::Interview(InterviewReply::Value(quote(name))));
        }
        popup.open(list);
    }

    fn prompt(self, document: &Document) -> Prompt<Answer> {
        let Self {
            title,
            field,
            ty,
            group,
            is_written,
            start,
            may_leave_out,
            ..
        } = self;
        let written = is_written.then(|| start.trim().to_owned());
        let named = names::declared_by(group, field.name).filter(|_| field.name == "name");
        let mut taken: Vec<_> = named
            .iter()
            .flat_map(|&it| names::declared(document, it))
            .map(|it| name_key(&it))
            .collect();
        taken.retain(|name| *name != name_key(&start));
        let accept = move |typed: &str| match typed {
            _ if written.as_deref() == Some(typed) => {
                Ok(Answer::Interview(InterviewReply::Unchanged))
            }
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
        let prompt = Prompt::new(title, accept)
            .with_line_breaks(matches!(ty, Type::Text | Type::Markdown))
            .help(format!("{}{advice}", labels::meaning(field.meaning)));
        if *ty == Type::Markdown {
            prompt.for_paragraphs(&start)
        } else {
            prompt.starting_with(&start)
        }
    }
}
