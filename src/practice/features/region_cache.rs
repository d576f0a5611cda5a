//! The places around the monster, worked out once for each way that it can stand.

use std::sync::OnceLock;

use super::habits::Area;
use super::regions::{Layer, Region};
use crate::engine::{Figure, PublicView, SpaceSet};
use crate::monster::{Direction, Space, ZoneId};

/// The board as it lies around the monster, whoever else is on it.
#[derive(Debug)]
pub(super) struct Surroundings {
    /// Together they cover the board.
    pub regions: Vec<Region>,
    zones: Vec<SpaceSet>,
}

/// The surroundings of every position that has come up so far, shared by all fights and threads.
#[derive(Debug)]
pub(super) struct RegionCache(Vec<OnceLock<Surroundings>>);

impl RegionCache {
    pub(crate) fn new() -> Self {
        let positions = Space::COLUMNS as usize * Space::ROWS as usize * Direction::ALL.len();
        Self((0..positions).map(|_| OnceLock::new()).collect())
    }

    pub(super) fn around_monster(&self, view: &PublicView, places: &[Area]) -> &Surroundings {
        let Figure { at, facing, .. } = view.board().monster;
        let space = at.x as usize * Space::ROWS as usize + at.y as usize;
        self.0[space * Direction::ALL.len() + facing as usize]
            .get_or_init(|| Surroundings::new(view, places))
    }
}

impl Surroundings {
    fn new(view: &PublicView, places: &[Area]) -> Self {
        let (matchup, monster) = (view.matchup, view.board().monster);
        let zones = Vec::from_iter(matchup.monster.zones.iter().map(|zone| monster.zone(zone)));
        let (adjacent, near) = (monster.within(1), monster.within(3));
        let mut regions = vec![Region {
            spaces: SpaceSet::ALL,
            places: 0,
        }];
        for (bit, &place) in places.iter().enumerate() {
            let spaces = match place {
                Area::Anywhere => SpaceSet::ALL,
                Area::Adjacent => adjacent,
                Area::Near => near - adjacent,
                Area::Far => SpaceSet::ALL - near,
                Area::OutOfReach => SpaceSet::ALL - monster.within(matchup.level.movement + 1),
                Area::InFront => monster.front(),
                Area::Lane => lane(monster),
                Area::Zone(zone) => zones[usize::from(zone.0)],
                Area::BlindSpot
                | Area::Terrain(_)
                | Area::BesideAlly
                | Area::Screened
                | Area::LeavesClosest(_) => {
                    continue;
                }
            };
            Layer::of(spaces, 1 << bit).split(&mut regions);
        }
        Self { regions, zones }
    }

    pub(super) fn zones(&self) -> impl Iterator<Item = (ZoneId, SpaceSet)> {
        (0..).map(ZoneId).zip(self.zones.iter().copied())
    }
}

/// The spaces straight ahead of the monster, as wide as its base.
fn lane(monster: Figure) -> SpaceSet {
    let longer = |lane: SpaceSet, _| lane | lane.shifted(monster.facing);
    (0..Space::COLUMNS).fold(monster.base(), longer) - monster.base()
}
