//! Takes out of a Markdown text what is there only to lay it out in the file.

use pulldown_cmark::{Event, Options, Parser};

/// Drops the indentation that the later lines share, which Markdown would give a meaning, and
/// joins the lines of each paragraph, so that a screen can wrap it to its own width.
pub(super) fn unwrapped(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let text = format!("{first}\n{}", textwrap::dedent(rest));
    let (mut joined, mut done) = (String::new(), 0);
    for (event, at) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
        if event == Event::SoftBreak && at.start >= done {
            joined.extend([&text[done..at.start], " "]);
            done = text.len() - text[at.end..].trim_start_matches([' ', '>']).len();
        }
    }
    (joined + &text[done..]).trim().to_owned()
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
}
