//! The showdown: the board, the survivors, attacks and injuries.

mod acts;
mod adjust;
mod attack;
mod damage;
mod fighter;
mod figure;
mod gear;
mod injuries;
mod locations;
mod minions;
mod movement;
mod push;
mod round;
mod setup;
mod spaces;
mod steps;
mod strike;
mod survival;
mod targeting;
mod terrain;
mod tokens;
mod weapons;
mod wounding;

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub(crate) use fighter::{BLEEDING_KILLS, Boxes, Death, Fatal, Fighter, Impairment};
pub(crate) use figure::Figure;
pub(crate) use injuries::Effect;
pub(crate) use spaces::Spaces;
pub(crate) use terrain::Piece;

use super::{Matchup, SurvivorId, Survivors};
use crate::monster::{InjuryId, MAX_MINIONS, MAX_PIECES, MAX_SURVIVORS};

/// The most dice that one attack rolls.
pub(crate) const MAX_SPEED: usize = 20;

/// The part of a fight's state that lies on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Showdown {
    pub monster: Figure,
    pub monster_down: bool,
    /// How often the monster has been knocked down, wrapping, so that a flow can tell that it was.
    falls: u8,
    pub tokens: tokens::MonsterTokens,
    pub locations: locations::Locations,
    /// A minion keeps its slot for as long as it lives.
    minions: [Option<minions::Spawned>; MAX_MINIONS],
    pub pieces: ArrayVec<Piece, MAX_PIECES>,
    /// What the impassable pieces cover.
    pub impassable: Spaces,
    /// What the pieces that hide a survivor cover.
    hiding: Spaces,

    pub fighters: ArrayVec<Fighter, MAX_SURVIVORS>,
    expiring: tokens::Expiring,
    pub living: Survivors,
    pub down: Survivors,
    /// Those who were down when this monster turn began, and stand at its end.
    pub rising: Survivors,
    pub doomed: Survivors,
    attacking: Survivors,
    /// Those whose act this turn is over.
    pub acted: Survivors,
    pub act: Option<Act>,
    /// By survival action, those who have used it this round.
    spent: [Survivors; 4],
    pub priority: Option<SurvivorId>,
    last_to_wound: Option<SurvivorId>,
}

/// A survivor's act, part way through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Act {
    pub who: SurvivorId,
    can_move: bool,
    can_activate: bool,
}

/// Who carries out board steps, or is attacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Actor {
    #[default]
    Monster,
    /// By its slot.
    Minion(u8),
}

impl Showdown {
    pub(crate) fn standing(&self) -> Survivors {
        self.living - self.down
    }

    pub(crate) fn deaths(&self) -> usize {
        self.fighters.len() - self.living.len()
    }

    /// Nothing, for a minion that is dead.
    pub(crate) fn figure(&self, actor: Actor) -> Option<Figure> {
        match actor {
            Actor::Monster => Some(self.monster),
            Actor::Minion(slot) => self
                .minions
                .get(usize::from(slot))?
                .map(|minion| minion.figure),
        }
    }

    fn figure_mut(&mut self, actor: Actor) -> Option<&mut Figure> {
        match actor {
            Actor::Monster => Some(&mut self.monster),
            Actor::Minion(slot) => self.minions[usize::from(slot)]
                .as_mut()
                .map(|minion| &mut minion.figure),
        }
    }

    pub(crate) fn spaces_of(&self, survivors: Survivors) -> Spaces {
        let among = (0..)
            .zip(&self.fighters)
            .filter(|&(who, _)| survivors.contains(SurvivorId(who)));
        among.map(|(_, fighter)| fighter.at).collect()
    }

    /// Where no survivor or minion can go.
    pub(crate) fn occupied(&self) -> Spaces {
        self.impassable | self.monster.base() | self.spaces_of(self.living) | self.minion_spaces()
    }

    pub(crate) fn has_injury(&self, matchup: &Matchup, injury: InjuryId) -> bool {
        self.locations
            .injuries
            .iter()
            .any(|card| matchup.location(card).persistent_injury == Some(injury))
    }
}

impl Index<SurvivorId> for Showdown {
    type Output = Fighter;

    fn index(&self, who: SurvivorId) -> &Fighter {
        &self.fighters[who.index()]
    }
}

impl IndexMut<SurvivorId> for Showdown {
    fn index_mut(&mut self, who: SurvivorId) -> &mut Fighter {
        &mut self.fighters[who.index()]
    }
}
