//! Loads a party.

use super::{Loader, records, with_fields};
use crate::format::vocabulary::{
    ArmorRecord, GearEffectWord, GearRecord, Group, KeywordWord, PartyRecord, SurvivorRecord,
    WeaponRecord,
};
use crate::format::{Argument, Diagnostics, ParsedRecord, Source, Sources, name_key, read};
use crate::monster::{
    Gear, GearEffect, Keywords, MAX_SURVIVORS, Party, Stat, SurvivalAction, Survivor, Weapon,
};

impl Party {
    pub(crate) fn load(source: Source) -> Result<Self, Diagnostics> {
        let sources = Sources::new(source.clone());
        let ParsedRecord { record, errors } = read(sources.own(), 0, Group::Party);
        let Some((_, record)) = record.as_ref().and_then(with_fields::<PartyRecord<_>>) else {
            return Err(errors);
        };
        let mut loader = Loader::new(sources, errors);
        let party = Self {
            name: record.name.text().to_owned(),
            flavor: record.flavor.optional_text(),
            survival_actions: match record.survival_actions.given() {
                Some(actions) => actions.words().collect(),
                None => vec![SurvivalAction::Dodge],
            },
            survival_limit: record.survival_limit.given().map(Argument::whole),
            survivors: loader.survivors(record.survivors),
            source,
        };
        loader.errors.or(party)
    }
}

impl Loader {
    fn survivors(&mut self, written: Argument) -> Vec<Survivor> {
        if written.is_empty_list() {
            let help = format!("add one, as in {}", Group::Survivor.words()[0].example());
            self.report(
                written.span,
                "bad-value",
                "a party needs at least one survivor",
                help,
            );
        }
        self.limit_items(written, MAX_SURVIVORS, "survivors");
        let mut survivors: Vec<Survivor> = Vec::new();
        for (term, record) in records::<SurvivorRecord<_>>(written).take(MAX_SURVIVORS) {
            self.limit_items(record.weapons, Survivor::MAX_ITEMS, "items in `weapons`");
            self.limit_items(record.gear, Survivor::MAX_ITEMS, "items in `gear`");
            let name = self.enter(term, record.name);
            if survivors
                .iter()
                .any(|earlier| name_key(&earlier.name) == name_key(&name))
            {
                let message = format!("another survivor is already called \"{name}\"");
                self.report(
                    record.name.span,
                    "repeated-name",
                    message,
                    "rename one of them",
                );
            }
            survivors.push(survivor(name, record));
        }
        survivors
    }
}

fn survivor(name: String, record: SurvivorRecord<Argument>) -> Survivor {
    let mut stats = [0; Stat::COUNT];
    for (stat, written) in [
        (Stat::Movement, record.movement),
        (Stat::Accuracy, record.accuracy),
        (Stat::Strength, record.strength),
        (Stat::Evasion, record.evasion),
        (Stat::Luck, record.luck),
        (Stat::Speed, record.speed),
        (Stat::Survival, record.survival),
        (Stat::Insanity, record.insanity),
        (Stat::Courage, record.courage),
        (Stat::Understanding, record.understanding),
        (Stat::HuntXp, record.hunt_xp),
    ] {
        stats[stat.index()] = written.whole() as i16;
    }
    let mut weapons: Vec<Weapon> = record.weapons.words().map(weapon).collect();
    let hands = Weapon {
        is_unlisted: !weapons.is_empty(),
        ..bare_hands()
    };
    let has_hands = weapons
        .iter()
        .any(|weapon| name_key(&weapon.name) == name_key(&hands.name));
    if !has_hands && !record.weapons.is_empty_list() {
        weapons.push(hands);
    }
    Survivor {
        name,
        stats,
        armor: record.armor.word().map_or([0; 5], armor),
        weapons,
        gear: record.gear.words().filter_map(gear).collect(),
    }
}

/// Armor points by [`BodyPart`](crate::monster::BodyPart).
fn armor(record: ArmorRecord<Argument>) -> [i16; 5] {
    [
        record.head,
        record.arms,
        record.body,
        record.waist,
        record.legs,
    ]
    .map(|points| points.whole() as i16)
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
        is_unlisted: false,
    }
}

fn weapon(record: WeaponRecord<Argument>) -> Weapon {
    let reach = record.keywords.words().find_map(|word| {
        let KeywordWord::<Argument>::Reach(spaces) = word else {
            return None;
        };
        Some(spaces)
    });
    Weapon {
        name: record.name.text().to_owned(),
        speed: record.speed.whole(),
        accuracy: record.accuracy.whole(),
        strength: record.strength.whole(),
        range: reach.unwrap_or(record.range).whole(),
        is_unlisted: false,
        keywords: keywords(record.keywords),
    }
}

/// Of a keyword with a number that is written twice, the first counts.
fn keywords(written: Argument) -> Keywords {
    let mut keywords = Keywords::default();
    let words: Vec<KeywordWord<Argument>> = written.words().collect();
    for word in words.into_iter().rev() {
        match word {
            KeywordWord::Deadly => keywords.deadly = true,
            KeywordWord::Sharp => keywords.sharp = true,
            KeywordWord::Devastating(wounds) => keywords.devastating = wounds.whole(),
            KeywordWord::Savage => keywords.savage = true,
            KeywordWord::Paired => keywords.paired = true,
            KeywordWord::Slow => keywords.slow = true,
            KeywordWord::Cumbersome => keywords.cumbersome = true,
            KeywordWord::Block(hits) => keywords.block = hits.whole(),
            KeywordWord::Frail => keywords.frail = true,
            KeywordWord::TwoHanded => keywords.two_handed = true,
            KeywordWord::Reach(_) => keywords.reach = true,
            KeywordWord::Unwieldy => keywords.unwieldy = true,
            KeywordWord::EarlyIron => keywords.early_iron = true,
            KeywordWord::Deflect(hits) => keywords.deflect = hits.whole(),
        }
    }
    keywords
}

fn gear(record: GearRecord<Argument>) -> Option<Gear> {
    let effect = match record.effect.word()? {
        GearEffectWord::<Argument>::Calm(roll) => GearEffect::Calm(roll.whole()),
        GearEffectWord::CalmOnPerfectHit => GearEffect::CalmOnPerfectHit,
        GearEffectWord::ScoutAi => GearEffect::ScoutAi,
        GearEffectWord::ScoutLocations => GearEffect::ScoutLocations,
        GearEffectWord::Provoke => GearEffect::Provoke,
        GearEffectWord::Bandage => GearEffect::Bandage,
    };
    Some(Gear {
        name: record.name.text().to_owned(),
        effect,
    })
}
