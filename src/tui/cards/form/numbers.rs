//! What `+` and `-` do to the row under the cursor.

use super::editor::Editor;
use crate::format::edit::{Document, Edit, Route, Slot, nudged};
use crate::format::vocabulary::{Absent, Type};
use crate::tui::Context;
use crate::tui::cards::words::labels;
use crate::tui::cards::words::rows::{Row, RowKind};

impl Editor {
    /// Adds `by` to the number on this row. If the row has several, goes to the first instead.
    pub(super) fn nudge(&mut self, row: &Row, by: i32, context: &mut Context) {
        match &numbers_on(self.document(), row)[..] {
            [] => context.say("There is no number on this row."),
            [only] => match nudge_at(self.document(), only, by) {
                Some(edit) => {
                    self.apply(&[edit], &row.route, context);
                }
                None => context.say("That is as far as it goes."),
            },
            [first, ..] => {
                self.go_to(first);
                context.say("It has several numbers. Go to one, then press + or -.");
            }
        }
    }
}

fn nudge_at(document: &Document, route: &[usize], by: i32) -> Option<Edit> {
    let place = document.at(route)?;
    let typed = match (place.node, place.field.absent) {
        (Some(node), _) => labels::as_typed(document, node),
        (None, Absent::Whole(number)) => number.to_string(),
        (None, _) => 0.to_string(),
    };
    Some(Edit::Set(route.to_vec(), nudged(place.ty, &typed, by)?))
}

/// The numbers that a row stands for: its own value, a card's copies, or those in its value.
fn numbers_on(document: &Document, row: &Row) -> Vec<Route> {
    let route = &row.route;
    if route.is_empty() || !matches!(row.kind, RowKind::Field | RowKind::Item) {
        Vec::new()
    } else if document.at(route).is_some_and(is_number) {
        vec![route.clone()]
    } else if let Some(copies) = document.field(route, "copies") {
        vec![copies]
    } else {
        numbers_inside(document, route)
    }
}

/// The numbers that are written inside a value or, with none, the ones that it has by default.
fn numbers_inside(document: &Document, route: &[usize]) -> Vec<Route> {
    let mut found = document.routes();
    found.retain(|it| it.starts_with(route) && document.at(it).is_some_and(is_number));
    if let Some(term) = document
        .at(route)
        .and_then(Slot::term)
        .filter(|_| found.is_empty())
    {
        let fields = term.word.fields.iter();
        let defaults = fields.filter(|field| matches!(field.absent, Absent::Whole(_)));
        found.extend(defaults.filter_map(|field| document.field(route, field.name)));
    }
    found
}

fn is_number(place: Slot) -> bool {
    matches!(
        place.ty,
        Type::Whole(..) | Type::Accuracy | Type::Amount | Type::FixedAmount | Type::Comparison
    )
}
