//! The vocabulary's fields and types in plain words, with samples.

use super::{Absent, Field, Group, MAX_NUMBER, Named, Type};

/// Each way to write an amount, and what it means.
pub(crate) const AMOUNTS: [(&str, &str); 7] = [
    (
        "2",
        "A whole number. Where it counts something, such as damage or spaces, below 0 is 0.",
    ),
    (r#""level""#, "The level's `number`."),
    (
        r#""2d5""#,
        "Two five-sided dice, added up. A modifier takes no dice.",
    ),
    (r#""counter(rage)""#, "One of the monster's counters."),
    (r#""target(bleeding)""#, "One of the target's stats."),
    (
        r#""target(mark(soaked))""#,
        "How many of a mark the target carries.",
    ),
    (
        r#""1d5 + 2 * level - 1""#,
        "Any of these added, taken away or multiplied, without brackets.",
    ),
];

impl Field {
    /// What it means, what it holds and whether it may be left out.
    pub(crate) fn description(&self) -> String {
        let holds = match self.ty {
            Type::Whole(least, most) if least == most => least.to_string(),
            Type::Whole(least, most) if most < MAX_NUMBER => format!("{least} to {most}"),
            Type::List(Type::List(_)) => "lists of filters, in a list".to_owned(),
            Type::List(Type::Word(group)) => format!("a list: {}", group.title()),
            Type::List(_) => "a list of names".to_owned(),
            Type::Word(group) if (2..=5).contains(&group.words().len()) => {
                Vec::from_iter(group.names()).join(", ")
            }
            other => other.noun(),
        };
        let absent = match self.absent {
            Absent::Required => "required".to_owned(),
            Absent::Nothing => "optional".to_owned(),
            Absent::Whole(default) => format!("{default} if left out"),
            Absent::Word(default) => format!("{default} if left out"),
        };
        format!("{} ({holds}; {absent})", self.meaning)
    }

    /// A value for it, as it would stand in a file.
    pub(crate) fn sample(&self) -> String {
        match self.name {
            "shape" => r#"["XX", "MM", "MM"]"#.to_owned(),
            "hunt_track" => r#""MMHHMOHHMMH""#.to_owned(),
            "libraries" => r#"["bundled:common-traits"]"#.to_owned(),
            _ => self.ty.sample(),
        }
    }
}

impl Group {
    /// Its name as a heading: "Hit location".
    pub(crate) fn title(self) -> String {
        let mut title = String::new();
        for letter in format!("{self:?}").chars() {
            if letter.is_uppercase() && !title.is_empty() {
                title.extend([' ', letter.to_ascii_lowercase()]);
            } else {
                title.push(letter);
            }
        }
        title
    }
}

impl Type {
    /// What it is, in plain words.
    pub(crate) fn noun(&self) -> String {
        match self {
            Self::Text => "text in quotes".to_owned(),
            Self::Markdown => "Markdown text in quotes".to_owned(),
            Self::Title | Self::Name(_) => "a name in quotes".to_owned(),
            Self::Whole(..) => "a whole number".to_owned(),
            Self::Flag => "true or false".to_owned(),
            Self::Accuracy => "a roll to hit".to_owned(),
            Self::Amount => "an amount".to_owned(),
            Self::FixedAmount => "an amount without dice".to_owned(),
            Self::Word(group) => group.noun().to_owned(),
            Self::List(item) => format!("a list in square brackets, each item {}", item.noun()),
        }
    }

    /// A value of this type, as it would stand in a file.
    pub(crate) fn sample(&self) -> String {
        match self {
            Self::Text => "\"Some words\"".to_owned(),
            Self::Markdown => "\"Some **bold** words\"".to_owned(),
            Self::Name(Named::Space) => "\"E4\"".to_owned(),
            Self::Name(Named::Party) => "\"veterans\"".to_owned(),
            Self::Name(Named::Lint) => "\"off-curve\"".to_owned(),
            Self::Name(Named::Path) => "\"art/heron.png\"".to_owned(),
            Self::Title | Self::Name(_) => "\"Name\"".to_owned(),
            Self::Whole(least, most) => 1.clamp(*least, *most).to_string(),
            Self::Flag => "true".to_owned(),
            Self::Accuracy => "\"2+\"".to_owned(),
            Self::Amount | Self::FixedAmount => "1".to_owned(),
            Self::Word(group) => group.words()[0].example().to_owned(),
            Self::List(item) => format!("[{}]", item.sample()),
        }
    }
}
