//! Changes to try on a monster without editing its file.

use std::fmt;
use std::str::FromStr;

use super::{Card, CardId, Level, Monster, Tier};
use crate::format::vocabulary::{Group, Type};
use crate::format::{Source, did_you_mean};

/// One of a level's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LevelField {
    Toughness,
    Movement,
    Speed,
    Damage,
    Basic,
    Advanced,
    Legendary,
    Life,
}

impl LevelField {
    pub(crate) const ALL: [Self; 8] = [
        Self::Toughness,
        Self::Movement,
        Self::Speed,
        Self::Damage,
        Self::Basic,
        Self::Advanced,
        Self::Legendary,
        Self::Life,
    ];

    /// Its field in a `Level` record.
    pub(crate) fn field(self) -> &'static str {
        [
            "toughness",
            "movement",
            "speed",
            "damage",
            "basic",
            "advanced",
            "legendary",
            "life",
        ][self as usize]
    }
}

/// A new value for one of a level's numbers, within the limits that a file has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setting {
    pub knob: LevelField,
    pub value: i32,
}

impl Setting {
    pub(crate) fn new(knob: LevelField, value: i32) -> Result<Self, String> {
        match Group::Level.words()[0]
            .field(knob.field())
            .map(|field| field.ty)
        {
            Some(Type::Whole(least, most)) if !(least..=most).contains(&value) => {
                Err(format!("{} must be from {least} to {most}", knob.field()))
            }
            _ => Ok(Self { knob, value }),
        }
    }
}

/// `toughness=9`.
impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (field, value) = text
            .split_once('=')
            .ok_or("write a name and a number, as in toughness=9")?;
        let knob = LevelField::ALL
            .into_iter()
            .find(|knob| knob.field().eq_ignore_ascii_case(field.trim()));
        let knob = knob.ok_or_else(|| {
            format!(
                "`{field}` cannot be set; {}",
                did_you_mean(field, LevelField::ALL.map(LevelField::field))
            )
        })?;
        Self::new(
            knob,
            value
                .trim()
                .parse()
                .map_err(|_| format!("`{value}` is not a whole number"))?,
        )
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.knob.field(), self.value)
    }
}

impl Level {
    /// A level with no life has 0.
    pub(crate) fn get(&self, knob: LevelField) -> i32 {
        match knob {
            LevelField::Toughness => self.toughness,
            LevelField::Movement => self.movement,
            LevelField::Speed => self.speed,
            LevelField::Damage => self.damage,
            LevelField::Basic | LevelField::Advanced | LevelField::Legendary => {
                self.deck[knob as usize - LevelField::Basic as usize] as i32
            }
            LevelField::Life => self.life.unwrap_or(0).into(),
        }
    }

    fn set(&mut self, Setting { knob, value }: Setting) {
        match knob {
            LevelField::Toughness => self.toughness = value,
            LevelField::Movement => self.movement = value,
            LevelField::Speed => self.speed = value,
            LevelField::Damage => self.damage = value,
            LevelField::Basic | LevelField::Advanced | LevelField::Legendary => {
                self.deck[knob as usize - LevelField::Basic as usize] = value as usize
            }
            LevelField::Life => self.life = Some(value as u16),
        }
    }
}

impl Monster {
    /// Applies `settings` to one level, unless that leaves a deck that cannot be dealt.
    pub(crate) fn set(&mut self, level: usize, settings: &[Setting]) -> Result<(), String> {
        let mut changed = self.levels[level].clone();
        settings.iter().for_each(|&setting| changed.set(setting));
        if let Some((_, fault, remedy)) = self.level_faults(&changed).first() {
            return Err(format!("{}: {fault}; {remedy}", changed.name));
        }
        self.levels[level] = changed;
        Ok(())
    }

    /// The names of the cards that [`Self::remove`] has taken out.
    pub(crate) fn removed(&self) -> impl Iterator<Item = &str> {
        self.cards
            .iter()
            .filter(|card| card.copies == 0)
            .map(|card| card.name.as_str())
    }

    /// The numbers of one level that [`Self::set`] has made other than its file has them.
    pub(crate) fn settings(&self, level: usize) -> Vec<Setting> {
        let libraries: Vec<Source> = self.sources.iter().skip(1).cloned().collect();
        let written = Self::load_among(Source::clone(self.sources.own()), &libraries);
        let mut written = written.expect("a monster's own files load again");
        written.remove_like(self);
        let settings = LevelField::ALL.into_iter().map(|knob| Setting {
            knob,
            value: self.levels[level].get(knob),
        });
        settings
            .filter(|it| it.value != written.levels[level].get(it.knob))
            .collect()
    }

    /// Takes out those of its cards that have been taken out of `other`.
    pub(crate) fn remove_like(&mut self, other: &Self) {
        for name in other.removed() {
            if let Ok(card) = self.find_card(name) {
                self.remove(card);
            }
        }
    }

    /// Takes every copy of a card out of the box. Steps that name it then do nothing, and a deck
    /// that cannot be filled without it is that much smaller.
    pub(crate) fn remove(&mut self, card: CardId) {
        self.cards[card] = Card {
            copies: 0,
            ..self.cards[card].blank()
        };
        let cards = &self.cards;
        for level in &mut self.levels {
            [&mut level.in_play, &mut level.top, &mut level.always]
                .into_iter()
                .for_each(|named| named.retain(|&other| other != card));
            for (tier, wanted) in Tier::DEALT.into_iter().zip(&mut level.deck) {
                let boxed: usize = cards
                    .iter()
                    .filter(|card| card.tier == tier)
                    .map(|card| usize::from(card.copies))
                    .sum();
                *wanted = (boxed
                    - level
                        .in_play
                        .iter()
                        .filter(|&&card| cards[card].tier == tier)
                        .count())
                .min(*wanted);
            }
        }
    }
}

impl Card {
    /// The same card, of the same tier and kind, with nothing written on it.
    pub(crate) fn blank(&self) -> Self {
        let (play, finish, if_injured, while_in_play, triggers, discard_on, replaces_basic_action) =
            Default::default();
        Self {
            relentless: false,
            play,
            finish,
            if_injured,
            while_in_play,
            triggers,
            discard_on,
            replaces_basic_action,
            ..self.clone()
        }
    }
}
