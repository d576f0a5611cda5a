//! What a survivor's weapon can do just now: its range, its dice and what they must show.

use super::monster_attack::face_needed;
use super::{Actor, Figure, Impairment};
use crate::engine::{Correction, FightView, SurvivorId};
use crate::monster::{Attribute, Space, Stat, Weapon};

/// What hits a monster that is knocked down, whatever the weapon.
const HITS_WHEN_DOWN: u8 = 3;

impl<'a> FightView<'a> {
    #[inline]
    pub(crate) fn weapon(self, who: SurvivorId, weapon: u8) -> &'a Weapon {
        &self.matchup.survivor(who).weapons[usize::from(weapon)]
    }

    /// How far a weapon reaches now, unless it is broken or an injury forbids it.
    #[inline]
    pub(crate) fn range(self, who: SurvivorId, index: u8) -> Option<i32> {
        let (fighter, weapon) = (&self.board()[who], self.weapon(who, index));
        let is_missing = fighter.broken >> index & 1 == 1
            || (weapon.is_unlisted && !self.matchup.plays(Correction::BareHandsAlways));
        (!is_missing && !self.injuries_forbid(who, weapon)).then(|| {
            self.modifier(Attribute::MaxRange, Some(who))
                .map_or(weapon.range, |most| most.min(weapon.range))
        })
    }

    #[inline]
    fn injuries_forbid(self, who: SurvivorId, weapon: &Weapon) -> bool {
        const STRONG: i32 = 2;
        let fighter = &self.board()[who];
        let is_too_much = fighter.is(Impairment::NoWeapons)
            || (fighter.is(Impairment::NoStrongWeapons) && weapon.strength >= STRONG);
        (weapon.keywords.two_handed && fighter.is(Impairment::NoTwoHanded))
            || (is_too_much && self.matchup.plays(Correction::InjuriesDependOnTheSurvivor))
    }

    /// Whether an obstacle forbids attacking `foe` with `weapon` from the space `from`.
    #[inline]
    pub(crate) fn is_shot_blocked(self, weapon: &Weapon, foe: Figure, from: Space) -> bool {
        weapon.is_ranged()
            && self.matchup.plays(Correction::ObstaclesStopShots)
            && self.board().is_obscured(self.matchup, foe, from)
    }

    /// One of a survivor's stats, as the rules see it.
    #[inline]
    pub(crate) fn stat(self, who: SurvivorId, stat: Stat) -> i32 {
        self.board()[who].stat(stat)
    }

    pub(crate) fn movement_of(self, who: SurvivorId) -> i32 {
        self.board()[who].movement(self.matchup.survivor(who))
    }

    pub(crate) fn can_attack(self, who: SurvivorId, weapon: u8, foe: Actor) -> bool {
        let board = self.board();
        let from = board[who].at;
        let reaches = |(figure, range): (Figure, i32)| {
            figure.distance(from) <= range
                && !self.is_shot_blocked(self.weapon(who, weapon), figure, from)
        };
        board.standing().contains(who)
            && board
                .figure(foe)
                .zip(self.range(who, weapon))
                .is_some_and(reaches)
    }

    /// The dice that an attack rolls, before the bounds on speed.
    #[inline]
    pub(crate) fn speed(self, who: SurvivorId, weapon: &Weapon) -> i32 {
        let fighter = &self.board()[who];
        let doubled = weapon.keywords.paired && !fighter.is(Impairment::NoPairedOrBlock);
        let is_frenzied = || {
            fighter.is(Impairment::Frenzied)
                && !weapon.is_ranged()
                && self.matchup.plays(Correction::FrenzyCancelsSlow)
        };
        if weapon.keywords.slow && !is_frenzied() {
            1
        } else {
            weapon.speed * if doubled { 2 } else { 1 } + fighter.stat(Stat::Speed)
        }
    }

    /// The lowest face that hits `foe` from the space `from`.
    #[inline]
    pub(crate) fn needs_to_hit(
        self,
        who: SurvivorId,
        weapon: &Weapon,
        foe: Actor,
        from: Space,
    ) -> u8 {
        let board = self.board();
        let needed = weapon.accuracy - board[who].stat(Stat::Accuracy);
        match foe {
            Actor::Monster if board.monster_down => HITS_WHEN_DOWN,
            Actor::Monster => face_needed(
                needed + self.bonus(Attribute::Evasion, Some(who))
                    - i32::from(board.monster.is_blind_to(from)),
            ),
            Actor::Minion(_) => face_needed(needed),
        }
    }

    #[inline]
    pub(crate) fn strength(self, who: SurvivorId, weapon: &Weapon) -> i32 {
        weapon.strength + self.board()[who].stat(Stat::Strength)
    }
}
