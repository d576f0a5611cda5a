//! A pass over quotes, spaces and brackets, before RON is parsed.
//!
//! It mends what a word processor does to a file, and reports the mistakes that a RON parser would
//! describe badly. Every byte keeps its offset, so a span in the mended text is right in the file.

use std::ops::Range;
use std::sync::Arc;

use super::{Diagnostic, Diagnostics, Source, brackets, sum};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
/// Words, numbers, texts and signs. The parser needs up to 2 KB for each, and a real monster has
/// about 2,000.
const MAX_TOKENS: usize = 250_000;

/// The text as RON, or `None` if a quote or a bracket is unpaired or it cannot be read at all.
/// Every mistake goes to `errors`, even one that leaves the text readable.
pub(crate) fn mend(source: &Arc<Source>, errors: &mut Diagnostics) -> Option<String> {
    let mut mender = Mender {
        source,
        errors,
        mended: String::with_capacity(source.text.len()),
        brackets: Vec::new(),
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
    /// Its length is the offset reached in the source.
    mended: String,
    /// The offsets of the brackets outside text and comments.
    brackets: Vec<usize>,
}

impl<'a> Mender<'a> {
    fn run(&mut self) -> Result<(), Diagnostic> {
        if self.rest().starts_with("{\\rtf") || self.rest().starts_with("PK\u{3}\u{4}") {
            return Err(self.error_here(
                1,
                "this is a word processor's document, not plain text",
                "save it again as plain text",
            ));
        }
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
            '"' => self.string(next)?,
            _ if CURLY_QUOTES.contains(&next) => self.string(next)?,
            '(' | '[' | '{' | ')' | ']' | '}' => {
                self.brackets.push(self.mended.len());
                self.keep(1);
            }
            '#' if rest[1..].trim_start().starts_with('!') => self.keep(1),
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
                self.replace(
                    bare.len(),
                    &substitute,
                    format!("`{bare}` needs quotes"),
                    format!("write \"{bare}\""),
                );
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
            '−' | '–' => self.mended.push_str("  -"),
            '\u{200b}' | '\u{feff}' => self.blank(next.len_utf8()),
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
        let is_compound = bare.contains(['+', '-', '*'])
            || (bare.contains(['d', 'D']) && bare.starts_with(|c: char| c.is_ascii_digit()));
        (is_compound && sum::parse(bare).is_ok()).then(|| (bare, "1".to_owned()))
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

    fn raw_string(&mut self) -> Result<(), Diagnostic> {
        let rest = self.rest();
        let opening = rest.find('"').map_or(0, |quote| quote + 1);
        let closing = format!("\"{}", &rest[1..opening - 1]);
        let length = rest[opening..]
            .find(&closing)
            .ok_or_else(|| self.unclosed_string(opening))?;
        self.keep(opening + length + closing.len());
        Ok(())
    }

    fn unclosed_string(&self, opening: usize) -> Diagnostic {
        self.error_here(
            opening,
            "the closing quote of this text is missing",
            "end the text with \"",
        )
    }

    /// A curly quote closes only a string that a curly quote opened.
    fn string(&mut self, opening: char) -> Result<(), Diagnostic> {
        let inside = &self.rest()[opening.len_utf8()..];
        let is_angled = |quote| matches!(quote, '«' | '»');
        let (mut escaped, mut quoting) = (false, false);
        let closing = inside.char_indices().find(|&(at, c)| {
            let is_matching_quote =
                opening != '"' && CURLY_QUOTES.contains(&c) && is_angled(c) == is_angled(opening);
            let curly = is_matching_quote && !quoting && ends_value(&inside[at + c.len_utf8()..]);
            // A quotation inside the text has a closing quote of its own.
            quoting = if is_matching_quote {
                c == opening && c != '”'
            } else {
                quoting && c != '\n'
            };
            let closes = !escaped && (c == '"' || curly);
            escaped = !escaped && c == '\\';
            closes
        });
        // Text that runs on to another line and ends in the middle of things has lost its quote.
        let (length, closing) = closing
            .filter(|&(at, c)| {
                !inside[..at].contains(['\n', '\r']) || ends_value(&inside[at + c.len_utf8()..])
            })
            .ok_or_else(|| self.unclosed_string(opening.len_utf8()))?;
        self.blank(opening.len_utf8() - 1);
        self.mended.push('"');
        self.string_contents(&inside[..length]);
        self.mended.push('"');
        self.blank(closing.len_utf8() - 1);
        Ok(())
    }

    /// Copies what is between the quotes, and reports a stray backslash. In a path every single
    /// backslash is stray, even one that makes a valid escape, as in `art\new.png`.
    fn string_contents(&mut self, contents: &str) {
        let is_path = [".ron", ".png", ".jpg", ".jpeg"]
            .iter()
            .any(|ending| contents.to_lowercase().ends_with(ending));
        let mut rest = contents;
        while let Some(at) = rest.find('\\') {
            self.keep(at);
            let escape = &rest[at + 1..];
            let known =
                escape.starts_with(['n', 'r', 't', '0', '"', '\'']) || escape.starts_with("u{");
            if escape.starts_with('\\') || (known && !is_path) {
                self.keep(2);
                rest = &escape[1..];
            } else {
                let help = "write a path with forward slashes, as in \"art/heron.png\", or \
                    double the backslash";
                self.errors.push(self.error_here(
                    1,
                    "a backslash has a special meaning inside quotes",
                    help,
                ));
                self.mended.push_str(&rest[at + 1..].replace('\\', "/"));
                self.mended.push('/');
                return;
            }
        }
        self.keep(rest.len());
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
    rest.is_empty() || rest.starts_with([',', ')', ']', '\n', '\r']) || rest.starts_with("//")
}
