//! The values that a field of a save can hold: flags, numbers, names, and lists of them.

use serde_json::Value;

use super::names::SaveName;
use crate::engine::Matchup;

pub(crate) trait Saved {
    fn to_value(&self, matchup: &Matchup) -> Value;

    /// None if `value` is of the wrong kind, or names something that the fight does not have.
    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self>
    where
        Self: Sized;
}

impl<T: SaveName> Saved for T {
    fn to_value(&self, matchup: &Matchup) -> Value {
        self.name(matchup).into()
    }

    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self> {
        Self::from_name(value.as_str()?, matchup)
    }
}

impl Saved for bool {
    fn to_value(&self, _: &Matchup) -> Value {
        Value::Bool(*self)
    }

    fn from_value(value: &Value, _: &Matchup) -> Option<Self> {
        value.as_bool()
    }
}

impl Saved for String {
    fn to_value(&self, _: &Matchup) -> Value {
        self.as_str().into()
    }

    fn from_value(value: &Value, _: &Matchup) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }
}

macro_rules! saved_as_number {
    ($($type:ty),*) => {$(
        impl Saved for $type {
            fn to_value(&self, _: &Matchup) -> Value {
                Value::from(*self)
            }

            fn from_value(value: &Value, _: &Matchup) -> Option<Self> {
                value.as_i64()?.try_into().ok()
            }
        }
    )*};
}

saved_as_number!(u8, u16, u32, usize, i16);

impl<T: Saved> Saved for Option<T> {
    fn to_value(&self, matchup: &Matchup) -> Value {
        self.as_ref().map_or(Value::Null, |it| it.to_value(matchup))
    }

    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self> {
        match value {
            Value::Null => Some(None),
            _ => T::from_value(value, matchup).map(Some),
        }
    }
}

impl<T: Saved> Saved for Vec<T> {
    fn to_value(&self, matchup: &Matchup) -> Value {
        self.iter().map(|item| item.to_value(matchup)).collect()
    }

    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self> {
        let items = value.as_array()?.iter();
        items.map(|item| T::from_value(item, matchup)).collect()
    }
}

/// A `word` and then its `details`, as in `["armor", "Edda", "head", 2]`.
pub(crate) fn listed(word: &str, details: &[&dyn Saved], matchup: &Matchup) -> Vec<Value> {
    let details = details.iter().map(|detail| detail.to_value(matchup));
    [word.into()].into_iter().chain(details).collect()
}

/// Reads the details of what [`listed`] wrote, in order.
pub(crate) struct Details<'a> {
    matchup: &'a Matchup,
    values: std::slice::Iter<'a, Value>,
}

impl<'a> Details<'a> {
    /// The word of `list`, and its details.
    pub(crate) fn of(list: &'a [Value], matchup: &'a Matchup) -> Option<(&'a str, Self)> {
        let (word, details) = list.split_first()?;
        Some((
            word.as_str()?,
            Self {
                matchup,
                values: details.iter(),
            },
        ))
    }

    pub(crate) fn read<T: Saved>(&mut self) -> Option<T> {
        T::from_value(self.values.next()?, self.matchup)
    }
}
