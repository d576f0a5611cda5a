//! Knockback.

use super::{Showdown, SpaceSet};
use crate::engine::fight::Fight;
use crate::engine::{Happening, SurvivorId};
use crate::monster::{Direction, Space};

/// How many spaces lie between `at` and the edge of the board.
fn room(at: Space, direction: Direction) -> i8 {
    match direction {
        Direction::North => at.y,
        Direction::West => at.x,
        Direction::South => Space::ROWS - 1 - at.y,
        Direction::East => Space::COLUMNS - 1 - at.x,
    }
}

impl Fight<'_, Showdown> {
    /// One who already stands at the edge slides along it, the way that has more room.
    pub(super) fn push(&mut self, who: SurvivorId, direction: Direction, spaces: i32) {
        let at = self.board[who].at;
        let sideways =
            std::cmp::max_by_key(direction.left(), direction.right(), |&way| room(at, way));
        self.shove(
            who,
            if room(at, direction) == 0 {
                sideways
            } else {
                direction
            },
            spaces,
        );
    }

    /// A knockback of their own movement, toward the nearest edge.
    pub(super) fn retreat(&mut self, who: SurvivorId) {
        let fighter = &self.board[who];
        let nearest = Direction::ALL
            .into_iter()
            .min_by_key(|&direction| room(fighter.at, direction))
            .unwrap_or(Direction::South);
        self.push(who, nearest, fighter.movement(self.matchup.survivor(who)));
    }

    /// House: they stop short of whatever they are pushed into, and a figure floors them as a wall does.
    fn shove(&mut self, who: SurvivorId, direction: Direction, spaces: i32) {
        let (from, monster) = (self.board[who].at, self.board.monster);
        let others = self.board.living - who;
        let mut solid =
            self.board.impassable | self.board.spaces_of(others) | self.board.minion_spaces();
        if monster.distance(from) > 0 {
            solid = solid | monster.base();
        }
        let (mut at, mut struck) = (from, None);
        for _ in 0..spaces.min(room(from, direction).into()) {
            if solid.contains(at.step(direction)) {
                struck = Some(at.step(direction));
                break;
            }
            at = at.step(direction);
        }
        // Nobody is left under the monster, however little room there was.
        if monster.distance(at) == 0 {
            at = (SpaceSet::ALL - solid - monster.base())
                .nearest(at)
                .unwrap_or(at);
        }
        self.board[who].at = at;
        self.tell(Happening::Pushed { who, from });
        if let Some(struck) = struck {
            let floored = others.filter(|other| self.board[other].at == struck) | who;
            floored.iter().for_each(|who| self.knock_down(who));
        }
    }
}
