//! The part of a driver that makes the players' decisions.

use crate::engine::{
    CardCopy, Choice, Decision, Draw, DrawPurpose, Driver, FightView, Happening, LocationCopy,
    PublicView,
};
use crate::tactics::Tactics;

/// Makes the players' decisions for a driver, and is told what happens. The driver rolls the dice.
pub(crate) trait Players {
    /// With `None`, the driver treats every option as equally likely.
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision>;

    /// The bit set of the cards that are interchangeable with `card`. `Branches` tries only one.
    fn alike(&self, now: FightView, draw: Draw, card: u8) -> u128 {
        copies_of(now, draw, card)
    }

    fn hear(&mut self, _now: FightView, _what: Happening) {}

    /// Their driver's answer to [`Driver::listens`].
    fn listens(&self) -> bool {
        true
    }

    /// Their driver's answer to [`wants_every_reveal`](crate::engine::Driver::wants_every_reveal).
    fn wants_every_reveal(&self) -> bool {
        true
    }
}

/// A driver whose players can be reached.
pub(crate) trait PlayedBy<P>: Driver {
    fn players(&mut self) -> &mut P;
}

/// The copies of one of the cards of a `draw`, as bits.
pub(crate) fn copies_of(now: FightView, draw: Draw, card: u8) -> u128 {
    match draw.purpose {
        DrawPurpose::Location => now
            .matchup
            .location_copies(now.matchup.location_id(LocationCopy(card)))
            .0
            .into(),
        _ => now.matchup.copies(now.matchup.card_id(CardCopy(card))).0,
    }
}

impl Players for &Tactics {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        self.advise(now, choice).map(|advice| advice.decision)
    }

    fn listens(&self) -> bool {
        false
    }
}
