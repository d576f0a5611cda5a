//! Writes a monster's changes as Markdown, to post for its testers.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::changes::{Change, Changes, Difference};
use crate::wording::{PartKind, capitalized};

/// The unchanged words that are shown on each side of a change.
const CONTEXT: usize = 12;

/// Comparing words takes quadratic time, and a booklet's page may be very long.
const MAX_WORDS: usize = 5000;

impl Changes {
    pub(crate) fn markdown(&self) -> String {
        let mut blocks = vec![format!("# {}", escaped(&self.title()))];
        if self.differences.is_empty() {
            blocks.push("Nothing has changed.".to_owned());
        }
        for section in self.differences.chunk_by(|a, b| a.kind == b.kind) {
            blocks.push(format!("## {}", section[0].kind.heading()));
            blocks.extend(section.iter().map(Difference::markdown));
        }
        blocks.join("\n\n")
    }

    fn title(&self) -> String {
        let monster = &self.monster;
        match (&self.from, &self.to) {
            (Some(from), Some(to)) if from != to => format!("{monster} {to}: changes since {from}"),
            (Some(from), _) => format!("{monster}: changes since {from}"),
            (None, Some(to)) => format!("{monster} {to}: changes"),
            (None, None) => format!("{monster}: changes"),
        }
    }
}

impl Difference {
    fn markdown(&self) -> String {
        let change = match self.change {
            Change::Added => "new".to_owned(),
            Change::Removed => "removed".to_owned(),
            Change::Changed => "changed".to_owned(),
            Change::Renamed => format!("was {}", escaped(self.old_name.as_deref().unwrap_or(""))),
            Change::PlaysDifferently => "reads the same, but plays differently".to_owned(),
        };
        let heading = format!("**{}** ({change})", escaped(&capitalized(&self.name)));
        match (&self.before, &self.after) {
            _ if self.kind == PartKind::Art || self.before == self.after => heading,
            (Some(before), Some(after)) => {
                let [before, after] = with_changes_in_bold(before, after);
                format!("{heading}\n- Before: {before}\n- After: {after}")
            }
            (Some(before), None) => format!("{heading}\n- Before: {}", words(before).join(" ")),
            (None, Some(after)) => format!("{heading}\n- Now: {}", words(after).join(" ")),
            (None, None) => heading,
        }
    }
}

/// The words of `text` as Markdown, with a slash between its lines.
fn words(text: &str) -> Vec<String> {
    let line = text.replace('\n', " / ");
    line.split_whitespace().map(escaped).collect()
}

fn with_changes_in_bold(before: &str, after: &str) -> [String; 2] {
    let sides = [before, after].map(words);
    if sides.iter().any(|side| side.len() > MAX_WORDS) {
        return sides.map(|side| side.join(" "));
    }
    let mut shown = [Vec::new(), Vec::new()];
    for run in capture_diff_slices(Algorithm::Patience, &sides[0], &sides[1]) {
        let (tag, old, new) = run.as_tag_tuple();
        for (shown, words) in shown.iter_mut().zip([&sides[0][old], &sides[1][new]]) {
            match tag {
                DiffTag::Equal => shown.push(shortened(words)),
                _ if words.is_empty() => {}
                _ => shown.push(format!("**{}**", words.join(" "))),
            }
        }
    }
    shown.map(|runs| runs.join(" "))
}

fn shortened(words: &[String]) -> String {
    if words.len() <= 3 * CONTEXT {
        return words.join(" ");
    }
    let (start, end) = (&words[..CONTEXT], &words[words.len() - CONTEXT..]);
    format!("{} … {}", start.join(" "), end.join(" "))
}

/// Square brackets stay bare unless they would make a link, since cards are full of them and a
/// post is also read as plain text.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if "\\`*_<~".contains(character) || (character == '(' && escaped.ends_with(']')) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_changed_words_are_bold_and_an_authors_marks_do_nothing() {
        assert_eq!(
            with_changes_in_bold("Deal 1 *fire*.\nRest.", "Deal 2 *fire*.\nRest. [a](b)"),
            [
                r"Deal **1** \*fire\*. / Rest.",
                r"Deal **2** \*fire\*. / Rest. **[a]\(b)**"
            ]
        );
    }

    #[test]
    fn a_long_unchanged_passage_is_cut_short() {
        let story = "word ".repeat(100);
        let [_, after] = with_changes_in_bold(&format!("{story}old"), &format!("{story}new"));
        let context = "word ".repeat(CONTEXT);
        assert_eq!(after, format!("{context}… {context}**new**"));
    }
}
