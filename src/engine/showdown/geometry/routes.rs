//! The way that the monster or a minion takes, for each heading.

#![deny(clippy::wildcard_enum_match_arm)]

use std::cmp::min_by_key;

use arrayvec::ArrayVec;

use super::places::best_fits;
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, Figure, Showdown, SpaceSet};
use crate::engine::{Carrier, Correction, Object, SurvivorSet};
use crate::monster::{Direction, Heading, Noun, Place, Size, Space, Things};

const BOARD: usize = Space::COLUMNS as usize * Space::ROWS as usize;

/// The spaces that a move steps on, without the one that it starts from.
pub(crate) type Path = Vec<Space>;

/// A shortest path from `from` to any of `goal` through `open` spaces, cut off after `steps`.
/// Of equal steps it takes the one that `cost` rates lowest. There is none if no way leads there.
// Inlined, its 17 KB of rings would sit in every frame of deeply nested steps.
#[inline(never)]
pub(crate) fn shortest_path(
    from: Space,
    goal: SpaceSet,
    open: SpaceSet,
    steps: i32,
    cost: impl Fn(Space) -> i32,
) -> Option<Path> {
    let open = open | from.into();
    // Breadth-first search from the goal: `rings[n]` holds the spaces within n steps of it.
    let mut rings = ArrayVec::<SpaceSet, BOARD>::new();
    let mut reached = goal & open;
    while !reached.contains(from) {
        rings.push(reached);
        let wider = reached.spread() & open;
        if (wider - reached).is_empty() {
            return None;
        }
        reached = wider;
    }
    let (mut path, mut at) = (Path::with_capacity(rings.len()), from);
    for ring in rings.iter().rev().take(steps.max(0) as usize) {
        let mut ways = Direction::ALL
            .map(|direction| at.step(direction))
            .into_iter()
            .filter(|&next| ring.contains(next));
        let first = ways.next()?;
        at = ways.fold(first, |best, next| min_by_key(best, next, |&it| cost(it)));
        path.push(at);
    }
    Some(path)
}

/// The direction of the last step of a `path` that starts at `from`.
pub(super) fn last_direction(from: Space, path: &[Space]) -> Option<Direction> {
    let (&end, earlier) = path.split_last()?;
    let before = earlier.last().copied().unwrap_or(from);
    Direction::ALL
        .into_iter()
        .find(|&direction| before.step(direction) == end)
}

/// Whether `place` is on top of a survivor or a minion, whom the monster is then to run into.
fn is_on_a_figure(place: &Place, scope: &Scope) -> bool {
    let (Place::On(things) | Place::CentreOf(things)) = place else {
        return false;
    };
    let that_is_one = matches!(
        scope.that,
        Some(Object::Survivor(_) | Object::Carrier(Carrier::Minion(..)))
    );
    matches!(things.noun(), Some(Noun::Survivors | Noun::Minions))
        || (*things == Things::That && that_is_one)
}

impl Showdown {
    /// How far `figure` is from the nearest of the `feared`, and then from all of them together.
    pub(in crate::engine) fn safety(
        &self,
        figure: Figure,
        feared: SurvivorSet,
    ) -> (Option<i32>, i32) {
        let distances = feared.iter().map(|who| figure.distance(self[who].at));
        (distances.clone().min(), distances.sum())
    }

    /// The path to the safest of the `open` spaces within `steps`. House: of equally safe ones it
    /// takes the nearest, then the one most directly away. It tramples nobody if an equally short
    /// path is clear.
    fn flight(&self, feared: SurvivorSet, steps: i32, figure: Figure, open: SpaceSet) -> Path {
        let reachable = SpaceSet::from(figure.at).flood(open, steps);
        let merit = |&at: &Space| {
            let there = Figure { at, ..figure };
            let straightness = |who| there.beyond(there.side_of(self[who].at), self[who].at);
            (
                self.safety(there, feared),
                -at.distance(figure.at),
                feared.iter().map(straightness).sum::<i32>(),
            )
        };
        // Only the spaces furthest from the nearest feared survivor can win: find those first.
        let (mut furthest, mut near) = (
            reachable,
            self.spaces_of(feared).corners_overlapping(figure.size),
        );
        while !near.is_empty() && !(reachable - near).is_empty() {
            (furthest, near) = (reachable - near, near.spread());
        }
        let goal = furthest.iter().max_by_key(merit).unwrap_or(figure.at);
        let crowded = self.spaces_of(self.living).corners_overlapping(figure.size);
        shortest_path(figure.at, goal.into(), open, steps, |at| {
            crowded.contains(at).into()
        })
        .unwrap_or_default()
    }
}

pub(super) struct Route {
    pub path: Path,
    /// The way that it faces at the end.
    pub facing: Direction,
}

/// An actor that is about to move up to `steps` spaces.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub actor: Actor,
    pub figure: Figure,
    pub steps: i32,
}

impl Fight<'_, Showdown> {
    /// Where its top left corner can be. The monster tramples figures, and a minion goes round.
    fn open_to(&self, Mover { actor, figure, .. }: Mover) -> SpaceSet {
        let mut blocked = match actor {
            Actor::Monster => SpaceSet::NONE,
            Actor::Minion(_) => self.board.figures() - figure.base(),
        };
        if !self
            .matchup
            .has_correction(Correction::MonstersCrossTerrain)
        {
            blocked = blocked | self.board.impassable;
        }
        blocked.corners_clear_of(figure.size)
    }

    /// The route for `heading`, or `None` if what it names is not on the board.
    pub(super) fn route(
        &mut self,
        heading: &Heading,
        mover: Mover,
        scope: &Scope,
    ) -> PlayResult<Option<Route>> {
        let (figure, facing) = (mover.figure, mover.figure.facing);
        let target = self.living_target(scope).map(|who| self.board[who].at);
        Ok(match heading {
            Heading::Forward => Some(self.straight(facing, mover)),
            Heading::Back => Some(self.straight(facing.opposite(), mover)),
            Heading::Left => Some(self.straight(facing.left(), mover)),
            Heading::Right => Some(self.straight(facing.right(), mover)),
            Heading::AwayFromTarget => {
                target.map(|at| self.straight(figure.side_of(at).opposite(), mover))
            }
            Heading::TowardTarget => target.map(|at| self.approach(at, 1, mover)),
            Heading::PastTarget => target.map(|at| self.overrun(at, mover)),
            Heading::Toward(filters) => {
                let matching = self.select(filters, scope)?;
                self.nearest_of(matching, figure)?
                    .map(|who| self.approach(self.board[who].at, 1, mover))
            }
            Heading::AwayFrom(filters) => {
                let feared = self.select(filters, scope)?;
                Some(self.flee(feared, mover))
            }
            Heading::Approach(things) => self
                .covered_by_things(things, scope)?
                .iter()
                .min_by_key(|&space| figure.distance(space))
                .map(|at| self.approach(at, 1, mover)),
            Heading::To(place) => {
                let wanted = self.spaces_at(place, figure, figure.at, scope)?;
                let mut taken = self.board.figures() - figure.base();
                if mover.actor == Actor::Monster && is_on_a_figure(place, scope) {
                    taken = taken - wanted;
                }
                let goal = best_fits(wanted, figure.size, taken.corners_clear_of(figure.size));
                let path = self.path_to(goal, mover);
                Some(Route {
                    facing: last_direction(figure.at, &path).unwrap_or(facing),
                    path,
                })
            }
        })
    }

    fn straight(&self, mut direction: Direction, mover: Mover) -> Route {
        let (figure, open) = (mover.figure, self.open_to(mover));
        if self.matchup.has_correction(Correction::MovesRunAlongEdges) {
            direction = figure.size.turn_along_edge(figure.at, direction);
        }
        let line = std::iter::successors(Some(figure.at.step(direction)), |at| {
            Some(at.step(direction))
        });
        Route {
            path: line
                .take_while(|&at| open.contains(at))
                .take(mover.steps as usize)
                .collect(),
            facing: figure.facing,
        }
    }

    /// A shortest path that puts the mover's top left corner on a space of `goal`. It tramples
    /// nobody if an equally short one is clear.
    fn path_to(&self, goal: SpaceSet, mover: Mover) -> Path {
        let crowded = self
            .board
            .spaces_of(self.board.living)
            .corners_overlapping(mover.figure.size);
        let cost = |at| crowded.contains(at).into();
        shortest_path(
            mover.figure.at,
            goal,
            self.open_to(mover),
            mover.steps,
            cost,
        )
        .unwrap_or_default()
    }

    /// Lines the mover up with `space`, then runs over it until `space` is just behind the middle
    /// of its base.
    fn overrun(&self, space: Space, mover: Mover) -> Route {
        let (Figure { at, size, .. }, facing) = (mover.figure, mover.figure.side_of(space));
        let nearest_line =
            |own: i8, other: i8, width: i8| own.clamp(other - width / 2, other - (width - 1) / 2);
        let (x, y) = (
            nearest_line(at.x, space.x, size.width),
            nearest_line(at.y, space.y, size.height),
        );
        let (line, end) = match facing {
            Direction::North => (Space::new(x, at.y), Space::new(x, space.y - size.height)),
            Direction::South => (Space::new(x, at.y), Space::new(x, space.y + 1)),
            Direction::West => (Space::new(at.x, y), Space::new(space.x - size.width, y)),
            Direction::East => (Space::new(at.x, y), Space::new(space.x + 1, y)),
        };
        let on_board = |at: Space| {
            Space::new(
                at.x.clamp(0, Space::COLUMNS - size.width),
                at.y.clamp(0, Space::ROWS - size.height),
            )
        };
        let mut path = self.path_to(on_board(line).into(), mover);
        let figure = Figure {
            at: path.last().copied().unwrap_or(at),
            ..mover.figure
        };
        let rest = self.path_to(
            on_board(end).into(),
            Mover {
                figure,
                steps: mover.steps - path.len() as i32,
                ..mover
            },
        );
        path.extend(rest);
        Route { path, facing }
    }

    /// A shortest way to within `reach` of `space`, which ends facing it.
    ///
    /// House: at each step it avoids a survivor if an equally short way does, and otherwise closes
    /// the longer gap first. A minion that other figures shut out comes as near as it can.
    pub(super) fn approach(&self, space: Space, reach: i32, mover: Mover) -> Route {
        let (Mover { figure, steps, .. }, mut path) = (mover, Path::new());
        if figure.distance(space) > reach && steps > 0 {
            let open = self.open_to(mover);
            let crowded = self
                .board
                .spaces_of(self.board.living)
                .corners_overlapping(figure.size);
            let cost = |at| {
                let there = Figure { at, ..figure };
                i32::from(crowded.contains(at)) * i32::from(Space::COLUMNS)
                    + there.beyond(there.side_of(space), space)
            };
            let near =
                |reach| SpaceSet::around(space, Size::ONE, reach).corners_overlapping(figure.size);
            path = (reach..figure.distance(space))
                .find_map(|reach| shortest_path(figure.at, near(reach), open, steps, cost))
                .unwrap_or_default();
        }
        let facing = Figure {
            at: path.last().copied().unwrap_or(figure.at),
            ..figure
        }
        .side_of(space);
        Route { path, facing }
    }

    /// The way to the safest space that it can reach. House: it ends facing the way that it ran.
    fn flee(&self, feared: SurvivorSet, mover: Mover) -> Route {
        let (Mover { figure, steps, .. }, open) = (mover, self.open_to(mover));
        let path = if self
            .matchup
            .has_correction(Correction::FleeingFindsTheBestSpace)
        {
            self.board.flight(feared, steps, figure, open)
        } else {
            self.board.flight_step_by_step(feared, steps, figure, open)
        };
        Route {
            facing: last_direction(figure.at, &path).unwrap_or(figure.facing),
            path,
        }
    }
}
