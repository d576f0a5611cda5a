//! Reads Markdown as a flat list of passages.

use std::mem;

use pulldown_cmark::{Event, Parser, Tag, TagEnd, TextMergeStream};

use crate::export::canvas::Icon;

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
    let mut builder = PassageBuilder::default();
    TextMergeStream::new(Parser::new(markdown)).for_each(|event| builder.read(event));
    builder.end_passage();
    builder.passages
}

/// Gathers the Markdown parser's events into passages.
#[derive(Default)]
struct PassageBuilder {
    passages: Vec<Passage>,
    open: Passage,
    /// The next number of each list that is open, if it is numbered.
    lists: Vec<Option<u64>>,
    /// The address of each link that is open.
    links: Vec<String>,
    quotations: usize,
    bold: usize,
    italic: usize,
}

impl PassageBuilder {
    fn read(&mut self, event: Event) {
        match event {
            Event::Text(text) => self.add_with_icons(&text),
            Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.add(&text, None)
            }
            Event::SoftBreak => self.add(" ", None),
            Event::HardBreak => self.add("\n", None),
            Event::Start(Tag::Strong) => self.bold += 1,
            Event::End(TagEnd::Strong) => self.bold -= 1,
            Event::Start(Tag::Emphasis) => self.italic += 1,
            Event::End(TagEnd::Emphasis) => self.italic -= 1,
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                self.links.push(dest_url.into_string())
            }
            Event::End(TagEnd::Link | TagEnd::Image) => self.end_link(),
            Event::Start(Tag::Heading { level, .. }) => {
                self.start(PassageKind::Heading(level as u8))
            }
            Event::Start(Tag::List(first)) => {
                self.end_passage();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                let marker = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", mem::replace(number, *number + 1)),
                    _ => "•".to_owned(),
                };
                self.start(PassageKind::Item(marker));
            }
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
        let depth = u8::try_from(self.lists.len() + self.quotations).unwrap_or(u8::MAX);
        let passage = mem::take(&mut self.open);
        if passage != Passage::default() {
            self.passages.push(Passage { depth, ..passage });
        }
    }

    /// Paper cannot be clicked, so the address is spelled out.
    fn end_link(&mut self) {
        let address = self.links.pop().unwrap_or_default();
        if self
            .open
            .pieces
            .last()
            .is_none_or(|last| last.text != address)
        {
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
