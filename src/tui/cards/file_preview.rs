//! A party or a library in English, for the forms and for the Monsters screen.

use ratatui::text::{Line, Span};

use super::{labels, rows};
use crate::format::edit::{Document, Route};
use crate::format::vocabulary::Group;
use crate::format::{Diagnostics, Source};
use crate::monster::{Monster, Owner, Party};
use crate::tui::theme;
use crate::tui::widgets::{hanging, wrapped};
use crate::wording::{Wording, survivor};

/// One record of the file, such as a survivor or a card.
struct Part {
    route: Route,
    title: String,
    sentences: Vec<String>,
}

#[derive(Default)]
pub(crate) struct FilePreview {
    parts: Vec<Part>,
}

impl FilePreview {
    /// Also checks the file. A record that cannot be put in English is shown field by field.
    pub(super) fn of(document: &Document) -> Result<Self, Diagnostics> {
        let source = document.source().clone();
        let (party, borrower) = if document.kind() == Group::Party {
            (Some(Party::load(source)?), None)
        } else {
            (
                None,
                Monster::library_errors(source).or(borrower_of(document))?,
            )
        };
        let in_english = |group: Group, name: &str| {
            if group == Group::Survivor {
                let party = party.as_ref()?;
                return party
                    .survivors
                    .iter()
                    .find(|it| it.name == name)
                    .map(|it| survivor::sheet(party, it));
            }
            let monster = borrower.as_ref().filter(|_| group == Group::Card)?;
            let card = Wording::of(monster).card(Owner::Card(monster.find_card(name).ok()?));
            let lines = card
                .lines
                .iter()
                .flat_map(|line| line.wrapped(u16::MAX.into()));
            Some([card.sort.clone()].into_iter().chain(lines).collect())
        };
        let part = |row: rows::Row| {
            let term = document.at(&row.route)?.term()?;
            let sentences =
                in_english(term.group, term.name()).unwrap_or_else(|| fields(document, &row.route));
            Some(Part {
                title: rows::title(document, &row.route),
                route: row.route,
                sentences,
            })
        };
        Ok(Self {
            parts: rows::outline(document)
                .into_iter()
                .filter_map(part)
                .collect(),
        })
    }

    /// Empty if the file has errors.
    pub(crate) fn of_source(source: Source) -> Self {
        Document::read(source)
            .and_then(|document| Self::of(&document))
            .unwrap_or_default()
    }

    /// The record at `route`, or the whole file if there is none there.
    pub(crate) fn lines(&self, route: &[usize], width: usize) -> Vec<Line<'static>> {
        let is_one = !route.is_empty() && self.parts.iter().any(|part| part.route == route);
        let sentence = |text: &String| {
            let words = text.trim_start();
            hanging(
                Span::raw(" ".repeat(1 + text.len() - words.len())),
                words,
                theme::PLAIN,
                width,
            )
        };
        let lines = |part: &Part| {
            let mut lines = wrapped(&part.title, theme::ACCENT, width);
            lines.extend(part.sentences.iter().flat_map(sentence));
            lines
        };
        let shown = self
            .parts
            .iter()
            .filter(|part| !is_one || part.route == route);
        shown.map(lines).collect::<Vec<_>>().join(&Line::default())
    }
}

/// The fields that are written in the record at `route`, a line for each.
fn fields(document: &Document, route: &[usize]) -> Vec<String> {
    let is_shown =
        |row: &rows::Row| matches!(row.kind, rows::RowKind::Field | rows::RowKind::Heading);
    let places = rows::form(document, route)
        .into_iter()
        .filter(is_shown)
        .filter_map(|row| document.at(&row.route));
    places
        .filter(|place| place.node.is_some() && place.field.name != "name")
        .map(|place| {
            format!(
                "{}: {}",
                labels::label(place.field.name),
                labels::value(document, place)
            )
        })
        .collect()
}

/// A bare monster with a library's cards, since a card is worded as part of a monster. There is
/// none if they name something that only a real borrower has.
fn borrower_of(library: &Document) -> Option<Monster> {
    let written = |field| Some(library.written(library.record().argument(field)?.node?));
    let text = format!(
        "Monster(format: 1, name: \"Borrower\", basic_action: [], libraries: {}, cards: {},
            levels: [Level(number: 1, movement: 1, toughness: 1)])",
        written("libraries").unwrap_or("[]"),
        written("cards")?,
    );
    Monster::load(Source::new(&library.source().name, text)).ok()
}
