//! A file as a tree of values, each with its place in the text.

use super::Span;
use super::sum::Part;
use super::vocabulary::{Absent, Field, Group, Word};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Whole(i32),
    Flag(bool),
    /// Safe to show: see [`super::printable`].
    Text(String),
    Sum(Vec<Part>),
    List(Vec<Node>),
    Term(Term),
    /// Something that could not be read, and has been reported.
    Bad,
}

impl Node {
    pub(crate) fn text(&self) -> &str {
        if let Value::Text(text) = &self.value {
            text
        } else {
            ""
        }
    }

    pub(crate) fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value {
            items
        } else {
            &[]
        }
    }

    pub(crate) fn is_empty_list(&self) -> bool {
        matches!(&self.value, Value::List(items) if items.is_empty())
    }

    pub(crate) fn term(&self) -> Option<&Term> {
        if let Value::Term(term) = &self.value {
            Some(term)
        } else {
            None
        }
    }
}

/// A word of the vocabulary with its arguments: a record, a step, a filter and so on.
///
/// The getters take a field's name and give its default when it was left out. They give something
/// harmless for a [`Value::Bad`], so that one pass can go on to find the other errors.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub group: Group,
    pub word: &'static Word,
    pub span: Span,
    /// One for each of the word's fields, in the word's order.
    pub arguments: Vec<Option<Node>>,
}

impl Term {
    fn field(&self, name: &str) -> (&'static Field, Option<&Node>) {
        let index = self.word.fields.iter().position(|field| field.name == name);
        let index = index
            .unwrap_or_else(|| panic!("the vocabulary gives {} no field {name}", self.word.name));
        (&self.word.fields[index], self.arguments[index].as_ref())
    }

    pub(crate) fn get(&self, field: &str) -> Option<&Node> {
        self.field(field).1
    }

    /// The place of a field's value, or of the whole term if the field was left out.
    pub(crate) fn span_of(&self, field: &str) -> Span {
        self.get(field).map_or(self.span, |node| node.span)
    }

    pub(crate) fn whole(&self, field: &str) -> i32 {
        match self.field(field) {
            (
                _,
                Some(Node {
                    value: Value::Whole(number),
                    ..
                }),
            )
            | (
                Field {
                    absent: Absent::Whole(number),
                    ..
                },
                _,
            ) => *number,
            _ => 1,
        }
    }

    pub(crate) fn flag(&self, field: &str) -> bool {
        matches!(
            self.get(field),
            Some(Node {
                value: Value::Flag(true),
                ..
            })
        )
    }

    pub(crate) fn text(&self, field: &str) -> &str {
        self.get(field).map_or("", Node::text)
    }

    pub(crate) fn items(&self, field: &str) -> &[Node] {
        self.get(field).map_or(&[], Node::items)
    }

    pub(crate) fn terms(&self, field: &str) -> impl Iterator<Item = &Term> {
        self.items(field).iter().filter_map(Node::term)
    }

    pub(crate) fn term(&self, field: &str) -> Option<&Term> {
        self.get(field)?.term()
    }

    /// The name of the word that a field holds, such as `"Mood"`.
    pub(crate) fn choice(&self, field: &str) -> &'static str {
        match (self.term(field), self.field(field).0.absent) {
            (Some(term), _) => term.word.name,
            (None, Absent::Word(name)) => name,
            _ => "",
        }
    }

    /// Shows `visit` every single value at any depth, with the field that holds it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'static Field, &'a Node)) {
        fn descend<'a>(
            field: &'static Field,
            node: &'a Node,
            visit: &mut impl FnMut(&'static Field, &'a Node),
        ) {
            if let Value::List(items) = &node.value {
                return items.iter().for_each(|item| descend(field, item, visit));
            }
            visit(field, node);
            if let Some(term) = node.term() {
                term.walk(visit);
            }
        }
        for (field, argument) in self.word.fields.iter().zip(&self.arguments) {
            if let Some(node) = argument {
                descend(field, node, visit);
            }
        }
    }
}
