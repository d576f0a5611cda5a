//! Terrain: placing and removing it, and what it hides from the monster.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Figure, Showdown, SpaceSet};
use crate::engine::{Carrier, Correction, Happening, Matchup, Roll, RollPurpose, SurvivorId};
use crate::monster::{AbilityId, Filter, Size, Space, TerrainId, TerrainRef};

/// A piece of terrain on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub kind: TerrainId,
    /// Its top left space.
    pub at: Space,
    /// An index into its kind's `states`, if it has any.
    pub state: u8,
}

impl Piece {
    pub(crate) fn figure(self, matchup: &Matchup) -> Figure {
        Figure::of_terrain(&matchup.monster.terrain[self.kind], self.at)
    }

    pub(crate) fn is(self, terrain: TerrainRef) -> bool {
        self.kind == terrain.kind && terrain.state.is_none_or(|state| state == self.state)
    }

    /// The rules of the state that it is in, if its kind has states.
    pub(crate) fn state(self, matchup: &Matchup) -> Option<AbilityId> {
        matchup.monster.terrain[self.kind]
            .states
            .get(usize::from(self.state))
            .copied()
    }

    /// Whether `carrier` is this piece, or its state.
    pub(in crate::engine) fn carries(self, carrier: Carrier, matchup: &Matchup) -> bool {
        carrier == Carrier::Terrain(self.kind, self.at)
            || self
                .state(matchup)
                .is_some_and(|it| carrier == Carrier::State(it, self.at))
    }
}

impl Showdown {
    pub(crate) fn pieces_of(&self, terrain: TerrainRef) -> impl Iterator<Item = Piece> {
        self.pieces
            .iter()
            .copied()
            .filter(move |piece| piece.is(terrain))
    }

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
    pub(in crate::engine) fn room_for(&self, matchup: &Matchup, kind: TerrainId) -> SpaceSet {
        self.room_between(self.occupied(), matchup, kind)
    }

    /// As [`Self::room_for`], clear of other terrain and of the spaces that are `occupied`.
    pub(super) fn room_between(
        &self,
        occupied: SpaceSet,
        matchup: &Matchup,
        kind: TerrainId,
    ) -> SpaceSet {
        let taken = occupied | self.covered_by(matchup, |_| true);
        if self.pieces.is_full() {
            SpaceSet::NONE
        } else {
            taken.corners_clear_of(matchup.monster.terrain[kind].size)
        }
    }

    pub(in crate::engine) fn add_piece(&mut self, matchup: &Matchup, piece: Piece) {
        self.pieces.push(piece);
        self.update_terrain_spaces(matchup);
    }

    pub(crate) fn update_terrain_spaces(&mut self, matchup: &Matchup) {
        let terrain = &matchup.monster.terrain;
        self.impassable = self.covered_by(matchup, |piece| terrain[piece.kind].impassable);
        self.hiding = self.covered_by(matchup, |piece| terrain[piece.kind].hides);
        self.obstructed = self.covered_by(matchup, |piece| terrain[piece.kind].obstacle);
    }

    /// Whether the line from the centre of `viewer` to that of `space` touches an obstacle.
    pub(crate) fn is_obscured(&self, matchup: &Matchup, viewer: Figure, space: Space) -> bool {
        let mut obstacles = self.obstacles(matchup);
        !(viewer.span_to(space) & self.obstructed).is_empty()
            && obstacles.any(|obstacle| blocks_view(matchup, obstacle, viewer, space))
    }

    /// Those of `among` for which [`Self::is_obscured`] holds.
    pub(crate) fn obscured(&self, matchup: &Matchup, viewer: Figure, among: SpaceSet) -> SpaceSet {
        let mut obscured = SpaceSet::NONE;
        for obstacle in self.obstacles(matchup) {
            let behind = among & spaces_behind(obstacle, viewer);
            if !behind.is_empty() {
                let hidden = behind
                    .iter()
                    .filter(|&it| blocks_view(matchup, obstacle, viewer, it));
                hidden.for_each(|space| obscured.insert(space));
            }
        }
        obscured
    }

    pub(crate) fn obstacles(&self, matchup: &Matchup) -> impl Iterator<Item = Figure> {
        let pieces = self.pieces.iter();
        pieces
            .filter(|piece| matchup.monster.terrain[piece.kind].obstacle)
            .map(|piece| piece.figure(matchup))
    }
}

fn blocks_view(matchup: &Matchup, obstacle: Figure, viewer: Figure, space: Space) -> bool {
    let seen = Figure::on(space);
    let clearance = clearance(viewer.centre(), seen.centre(), obstacle);
    if matchup.has_correction(Correction::AnyContactBlocksView) {
        clearance <= 0
    } else {
        clearance < 0 && (obstacle.base() & (viewer.base() | seen.base())).is_empty()
    }
}

/// The spaces that lie at least as far from `viewer` as `obstacle` does, both across and down. It
/// can hide no others.
fn spaces_behind(obstacle: Figure, viewer: Figure) -> SpaceSet {
    let stretch = |centre: i32, start: i8, length: i8, board: i8| {
        if centre < 2 * i32::from(start) {
            (start, board)
        } else if centre > 2 * i32::from(start + length) {
            (0, start + length)
        } else {
            (0, board)
        }
    };
    let (Figure { at, size, .. }, centre) = (obstacle, viewer.centre());
    let (x, width) = stretch(centre.0, at.x, size.width, Space::COLUMNS);
    let (y, height) = stretch(centre.1, at.y, size.height, Space::ROWS);
    SpaceSet::rectangle(Space::new(x, y), Size { width, height })
}

/// Compares a line segment, in half spaces, with `obstacle`: above 0 if it misses, 0 if it only
/// touches the outline, and below 0 if it passes through. This is a separating axis test.
fn clearance(from: (i32, i32), to: (i32, i32), obstacle: Figure) -> i32 {
    let (x, y) = obstacle.centre();
    let (width, height) = (
        i32::from(obstacle.size.width),
        i32::from(obstacle.size.height),
    );
    let gap = |one: i32, other: i32, centre: i32, half: i32| {
        (one.min(other) - centre).max(centre - one.max(other)) - half
    };
    let gap = gap(from.0, to.0, x, width).max(gap(from.1, to.1, y, height));
    if gap > 0 {
        return gap;
    }
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let off_line = (dx * (y - from.1) - dy * (x - from.0)).abs();
    let sideways = off_line - dx.abs() * height - dy.abs() * width;
    gap.max(sideways)
}

impl Fight<'_, Showdown> {
    /// Removes each destructible piece that lies on any of `spaces`.
    pub(super) fn destroy_terrain(&mut self, spaces: SpaceSet, struck_by: Option<SurvivorId>) {
        let matchup = self.matchup;
        let is_hit = |piece: &Piece| {
            matchup.monster.terrain[piece.kind].destructible
                && !(piece.figure(matchup).base() & spaces).is_empty()
        };
        while let Some(index) = self.board.pieces.iter().position(is_hit) {
            self.remove_piece(index, struck_by);
        }
    }

    /// Sets up the level's scattered pieces, then those of a random kind.
    pub(in crate::engine) fn scatter_terrain(&mut self) -> PlayResult {
        let level = &self.matchup.level;
        for pieces in &level.terrain {
            (0..pieces.scattered)
                .try_for_each(|_| self.scatter(pieces.kind, &pieces.scatter_on))?;
        }
        for _ in 0..level.random_terrain {
            let kind = self.roll_terrain_kind()?;
            self.scatter(kind, &self.matchup.monster.terrain[kind].scatter_on)?;
        }
        Ok(())
    }

    pub(in crate::engine) fn roll_terrain_kind(&mut self) -> PlayResult<TerrainId> {
        let kinds = self.matchup.monster.random_terrain_kinds();
        let face = if kinds.len() > 1 {
            self.roll(Roll::die(RollPurpose::RandomItem, kinds.len() as u8))?
        } else {
            1
        };
        Ok(kinds[usize::from(face) - 1])
    }

    /// House: it goes on the free space nearest to a rolled column and row, and keeps to the spaces
    /// that the `filters` allow if there is room among them.
    fn scatter(&mut self, kind: TerrainId, filters: &[Filter]) -> PlayResult {
        let rolled = self.evaluator().roll_space()?;
        let room = self.board.room_for(self.matchup, kind);
        let mut allowed = room;
        if !filters.is_empty() {
            let barred = SpaceSet::ALL - self.now().spaces_where(filters);
            allowed = room & barred.corners_clear_of(self.matchup.monster.terrain[kind].size);
        }
        self.place_terrain(kind, allowed.nearest(rolled).or(room.nearest(rolled)));
        Ok(())
    }

    /// House: places it as near to `beside` as there is room, preferably in front.
    pub(in crate::engine) fn place_terrain_beside(&mut self, kind: TerrainId, beside: Figure) {
        let (room, size) = (
            self.board.room_for(self.matchup, kind),
            self.matchup.monster.terrain[kind].size,
        );
        let rings =
            (1..i32::from(Space::COLUMNS + Space::ROWS)).map(|distance| beside.within(distance));
        let at = [beside.edge(beside.facing)]
            .into_iter()
            .chain(rings)
            .find_map(|near| (near.corners_overlapping(size) & room).iter().next());
        self.place_terrain(kind, at);
    }

    pub(in crate::engine) fn place_terrain(&mut self, kind: TerrainId, at: Option<Space>) {
        if let Some(at) = at {
            self.board
                .add_piece(self.matchup, Piece { kind, at, state: 0 });
            self.tell(Happening::TerrainPlaced { terrain: kind, at });
        }
    }

    /// Removes one of the `pieces`, or `all` of them.
    pub(in crate::engine) fn remove_terrain(
        &mut self,
        pieces: TerrainRef,
        all: bool,
        figure: Figure,
        scope: &Scope,
    ) {
        while let Some(index) = self.own_or_nearest_piece(|it| it.is(pieces), figure, scope) {
            self.remove_piece(index, None);
            if !all {
                break;
            }
        }
    }

    /// Of the pieces that `fit`, the one whose rules are running or else the nearest to `figure`.
    fn own_or_nearest_piece(
        &self,
        fit: impl Fn(&Piece) -> bool,
        figure: Figure,
        scope: &Scope,
    ) -> Option<usize> {
        let own_space = match scope.carrier {
            Some(Carrier::Terrain(_, at) | Carrier::State(_, at)) => Some(at),
            _ => None,
        };
        let pieces = self
            .board
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| fit(piece));
        let (index, _) = pieces.min_by_key(|(_, piece)| {
            (
                own_space != Some(piece.at),
                piece.figure(self.matchup).gap(figure),
            )
        })?;
        Some(index)
    }

    pub(in crate::engine) fn set_state(
        &mut self,
        kind: TerrainId,
        state: u8,
        all: bool,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        let is_own = |piece: &Piece| match scope.carrier {
            Some(Carrier::Terrain(_, at) | Carrier::State(_, at)) => at == piece.at,
            _ => false,
        };
        let meant = self.own_or_nearest_piece(
            |it| it.kind == kind && (it.state != state || is_own(it)),
            figure,
            scope,
        );
        let mut changed = Vec::new();
        for (index, piece) in self.board.pieces.iter_mut().enumerate() {
            if piece.kind == kind && piece.state != state && (all || meant == Some(index)) {
                piece.state = state;
                changed.push(piece.at);
            }
        }
        let rules = self.matchup.monster.terrain[kind].states[usize::from(state)];
        changed
            .into_iter()
            .try_for_each(|at| self.run_on_arrival(Carrier::State(rules, at), rules, scope.target))
    }

    pub(in crate::engine) fn remove_piece(&mut self, index: usize, struck_by: Option<SurvivorId>) {
        let Piece { kind, at, .. } = self.board.pieces.remove(index);
        self.board.update_terrain_spaces(self.matchup);
        self.tell(Happening::TerrainRemoved {
            terrain: kind,
            at,
            struck_by,
        });
    }
}
