//! Tokens on the monster and the survivors, and when they run out.

use super::SurvivorState;
use crate::engine::SurvivorId;
use crate::monster::{Attribute, MAX_SURVIVORS, MarkId, Stat, Until};

/// When some tokens run out. Those that last to the end of the next round move up a place as each round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expiry {
    TurnEnd,
    MonsterTurn,
    RoundEnd,
    NextRoundEnd,
}

pub(super) const EXPIRIES: usize = 4;

impl From<Until> for Expiry {
    fn from(until: Until) -> Self {
        match until {
            Until::EndOfTurn => Self::TurnEnd,
            Until::NextMonsterTurn => Self::MonsterTurn,
            Until::EndOfNextRound => Self::NextRoundEnd,
        }
    }
}

/// What the monster has gained in the fight: by expiry, and last those that never run out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MonsterTokens {
    pub(super) amounts: [[i16; Attribute::COUNT]; EXPIRIES + 1],
    /// For each of those, a bit for each attribute that has an amount.
    pub(super) present: [u32; EXPIRIES + 1],
    /// Those bits together.
    pub(in crate::engine) attributes: u32,
}

impl MonsterTokens {
    #[inline]
    pub(crate) fn total(&self, attribute: Attribute) -> Option<i32> {
        if self.attributes >> attribute as u32 & 1 == 0 {
            return None;
        }
        (0..=EXPIRIES)
            .filter_map(|expiry| self.amount(expiry, attribute))
            .fold(None, |total, amount| Some(attribute.combine(total, amount)))
    }

    fn amount(&self, expiry: usize, attribute: Attribute) -> Option<i32> {
        (self.present[expiry] >> attribute as u32 & 1 == 1)
            .then(|| self.amounts[expiry][attribute as usize].into())
    }

    pub(super) fn add(&mut self, attribute: Attribute, amount: i32, until: Option<Until>) {
        let expiry = until.map_or(EXPIRIES, |until| Expiry::from(until) as usize);
        self.amounts[expiry][attribute as usize] =
            attribute.combine(self.amount(expiry, attribute), amount) as i16;
        self.present[expiry] |= 1 << attribute as u32;
        self.attributes |= 1 << attribute as u32;
    }

    /// Returns whether any ran out.
    pub(super) fn expire(&mut self, expiry: Expiry) -> bool {
        if self.attributes == 0 {
            return false;
        }
        let had = pass(&mut self.present, expiry) != 0;
        pass(&mut self.amounts, expiry);
        self.attributes = self.present.iter().fold(0, |any, present| any | present);
        had
    }
}

/// The changes to the survivors' stats that are to be taken back, by expiry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Expiring {
    pub(super) amounts: [[[i16; Stat::COUNT]; MAX_SURVIVORS]; EXPIRIES],
    pub(super) present: [bool; EXPIRIES],
}

impl Expiring {
    pub(super) fn add(&mut self, who: SurvivorId, stat: Stat, amount: i32, until: Until) {
        let expiry = Expiry::from(until) as usize;
        let total = &mut self.amounts[expiry][who.index()][stat.index()];
        *total = total.saturating_add(amount as i16);
        self.present[expiry] = true;
    }

    /// For a stat that has been set anew, so that nothing is taken back from it.
    pub(super) fn forget(&mut self, who: SurvivorId, stat: Stat) {
        self.amounts
            .iter_mut()
            .for_each(|amounts| amounts[who.index()][stat.index()] = 0);
    }

    /// Returns whether any ran out.
    pub(super) fn expire(&mut self, expiry: Expiry, survivors: &mut [SurvivorState]) -> bool {
        if self.present == [false; EXPIRIES] {
            return false;
        }
        let stats = || {
            Stat::PLAIN
                .into_iter()
                .chain((0..).map(|mark| Stat::Mark(MarkId(mark))))
        };
        for (fighter, amounts) in survivors.iter_mut().zip(pass(&mut self.amounts, expiry)) {
            if amounts == [0; Stat::COUNT] {
                continue;
            }
            for (amount, stat) in amounts
                .into_iter()
                .zip(stats())
                .filter(|&(amount, _)| amount != 0)
            {
                fighter.add(stat, -i32::from(amount));
            }
        }
        pass(&mut self.present, expiry)
    }
}

/// Takes out what runs out at `expiry`.
fn pass<T: Default>(by_expiry: &mut [T], expiry: Expiry) -> T {
    let expired = std::mem::take(&mut by_expiry[expiry as usize]);
    if expiry == Expiry::RoundEnd {
        by_expiry.swap(Expiry::RoundEnd as usize, Expiry::NextRoundEnd as usize);
    }
    expired
}
