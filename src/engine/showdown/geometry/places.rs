//! Turns a place into spaces, and puts things there.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, Figure, Showdown, SpaceSet};
use crate::engine::{Happening, SurvivorId};
use crate::monster::{Direction, Place, Size, Space, Thing};

/// The top left spaces, among the `legal` ones, that put something of `size` nearest to the
/// `wanted` spaces and, of those, over the most of them.
pub(super) fn best_fits(wanted: SpaceSet, size: Size, legal: SpaceSet) -> SpaceSet {
    let wider = |near: &SpaceSet| Some(near.spread()).filter(|wider| wider != near);
    let mut fits = std::iter::successors(Some(wanted), wider)
        .map(|near| near.corners_overlapping(size) & legal);
    let fits = fits.find(|corners| !corners.is_empty()).unwrap_or_default();
    let covered = |at| (SpaceSet::rectangle(at, size) & wanted).iter().count();
    let most = fits.iter().map(covered).max();
    fits.iter()
        .filter(|&at| Some(covered(at)) == most)
        .collect()
}

/// Of the [`best_fits`], the nearest to `from`.
pub(in crate::engine) fn nearest_fit(
    wanted: SpaceSet,
    size: Size,
    legal: SpaceSet,
    from: Space,
) -> Option<Space> {
    best_fits(wanted, size, legal).nearest(from)
}

/// The spaces that touch one `side` of `figure`. At the board's edge there are none, so it returns
/// the figure's own spaces on that side, and what is put there goes to the nearest free space.
fn at_side(figure: Figure, side: Direction) -> SpaceSet {
    let (touching, base) = (figure.edge(side), figure.base());
    if touching.is_empty() {
        base - base.shifted(side.opposite())
    } else {
        touching
    }
}

impl Fight<'_, Showdown> {
    /// The spaces that `place` means to an actor at `figure`, for something that is now at `from`.
    /// There are none if what it names is not on the board.
    pub(in crate::engine) fn spaces_at(
        &mut self,
        place: &Place,
        figure: Figure,
        from: Space,
        scope: &Scope,
    ) -> PlayResult<SpaceSet> {
        let ring = |figure: Figure| figure.within(1) - figure.base();
        let beside = |board: &Showdown, who: Option<SurvivorId>| {
            who.map_or(SpaceSet::NONE, |who| ring(Figure::on(board[who].at)))
        };
        let (start, crossed) = self.latest_move.unwrap_or((figure, SpaceSet::NONE));
        Ok(match *place {
            Place::BesideTarget => beside(self.board, self.living_target(scope)),
            Place::UnderTarget => self
                .living_target(scope)
                .map_or(SpaceSet::NONE, |who| self.board[who].at.into()),
            Place::Beside(ref filters) => {
                let matching = self.select(filters, scope)?;
                let who = self.nearest_of(matching, figure)?;
                beside(self.board, who)
            }
            Place::BesideMonster => ring(self.board.monster),
            Place::InFront => at_side(figure, figure.facing),
            Place::Behind => at_side(figure, figure.facing.opposite()),
            Place::Terrain {
                terrain,
                within,
                is_beside,
            } => {
                let pieces = self
                    .board
                    .pieces_of(terrain)
                    .map(|it| (it.distance(self.matchup, figure), it.figure(self.matchup)));
                let nearest = pieces
                    .min_by_key(|&(distance, _)| distance)
                    .filter(|&(distance, _)| within.is_none_or(|most| distance <= most));
                nearest.map_or(SpaceSet::NONE, |(_, piece)| {
                    if is_beside { ring(piece) } else { piece.base() }
                })
            }
            Place::Centre => SpaceSet::rectangle(
                Space::new(Space::COLUMNS / 2 - 1, Space::ROWS / 2 - 1),
                Size {
                    width: 2,
                    height: 2,
                },
            ),
            Place::NearestEdge => {
                let inner = Size {
                    width: Space::COLUMNS - 2,
                    height: Space::ROWS - 2,
                };
                SpaceSet::ALL - SpaceSet::rectangle(Space::new(1, 1), inner)
            }
            Place::WhereItWas => start.base(),
            Place::OutOfThePath => (SpaceSet::ALL - crossed - self.board.occupied())
                .nearest(from)
                .into_iter()
                .collect(),
            Place::RandomSpace => self.roll_space()?.into(),
            Place::At(space) => space.into(),
        })
    }

    pub(in crate::engine) fn put(
        &mut self,
        what: Thing,
        place: &Place,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        match what {
            Thing::Actor => {
                let wanted = self.spaces_at(place, figure, figure.at, scope)?;
                self.put_actor(scope.actor, figure, wanted);
            }
            Thing::Target => {
                let Some(who) = self.living_target(scope) else {
                    return Ok(());
                };
                let from = self.board[who].at;
                let wanted = self.spaces_at(place, figure, from, scope)?;
                let free = (SpaceSet::ALL - self.board.occupied())
                    | (SpaceSet::from(from) - self.board.monster_spaces());
                if let Some(to) = nearest_fit(wanted, Size::ONE, free, from) {
                    self.board[who].at = to;
                    self.tell(Happening::SurvivorPut(who));
                }
            }
            Thing::Terrain(kind) => {
                let wanted = self.spaces_at(place, figure, figure.at, scope)?;
                let terrain = &self.matchup.monster.terrain[kind];
                let room = if *place == Place::UnderTarget && !terrain.impassable {
                    self.board.room_between(SpaceSet::NONE, self.matchup, kind)
                } else {
                    self.board.room_for(self.matchup, kind)
                };
                self.place_terrain(kind, nearest_fit(wanted, terrain.size, room, figure.at));
            }
        }
        Ok(())
    }

    /// Puts an actor as near to the `wanted` spaces as other figures allow, facing the nearest
    /// survivor.
    pub(super) fn put_actor(&mut self, actor: Actor, figure: Figure, wanted: SpaceSet) {
        let board = &mut *self.board;
        let own = board.foe(actor).map_or(SpaceSet::NONE, |it| it.base());
        let Some(at) = nearest_fit(
            wanted,
            figure.size,
            (board.figures() - own).corners_clear_of(figure.size),
            figure.at,
        ) else {
            return;
        };
        let there = Figure { at, ..figure };
        let nearest = board
            .living
            .iter()
            .map(|who| board[who].at)
            .min_by_key(|&space| there.distance(space));
        let facing: Direction = nearest.map_or(figure.facing, |space| there.side_of(space));
        board.monster_away &= actor != Actor::Monster;
        if let Some(figure) = board.figure_mut(actor) {
            *figure = Figure { facing, ..there };
        }
        self.latest_move = Some((figure, there.base()));
        self.tell(Happening::ActorPut(actor));
    }
}
