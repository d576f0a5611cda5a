//! The one table of the format's words.
//!
//! The reader checks files against it, and the editor's forms, `explain` and the format reference
//! are made from it, so none of them can drift from the others.

mod choices;
mod describe;
mod logic;
mod records;
#[cfg(test)]
mod reference;
mod steps;

pub(crate) use describe::AMOUNTS;

/// Every number in a file lies within this of zero.
pub(crate) const MAX_NUMBER: i32 = 999;

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    /// Free text, which may run over several lines.
    Text,
    /// One line that gives something its name.
    Title,
    /// One line that refers to something by name.
    Name(Named),
    /// A whole number from the first to the second.
    Whole(i32, i32),
    Flag,
    /// `2` or `"2+"`.
    Accuracy,
    /// A number, or a sum in quotes.
    Amount,
    /// An amount without dice.
    FixedAmount,
    Word(Group),
    List(&'static Type),
}

/// What a [`Type::Name`] refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Named {
    Card,
    Track,
    Counter,
    Signal,
    Zone,
    Minion,
    Terrain,
    Mark,
    Injury,
    Tag,
    HitLocation,
    Lint,
    Party,
    Path,
    Space,
}

impl Named {
    pub(crate) fn noun(self) -> String {
        if self == Self::HitLocation {
            "hit location".to_owned()
        } else {
            format!("{self:?}").to_lowercase()
        }
    }
}

/// What it means to leave a field out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absent {
    Required,
    /// No value, an empty list or `false`.
    Nothing,
    Whole(i32),
    Word(&'static str),
}

#[derive(Debug)]
pub(crate) struct Field {
    pub name: &'static str,
    pub ty: Type,
    pub absent: Absent,
    pub meaning: &'static str,
}

/// How a word's arguments are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `Bleed(1)`, or just `Flow`.
    Positional,
    /// `Suffer(damage: 1)`.
    Named,
    /// `(2, 2)`: positional, and the word itself is not written.
    Tuple,
}

#[derive(Debug)]
pub(crate) struct Word {
    pub name: &'static str,
    pub form: Form,
    pub fields: &'static [Field],
    pub meaning: &'static str,
    example: &'static str,
}

impl Word {
    pub(crate) fn field(&self, written: &str) -> Option<&'static Field> {
        self.fields
            .iter()
            .find(|field| same_word(field.name, written))
    }

    /// The word in use, as it would stand in a file.
    pub(crate) fn example(&self) -> &'static str {
        if self.example.is_empty() {
            self.name
        } else {
            self.example
        }
    }
}

macro_rules! groups {
    ($($group:ident: $noun:literal, $words:expr;)*) => {
        /// The words that may stand in one kind of place. A record is a group of one word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Group { $($group),* }

        impl Group {
            pub(crate) const ALL: &[Self] = &[$(Self::$group),*];

            /// What one of its words is called, with its article.
            pub(crate) fn noun(self) -> &'static str {
                match self { $(Self::$group => $noun),* }
            }

            pub(crate) fn words(self) -> &'static [Word] {
                match self { $(Self::$group => $words),* }
            }
        }
    };
}

groups! {
    Monster: "a monster", records::MONSTER;
    Card: "a card", records::CARD;
    Trigger: "a trigger", records::TRIGGER;
    IfInjured: "an injury with its steps", records::IF_INJURED;
    Level: "a level", records::LEVEL;
    Instinct: "an instinct", records::INSTINCT;
    HitLocation: "a hit location", records::HIT_LOCATION;
    Zone: "a zone", records::ZONE;
    Minion: "a minion", records::MINION;
    Terrain: "a piece of terrain", records::TERRAIN;
    Start: "a starting position", records::START;
    Size: "a size", records::SIZE;
    Library: "a library", records::LIBRARY;
    Party: "a party", records::PARTY;
    Survivor: "a survivor", records::SURVIVOR;
    Armor: "a suit of armor", records::ARMOR;
    Weapon: "a weapon", records::WEAPON;
    Gear: "a piece of gear", records::GEAR;
    Step: "a step", steps::STEPS;
    Row: "a row", steps::ROW;
    Pick: "an option", steps::PICK;
    Filter: "a filter", logic::FILTERS;
    Modifier: "a modifier", logic::MODIFIERS;
    Condition: "a condition", logic::CONDITIONS;
    Event: "an event", logic::EVENTS;
    MonsterKind: "a kind of monster", choices::MONSTER_KINDS;
    Tier: "a tier", choices::TIERS;
    CardKind: "a kind of card", choices::CARD_KINDS;
    Stat: "a stat", choices::STATS;
    BodyPart: "a location on a survivor", choices::BODY_PARTS;
    Until: "a time", choices::UNTIL;
    Heading: "a way to move", choices::HEADINGS;
    Turning: "a way to turn", choices::TURNINGS;
    Direction: "a direction", choices::DIRECTIONS;
    WhichLocation: "a choice of hit locations", choices::WHICH_LOCATIONS;
    LocationPile: "a place for a hit location", choices::LOCATION_PILES;
    SurvivalAction: "a survival action", choices::SURVIVAL_ACTIONS;
    Keyword: "a weapon keyword", choices::KEYWORDS;
    GearEffect: "an effect of gear", choices::GEAR_EFFECTS;
}

impl Group {
    /// The records that make a whole file.
    pub(crate) const FILES: [Self; 3] = [Self::Monster, Self::Party, Self::Library];

    pub(crate) fn find(self, written: &str) -> Option<&'static Word> {
        self.words()
            .iter()
            .find(|word| same_word(word.name, written))
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        self.words().iter().map(|word| word.name)
    }

    /// One record of this group, by name: `the card "Stab"`.
    pub(crate) fn titled(self, name: &str) -> String {
        let noun = self.noun().split_once(' ').map_or("", |(_, noun)| noun);
        format!("the {noun} \"{name}\"")
    }
}

/// Words and fields match whatever their letter case and underscores.
pub(crate) fn same_word(one: &str, other: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = u8> {
        word.bytes()
            .filter(|&byte| byte != b'_')
            .map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

impl Type {
    /// The type of the single values inside any lists.
    pub(crate) fn item(&self) -> &Self {
        if let Self::List(item) = self {
            item.item()
        } else {
            self
        }
    }
}

const COUNT: Type = Type::Whole(0, MAX_NUMBER);
const POSITIVE: Type = Type::Whole(1, MAX_NUMBER);
const SIGNED: Type = Type::Whole(-MAX_NUMBER, MAX_NUMBER);
const D10: Type = Type::Whole(1, 10);
const STEPS: Type = Type::List(&Type::Word(Group::Step));
const FILTERS: Type = Type::List(&Type::Word(Group::Filter));
const MODIFIERS: Type = Type::List(&Type::Word(Group::Modifier));

const fn bare(name: &'static str, meaning: &'static str) -> Word {
    positional(name, &[], meaning, "")
}

const fn positional(
    name: &'static str,
    fields: &'static [Field],
    meaning: &'static str,
    example: &'static str,
) -> Word {
    Word {
        name,
        form: Form::Positional,
        fields,
        meaning,
        example,
    }
}

const fn named(
    name: &'static str,
    fields: &'static [Field],
    meaning: &'static str,
    example: &'static str,
) -> Word {
    Word {
        name,
        form: Form::Named,
        fields,
        meaning,
        example,
    }
}

const fn tuple(
    name: &'static str,
    fields: &'static [Field],
    meaning: &'static str,
    example: &'static str,
) -> Word {
    Word {
        name,
        form: Form::Tuple,
        fields,
        meaning,
        example,
    }
}

const fn required(name: &'static str, ty: Type, meaning: &'static str) -> Field {
    Field {
        name,
        ty,
        absent: Absent::Required,
        meaning,
    }
}

const fn optional(name: &'static str, ty: Type, meaning: &'static str) -> Field {
    Field {
        name,
        ty,
        absent: Absent::Nothing,
        meaning,
    }
}

const fn number(name: &'static str, ty: Type, default: i32, meaning: &'static str) -> Field {
    Field {
        name,
        ty,
        absent: Absent::Whole(default),
        meaning,
    }
}

const fn one_of(
    name: &'static str,
    group: Group,
    default: &'static str,
    meaning: &'static str,
) -> Field {
    Field {
        name,
        ty: Type::Word(group),
        absent: Absent::Word(default),
        meaning,
    }
}
