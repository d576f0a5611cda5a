//! The vocabulary's fields and types in plain words, with samples.

use super::{Absent, Field, Group, MAX_NUMBER, Named, Type};

/// Each way to write an amount, and what it means.
pub(crate) const AMOUNTS: &[(&str, &str)] = &[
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
        r#""user(strength)""#,
        "The same for whoever does the action. `holder(...)` is for an ability's holder.",
    ),
    (
        r#""target(tokens)""#,
        "All the target's tokens: bleeding, marks, and each +1 and -1.",
    ),
    (
        r#""target(tokens(+luck))""#,
        "Their +1 luck tokens. `tokens(-)` is all their -1 tokens, and `tokens(luck)` both kinds.",
    ),
    (
        r#""target(abilities(disorder))""#,
        "How many of their abilities and statuses have this tag.",
    ),
    (
        r#""holder(affinities(red))""#,
        "The affinities of one colour in their gear grid. `links(red)`, alone, is those that this gear \
         card is half of.",
    ),
    (
        r#""monster(speed)""#,
        "What the monster adds to its speed, accuracy, damage, evasion or luck, or its whole \
         movement or toughness. `monster(tokens(+speed))` counts its tokens.",
    ),
    (
        r#""that(tokens)""#,
        "The tokens on `That`. It also has a `distance` from the monster (on a minion, from that \
         minion), a `clearance` from the nearest survivor and, if a minion, a `life`. A weapon \
         has a `speed`, an `accuracy` and a `strength`.",
    ),
    (
        r#""terrain(impassable, not within 2)""#,
        "How many things pass some tests: `survivors`, `minions`, `terrain`, `spaces`, `gear`, \
         `statuses`, `cards` or `locations`. A test is a name, a tag, a keyword, a property, a \
         pile, `within 2` or a filter with no brackets, and may start with `not`.",
    ),
    (
        r#""result""#,
        "What `Remember` worked out, or the die of a `Roll`. A keyword calls it `x`.",
    ),
    (r#""round""#, "The number of the round."),
    (
        r#""keyword(dread)""#,
        "The `amount` of a keyword of your own, or how many `things` it has.",
    ),
    (
        r#""min(health, 3)""#,
        "The lower of two amounts. `max` is the higher, and `half(health)` rounds down.",
    ),
    (
        r#""if(level > 1, 3, 2)""#,
        "3 if the test holds, and else 2, or 0 if that is left out. The test may also be an amount, \
         which must be above 0, or `keyword(name)` for the `when` of a keyword of your own.",
    ),
    (
        r#""target(armor(legs))""#,
        "The target's armor points at one location.",
    ),
    (
        r#""target(gear(lamp))""#,
        "How many of the target's weapons and gear have a tag.",
    ),
    (
        r#""target(distance)""#,
        "How far the target is from the monster, or from the minion that is acting.",
    ),
    (
        r#""health""#,
        "The monster's health. `wounds` is the size of its wound stack.",
    ),
    (
        r#""toughness""#,
        "The monster's toughness, at the hit location being resolved if there is one.",
    ),
    (r#""moods""#, "The moods in play."),
    (
        r#""cards(deck)""#,
        "The AI cards in the deck. `cards(discard)` is those in the discard, and `track(sun)` \
         those on a track.",
    ),
    (
        r#""locations(leg)""#,
        "The cards with a tag in the hit location deck.",
    ),
    (
        r#""terrain(Stump)""#,
        "The pieces of a terrain on the board, or those in one state.",
    ),
    (
        r#""minions""#,
        "The minions on the board. `minions(Chick)` counts one kind.",
    ),
    (
        r#""survivors""#,
        "The living survivors. `survivors(insane, not Dazed)` counts those who pass plain filters \
         and have statuses.",
    ),
    (
        r#""tokens""#,
        "What `AddTokens` has put on the card or thing that carries the rule.",
    ),
    (
        r#""amount""#,
        "The amount of the event under way. Some events also have a `roll`, a `total`, `ones`, \
         `tens` or `misses`.",
    ),
    (r#""hits""#, "The hits of the latest attack."),
    (
        r#""resolved""#,
        "The hit locations that the attack under way has already resolved.",
    ),
    (r#""moved""#, "The spaces of the latest `MayMove`."),
    (
        r#""survival_limit""#,
        "The party's survival limit or, with none, what the target started with.",
    ),
    (
        r#""1d5 + 2 * level - 1""#,
        "Any of these added, taken away or multiplied, with no brackets around a sum.",
    ),
];

impl Field {
    /// What a message calls the field. A one-letter name is internal, so it becomes "this value".
    pub(crate) fn title(&self) -> String {
        match self.name.len() {
            1 => "this value".to_owned(),
            _ => format!("`{}`", self.name),
        }
    }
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
            Self::Comparison => "a comparison in quotes".to_owned(),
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
            Self::Comparison => "\"health < 5\"".to_owned(),
            Self::Word(group) => group.words()[0].example().to_owned(),
            Self::List(item) => format!("[{}]", item.sample()),
        }
    }
}
