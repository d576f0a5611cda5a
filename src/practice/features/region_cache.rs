//! The places around the monster, worked out once for each way that it can stand.

use std::sync::OnceLock;

use super::habits::Area;
use super::regions::{Layer, Region};
use crate::engine::{Figure, PublicView, SpaceSet};
use crate::monster::{Direction, Size, Space, ZoneId};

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
                Area::InFront => ahead(monster, true),
                Area::BlindSpot => monster.blind_spot(),
                Area::Lane => ahead(monster, false),
                Area::Zone(zone) => zones[usize::from(zone.0)],
                Area::Terrain(_) | Area::BesideAlly | Area::Screened | Area::LeavesClosest(_) => {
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

/// The spaces beyond the monster's front edge: all across the board, or only as wide as its base.
fn ahead(Figure { at, size, facing }: Figure, is_across: bool) -> SpaceSet {
    let (x, width) = if is_across {
        (0, Space::COLUMNS)
    } else {
        (at.x, size.width)
    };
    let (y, height) = if is_across {
        (0, Space::ROWS)
    } else {
        (at.y, size.height)
    };
    let (x, y, width, height) = match facing {
        Direction::North => (x, 0, width, at.y),
        Direction::South => (x, at.y + size.height, width, Space::ROWS),
        Direction::West => (0, y, at.x, height),
        Direction::East => (at.x + size.width, y, Space::COLUMNS, height),
    };
    SpaceSet::rectangle(Space::new(x, y), Size { width, height })
}
