//! The rest of a monster's box: cards of free text, tokens and the booklet. None of it is played.

use super::look::{Appearance, Illustration, Rgb};
use super::{Level, Monster, MonsterKind};
use crate::format::Span;
use crate::text::name_key;

/// Cards of free text, copies counted.
pub(crate) const MAX_TEXT_CARDS: usize = 256;
/// Tokens, copies counted.
pub(crate) const MAX_TOKENS: usize = 256;
pub(crate) const MAX_TEXT_DECKS: usize = 16;

/// The name of their deck.
pub(crate) const SETTLEMENT_LOCATIONS: &str = "Settlement Locations";

/// The spaces between the survivors' start and starvation.
pub(crate) type HuntTrack = [HuntSpace; 11];

#[derive(Clone, Debug)]
pub(crate) struct Release {
    /// Resources, hunt events, the designer's own decks, and then settlement locations.
    pub decks: Vec<TextDeck>,
    pub tokens: Vec<Token>,
    pub booklet: Booklet,
    pub appearance: Appearance,
}

#[derive(Clone, Debug)]
pub(crate) struct TextDeck {
    pub kind: DeckKind,
    pub cards: Vec<TextCard>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DeckKind {
    Resources,
    StrangeResources,
    HuntEvents,
    Gear,
    Own { name: String, square: bool },
}

impl DeckKind {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Resources => "Resources",
            Self::StrangeResources => "Strange Resources",
            Self::HuntEvents => "Hunt Events",
            Self::Gear => "Gear",
            Self::Own { name, .. } => name,
        }
    }

    pub(crate) fn is_square(&self) -> bool {
        matches!(self, Self::Gear | Self::Own { square: true, .. })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TextCard {
    pub name: String,
    pub copies: usize,
    pub keywords: Vec<String>,
    /// Markdown.
    pub text: Option<String>,
    pub table: Vec<TableRow>,
    /// What is made there, if it is a settlement location.
    pub recipes: Vec<Recipe>,
    pub flavor: Option<String>,
    pub art: Illustration,
    pub span: Span,
}

/// A row of a table to roll on. Together the rows cover every roll from 1 up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableRow {
    pub from: i32,
    /// The last row has no highest roll.
    pub to: Option<i32>,
    /// Markdown.
    pub text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub name: String,
    pub copies: usize,
    pub colour: Option<Rgb>,
    pub art: Illustration,
    pub span: Span,
}

/// Its texts are Markdown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Booklet {
    pub story: Option<String>,
    pub art: Option<String>,
    pub hunt_track: Option<HuntTrack>,
    /// In the order of their spaces.
    pub named_events: Vec<NamedEvent>,
    pub levels: Vec<LevelNote>,
    pub victory: Option<String>,
    pub defeat: Option<String>,
    pub recipes: Vec<Recipe>,
    pub pages: Vec<Passage>,
    pub questions: Vec<Passage>,
    pub span: Span,
}

/// An event that is always on the same space of the hunt track.
#[derive(Clone, Debug)]
pub(crate) struct NamedEvent {
    pub name: String,
    /// From 1.
    pub space: usize,
    pub text: Option<String>,
    /// Whether one of the monster's hunt events has its name, and so is laid on the space.
    pub has_card: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct LevelNote {
    /// It speaks of every level that has this number.
    pub number: i32,
    pub hunt_space: Option<usize>,
    pub setup: Option<String>,
    pub victory: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub name: String,
    pub needs: String,
    pub at: Option<String>,
}

/// Markdown under a heading, or the answer to a question.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub title: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HuntSpace {
    MonsterEvent,
    BasicEvent,
    OverwhelmingDarkness,
    NamedEvent,
}

impl HuntSpace {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::MonsterEvent => 'M',
            Self::BasicEvent => 'H',
            Self::OverwhelmingDarkness => 'O',
            Self::NamedEvent => '*',
        }
    }

    /// A track from its letters, in any case and with any spaces between them. An unknown letter
    /// stands for a named event.
    pub(super) fn track(letters: &str) -> Option<HuntTrack> {
        let space = |letter: char| match letter.to_ascii_uppercase() {
            'M' => Self::MonsterEvent,
            'H' => Self::BasicEvent,
            'O' => Self::OverwhelmingDarkness,
            _ => Self::NamedEvent,
        };
        let letters = letters.chars().filter(|letter| !letter.is_whitespace());
        Vec::from_iter(letters.map(space)).try_into().ok()
    }

    /// `track`, with each of `events` in place of the letter on its space.
    pub(super) fn with_named(mut track: HuntTrack, events: &[NamedEvent]) -> HuntTrack {
        for (number, space) in (1..).zip(&mut track) {
            if events.iter().any(|event| event.space == number) {
                *space = Self::NamedEvent;
            }
        }
        track
    }
}

impl Release {
    /// Every card of free text, with its deck.
    pub(crate) fn cards(&self) -> impl Iterator<Item = (&DeckKind, &TextCard)> {
        self.decks
            .iter()
            .flat_map(|deck| deck.cards.iter().map(|card| (&deck.kind, card)))
    }

    pub(crate) fn cards_in(&self, deck: DeckKind) -> impl Iterator<Item = &TextCard> {
        self.cards()
            .filter(move |(kind, _)| **kind == deck)
            .map(|(_, card)| card)
    }

    /// Every text in it that is Markdown.
    pub(crate) fn markdown(&self) -> impl Iterator<Item = &str> {
        let booklet = &self.booklet;
        let on_cards = self.cards().flat_map(|(_, card)| {
            card.text
                .iter()
                .chain(card.table.iter().map(|row| &row.text))
        });
        let notes = booklet
            .levels
            .iter()
            .flat_map(|note| [&note.setup, &note.victory]);
        let optional = [&booklet.story, &booklet.victory, &booklet.defeat]
            .into_iter()
            .chain(notes)
            .chain(booklet.named_events.iter().map(|event| &event.text));
        let passages = booklet.pages.iter().chain(&booklet.questions);
        on_cards
            .chain(optional.flatten())
            .chain(booklet.recipes.iter().map(|recipe| &recipe.needs))
            .chain(passages.map(|passage| &passage.text))
            .chain(booklet.questions.iter().map(|question| &question.title))
            .map(String::as_str)
    }

    /// How many copies of a hunt event are left to shuffle, once the named events are laid.
    pub(crate) fn shuffled_copies(&self, event: &TextCard) -> usize {
        let named = self.booklet.named_events.iter();
        let laid = named.filter(|named| name_key(&named.name) == name_key(&event.name));
        event.copies.saturating_sub(laid.count())
    }

    /// How many cards there are to deal to the `M` spaces of the hunt track.
    pub(crate) fn hunt_deck_size(&self) -> usize {
        self.cards_in(DeckKind::HuntEvents)
            .map(|event| self.shuffled_copies(event))
            .sum()
    }

    pub(crate) fn resources(&self) -> impl Iterator<Item = &TextCard> {
        self.cards_in(DeckKind::Resources)
            .chain(self.cards_in(DeckKind::StrangeResources))
    }
}

impl Booklet {
    pub(crate) fn note(&self, level: &Level) -> Option<&LevelNote> {
        self.levels.iter().find(|note| note.number == level.number)
    }

    /// Where the monster starts on the hunt track, from 1.
    pub(crate) fn hunt_space(&self, level: &Level) -> usize {
        let usual = match level.number {
            ..=1 => 4,
            2 => 7,
            3.. => 11,
        };
        self.note(level)
            .and_then(|note| note.hunt_space)
            .unwrap_or(usual)
    }
}

impl Monster {
    /// The track that the booklet gives or, for a quarry with hunt events, the usual one.
    pub(crate) fn hunt_track(&self) -> Option<HuntTrack> {
        let booklet = &self.release.booklet;
        let has_events = self.release.cards_in(DeckKind::HuntEvents).next().is_some();
        let is_hunted =
            has_events && self.kind == MonsterKind::Quarry || !booklet.named_events.is_empty();
        let usual = HuntSpace::track("MHMHHOHMHMH").filter(|_| is_hunted);
        let track = booklet.hunt_track.or(usual)?;
        Some(HuntSpace::with_named(track, &booklet.named_events))
    }

    /// How many spaces of the hunt track are dealt one of the monster's own hunt events.
    pub(crate) fn hunt_events_needed(&self) -> usize {
        let spaces = self.hunt_track().into_iter().flatten();
        spaces
            .filter(|&space| space == HuntSpace::MonsterEvent)
            .count()
    }
}
