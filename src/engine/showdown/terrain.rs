//! Terrain: placing and removing it, and what it hides from the monster.

use super::{Figure, Showdown, SpaceSet};
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{Correction, Happening, Matchup, Roll, RollPurpose};
use crate::monster::{Direction, Size, Space, TerrainId};

/// A piece of terrain on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub kind: TerrainId,
    /// Its top left space.
    pub at: Space,
}

impl Piece {
    pub(crate) fn figure(self, matchup: &Matchup) -> Figure {
        Figure {
            at: self.at,
            size: matchup.monster.terrain[self.kind].size,
            facing: Direction::South,
        }
    }
}

impl Showdown {
    pub(crate) fn covered_by(
        &self,
        matchup: &Matchup,
        wanted: impl Fn(&Piece) -> bool,
    ) -> SpaceSet {
        self.pieces
            .iter()
            .filter(|piece| wanted(piece))
            .fold(SpaceSet::NONE, |spaces, piece| {
                spaces | piece.figure(matchup).base()
            })
    }

    /// Where the corner of a new piece can go: clear of figures and of other terrain.
    pub(super) fn room_for(&self, matchup: &Matchup, kind: TerrainId) -> SpaceSet {
        let taken = self.occupied() | self.covered_by(matchup, |_| true);
        if self.pieces.is_full() {
            SpaceSet::NONE
        } else {
            taken.clear_for(matchup.monster.terrain[kind].size)
        }
    }

    pub(super) fn add_piece(&mut self, matchup: &Matchup, piece: Piece) {
        self.pieces.push(piece);
        self.update_terrain_spaces(matchup);
    }

    pub(super) fn update_terrain_spaces(&mut self, matchup: &Matchup) {
        let terrain = &matchup.monster.terrain;
        self.impassable = self.covered_by(matchup, |piece| terrain[piece.kind].impassable);
        self.hiding = self.covered_by(matchup, |piece| terrain[piece.kind].hides);
    }

    /// Whether the line from the centre of `viewer` to that of `space` touches an obstacle.
    pub(crate) fn is_obscured(&self, matchup: &Matchup, viewer: Figure, space: Space) -> bool {
        let seen = Figure {
            at: space,
            size: Size::ONE,
            ..viewer
        };
        let is_obstacle = |piece: &&Piece| matchup.monster.terrain[piece.kind].obstacle;
        let mut obstacles = self
            .pieces
            .iter()
            .filter(is_obstacle)
            .map(|piece| piece.figure(matchup));
        obstacles.any(|obstacle| {
            let clearance = clearance(viewer.centre(), seen.centre(), obstacle);
            if matchup.plays(Correction::AnyContactBlocksView) {
                clearance <= 0
            } else {
                clearance < 0 && (obstacle.base() & (viewer.base() | seen.base())).is_empty()
            }
        })
    }
}

/// Above 0 if a line, in half spaces, misses `obstacle`, and 0 if it only touches its outline.
fn clearance(from: (i32, i32), to: (i32, i32), obstacle: Figure) -> i32 {
    let (x, y) = obstacle.centre();
    let (width, height) = (
        i32::from(obstacle.size.width),
        i32::from(obstacle.size.height),
    );
    let gap = |one: i32, other: i32, centre: i32, half: i32| {
        (one.min(other) - centre).max(centre - one.max(other)) - half
    };
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let off_line = (dx * (y - from.1) - dy * (x - from.0)).abs();
    let sideways = off_line - dx.abs() * height - dy.abs() * width;
    gap(from.0, to.0, x, width)
        .max(gap(from.1, to.1, y, height))
        .max(sideways)
}

impl Fight<'_, Showdown> {
    /// Removes each destructible piece that lies on any of `spaces`.
    pub(super) fn destroy_terrain(&mut self, spaces: SpaceSet) {
        let matchup = self.matchup;
        let is_hit = |piece: &Piece| {
            matchup.monster.terrain[piece.kind].destructible
                && !(piece.figure(matchup).base() & spaces).is_empty()
        };
        while let Some(index) = self.board.pieces.iter().position(is_hit) {
            self.remove_piece(index);
        }
    }
    /// Each scattered piece goes on the free space nearest to a rolled column and row.
    pub(super) fn scatter_terrain(&mut self) -> PlayResult {
        for (kind, terrain) in self.matchup.monster.terrain.entries() {
            for _ in 0..terrain.scattered {
                let column = self.roll(Roll {
                    nth: 0,
                    of: 2,
                    ..Roll::die(RollPurpose::Scatter, Space::COLUMNS as u8)
                })?;
                let row = self.roll(Roll {
                    nth: 1,
                    of: 2,
                    ..Roll::die(RollPurpose::Scatter, Space::ROWS as u8)
                })?;
                let (rolled, room) = (
                    Space::new(column as i8 - 1, row as i8 - 1),
                    self.board.room_for(self.matchup, kind),
                );
                self.place_terrain(
                    kind,
                    if room.contains(rolled) {
                        Some(rolled)
                    } else {
                        room.nearest(rolled)
                    },
                );
            }
        }
        Ok(())
    }

    /// House: as near to `beside` as there is room, in front of it for choice.
    pub(super) fn place_terrain_beside(&mut self, kind: TerrainId, beside: Figure) {
        let (room, size) = (
            self.board.room_for(self.matchup, kind),
            self.matchup.monster.terrain[kind].size,
        );
        let rings =
            (1..i32::from(Space::COLUMNS + Space::ROWS)).map(|distance| beside.within(distance));
        let at = [beside.edge(beside.facing)]
            .into_iter()
            .chain(rings)
            .find_map(|near| (near.covered_from(size) & room).iter().next());
        self.place_terrain(kind, at);
    }

    pub(super) fn place_terrain(&mut self, kind: TerrainId, at: Option<Space>) {
        if let Some(at) = at {
            self.board.add_piece(self.matchup, Piece { kind, at });
            self.tell(Happening::TerrainPlaced { terrain: kind, at });
        }
    }

    /// The piece being activated or, failing that, the nearest to `figure`.
    pub(super) fn remove_terrain(&mut self, kind: TerrainId, figure: Figure, scope: &Scope) {
        let distance = |piece: Piece| {
            piece
                .figure(self.matchup)
                .base()
                .iter()
                .map(|space| figure.distance(space))
                .min()
        };
        let pieces = self
            .board
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.kind == kind);
        if let Some((index, _)) =
            pieces.min_by_key(|&(_, &piece)| (scope.piece != Some(piece), distance(piece)))
        {
            self.remove_piece(index);
        }
    }

    pub(super) fn remove_piece(&mut self, index: usize) {
        let Piece { kind, at } = self.board.pieces.remove(index);
        self.board.update_terrain_spaces(self.matchup);
        self.tell(Happening::TerrainRemoved { terrain: kind, at });
    }
}
