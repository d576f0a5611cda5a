//! Adds, removes and moves the entries between one pair of brackets, in the author's own layout.

use std::ops::Range;
use std::sync::Arc;

use ron2::ast::Expr;

use crate::format::syntax::{self, Arguments, as_call, range, unwrap_option};
use crate::format::vocabulary::same_word;
use crate::format::{Diagnostics, Source, punctuation};
use crate::text::whole_characters;

/// A line is broken rather than made longer than this.
const WIDTH: usize = 120;

/// A list's item, or a field with its name.
struct BracketedEntry {
    name: Option<String>,
    whole: Range<usize>,
    value: Range<usize>,
}

/// The items of one list or the fields of one word. Each edit returns the file's whole new text.
pub(super) struct BracketedEntries<'a> {
    source: &'a Source,
    /// The text with its comments blanked, at the same offsets.
    code: String,
    /// The list or the word, with its brackets.
    whole: Range<usize>,
    entries: Vec<BracketedEntry>,
}

impl<'a> BracketedEntries<'a> {
    /// The brackets of the value written at `at`.
    pub(super) fn of(source: &'a Arc<Source>, at: Range<usize>) -> Option<Self> {
        let ignored = &mut Diagnostics::default();
        let code = punctuation::mend(source, ignored)?;
        let file = syntax::parse(source, &code, ignored)?;
        let mut expr = &file;
        while range(expr.span()) != at
            && unwrap_option(expr).is_some_and(|inner| range(inner.span()) != at)
        {
            let mut inside = children(unwrap_option(expr)?)
                .into_iter()
                .map(|(_, child)| child);
            expr = inside.find(|child| range(child.span()).contains(&at.start))?;
        }
        let expr = unwrap_option(expr)?;
        let entry = |(name, child): (Option<&ron2::ast::Ident>, &Expr)| {
            let value = whole_characters(&source.text, range(child.span()));
            let start = name.map_or(value.start, |name| name.span.start_offset);
            BracketedEntry {
                name: name.map(|name| name.name.to_string()),
                whole: start..value.end,
                value,
            }
        };
        let whole = range(expr.span());
        let entries = children(expr).into_iter().map(entry).collect();
        Some(Self {
            source,
            code: code.clone(),
            whole,
            entries,
        })
    }

    pub(super) fn field(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| {
            entry
                .name
                .as_ref()
                .is_some_and(|written| same_word(written, name))
        })
    }

    pub(super) fn value(&self, index: usize) -> Range<usize> {
        self.entries[index].value.clone()
    }

    pub(super) fn replace(&self, at: Range<usize>, text: &str) -> String {
        self.splice([(at, text)])
    }

    /// Adds an entry at `index`. Between empty brackets it gets a line of its own if it
    /// `needs_own_line`.
    pub(super) fn insert(&self, index: usize, text: &str, needs_own_line: bool) -> Option<String> {
        let Some(open) = self.after_opening_bracket() else {
            return Some(self.replace(self.whole.end..self.whole.end, &format!("({text})")));
        };
        let after = if index == 0 {
            open
        } else {
            self.entries.get(index - 1)?.whole.end
        };
        let new_line = format!("{}{}", self.newline(), self.indent_near(index));
        if let Some(end) = self.end_of_line(after) {
            let comma = if index > 0 && self.comma(after).is_none() {
                ","
            } else {
                ""
            };
            return Some(self.splice([
                (after..after, comma),
                (end..end, &format!("{new_line}{text},")),
            ]));
        }
        let column = self.source.position(after).1;
        let addition = match (index, self.entries.is_empty()) {
            (_, true) if needs_own_line => {
                format!("{new_line}{text},{}{}", self.newline(), self.indent(open))
            }
            (_, true) => text.to_owned(),
            (0, _) => format!("{text}, "),
            _ if column + text.len() + 4 > WIDTH => format!(",{new_line}{text}"),
            _ => format!(", {text}"),
        };
        Some(self.replace(after..after, &addition))
    }

    pub(super) fn remove(&self, index: usize) -> Option<String> {
        let (text, whole) = (&self.source.text, self.entries.get(index)?.whole.clone());
        let comma = self.comma(whole.end);
        if let Some(comma) = comma.filter(|&comma| !is_blank(&text[whole.end..comma])) {
            return Some(self.splice([(whole, ""), (comma..comma + 1, "")]));
        }
        let end = comma.map_or(whole.end, |comma| comma + 1);
        let (before, after) = (
            self.source.line_around(whole.start).start,
            self.source.line_around(end).end,
        );
        let previous = index
            .checked_sub(1)
            .map(|previous| self.entries[previous].whole.end);
        let previous = previous.filter(|&previous| text[previous..whole.start].trim() == ",");
        let removed = match (
            is_blank(&text[before..whole.start]),
            is_blank(&text[end..after]),
            previous,
        ) {
            (true, true, _) => {
                // The entry is alone on its lines, so their line ending goes too.
                let ending = if text[after..].starts_with("\r\n") {
                    2
                } else {
                    1
                };
                before..after + ending
            }
            (_, _, Some(previous)) if comma.is_none() => previous..end,
            (false, true, _) => text[..whole.start].trim_end_matches(' ').len()..end,
            _ => whole.start..text.len() - text[end..].trim_start_matches(' ').len(),
        };
        Some(self.replace(removed, ""))
    }

    /// Exchanges an entry with the next. If each has its own lines, their comments go with them.
    pub(super) fn swap(&self, index: usize) -> Option<String> {
        let [one, other] = [self.entries.get(index)?, self.entries.get(index + 1)?]
            .map(|entry| entry.whole.clone());
        let before = if index == 0 {
            self.after_opening_bracket()?
        } else {
            self.entries[index - 1].whole.end
        };
        let [one, other] = match [before, one.end, other.end].map(|at| self.end_of_line(at)) {
            [Some(start), Some(middle), Some(end)] if self.comma(other.end).is_some() => {
                [start..middle, middle..end]
            }
            _ => [one, other],
        };
        let text = &self.source.text;
        Some(self.splice([(one.clone(), &text[other.clone()]), (other, &text[one])]))
    }

    /// The text with each of `changes` made. They must be in order.
    fn splice<const N: usize>(&self, changes: [(Range<usize>, &str); N]) -> String {
        let mut text = self.source.text.clone();
        changes
            .into_iter()
            .rev()
            .for_each(|(at, new)| text.replace_range(at, new));
        text
    }

    /// The offset just past the opening bracket. A bare word has none.
    fn after_opening_bracket(&self) -> Option<usize> {
        Some(self.whole.start + self.code[self.whole.clone()].find(['(', '['])? + 1)
    }

    /// The comma that is the next thing after `at`.
    fn comma(&self, at: usize) -> Option<usize> {
        let rest = self.code[at..].trim_start();
        rest.starts_with(',').then(|| self.code.len() - rest.len())
    }

    /// The end of the line, if nothing but a comma and a `//` comment follows `at` on it.
    fn end_of_line(&self, at: usize) -> Option<usize> {
        let end = self.source.line_around(at).end;
        let from = self.comma(at).map_or(at, |comma| comma + 1);
        let rest = self.source.text.get(from..end)?.trim();
        (rest.is_empty() || rest.starts_with("//")).then_some(end)
    }

    fn newline(&self) -> &str {
        let rest = &self.source.text[self.source.line_around(0).end..];
        ["\r\n", "\r"]
            .into_iter()
            .find(|ending| rest.starts_with(ending))
            .unwrap_or("\n")
    }

    /// The white space that starts the line of `at`.
    fn indent(&self, at: usize) -> &str {
        let line = &self.source.text[self.source.line_around(at)];
        &line[..line.len() - line.trim_start().len()]
    }

    /// The indent of the entry nearest to `index` that starts a line, or else one deeper than the
    /// brackets'.
    fn indent_near(&self, index: usize) -> String {
        let starts_a_line =
            |at: usize| self.source.line_around(at).start + self.indent(at).len() == at;
        let starts = self
            .entries
            .iter()
            .map(|entry| entry.whole.start)
            .enumerate();
        match starts
            .filter(|&(_, at)| starts_a_line(at))
            .min_by_key(|(other, _)| other.abs_diff(index))
        {
            Some((_, at)) => self.indent(at).to_owned(),
            None => {
                let outer = self.indent(self.whole.start);
                format!(
                    "{outer}{}",
                    if outer.contains('\t') { "\t" } else { "    " }
                )
            }
        }
    }
}

fn children<'e, 'a>(expr: &'e Expr<'a>) -> Vec<(Option<&'e ron2::ast::Ident<'a>>, &'e Expr<'a>)> {
    match (expr, as_call(expr)) {
        (Expr::Seq(list), _) => list.items.iter().map(|item| (None, &item.expr)).collect(),
        (_, Some((_, Arguments::Positional(values)))) => {
            values.iter().map(|value| (None, &value.expr)).collect()
        }
        (_, Some((_, Arguments::Named(fields)))) => fields
            .iter()
            .map(|it| (Some(&it.name), &it.value))
            .collect(),
        _ => Vec::new(),
    }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
