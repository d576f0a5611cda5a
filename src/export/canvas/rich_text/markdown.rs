//! Reads Markdown as a flat list of passages, with every word and number as it is written.

use std::mem;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd, TextMergeWithOffset};

use crate::export::canvas::Icon;
use crate::format::markdown::{shielded, unshielded};

/// Put before a line so that its start opens no list, heading or quotation. It is not printed.
pub(super) const MID_LINE: &str = "\u{5} ";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Passage {
    pub kind: PassageKind,
    /// The number of lists and quotations that it is in.
    pub depth: u8,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum PassageKind {
    #[default]
    Paragraph,
    /// Of a level from 1.
    Heading(u8),
    /// The start of an item in a list, with its bullet or number.
    Item(String),
    Divider,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Piece {
    pub text: String,
    pub icon: Option<Icon>,
    pub bold: bool,
    pub italic: bool,
}

pub(super) fn passages(markdown: &str) -> Vec<Passage> {
    let source = shielded(markdown);
    let mut builder = PassageBuilder {
        source: &source,
        ..PassageBuilder::default()
    };
    for (event, range) in TextMergeWithOffset::new(Parser::new(&source).into_offset_iter()) {
        builder.read(event, range);
    }
    builder.end_passage();
    builder.passages
}

/// Gathers the Markdown parser's events into passages.
#[derive(Default)]
struct PassageBuilder<'a> {
    source: &'a str,
    passages: Vec<Passage>,
    open: Passage,
    lists: usize,
    /// The address of each link that is open, and then its title.
    links: Vec<String>,
    quotations: usize,
    bold: usize,
    italic: usize,
}

impl PassageBuilder<'_> {
    fn read(&mut self, event: Event, range: Range<usize>) {
        match event {
            Event::Text(text) => {
                self.add_with_icons(&unshielded(text.trim_start_matches(MID_LINE)))
            }
            Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.add(&unshielded(&text), None)
            }
            Event::SoftBreak => self.add(" ", None),
            Event::HardBreak => self.add("\n", None),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong)
                if is_arithmetic(self.source, &range, 2) =>
            {
                self.add(&self.source[range.start..][..2], None)
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if is_arithmetic(self.source, &range, 1) =>
            {
                self.add(&self.source[range.start..][..1], None)
            }
            Event::Start(Tag::Strong) => self.bold += 1,
            Event::End(TagEnd::Strong) => self.bold -= 1,
            Event::Start(Tag::Emphasis) => self.italic += 1,
            Event::End(TagEnd::Emphasis) => self.italic -= 1,
            Event::Start(
                Tag::Link {
                    dest_url, title, ..
                }
                | Tag::Image {
                    dest_url, title, ..
                },
            ) => self
                .links
                .push(unshielded(format!("{dest_url} {title}").trim())),
            Event::End(TagEnd::Link | TagEnd::Image) => {
                self.end_link(self.source[range].starts_with('<'))
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                self.end_passage();
                if let CodeBlockKind::Fenced(words) = kind
                    && !words.is_empty()
                {
                    self.add(&format!("{}\n", unshielded(&words)), None);
                }
            }
            Event::Start(Tag::Heading { level, .. }) => {
                self.start(PassageKind::Heading(level as u8))
            }
            Event::Start(Tag::List(_)) => {
                self.end_passage();
                self.lists += 1;
            }
            Event::End(TagEnd::List(_)) => self.lists -= 1,
            Event::Start(Tag::Item) => self.start(PassageKind::Item(marker(&self.source[range]))),
            Event::Start(Tag::HtmlBlock) if !self.open.pieces.is_empty() => self.end_passage(),
            Event::Start(Tag::BlockQuote(_)) => {
                self.end_passage();
                self.quotations += 1;
            }
            Event::End(TagEnd::BlockQuote(_)) => self.quotations -= 1,
            Event::Rule => {
                self.start(PassageKind::Divider);
                self.end_passage();
            }
            Event::End(_) => self.end_passage(),
            _ => {}
        }
    }

    fn start(&mut self, kind: PassageKind) {
        self.end_passage();
        self.open.kind = kind;
    }

    fn end_passage(&mut self) {
        let depth = u8::try_from(self.lists + self.quotations).unwrap_or(u8::MAX);
        let passage = mem::take(&mut self.open);
        if passage != Passage::default() {
            self.passages.push(Passage { depth, ..passage });
        }
    }

    /// Paper cannot be clicked, so the address is spelled out.
    fn end_link(&mut self, is_bare: bool) {
        let address = self.links.pop().unwrap_or_default();
        let repeats = |last: &Piece| last.text == address && address.contains("://");
        if !is_bare && !self.open.pieces.last().is_some_and(repeats) {
            self.add(&format!(" ({address})"), None);
        }
    }

    fn add_with_icons(&mut self, mut text: &str) {
        while let Some((at, (icon, rest))) = text
            .match_indices(':')
            .find_map(|(at, _)| Some((at, Icon::opening(&text[at..])?)))
        {
            let name = &text[at + 1..text.len() - rest.len() - 1];
            self.add(&text[..at], None);
            self.add(&format!("({name})"), Some(icon));
            text = rest;
        }
        self.add(text, None);
    }

    fn add(&mut self, text: &str, icon: Option<Icon>) {
        self.open.pieces.push(Piece {
            text: text.to_owned(),
            icon,
            bold: self.bold > 0,
            italic: (self.italic > 0) != (self.quotations > 0),
        });
    }
}

/// What to print before a list's `item`: a bullet for `-` or `*`, unless a number follows and it
/// could be an operator. Any other marker is printed as written.
fn marker(item: &str) -> String {
    let mut words = item
        .trim_start_matches([' ', '\t', '\n', '>'])
        .split_whitespace();
    let marker = words.next().unwrap_or_default();
    let is_before_words = words
        .next()
        .is_some_and(|it| !it.starts_with(char::is_numeric));
    match marker {
        "-" | "*" if is_before_words => "•".to_owned(),
        _ => marker.to_owned(),
    }
}

/// Whether the emphasis at `range`, with this many `stars` at each end, is really multiplication,
/// as in `speed*level*damage`. Part of a word may still be bold, and text in a script without
/// spaces may be emphasised anywhere.
fn is_arithmetic(source: &str, range: &Range<usize>, stars: usize) -> bool {
    let before = source[..range.start]
        .trim_end_matches('*')
        .chars()
        .next_back();
    let after = source[range.end..].trim_start_matches('*').chars().next();
    let ends_term = |c: char| {
        let is_letter = c.is_lowercase() || c.is_uppercase();
        c.is_numeric() || c == ')' || (is_letter && stars == 1)
    };
    source[range.start..].starts_with('*')
        && (before.is_some_and(ends_term) || after.is_some_and(|c| c.is_numeric() || c == '('))
}
