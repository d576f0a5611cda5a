//! The parts of the board that a card's filters cover, as a player would judge them by eye.

use crate::engine::{Figure, PublicView, SpaceSet};
use crate::monster::{Direction, Filter, FilterKind, Size, Space};

/// Whether `filters` pick survivors by where they stand, so that moving can escape them.
pub(crate) fn is_an_area(filters: &[Filter]) -> bool {
    names_an_area(filters) && !filters.iter().any(Filter::selects)
}

/// Whether `filters` pick only survivors who stand in certain places, if perhaps not all of them.
pub(crate) fn names_an_area(filters: &[Filter]) -> bool {
    filters
        .iter()
        .any(|filter| matches!(filter.kind(), FilterKind::NearArea | FilterKind::WideArea))
}

/// The spaces that `filters` may pick a survivor on.
pub(crate) fn area_of(now: &PublicView, filters: &[Filter]) -> SpaceSet {
    fn spaces(now: &PublicView, filter: &Filter) -> Option<SpaceSet> {
        let monster = now.board().monster;
        Some(match filter {
            Filter::InZone(zone) => monster.zone(&now.matchup.monster.zones[*zone]),
            Filter::Adjacent => monster.within(1),
            Filter::Within(spaces) => monster.within(*spaces),
            Filter::InBlindSpot => monster.blind_spot(),
            Filter::InView => SpaceSet::ALL - monster.blind_spot(),
            Filter::Facing => front(monster),
            Filter::OnFlank => {
                monster.edge(monster.facing.left()) | monster.edge(monster.facing.right())
            }
            Filter::OnTerrain => now.board().covered_by(now.matchup, |_| true),
            Filter::InTerrain(terrain) => now
                .board()
                .covered_by(now.matchup, |piece| piece.is(*terrain)),
            Filter::Not(filter) => SpaceSet::ALL - spaces(now, filter)?,
            Filter::Threat
            | Filter::KnockedDown
            | Filter::InRange
            | Filter::Insane
            | Filter::Deaf
            | Filter::AtLeast(..)
            | Filter::LastToWound
            | Filter::Has(_)
            | Filter::Carries(_)
            | Filter::Tagged(_)
            | Filter::Target
            | Filter::User
            | Filter::Involved
            | Filter::Neighbor
            | Filter::NearTarget(_)
            | Filter::NearThis(_)
            | Filter::HasPriority
            | Filter::Controller
            | Filter::Last(_)
            | Filter::ThisRound(_)
            | Filter::LastRound(_)
            | Filter::Where(_)
            | Filter::MostOf(_)
            | Filter::LeastOf(_)
            | Filter::Chosen
            | Filter::Closest
            | Filter::Furthest
            | Filter::Random
            | Filter::Most(_)
            | Filter::Least(_) => return None,
        })
    }
    filters
        .iter()
        .filter_map(|filter| spaces(now, filter))
        .fold(SpaceSet::ALL, |all, spaces| all & spaces)
}

/// Everywhere beyond the front edge.
pub(crate) fn front(Figure { at, size, facing }: Figure) -> SpaceSet {
    let corner = match facing {
        Direction::North => Space::new(0, at.y - Space::ROWS),
        Direction::South => Space::new(0, at.y + size.height),
        Direction::West => Space::new(at.x - Space::COLUMNS, 0),
        Direction::East => Space::new(at.x + size.width, 0),
    };
    SpaceSet::rectangle(
        corner,
        Size {
            width: Space::COLUMNS,
            height: Space::ROWS,
        },
    )
}
