//! Gear that calms, scouts and bandages.

use super::Showdown;
use crate::engine::fight::{Fight, PlayResult};
use crate::engine::{
    Bands, Choice, Decision, FightView, Happening, LeaveReason, Roll, RollPurpose, SurvivorId,
};
use crate::monster::{Destination, GearEffect, Stat};

const SCOUTED_CARDS: usize = 2;
const SCOUTED_LOCATIONS: usize = 3;
const BANDAGED_TOKENS: i32 = 2;

impl FightView<'_> {
    /// Whether activating the gear could do anything. Only a bandage is used `on` someone else.
    pub(super) fn can_use_gear(self, who: SurvivorId, gear: u8, on: SurvivorId) -> bool {
        let (board, piles) = (self.board(), &self.deck.piles);
        match self.matchup.survivor(who).gear[usize::from(gear)].effect {
            GearEffect::Bandage => {
                board.living.contains(on)
                    && board[on].stat(Stat::Bleeding) > 0
                    && board[on].at.distance(board[who].at) <= 1
            }
            _ if on != who => false,
            GearEffect::Calm(_) => !self.moods().is_empty(),
            GearEffect::ScoutAi => !piles.deck_is_empty() && piles.face_up().is_empty(),
            GearEffect::ScoutLocations => {
                !(board.locations.top.is_empty() && board.locations.shuffled.is_empty())
            }
            GearEffect::CalmOnPerfectHit | GearEffect::Provoke => false,
        }
    }
}

impl Fight<'_, Showdown> {
    pub(super) fn use_gear(&mut self, who: SurvivorId, gear: u8, on: SurvivorId) -> PlayResult {
        self.tell(Happening::UsesGear { who, gear });
        match self.matchup.survivor(who).gear[usize::from(gear)].effect {
            GearEffect::Calm(needs) => {
                let face = self.roll(Roll::d10(
                    RollPurpose::Calm(who),
                    Bands::ONE.split_at(needs),
                ))?;
                self.tell(Happening::CalmRoll { face, needs });
                if i32::from(face) >= needs {
                    self.offer_calm()
                } else {
                    Ok(())
                }
            }
            GearEffect::ScoutAi => self.scout_deck(SCOUTED_CARDS),
            GearEffect::ScoutLocations => self.scout_locations(SCOUTED_LOCATIONS),
            GearEffect::Bandage => self.gain(on, Stat::Bleeding, -BANDAGED_TOKENS, None),
            GearEffect::CalmOnPerfectHit | GearEffect::Provoke => Ok(()),
        }
    }

    /// The players may refuse, since a mood that leaves play heals the monster.
    pub(super) fn offer_calm(&mut self) -> PlayResult {
        let moods = self.now().moods();
        if !moods.is_empty()
            && let Decision::Card(mood) = self.choose(Choice::Calm(moods))?
        {
            self.send(mood, Destination::Discard, LeaveReason::Calmed);
        }
        Ok(())
    }
}
