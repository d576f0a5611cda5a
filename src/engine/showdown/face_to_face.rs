//! The board on which one attack or one card is tried out: a lone survivor in front of the monster.

use super::{Piece, Showdown, SurvivorState};
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::{Matchup, SurvivorId, SurvivorSet};
use crate::monster::{Event, TerrainId};

const LONE: SurvivorId = SurvivorId(0);

impl Showdown {
    /// The level's terrain counts for the monster's numbers, so it is there, but for the pieces
    /// whose kind takes dice.
    pub(in crate::engine) fn face_to_face(matchup: &Matchup) -> Self {
        let mut board = Self::with_placed_terrain(matchup);
        board.join(matchup, board.monster.at);
        board.stand_in_front();
        for pieces in &matchup.level.terrain {
            (0..pieces.scattered).for_each(|_| board.place_far_away(matchup, pieces.kind));
        }
        board
    }

    fn place_far_away(&mut self, matchup: &Matchup, kind: TerrainId) {
        let room = self.room_for(matchup, kind).iter();
        if let Some(at) = room.max_by_key(|&space| self.monster.distance(space)) {
            self.add_piece(matchup, Piece { kind, at, state: 0 });
        }
    }

    /// Puts the survivor back in front of the monster. One who `was_hurt`, or is dead, is reset.
    pub(in crate::engine) fn reset_face_to_face(&mut self, matchup: &Matchup, was_hurt: bool) {
        if was_hurt || self.living.is_empty() {
            self[LONE] = SurvivorState::new(matchup.survivor(LONE), self[LONE].at);
            self.living |= LONE;
        }
        self.down = SurvivorSet::NONE;
        self.monster_away = false;
        self.stand_in_front();
    }

    fn stand_in_front(&mut self) {
        if self.monster.edge(self.monster.facing).is_empty() {
            self.monster.facing = self.monster.facing.opposite();
        }
        // Moving them under the monster first lets `in_front` pick the space that they were on.
        self[LONE].at = self.monster.at;
        self[LONE].at = self.in_front(1);
    }
}

impl Fight<'_, Showdown> {
    /// The part of the start that may take dice.
    pub(in crate::engine) fn start_face_to_face(&mut self) -> PlayResult {
        if self.matchup.random_terrain_has_rules() {
            for _ in 0..self.matchup.level.random_terrain {
                let kind = self.roll_terrain_kind()?;
                self.board.place_far_away(self.matchup, kind);
            }
        }
        self.raise(Event::ShowdownStart, None).map(drop)
    }
}

impl Matchup {
    /// Whether the odds depend on anything that happens as the showdown starts.
    pub(crate) fn acts_at_start(&self) -> bool {
        self.random_terrain_has_rules() || self.monster.events().contains(&Event::ShowdownStart)
    }

    /// From far away, a piece can matter only by its modifiers, its triggers or its states.
    fn random_terrain_has_rules(&self) -> bool {
        let has_rules = |kind: TerrainId| {
            let terrain = &self.monster.terrain[kind];
            let rules = &terrain.rules;
            !(rules.while_in_play.is_empty()
                && rules.triggers.is_empty()
                && terrain.states.is_empty())
        };
        let mut kinds = self.monster.random_terrain_kinds().into_iter();
        self.level.random_terrain > 0 && kinds.any(has_rules)
    }
}
