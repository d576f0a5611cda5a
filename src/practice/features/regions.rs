//! Sets of spaces that are in the same places. Places are the bits of a `u32`.

use crate::engine::SpaceSet;
use crate::monster::Space;

/// Spaces that are in just the same places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub spaces: SpaceSet,
    pub places: u32,
}

/// One way to cut the board in two, with the places that each side is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Layer {
    pub spaces: SpaceSet,
    pub inside: u32,
    pub outside: u32,
}

impl Layer {
    pub(crate) fn of(spaces: SpaceSet, inside: u32) -> Self {
        Self {
            spaces,
            inside,
            outside: 0,
        }
    }

    pub(super) fn places_of(&self, space: Space) -> u32 {
        if self.spaces.contains(space) {
            self.inside
        } else {
            self.outside
        }
    }

    /// The places of all these `spaces`, unless the cut runs through them.
    pub(super) fn places_of_all(&self, spaces: SpaceSet) -> Option<u32> {
        if (spaces & self.spaces).is_empty() {
            Some(self.outside)
        } else {
            (spaces - self.spaces).is_empty().then_some(self.inside)
        }
    }

    /// Adds its places to the `regions`, and splits those that the cut runs through.
    pub(crate) fn split(&self, regions: &mut Vec<Region>) {
        for index in 0..regions.len() {
            let region = &mut regions[index];
            if let Some(places) = self.places_of_all(region.spaces) {
                region.places |= places;
                continue;
            }
            let outside = Region {
                spaces: region.spaces - self.spaces,
                places: region.places | self.outside,
            };
            region.spaces = region.spaces & self.spaces;
            region.places |= self.inside;
            regions.push(outside);
        }
    }
}
