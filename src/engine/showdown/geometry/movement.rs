//! Moves and turns the monster and its minions, and deals with what they run into.

use std::ops::ControlFlow;

use super::routes::{Mover, Route, last_direction};
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Fight, SkipReason};
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, Figure, Showdown, SpaceSet};
use crate::engine::{Facts, Happening, PublicView, SurvivorId, SurvivorSet};
use crate::monster::{
    Attribute, Deed, Direction, Event, Heading, Number, Origin, Pending, Turning,
};

/// The knockback of a survivor whom the monster ends its move on.
const TRAMPLE_KNOCKBACK: i32 = 5;

/// The survivors whom a move ran into, unless it ended the card.
type Collisions = ControlFlow<SkipReason, SurvivorSet>;

impl PublicView<'_> {
    pub(crate) fn printed_movement(&self, actor: Actor) -> i32 {
        match actor {
            Actor::Monster => self.matchup.level.movement,
            Actor::Minion(slot) => self
                .board()
                .minion(slot)
                .map_or(0, |it| self.matchup.monster.minions[it.kind].movement),
        }
    }

    /// A full move for the actor of `scope`.
    pub(in crate::engine) fn movement_in(&self, scope: &Scope) -> i32 {
        if let Some(movement) = self.exactly(Number::Movement, scope) {
            return movement.max(0);
        }
        self.printed_plus_bonus(
            self.printed_movement(scope.actor),
            self.bonus_in(Attribute::Movement, scope),
        )
        .max(0)
    }
}

impl Fight<'_, Showdown> {
    pub(in crate::engine) fn move_by_heading(
        &mut self,
        heading: &Heading,
        steps: i32,
        carried: Option<SurvivorId>,
        scope: &Scope,
    ) -> PlayResult<Collisions> {
        let mover = match self.before_move(steps, scope)? {
            ControlFlow::Continue(mover) => mover,
            ControlFlow::Break(no_move) => return Ok(no_move),
        };
        let hit = match self.route(heading, mover, scope)? {
            Some(route) => self.travel(mover, &route, carried.filter(|&who| self.lives(who)))?,
            None => SurvivorSet::NONE,
        };
        Ok(ControlFlow::Continue(hit))
    }

    /// The move of a `MoveAndAttack`.
    pub(in crate::engine) fn close_in(
        &mut self,
        target: SurvivorId,
        reach: i32,
        scope: &Scope,
    ) -> PlayResult<Collisions> {
        let in_reach = self
            .board
            .foe(scope.actor)
            .filter(|it| it.distance(self.board[target].at) <= reach);
        if let Some(figure) = in_reach {
            self.face(scope.actor, figure.side_of(self.board[target].at));
            return Ok(ControlFlow::Continue(SurvivorSet::NONE));
        }
        let mover = match self.before_move(self.now().movement_in(scope), scope)? {
            ControlFlow::Continue(mover) => mover,
            ControlFlow::Break(no_move) => return Ok(no_move),
        };
        self.travel(
            mover,
            &self.approach(self.board[target].at, reach, mover),
            None,
        )
        .map(ControlFlow::Continue)
    }

    /// Raises `Before(MonsterMove)`, and brings the monster back if it has left the board.
    /// Returns `Break`, with the move's result, if there is nothing to move: the monster has been
    /// knocked down or kept off the board, or the minion is dead.
    fn before_move(
        &mut self,
        steps: i32,
        scope: &Scope,
    ) -> PlayResult<ControlFlow<Collisions, Mover>> {
        let fell = ControlFlow::Break(Collisions::Break(SkipReason::ActorFell));
        let (actor, falls) = (scope.actor, self.board.falls);
        let facts = Facts {
            that: self.now().object_of(actor),
            ..Facts::amounting_to(steps)
        };
        let heard = self.before(Pending::MonsterMove, facts)?;
        let steps = heard.map_or(0, |facts| facts.amount);
        if actor == Actor::Monster {
            if self.board.falls != falls {
                self.tell(Happening::LosesCard);
                return Ok(fell);
            }
            if self.board.monster_away {
                if heard.is_none() || self.now().has(Attribute::StaysAway) {
                    return Ok(ControlFlow::Break(Collisions::Continue(SurvivorSet::NONE)));
                }
                self.put_actor(actor, self.board.monster, self.board.monster.base());
            }
        }
        Ok(self.board.foe(actor).map_or(fell, |figure| {
            ControlFlow::Continue(Mover {
                actor,
                figure,
                steps,
            })
        }))
    }

    /// Takes the `route`, and returns the survivors whom it ran into.
    fn travel(
        &mut self,
        mover: Mover,
        route: &Route,
        carried: Option<SurvivorId>,
    ) -> PlayResult<SurvivorSet> {
        let (
            Mover {
                actor,
                figure: start,
                ..
            },
            path,
        ) = (mover, &route.path[..]);
        let Some(&at) = path.last() else {
            self.face(actor, route.facing);
            return Ok(SurvivorSet::NONE);
        };
        let end = Figure {
            at,
            facing: route.facing,
            ..start
        };
        if let Some(figure) = self.board.figure_mut(actor) {
            *figure = end;
        }
        if actor == Actor::Monster {
            self.under_way.monster_was = Some(start);
        }
        self.tell(Happening::Moves {
            actor,
            from: start.at,
            path,
        });
        let crossed = SpaceSet::from_iter(path.iter().copied()).covered_by(start.size);
        self.latest_move = Some((start, crossed));
        self.destroy_terrain(crossed, None);
        let in_path = self
            .board
            .living
            .filter(|who| Some(who) != carried && crossed.contains(self.board[who].at));
        if let Some(who) = carried {
            self.put_in_front(who, end);
            self.tell(Happening::SurvivorPut(who));
        }
        if actor != Actor::Monster {
            return Ok(SurvivorSet::NONE);
        }
        self.trample(
            in_path,
            last_direction(start.at, path).unwrap_or(route.facing),
        )
    }

    /// Runs into those `in_path` of a monster that was `heading` that way. Returns whom it hit.
    pub(super) fn trample(
        &mut self,
        in_path: SurvivorSet,
        heading: Direction,
    ) -> PlayResult<SurvivorSet> {
        let mut hit = SurvivorSet::NONE;
        let absent = self.now().off_board();
        for who in in_path.iter() {
            if self.lives(who)
                && !absent.contains(who)
                && let Some((who, _)) =
                    self.before_harm(Pending::Collision, Facts::about(who, 0))?
            {
                hit |= who;
                self.board.history.note(Deed::Collided, who);
                self.tell(Happening::Trampled(who));
                self.knock_down(who, Origin::Collision)?;
                if self.is_under_monster(who) {
                    self.push(who, heading, TRAMPLE_KNOCKBACK, Some(Origin::Collision))?;
                }
            }
            self.step_out_from_under(who);
        }
        // A rule may have swapped someone else into their place.
        if !in_path.is_empty() {
            self.board
                .living
                .iter()
                .for_each(|who| self.step_out_from_under(who));
        }
        self.board.clear_minions_from_base();
        hit.iter()
            .try_for_each(|who| self.raise(Event::Collision, Some(who)).map(drop))?;
        Ok(hit)
    }

    fn is_under_monster(&self, who: SurvivorId) -> bool {
        let board = &*self.board;
        self.lives(who) && !board.monster_away && board.monster.distance(board[who].at) == 0
    }

    /// A rule may have cancelled the knockback, but nobody is left under the monster.
    fn step_out_from_under(&mut self, who: SurvivorId) {
        let at = self.board[who].at;
        if self.is_under_monster(who)
            && let Some(to) = (SpaceSet::ALL - self.board.occupied()).nearest(at)
        {
            self.board[who].at = to;
            self.tell(Happening::SurvivorPut(who));
        }
    }

    pub(in crate::engine) fn turn(&mut self, turning: Turning, figure: Figure, scope: &Scope) {
        let to_target = self
            .living_target(scope)
            .map(|who| figure.side_of(self.board[who].at));
        let facing = match turning {
            Turning::ToTarget => to_target,
            Turning::FromTarget => to_target.map(Direction::opposite),
            Turning::ToThat => scope
                .that
                .and_then(|it| self.now().place_of(it))
                .map(|it| figure.side_of(it.at)),
            Turning::Around => Some(figure.facing.opposite()),
            Turning::ToMostSurvivors => {
                figure
                    .directions_facing_last()
                    .into_iter()
                    .max_by_key(|&facing| {
                        let figure = Figure { facing, ..figure };
                        self.board
                            .living
                            .filter(|who| figure.faces(self.board[who].at))
                            .len()
                    })
            }
        };
        self.face(scope.actor, facing.unwrap_or(figure.facing));
    }

    fn face(&mut self, actor: Actor, facing: Direction) {
        if self
            .board
            .figure_mut(actor)
            .is_some_and(|figure| std::mem::replace(&mut figure.facing, facing) != facing)
        {
            self.tell(Happening::Turns(actor));
        }
    }
}
