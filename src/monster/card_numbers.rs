//! Finds and changes the numbers on a card, in the tree that was read from its file.
//!
//! Working on the tree needs no knowledge of any step, and leaves every span true to the text.

use super::{CardField, Operation, Setting};
use crate::format::edit::Route;
use crate::format::sum::Part;
use crate::format::vocabulary::{Absent, ArgumentStyle, Field, Group, MAX_NUMBER, Type};
use crate::format::{Node, Span, Term, Value};
use crate::text::{did_you_mean, name_key};

/// The name that stands for the monster's basic action.
pub(crate) const BASIC_ACTION: &str = "basic_action";

/// One number in a file.
struct NumberSite<'a> {
    /// The name of the card, minion or hit location that it is on, or [`BASIC_ACTION`].
    record: &'a str,
    is_basic_action: bool,
    /// Its field's name or, in a word such as `Bleed(1)`, the word's.
    name: String,
    rank: Rank,
    /// The index of its file among the roots, and the way to it from there.
    root: usize,
    route: Route,
    field: &'static Field,
    node: Option<&'a Node>,
}

/// When a name fits several numbers of a record, it means all those of the earliest variant here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A field of the record itself, such as a minion's `toughness`.
    OwnField,
    /// A field of one of its steps, such as an attack's `damage`.
    StepField,
    /// A word with one number, such as `Damage(1)`.
    Word,
}

/// A walk over the files of one monster: its own, then its libraries.
#[derive(Default)]
struct Finder<'a> {
    root: usize,
    route: Route,
    in_basic_action: bool,
    /// The name of every record, with or without numbers, and whether it is the basic action.
    records: Vec<(&'a str, bool)>,
    places: Vec<NumberSite<'a>>,
}

impl<'a> Finder<'a> {
    fn over(roots: &'a [Term]) -> Self {
        let mut finder = Self::default();
        for (index, root) in roots.iter().enumerate() {
            finder.root = index;
            finder.visit_term(root, None);
        }
        finder
    }

    fn visit_term(&mut self, term: &'a Term, outer: Option<&'a str>) {
        let is_record = [Group::Card, Group::Minion, Group::HitLocation].contains(&term.group);
        let own = is_record.then(|| term.name());
        self.records.extend(own.map(|name| (name, false)));
        for (index, (field, node)) in term.word.fields.iter().zip(&term.arguments).enumerate() {
            let is_basic_action = term.group == Group::Monster && field.name == BASIC_ACTION;
            let record = own.or(outer).or(is_basic_action.then_some(BASIC_ACTION));
            self.records
                .extend(is_basic_action.then_some((BASIC_ACTION, true)));
            if outer.is_none() {
                self.in_basic_action = is_basic_action;
            }
            self.route.push(index);
            let node = node.as_ref();
            let has_value = node.is_some() || matches!(field.absent, Absent::Whole(_));
            if let Some(record) = record.filter(|_| has_value && limits(field).is_some()) {
                let (rank, name) = match term.word.form {
                    _ if is_record => (Rank::OwnField, field.name.to_owned()),
                    ArgumentStyle::Positional => (Rank::Word, term.word.name.to_lowercase()),
                    ArgumentStyle::Named | ArgumentStyle::Tuple => {
                        (Rank::StepField, field.name.to_owned())
                    }
                };
                let (root, route) = (self.root, self.route.clone());
                self.places.push(NumberSite {
                    record,
                    is_basic_action: self.in_basic_action,
                    name,
                    rank,
                    root,
                    route,
                    field,
                    node,
                });
            } else if let Some(node) = node {
                self.visit_node(node, record);
            }
            self.route.pop();
        }
    }

    fn visit_node(&mut self, node: &'a Node, record: Option<&'a str>) {
        if let Some(term) = node.term() {
            self.visit_term(term, record);
        }
        for (index, item) in node.items().iter().enumerate() {
            self.route.push(index);
            self.visit_node(item, record);
            self.route.pop();
        }
    }

    /// The places that `wanted` means, of which there is at least one. The error is advice.
    fn select(mut self, wanted: &CardField) -> Result<Vec<NumberSite<'a>>, String> {
        let CardField { record, field } = wanted;
        let key = |name: &str| name_key(&name.replace('_', " "));
        // An exact name wins over one that matches only with `_` as a space, and then a card wins
        // over the basic action.
        let alike = self
            .records
            .iter()
            .filter(|(name, _)| key(name) == key(record));
        let meant = alike.min_by_key(|&&(name, is_basic_action)| {
            (name_key(name) != name_key(record), is_basic_action)
        });
        let Some(&(meant, is_basic_action)) = meant else {
            let help = did_you_mean(record, self.records.iter().map(|&(name, _)| name));
            return Err(format!(
                "it has no card, minion or hit location \"{record}\"; {help}"
            ));
        };
        self.places.retain(|place| {
            name_key(place.record) == name_key(meant) && place.is_basic_action == is_basic_action
        });
        let is_named = |place: &NumberSite| place.name.replace('_', "") == field.replace('_', "");
        let named = self.places.iter().filter(|place| is_named(place));
        let Some(best) = named.map(|place| (place.root, place.rank)).min() else {
            let mut names: Vec<&str> = self.places.iter().map(|it| it.name.as_str()).collect();
            names.sort_unstable();
            names.dedup();
            return Err(format!(
                "\"{record}\" has no `{field}` written on it. Its numbers are: {}. For the basic \
                 action, write as in {BASIC_ACTION}.damage=2",
                if names.is_empty() {
                    "none".to_owned()
                } else {
                    names.join(", ")
                }
            ));
        };
        self.places
            .retain(|place| is_named(place) && (place.root, place.rank) == best);
        Ok(self.places)
    }
}

/// The least and the most that a field may be, if it is a number.
fn limits(field: &Field) -> Option<(i32, i32)> {
    if let Type::Whole(least, most) = field.ty {
        return Some((least, most));
    }
    let is_number = matches!(field.ty, Type::Accuracy | Type::Amount | Type::FixedAmount);
    is_number.then_some((-MAX_NUMBER, MAX_NUMBER))
}

impl NumberSite<'_> {
    /// Its constant, and the other terms of an amount such as `"1d3 + 1"`.
    fn parts(&self) -> (i32, Vec<Part>) {
        match (self.node.map(|node| &node.value), self.field.absent) {
            (Some(Value::Sum(parts)), _) => {
                let (plain, others): (Vec<_>, _) = parts
                    .iter()
                    .cloned()
                    .partition(|part| part.factors.is_empty());
                (
                    plain
                        .iter()
                        .fold(0, |sum, part| part.times.saturating_add(sum)),
                    others,
                )
            }
            (Some(&Value::Whole(number)), _) | (None, Absent::Whole(number)) => {
                (number, Vec::new())
            }
            _ => (0, Vec::new()),
        }
    }

    fn changed(&self, setting: &Setting) -> Result<Value, String> {
        let (old, mut parts) = self.parts();
        let number = setting.applied_to(old);
        if let Some((least, most)) = limits(self.field)
            && !(least..=most).contains(&number)
        {
            return Err(format!("{} must be from {least} to {most}", setting.knob));
        }
        if !matches!(self.field.ty, Type::Amount | Type::FixedAmount) {
            return Ok(Value::Whole(number));
        }
        if setting.operation != Operation::Add {
            parts.clear();
        }
        parts.push(Part {
            times: number,
            factors: Vec::new(),
        });
        Ok(Value::Sum(parts))
    }
}

/// Applies `setting` to every number that `wanted` means. `roots` are the records of a monster's
/// file and of its libraries.
pub(super) fn change(
    roots: &mut [Term],
    wanted: &CardField,
    setting: &Setting,
) -> Result<(), String> {
    let places = Finder::over(roots).select(wanted)?.into_iter();
    let changes = places.map(|place| Ok((place.changed(setting)?, place.root, place.route)));
    for (value, root, route) in changes.collect::<Result<Vec<_>, String>>()? {
        put(&mut roots[root], &route, value);
    }
    Ok(())
}

fn put(term: &mut Term, route: &[usize], value: Value) {
    let Some((&index, mut rest)) = route.split_first() else {
        return;
    };
    let span: Span = term.span;
    let mut node = term.arguments[index].get_or_insert(Node {
        span,
        value: Value::Bad,
    });
    while let [item, deeper @ ..] = rest {
        node = match &mut node.value {
            Value::List(items) => &mut items[*item],
            Value::Term(inner) => return put(inner, rest, value),
            Value::Whole(_)
            | Value::Flag(_)
            | Value::Text(_)
            | Value::Sum(_)
            | Value::Comparison(_)
            | Value::Bad => {
                return;
            }
        };
        rest = deeper;
    }
    node.value = value;
}

impl CardField {
    /// The routes to the numbers that it means in a monster's own record.
    pub(crate) fn routes_in(&self, monster: &Term) -> Result<Vec<Route>, String> {
        let places = Finder::over(std::slice::from_ref(monster)).select(self)?;
        Ok(places.into_iter().map(|place| place.route).collect())
    }

    /// Its value in a monster's own record, if that is one plain number wherever it is written.
    pub(super) fn value_in(&self, monster: &Term) -> Option<i32> {
        let places = Finder::over(std::slice::from_ref(monster))
            .select(self)
            .ok()?;
        let (first, _) = places.first()?.parts();
        places
            .iter()
            .all(|place| place.parts() == (first, Vec::new()))
            .then_some(first)
    }
}
