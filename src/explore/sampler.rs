//! A driver that rolls seeded dice.

use super::{Dice, PlayedBy, Players};
use crate::engine::{
    Choice, Decision, Draw, Driver, FightView, Halt, Happening, PublicView, Roll, SurvivorId,
};

pub(crate) struct Sampler<P> {
    pub dice: Dice,
    pub players: P,
    /// The chance that a choice is made at random, whatever the players would decide.
    pub mistakes: f64,
}

impl<P: Players> Sampler<P> {
    pub(crate) fn new(dice: Dice, players: P) -> Self {
        Self {
            dice,
            players,
            mistakes: 0.0,
        }
    }

    /// A random decision. The kind is picked first and then the space, so that moving counts as one
    /// option however many spaces it could end on.
    fn any_option(&mut self, now: &PublicView, &choice: &Choice) -> Decision {
        if let Choice::Target(among) = choice {
            return Decision::Survivor(SurvivorId(self.dice.one_of(among.0.into())));
        }
        let options = now.options(choice);
        let kinds: Vec<&[Decision]> = options
            .chunk_by(|one, other| one.differs_only_in_space(*other))
            .collect();
        let kind = kinds[self.dice.below(kinds.len())];
        kind[self.dice.below(kind.len())]
    }
}

impl Decision {
    /// Whether both are moves, or both dashes, by one survivor.
    pub(crate) fn differs_only_in_space(self, other: Self) -> bool {
        match (self, other) {
            (Self::Move(_), Self::Move(_)) => true,
            (Self::Dash { who, .. }, Self::Dash { who: other, .. }) => who == other,
            _ => false,
        }
    }
}

impl<P: Players> PlayedBy<P> for Sampler<P> {
    fn players(&mut self) -> &mut P {
        &mut self.players
    }
}

impl<P: Players> Driver for Sampler<P> {
    fn roll(&mut self, _: FightView, roll: Roll) -> Result<u8, Halt> {
        Ok(self.dice.roll(roll.sides))
    }

    fn draw(&mut self, _: FightView, draw: Draw) -> Result<u8, Halt> {
        Ok(self.dice.one_of(draw.among))
    }

    fn roll_blind(&mut self, sides: u8) -> Option<u8> {
        Some(self.dice.roll(sides))
    }

    fn draw_blind(&mut self, among: u128) -> Option<u8> {
        Some(self.dice.one_of(among))
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        let errs = self.mistakes > 0.0 && self.dice.chance(self.mistakes);
        if !errs && let Some(decision) = self.players.decide(&now, &choice) {
            return Ok(decision);
        }
        Ok(self.any_option(&now, &choice))
    }

    fn tell(&mut self, now: FightView, what: Happening) {
        self.players.hear(now, what);
    }

    fn listens(&self) -> bool {
        self.players.listens()
    }
}
