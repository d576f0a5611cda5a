//! Writes a monster's changes as Markdown, to post for its testers.

use super::changes::{Changes, Difference};
use super::passages::Passage;
use crate::wording::capitalized;

impl Changes {
    pub(crate) fn markdown(&self) -> String {
        let mut blocks = vec![format!("# {}", escaped(&self.title()))];
        if self.differences.is_empty() {
            blocks.push("Nothing has changed.".to_owned());
        }
        for (heading, differences) in self.sections() {
            blocks.push(format!("## {heading}"));
            blocks.extend(differences.iter().map(Difference::markdown));
        }
        blocks.join("\n\n")
    }
}

impl Difference {
    fn markdown(&self) -> String {
        let [name, change] = [capitalized(&self.name), self.what_happened()].map(|it| escaped(&it));
        let mut lines = vec![format!("**{name}** ({change})")];
        lines.extend(self.passages().iter().map(Passage::markdown));
        lines.join("\n")
    }
}

impl Passage {
    fn markdown(&self) -> String {
        let runs = self
            .runs
            .iter()
            .map(|(words, has_changed)| match has_changed {
                true => format!("**{}**", escaped(words)),
                false => escaped(words),
            });
        format!("- {}: {}", self.label, Vec::from_iter(runs).join(" "))
    }
}

/// Square brackets stay bare unless they would make a link, since cards are full of them and a
/// post is also read as plain text.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        let is_markup = match character {
            '(' => escaped.ends_with(']'),
            '&' => !text[at + 1..].starts_with(' '),
            _ => "\\`*_<~".contains(character),
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use crate::versions::passages::compared;

    #[test]
    fn only_the_changed_words_are_bold_and_an_authors_marks_do_nothing() {
        let passages = compared(
            "Deal 1 *fire*.\nRest.",
            "Deal 2 *fire*.\nRest. [a](b) & &c;",
        );
        assert_eq!(
            passages.map(|it| it.markdown()),
            [
                r"- Before: Deal **1** \*fire\*. / Rest.",
                r"- After: Deal **2** \*fire\*. / Rest. **[a]\(b) & \&c;**"
            ]
        );
    }
}
