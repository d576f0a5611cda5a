//! What a survivor's weapon can do just now: its range, its dice and what they must show.

use super::monster_attack::face_needed;
use super::{Actor, Figure, Impairment};
use crate::engine::{FightView, SurvivorId};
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
        let usable = fighter.broken >> index & 1 == 0
            && !(weapon.keywords.two_handed && fighter.is(Impairment::NoTwoHanded));
        usable.then(|| {
            self.modifier(Attribute::MaxRange, Some(who))
                .map_or(weapon.range, |most| most.min(weapon.range))
        })
    }

    pub(crate) fn can_attack(self, who: SurvivorId, weapon: u8, foe: Actor) -> bool {
        let board = self.board();
        let reaches = |(figure, range): (Figure, i32)| figure.distance(board[who].at) <= range;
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
        if weapon.keywords.slow {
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
