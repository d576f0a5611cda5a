//! The one rule of `Edition::Format1` that is too unlike today's to share its code.

use super::geometry::routes::Path;
use super::{Figure, Showdown, SpaceSet};
use crate::engine::SurvivorSet;

impl Showdown {
    /// Steps through `open` spaces for as long as a step leads further from the `feared`,
    /// preferring to go straight away. See `Correction::FleeingFindsTheBestSpace`.
    pub(super) fn flight_step_by_step(
        &self,
        feared: SurvivorSet,
        steps: i32,
        mut figure: Figure,
        open: SpaceSet,
    ) -> Path {
        let mut path = Path::new();
        for _ in 0..steps {
            let threats = feared.iter().map(|who| self[who].at);
            let nearest = threats.min_by_key(|&at| figure.distance(at));
            let facing = nearest.map_or(figure.facing, |at| figure.side_of(at).opposite());
            let directions = Figure { facing, ..figure }.directions_facing_last();
            let moved = directions.map(|facing| Figure {
                at: figure.at.step(facing),
                facing,
                ..figure
            });
            let safety = |figure: &Figure| self.safety(*figure, feared);
            let best = moved
                .into_iter()
                .filter(|moved| open.contains(moved.at))
                .max_by_key(safety);
            let Some(best) = best.filter(|best| safety(best) > safety(&figure)) else {
                break;
            };
            figure = best;
            path.push(figure.at);
        }
        path
    }
}
