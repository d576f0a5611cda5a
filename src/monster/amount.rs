//! A number that may depend on dice or on the fight, and a comparison between two of them.

use super::{
    BodyPart, Colour, Condition, CounterId, Fact, Feature, Function, Number, Relation, Sign, Stat,
    TagId, TerrainRef, Things, TrackId, Whose,
};

/// `constant`, plus each of the products.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Amount {
    pub constant: i32,
    pub products: Vec<Product>,
}

/// `times`, multiplied by each of the quantities. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Product {
    pub times: i32,
    pub of: Vec<Quantity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Dice {
        count: u8,
        sides: u8,
    },
    Fact(Fact),
    Counter(CounterId),
    Track(TrackId),
    Terrain(TerrainRef),
    /// Never the pieces of one kind of terrain, which are `Terrain`.
    Count(Things),
    Of(Whose, Measure),
    Monster(Number),
    MonsterTokens(Option<Number>, Sign),
    That(Feature),
    /// The affinities of a colour that the gear with this rule is half of.
    Links(Colour),
    Keyword(String, Box<Amount>),
    Apply(Function, Vec<Amount>),
    If(Box<Conditional>),
}

/// One of two amounts. Only the one that is taken rolls its dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Conditional {
    pub when: Condition,
    pub then: Amount,
    pub otherwise: Amount,
}

/// What an amount asks about one survivor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Stat(Stat),
    Tokens,
    SignedTokens(Option<Stat>, Sign),
    Affinities(Colour),
    Distance,
    Armor(BodyPart),
    Gear(TagId),
    Abilities(TagId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub left: Amount,
    pub relation: Relation,
    pub right: Amount,
}

impl Comparison {
    /// The quantity that it tests and the least that passes, if it has that form.
    pub(crate) fn threshold(&self) -> Option<(&Quantity, i32)> {
        let least = match self.relation {
            _ if !self.right.is_fixed() => return None,
            Relation::AtLeast | Relation::Equal => self.right.constant,
            Relation::Greater => self.right.constant + 1,
            Relation::Less
            | Relation::AtMost
            | Relation::Unequal
            | Relation::Within(_)
            | Relation::Outside(_) => return None,
        };
        Some((self.left.as_quantity()?, least))
    }
}

impl Function {
    pub(crate) fn of(self, values: &[i32]) -> i32 {
        let values = values.iter().copied();
        match self {
            Self::Min => values.min(),
            Self::Max => values.max(),
            Self::Half => values.map(|value| value.div_euclid(2)).next(),
        }
        .unwrap_or(0)
    }
}

impl From<Quantity> for Amount {
    fn from(quantity: Quantity) -> Self {
        Self::times(1, quantity)
    }
}

impl Quantity {
    /// What some dice come to on average, rounded down.
    pub(crate) fn average_of(count: u8, sides: u8) -> i32 {
        i32::from(count) * (i32::from(sides) + 1) / 2
    }
}

impl Amount {
    /// Whether it is a plain number below 0.
    pub(crate) fn is_negative(&self) -> bool {
        self.products.is_empty() && self.constant < 0
    }

    pub(crate) fn fixed(constant: i32) -> Self {
        Self {
            constant,
            products: Vec::new(),
        }
    }

    pub(crate) fn times(times: i32, quantity: Quantity) -> Self {
        Self {
            constant: 0,
            products: vec![Product {
                times,
                of: vec![quantity],
            }],
        }
    }

    /// What empties a counter when it is added.
    pub(crate) fn all_of(counter: CounterId) -> Self {
        Self::times(-1, Quantity::Counter(counter))
    }

    /// The one quantity that it is, if it is nothing more.
    pub(crate) fn as_quantity(&self) -> Option<&Quantity> {
        match (&self.products[..], self.constant) {
            ([Product { times: 1, of }], 0) if of.len() == 1 => of.first(),
            _ => None,
        }
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.products.is_empty()
    }

    pub(crate) fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.products.iter().flat_map(|product| &product.of)
    }

    /// Its value, with `measure` asked for each quantity in written order. It saturates.
    pub(crate) fn evaluate<E>(
        &self,
        mut measure: impl FnMut(&Quantity) -> Result<i32, E>,
    ) -> Result<i32, E> {
        let mut sum = self.constant;
        for product in &self.products {
            let mut value = product.times;
            for quantity in &product.of {
                value = value.saturating_mul(measure(quantity)?);
            }
            sum = sum.saturating_add(value);
        }
        // Clamped to `i16`, so that the rules can add a few amounts without overflow.
        Ok(sum.clamp(i16::MIN.into(), i16::MAX.into()))
    }
}
