//! Drivers that answer by themselves: one at random, and one that gives every answer in turn.

mod branches;
mod changes;
mod dice;
mod sampler;

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use branches::Branches;
pub(crate) use changes::{Change, SurvivorChange, differences};
pub(crate) use dice::Dice;
pub(crate) use sampler::Sampler;

use crate::engine::{
    CardCopy, Choice, Decision, Draw, DrawPurpose, FightView, Happening, LocationCopy,
};
use crate::tactics::Tactics;

/// The side of a driver that is not chance: it decides for the players, and listens.
pub(crate) trait Players {
    /// With no decision, every option is equally likely.
    fn decide(&mut self, now: FightView, choice: Choice) -> Option<Decision>;

    /// The cards that would do just as `card` does, as bits. [`Branches`] tries only one of them.
    fn alike(&self, now: FightView, draw: Draw, card: u8) -> u128 {
        copies_of(now, draw, card)
    }

    fn hear(&mut self, _now: FightView, _what: Happening) {}

    /// What their driver says to [`Driver::listens`](crate::engine::Driver::listens).
    fn listens(&self) -> bool {
        true
    }

    /// What [`Branches`] says to [`Driver::wants_every_reveal`](crate::engine::Driver::is_curious).
    fn wants_every_reveal(&self) -> bool {
        true
    }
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
    #[inline]
    fn decide(&mut self, now: FightView, choice: Choice) -> Option<Decision> {
        self.advise(now, choice).map(|advice| advice.decision)
    }

    fn listens(&self) -> bool {
        false
    }
}

/// Lets another thread call off slow work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cancel<'a>(pub &'a AtomicBool);

impl Cancel<'_> {
    pub(crate) fn never() -> Cancel<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Cancel(&NEVER)
    }

    pub(crate) fn is_set(self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
