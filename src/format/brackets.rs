//! Checks that a file's brackets pair up, and finds the one to blame when they do not.

use std::sync::Arc;

use super::{Diagnostic, Source};

/// Brackets deeper than this are far past the limit on steps, and could overflow the stack.
const MAX_DEPTH: usize = 100;

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// `offsets` are those of all the brackets outside text and comments.
pub(super) fn check(source: &Arc<Source>, offsets: &[usize]) -> Result<(), Diagnostic> {
    let brackets = BracketFinder { source, offsets };
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for &at in offsets {
        let (opener, closer) = brackets.pair(at);
        if brackets.char(at) == opener {
            if open.len() == MAX_DEPTH {
                let error = Diagnostic::error(
                    source,
                    at..at + 1,
                    "limit",
                    "this is nested past the limit of 16 deep",
                );
                return Err(error.help("move some steps to a Special card and `Perform` it"));
            }
            open.push(at);
            continue;
        }
        match open.pop() {
            Some(opened) if brackets.pair(opened).1 == closer => pairs.push((opened, at)),
            Some(opened)
                if brackets.unclosed_count(at) >= 0 || brackets.unclosed_count(opened) > 0 =>
            {
                return Err(brackets.never_closed(&pairs, (opened, at)));
            }
            _ => {
                let error = Diagnostic::error(
                    source,
                    at..at + 1,
                    "syntax",
                    format!("this `{closer}` closes nothing"),
                );
                return Err(error.help("remove it, or add the opening bracket that is missing"));
            }
        }
    }
    open.pop().map_or(Ok(()), |opened| {
        Err(brackets.never_closed(&pairs, (opened, source.text.len())))
    })
}

struct BracketFinder<'a> {
    source: &'a Arc<Source>,
    offsets: &'a [usize],
}

impl BracketFinder<'_> {
    fn char(&self, at: usize) -> char {
        self.source.text.as_bytes()[at].into()
    }

    fn pair(&self, at: usize) -> (char, char) {
        let bracket = self.char(at);
        PAIRS
            .into_iter()
            .find(|&(opener, closer)| bracket == opener || bracket == closer)
            .unwrap_or(PAIRS[0])
    }

    /// How many more brackets of this one's kind are opened in the file than are closed.
    fn unclosed_count(&self, at: usize) -> isize {
        let (opener, closer) = self.pair(at);
        self.offsets
            .iter()
            .map(|&at| isize::from(self.char(at) == opener) - isize::from(self.char(at) == closer))
            .sum()
    }

    /// The error for a missing closing bracket. It blames the first pair whose indentation shows
    /// that its closer was meant for an outer bracket, or else `last`.
    fn never_closed(&self, pairs: &[(usize, usize)], last: (usize, usize)) -> Diagnostic {
        let inside = pairs.iter().filter(|&&(opened, _)| opened > last.0);
        let (opened, closed_by) = inside
            .copied()
            .find(|&pair| self.is_outdented(pair))
            .unwrap_or(last);
        let (opener, closer) = self.pair(opened);
        let line = self
            .source
            .position(self.source.text[..closed_by].trim_end().len())
            .0;
        let message = format!("a closing bracket is missing: this `{opener}` is never closed");
        let help = format!("add a `{closer}` where it ends, on line {line} at the latest");
        Diagnostic::error(self.source, opened..opened + 1, "syntax", message).help(help)
    }

    /// Whether the closer starts its line, further left than the opener's line starts.
    fn is_outdented(&self, (opened, closed): (usize, usize)) -> bool {
        let text = &self.source.text;
        let before = text[..closed].trim_end_matches([' ', '\t']);
        before.ends_with(['\n', '\r']) && {
            let line = &text[text[..opened].rfind(['\n', '\r']).map_or(0, |at| at + 1)..];
            closed - before.len() < line.len() - line.trim_start_matches([' ', '\t']).len()
        }
    }
}
