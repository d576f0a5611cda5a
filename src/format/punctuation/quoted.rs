//! Mends text in quotes: its quotes, its escapes, and the lines that it runs over.

use super::{CURLY_QUOTES, Mender, ends_value};
use crate::format::Diagnostic;
use crate::format::vocabulary::{Group, Named, Type};

/// Pads a string in place of each byte that mending drops, so that offsets are kept.
const FILLER: char = '\u{1f}';

/// Stands for each byte of a line's indent, which only Markdown gives a meaning.
const INDENT: char = '\u{1e}';

/// The real text of a string that was parsed from mended RON.
pub(crate) fn without_filler(parsed: &str) -> String {
    parsed.replace([FILLER, INDENT], "")
}

/// The same, with its lines indented as they are in the file.
pub(crate) fn with_indents(parsed: &str) -> String {
    parsed.replace(FILLER, "").replace(INDENT, " ")
}

impl Mender<'_> {
    pub(super) fn raw_string(&mut self) -> Result<(), Diagnostic> {
        let rest = self.rest();
        let opening = rest.find('"').map_or(0, |quote| quote + 1);
        let closing = format!("\"{}", &rest[1..opening - 1]);
        let length = rest[opening..]
            .find(&closing)
            .ok_or_else(|| self.unclosed_string(opening))?;
        self.keep(opening);
        self.keep_without_indents(length);
        self.keep(closing.len());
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
    pub(super) fn string(&mut self, opening: char) -> Result<(), Diagnostic> {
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
        // If a string spans lines and no value can end at its closing quote, that quote belongs to
        // another string, and this one is unclosed.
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

    /// Copies what is between the quotes, and reports the first stray backslash.
    fn string_contents(&mut self, contents: &str) {
        let end = self.mended.len() + contents.len();
        let is_path = contents.contains('\\') && holds_paths(self.field);
        while let Some(at) = self.source.text[self.mended.len()..end].find('\\') {
            self.keep_without_indents(at);
            let escape = &self.source.text[self.mended.len()..end];
            if !self.escape(escape, is_path) {
                let help = if is_path {
                    "write a path with forward slashes, as in \"art/heron.png\""
                } else {
                    "write two to print one, or \\n to start a new line"
                };
                let message = "a backslash has a special meaning inside quotes";
                self.errors.push(self.error_here(1, message, help));
                self.mended.push_str(&escape.replace(['\\', '"'], "/"));
            }
        }
        self.keep_without_indents(end - self.mended.len());
    }

    /// Copies the escape that starts `text`, if it is one. In a path, such as `art\new.png`, a
    /// backslash is never meant to start a control character.
    fn escape(&mut self, text: &str, is_path: bool) -> bool {
        match text.as_bytes() {
            [_, b'\\' | b'"' | b'\'', ..] | [_, b'u', b'{', ..] => self.keep(2),
            [_, b'n' | b'r' | b't' | b'0', ..] if !is_path => self.keep(2),
            [_, b'\n' | b'\r', ..] => {
                let next_line = text[1..].trim_start_matches([' ', '\t', '\n', '\r']);
                self.fill(text.len() - next_line.len());
            }
            _ => {
                let Some(letter) = escaped_bytes(text) else {
                    return false;
                };
                let end = self.mended.len() + 4 * letter.len_utf8();
                if letter.is_ascii() {
                    self.keep(4);
                } else {
                    self.mended.push(letter);
                }
                self.fill(end - self.mended.len());
            }
        }
        true
    }

    /// Copies `bytes` of text. A line's indent is the file's layout, and is marked as such.
    fn keep_without_indents(&mut self, bytes: usize) {
        let lines = self.rest()[..bytes].split_inclusive(['\n', '\r']);
        for (index, line) in lines.enumerate() {
            let words = if index == 0 {
                line
            } else {
                line.trim_start_matches([' ', '\t'])
            };
            self.mended
                .extend(std::iter::repeat_n(INDENT, line.len() - words.len()));
            self.keep(words.len());
        }
    }

    fn fill(&mut self, bytes: usize) {
        self.mended.extend(std::iter::repeat_n(FILLER, bytes));
    }
}

/// The character whose UTF-8 bytes start `text`, each written as `\x41` is.
fn escaped_bytes(text: &str) -> Option<char> {
    let byte = |index: usize| {
        let digits = text.get(4 * index..4 * index + 4)?.strip_prefix("\\x")?;
        u8::from_str_radix(digits, 16).ok()
    };
    let bytes: Vec<u8> = (0..4).map_while(byte).collect();
    bytes.utf8_chunks().next()?.valid().chars().next()
}

fn holds_paths(field: &str) -> bool {
    let words = Group::ALL.iter().flat_map(|group| group.words());
    words
        .filter_map(|word| word.field(field))
        .any(|field| *field.ty.item() == Type::Name(Named::Path))
}
