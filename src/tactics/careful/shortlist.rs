//! Choosing a space by narrowing a set of them.

use crate::engine::{Showdown, SpaceSet};
use crate::monster::Space;

/// Some spaces, narrowed by one wish after another. A wish that would leave none is passed over.
#[derive(Clone, Copy)]
pub(crate) struct SpaceShortlist(pub SpaceSet);

impl SpaceShortlist {
    /// Returns whether the wish could be met.
    pub(crate) fn prefer(&mut self, wished: SpaceSet) -> bool {
        let left = self.0 & wished;
        let met = !left.is_empty();
        if met {
            self.0 = left;
        }
        met
    }

    pub(crate) fn avoid(&mut self, spaces: SpaceSet) -> bool {
        self.prefer(SpaceSet::ALL - spaces)
    }

    /// Keeps those with the shortest walk to the monster's side or, if walls leave no way,
    /// those nearest to it.
    pub(crate) fn close_on(&mut self, board: &Showdown) {
        self.close_on_spaces(board.monster.within(1), board);
    }

    /// As [`Self::close_on`], for any `goal`.
    pub(crate) fn close_on_spaces(&mut self, goal: SpaceSet, board: &Showdown) {
        for open in [SpaceSet::ALL - board.impassable, SpaceSet::ALL] {
            let wider = |near: &SpaceSet| {
                Some(near.spread() & open).filter(|wider| !(*wider - *near).is_empty())
            };
            if std::iter::successors(Some(goal & open), wider).any(|near| self.prefer(near)) {
                return;
            }
        }
    }

    /// `here` if it is still on the list, and else the nearest that is.
    pub(crate) fn pick(self, here: Space) -> Space {
        if self.0.contains(here) {
            here
        } else {
            self.0.nearest(here).unwrap_or(here)
        }
    }
}
