//! A pass over quotes, spaces and brackets, before RON is parsed.
//!
//! It mends what a word processor does to a file, and names the slips that a RON parser would
//! describe badly. Every byte keeps its offset, so a span in the mended text is right in the file.

use std::ops::Range;
use std::sync::Arc;

use super::{Diagnostic, Diagnostics, Source};

/// Brackets deeper than this are far past the limit on steps, and would cost the parser its stack.
const MAX_BRACKETS: usize = 100;

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// The text as RON, unless its structure is lost. Slips that leave it readable go to `errors` too.
pub(crate) fn mend(source: &Arc<Source>, errors: &mut Diagnostics) -> Option<String> {
    let mut pass = Pass { source, errors, mended: String::with_capacity(source.text.len()), open: Vec::new() };
    match pass.run() {
        Ok(()) => Some(pass.mended),
        Err(error) => {
            errors.push(error);
            None
        }
    }
}

struct Pass<'a> {
    source: &'a Arc<Source>,
    errors: &'a mut Diagnostics,
    /// Its length is the offset reached in the source.
    mended: String,
    /// The offsets of the brackets not yet closed.
    open: Vec<usize>,
}

impl<'a> Pass<'a> {
    fn run(&mut self) -> Result<(), Diagnostic> {
        while let Some(next) = self.rest().chars().next() {
            let rest = self.rest();
            match next {
                '/' if rest.starts_with("//") => self.blank(rest.find(['\n', '\r']).unwrap_or(rest.len())),
                '/' if rest.starts_with("/*") => self.block_comment()?,
                'r' if rest[1..].trim_start_matches('#').starts_with('"') => self.raw_string()?,
                '"' => self.string(next)?,
                _ if CURLY_QUOTES.contains(&next) => self.string(next)?,
                '(' | '[' | '{' => self.open_bracket()?,
                ')' | ']' | '}' => self.close_bracket(next)?,
                '\'' | '‘' | '’' => {
                    return Err(self.slip(next.len_utf8(), "text goes in double quotes", "write \"this\", not 'this'"));
                }
                '+' if self.mended.ends_with(|c: char| c.is_ascii_digit()) && ends_value(&rest[1..]) => {
                    self.bare_plus()
                }
                '−' | '–' => self.mended.push_str("  -"),
                '\u{200b}' | '\u{feff}' => self.blank(next.len_utf8()),
                _ if next.is_whitespace() => self.blank(next.len_utf8()),
                _ => self.keep(next.len_utf8()),
            }
        }
        self.open.last().map_or(Ok(()), |&bracket| Err(self.never_closed(bracket)))
    }

    fn rest(&self) -> &'a str {
        &self.source.text[self.mended.len()..]
    }

    fn keep(&mut self, bytes: usize) {
        self.mended.push_str(&self.rest()[..bytes]);
    }

    fn blank(&mut self, bytes: usize) {
        self.mended.extend(std::iter::repeat_n(' ', bytes));
    }

    fn slip_at(&self, range: Range<usize>, message: impl Into<String>, help: impl AsRef<str>) -> Diagnostic {
        Diagnostic::error(self.source, range, "syntax", message).help(help)
    }

    fn slip(&self, bytes: usize, message: impl Into<String>, help: impl AsRef<str>) -> Diagnostic {
        self.slip_at(self.mended.len()..self.mended.len() + bytes, message, help)
    }

    fn block_comment(&mut self) -> Result<(), Diagnostic> {
        let (rest, mut depth, mut at) = (self.rest().as_bytes(), 0, 0);
        while let Some(pair) = rest.get(at..at + 2) {
            let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
            depth += change;
            at += if change == 0 { 1 } else { 2 };
            if depth == 0 {
                self.blank(at);
                return Ok(());
            }
        }
        Err(self.slip(2, "this comment is never closed", "end it with */"))
    }

    fn raw_string(&mut self) -> Result<(), Diagnostic> {
        let rest = self.rest();
        let opening = rest.find('"').map_or(0, |quote| quote + 1);
        let closing = format!("\"{}", &rest[1..opening - 1]);
        let length = rest[opening..].find(&closing).ok_or_else(|| self.unclosed_string(opening))?;
        self.keep(opening + length + closing.len());
        Ok(())
    }

    fn unclosed_string(&self, opening: usize) -> Diagnostic {
        self.slip(opening, "the closing quote of this text is missing", "end the text with \"")
    }

    /// A curly quote closes only a string that a curly quote opened.
    fn string(&mut self, opening: char) -> Result<(), Diagnostic> {
        let inside = &self.rest()[opening.len_utf8()..];
        let mut escaped = false;
        let closing = inside.char_indices().find(|&(at, c)| {
            let curly = opening != '"' && CURLY_QUOTES.contains(&c) && ends_value(&inside[at + c.len_utf8()..]);
            let closes = !escaped && (c == '"' || curly);
            escaped = !escaped && c == '\\';
            closes
        });
        // Text that runs on to another line and ends in the middle of things has lost its quote.
        let (length, closing) = closing
            .filter(|&(at, c)| !inside[..at].contains(['\n', '\r']) || ends_value(&inside[at + c.len_utf8()..]))
            .ok_or_else(|| self.unclosed_string(opening.len_utf8()))?;
        self.blank(opening.len_utf8() - 1);
        self.mended.push('"');
        self.string_contents(&inside[..length]);
        self.mended.push('"');
        self.blank(closing.len_utf8() - 1);
        Ok(())
    }

    /// A Windows path may hold only escapes that happen to be valid, as `art\new.png` does.
    fn string_contents(&mut self, contents: &str) {
        let is_path = [".ron", ".png", ".jpg", ".jpeg"].iter().any(|ending| contents.to_lowercase().ends_with(ending));
        let mut rest = contents;
        while let Some(at) = rest.find('\\') {
            self.keep(at);
            let escape = &rest[at + 1..];
            let known = escape.starts_with(['n', 'r', 't', '0', '"', '\'']) || escape.starts_with("u{");
            if escape.starts_with('\\') || (known && !is_path) {
                self.keep(2);
                rest = &escape[1..];
            } else {
                let help = "write a path with forward slashes, as in \"art/heron.png\", or double the backslash";
                self.errors.push(self.slip(1, "a backslash has a special meaning inside quotes", help));
                self.mended.push_str(&rest[at + 1..].replace('\\', "/"));
                self.mended.push('/');
                return;
            }
        }
        self.keep(rest.len());
    }

    fn bare_plus(&mut self) {
        let start = self.mended.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let number = &self.mended[start..];
        let (message, help) = (format!("`{number}+` needs quotes"), format!("write \"{number}+\", or just {number}"));
        self.errors.push(self.slip_at(start..self.mended.len() + 1, message, help));
        self.blank(1);
    }

    fn open_bracket(&mut self) -> Result<(), Diagnostic> {
        if self.open.len() == MAX_BRACKETS {
            let mut error = self.slip(
                1,
                "this is nested past the limit of 16 deep",
                "move some steps to a Special card and `Perform` it",
            );
            error.code = "limit";
            return Err(error);
        }
        self.open.push(self.mended.len());
        self.keep(1);
        Ok(())
    }

    fn close_bracket(&mut self, bracket: char) -> Result<(), Diagnostic> {
        let stray = |pass: &Self| {
            pass.slip(
                1,
                format!("this `{bracket}` closes nothing"),
                "remove it, or add the opening bracket that is missing",
            )
        };
        let opened = self.open.pop().ok_or_else(|| stray(self))?;
        if self.closer_of(opened) != bracket {
            let one_too_many = self.source.text.matches(bracket).count()
                > self.source.text.matches(opener_of(bracket)).count()
                && self.source.text.matches(self.closer_of(opened)).count()
                    >= self.source.text.matches(opener_of(self.closer_of(opened))).count();
            return Err(if one_too_many { stray(self) } else { self.never_closed(opened) });
        }
        self.keep(1);
        Ok(())
    }

    fn closer_of(&self, opened: usize) -> char {
        match self.mended.as_bytes()[opened] {
            b'(' => ')',
            b'[' => ']',
            _ => '}',
        }
    }

    fn never_closed(&self, opened: usize) -> Diagnostic {
        let closer = self.closer_of(opened);
        let line = self.source.position(self.mended.trim_end().len()).0;
        let message = format!("a closing bracket is missing: this `{}` is never closed", opener_of(closer));
        self.slip_at(
            opened..opened + 1,
            message,
            format!("add a `{closer}` where it ends, on line {line} at the latest"),
        )
    }
}

fn opener_of(closer: char) -> char {
    match closer {
        ')' => '(',
        ']' => '[',
        _ => '{',
    }
}

/// Whether `rest` is what may follow a whole value.
fn ends_value(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\t', '\u{a0}']);
    rest.is_empty() || rest.starts_with([',', ')', ']', '\n', '\r']) || rest.starts_with("//")
}
