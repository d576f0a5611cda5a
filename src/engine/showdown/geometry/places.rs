//! Turns a place into spaces, and puts things there.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, Figure, Piece, Showdown, SpaceSet, TokenKind};
use crate::engine::{Carrier, Happening, Object, SurvivorId};
use crate::monster::{
    Attribute, Deed, Direction, Filter, Noun, Origin, Place, Size, Space, Thing, Things, Way,
};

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

/// The row or the column at the board's edge that is furthest from `figure`.
fn furthest_edge(figure: Figure) -> SpaceSet {
    let edge = |side: Direction| SpaceSet::ALL - SpaceSet::ALL.shifted(side.opposite());
    let distance = |edge: &SpaceSet| edge.iter().map(|it| figure.distance(it)).min();
    let edges = Direction::ALL.map(edge).into_iter();
    edges.max_by_key(distance).unwrap_or_default()
}

/// A [`Way`], with its place found.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Bearing {
    Toward(Space),
    /// From all these spaces, and straight from the nearest of them.
    AwayFrom(SpaceSet, Space),
    Due(Direction),
}

impl Bearing {
    pub(in crate::engine) fn direction(self, from: Space) -> Direction {
        match self {
            Self::Toward(goal) => Figure::on(from).side_of(goal),
            Self::AwayFrom(_, feared) => Figure::on(feared).side_of(from),
            Self::Due(direction) => direction,
        }
    }

    /// How much further this way `to` is than `from`.
    pub(super) fn progress(self, from: Space, to: Space) -> i32 {
        match self {
            Self::Toward(goal) => from.distance(goal) - to.distance(goal),
            Self::AwayFrom(all, feared) => {
                all.nearest(to).map_or(0, |it| to.distance(it)) - from.distance(feared)
            }
            Self::Due(direction) => Figure::on(from).beyond(direction, to),
        }
    }
}

impl Fight<'_, Showdown> {
    /// What `way` means to a survivor at `from`. `None` if its place is not on the board.
    pub(in crate::engine) fn bearing(
        &mut self,
        way: &Way,
        from: Space,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult<Option<Bearing>> {
        Ok(match way {
            Way::Toward(place) => self
                .spaces_at(place, figure, from, scope)?
                .nearest(from)
                .filter(|&it| it != from)
                .map(Bearing::Toward),
            Way::AwayFrom(place) => {
                let all = self.spaces_at(place, figure, from, scope)?;
                all.nearest(from).map(|it| Bearing::AwayFrom(all, it))
            }
            Way::Due(direction) => Some(Bearing::Due(*direction)),
            Way::Ahead => Some(Bearing::Due(figure.facing)),
        })
    }

    /// Where each of the `things` stands.
    fn figures_of(&mut self, things: &Things, scope: &Scope) -> PlayResult<Vec<Figure>> {
        let objects = self.things(things, scope)?.into_iter();
        Ok(objects.filter_map(|it| self.now().place_of(it)).collect())
    }

    pub(super) fn covered_by_things(
        &mut self,
        things: &Things,
        scope: &Scope,
    ) -> PlayResult<SpaceSet> {
        let figures = self.figures_of(things, scope)?.into_iter();
        Ok(figures.fold(SpaceSet::NONE, |all, it| all | it.base()))
    }

    fn nearest_thing(
        &mut self,
        things: &Things,
        to: Figure,
        scope: &Scope,
    ) -> PlayResult<Option<Figure>> {
        Ok(self
            .figures_of(things, scope)?
            .into_iter()
            .min_by_key(|it| it.gap(to)))
    }

    /// Sets the monster down over the most spaces of the `things`. A minion cannot collide, and so
    /// goes beside them.
    pub(in crate::engine) fn land(
        &mut self,
        things: &Things,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        let wanted = self.covered_by_things(things, scope)?;
        if scope.actor != Actor::Monster {
            self.put_actor(scope.actor, figure, wanted);
            return Ok(());
        }
        let anywhere = SpaceSet::NONE.corners_clear_of(figure.size);
        let Some(at) = nearest_fit(wanted, figure.size, anywhere, figure.at) else {
            return Ok(());
        };
        let there = Figure { at, ..figure };
        self.set_down(Actor::Monster, figure, there);
        self.destroy_terrain(there.base());
        let under = self
            .board
            .living
            .filter(|who| there.base().contains(self.board[who].at));
        self.trample(under, figure.facing).map(drop)
    }

    /// House: other terrain does not stop a piece, but it comes to rest on the nearest free room.
    pub(in crate::engine) fn slide(
        &mut self,
        piece: Object,
        spaces: i32,
        way: &Way,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        let is_terrain = matches!(piece, Object::Carrier(Carrier::Terrain(..)));
        let Some(start) = self.now().place_of(piece).filter(|_| is_terrain) else {
            return Ok(());
        };
        let Some(bearing) = self.bearing(way, start.at, figure, scope)? else {
            return Ok(());
        };
        let (direction, mut base, mut crossed) =
            (bearing.direction(start.at), start.base(), SpaceSet::NONE);
        for _ in 0..spaces {
            let next = base.shifted(direction);
            if next.iter().count() < base.iter().count()
                || !(next & self.board.monster_spaces()).is_empty()
            {
                break;
            }
            (base, crossed) = (next, crossed | next);
        }
        self.put_object(piece, start, base);
        for who in self
            .board
            .living
            .filter(|who| crossed.contains(self.board[who].at))
            .iter()
        {
            self.board.history.note(Deed::Collided, who);
            self.knock_down(who, Origin::Collision)?;
        }
        Ok(())
    }

    /// House: of the places and facings that will do, it takes the nearest, and turns if it must.
    pub(in crate::engine) fn line_up(
        &mut self,
        with: &Things,
        so_that: &[Filter],
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        let Some(other) = self.nearest_thing(with, figure, scope)? else {
            return Ok(());
        };
        let own = self
            .board
            .foe(scope.actor)
            .map_or(SpaceSet::NONE, |it| it.base());
        let taken = (self.board.figures() - own) | other.base();
        let mut corners = Vec::from_iter(taken.corners_clear_of(figure.size).iter());
        corners.sort_by_key(|at| at.distance(figure.at));
        let facings = figure.directions_facing_last().into_iter().rev();
        let mut poses = corners.into_iter().flat_map(|at| {
            facings.clone().map(move |facing| Figure {
                at,
                facing,
                ..figure
            })
        });
        let spaces = Vec::from_iter(other.base().iter().map(Object::Space));
        let found = poses.find(|&pose| {
            self.board
                .figure_mut(scope.actor)
                .into_iter()
                .for_each(|it| *it = pose);
            self.now()
                .evaluator()
                .sift(spaces.clone(), so_that, scope)
                .is_ok_and(|kept| !kept.is_empty())
        });
        match found {
            Some(pose) => self.set_down(scope.actor, figure, pose),
            None => self
                .board
                .figure_mut(scope.actor)
                .into_iter()
                .for_each(|it| *it = figure),
        }
        Ok(())
    }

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
            Place::On(ref things) if things.noun() == Some(Noun::Spaces) => {
                self.covered_by_things(things, scope)?
            }
            Place::On(ref things) => self
                .nearest_thing(things, figure, scope)?
                .map_or(SpaceSet::NONE, |it| it.base()),
            Place::CentreOf(ref things) => self
                .nearest_thing(things, figure, scope)?
                .map_or(SpaceSet::NONE, |it| it.middle()),
            Place::Near(ref things) => self
                .nearest_thing(things, figure, scope)?
                .map_or(SpaceSet::NONE, ring),
            Place::MonsterStart => {
                SpaceSet::rectangle(self.matchup.level.start.monster, self.matchup.monster.size)
            }
            Place::SurvivorsStart => Showdown::survivors_start(self.matchup),
            Place::Centre => SpaceSet::rectangle(
                Space::new(Space::COLUMNS / 2 - 1, Space::ROWS / 2 - 1),
                Size {
                    width: 2,
                    height: 2,
                },
            ),
            Place::FurthestEdge(ref things) => self
                .nearest_thing(things, figure, scope)?
                .map_or(SpaceSet::NONE, furthest_edge),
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
            Place::RandomSpace => self.evaluator().roll_space()?.into(),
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
            Thing::Target | Thing::That => {
                let object = if what == Thing::That {
                    scope.that
                } else {
                    scope.target.map(Object::Survivor)
                };
                let is_there =
                    |it: &Object| !matches!(*it, Object::Survivor(who) if !self.lives(who));
                if let Some((object, from)) = object
                    .filter(is_there)
                    .and_then(|it| Some((it, self.now().place_of(it)?)))
                {
                    let wanted = self.spaces_at(place, figure, from.at, scope)?;
                    self.put_object(object, from, wanted);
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

    /// Puts something that is now at `from` as near to the `wanted` spaces as it fits.
    fn put_object(&mut self, object: Object, from: Figure, wanted: SpaceSet) {
        let free = SpaceSet::ALL - self.board.occupied();
        let fit = |room| nearest_fit(wanted, from.size, room, from.at);
        match object {
            Object::Survivor(who) => {
                if let Some(to) = fit(free | (from.base() - self.board.monster_spaces())) {
                    self.board[who].at = to;
                    self.tell(Happening::SurvivorPut(who));
                }
            }
            Object::Monster => self.put_actor(Actor::Monster, from, wanted),
            Object::Carrier(Carrier::Minion(slot, _)) => {
                self.put_actor(Actor::Minion(slot), from, wanted)
            }
            Object::Carrier(Carrier::Held(who, ability)) => {
                let now = self.now();
                let item = now
                    .place_in_kit(who, ability)
                    .filter(|&it| now.kit(who, it).kind.is_item());
                if let Some((item, at)) = item.zip(fit(free)) {
                    self.drop_item(who, item, at);
                }
            }
            Object::Carrier(carrier @ Carrier::Terrain(kind, _)) => {
                // A piece that has been taken off the board comes back.
                let piece = self
                    .now()
                    .piece_of(carrier)
                    .map(|index| self.board.pieces.remove(index));
                self.board.update_terrain_spaces(self.matchup);
                let to = fit(self.board.room_for(self.matchup, kind));
                if let Some(at) = to.or(piece.map(|it| it.at)) {
                    let state = piece.map_or(0, |it| it.state);
                    self.board
                        .add_piece(self.matchup, Piece { kind, at, state });
                    self.tell(Happening::TerrainMoved {
                        terrain: kind,
                        to: at,
                    });
                }
            }
            Object::Space(_)
            | Object::Carrier(
                Carrier::Card(_) | Carrier::Location(_) | Carrier::State(..) | Carrier::Unheld(_),
            ) => {}
        }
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
        self.set_down(actor, figure, Figure { facing, ..there });
    }

    fn set_down(&mut self, actor: Actor, from: Figure, there: Figure) {
        if actor == Actor::Monster {
            self.board.monster_away = false;
            self.board
                .tokens
                .take(|it| it.kind == TokenKind::Modifier(Attribute::StaysAway));
        }
        self.board
            .figure_mut(actor)
            .into_iter()
            .for_each(|it| *it = there);
        self.latest_move = Some((from, there.base()));
        self.tell(Happening::ActorPut(actor));
    }
}
