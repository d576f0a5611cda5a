//! Charges: a move and then an attack, where the move must be straight or pays by its length.

use super::harm::HarmEstimator;
use crate::monster::{Step, StepKind, TargetStep, nested_steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Charge {
    /// With none, the survivor's movement.
    pub spaces: Option<i32>,
    pub is_straight: bool,
    /// The shortest run that gains anything. It is 0 if the length does not matter.
    pub shortest: i32,
}

impl Charge {
    /// The charge that some `steps` make, given that they attack.
    pub(crate) fn of(reader: HarmEstimator, steps: &[Step]) -> Option<Self> {
        /// Further than any survivor is likely to move.
        const LONGEST: i32 = 10;
        let (spaces, is_straight) = nested_steps([steps]).into_iter().find_map(|step| {
            let StepKind::OnTarget(TargetStep::MayMove {
                spaces, straight, ..
            }) = &step.kind
            else {
                return None;
            };
            let spaces = spaces.as_ref().map(|it| reader.typical(it) as i32);
            Some((spaces, *straight))
        })?;
        let harm = |moved| reader.having_moved(moved).harm(steps);
        let shortest = (1..=LONGEST).find(|&moved| harm(moved) < harm(0));
        (is_straight || shortest.is_some()).then_some(Self {
            spaces,
            is_straight,
            shortest: shortest.unwrap_or(0),
        })
    }
}
