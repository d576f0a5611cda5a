//! How the monster and its minions move and turn.

use arrayvec::ArrayVec;

use super::{Actor, Figure, Showdown, SpaceSet};
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{Correction, FightView, Happening, SurvivorId, SurvivorSet};
use crate::monster::{Attribute, Direction, Event, Filter, Heading, Size, Space, Turning};

/// The knockback of a survivor whom the monster ends its move on.
const TRAMPLE_KNOCKBACK: i32 = 5;
const BOARD: usize = Space::COLUMNS as usize * Space::ROWS as usize;

/// The spaces that a move steps on, without the one that it starts from.
pub(crate) type Path = ArrayVec<Space, BOARD>;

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
    // The spaces within 0, 1, 2 and so on steps of the goal.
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
    let (mut path, mut at) = (Path::new(), from);
    for ring in rings.iter().rev().take(steps.max(0) as usize) {
        at = Direction::ALL
            .into_iter()
            .map(|direction| at.step(direction))
            .filter(|&next| ring.contains(next))
            .min_by_key(|&next| cost(next))?;
        path.push(at);
    }
    Some(path)
}

/// The direction of the last step of a `path` that starts at `from`.
fn last_direction(from: Space, path: &[Space]) -> Option<Direction> {
    let (&end, earlier) = path.split_last()?;
    let before = earlier.last().copied().unwrap_or(from);
    Direction::ALL
        .into_iter()
        .find(|&direction| before.step(direction) == end)
}

impl Showdown {
    /// How far `figure` is from the nearest of the `feared`, and then from all of them together.
    pub(super) fn safety(&self, figure: Figure, feared: SurvivorSet) -> (Option<i32>, i32) {
        let distances = feared.iter().map(|who| figure.distance(self[who].at));
        (distances.clone().min(), distances.sum())
    }

    /// The way to the safest of the `open` spaces within `steps`. House: of equally safe ones it
    /// takes the nearest, then the one most straight away. It tramples nobody if an equally short
    /// way is clear.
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
        let goal = reachable.iter().max_by_key(merit).unwrap_or(figure.at);
        let crowded = self.spaces_of(self.living).covered_from(figure.size);
        shortest_path(figure.at, goal.into(), open, steps, |at| {
            crowded.contains(at).into()
        })
        .unwrap_or_default()
    }
}

impl FightView<'_> {
    pub(crate) fn printed_movement(self, actor: Actor) -> i32 {
        match actor {
            Actor::Monster => self.matchup.level.movement,
            Actor::Minion(slot) => self.board().minion(slot).map_or(0, |minion| {
                self.matchup.monster.minions[minion.kind].movement
            }),
        }
    }

    /// What the level and the modifiers add to one of the monster's numbers; 0 for a minion.
    #[inline]
    pub(crate) fn bonus_of(
        self,
        actor: Actor,
        attribute: Attribute,
        target: Option<SurvivorId>,
    ) -> i32 {
        match (actor, attribute) {
            (Actor::Minion(_), _) => 0,
            (_, Attribute::Speed) => self.matchup.level.speed + self.bonus(attribute, target),
            (_, Attribute::Damage) => self.matchup.level.damage + self.bonus(attribute, target),
            _ => self.bonus(attribute, target),
        }
    }
}

impl Fight<'_, Showdown> {
    /// Where the actor's top left corner can be. The monster tramples figures; a minion goes round.
    fn open_to(&self, actor: Actor, figure: Figure) -> SpaceSet {
        let mut blocked = match actor {
            Actor::Monster => SpaceSet::NONE,
            Actor::Minion(_) => self.board.figures() - figure.base(),
        };
        if !self.matchup.plays(Correction::MonstersCrossTerrain) {
            blocked = blocked | self.board.impassable;
        }
        blocked.clear_for(figure.size)
    }

    pub(super) fn move_by_heading(
        &mut self,
        heading: &Heading,
        steps: i32,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        let straight = match heading {
            Heading::Forward => figure.facing,
            Heading::Back => figure.facing.opposite(),
            Heading::Left => figure.facing.left(),
            Heading::Right => figure.facing.right(),
            Heading::TowardTarget => {
                return self.chase(self.living_target(scope), steps, figure, scope);
            }
            Heading::Toward(filters) => {
                let matching = self.select(filters, scope)?;
                let nearest =
                    self.break_tie(
                        self.now()
                            .apply_filter(&Filter::Closest, matching, figure, 0),
                    )?;
                return self.chase(nearest, steps, figure, scope);
            }
            Heading::AwayFrom(filters) => {
                let feared = self.select(filters, scope)?;
                return self.flee(feared, steps, figure, scope.actor);
            }
            Heading::TowardTerrain(terrain) => {
                let covered = self
                    .board
                    .covered_by(self.matchup, |piece| piece.kind == *terrain);
                let nearest = covered.iter().min_by_key(|&space| figure.distance(space));
                return nearest.map_or(Ok(()), |space| {
                    self.approach(space, 1, steps, figure, scope.actor)
                });
            }
        };
        let straight = if self.matchup.plays(Correction::MovesRunAlongEdges) {
            figure.size.along_any_edge(figure.at, straight)
        } else {
            straight
        };
        let open = self.open_to(scope.actor, figure);
        let line =
            std::iter::successors(Some(figure.at.step(straight)), |at| Some(at.step(straight)));
        let path: Path = line
            .take_while(|&at| open.contains(at))
            .take(steps as usize)
            .collect();
        self.travel(scope.actor, figure, &path, figure.facing)
    }

    fn chase(
        &mut self,
        quarry: Option<SurvivorId>,
        steps: i32,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult {
        quarry.map_or(Ok(()), |who| {
            self.approach(self.board[who].at, 1, steps, figure, scope.actor)
        })
    }

    /// Moves by a shortest path until within `reach` of `space`, and faces it.
    ///
    /// House: at each step it avoids a survivor if an equally short way does, and otherwise closes
    /// the longer gap first. A minion that other figures shut out comes as near as it can.
    pub(super) fn approach(
        &mut self,
        space: Space,
        reach: i32,
        steps: i32,
        figure: Figure,
        actor: Actor,
    ) -> PlayResult {
        let mut path = Path::new();
        if figure.distance(space) > reach && steps > 0 {
            let open = self.open_to(actor, figure);
            let crowded = self
                .board
                .spaces_of(self.board.living)
                .covered_from(figure.size);
            let cost = |at| {
                let there = Figure { at, ..figure };
                i32::from(crowded.contains(at)) * i32::from(Space::COLUMNS)
                    + there.beyond(there.side_of(space), space)
            };
            let near = |reach| SpaceSet::around(space, Size::ONE, reach).covered_from(figure.size);
            path = (reach..figure.distance(space))
                .find_map(|reach| shortest_path(figure.at, near(reach), open, steps, cost))
                .unwrap_or_default();
        }
        let facing = Figure {
            at: path.last().copied().unwrap_or(figure.at),
            ..figure
        }
        .side_of(space);
        self.travel(actor, figure, &path, facing)
    }

    /// Moves to the safest space that it can reach. House: it ends facing the way that it ran.
    fn flee(
        &mut self,
        feared: SurvivorSet,
        steps: i32,
        figure: Figure,
        actor: Actor,
    ) -> PlayResult {
        let open = self.open_to(actor, figure);
        let path = if self.matchup.plays(Correction::FleeingFindsTheBestSpace) {
            self.board.flight(feared, steps, figure, open)
        } else {
            self.board.flight_step_by_step(feared, steps, figure, open)
        };
        let facing = last_direction(figure.at, &path).unwrap_or(figure.facing);
        self.travel(actor, figure, &path, facing)
    }

    /// Moves the actor along `path`, then deals with the terrain and survivors that it ran into.
    fn travel(
        &mut self,
        actor: Actor,
        start: Figure,
        path: &[Space],
        facing: Direction,
    ) -> PlayResult {
        let Some(&at) = path.last() else {
            self.face(actor, facing);
            return Ok(());
        };
        let end = Figure {
            at,
            facing,
            ..start
        };
        if let Some(figure) = self.board.figure_mut(actor) {
            *figure = end;
        }
        self.tell(Happening::Moves {
            actor,
            from: start.at,
            path,
        });
        let crossed = path.iter().fold(SpaceSet::NONE, |crossed, &at| {
            crossed | Figure { at, ..start }.base()
        });
        self.destroy_terrain(crossed);
        if actor != Actor::Monster {
            return Ok(());
        }
        let hit = self
            .board
            .living
            .filter(|who| crossed.contains(self.board[who].at));
        let heading = last_direction(start.at, path).unwrap_or(facing);
        for who in hit.iter() {
            self.tell(Happening::Trampled(who));
            self.knock_down(who);
            if self.lives(who) && end.distance(self.board[who].at) == 0 {
                self.push(who, heading, TRAMPLE_KNOCKBACK)?;
            }
        }
        self.board.clear_minions_from_base();
        hit.iter()
            .try_for_each(|who| self.raise(Event::Collision, Some(who)).map(drop))
    }

    pub(super) fn turn(&mut self, turning: Turning, figure: Figure, scope: &Scope) {
        let to_target = self
            .living_target(scope)
            .map(|who| figure.side_of(self.board[who].at));
        let facing = match turning {
            Turning::ToTarget => to_target,
            Turning::FromTarget => to_target.map(Direction::opposite),
            Turning::Around => Some(figure.facing.opposite()),
            Turning::ToMostSurvivors => {
                figure
                    .directions_facing_last()
                    .into_iter()
                    .max_by_key(|&facing| {
                        self.now()
                            .apply_filter(
                                &Filter::Facing,
                                self.board.living,
                                Figure { facing, ..figure },
                                0,
                            )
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
