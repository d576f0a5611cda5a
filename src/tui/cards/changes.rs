//! The changes that can be made to a row.

use super::editor::Editor;
use super::interview::{Interview, Reply};
use super::rows::{self, Kind, Row};
use super::zone_grid::ZoneGrid;
use super::{Answer, labels, names};
use crate::format::edit::{Edit, Place, Route, literal, quote};
use crate::format::vocabulary::{Absent, Form, Group, Type};
use crate::format::{Value, name_key};
use crate::tui::Context;
use crate::tui::widgets::{Choice, PickList, Popup};

impl Editor {
    /// Makes one change and puts the cursor on `at`. Returns whether it could be made.
    fn apply(&mut self, edits: &[Edit], at: &[usize], context: &mut Context) -> bool {
        let is_first_to_bundled = self.draft.path().is_none() && !self.draft.is_dirty();
        let outcome = self.draft.apply(edits, at);
        match &outcome {
            Ok(()) if is_first_to_bundled && self.draft.is_dirty() => {
                context.say("This is your own copy now, and s saves it. The bundled monster stays as it is.");
            }
            Ok(()) => {}
            Err(why) => context.warn(format!("Not changed: {why}")),
        }
        if outcome.is_ok() {
            self.go_to(at);
        }
        outcome.is_ok()
    }

    pub(super) fn change(&mut self, row: &Row, popup: &mut Popup<Answer>, context: &mut Context) {
        let Some(place) = self.document().at(&row.route) else {
            return;
        };
        let route = row.route.clone();
        match place.ty {
            _ if row.kind == Kind::Add => self.ask(route, true, popup, context),
            _ if let Some(lone) = self.lone_value(&route) => self.ask(lone, false, popup, context),
            _ if rows::has_form(self.document(), &route) => self.open(&route),
            Type::List(_) if place.field.name == "shape" => self.draw_zone(route, popup),
            Type::List(_) if !place.is_item => {
                self.ask(
                    [route, vec![place.items().len()]].concat(),
                    true,
                    popup,
                    context,
                );
            }
            Type::Flag => {
                let is_on = matches!(place.node.map(|node| &node.value), Some(Value::Flag(true)));
                let edit = if is_on {
                    Edit::Remove(route)
                } else {
                    Edit::Set(route, "true".to_owned())
                };
                self.apply(&[edit], &row.route, context);
            }
            _ => self.ask(route, false, popup, context),
        }
    }

    /// The one value in a word such as `Bleed(1)`, which needs no form.
    fn lone_value(&self, route: &[usize]) -> Option<Route> {
        let word = self.document().at(route)?.term()?.word;
        let is_plain = |ty| !matches!(ty, Type::List(_) | Type::Word(_));
        matches!(word.fields, [field] if word.form == Form::Positional && is_plain(field.ty))
            .then(|| [route, &[0]].concat())
    }

    pub(super) fn replace(&mut self, row: &Row, popup: &mut Popup<Answer>, context: &mut Context) {
        match self.document().at(&row.route).map(|place| place.ty) {
            Some(Type::Word(group)) if group.words().len() > 1 => {
                self.ask(row.route.clone(), false, popup, context)
            }
            _ => self.change(row, popup, context),
        }
    }

    pub(super) fn ask(
        &mut self,
        route: Route,
        inserts: bool,
        popup: &mut Popup<Answer>,
        context: &mut Context,
    ) {
        self.interview = Some(Interview::new(route, inserts));
        self.go_on(None, popup, context);
    }

    /// Asks the interview's next question, or writes its result.
    pub(super) fn go_on(
        &mut self,
        reply: Option<Reply>,
        popup: &mut Popup<Answer>,
        context: &mut Context,
    ) {
        let Some(mut interview) = self.interview.take() else {
            return;
        };
        let (route, cursor) = (interview.route.clone(), self.row());
        if let Some(Reply::LeaveOut) = reply {
            if self.document().at(&route).is_some_and(Place::is_removable) {
                self.apply(&[Edit::Remove(route.clone())], &route, context);
            }
            return;
        }
        let Some(value) = interview.go_on(reply, self.document(), popup) else {
            self.interview = Some(interview);
            return;
        };
        let edits = if interview.inserts {
            vec![Edit::Insert(route.clone(), value)]
        } else {
            self.setting(&route, value)
        };
        let at = if self.lone_value(&cursor.route).as_ref() == Some(&route) {
            &cursor.route
        } else {
            &route
        };
        if !self.apply(&edits, at, context) {
            return;
        }
        if self.is_unfinished(&route) {
            self.open(&route);
            self.fill_in(&route, popup, context);
        } else if interview.inserts && cursor.kind != Kind::Item {
            self.go_to(&beside(&route, 1));
        }
    }

    /// Whether a value that has just been made is worth opening: a record, or one with a list to fill.
    fn is_unfinished(&self, route: &[usize]) -> bool {
        let is_bare = |place: Place| match place.term() {
            Some(term) if term.group.words().len() == 1 && term.word.form == Form::Named => true,
            Some(term) if term.word.field("lines").is_some() => false,
            Some(term) => term
                .arguments
                .iter()
                .flatten()
                .any(|node| node.is_empty_list()),
            None => true,
        };
        rows::has_form(self.document(), route) && self.document().at(route).is_some_and(is_bare)
    }

    /// Goes to what a new value lacks most.
    fn fill_in(&mut self, route: &[usize], popup: &mut Popup<Answer>, context: &mut Context) {
        let group = self
            .document()
            .at(route)
            .and_then(Place::term)
            .map(|term| term.group);
        let field = |name| self.document().field(route, name).unwrap_or_default();
        match group {
            None => self.change(&self.row(), popup, context),
            Some(Group::Zone) => self.draw_zone(field("shape"), popup),
            Some(Group::Level) => self.go_to(&field("basic")),
            _ => {
                self.form.at = self
                    .rows()
                    .iter()
                    .position(|row| row.kind == Kind::Add)
                    .unwrap_or(self.form.at)
            }
        }
    }

    /// The edits that set a value. When it is a name, whatever refers to that name follows.
    fn setting(&self, route: &[usize], value: String) -> Vec<Edit> {
        let (document, set) = (self.document(), Edit::Set(route.to_vec(), value));
        let mentions = || {
            let (place, record) = (
                document.at(route)?,
                document.at(route.split_last()?.1)?.term()?,
            );
            let (named, old) = (
                names::declared_by(record.group, place.field.name)?,
                place.node?.text(),
            );
            let bearers = names::declared(document, named)
                .into_iter()
                .filter(|name| name_key(name) == name_key(old));
            let renamed = document.with(&set).ok().filter(|_| bearers.count() == 1)?;
            let new = renamed.at(route)?.node?.text();
            (new != old).then(|| document.mentions(named, old, new))
        };
        mentions()
            .unwrap_or_default()
            .into_iter()
            .chain([set.clone()])
            .collect()
    }

    pub(super) fn delete(&mut self, route: &[usize], context: &mut Context) {
        let name = self
            .document()
            .at(route)
            .and_then(Place::term)
            .and_then(labels::name_of);
        if self.apply(&[Edit::Remove(route.to_vec())], route, context)
            && let Some(name) = name
        {
            context.say(format!("Deleted {name}. Press u to bring it back."));
        }
    }

    pub(super) fn copy(&mut self, route: &[usize], context: &mut Context) {
        let (document, copy) = (self.document(), beside(route, 1));
        let Some(node) = document.at(route).and_then(|place| place.node) else {
            return;
        };
        let mut edits = vec![Edit::Insert(
            copy.clone(),
            document.written(node).to_owned(),
        )];
        let inside =
            |name| Some([&copy[..], &document.field(route, name)?[route.len()..]].concat());
        if let Some(term) = node.term()
            && labels::name_of(term).is_some()
        {
            let siblings = document
                .at(&route[..route.len() - 1])
                .map_or(&[][..], Place::items);
            let taken: Vec<_> = siblings
                .iter()
                .filter_map(|node| labels::name_of(node.term()?))
                .collect();
            if term.get("name").is_some() {
                edits.extend(
                    inside("name")
                        .map(|at| Edit::Set(at, quote(&names::unused(term.text("name"), &taken)))),
                );
            } else {
                let highest = document
                    .record()
                    .terms("levels")
                    .map(|level| level.whole("number"))
                    .max()
                    .unwrap_or(0);
                edits.extend(inside("number").map(|at| Edit::Set(at, (highest + 1).to_string())));
            }
        }
        self.apply(&edits, &copy, context);
    }

    pub(super) fn shift(&mut self, route: &[usize], by: isize, context: &mut Context) {
        let other = beside(route, by);
        if other != route
            && self
                .document()
                .at(&other)
                .is_some_and(|place| place.node.is_some())
        {
            self.apply(
                &[Edit::Swap(other.as_slice().min(route).to_vec())],
                &other,
                context,
            );
        }
    }

    pub(super) fn nudge(&mut self, row: &[usize], by: i32, context: &mut Context) {
        let (document, route) = (
            self.document(),
            self.lone_value(row).unwrap_or_else(|| row.to_vec()),
        );
        let is_number = |it: &Place| {
            matches!(
                it.ty,
                Type::Whole(..) | Type::Accuracy | Type::Amount | Type::FixedAmount
            )
        };
        let nudged = document.at(&route).filter(is_number).and_then(|place| {
            let number: i32 = match (place.node, place.field.absent) {
                (Some(node), _) => labels::as_typed(document, node).parse().ok()?,
                (None, Absent::Whole(number)) => number,
                (None, _) => 0,
            };
            Some(literal(place.ty, &number.saturating_add(by).to_string()))
        });
        match nudged {
            Some(Ok(value)) => drop(self.apply(&[Edit::Set(route, value)], row, context)),
            Some(Err(_)) => context.say("That is as far as it goes."),
            None => context.say("Go to a plain number first."),
        }
    }

    pub(super) fn find(&self, popup: &mut Popup<Answer>) {
        let document = self.document();
        let offer = |row: Row| {
            let place = document.at(&row.route).filter(|_| row.kind == Kind::Item)?;
            let choice = Choice::new(labels::value(document, place), Answer::GoTo(row.route));
            Some(choice.detail(labels::item_noun(place.ty)))
        };
        popup.open(PickList::new(
            "Find",
            rows::outline(document).into_iter().filter_map(offer),
        ));
    }

    fn draw_zone(&mut self, route: Route, popup: &mut Popup<Answer>) {
        let document = self.document();
        let drawn = document
            .at(&route)
            .map_or(&[][..], Place::items)
            .iter()
            .map(|row| row.text());
        let size = document
            .record()
            .term("size")
            .map_or((2, 2), |size| (size.whole("width"), size.whole("height")));
        popup.open(ZoneGrid::new(route.clone(), drawn, size));
        self.interview = Some(Interview::new(route, false));
    }

    pub(super) fn reshape(&mut self, route: &[usize], rows: &[String], context: &mut Context) {
        let row =
            |(index, row): (usize, &String)| Edit::Insert([route, &[index]].concat(), quote(row));
        let edits = [Edit::Set(route.to_vec(), "[]".to_owned())]
            .into_iter()
            .chain(rows.iter().enumerate().map(row));
        self.apply(&edits.collect::<Vec<_>>(), route, context);
    }
}

/// The route of the item `by` places further down the same list.
pub(super) fn beside(route: &[usize], by: isize) -> Route {
    let mut route = route.to_vec();
    route
        .last_mut()
        .into_iter()
        .for_each(|index| *index = index.saturating_add_signed(by));
    route
}
