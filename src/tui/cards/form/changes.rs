//! The changes that can be made to a row.

use super::editor::Editor;
use crate::format::edit::{Edit, Route, Slot, quote};
use crate::format::vocabulary::{ArgumentStyle, Group, SizeRecord, Type};
use crate::format::{Argument, Value};
use crate::text::name_key;
use crate::tui::Context;
use crate::tui::cards::CardsReply;
use crate::tui::cards::questions::interview::{Interview, Outcome};
use crate::tui::cards::questions::interview_reply::InterviewReply;
use crate::tui::cards::questions::zone_grid::ZoneGrid;
use crate::tui::cards::words::rows::{self, Row, RowKind};
use crate::tui::cards::words::{labels, names};
use crate::tui::widgets::{Choice, PickList, Popup};

const OWN_COPY: &str =
    "This is your own copy now, and s saves it. The bundled monster stays as it is.";

impl Editor {
    /// Makes one change and puts the cursor on `at`. Returns whether it could be made.
    pub(super) fn apply(&mut self, edits: &[Edit], at: &[usize], context: &mut Context) -> bool {
        self.apply_saying(None, edits, at, context)
    }

    /// As [`Self::apply`], with `news` before any other notice of what the change did.
    fn apply_saying(
        &mut self,
        news: Option<String>,
        edits: &[Edit],
        at: &[usize],
        context: &mut Context,
    ) -> bool {
        let is_first_to_bundled = self.draft.path().is_none() && !self.draft.is_dirty();
        let mut notices = match self.draft.apply(edits, at) {
            Ok(of_levels) => Vec::from_iter(news.into_iter().chain(of_levels)),
            Err(why) => {
                context.warn(format!("Not changed: {why}"));
                return false;
            }
        };
        if is_first_to_bundled && self.draft.is_dirty() {
            notices.push(OWN_COPY.to_owned());
        }
        if !notices.is_empty() {
            context.say(notices.join(" "));
        }
        self.go_to(at);
        true
    }

    pub(crate) fn change(
        &mut self,
        row: &Row,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        if row.kind == RowKind::More {
            return self.offer_more_fields(popup);
        }
        let Some(place) = self.document().at(&row.route) else {
            return;
        };
        let route = row.route.clone();
        match place.ty {
            _ if row.kind == RowKind::Add => self.ask(route, true, popup, context),
            _ if let Some(lone) = self.single_value_route(&route) => {
                self.ask(lone, false, popup, context)
            }
            _ if rows::has_form(self.document(), &route) => self.open(&route),
            Type::List(_) if place.field.name == "shape" => self.open_zone_grid(route, popup),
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

    /// If the word at `route` has a single plain value, as `Bleed(1)` does, the route of that
    /// value. It is edited directly, without a form.
    fn single_value_route(&self, route: &[usize]) -> Option<Route> {
        let word = self.document().at(route)?.term()?.word;
        let is_plain = |ty| !matches!(ty, Type::List(_) | Type::Word(_));
        matches!(word.fields, [field] if word.form == ArgumentStyle::Positional && is_plain(field.ty))
            .then(|| [route, &[0]].concat())
    }

    pub(crate) fn replace(
        &mut self,
        row: &Row,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        match self.document().at(&row.route).map(|place| place.ty) {
            Some(Type::Word(group)) if group.words().len() > 1 => {
                self.ask(row.route.clone(), false, popup, context)
            }
            _ => self.change(row, popup, context),
        }
    }

    /// Starts asking for the value at `route`, or for a new item there if `inserts`.
    pub(crate) fn ask(
        &mut self,
        route: Route,
        inserts: bool,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        self.interview = Some(Interview::new(route, inserts));
        self.continue_interview(None, popup, context);
    }

    /// Asks the interview's next question, or writes its result.
    pub(crate) fn continue_interview(
        &mut self,
        reply: Option<InterviewReply>,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        let Some(mut interview) = self.interview.take() else {
            return;
        };
        let route = interview.route.clone();
        let cursor = self.row();
        if let Some(InterviewReply::Unchanged) = reply {
            return;
        }
        if let Some(InterviewReply::LeaveOut) = reply {
            if self.document().at(&route).is_some_and(Slot::is_removable) {
                self.apply(&[Edit::Remove(route.clone())], &route, context);
            }
            return;
        }
        let Some(outcome) = interview.continue_interview(reply, self.document(), popup) else {
            self.interview = Some(interview);
            return;
        };
        let edits = match outcome {
            Outcome::Pattern(filled) => filled.edits(self.document(), &route),
            Outcome::Value(value) if interview.inserts => vec![Edit::Insert(route.clone(), value)],
            Outcome::Value(value) => self.edits_to_set(&route, value),
        };
        let at = if self.single_value_route(&cursor.route).as_ref() == Some(&route) {
            &cursor.route
        } else {
            &route
        };
        if !self.apply(&edits, at, context) {
            return;
        }
        if self.needs_filling_in(&route) {
            self.open(&route);
            self.go_to_missing_part(&route, popup, context);
        } else if interview.inserts && cursor.kind != RowKind::Item {
            self.go_to(&sibling_route(&route, 1));
        }
    }

    /// Whether to open the form of a value that has just been made, because it is a record or has
    /// an empty list to fill.
    fn needs_filling_in(&self, route: &[usize]) -> bool {
        let is_bare = |place: Slot| match place.term() {
            Some(term)
                if term.group.words().len() == 1 && term.word.form == ArgumentStyle::Named =>
            {
                true
            }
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

    /// Takes the user to the part of a new value that most needs filling in.
    fn go_to_missing_part(
        &mut self,
        route: &[usize],
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        let group = self
            .document()
            .at(route)
            .and_then(Slot::term)
            .map(|term| term.group);
        let field = |name| self.document().field(route, name).unwrap_or_default();
        match group {
            None => self.change(&self.row(), popup, context),
            Some(Group::Zone) => self.open_zone_grid(field("shape"), popup),
            Some(Group::Level) => self.go_to(&field("basic")),
            _ => {
                self.form.at = self
                    .rows()
                    .iter()
                    .position(|row| row.kind == RowKind::Add)
                    .unwrap_or(self.form.at)
            }
        }
    }

    /// The edits that set a value. If it is a name, they also rename every mention of it.
    fn edits_to_set(&self, route: &[usize], value: String) -> Vec<Edit> {
        let set = Edit::Set(route.to_vec(), value);
        let mut edits = self.renamed_mentions(route, &set).unwrap_or_default();
        edits.push(set);
        edits
    }

    /// If `set` changes a name that only one record has, the edits that rename its mentions.
    fn renamed_mentions(&self, route: &[usize], set: &Edit) -> Option<Vec<Edit>> {
        let document = self.document();
        let place = document.at(route)?;
        let (_, parent) = route.split_last()?;
        let list = document.at(parent)?.field;
        let named = names::declared_by(document.kind(), list, place.field.name)?;
        let old = place.node?.text();
        let declared = names::declared(document, named);
        let same_name = declared
            .iter()
            .filter(|name| name_key(name) == name_key(old));
        if same_name.count() != 1 {
            return None;
        }
        let renamed = document.with(set).ok()?;
        let new = renamed.at(route)?.node?.text();
        (new != old).then(|| document.mentions(named, old, new))
    }

    pub(crate) fn delete(&mut self, route: &[usize], context: &mut Context) {
        let name = self
            .document()
            .at(route)
            .and_then(Slot::term)
            .and_then(labels::name_of);
        let news = name.map(|name| format!("Deleted {name}. Press u to bring it back."));
        self.apply_saying(news, &[Edit::Remove(route.to_vec())], route, context);
    }

    pub(crate) fn copy(&mut self, route: &[usize], context: &mut Context) {
        let document = self.document();
        let copy = sibling_route(route, 1);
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
                .map_or(&[][..], Slot::items);
            let taken: Vec<_> = siblings
                .iter()
                .filter_map(|node| labels::name_of(node.term()?))
                .collect();
            if term
                .argument("name")
                .is_some_and(|name| name.node.is_some())
            {
                edits
                    .extend(inside("name").map(|at| {
                        Edit::Set(at, quote(&names::numbered_copy(term.name(), &taken)))
                    }));
            } else {
                let number = document.next_level_number().to_string();
                edits.extend(inside("number").map(|at| Edit::Set(at, number)));
            }
        }
        self.apply(&edits, &copy, context);
    }

    /// Swaps an item with the one below it if `by` is 1, or the one above it if `by` is -1.
    pub(super) fn reorder(&mut self, route: &[usize], by: isize, context: &mut Context) {
        let other = sibling_route(route, by);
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

    /// Lists the fields that the open form leaves out.
    fn offer_more_fields(&self, popup: &mut Popup<CardsReply>) {
        let page = self.open_forms.last().map_or(&[][..], Vec::as_slice);
        let (_, more) = rows::shown_and_more(self.document(), page);
        let offer = |(route, place): (Route, Slot)| {
            Choice::new(labels::label(place.field.name), CardsReply::Fill(route))
                .detail(labels::explain(place))
        };
        popup.open(PickList::new("More fields", more.into_iter().map(offer)));
    }

    /// Asks for a field that has no row yet. It gets one once the file has it.
    pub(crate) fn fill(
        &mut self,
        route: Route,
        popup: &mut Popup<CardsReply>,
        context: &mut Context,
    ) {
        let kind = RowKind::Field;
        self.change(&Row { route, kind }, popup, context);
    }

    pub(crate) fn find(&self, popup: &mut Popup<CardsReply>) {
        let document = self.document();
        let offer = |row: Row| {
            let place = document
                .at(&row.route)
                .filter(|_| row.kind == RowKind::Item)?;
            let choice = Choice::new(labels::value(document, place), CardsReply::GoTo(row.route));
            Some(choice.detail(labels::item_noun(place)))
        };
        popup.open(PickList::new(
            "Find",
            rows::outline(document).into_iter().filter_map(offer),
        ));
    }

    fn open_zone_grid(&mut self, route: Route, popup: &mut Popup<CardsReply>) {
        let document = self.document();
        let drawn = document
            .at(&route)
            .map_or(&[][..], Slot::items)
            .iter()
            .map(|row| row.text());
        let size = document
            .monster()
            .and_then(|monster| monster.size.word())
            .map_or((2, 2), |size: SizeRecord<Argument>| {
                (size.width.whole(), size.height.whole())
            });
        popup.open(ZoneGrid::new(route.clone(), drawn, size));
        self.interview = Some(Interview::new(route, false));
    }

    pub(crate) fn set_zone_shape(
        &mut self,
        route: &[usize],
        rows: &[String],
        context: &mut Context,
    ) {
        let row =
            |(index, row): (usize, &String)| Edit::Insert([route, &[index]].concat(), quote(row));
        let edits = [Edit::Set(route.to_vec(), "[]".to_owned())]
            .into_iter()
            .chain(rows.iter().enumerate().map(row));
        self.apply(&edits.collect::<Vec<_>>(), route, context);
    }
}

/// The route of the item `by` places further down the same list.
pub(super) fn sibling_route(route: &[usize], by: isize) -> Route {
    let mut route = route.to_vec();
    if let Some(index) = route.last_mut() {
        *index = index.saturating_add_signed(by);
    }
    route
}
