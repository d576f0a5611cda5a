//! What has lately happened to whom, for the filters that ask.

use crate::engine::{SurvivorId, SurvivorSet};
use crate::monster::Deed;

impl Deed {
    pub(crate) const ALL: [Self; 7] = [
        Self::Attacked,
        Self::Wounded,
        Self::Targeted,
        Self::Damaged,
        Self::Grabbed,
        Self::Collided,
        Self::Injured,
    ];
}

/// Each array is indexed by [`Deed`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct History {
    pub last: [Option<SurvivorId>; Deed::ALL.len()],
    /// It is empty between beats, so it is never saved.
    pub just_now: [SurvivorSet; Deed::ALL.len()],
    pub this_round: [SurvivorSet; Deed::ALL.len()],
    pub last_round: [SurvivorSet; Deed::ALL.len()],
}

impl History {
    pub(in crate::engine) fn note(&mut self, deed: Deed, who: SurvivorId) {
        self.last[deed as usize] = Some(who);
        self.just_now[deed as usize] |= who;
        self.this_round[deed as usize] |= who;
    }

    pub(in crate::engine) fn begin_round(&mut self) {
        self.last_round = std::mem::take(&mut self.this_round);
    }
}
