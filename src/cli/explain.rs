//! `explain`: any word or field of the format, or any code of design advice, with an example.

use super::{CommandResult, Failure, Output};
use crate::format::vocabulary::{AMOUNTS, ArgumentStyle, Field, Group, Word, left_out, same_word};
use crate::lint::{RULES, Rule};
use crate::text::did_you_mean;
use crate::wording::{capitalized, list};

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// Such as Charge, discard_on, steps or mood-no-exit. With none, every word is listed
    word: Vec<String>,
}

/// Something that one word can mean. `Speed` is a modifier, a stat and several fields.
enum Topic {
    Word(Group, &'static Word),
    /// A field, and the words in which it means the same.
    Field(&'static Field, Vec<&'static str>),
    Group(Group),
    Amounts,
    Rule(&'static Rule),
}

impl Explain {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        if self.word.is_empty() {
            return print_index(out);
        }
        let asked = self.word.join(" ");
        // A word may be pasted from a file, with its brackets or its colon.
        let word = asked
            .split(['(', ':'])
            .next()
            .unwrap_or_default()
            .replace([' ', '-', '`', '"'], "");
        if let Some(word) = left_out(&word) {
            return out.line(format_args!(
                "{word} is left out of the rules that kdmforge plays."
            ));
        }
        let topics = topics(&word);
        if topics.is_empty() {
            let fields = words()
                .flat_map(|(_, word)| word.fields)
                .map(|field| field.name);
            let known = words()
                .map(|(_, word)| word.name)
                .chain(fields)
                .chain(RULES.iter().map(|rule| rule.code));
            let guess = Some(did_you_mean(&asked, known))
                .filter(|guess| guess.ends_with('?'))
                .unwrap_or_default();
            let help = format!(
                "{} `kdmforge explain` lists every word.",
                capitalized(&guess)
            );
            return Err(Failure::WrongCall(format!(
                "there is no word \"{asked}\". {}",
                help.trim()
            )));
        }
        for (index, topic) in topics.iter().enumerate() {
            if index > 0 {
                out.line("")?;
            }
            topic.print(out)?;
        }
        Ok(())
    }
}

fn words() -> impl Iterator<Item = (Group, &'static Word)> {
    Group::ALL
        .iter()
        .flat_map(|&group| group.words().iter().map(move |word| (group, word)))
}

/// The groups that offer a choice of words. Each of the others is one record.
fn choices() -> impl Iterator<Item = Group> {
    Group::ALL
        .iter()
        .copied()
        .filter(|group| group.words().len() > 1)
}

/// Everything that the word `asked` can mean.
fn topics(asked: &str) -> Vec<Topic> {
    let is_asked = |name: &str| same_word(&name.replace([' ', '-'], ""), asked);
    let is_topic = |name: &str| is_asked(name) || is_asked(&format!("{name}s"));
    let mut topics: Vec<Topic> = RULES
        .iter()
        .filter(|rule| is_asked(rule.code))
        .map(|&rule| Topic::Rule(rule))
        .collect();
    topics.extend(
        words()
            .filter(|(_, word)| is_topic(word.name))
            .map(|(group, word)| Topic::Word(group, word)),
    );
    topics.extend(
        choices()
            .filter(|group| is_topic(&group.title()))
            .map(Topic::Group),
    );
    topics.extend(is_topic("amount").then_some(Topic::Amounts));
    for (_, word) in words().filter(|(_, word)| word.form == ArgumentStyle::Named) {
        let Some(field) = word.field(asked) else {
            continue;
        };
        let alike = topics.iter_mut().find_map(|topic| match topic {
            Topic::Field(known, owners)
                if known.meaning == field.meaning && known.ty == field.ty =>
            {
                Some(owners)
            }
            _ => None,
        });
        match alike {
            Some(owners) => owners.push(word.name),
            None => topics.push(Topic::Field(field, vec![word.name])),
        }
    }
    if topics.is_empty() || is_topic("track") {
        // A track or a counter has no record of its own, so show the words that have it as a field.
        let names_one = |word: &Word| word.fields.iter().any(|field| is_topic(field.name));
        topics.extend(
            words()
                .filter(|(_, word)| names_one(word) && !is_topic(word.name))
                .map(|(group, word)| Topic::Word(group, word)),
        );
    }
    topics
}

impl Topic {
    fn print(&self, out: &mut Output) -> CommandResult {
        match self {
            Self::Word(group, word) => {
                out.heading(format_args!("{}: {}", word.name, group.noun()))?;
                out.paragraph("  ", word.meaning)?;
                let fields = word
                    .fields
                    .iter()
                    .map(|field| (field.name, field.description()));
                glossary(out, "    ", fields.collect())?;
                out.paragraph("  Example: ", word.example())
            }
            Self::Field(field, owners) => {
                out.heading(format_args!(
                    "{}: a field of {}",
                    field.name,
                    list(owners, "and")
                ))?;
                out.paragraph("  ", &field.description())?;
                out.paragraph(
                    "  Example: ",
                    &format!("{}: {}", field.name, field.sample()),
                )
            }
            Self::Group(group) => {
                out.heading(format_args!("{} is one of:", capitalized(group.noun())))?;
                glossary(
                    out,
                    "  ",
                    group
                        .words()
                        .iter()
                        .map(|word| (word.name, word.meaning.to_owned()))
                        .collect(),
                )
            }
            Self::Amounts => {
                out.heading("An amount is a whole number, or a sum in quotes:")?;
                glossary(
                    out,
                    "  ",
                    AMOUNTS
                        .iter()
                        .map(|&(example, meaning)| (example, meaning.to_owned()))
                        .collect(),
                )
            }
            Self::Rule(rule) => {
                out.heading(format_args!("{}: design advice", rule.code))?;
                out.paragraph("  ", rule.reason)?;
                for (title, records) in [
                    ("  This gets the advice:", rule.bad),
                    ("  This does not:", rule.good),
                ] {
                    out.line(title)?;
                    records
                        .iter()
                        .try_for_each(|record| out.paragraph("    ", record))?;
                }
                out.paragraph(
                    "  ",
                    &format!(
                        "To silence it, add allow: [\"{}\"] to a card, a level or the monster.",
                        rule.code
                    ),
                )
            }
        }
    }
}

/// Prints terms and their meanings in two columns.
fn glossary(out: &mut Output, indent: &str, entries: Vec<(&str, String)>) -> CommandResult {
    let width = entries
        .iter()
        .map(|(term, _)| term.len())
        .max()
        .unwrap_or(0);
    entries
        .iter()
        .try_for_each(|(term, meaning)| out.paragraph(&format!("{indent}{term:width$}  "), meaning))
}

/// Lists every word and code of advice.
fn print_index(out: &mut Output) -> CommandResult {
    let records = Group::ALL.iter().filter_map(|group| {
        if let [record] = group.words() {
            Some(record.name)
        } else {
            None
        }
    });
    let titles: Vec<String> = choices().map(Group::title).collect();
    let mut entries = vec![("Record", Vec::from_iter(records).join(", "))];
    entries.extend(
        titles
            .iter()
            .zip(choices())
            .map(|(title, group)| (&**title, Vec::from_iter(group.names()).join(", "))),
    );
    entries.push((
        "Advice",
        Vec::from_iter(RULES.iter().map(|rule| rule.code)).join(", "),
    ));
    glossary(out, "", entries)?;
    out.line("")?;
    out.paragraph(
        "",
        "`kdmforge explain WORD` tells more of any of these, of a field such as discard_on, or \
         of amounts.",
    )
}
