//! Loads a designer's keywords. Each use is loaded afresh from the definition, so that "this card"
//! and the noun that is being filtered are those of the place where it stands.

use super::Loader;
use crate::format::vocabulary::{DefinitionRecord, Named};
use crate::format::{Argument, Span, Term};
use crate::monster::{Amount, Condition, Definition, Filter, Meaning, Noun, Quantity};
use crate::text::{did_you_mean, name_key};

/// The fields of a definition, of which it has exactly one.
const MEANINGS: [&str; 5] = ["who", "things", "when", "amount", "play"];
/// Keywords inside keywords multiply, so their depth and their uses in all are bounded.
const MAX_DEPTH: usize = 4;
const MAX_USES: usize = 2000;

#[derive(Default)]
pub(super) struct Keywords {
    /// A file's own come before those of its libraries.
    definitions: Vec<Term>,
    /// The [`name_key`] of each keyword that is being loaded, the outermost first.
    open: Vec<String>,
    uses: usize,
}

impl Loader {
    /// Learns the keywords that these `files` define.
    pub(super) fn learn_keywords<'a>(&mut self, files: impl Iterator<Item = &'a Term>) {
        let lists = files.filter_map(|file| file.argument("keywords"));
        self.keywords.definitions = lists.flat_map(Argument::terms).cloned().collect();
    }

    /// The definition of the keyword called `name`.
    pub(super) fn definition(&self, name: &str) -> Option<&Term> {
        let mut all = self.keywords.definitions.iter();
        all.find(|it| name_key(it.name()) == name_key(name))
    }

    /// The file's `own` keywords, and then those of its libraries that it has used.
    pub(super) fn definitions(&mut self, own: Argument) -> Vec<Definition> {
        for term in own.terms() {
            if self
                .definition(term.name())
                .is_some_and(|first| first.span != term.span)
            {
                let message = format!("another keyword is already called \"{}\"", term.name());
                self.report(term.span, "repeated-name", message, "rename one of them");
            }
            self.make_known(Named::OwnKeyword, term.name());
        }
        let is_used = |term: &&Term| self.is_known(Named::OwnKeyword, term.name());
        let mut terms = Vec::from_iter(self.keywords.definitions.iter().filter(is_used).cloned());
        terms.retain(|term| {
            self.definition(term.name())
                .is_some_and(|it| it.span == term.span)
        });
        terms
            .iter()
            .filter_map(|term| self.explained(term))
            .collect()
    }

    fn explained(&mut self, term: &Term) -> Option<Definition> {
        let record: DefinitionRecord<Argument> = term.bind()?;
        let name = self.enter(term, record.name);
        let given = [
            record.who,
            record.things,
            record.when,
            record.amount,
            record.play,
        ];
        self.keywords.open.push(name_key(&name));
        let meaning = match given.map(|it| it.given().is_some()) {
            [true, false, false, false, false] => {
                Some(Meaning::Filters(self.filters(record.who.items())))
            }
            [false, true, false, false, false] => self.things(record.things).map(Meaning::Things),
            [false, false, true, false, false] => {
                self.written_condition(record.when).map(Meaning::Condition)
            }
            [false, false, false, true, false] => Some(Meaning::Amount(self.amount(record.amount))),
            [false, false, false, false, true] => Some(Meaning::Steps(self.steps(record.play))),
            _ => {
                let help = format!("give it just one of `{}`", MEANINGS.join("`, `"));
                self.report(term.span, "bad-value", "a keyword needs one meaning", help);
                None
            }
        };
        self.keywords.open.pop();
        Some(Definition {
            name,
            meaning: meaning?,
            text: record.text.optional_text(),
        })
    }

    /// The keyword's name as it is defined, and what `load` makes of its `meaning`.
    pub(super) fn keyword<T>(
        &mut self,
        name: &str,
        span: Span,
        meaning: &str,
        load: impl FnOnce(&mut Self, Argument) -> Option<T>,
    ) -> Option<(String, T)> {
        let Some(term) = self.definition(name).cloned() else {
            // A library may use a keyword that only its borrower has.
            if !name.is_empty() && !self.is_library {
                let help = did_you_mean(name, self.keywords.definitions.iter().map(Term::name));
                self.report(
                    span,
                    "unknown-name",
                    format!("there is no keyword called \"{name}\""),
                    help,
                );
            }
            return None;
        };
        let written = term.argument(meaning).and_then(Argument::given);
        let Keywords { open, uses, .. } = &mut self.keywords;
        *uses += 1;
        let (code, message, help) = match written {
            None => (
                "bad-value",
                format!("the keyword \"{name}\" has no `{meaning}`, which is what goes here"),
                "use it where its own meaning goes",
            ),
            _ if open.contains(&name_key(name)) => (
                "bad-value",
                format!("the keyword \"{name}\" uses itself"),
                "to do something again, use `Repeat`",
            ),
            _ if open.len() == MAX_DEPTH || *uses > MAX_USES => (
                "limit",
                format!("keywords are past the limit of {MAX_DEPTH} deep, or {MAX_USES} uses"),
                "write some of them out",
            ),
            Some(written) => {
                open.push(name_key(name));
                let loaded = load(self, written);
                self.keywords.open.pop();
                self.make_known(Named::OwnKeyword, name);
                return Some((term.name().to_owned(), loaded?));
            }
        };
        self.report(span, code, message, help);
        None
    }

    pub(super) fn keyword_filter(&mut self, noun: Noun, name: &str, span: Span) -> Option<Filter> {
        let load = |loader: &mut Self, who: Argument| Some(loader.filters_of(noun, who.items()));
        let (name, filters) = self.keyword(name, span, "who", load)?;
        Some(Filter::Keyword(name, filters))
    }

    pub(super) fn stands_for_a_condition(&self, name: &str) -> bool {
        self.definition(name)
            .is_some_and(|it| it.argument("when").and_then(Argument::given).is_some())
    }

    /// A keyword's condition, as an amount asks it.
    pub(super) fn keyword_test(&mut self, name: &str, span: Span) -> Option<Condition> {
        let (name, meaning) = self.keyword(name, span, "when", |loader, written| {
            let when = loader.written_condition(written)?;
            loader.refuse_dice_and_choices(&when.reads(), written, "an amount asks this");
            Some(when)
        })?;
        Some(Condition::Keyword(name, Box::new(meaning)))
    }

    pub(super) fn keyword_quantity(&mut self, name: &str, span: Span) -> Option<Quantity> {
        let things = self
            .definition(name)
            .and_then(|it| it.argument("things")?.given());
        let (name, amount) = if things.is_some() {
            let count = |loader: &mut Self, written: Argument| {
                let things = loader.things(written)?;
                loader.refuse_dice_and_choices(&things.reads(), written, "this is counted");
                Some(Amount::from(Quantity::Count(things)))
            };
            self.keyword(name, span, "things", count)?
        } else {
            self.keyword(name, span, "amount", |loader, written| {
                Some(loader.amount(written))
            })?
        };
        Some(Quantity::Keyword(name, Box::new(amount)))
    }
}
