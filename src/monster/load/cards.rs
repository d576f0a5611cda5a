//! Loads AI cards, own and borrowed, and hit locations.

use std::collections::HashSet;

use super::{Loader, allows, optional_text};
use crate::format::vocabulary::{Named, Type};
use crate::format::{Term, name_key};
use crate::monster::{Card, CardKind, HitLocation, IdVec, LocationId, MAX_CARDS, Tier, Trigger};

/// How many blank hit locations a monster with none of its own gets.
const BLANK_LOCATIONS: u8 = 20;

pub(super) struct Gathered<'a> {
    pub record: &'a Term,
    /// The author of the library that it is borrowed from.
    lender: Option<&'a str>,
}

/// The monster's cards, then its libraries'. A library's Special card comes only if it is named,
/// so that a large library of traits costs a monster nothing.
pub(super) fn gather<'a>(monster: &'a Term, libraries: &'a [Term]) -> Vec<Gathered<'a>> {
    let mut cards: Vec<_> = monster
        .terms("cards")
        .map(|record| Gathered {
            record,
            lender: None,
        })
        .collect();
    let lent = libraries.iter().flat_map(|library| {
        library.terms("cards").map(|record| Gathered {
            record,
            lender: Some(library.text("author")),
        })
    });
    let mut offered: Vec<_> = lent
        .map(|card| (name_key(card.record.text("name")), card))
        .collect();
    let own: HashSet<String> = cards
        .iter()
        .map(|card| name_key(card.record.text("name")))
        .collect();
    let mut named = HashSet::new();
    let mut unread = vec![monster];
    while let Some(record) = unread.pop().filter(|_| cards.len() <= MAX_CARDS) {
        record.walk(&mut |field, node| {
            if *field.ty.item() == Type::Name(Named::Card) {
                named.insert(name_key(node.text()));
            }
        });
        let wanted = |(key, card): &mut (String, Gathered)| {
            card.record.choice("tier") != "Special" || (named.contains(key) && !own.contains(key))
        };
        for (_, card) in offered.extract_if(.., wanted) {
            unread.push(card.record);
            cards.push(card);
        }
    }
    cards
}

impl Loader {
    pub(super) fn card(&mut self, &Gathered { record, lender }: &Gathered) -> Card {
        Card {
            name: self.enter(record),
            tier: match record.choice("tier") {
                "Advanced" => Tier::Advanced,
                "Legendary" => Tier::Legendary,
                "Special" => Tier::Special,
                _ => Tier::Basic,
            },
            kind: match record.choice("kind") {
                "Mood" => CardKind::Mood,
                "Trait" => CardKind::Trait,
                "Duration" => CardKind::Duration,
                "Repeat" => CardKind::Repeat,
                _ => CardKind::Normal,
            },
            copies: record.whole("copies") as u8,
            relentless: record.flag("relentless"),
            play: self.steps(record, "play"),
            finish: self.steps(record, "finish"),
            if_injured: record
                .terms("if_injured")
                .map(|case| {
                    (
                        self.id(case, "injury", Named::Injury),
                        self.steps(case, "play"),
                    )
                })
                .collect(),
            while_in_play: self.modifiers(record, "while_in_play"),
            triggers: record
                .terms("triggers")
                .filter_map(|trigger| self.trigger(trigger))
                .collect(),
            discard_on: record
                .terms("discard_on")
                .map(|event| self.event(event))
                .collect(),
            replaces_basic_action: self.optional_steps(record, "replaces_basic_action"),
            flavor: optional_text(record, "flavor"),
            credit: optional_text(record, "credit").or(lender.map(str::to_owned)),
            art: optional_text(record, "art"),
            allow: allows(record),
            span: record.span,
        }
    }

    fn trigger(&mut self, record: &Term) -> Option<Trigger> {
        let when = record.term("when").map(|when| self.condition(when));
        let play = self.steps(record, "play");
        Some(Trigger {
            on: self.event(record.term("on")?),
            when,
            play,
        })
    }

    pub(super) fn hit_locations(&mut self, monster: &Term) -> IdVec<LocationId, HitLocation> {
        let mut locations: IdVec<_, _> = monster
            .terms("hit_locations")
            .map(|record| self.hit_location(record))
            .collect();
        if locations.is_empty() {
            locations.push(HitLocation {
                name: "Hide".to_owned(),
                copies: BLANK_LOCATIONS,
                span: monster.span,
                ..HitLocation::default()
            });
        }
        locations
    }

    fn hit_location(&mut self, record: &Term) -> HitLocation {
        HitLocation {
            name: self.enter(record),
            copies: record.whole("copies") as u8,
            trap: self.optional_steps(record, "trap"),
            first_strike: record.flag("first_strike"),
            impervious: record.flag("impervious"),
            super_dense: record.flag("super_dense"),
            toughness: record.whole("toughness"),
            on_wound: self.steps(record, "on_wound"),
            on_failure: self.steps(record, "on_failure"),
            reflex: self.steps(record, "reflex"),
            critical: self.optional_steps(record, "critical"),
            persistent_injury: record
                .get("persistent_injury")
                .map(|name| self.intern(Named::Injury, name.text(), name.span)),
            set_aside: record.flag("set_aside"),
            tags: record
                .items("tags")
                .iter()
                .map(|tag| self.intern(Named::Tag, tag.text(), tag.span))
                .collect(),
            flavor: optional_text(record, "flavor"),
            art: optional_text(record, "art"),
            span: record.span,
        }
    }
}
