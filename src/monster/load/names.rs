//! Turns names into ids, and holds what else a load needs to remember.

use std::collections::HashMap;

use crate::format::vocabulary::Named;
use crate::format::{Argument, Diagnostics, Sources, Span, Term, did_you_mean, name_key};
use crate::monster::ids::Id;
use crate::monster::{Filter, MAX_COUNTERS, MAX_MARKS, MAX_TRACKS, Names};

#[derive(Default)]
struct NameIndex {
    /// Each name's place in its kind's list, by [`name_key`].
    places: HashMap<(Named, String), usize>,
    /// The names of the records of each kind, as they were written.
    declared: HashMap<Named, Vec<String>>,
}

pub(super) struct Loader {
    pub sources: Sources,
    pub errors: Diagnostics,
    /// The record being loaded, for its errors.
    pub within: Option<String>,
    pub names: Names,
    pub default_target: Vec<Vec<Filter>>,
    /// Some card was named that does not exist, so another stands in for it.
    pub unknown_card: bool,
    /// The cards are a library's, checked without a monster.
    pub is_library: bool,
    index: NameIndex,
}

impl Loader {
    pub(super) fn new(sources: Sources, errors: Diagnostics) -> Self {
        Self {
            sources,
            errors,
            within: None,
            names: Names::default(),
            default_target: Vec::new(),
            unknown_card: false,
            is_library: false,
            index: NameIndex::default(),
        }
    }

    pub(super) fn report(
        &mut self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) {
        let error = self.sources.error(span, code, message).help(help);
        self.errors.push(error.within(self.within.as_deref()));
    }

    /// Makes `record` the one that errors are in, and returns its name.
    pub(super) fn enter(&mut self, record: &Term, name: Argument) -> String {
        self.within = Some(record.group.titled(name.text()));
        name.text().to_owned()
    }

    /// Reports the record whose count takes the total past `most`.
    pub(super) fn limit<'a>(
        &mut self,
        counts: impl IntoIterator<Item = (&'a Term, usize)>,
        most: usize,
        of: &str,
    ) {
        let mut total = 0;
        let over = counts.into_iter().find(|&(_, count)| {
            total += count;
            total > most
        });
        if let Some((record, _)) = over {
            self.within = None;
            let message = format!("this goes past the limit of {most} {of}");
            self.report(record.span, "limit", message, "remove some");
        }
    }

    /// Reports the item that makes `list` longer than `most`.
    pub(super) fn limit_items(&mut self, list: Argument, most: usize, of: &str) {
        self.limit(list.terms().map(|item| (item, 1)), most, of);
    }

    /// Learns the names of some records, so that steps can refer to them.
    pub(super) fn declare<'a>(&mut self, kind: Named, records: impl Iterator<Item = &'a Term>) {
        for (place, record) in records.enumerate() {
            let name = record.name();
            self.index
                .declared
                .entry(kind)
                .or_default()
                .push(name.to_owned());
            let first = *self
                .index
                .places
                .entry((kind, name_key(name)))
                .or_insert(place);
            if first != place && !name.is_empty() {
                let message = format!("another {} is already called \"{name}\"", kind.noun());
                let help = if matches!(kind, Named::Card | Named::HitLocation) {
                    "rename one, or give the first more `copies`"
                } else {
                    "rename one of them"
                };
                let span = record
                    .argument("name")
                    .map_or(record.span, |name| name.span);
                self.report(span, "repeated-name", message, help);
            }
        }
    }

    pub(super) fn id<I: Id>(&mut self, name: Argument) -> I {
        self.id_of(name.text(), name.span)
    }

    pub(super) fn ids<I: Id>(&mut self, names: Argument) -> Vec<I> {
        names
            .items()
            .iter()
            .map(|name| self.id_of(name.text(), name.span))
            .collect()
    }

    /// The id that `name` stands for. A track, a counter or the like exists from the first time
    /// that it is named. Anything else must have been declared.
    pub(super) fn id_of<I: Id>(&mut self, name: &str, span: Span) -> I {
        let (kind, key) = (I::NAMES, (I::NAMES, name_key(name)));
        if let Some(&place) = self.index.places.get(&key) {
            return I::from_index(place);
        }
        let (names, owned) = (&mut self.names, name.to_owned());
        let (place, most) = match kind {
            Named::Track => (names.tracks.push(owned).index(), MAX_TRACKS),
            Named::Counter => (names.counters.push(owned).index(), MAX_COUNTERS),
            Named::Mark => (names.marks.push(owned).index(), MAX_MARKS),
            Named::Signal => (names.signals.push(owned).index(), usize::MAX),
            Named::Injury => (names.injuries.push(owned).index(), usize::MAX),
            Named::Tag => (names.tags.push(owned).index(), usize::MAX),
            Named::Card
            | Named::Zone
            | Named::Minion
            | Named::Terrain
            | Named::HitLocation
            | Named::Lint
            | Named::Party
            | Named::Keyword
            | Named::Path
            | Named::Space => {
                self.report_unknown(kind, name, span);
                return I::from_index(0);
            }
        };
        if place == most && !self.is_library {
            let message = format!(
                "this goes past the limit of {most} kinds of {}",
                kind.noun()
            );
            self.report(
                span,
                "limit",
                message,
                "use fewer, and check that no name is misspelt",
            );
        }
        self.index.places.insert(key, place);
        I::from_index(place)
    }

    /// An empty name has been reported already, and a library may name what only a monster has.
    fn report_unknown(&mut self, kind: Named, name: &str, span: Span) {
        self.unknown_card |= kind == Named::Card;
        if name.is_empty() || self.is_library || self.errors.is_full() {
            return;
        }
        let declared = self.index.declared.get(&kind).into_iter().flatten();
        let help = did_you_mean(name, declared.map(String::as_str));
        let message = format!("there is no {} called \"{name}\"", kind.noun());
        self.report(span, "unknown-name", message, help);
    }
}
