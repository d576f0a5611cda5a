//! A party or a library in English, for the forms and for the Monsters screen.

use ratatui::text::{Line, Span};

use super::kit::KitWords;
use super::{card as card_preview, labels, rows};
use crate::format::edit::{Document, Route};
use crate::format::vocabulary::Group;
use crate::format::{Argument, Diagnostics, Source, Term};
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
    pub(crate) fn of(document: &Document) -> Result<Self, Diagnostics> {
        let source = document.source().clone();
        let (party, borrower) = if document.kind() == Group::Party {
            (Some(Party::load(source)?), None)
        } else {
            (
                None,
                Monster::library_errors(source).or(stand_in_borrower(document))?,
            )
        };
        let in_english = |record: &Term, list: &str| match (record.group, list) {
            (Group::Survivor, _) => sheet(party.as_ref()?, record, document),
            (Group::Order, _) => order(party.as_ref()?, record, document),
            (Group::Card, _) | (Group::Ability, "statuses") => card(borrower.as_ref()?, record),
            (Group::Ability | Group::Weapon | Group::Gear, _) => {
                let words = KitWords::of(record, document.source())?;
                Some(both_wordings(vec![words.printed], vec![words.generated]))
            }
            _ => None,
        };
        let part = |row: rows::Row| {
            let place = document.at(&row.route)?;
            let sentences = in_english(place.term()?, place.field.name)
                .unwrap_or_else(|| fields(document, &row.route));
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

fn order(party: &Party, record: &Term, document: &Document) -> Option<Vec<String>> {
    let written = &document.source().text[record.span.range()];
    let order = party.orders.all.iter().find(|it| it.text == written)?;
    Some(vec![format!(
        "{}.",
        Wording::of(&party.orders.names).order(order)
    )])
}

/// A survivor's sheet, then the generated words for any kit that is worded in their own record.
fn sheet(party: &Party, record: &Term, document: &Document) -> Option<Vec<String>> {
    let one = party.survivors.iter().find(|it| it.name == record.name())?;
    let mut sentences = survivor::sheet(party, one);
    let lists = ["weapons", "gear", "abilities"].map(|list| record.argument(list));
    for kit in lists.into_iter().flatten().flat_map(Argument::terms) {
        let words = KitWords::of(kit, document.source()).filter(|it| it.printed != it.generated);
        sentences.extend(
            words.map(|it| format!("What the rules of {} do: {}", kit.name(), it.generated)),
        );
    }
    Some(sentences)
}

/// A library's card or status in English. `borrower` is the stand-in from [`stand_in_borrower`].
fn card(borrower: &Monster, record: &Term) -> Option<Vec<String>> {
    let owner = if record.group == Group::Card {
        Owner::Card(borrower.find_card(record.name()).ok()?)
    } else {
        Owner::Ability(
            borrower
                .abilities
                .entries()
                .find(|(_, it)| it.name == record.name())?
                .0,
        )
    };
    let rules = |words: Wording| {
        let lines = words.card(owner).lines;
        Vec::from_iter(lines.iter().flat_map(|line| line.wrapped(u16::MAX.into())))
    };
    let words = Wording::of(borrower);
    Some(
        [
            vec![words.card(owner).sort],
            both_wordings(rules(words), rules(words.generated())),
        ]
        .concat(),
    )
}

fn both_wordings(printed: Vec<String>, generated: Vec<String>) -> Vec<String> {
    if printed == generated {
        printed
    } else {
        [printed, vec![card_preview::GENERATED.to_owned()], generated].concat()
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

/// A stand-in monster that holds the library's cards, since only a monster's cards can be worded.
/// None if the cards name something that only a real borrower would have.
fn stand_in_borrower(library: &Document) -> Option<Monster> {
    let written = |field| Some(library.written(library.record().argument(field)?.node?));
    let text = format!(
        "Monster(format: 1, name: \"Borrower\", basic_action: [], libraries: {}, cards: {},
            statuses: {}, levels: [Level(number: 1, movement: 1, toughness: 1)])",
        written("libraries").unwrap_or("[]"),
        written("cards").unwrap_or("[]"),
        written("statuses").unwrap_or("[]"),
    );
    Monster::load(Source::new(&library.source().name, text)).ok()
}
