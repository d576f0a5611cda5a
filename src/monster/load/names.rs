//! Turns names into ids, and holds what else a load needs to remember.

use std::collections::HashMap;

use super::cards::Gathered;
use crate::format::vocabulary::Named;
use crate::format::{Diagnostics, Node, Sources, Span, Term, did_you_mean, name_key};
use crate::monster::ids::Id;
use crate::monster::{
    Filter, MAX_COUNTERS, MAX_LOCATIONS, MAX_MARKS, MAX_MINIONS, MAX_PIECES, MAX_TRACKS, MAX_ZONES,
    Names,
};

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
    pub lends: bool,
    indexes: HashMap<(Named, String), usize>,
    declared: HashMap<Named, Vec<String>>,
}

impl Loader {
    pub(crate) fn new(sources: Sources, errors: Diagnostics) -> Self {
        let (names, default_target, indexes, declared) = Default::default();
        Self {
            sources,
            errors,
            within: None,
            names,
            default_target,
            unknown_card: false,
            lends: false,
            indexes,
            declared,
        }
    }

    pub(crate) fn report(
        &mut self,
        span: Span,
        code: &'static str,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) {
        self.errors.push(
            self.sources
                .error(span, code, message)
                .help(help)
                .within(self.within.as_deref()),
        );
    }

    /// Makes `record` the one that errors are in, and returns its name.
    pub(crate) fn enter(&mut self, record: &Term) -> String {
        let name = record.text("name");
        self.within = Some(record.group.titled(name));
        name.to_owned()
    }

    /// Reports the record whose count takes the total past `most`.
    pub(crate) fn limit<'a>(
        &mut self,
        counts: impl Iterator<Item = (&'a Term, usize)>,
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
            self.report(
                record.span,
                "limit",
                format!("this goes past the limit of {most} {of}"),
                "remove some",
            );
        }
    }

    /// Learns the name of every record that steps can refer to.
    pub(crate) fn declare_all(&mut self, monster: &Term, cards: &[Gathered]) {
        self.declare(Named::Card, cards.iter().map(|card| card.record));
        let lists = [
            (
                Named::HitLocation,
                "hit_locations",
                MAX_LOCATIONS,
                "hit locations",
            ),
            (Named::Zone, "zones", MAX_ZONES, "zones"),
            (Named::Minion, "minions", MAX_MINIONS, "kinds of minion"),
            (Named::Terrain, "terrain", MAX_PIECES, "kinds of terrain"),
        ];
        for (kind, field, most, of) in lists {
            let count = |record: &Term| {
                if kind == Named::HitLocation {
                    record.whole("copies") as usize
                } else {
                    1
                }
            };
            self.limit(
                monster.terms(field).map(|record| (record, count(record))),
                most,
                of,
            );
            self.declare(kind, monster.terms(field));
        }
    }

    pub(crate) fn declare<'a>(&mut self, kind: Named, records: impl Iterator<Item = &'a Term>) {
        for (index, record) in records.enumerate() {
            let name = record.text("name");
            self.declared.entry(kind).or_default().push(name.to_owned());
            if *self.indexes.entry((kind, name_key(name))).or_insert(index) != index
                && !name.is_empty()
            {
                let message = format!("another {} is already called \"{name}\"", kind.noun());
                let help = if matches!(kind, Named::Card | Named::HitLocation) {
                    "rename one, or give the first more `copies`"
                } else {
                    "rename one of them"
                };
                self.report(record.span_of("name"), "repeated-name", message, help);
            }
        }
    }

    /// The id of the record that `name` refers to.
    pub(crate) fn find<I: Id>(&mut self, kind: Named, name: Option<&Node>) -> I {
        let index = name
            .filter(|name| !name.text().is_empty())
            .and_then(|name| {
                let found = self.indexes.get(&(kind, name_key(name.text()))).copied();
                if found.is_none() && !self.lends && !self.errors.is_full() {
                    let help = did_you_mean(
                        name.text(),
                        self.declared
                            .get(&kind)
                            .into_iter()
                            .flatten()
                            .map(String::as_str),
                    );
                    self.report(
                        name.span,
                        "unknown-name",
                        format!("there is no {} called \"{}\"", kind.noun(), name.text()),
                        help,
                    );
                }
                found
            });
        self.unknown_card |= index.is_none() && kind == Named::Card;
        I::from_index(index.unwrap_or(0))
    }

    /// The id of a track, counter or the like, which exists from the first time that it is named.
    pub(crate) fn intern<I: Id>(&mut self, kind: Named, name: &str, span: Span) -> I {
        let key = (kind, name_key(name));
        if let Some(&index) = self.indexes.get(&key) {
            return I::from_index(index);
        }
        let (names, name) = (&mut self.names, name.to_owned());
        let (index, most) = match kind {
            Named::Track => (names.tracks.push(name).index(), MAX_TRACKS),
            Named::Counter => (names.counters.push(name).index(), MAX_COUNTERS),
            Named::Mark => (names.marks.push(name).index(), MAX_MARKS),
            Named::Signal => (names.signals.push(name).index(), usize::MAX),
            Named::Injury => (names.injuries.push(name).index(), usize::MAX),
            _ => (names.tags.push(name).index(), usize::MAX),
        };
        if index == most && !self.lends {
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
        self.indexes.insert(key, index);
        I::from_index(index)
    }

    /// The id that a term's field of [`Type::Name`](crate::format::vocabulary::Type::Name) stands for.
    pub(crate) fn id<I: Id>(&mut self, term: &Term, field: &str, kind: Named) -> I {
        match kind {
            Named::Card | Named::HitLocation | Named::Zone | Named::Minion | Named::Terrain => {
                self.find(kind, term.get(field))
            }
            _ => self.intern(kind, term.text(field), term.span_of(field)),
        }
    }
}
