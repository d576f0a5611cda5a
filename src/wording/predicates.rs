//! Filters as claims about one thing: "the target is insane and has 3+ courage".

use super::filters::done;
use super::{Wording, YOU, agreeing, clause, list, with_article};
use crate::monster::Filter;

impl Wording<'_> {
    /// That `subject` passes all the `filters`, or that it fails one.
    pub(super) fn passes(self, subject: &str, filters: &[Filter], holds: bool) -> String {
        if filters.is_empty() {
            return clause(subject, if holds { "is alive" } else { "is not alive" });
        }
        let predicates = filters
            .iter()
            .map(|it| self.predicate(it, holds, subject == YOU));
        format!(
            "{subject} {}",
            list(predicates, if holds { "and" } else { "or" })
        )
    }

    /// "is insane", "do not have 3+ courage".
    pub(super) fn predicate(self, filter: &Filter, holds: bool, is_plural: bool) -> String {
        match filter {
            Filter::Not(inner) => self.predicate(inner, !holds, is_plural),
            Filter::AnyOf(lines) => self.either(lines, holds, is_plural),
            _ => agreeing(&self.simple_predicate(filter, holds), is_plural),
        }
    }

    fn simple_predicate(self, filter: &Filter, holds: bool) -> String {
        let phrase = Self {
            names_actor: true,
            ..self
        }
        .filter(filter);
        let not = if holds { "" } else { "not " };
        let does = |verb: &str, what: &str| match holds {
            true => format!("{verb} {what}"),
            false => format!("does not {} {what}", agreeing(verb, true)),
        };
        match (filter, phrase.split_once(' ')) {
            (Filter::Named(_), _) => format!("is {not}{}", with_article(&phrase)),
            (Filter::Tagged(_), Some(_)) => does("has", &phrase),
            (Filter::Facing, _) => format!("is {not}in front of {}", self.actor),
            (Filter::Where(condition), _) => {
                format!("is {not}such that {}", self.condition(condition))
            }
            (&Filter::JustNow(deed), _) => match done(deed).strip_prefix("having ") {
                Some(done) => format!("has {not}just {done}"),
                None => format!("has {not}just been {}", done(deed)),
            },
            (_, Some(("with", what))) => does("has", what),
            (_, Some(("carrying", what))) => does("carries", what),
            (_, Some(("having", what))) => format!("has {not}{what}"),
            (Filter::Last(_) | Filter::ThisRound(_) | Filter::LastRound(_), _) => {
                format!("was {not}{phrase}")
            }
            _ => format!("is {not}{phrase}"),
        }
    }

    /// An `AnyOf`. A verb that all its lines share is said once.
    fn either(self, lines: &[Vec<Filter>], holds: bool, is_plural: bool) -> String {
        let (either, or) = if holds {
            ("either", "or")
        } else {
            ("neither", "nor")
        };
        let lines = flattened(lines);
        let options = Vec::from_iter(lines.iter().map(|line| self.option(line, is_plural)));
        if lines.iter().any(|line| line.len() > 1) {
            return format!("{either} {}", options.join(&format!("; {or} ")));
        }
        let shared = options.first().and_then(|first| {
            let verb = first
                .split_inclusive(' ')
                .next()
                .filter(|it| !it.starts_with("do"))?;
            let rests: Option<Vec<&str>> = options.iter().map(|it| it.strip_prefix(verb)).collect();
            Some(format!("{verb}{either} {}", list(rests?, or)))
        });
        shared.unwrap_or_else(|| format!("{either} {}", list(options, or)))
    }

    /// One line of an `AnyOf`: "is adjacent while a mood is in play".
    fn option(self, line: &[Filter], is_plural: bool) -> String {
        let (mut predicates, mut conditions) = (Vec::new(), Vec::new());
        let words = self.calling_target("that survivor");
        for filter in line {
            match filter {
                Filter::Where(condition) => conditions.push(words.condition(condition)),
                _ => predicates.push(self.predicate(filter, true, is_plural)),
            }
        }
        match (list(predicates, "and"), list(conditions, "and")) {
            (said, when) if when.is_empty() => said,
            (said, when) if said.is_empty() => agreeing(&format!("is such that {when}"), is_plural),
            (said, when) => format!("{said} while {when}"),
        }
    }
}

/// The lines of an `AnyOf`, with those of any that is a line by itself in its place.
fn flattened(lines: &[Vec<Filter>]) -> Vec<&[Filter]> {
    let inner = lines.iter().flat_map(|line| match &line[..] {
        [Filter::AnyOf(lines)] => flattened(lines),
        line => vec![line],
    });
    inner.collect()
}
