//! A driver that gives every answer in turn, with its chance.
//!
//! The rules are straight-line code, so a branch is reached by playing the beat again from its
//! start. The answers advance like an odometer, the last one fastest.

use super::{Dice, PlayedBy, Players};
use crate::engine::{Choice, Decision, Draw, Driver, FightView, Halt, Happening, Roll};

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
    /// Every fork's answers, one fork after another, so that a replay need not list them again.
    answers: Vec<ForkAnswer>,
    /// How many forks the current replay has passed.
    passed: usize,
    /// Set only while estimating: a new fork then starts at a random answer instead of its first.
    probe: Option<Dice>,
}

/// Indexes into [`Forks::answers`].
#[derive(Clone, Copy)]
struct Fork {
    first: usize,
    taken: usize,
    end: usize,
}

#[derive(Clone, Copy)]
struct ForkAnswer {
    /// A face, a card, or the index of an option.
    value: usize,
    /// The chance of the whole branch, up to and including this answer.
    chance: f64,
    unordered: UnorderedDice,
}

/// Dice whose order does not matter are tried only in rising order of bands. This is the count of
/// dice so far, and the band of the latest.
#[derive(Clone, Copy, Default)]
struct UnorderedDice {
    dice: u8,
    band: u8,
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

    /// Estimates how many branches `play` has, by Knuth's tree-size estimator: the product of the
    /// numbers of answers along a random path, averaged over many paths.
    pub(crate) fn estimate_count(players: P, mut play: impl FnMut(&mut Self)) -> f64 {
        const PROBES: u32 = 200;
        let mut branches = Self::new(players);
        branches.forks.probe = Some(Dice::seeded(&[0]));
        let probe = |_| {
            play(&mut branches);
            let widths = branches
                .forks
                .all
                .drain(..)
                .map(|fork| (fork.end - fork.first) as f64);
            let count: f64 = widths.product();
            branches.advance();
            count
        };
        (0..PROBES).map(probe).sum::<f64>() / f64::from(PROBES)
    }

    /// Gives this branch's answer at the next fork, whose answers have been listed.
    fn take(&mut self) -> usize {
        let answer = self.forks.pass();
        (self.chance, self.unordered) = (answer.chance, answer.unordered);
        answer.value
    }
}

impl Forks {
    fn advance(&mut self) -> bool {
        self.passed = 0;
        while let Some(fork) = self.all.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.end {
                self.answers.truncate(fork.end);
                return true;
            }
            self.all.pop();
        }
        self.answers.clear();
        false
    }

    /// Whether no earlier branch has come to the next fork.
    fn is_at_new_fork(&self) -> bool {
        self.passed == self.all.len()
    }

    /// Adds a fork. It has at least one answer.
    fn open(&mut self, answers: impl Iterator<Item = ForkAnswer>) {
        let first = self.answers.len();
        answers.for_each(|answer| self.answers.push(answer));
        let end = self.answers.len();
        let skipped = self
            .probe
            .as_mut()
            .map_or(0, |dice| dice.below(end - first));
        self.all.push(Fork {
            first,
            taken: first + skipped,
            end,
        });
    }

    fn pass(&mut self) -> ForkAnswer {
        self.passed += 1;
        self.answers[self.all[self.passed - 1].taken]
    }
}

impl<P: Players> PlayedBy<P> for Branches<P> {
    fn players(&mut self) -> &mut P {
        &mut self.players
    }
}

impl<P: Players> Driver for Branches<P> {
    fn roll(&mut self, _: FightView, roll: Roll) -> Result<u8, Halt> {
        if self.forks.is_at_new_fork() {
            let before = if roll.nth > 0 && roll.is_unordered() {
                self.unordered
            } else {
                UnorderedDice::default()
            };
            let bands = (0..).zip(roll.bands()).skip(before.band.into());
            self.forks.open(bands.map(|(band, faces)| {
                let dice = before.dice + 1;
                let repeats = if band == before.band {
                    before.repeats + 1
                } else {
                    1
                };
                let of_band = faces.len() as f64 / f64::from(roll.sides);
                ForkAnswer {
                    value: usize::from(*faces.start()),
                    // Die by die, this builds the multinomial coefficient: the number of orders
                    // that the branch stands for.
                    chance: self.chance * (of_band * f64::from(dice) / f64::from(repeats)),
                    unordered: UnorderedDice {
                        dice,
                        band,
                        repeats,
                    },
                }
            }));
        }
        Ok(self.take() as u8)
    }

    fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Halt> {
        if self.forks.is_at_new_fork() {
            let (mut rest, cards) = (draw.among, f64::from(draw.among.count_ones()));
            self.forks.open(std::iter::from_fn(|| {
                let card = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
                let class = rest & self.players.alike(now, draw, card);
                rest &= !class;
                Some(ForkAnswer {
                    value: card.into(),
                    chance: self.chance * (f64::from(class.count_ones()) / cards),
                    unordered: self.unordered,
                })
            }));
        }
        Ok(self.take() as u8)
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        if let Some(decision) = self.players.decide(&now, &choice) {
            return Ok(decision);
        }
        let options = now.options(choice);
        if self.forks.is_at_new_fork() {
            self.forks.open((0..options.len()).map(|value| ForkAnswer {
                value,
                chance: self.chance / options.len() as f64,
                unordered: self.unordered,
            }));
        }
        Ok(options[self.take()])
    }

    fn tell(&mut self, now: FightView, what: Happening) {
        self.players.hear(now, what);
    }

    fn listens(&self) -> bool {
        self.players.listens()
    }

    fn wants_every_reveal(&self) -> bool {
        self.players.wants_every_reveal()
    }
}
