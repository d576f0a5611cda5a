//! The board before the first turn.

use arrayvec::ArrayVec;

use super::locations::Locations;
use super::{Figure, Piece, Showdown, SpaceSet, SurvivorState};
use crate::engine::{Matchup, SurvivorId, SurvivorSet};
use crate::monster::Space;

/// House: how far in front of the monster the survivors start.
const STARTING_DISTANCE: i32 = 6;

impl Showdown {
    /// Everything but the scattered terrain, which takes dice.
    pub(in crate::engine) fn new(matchup: &Matchup) -> Self {
        let monster = &matchup.monster;
        let mut board = Self::bare(matchup);
        for (kind, terrain) in monster.terrain.entries() {
            terrain
                .at
                .iter()
                .for_each(|&at| board.add_piece(matchup, Piece { kind, at }));
        }
        for (index, _) in matchup.survivors().iter().enumerate() {
            let given = monster.start.survivors.get(index).copied();
            board.join(
                matchup,
                given.unwrap_or_else(|| board.in_front(STARTING_DISTANCE)),
            );
        }
        board
    }

    pub(in crate::engine) fn face_to_face(matchup: &Matchup) -> Self {
        let mut board = Self::bare(matchup);
        board.monster.at = Space::new(
            (Space::COLUMNS - board.monster.size.width) / 2,
            (Space::ROWS - board.monster.size.height) / 2,
        );
        board.join(matchup, board.in_front(1));
        board
    }

    fn bare(matchup: &Matchup) -> Self {
        let monster = &matchup.monster;
        Self {
            monster: Figure {
                at: monster.start.monster,
                size: monster.size,
                facing: monster.start.facing,
            },
            monster_down: false,
            falls: 0,
            tokens: Default::default(),
            locations: Locations::new(matchup),
            minions: Default::default(),
            pieces: ArrayVec::new(),
            impassable: SpaceSet::NONE,
            hiding: SpaceSet::NONE,
            survivors: ArrayVec::new(),
            expiring: Default::default(),
            living: SurvivorSet::NONE,
            down: SurvivorSet::NONE,
            rising: SurvivorSet::NONE,
            doomed: SurvivorSet::NONE,
            attacking: SurvivorSet::NONE,
            acted: SurvivorSet::NONE,
            act: None,
            spent: Default::default(),
            priority: None,
            last_to_wound: None,
            severe_injuries: 0,
        }
    }

    fn join(&mut self, matchup: &Matchup, at: Space) {
        let who = SurvivorId(self.survivors.len() as u8);
        self.survivors
            .push(SurvivorState::new(matchup.survivor(who), at));
        self.living |= who;
    }

    /// The free space nearest to being `distance` straight in front of the monster. Where terrain
    /// fills the board, it is a space in the terrain.
    fn in_front(&self, distance: i32) -> Space {
        let (monster, walled) = (self.monster, |space| self.impassable.contains(space));
        let misfit = |&space: &Space| {
            (
                walled(space),
                !monster.faces(space),
                (monster.distance(space) - distance).abs(),
                -monster.beyond(monster.facing, space),
            )
        };
        (SpaceSet::ALL - monster.base() - self.spaces_of(self.living))
            .iter()
            .min_by_key(misfit)
            .unwrap_or(monster.at)
    }
}
