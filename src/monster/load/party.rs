//! Loads a party.

use super::logic::survival_action;
use super::{Loader, optional_text};
use crate::format::vocabulary::Group;
use crate::format::{Diagnostics, Reading, Source, Sources, Term, name_key, read};
use crate::monster::{
    Gear, GearEffect, Keywords, MAX_SURVIVORS, Party, Stat, SurvivalAction, Survivor, Weapon,
};

impl Party {
    pub(crate) fn load(source: Source) -> Result<Self, Diagnostics> {
        let sources = Sources::new(source.clone());
        let Reading { record, errors } = read(sources.own(), 0, Group::Party);
        let Some(record) = record else {
            return Err(errors);
        };
        let mut loader = Loader::new(sources, errors);
        let party = Self {
            name: record.text("name").to_owned(),
            flavor: optional_text(&record, "flavor"),
            survival_actions: match record.get("survival_actions") {
                Some(_) => record
                    .terms("survival_actions")
                    .map(survival_action)
                    .collect(),
                None => vec![SurvivalAction::Dodge],
            },
            survivors: loader.survivors(&record),
            source,
        };
        loader.errors.or(party)
    }
}

impl Loader {
    fn survivors(&mut self, party: &Term) -> Vec<Survivor> {
        if party
            .get("survivors")
            .is_some_and(|survivors| survivors.is_empty_list())
        {
            let help = format!("add one, as in {}", Group::Survivor.words()[0].example());
            self.report(
                party.span_of("survivors"),
                "bad-value",
                "a party needs at least one survivor",
                help,
            );
        }
        self.limit(
            party.terms("survivors").map(|record| (record, 1)),
            MAX_SURVIVORS,
            "survivors",
        );
        let mut survivors: Vec<Survivor> = Vec::new();
        for record in party.terms("survivors").take(MAX_SURVIVORS) {
            for items in ["weapons", "gear"] {
                self.limit(
                    record.terms(items).map(|item| (item, 1)),
                    Survivor::MAX_ITEMS,
                    &format!("items in `{items}`"),
                );
            }
            let name = self.enter(record);
            if survivors
                .iter()
                .any(|earlier| name_key(&earlier.name) == name_key(&name))
            {
                self.report(
                    record.span_of("name"),
                    "repeated-name",
                    format!("another survivor is already called \"{name}\""),
                    "rename one of them",
                );
            }
            survivors.push(survivor(name, record));
        }
        survivors
    }
}

fn survivor(name: String, record: &Term) -> Survivor {
    let mut stats = [0; Stat::COUNT];
    for (stat, word) in Stat::PLAIN.into_iter().zip(Group::Stat.names()) {
        if let Some(field) = record.word.field(word) {
            stats[stat.index()] = record.whole(field.name) as i16;
        }
    }
    let armor = record.term("armor").map_or([0; 5], |armor| {
        ["head", "arms", "body", "waist", "legs"].map(|part| armor.whole(part) as i16)
    });
    let weapons = if record.get("weapons").is_some() {
        record.terms("weapons").map(weapon).collect()
    } else {
        vec![bare_hands()]
    };
    Survivor {
        name,
        stats,
        armor,
        weapons,
        gear: record.terms("gear").filter_map(gear).collect(),
    }
}

fn bare_hands() -> Weapon {
    let keywords = Keywords {
        deadly: true,
        ..Keywords::default()
    };
    Weapon {
        name: "Bare Hands".to_owned(),
        speed: 2,
        accuracy: 8,
        strength: 0,
        range: 1,
        keywords,
    }
}

fn weapon(record: &Term) -> Weapon {
    let find = |name| {
        record
            .terms("keywords")
            .find(|keyword| keyword.word.name == name)
    };
    let (has, number) = (
        |name| find(name).is_some(),
        |name| find(name).map_or(0, |keyword| keyword.whole("n")),
    );
    Weapon {
        name: record.text("name").to_owned(),
        speed: record.whole("speed"),
        accuracy: record.whole("accuracy"),
        strength: record.whole("strength"),
        range: record.whole("range"),
        keywords: Keywords {
            deadly: has("Deadly"),
            sharp: has("Sharp"),
            devastating: number("Devastating"),
            savage: has("Savage"),
            paired: has("Paired"),
            slow: has("Slow"),
            cumbersome: has("Cumbersome"),
            block: number("Block"),
            frail: has("Frail"),
            two_handed: has("TwoHanded"),
        },
    }
}

fn gear(record: &Term) -> Option<Gear> {
    let effect = record.term("effect")?;
    let effect = match effect.word.name {
        "Calm" => GearEffect::Calm(effect.whole("roll")),
        "CalmOnPerfectHit" => GearEffect::CalmOnPerfectHit,
        "ScoutAi" => GearEffect::ScoutAi,
        "ScoutLocations" => GearEffect::ScoutLocations,
        "Provoke" => GearEffect::Provoke,
        "Bandage" => GearEffect::Bandage,
        other => super::unloaded(other),
    };
    Some(Gear {
        name: record.text("name").to_owned(),
        effect,
    })
}
