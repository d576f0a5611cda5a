//! The rows of the outline and of each form, worked out from the vocabulary.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::labels;
use crate::format::Argument;
use crate::format::edit::{Document, Route, Slot};
use crate::format::vocabulary::{
    Absent, CardKind, CardRecord, HitLocationRecord, LevelRecord, Type,
};
use crate::format::{Term, Value};
use crate::tui::theme;
use crate::tui::widgets::fit;

/// The monster's fields that are in the outline rather than on its own form.
const ACTIONS: [&str; 2] = ["basic_action", "instinct"];
const BOOKLET: &str = "booklet";
const SECTIONS: [&str; 10] = [
    "levels",
    "cards",
    "hit_locations",
    "zones",
    "minions",
    "terrain",
    "resources",
    "hunt_events",
    "tokens",
    "decks",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowKind {
    /// A field with its value.
    Field,
    /// A list whose items are on the rows below.
    Heading,
    Item,
    /// The end of a list. Its route is the one that a new item would get.
    Add,
}

#[derive(Clone)]
pub(super) struct Row {
    pub route: Route,
    pub kind: RowKind,
}

/// The rows of the outline: the monster's settings, its actions, and each section with its items.
pub(super) fn outline(document: &Document) -> Vec<Row> {
    let route = |name| document.field(&[], name);
    let singles = [Vec::new()]
        .into_iter()
        .chain(ACTIONS.into_iter().filter_map(route));
    let mut rows: Vec<Row> = singles
        .map(|route| Row {
            route,
            kind: RowKind::Field,
        })
        .collect();
    for route in SECTIONS.into_iter().filter_map(route) {
        rows.push(Row {
            route: route.clone(),
            kind: RowKind::Heading,
        });
        rows.extend(items(document, &route));
    }
    rows.extend(route(BOOKLET).map(|route| Row {
        route,
        kind: RowKind::Field,
    }));
    rows
}

/// The form for the record or list at `page`.
pub(super) fn form(document: &Document, page: &[usize]) -> Vec<Row> {
    let Some(term) = document.at(page).and_then(Slot::term) else {
        return items(document, page);
    };
    let mut rows = Vec::new();
    for (index, (field, node)) in term.word.fields.iter().zip(&term.arguments).enumerate() {
        let route = [page, &[index]].concat();
        if page.is_empty()
            && ["format", BOOKLET]
                .iter()
                .chain(&ACTIONS)
                .chain(&SECTIONS)
                .any(|name| *name == field.name)
        {
            continue;
        }
        // Nearly every card has steps, so the row that adds one is shown even with no list yet.
        let is_listed = (node.is_some() || field.name == "play") && field.name != "shape";
        if matches!(field.ty, Type::List(_)) && is_listed {
            rows.push(Row {
                route: route.clone(),
                kind: RowKind::Heading,
            });
            rows.extend(items(document, &route));
        } else {
            rows.push(Row {
                route,
                kind: RowKind::Field,
            });
        }
    }
    rows
}

fn items(document: &Document, list: &[usize]) -> Vec<Row> {
    let Some(
        place @ Slot {
            ty: Type::List(_), ..
        },
    ) = document.at(list)
    else {
        return Vec::new();
    };
    let count = place.items().len();
    let row = |index| Row {
        route: [list, &[index]].concat(),
        kind: if index < count {
            RowKind::Item
        } else {
            RowKind::Add
        },
    };
    (0..=count).map(row).collect()
}

/// Whether the value at `route` is shown on a form of its own.
pub(super) fn has_form(document: &Document, route: &[usize]) -> bool {
    document
        .at(route)
        .is_some_and(|place| match (place.ty, place.term()) {
            (_, Some(term)) => !term.word.fields.is_empty(),
            (Type::List(_), _) => {
                place.node.is_some()
                    && (place.is_item || document.field(&[], ACTIONS[0]).as_deref() == Some(route))
            }
            _ => false,
        })
}

/// What the form at `route` is called.
pub(super) fn title(document: &Document, route: &[usize]) -> String {
    let Some(place) = document.at(route) else {
        return String::new();
    };
    match (place.term(), place.is_item) {
        (Some(term), _) => labels::name_of(term).unwrap_or_else(|| labels::label(term.word.name)),
        (None, true) => format!("Line {}", route.last().map_or(0, |index| index + 1)),
        (None, false) => labels::label(place.field.name),
    }
}

impl Row {
    /// Its text, with a field's value at `column`.
    pub(super) fn line(&self, document: &Document, column: usize, width: usize) -> Line<'static> {
        let Some(place) = document.at(&self.route) else {
            return Line::default();
        };
        let name = labels::label(place.field.name);
        let value = labels::value(document, place);
        let is_bad = place
            .node
            .map_or(place.field.absent == Absent::Required, |it| {
                matches!(it.value, Value::Bad)
            });
        let style = if is_bad { theme::BAD } else { theme::PLAIN };
        match self.kind {
            RowKind::Heading if name == "Cards" && self.route.len() == 1 => {
                Line::styled("AI cards", theme::STRONG)
            }
            RowKind::Heading => Line::styled(name, theme::STRONG),
            RowKind::Add => Line::styled(
                format!("  + add {}", labels::item_noun(place.ty)),
                theme::GOOD,
            ),
            RowKind::Item => {
                let tag = place.term().map(tag).unwrap_or_default();
                let value = fit(&format!("  {value}"), width.saturating_sub(tag.width()));
                Line::from(vec![
                    Span::styled(value, style),
                    Span::styled(tag, theme::FAINT),
                ])
            }
            RowKind::Field => {
                let style = if place.node.is_none() && !is_bad {
                    theme::FAINT
                } else {
                    style
                };
                let value = if self.route.is_empty() {
                    format!("{value}: name, size, rules")
                } else {
                    value
                };
                Line::from(vec![
                    fit(&name, column).into(),
                    Span::styled(fit(&value, width.saturating_sub(column)), style),
                ])
            }
        }
    }

    /// The columns that its name needs, if it has a value beside it.
    pub(super) fn name_width(&self, document: &Document) -> usize {
        let place = document
            .at(&self.route)
            .filter(|_| self.kind == RowKind::Field);
        place.map_or(0, |place| labels::label(place.field.name).width() + 1)
    }
}

/// A few words on a record, beside its name.
fn tag(term: &Term) -> String {
    let times = |copies: Argument| match copies.whole() {
        ..=1 => String::new(),
        copies => format!(" x{copies}"),
    };
    if let Some(CardRecord {
        copies, tier, kind, ..
    }) = term.bind()
    {
        let tier = tier.word_name().to_lowercase();
        match kind.word() {
            Some(CardKind::Normal) => format!("{} {tier}", times(copies)),
            _ => format!(
                "{} {tier} {}",
                times(copies),
                kind.word_name().to_lowercase()
            ),
        }
    } else if let Some(HitLocationRecord { copies, trap, .. }) = term.bind() {
        format!("{}{}", times(copies), trap.given().map_or("", |_| " trap"))
    } else if let Some(LevelRecord {
        basic,
        advanced,
        legendary,
        ..
    }) = term.bind()
    {
        let cards = basic.whole() + advanced.whole() + legendary.whole();
        format!(" {}", crate::wording::count(cards, "card"))
    } else {
        term.argument("copies").map(times).unwrap_or_default()
    }
}
