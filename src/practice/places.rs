//! Sorts spaces by the places that they are in, so that a move has a few options and not sixty.

use super::lexicon::{Lexicon, Place};
use super::public_view::PublicView;
use crate::engine::{Figure, SpaceSet, SurvivorId};
use crate::monster::{Direction, Size, Space, ZoneId};

/// Spaces that are in just the same places, and a bit for each of those.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub spaces: SpaceSet,
    pub places: u32,
}

/// The spaces of each of a lexicon's places, for one survivor at one moment.
#[derive(Default)]
pub(super) struct PlaceMap {
    spaces: Vec<SpaceSet>,
    /// The bits of the places that do not depend on the other survivors.
    pub fixed: u32,
    /// Where the monster was when the places around it were worked out.
    monster: Option<Figure>,
    zones: Vec<SpaceSet>,
}

impl PlaceMap {
    /// Works out the places that do not depend on the survivors.
    pub(super) fn follow_board(&mut self, view: PublicView, lexicon: &Lexicon) {
        self.follow_monster(view, lexicon);
        for (spaces, &place) in self.spaces.iter_mut().zip(&lexicon.places) {
            if let Place::Terrain(kind) = place {
                let pieces = view
                    .board()
                    .pieces
                    .iter()
                    .filter(|piece| piece.kind == kind);
                let around = pieces.map(|piece| piece.figure(view.matchup()).within(1));
                *spaces = around.fold(SpaceSet::NONE, |all, spaces| all | spaces);
            }
        }
    }

    /// Works out the places around the monster, if it has moved.
    fn follow_monster(&mut self, view: PublicView, lexicon: &Lexicon) {
        let (matchup, monster) = (view.matchup(), view.board().monster);
        if self.monster.replace(monster) == Some(monster) {
            return;
        }
        self.zones.clear();
        self.zones
            .extend(matchup.monster.zones.iter().map(|zone| monster.zone(zone)));
        let (adjacent, near) = (monster.within(1), monster.within(3));
        let reach = monster.within(matchup.level.movement + 1);
        self.spaces.clear();
        self.fixed = 0;
        for (bit, &place) in lexicon.places.iter().enumerate() {
            self.fixed |= u32::from(!place.is_among_survivors()) << bit;
            self.spaces.push(match place {
                Place::Anywhere => SpaceSet::ALL,
                Place::Adjacent => adjacent,
                Place::Near => near - adjacent,
                Place::Far => SpaceSet::ALL - near,
                Place::OutOfReach => SpaceSet::ALL - reach,
                Place::InFront => ahead(monster, true),
                Place::BlindSpot => monster.blind_spot(),
                Place::Lane => ahead(monster, false),
                Place::Zone(zone) => self.zones[usize::from(zone.0)],
                Place::Terrain(_)
                | Place::BesideAlly
                | Place::Screened
                | Place::LeavesClosest(_) => SpaceSet::NONE,
            });
        }
    }

    /// Works out the rest of the places, for a move by `who`.
    pub(super) fn follow_survivor(&mut self, view: PublicView, lexicon: &Lexicon, who: SurvivorId) {
        let board = view.board();
        let distance = |other: SurvivorId| board.monster.distance(board[other].at);
        let others = board.standing() - who;
        let least = others.iter().map(distance).min();
        let as_close = least.map_or(SpaceSet::ALL, |least| board.monster.within(least));
        let closer = least.map_or(SpaceSet::ALL, |least| board.monster.within(least - 1));
        for (spaces, &place) in self.spaces.iter_mut().zip(&lexicon.places) {
            *spaces = match place {
                Place::BesideAlly => board.spaces_of(board.living - who).spread(),
                Place::Screened => SpaceSet::ALL - as_close,
                Place::LeavesClosest(it) if it == who => as_close,
                Place::LeavesClosest(it) if others.contains(it) && Some(distance(it)) == least => {
                    SpaceSet::ALL - closer
                }
                Place::LeavesClosest(_) => SpaceSet::NONE,
                _ => continue,
            };
        }
    }

    pub(super) fn zones(&self) -> impl Iterator<Item = (ZoneId, SpaceSet)> {
        (0..).map(ZoneId).zip(self.zones.iter().copied())
    }

    pub(super) fn places_of(&self, space: Space) -> u32 {
        let bits = self.spaces.iter().enumerate();
        bits.fold(0, |places, (bit, spaces)| {
            places | u32::from(spaces.contains(space)) << bit
        })
    }

    /// Fills `regions` with the parts of `among`.
    pub(super) fn divide(&self, among: SpaceSet, regions: &mut Vec<Region>) {
        regions.clear();
        if among.is_empty() {
            return;
        }
        regions.push(Region {
            spaces: among,
            places: 0,
        });
        let mut shared = 0;
        for (bit, &place) in self.spaces.iter().enumerate() {
            if (among - place).is_empty() {
                shared |= 1 << bit;
            } else if !(among & place).is_empty() {
                split(regions, place, 1 << bit);
            }
        }
        regions
            .iter_mut()
            .for_each(|region| region.places |= shared);
    }
}

/// Splits each region that `place` covers only in part, and gives `bit` to what it covers.
fn split(regions: &mut Vec<Region>, place: SpaceSet, bit: u32) {
    for index in 0..regions.len() {
        let Region { spaces, places } = regions[index];
        if !(spaces & place).is_empty() {
            regions[index] = Region {
                spaces: spaces & place,
                places: places | bit,
            };
            if !(spaces - place).is_empty() {
                regions.push(Region {
                    spaces: spaces - place,
                    places,
                });
            }
        }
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
