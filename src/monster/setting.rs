//! One number of a monster, and a new value to try for it: `toughness=9`, `Snap.damage+=1`.

use std::fmt;
use std::str::FromStr;

use crate::format::vocabulary::{Group, Type};
use crate::text::{did_you_mean, one_line};

/// One of a level's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

    /// Refuses a `value` that a file could not have.
    pub(super) fn check(self, value: i32) -> Result<(), String> {
        match Group::Level.words()[0]
            .field(self.field())
            .map(|field| field.ty)
        {
            Some(Type::Whole(least, most)) if !(least..=most).contains(&value) => {
                Err(format!("{} must be from {least} to {most}", self.field()))
            }
            _ => Ok(()),
        }
    }
}

/// A number on a card, a minion, a hit location or the basic action. It holds at every level.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardField {
    pub record: String,
    pub field: String,
}

/// A number that can be changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Knob {
    Level(LevelField),
    Card(CardField),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    /// `=`, or `:=` before a sign.
    Replace,
    /// `+=`, or `-=` with the value negated.
    Add,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub knob: Knob,
    pub operation: Operation,
    pub value: i32,
}

impl Setting {
    /// A new value for a level's number, if it is within the limits that a file has.
    pub(crate) fn new(field: LevelField, value: i32) -> Result<Self, String> {
        field
            .check(value)
            .map(|()| Self::replacing(Knob::Level(field), value))
    }

    pub(crate) fn replacing(knob: Knob, value: i32) -> Self {
        Self {
            knob,
            operation: Operation::Replace,
            value,
        }
    }

    pub(crate) fn is_on_card(&self) -> bool {
        matches!(self.knob, Knob::Card(_))
    }

    /// What it makes of the `old` value.
    pub(super) fn applied_to(&self, old: i32) -> i32 {
        match self.operation {
            Operation::Replace => self.value,
            Operation::Add => old.saturating_add(self.value),
        }
    }

    /// Reads one from a saved fight, where `speed=-1` can only set the speed to -1.
    pub(crate) fn from_saved(text: &str) -> Result<Self, String> {
        match text.rsplit_once("=-") {
            Some((name, number)) if !name.ends_with(['+', '-', ':']) && !number.contains('=') => {
                format!("{name}:=-{number}").parse()
            }
            _ => text.parse(),
        }
    }
}

impl FromStr for Knob {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((record, field)) = text.rsplit_once('.') {
            let (record, field) = (one_line(record), one_line(field).to_lowercase());
            return Ok(Self::Card(CardField { record, field }));
        }
        let is_named = |field: &LevelField| field.field().eq_ignore_ascii_case(text.trim());
        LevelField::ALL
            .into_iter()
            .find(is_named)
            .map(Self::Level)
            .ok_or_else(|| {
                let help = did_you_mean(text, LevelField::ALL.map(LevelField::field));
                format!("`{text}` cannot be set; {help} (for a card, write as in Snap.damage=2)")
            })
    }
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, number) = text
            .rsplit_once('=')
            .ok_or("write a name and a number, as in toughness=9, speed+=1 or Snap.damage=2")?;
        let (name, number) = (name.trim(), number.trim());
        let knob = name.strip_suffix(['+', '-', ':']).unwrap_or(name).parse()?;
        let value: i32 = number
            .parse()
            .map_err(|_| format!("`{number}` is not a whole number"))?;
        let (operation, value) = match name.chars().last() {
            Some('+') => (Operation::Add, value),
            Some('-') => (Operation::Add, value.saturating_neg()),
            Some(':') => (Operation::Replace, value),
            _ if number.starts_with(['+', '-']) => {
                let size = value.unsigned_abs();
                let exactly = if value < 0 { ":=" } else { "=" };
                return Err(format!(
                    "that could change {knob} or replace it. Write {knob}+={size} to add, \
                     {knob}-={size} to subtract, or {knob}{exactly}{value} to make it {value}"
                ));
            }
            _ => (Operation::Replace, value),
        };
        if let Knob::Level(field) = knob
            && operation != Operation::Add
        {
            field.check(value)?;
        }
        Ok(Self {
            knob,
            operation,
            value,
        })
    }
}

impl fmt::Display for Knob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(field) => f.write_str(field.field()),
            Self::Card(CardField { record, field }) => write!(f, "{record}.{field}"),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { knob, value, .. } = self;
        match self.operation {
            Operation::Replace if *value < 0 => write!(f, "{knob}:={value}"),
            Operation::Replace => write!(f, "{knob}={value}"),
            Operation::Add if *value < 0 => write!(f, "{knob}-={}", value.unsigned_abs()),
            Operation::Add => write!(f, "{knob}+={value}"),
        }
    }
}
