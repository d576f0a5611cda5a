//! A pass over quotes, spaces and brackets, before RON is parsed.
//!
//! It mends what a word processor does to a file, and reports the mistakes that a RON parser would
//! describe badly. Every byte keeps its offset, so a span in the mended text is right in the file.

mod quoted;

use std::ops::Range;
use std::sync::Arc;

pub(super) use quoted::{with_indents, without_filler};

use super::ranges::NumberRange;
use super::{DASHES, Diagnostic, Diagnostics, Source, brackets, sum};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
/// The most words, numbers, strings and signs in a file. The parser needs up to 2 KB for each, and
/// a real monster has about 2,000.
const MAX_TOKENS: usize = 250_000;

/// The text as RON, or `None` if a quote or a bracket is unpaired or it cannot be read at all.
/// Every mistake goes to `errors`, even one that leaves the text readable.
pub(crate) fn mend(source: &Arc<Source>, errors: &mut Diagnostics) -> Option<String> {
    let mut mender = Mender {
        source,
        errors,
        mended: String::with_capacity(source.text.len()),
        brackets: Vec::new(),
        field: "",
    };
    match mender
        .run()
        .and_then(|()| brackets::check(source, &mender.brackets))
    {
        Ok(()) => Some(mender.mended),
        Err(error) => {
            errors.push(error);
            None
        }
    }
}

struct Mender<'a> {
    source: &'a Arc<Source>,
    errors: &'a mut Diagnostics,
    /// The output so far. Its length is also the offset reached in the source.
    mended: String,
    /// The offsets of the brackets outside text and comments.
    brackets: Vec<usize>,
    /// The name before the latest colon.
    field: &'a str,
}

pub(super) fn refuse_document(source: &Arc<Source>) -> Result<(), Diagnostic> {
    if source.text.starts_with("{\\rtf") || source.text.starts_with("PK\u{3}\u{4}") {
        let message = "this is a word processor's or a spreadsheet's document, not plain text";
        let error = Diagnostic::error(source, 0..1, "syntax", message);
        return Err(error.help("save it again as plain text"));
    }
    Ok(())
}

impl<'a> Mender<'a> {
    fn run(&mut self) -> Result<(), Diagnostic> {
        refuse_document(self.source)?;
        let mut tokens = 0;
        while let Some(next) = self
            .rest()
            .chars()
            .next()
            .filter(|_| !self.errors.is_full())
        {
            let is_in_word = next.is_alphanumeric() && self.mended.ends_with(char::is_alphanumeric);
            tokens += usize::from(!is_in_word && !next.is_whitespace() && next != '/');
            if tokens > MAX_TOKENS {
                let (at, help) = (self.mended.len(), "check that it is the right file");
                let message =
                    format!("the file goes past the limit of {MAX_TOKENS} words and signs here");
                return Err(Diagnostic::error(self.source, at..at, "limit", message).help(help));
            }
            self.mend_next(next)?;
        }
        if self.rest().is_empty() {
            Ok(())
        } else {
            Err(self.error_here(0, "there are too many errors to go on", "mend those above"))
        }
    }

    /// Copies or mends the character `next`, or the whole comment or text that it starts.
    fn mend_next(&mut self, next: char) -> Result<(), Diagnostic> {
        let rest = self.rest();
        match next {
            '/' if rest.starts_with("//") => self.blank(line_of(rest).len()),
            '/' if rest.starts_with("/*") => self.block_comment()?,
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => self.raw_string()?,
            'r' if rest.starts_with("r#") && !self.mended.ends_with(char::is_alphanumeric) => {
                self.keep(2)
            }
            ':' => {
                let name = self.mended.trim_end();
                let start = name
                    .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_')
                    .len();
                self.field = self.source.text.get(start..name.len()).unwrap_or_default();
                self.keep(1);
            }
            '"' => self.string(next)?,
            _ if CURLY_QUOTES.contains(&next) => self.string(next)?,
            '(' | '[' | '{' | ')' | ']' | '}' => {
                self.brackets.push(self.mended.len());
                self.keep(1);
            }
            // An attribute, such as `#![enable(implicit_some)]`, changes nothing here.
            '#' if rest[1..].trim_start().starts_with('!') => {
                self.blank(rest.find(']').map_or(rest.len(), |end| end + 1))
            }
            '#' => {
                self.replace(
                    line_of(rest).len(),
                    "",
                    "a comment starts with `//`, not `#`",
                    "write `// like this`",
                );
            }
            '=' => self.replace(
                1,
                ":",
                "a field takes a colon, not `=`",
                "write it as `name: value`",
            ),
            ';' => self.replace(
                1,
                ",",
                "items are parted by commas, not `;`",
                "put a comma here",
            ),
            _ if let Some((bare, substitute)) = self.unquoted() => {
                let (message, help) = (
                    format!("`{bare}` needs quotes"),
                    format!("write \"{bare}\""),
                );
                self.replace(bare.len(), &substitute, message, help);
            }
            '\'' | '‘' | '’' => {
                return Err(self.error_here(
                    next.len_utf8(),
                    "text goes in double quotes",
                    "write \"this\", not 'this'",
                ));
            }
            '+' if self.mended.ends_with(|c: char| c.is_ascii_digit())
                && ends_value(&rest[1..]) =>
            {
                self.bare_plus();
            }
            _ if DASHES.contains(&next) => self.mended.push_str("  -"),
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => self.blank(next.len_utf8()),
            _ if next.is_whitespace() => self.blank(next.len_utf8()),
            _ if next.is_control() => {
                let help = "delete it, or save the file again as plain text, without colour codes";
                return Err(self.error_here(
                    next.len_utf8(),
                    "a control character stands here",
                    help,
                ));
            }
            _ => self.keep(next.len_utf8()),
        }
        Ok(())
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

    fn error_at(
        &self,
        range: Range<usize>,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) -> Diagnostic {
        Diagnostic::error(self.source, range, "syntax", message).help(help)
    }

    fn error_here(
        &self,
        bytes: usize,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) -> Diagnostic {
        self.error_at(self.mended.len()..self.mended.len() + bytes, message, help)
    }

    /// Reports the next `bytes`, and goes on as if `substitute` were written there.
    fn replace(
        &mut self,
        bytes: usize,
        substitute: &str,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) {
        self.errors.push(self.error_here(bytes, message, help));
        self.mended.push_str(substitute);
        self.blank(bytes - substitute.len());
    }

    /// A sum or a name of several words that starts here without its quotes, and RON to stand in
    /// for it.
    fn unquoted(&self) -> Option<(&'a str, String)> {
        const LONGEST: usize = 60;
        let rest = self.rest();
        let before = rest
            .starts_with(char::is_alphanumeric)
            .then(|| self.mended.trim_end())?;
        let field = before.strip_suffix([':', '(', ','])?;
        let (near, mut depth) = (&rest[..rest.floor_char_boundary(LONGEST)], 0);
        let end = near.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth < 0 || matches!(c, ',' | ']' | '/' | '\n' | '\r')
        });
        let bare = near[..end.unwrap_or(near.len())].trim_end();
        if field.ends_with("name") && bare.contains(' ') && !bare.contains([':', '"', '(']) {
            // The quotes must fit in the same bytes, so the name loses its last letters. That does
            // no harm: the file is already refused, and is read on only to find further errors.
            return Some((
                bare,
                format!("\"{}\"", &bare[..bare.floor_char_boundary(bare.len() - 2)]),
            ));
        }
        // Rule out a field first: a failed parse of a sum is slow, as it seeks a suggestion.
        if bare.contains([':', '"']) {
            return None;
        }
        let is_compound = sum::has_operator(bare)
            || (bare.contains(['d', 'D']) && bare.starts_with(|c: char| c.is_ascii_digit()));
        (NumberRange::parse(bare).is_some() || is_compound && sum::parse(bare).is_ok())
            .then(|| (bare, "1".to_owned()))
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
        Err(self.error_here(2, "this comment is never closed", "end it with */"))
    }

    fn bare_plus(&mut self) {
        let start = self
            .mended
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .len();
        let number = &self.mended[start..];
        let (message, help) = (
            format!("`{number}+` needs quotes"),
            format!("write \"{number}+\", or just {number}"),
        );
        self.errors
            .push(self.error_at(start..self.mended.len() + 1, message, help));
        self.blank(1);
    }
}

/// `text` up to its first line break.
fn line_of(text: &str) -> &str {
    &text[..text.find(['\n', '\r']).unwrap_or(text.len())]
}

/// Whether `rest` is what may follow a whole value.
fn ends_value(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\t', '\u{a0}']);
    rest.is_empty()
        || rest.starts_with([',', ')', ']', '\n', '\r'])
        || rest.starts_with("//")
        || rest.starts_with("/*")
}
