//! The parts of the board that a card's filters cover, as a player would judge them by eye.

use crate::engine::{PublicView, SpaceSet};
use crate::monster::{Filter, FilterKind};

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
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest name no area")]
    fn spaces(now: &PublicView, filter: &Filter) -> Option<SpaceSet> {
        let monster = now.board().monster;
        Some(match filter {
            Filter::InZone(zone) => monster.zone(&now.matchup.monster.zones[*zone]),
            Filter::Adjacent => monster.within(1),
            Filter::Within(spaces) => monster.within(*spaces),
            Filter::InBlindSpot => now.blind_spot(),
            Filter::InView => SpaceSet::ALL - now.blind_spot(),
            Filter::Facing => monster.front(),
            Filter::OnFlank => {
                monster.edge(monster.facing.left()) | monster.edge(monster.facing.right())
            }
            Filter::OnTerrain => now.board().covered_by(now.matchup, |_| true),
            Filter::InTerrain(terrain) => now
                .board()
                .covered_by(now.matchup, |piece| piece.is(*terrain)),
            Filter::Not(filter) => SpaceSet::ALL - spaces(now, filter)?,
            Filter::Keyword(_, filters) if names_an_area(filters) => area_of(now, filters),
            Filter::AnyOf(lines) if lines.iter().all(|line| names_an_area(line)) => lines
                .iter()
                .fold(SpaceSet::NONE, |all, line| all | area_of(now, line)),
            Filter::Near {
                to,
                within,
                side: None,
            } => now.spaces_near(None, to, *within),
            Filter::Near { .. } => now.spaces_where(std::slice::from_ref(filter)),
            _ => return None,
        })
    }
    filters
        .iter()
        .filter_map(|filter| spaces(now, filter))
        .fold(SpaceSet::ALL, |all, spaces| all & spaces)
}
