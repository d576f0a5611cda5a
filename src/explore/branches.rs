//! A driver that gives every answer in turn, with its chance.
//!
//! The rules are straight-line code, so a branch is reached by playing the beat again from its
//! start. The answers advance like an odometer, the last one fastest.

use super::Players;
use crate::engine::{Choice, Decision, Draw, Driver, FightView, Happening, Roll, Stop};

/// Play a copy of the state with it, read [`Self::chance`], and repeat while [`Self::advance`] is
/// true.
pub(crate) struct Branches<P> {
    pub players: P,
    forks: Forks,
    chance: f64,
    unordered: UnorderedDice,
}

/// The questions that the present branch meets, in order, with the answer that it gives to each.
#[derive(Default)]
struct Forks {
    all: Vec<Fork>,
    /// How many of them this play has passed.
    passed: usize,
}

#[derive(Clone, Copy, Default)]
struct Fork {
    /// The index of the answer that this branch gives.
    taken: usize,
    /// Whether that is the last answer there is.
    is_last: bool,
}

/// Dice whose order does not matter are tried only in rising order of bands.
#[derive(Clone, Copy, Default)]
struct UnorderedDice {
    dice: u8,
    band: usize,
    /// How many of the dice so far are in that band.
    repeats: u8,
}

impl<P: Players> Branches<P> {
    pub(crate) fn new(players: P) -> Self {
        Self {
            players,
            forks: Forks::default(),
            chance: 1.0,
            unordered: UnorderedDice::default(),
        }
    }

    /// The chance of the branch just played.
    pub(crate) fn chance(&self) -> f64 {
        self.chance
    }

    /// Moves on to the next branch. After the last it is false, and ready for another beat.
    pub(crate) fn advance(&mut self) -> bool {
        (self.chance, self.unordered) = (1.0, UnorderedDice::default());
        self.forks.advance()
    }
}

impl Forks {
    fn advance(&mut self) -> bool {
        self.passed = 0;
        while self.all.pop_if(|fork| fork.is_last).is_some() {}
        let Some(fork) = self.all.last_mut() else {
            return false;
        };
        fork.taken += 1;
        true
    }

    /// The one of `options` that this branch takes. There is at least one.
    #[inline]
    fn take<T>(&mut self, mut options: impl Iterator<Item = T>) -> T {
        if self.passed == self.all.len() {
            self.all.push(Fork::default());
        }
        let fork = &mut self.all[self.passed];
        let option = options
            .nth(fork.taken)
            .expect("a beat asks the same questions when given the same answers");
        fork.is_last = options.next().is_none();
        self.passed += 1;
        option
    }
}

impl<P: Players> Driver for Branches<P> {
    fn roll(&mut self, _: FightView, roll: Roll) -> Result<u8, Stop> {
        let unordered = if roll.nth > 0 && roll.is_unordered() {
            self.unordered
        } else {
            UnorderedDice::default()
        };
        let (band, faces) = self
            .forks
            .take(roll.bands().enumerate().skip(unordered.band));
        self.unordered = UnorderedDice {
            dice: unordered.dice + 1,
            band,
            repeats: if band == unordered.band {
                unordered.repeats + 1
            } else {
                1
            },
        };
        // Die by die, the last factor builds up the number of orders that this branch stands for.
        self.chance *= faces.len() as f64 / f64::from(roll.sides) * f64::from(self.unordered.dice)
            / f64::from(self.unordered.repeats);
        Ok(*faces.start())
    }

    #[inline]
    fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Stop> {
        let mut rest = draw.among;
        let classes = std::iter::from_fn(|| {
            if rest == 0 {
                return None;
            }
            let class = rest & self.players.alike(now, draw, rest.trailing_zeros() as u8);
            rest &= !class;
            Some(class)
        });
        let class = self.forks.take(classes);
        self.chance *= f64::from(class.count_ones()) / f64::from(draw.among.count_ones());
        Ok(class.trailing_zeros() as u8)
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Stop> {
        Ok(self.players.decide(now, choice).unwrap_or_else(|| {
            let options = now.options(choice);
            self.chance /= options.len() as f64;
            self.forks.take(options.into_iter())
        }))
    }

    #[inline]
    fn tell(&mut self, now: FightView, what: Happening) {
        self.players.hear(now, what);
    }

    fn listens(&self) -> bool {
        self.players.listens()
    }

    #[inline]
    fn wants_every_reveal(&self) -> bool {
        self.players.wants_every_reveal()
    }
}
