//! Checks parsed RON against the vocabulary, and reports every mismatch that it finds.

use std::ops::Range;
use std::sync::Arc;

use ron2::ast::{Expr, Ident, StructField};

use super::kind::record_of;
use super::numbers::whole_number;
use super::punctuation::{with_indents, without_filler};
use super::ranges::NumberRange;
use super::sum::{self, Factor, Part};
use super::syntax::{self, Arguments, as_call, field_value, range, unwrap_option};
use super::vocabulary::{
    Absent, ArgumentStyle, Field, Group, MAX_NUMBER, Type, Word, left_out, same_word,
};
use super::{
    Diagnostic, Diagnostics, FORMAT, Node, Source, Span, Term, Value, opening, punctuation,
};
use crate::text::{did_you_mean, nearest, one_line, printable};

/// How deep steps may stand inside other steps.
const MAX_NESTING: usize = 16;

/// A file's record, as far as it could be read, and what was wrong with it.
pub(crate) struct ParsedRecord {
    pub record: Option<Term>,
    pub errors: Diagnostics,
}

/// Reads `source` as one record of `group`. Its spans carry `index`.
pub(crate) fn read(source: &Arc<Source>, index: u8, group: Group) -> ParsedRecord {
    let mut errors = Diagnostics::default();
    let record = punctuation::mend(source, &mut errors).and_then(|mended| {
        let expr = syntax::parse(source, &mended, &mut errors)?;
        TreeReader {
            source,
            index,
            errors: &mut errors,
            within: None,
            nesting: 0,
        }
        .file(&expr, group)
    });
    if record.is_none()
        && Group::FILES.contains(&group)
        && let Some(cause) = opening::diagnose(source, group)
    {
        errors = cause.into();
    }
    ParsedRecord { record, errors }
}

/// Turns parsed RON into a tree of [`Term`]s, one value at a time.
struct TreeReader<'a> {
    source: &'a Arc<Source>,
    /// The file's place among the monster's sources, for spans.
    index: u8,
    errors: &'a mut Diagnostics,
    /// The named record being read.
    within: Option<String>,
    nesting: usize,
}

impl TreeReader<'_> {
    /// Adds an error. It always returns `None`, for the caller to return in turn.
    fn report<T>(
        &mut self,
        at: Range<usize>,
        code: &'static str,
        message: String,
        help: impl AsRef<str>,
    ) -> Option<T> {
        self.errors.push(
            Diagnostic::error(self.source, at, code, message)
                .help(help)
                .within(self.within.as_deref()),
        );
        None
    }

    fn file(&mut self, expr: &Expr, group: Group) -> Option<Term> {
        if let Some(found) = record_of(expr).filter(|&found| found != group) {
            let message = format!(
                "this file holds {}, where {} is needed",
                found.noun(),
                group.noun()
            );
            return self.report(
                range(expr.span()),
                "wrong-file",
                message,
                "check that it is the right file",
            );
        }
        // A newer file may use words that this version does not know; listing them would mislead.
        if let Some(Expr::Number(format)) =
            as_call(expr).and_then(|(_, arguments)| field_value(arguments, "format"))
            && format
                .raw
                .parse()
                .is_ok_and(|format: i128| format > FORMAT.into())
        {
            let message = format!(
                "this file is in format {}, and this kdmforge reads up to format {FORMAT}",
                format.raw
            );
            return self.report(
                range(&format.span),
                "newer-format",
                message,
                "install a newer kdmforge to open it",
            );
        }
        self.term(expr, group)
    }

    fn node(&mut self, expr: &Expr, field: &Field, ty: &Type) -> Node {
        let value = if self.errors.is_full() {
            None
        } else {
            self.value(unwrap_option(expr).unwrap_or(expr), field, ty)
        };
        Node {
            span: Span::new(self.index, range(expr.span())),
            value: value.unwrap_or(Value::Bad),
        }
    }

    fn value(&mut self, expr: &Expr, field: &Field, ty: &Type) -> Option<Value> {
        let at = range(expr.span());
        let bare_word = match expr {
            Expr::Struct(word) if word.body.is_none() => Some(&*word.name.name),
            _ => None,
        };
        match (ty, expr) {
            (Type::Word(group), _) => self.term(expr, *group).map(Value::Term),
            (Type::List(item), Expr::Seq(list)) => Some(Value::List(
                list.items
                    .iter()
                    .map(|it| self.node(&it.expr, field, item))
                    .collect(),
            )),
            (Type::Flag, Expr::Bool(flag)) => Some(Value::Flag(flag.value)),
            (Type::Flag, _)
                if let Some(Ok(flag)) = bare_word.map(|word| word.to_lowercase().parse()) =>
            {
                Some(Value::Flag(flag))
            }
            (Type::Text | Type::Markdown, Expr::String(text)) => {
                let written = self.source.text.get(at).unwrap_or_default();
                let shown =
                    |text: String| printable(&text.replace("\r\n", "\n").replace('\r', "\n"));
                Some(Value::Text(
                    if *ty == Type::Markdown && written.contains('\n') {
                        super::markdown::unwrapped(&shown(with_indents(&text.value)))
                    } else {
                        shown(without_filler(&text.value))
                    },
                ))
            }
            (Type::Title | Type::Name(_), Expr::String(text)) => {
                match one_line(&without_filler(&text.value)) {
                    name if name.is_empty() => self.report(
                        at,
                        "bad-value",
                        format!("`{}` is empty", field.name),
                        "write a name between the quotes",
                    ),
                    name => Some(Value::Text(name)),
                }
            }
            (&Type::Whole(least, most), Expr::Number(number)) => self
                .whole(&number.raw, at, field, least, most)
                .map(Value::Whole),
            (Type::Whole(..), Expr::String(text)) => {
                let text = one_line(&without_filler(&text.value));
                let help = match whole_number(&text) {
                    Some(number) => format!("write {number} without quotes"),
                    None if NumberRange::parse(&text).is_some() => {
                        "a range cannot stand here, so pick one number".to_owned()
                    }
                    None => "no sum or dice can stand here; write digits only".to_owned(),
                };
                let message = format!("{} needs a whole number here", field.title());
                self.report(at, "bad-value", message, help)
            }
            (Type::Accuracy, Expr::Number(number)) => self
                .whole(&number.raw, at, field, -MAX_NUMBER, MAX_NUMBER)
                .map(Value::Whole),
            (Type::Accuracy, Expr::String(text)) => {
                let text = without_filler(&text.value);
                let number = text.trim().strip_suffix('+').unwrap_or(&text);
                self.whole(number.trim(), at, field, -MAX_NUMBER, MAX_NUMBER)
                    .map(Value::Whole)
            }
            (Type::Amount | Type::FixedAmount, Expr::Number(number)) => {
                let times = self.whole(&number.raw, at, field, -MAX_NUMBER, MAX_NUMBER)?;
                Some(Value::Sum(vec![Part {
                    times,
                    factors: Vec::new(),
                }]))
            }
            (Type::Amount | Type::FixedAmount, Expr::String(text)) => {
                self.sum(&without_filler(&text.value), at, *ty == Type::Amount)
            }
            (Type::Comparison, Expr::String(text)) => {
                match sum::parse_comparison(&without_filler(&text.value)) {
                    Ok(comparison) => Some(Value::Comparison(Box::new(comparison))),
                    Err(why) => self.report(
                        at,
                        "bad-amount",
                        format!("this comparison cannot be read: {why}"),
                        "write it as \"1d10 + target(courage) < 6\"; `kdmforge explain amount` \
                         lists the parts",
                    ),
                }
            }
            (
                Type::Text
                | Type::Markdown
                | Type::Title
                | Type::Name(_)
                | Type::Amount
                | Type::FixedAmount,
                Expr::Struct(_),
            )
            | (Type::Title, Expr::Number(_)) => {
                let text = self.source.text.get(at.clone()).unwrap_or_default();
                self.report(
                    at,
                    "bad-value",
                    format!("`{text}` needs quotes here"),
                    format!("write \"{text}\""),
                )
            }
            _ => {
                let help = match (ty, expr) {
                    (Type::List(Type::Word(_)), Expr::Struct(_))
                    | (Type::List(Type::Name(_)), Expr::String(_)) => {
                        "put square brackets around it, [like this]".to_owned()
                    }
                    _ => format!("write it as {}", ty.sample()),
                };
                self.report(
                    at,
                    "bad-value",
                    format!("{} needs {} here", field.title(), ty.noun()),
                    help,
                )
            }
        }
    }

    fn whole(
        &mut self,
        text: &str,
        at: Range<usize>,
        field: &Field,
        least: i32,
        most: i32,
    ) -> Option<i32> {
        let Some(number) = whole_number(text) else {
            return self.report(
                at,
                "bad-value",
                format!("{} needs a whole number, not `{text}`", field.title()),
                "write digits only, such as 2",
            );
        };
        Some(number)
            .filter(|number| (least..=most).contains(number))
            .or_else(|| {
                let help = if least == most {
                    format!("write {least}")
                } else {
                    format!("write a number from {least} to {most}")
                };
                self.report(
                    at,
                    "limit",
                    format!(
                        "{} is {text}, outside its limit of {least} to {most}",
                        field.title()
                    ),
                    help,
                )
            })
    }

    fn sum(&mut self, text: &str, at: Range<usize>, takes_dice: bool) -> Option<Value> {
        let has_dice = |part: &Part| {
            let mut factors = part.factors.iter().flat_map(Factor::nested);
            factors.any(|factor| matches!(factor, Factor::Dice { .. }))
        };
        match sum::parse(text) {
            Ok(parts) if takes_dice || !parts.iter().any(has_dice) => Some(Value::Sum(parts)),
            Ok(_) => self.report(
                at,
                "bad-value",
                "a modifier takes no dice and no range".into(),
                "use a number, `level` or a counter",
            ),
            Err(why) => self.report(
                at,
                "bad-value",
                format!("this amount cannot be used: {why}"),
                "write a number, or a sum such as \"1d5 + 2 * level\"",
            ),
        }
    }

    fn term(&mut self, expr: &Expr, group: Group) -> Option<Term> {
        let at = range(expr.span());
        let (word, arguments) = match (as_call(expr), group.words()) {
            (Some((Some(name), arguments)), _) => (self.word(name, group)?, arguments),
            (Some((None, arguments)), [record]) => (record, arguments),
            _ => {
                let quoted = if let Expr::String(text) = expr {
                    group.find(&text.value)
                } else {
                    None
                };
                let help = match quoted {
                    Some(word) => format!("write {} without quotes", word.name),
                    None if group == Group::Emblem && matches!(expr, Expr::String(_)) => {
                        "for a picture of your own, write `emblem_art` in place of `emblem`".into()
                    }
                    None => format!("write it as {}", Type::Word(group).sample()),
                };
                return self.report(
                    at,
                    "bad-value",
                    format!("{} is needed here", group.noun()),
                    help,
                );
            }
        };
        let nests = matches!(group, Group::Step);
        if nests && self.nesting == MAX_NESTING {
            let message = format!("steps are nested past the limit of {MAX_NESTING} deep");
            return self.report(
                at,
                "limit",
                message,
                "move some of them to a Special card and `Perform` it",
            );
        }
        let outer = self.within.clone();
        if let (Some(Expr::String(name)), false) = (
            field_value(arguments, "name"),
            Group::FILES.contains(&group),
        ) {
            self.within = Some(group.titled(&without_filler(&name.value)));
        }
        self.nesting += usize::from(nests);
        let arguments = self.arguments(word, arguments, at.clone());
        self.nesting -= usize::from(nests);
        self.within = outer;
        Some(Term {
            group,
            word,
            span: Span::new(self.index, at),
            arguments: arguments?,
        })
    }

    fn word(&mut self, name: &Ident, group: Group) -> Option<&'static Word> {
        group.find(&name.name).or_else(|| {
            let its_group = Group::ALL
                .iter()
                .find(|other| other.find(&name.name).is_some());
            let help = match (its_group, nearest(&name.name, group.names())) {
                _ if let Some(word) = left_out(&name.name) => {
                    let message = format!("{word} is left out of the rules that kdmforge plays");
                    let help = "take it out; a card can still mention it in a `Note`";
                    return self.report(range(&name.span), "unknown-word", message, help);
                }
                (Some(other), None) => format!(
                    "it is {}, which does not go here; `kdmforge explain {}` shows what does",
                    other.noun(),
                    group.title().to_lowercase()
                ),
                _ => did_you_mean(&name.name, group.names()),
            };
            self.report(
                range(&name.span),
                "unknown-word",
                format!("`{}` is not {}", name.name, group.noun()),
                help,
            )
        })
    }

    fn arguments(
        &mut self,
        word: &'static Word,
        arguments: Arguments,
        at: Range<usize>,
    ) -> Option<Vec<Option<Node>>> {
        match (word.form, arguments) {
            (ArgumentStyle::Named, Arguments::Named(fields)) => Some(self.fields(word, fields, at)),
            (ArgumentStyle::Named, Arguments::Positional([])) => Some(self.fields(word, &[], at)),
            (ArgumentStyle::Positional | ArgumentStyle::Tuple, Arguments::Positional(values))
                if values.len() == word.fields.len() =>
            {
                Some(
                    word.fields
                        .iter()
                        .zip(values)
                        .map(|(field, value)| Some(self.node(&value.expr, field, &field.ty)))
                        .collect(),
                )
            }
            _ => self.report(
                at,
                "bad-value",
                format!("`{}` is not written this way", word.name),
                format!("write it as {}", word.example()),
            ),
        }
    }

    fn fields(
        &mut self,
        word: &'static Word,
        written: &[StructField],
        at: Range<usize>,
    ) -> Vec<Option<Node>> {
        let names = || word.fields.iter().map(|field| field.name);
        let mut arguments = vec![None; word.fields.len()];
        let mut is_given = vec![false; word.fields.len()];
        let mut misspelt = Vec::new();
        for StructField { name, value, .. } in written {
            match names().position(|field| same_word(field, &name.name)) {
                _ if self.errors.is_full() => break,
                Some(index) if is_given[index] => {
                    self.report::<()>(
                        range(&name.span),
                        "repeated-field",
                        format!("`{}` is given twice", name.name),
                        "keep one of them",
                    );
                }
                Some(index) => {
                    let field = &word.fields[index];
                    let left_out =
                        unwrap_option(value).is_none() && field.absent != Absent::Required;
                    is_given[index] = true;
                    arguments[index] = (!left_out).then(|| self.node(value, field, &field.ty));
                }
                None => {
                    misspelt.extend(nearest(&name.name, names()));
                    let message = format!("`{}` has no field `{}`", word.name, name.name);
                    self.report::<()>(
                        range(&name.span),
                        "unknown-field",
                        message,
                        did_you_mean(&name.name, names()),
                    );
                }
            }
        }
        for (field, is_given) in word.fields.iter().zip(is_given) {
            if !is_given && field.absent == Absent::Required && !misspelt.contains(&field.name) {
                let help = format!("add it, as in `{}: {}`", field.name, field.ty.sample());
                self.report::<()>(
                    at.clone(),
                    "missing-field",
                    format!("`{}` needs the field `{}`", word.name, field.name),
                    help,
                );
            }
        }
        arguments
    }
}
