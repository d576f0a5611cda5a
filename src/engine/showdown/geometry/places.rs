//! Turns a place into spaces, and a way into a direction.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::engine::SurvivorId;
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Figure, Showdown, SpaceSet};
use crate::monster::{Direction, Noun, Place, Size, Space, Things, Way};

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

    pub(super) fn nearest_thing(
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
}
