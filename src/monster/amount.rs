//! A number that may depend on dice or on the fight, and a comparison between two of them.

use super::{
    BodyPart, CounterId, Fact, Filter, MinionId, Relation, Stat, TagId, TerrainRef, TrackId, Whose,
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
    Minions(MinionId),
    /// The cards with this tag in the hit location deck.
    Locations(TagId),
    Survivors(Vec<Filter>),
    Of(Whose, Measure),
}

/// What an amount asks about one survivor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Stat(Stat),
    Tokens,
    Distance,
    Armor(BodyPart),
    Gear(TagId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub left: Amount,
    pub relation: Relation,
    pub right: Amount,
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
