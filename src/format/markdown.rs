//! Markdown as designers write it: with icons, and with a literal `&`, `:`, `>` or `*` kept as it is.

use pulldown_cmark::{Event, Options, Parser, TextMergeStream};

/// The words that are drawn as icons, between colons.
pub(crate) const ICONS: [&str; 10] = [
    "activation",
    "move",
    "survival",
    "lantern",
    "armor",
    "blood",
    "insanity",
    "die",
    "card",
    "story",
];

/// Each character that Markdown may take for markup, with a one-byte placeholder.
const STAND_INS: [(char, char); 4] = [
    ('&', '\u{1}'),
    (':', '\u{2}'),
    ('>', '\u{3}'),
    ('*', '\u{4}'),
];

/// `text` with placeholders for the characters that Markdown would misread: the `&` of an entity,
/// the `:` of a link's definition, a `>` that means "more than" and a `*` that multiplies a number.
/// Offsets stay as they are.
pub(crate) fn shielded(text: &str) -> String {
    let [ampersand, colon, more_than, times] = STAND_INS.map(|(_, stand_in)| stand_in.to_string());
    let mut text = text
        .replace('&', &ampersand)
        .replace("]:", &format!("]{colon}"));
    for at in Vec::from_iter(text.match_indices('*').map(|(at, _)| at)) {
        if multiplies_a_number(&text[..at], &text[at + 1..]) {
            text.replace_range(at..=at, &times);
        }
    }
    let mut is_in_quotation = false;
    let shield_line = |line: &str| {
        let mut shielded = String::new();
        for (index, part) in line.split('>').enumerate() {
            let is_comparison = part
                .trim_start_matches(' ')
                .starts_with(|c: char| c.is_numeric() || c == '=');
            let goes_on_quoting = is_in_quotation && shielded.trim().is_empty();
            if index > 0 {
                shielded += if is_comparison && !goes_on_quoting {
                    &more_than
                } else {
                    ">"
                };
            }
            shielded += part;
        }
        is_in_quotation = shielded.trim_start().starts_with('>');
        shielded
    };
    text.split_inclusive('\n').map(shield_line).collect()
}

/// Whether a star stands right between two terms, of which one is a number or in brackets.
fn multiplies_a_number(before: &str, after: &str) -> bool {
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    let follows_number = before.ends_with(|c: char| c.is_numeric() || c == ')');
    let precedes_number = after.starts_with(|c: char| c.is_numeric() || c == '(');
    (follows_number && (precedes_number || after.starts_with(is_letter)))
        || (precedes_number && before.ends_with(is_letter))
}

/// Restores the original characters in any part of a [`shielded`] text.
pub(crate) fn unshielded(text: &str) -> String {
    let written = |c| STAND_INS.iter().find(|it| it.1 == c).map_or(c, |it| it.0);
    text.chars().map(written).collect()
}

/// The runs of `text` that are left once its marks have done their work, but for those in backticks.
pub(crate) fn printed_runs(text: &str) -> Vec<String> {
    let text = shielded(text);
    let run = |event| match event {
        Event::Text(run) => Some(unshielded(&run)),
        _ => None,
    };
    TextMergeStream::new(Parser::new(&text))
        .filter_map(run)
        .collect()
}

/// Drops the indentation that the later lines share, which Markdown would give a meaning, and
/// joins the lines of each paragraph, so that a screen can wrap it to its own width.
pub(super) fn unwrapped(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let text = shielded(&format!("{first}\n{}", textwrap::dedent(rest)));
    let (mut joined, mut done) = (String::new(), 0);
    for (event, at) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
        if event == Event::SoftBreak && at.start >= done {
            joined.extend([&text[done..at.start], " "]);
            done = text.len() - text[at.end..].trim_start_matches([' ', '>']).len();
        }
    }
    unshielded((joined + &text[done..]).trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_of_one_paragraph_are_joined() {
        let written = "\n    a\n    b\n\n    - c\n      d\n      - e\n\n    > f\n    \
            > g\n\n    |h|\n    |-|\n  ";
        assert_eq!(
            unwrapped(written),
            "a b\n\n- c d\n  - e\n\n> f g\n\n|h|\n|-|"
        );
    }

    #[test]
    fn more_than_is_no_quotation_though_a_quoted_line_may_start_with_a_number() {
        assert_eq!(unwrapped(">5: flee\n> 7: die"), ">5: flee > 7: die");
        assert_eq!(unwrapped("> I saw\n> 7 of them"), "> I saw 7 of them");
    }
}
