//! Puts figures, terrain and gear down in a place.

#![deny(clippy::wildcard_enum_match_arm)]

use super::places::nearest_fit;
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, Figure, Piece, Showdown, SpaceSet, TokenKind};
use crate::engine::{Carrier, Happening, Object, Source};
use crate::monster::{Attribute, Deed, Direction, Filter, Origin, Place, Thing, Things, Way};

impl Fight<'_, Showdown> {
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
                    let wanted = match (object, place, self.matchup.level.start.zone) {
                        (Object::Survivor(who), Place::SurvivorsStart, None) => {
                            Showdown::new(self.matchup)[who].at.into()
                        }
                        _ => self.spaces_at(place, figure, from.at, scope)?,
                    };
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
        self.destroy_terrain(there.base(), None);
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
            self.done_by(piece.carrier().map(Source::from), |fight| {
                fight.knock_down(who, Origin::Collision)
            })?;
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
}
