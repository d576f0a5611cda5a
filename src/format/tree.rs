//! A file as a tree of values, each with its place in the text.

use super::Span;
use super::sum::{Comparison, Factor, Part};
use super::vocabulary::{Absent, Field, Group, Word, Words};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Whole(i32),
    Flag(bool),
    /// Safe to show: see [`crate::text::printable`].
    Text(String),
    Sum(Vec<Part>),
    Comparison(Box<Comparison>),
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

    /// The factors of an amount, or of both sides of a comparison.
    pub(crate) fn factors(&self) -> impl Iterator<Item = &Factor> {
        let sides: [&[Part]; 2] = match &self.value {
            Value::Sum(parts) => [parts, &[]],
            Value::Comparison(test) => [&test.left, &test.right],
            _ => [&[], &[]],
        };
        let parts = sides.into_iter().flatten();
        parts
            .flat_map(|part| &part.factors)
            .flat_map(Factor::nested)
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
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub group: Group,
    pub word: &'static Word,
    pub span: Span,
    /// One for each of the word's fields, in the word's order.
    pub arguments: Vec<Option<Node>>,
}

impl Term {
    /// The term as its group's Rust type, such as `StepWord` or `CardRecord`.
    pub(crate) fn bind<'a, W: Words<Argument<'a>>>(&'a self) -> Option<W> {
        W::bind(self.word.name, self.each_argument()).filter(|_| self.group == W::GROUP)
    }

    /// For code that serves words of any group: the argument called `name`, if this word has one.
    pub(crate) fn argument(&self, name: &str) -> Option<Argument<'_>> {
        self.each_argument()
            .find(|argument| argument.field.name == name)
    }

    /// The `name` of any kind of record. It is empty if the record has none.
    pub(crate) fn name(&self) -> &str {
        self.argument("name").map_or("", Argument::text)
    }

    fn each_argument(&self) -> impl Iterator<Item = Argument<'_>> {
        self.word
            .fields
            .iter()
            .zip(&self.arguments)
            .map(|(field, node)| Argument {
                field,
                node: node.as_ref(),
                span: node.as_ref().map_or(self.span, |node| node.span),
            })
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

/// What a term gives for one of its word's fields.
///
/// The getters give the field's default if it was left out. They give something harmless for a
/// [`Value::Bad`], so that one pass can go on to find the other errors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument<'a> {
    field: &'static Field,
    pub node: Option<&'a Node>,
    /// The place of its value, or of the whole term if it was left out.
    pub span: Span,
}

impl<'a> Argument<'a> {
    /// Itself, unless it was left out.
    pub(crate) fn given(self) -> Option<Self> {
        self.node.map(|_| self)
    }

    /// Whether an error has been reported in its value.
    pub(crate) fn is_bad(self) -> bool {
        self.node.is_some_and(|it| matches!(it.value, Value::Bad))
    }

    pub(crate) fn whole(self) -> i32 {
        match (self.node.map(|node| &node.value), self.field.absent) {
            (Some(&Value::Whole(number)), _) | (_, Absent::Whole(number)) => number,
            _ => 1,
        }
    }

    pub(crate) fn flag(self) -> bool {
        self.node
            .is_some_and(|node| matches!(node.value, Value::Flag(true)))
    }

    pub(crate) fn text(self) -> &'a str {
        self.node.map_or("", Node::text)
    }

    pub(crate) fn optional_text(self) -> Option<String> {
        self.node.map(|node| node.text().to_owned())
    }

    pub(crate) fn items(self) -> &'a [Node] {
        self.node.map_or(&[], Node::items)
    }

    /// Whether it was written as `[]`.
    pub(crate) fn is_empty_list(self) -> bool {
        self.node.is_some_and(Node::is_empty_list)
    }

    pub(crate) fn term(self) -> Option<&'a Term> {
        self.node?.term()
    }

    pub(crate) fn terms(self) -> impl Iterator<Item = &'a Term> {
        self.items().iter().filter_map(Node::term)
    }

    /// The word that it holds, as its group's Rust type.
    pub(crate) fn word<W: Words<Self>>(self) -> Option<W> {
        match (self.term(), self.field.absent) {
            (Some(term), _) => term.bind(),
            (None, Absent::Word(default)) => W::bind(default, std::iter::empty()),
            (None, _) => None,
        }
    }

    /// The word that it holds, as a file spells it: `"Mood"`.
    pub(crate) fn word_name(self) -> &'static str {
        match (self.term(), self.field.absent) {
            (Some(term), _) => term.word.name,
            (None, Absent::Word(default)) => default,
            (None, _) => "",
        }
    }

    /// Each word of the list that it holds.
    pub(crate) fn words<W: Words<Self>>(self) -> impl Iterator<Item = W> {
        self.terms().filter_map(Term::bind)
    }
}
