//! Sorts spaces by the places that they are in, so that a move has a few options and not sixty.

use super::habits::Area;
use super::index::FeatureIndex;
use super::region_cache::Surroundings;
use super::regions::{Layer, Region};
use crate::engine::{Piece, PublicView, SpaceSet, SurvivorId};
use crate::monster::Space;

/// The places that the monster's [`Surroundings`] leave out, for one survivor at one moment.
#[derive(Default)]
pub(super) struct PlaceMap {
    /// The terrain that `near_terrain` was worked out for.
    pieces: Vec<Piece>,
    near_terrain: Vec<Layer>,
    changing: [Layer; 4],
}

impl PlaceMap {
    /// Works out the places for a move by `who`.
    pub(crate) fn follow(&mut self, view: &PublicView, features: &FeatureIndex, who: SurvivorId) {
        let board = view.board();
        if self.pieces[..] != board.pieces[..] {
            self.follow_terrain(view, features);
        }
        let distance = |other: SurvivorId| board.monster.distance(board[other].at);
        let others = board.standing() - who;
        let least = others.iter().map(distance).min();
        let within = |less| least.map_or(SpaceSet::ALL, |it| board.monster.within(it - less));
        let closest = others.filter(|other| Some(distance(other)) == least);
        self.changing = [
            Layer::of(view.blind_spot(), Area::BLIND_SPOT),
            Layer::of(
                board.spaces_of(board.living - who).spread(),
                Area::BESIDE_ALLY,
            ),
            Layer {
                spaces: within(0),
                inside: Area::leaves_closest(who.into()),
                outside: Area::SCREENED,
            },
            Layer {
                spaces: within(1),
                inside: 0,
                outside: Area::leaves_closest(closest),
            },
        ];
    }

    fn follow_terrain(&mut self, view: &PublicView, features: &FeatureIndex) {
        self.pieces = view.board().pieces.to_vec();
        self.near_terrain.clear();
        for (bit, &place) in features.places.iter().enumerate() {
            let pieces = self
                .pieces
                .iter()
                .filter(|it| place == Area::Terrain(it.kind));
            let around = pieces.map(|piece| piece.figure(view.matchup).within(1));
            let spaces = around.reduce(|all, spaces| all | spaces);
            self.near_terrain
                .extend(spaces.map(|spaces| Layer::of(spaces, 1 << bit)));
        }
    }

    fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.near_terrain.iter().chain(&self.changing)
    }

    pub(super) fn places_of(&self, around: &Surroundings, space: Space) -> u32 {
        let region = around.regions.iter().find(|it| it.spaces.contains(space));
        self.layers()
            .fold(region.map_or(0, |it| it.places), |places, layer| {
                places | layer.places_of(space)
            })
    }

    /// Fills `regions` with the parts of `among`.
    pub(super) fn divide(&self, around: &Surroundings, among: SpaceSet, regions: &mut Vec<Region>) {
        regions.clear();
        for region in &around.regions {
            let spaces = region.spaces & among;
            if !spaces.is_empty() {
                regions.push(Region { spaces, ..*region });
            }
        }
        let mut shared = 0;
        for layer in self.layers() {
            match layer.places_of_all(among) {
                Some(places) => shared |= places,
                None => layer.split(regions),
            }
        }
        regions
            .iter_mut()
            .for_each(|region| region.places |= shared);
    }
}
