//! The rows of the outline and of each form, worked out from the vocabulary.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{fields, labels};
use crate::format::edit::{Document, Route, Slot};
use crate::format::vocabulary::{
    Absent, CardKind, CardRecord, Field, Group, HitLocationRecord, LevelRecord, Type,
};
use crate::format::{Argument, Term, Value};
use crate::tui::theme;
use crate::tui::widgets::fit;

/// The kind of row that a top-level field of the file gets in the outline. A field with none is
/// shown on the form of the file's settings instead.
fn outline_row(field: &Field) -> Option<RowKind> {
    let has_name =
        |group: Group| matches!(group.words(), [record] if record.field("name").is_some());
    match field.ty {
        Type::List(&Type::Word(Group::Step)) => Some(RowKind::Field),
        Type::Word(group) if has_name(group) || group == Group::Booklet => Some(RowKind::Field),
        Type::List(&Type::Word(group)) if has_name(group) || group == Group::Order => {
            Some(RowKind::Heading)
        }
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowKind {
    /// A field with its value.
    Field,
    /// A list whose items are on the rows below.
    Heading,
    Item,
    /// The end of a list. Its route is the one that a new item would get.
    Add,
    /// The end of a form that leaves fields out. Its route leads nowhere.
    More,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub route: Route,
    pub kind: RowKind,
}

/// The rows of the outline: the file's settings, its actions, and each section with its items.
pub(crate) fn outline(document: &Document) -> Vec<Row> {
    let fields = document.record().word.fields.iter().enumerate();
    let mut parts: Vec<_> = fields
        .filter_map(|(index, field)| Some((outline_row(field)?, field.name, index)))
        .collect();
    // There are few levels and many cards, so the levels come first.
    parts.sort_by_key(|&(kind, name, _)| {
        (
            name == "booklet",
            kind == RowKind::Heading,
            name != "levels",
        )
    });
    let mut rows = vec![Row {
        route: Vec::new(),
        kind: RowKind::Field,
    }];
    for (kind, _, index) in parts {
        rows.push(Row {
            route: vec![index],
            kind,
        });
        if kind == RowKind::Heading {
            rows.extend(items(document, &[index]));
        }
    }
    rows
}

/// The form for the record or list at `page`.
pub(crate) fn form(document: &Document, page: &[usize]) -> Vec<Row> {
    let Some(term) = document.at(page).and_then(Slot::term) else {
        return items(document, page);
    };
    let (shown, more) = shown_and_more(document, page);
    let mut rows = Vec::new();
    for (route, Slot { field, node, .. }) in shown {
        let is_listed =
            (node.is_some() || is_common_list(term.group, field)) && field.name != "shape";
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
    if !more.is_empty() {
        rows.push(Row {
            route: [page, &[term.word.fields.len()]].concat(),
            kind: RowKind::More,
        });
    }
    rows
}

type Fields<'a> = Vec<(Route, Slot<'a>)>;

/// The fields of the record at `page`: those that its form shows, and those that it offers.
pub(crate) fn shown_and_more<'a>(
    document: &'a Document,
    page: &[usize],
) -> (Fields<'a>, Fields<'a>) {
    let Some((list, term)) = document
        .at(page)
        .and_then(|it| Some((it.field.name, it.term()?)))
    else {
        return Default::default();
    };
    let belongs = |Slot { field, node, .. }: &Slot| match (term.group, field.name) {
        _ if page.is_empty() => field.name != "format" && outline_row(field).is_none(),
        // Only statuses and states run `play`, when they are given or set.
        (Group::Ability, "play") => node.is_some() || ["statuses", "states"].contains(&list),
        _ => true,
    };
    (0..term.word.fields.len())
        .filter_map(|index| {
            let route = [page, &[index]].concat();
            let place = document.at(&route).filter(belongs)?;
            Some((route, place))
        })
        .partition(|(_, place)| place.node.is_some() || fields::suits(term, place.field))
}

/// Whether most records of this group have `list`, so that its "add" row is shown even when the
/// list is left out.
fn is_common_list(record: Group, list: &Field) -> bool {
    match record {
        Group::Ability => ["while_in_play", "triggers", "actions"].contains(&list.name),
        Group::Survivor => list.name == "kit",
        _ => list.name == "play",
    }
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
pub(crate) fn has_form(document: &Document, route: &[usize]) -> bool {
    document
        .at(route)
        .is_some_and(|place| match (place.ty, place.term()) {
            (_, Some(term)) => !term.word.fields.is_empty(),
            (Type::List(_), _) => {
                place.node.is_some()
                    && (place.is_item
                        || route.len() == 1 && outline_row(place.field) == Some(RowKind::Field))
            }
            _ => false,
        })
}

/// What the form at `route` is called.
pub(crate) fn title(document: &Document, route: &[usize]) -> String {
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
    pub(crate) fn line(&self, document: &Document, column: usize, width: usize) -> Line<'static> {
        let Some(place) = document.at(&self.route) else {
            return Line::styled("+ more fields", theme::GOOD);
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
            RowKind::Add => {
                Line::styled(format!("  + add {}", labels::item_noun(place)), theme::GOOD)
            }
            RowKind::Item => {
                let tag = place.term().map(tag).unwrap_or_default();
                let value = fit(&format!("  {value}"), width.saturating_sub(tag.width()));
                Line::from(vec![
                    Span::styled(value, style),
                    Span::styled(tag, theme::FAINT),
                ])
            }
            RowKind::Field | RowKind::More => {
                let style = if place.node.is_none() && !is_bad {
                    theme::FAINT
                } else {
                    style
                };
                let value = match place.term().filter(|_| self.route.is_empty()) {
                    Some(file) if file.group == Group::Monster => {
                        format!("{value}: name, size, rules")
                    }
                    Some(file) if file.name().is_empty() => "Author and settings".to_owned(),
                    Some(_) => format!("{value}: name and settings"),
                    None => value,
                };
                Line::from(vec![
                    fit(&name, column).into(),
                    Span::styled(fit(&value, width.saturating_sub(column)), style),
                ])
            }
        }
    }

    /// What the row is for.
    pub(crate) fn explanation(&self, document: &Document) -> String {
        match self.kind {
            RowKind::More => "The fields that this kind seldom needs.".to_owned(),
            _ => document
                .at(&self.route)
                .map(labels::explain)
                .unwrap_or_default(),
        }
    }

    /// The width of the row's label, or 0 if the row has no value beside its label.
    pub(crate) fn name_width(&self, document: &Document) -> usize {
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
