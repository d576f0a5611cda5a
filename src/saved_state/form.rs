//! Two-way serialisation: the same calls on a `FieldCodec` either write named fields or read them.

use std::fmt::Display;
use std::ops::{BitOr, RangeInclusive, Sub};

use serde_json::Value;

use super::names::SaveName;
use super::values::Saved;
use crate::engine::Matchup;

pub(crate) type Fields = serde_json::Map<String, Value>;

/// The error says which field is wrong, and how. Writing never fails.
pub(crate) type CodecResult = Result<(), String>;

pub(crate) fn require(holds: bool, otherwise: &str) -> CodecResult {
    if holds {
        Ok(())
    } else {
        Err(otherwise.to_owned())
    }
}

pub(crate) struct FieldCodec<'a> {
    pub matchup: &'a Matchup,
    mode: Mode<'a>,
}

enum Mode<'a> {
    Writing(Fields),
    Reading {
        fields: &'a Fields,
        /// Whether `fields` describe the whole value, rather than changes to it.
        is_whole: bool,
        keys_read: Vec<&'a str>,
    },
}

impl<'a> FieldCodec<'a> {
    /// Runs `fill` in writing mode, and returns the fields that it has written.
    pub(crate) fn write(
        matchup: &Matchup,
        fill: impl FnOnce(&mut FieldCodec) -> CodecResult,
    ) -> Fields {
        let mode = Mode::Writing(Fields::new());
        let mut form = FieldCodec { matchup, mode };
        fill(&mut form).expect("only reading a form can fail");
        match form.mode {
            Mode::Writing(fields) => fields,
            Mode::Reading { .. } => unreachable!("a form keeps its mode"),
        }
    }

    /// Runs `fill` in reading mode, over `fields`. A field that is not among them keeps its value,
    /// and one that `fill` does not know is an error.
    pub(crate) fn read(
        matchup: &'a Matchup,
        fields: &'a Fields,
        is_whole: bool,
        fill: impl FnOnce(&mut FieldCodec) -> CodecResult,
    ) -> CodecResult {
        let mode = Mode::Reading {
            fields,
            is_whole,
            keys_read: Vec::new(),
        };
        let mut form = FieldCodec { matchup, mode };
        fill(&mut form)?;
        let Mode::Reading { keys_read, .. } = form.mode else {
            unreachable!("a form keeps its mode")
        };
        match fields.keys().find(|key| !keys_read.contains(&key.as_str())) {
            Some(key) => Err(format!("there is no such thing as \"{key}\"")),
            None => Ok(()),
        }
    }

    pub(crate) fn is_reading(&self) -> bool {
        matches!(self.mode, Mode::Reading { .. })
    }

    fn is_reading_whole(&self) -> bool {
        matches!(self.mode, Mode::Reading { is_whole: true, .. })
    }

    /// The value to read for `key`, if there is one.
    fn take(&mut self, key: &str) -> Option<&'a Value> {
        let Mode::Reading {
            fields, keys_read, ..
        } = &mut self.mode
        else {
            return None;
        };
        // One moment of a playtest changes very few fields, so a linear search beats hashing.
        let (key, value) = fields.iter().find(|(other, _)| *other == key)?;
        keys_read.push(key);
        Some(value)
    }

    fn parse<T: Saved>(&self, key: &str, value: &Value) -> Result<T, String> {
        T::from_value(value, self.matchup).ok_or_else(|| cannot_be(key, value))
    }

    pub(crate) fn field<T: Saved>(&mut self, key: &str, place: &mut T) -> CodecResult {
        if let Mode::Writing(fields) = &mut self.mode {
            fields.insert(key.to_owned(), place.to_value(self.matchup));
        } else if let Some(value) = self.take(key) {
            *place = self.parse(key, value)?;
        }
        Ok(())
    }

    /// A field that is refused if it is outside `range`.
    pub(crate) fn number<T: Saved + PartialOrd + Display>(
        &mut self,
        key: &str,
        place: &mut T,
        range: RangeInclusive<T>,
    ) -> CodecResult {
        self.field(key, place)?;
        if self.is_reading() && !range.contains(place) {
            return Err(cannot_be(key, place));
        }
        Ok(())
    }

    /// A field that is left out while it is zero, false, empty or none.
    pub(crate) fn sparse<T: Saved + Default + PartialEq>(
        &mut self,
        key: &str,
        place: &mut T,
    ) -> CodecResult {
        if !self.is_reading() && *place != T::default() {
            return self.field(key, place);
        }
        match self.take(key) {
            Some(Value::Null) => *place = T::default(),
            Some(value) => *place = self.parse(key, value)?,
            None if self.is_reading_whole() => *place = T::default(),
            None => {}
        }
        Ok(())
    }

    /// A set, with a field for each member, so that a change names only those that come or go.
    pub(crate) fn set<S, T, I>(
        &mut self,
        key: &str,
        set: &mut S,
        members: fn(S) -> I,
    ) -> CodecResult
    where
        S: Copy + Default + BitOr<T, Output = S> + Sub<T, Output = S>,
        T: SaveName,
        I: Iterator<Item = T>,
    {
        let matchup = self.matchup;
        if let Mode::Writing(fields) = &mut self.mode {
            let members = members(*set).map(|it| (it.name(matchup).into_owned(), true.into()));
            fields.insert(key.to_owned(), Value::Object(members.collect()));
        }
        let Some(value) = self.take(key) else {
            return Ok(());
        };
        if self.is_reading_whole() {
            *set = S::default();
        }
        for (name, is_member) in value.as_object().ok_or_else(|| cannot_be(key, value))? {
            let member = T::from_name(name, matchup)
                .ok_or_else(|| format!("{key}: there is no such thing as \"{name}\""))?;
            *set = if self.parse(name, is_member)? {
                *set | member
            } else {
                *set - member
            };
        }
        Ok(())
    }

    /// A group of fields. `fill` is not called to read a group in which nothing has changed.
    pub(crate) fn section(
        &mut self,
        key: &str,
        fill: impl FnOnce(&mut FieldCodec) -> CodecResult,
    ) -> CodecResult {
        if let Mode::Writing(fields) = &mut self.mode {
            fields.insert(key.to_owned(), FieldCodec::write(self.matchup, fill).into());
            return Ok(());
        }
        match self.take(key) {
            Some(value) => self.read_section(key, value, self.is_reading_whole(), fill),
            None => Ok(()),
        }
    }

    /// A group of fields for something that may be absent. One that appears is read into `blank`.
    pub(crate) fn optional_section<T>(
        &mut self,
        key: &str,
        place: &mut Option<T>,
        blank: T,
        fill: fn(&mut T, &mut FieldCodec) -> CodecResult,
    ) -> CodecResult {
        if let (false, Some(present)) = (self.is_reading(), place.as_mut()) {
            return self.section(key, |form| fill(present, form));
        }
        match self.take(key) {
            Some(Value::Null) => *place = None,
            Some(value) => {
                let is_whole = self.is_reading_whole() || place.is_none();
                let present = place.get_or_insert(blank);
                self.read_section(key, value, is_whole, |form| fill(present, form))?;
            }
            None if self.is_reading_whole() => *place = None,
            None => {}
        }
        Ok(())
    }

    fn read_section(
        &self,
        key: &str,
        value: &Value,
        is_whole: bool,
        fill: impl FnOnce(&mut FieldCodec) -> CodecResult,
    ) -> CodecResult {
        let fields = value.as_object().ok_or_else(|| cannot_be(key, value))?;
        FieldCodec::read(self.matchup, fields, is_whole, fill)
            .map_err(|why| format!("{key}: {why}"))
    }

    /// Fails a read unless `holds`. Writing is never checked.
    pub(crate) fn check(&self, holds: bool, otherwise: &str) -> CodecResult {
        require(holds || !self.is_reading(), otherwise)
    }
}

fn cannot_be(key: &str, value: impl Display) -> String {
    let shown: String = value.to_string().chars().take(80).collect();
    format!("\"{key}\" cannot be {shown}")
}

/// The difference between two positions: the fields that, read over `old`, give `new`.
pub(crate) fn changed_fields(old: &Fields, new: &Fields) -> Fields {
    let mut changes = Fields::new();
    for (key, value) in new {
        let change = match (old.get(key), value) {
            (Some(before), _) if before == value => continue,
            (Some(Value::Object(before)), Value::Object(after)) => {
                changed_fields(before, after).into()
            }
            _ => value.clone(),
        };
        changes.insert(key.clone(), change);
    }
    for (key, before) in old.iter().filter(|(key, _)| !new.contains_key(*key)) {
        let removed = match before {
            Value::Bool(_) => Value::Bool(false),
            _ => Value::Null,
        };
        changes.insert(key.clone(), removed);
    }
    changes
}
