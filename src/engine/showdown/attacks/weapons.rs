//! What a survivor's weapon can do just now: its range, its dice and what they must show.

use super::dice::face_needed;
use crate::engine::showdown::{Actor, Figure, Impairment, SpaceSet};
use crate::engine::{Correction, PublicView, SurvivorId};
use crate::monster::{Attribute, Ban, Keyword, Keywords, Number, Space, Stat, Weapon};

/// The lowest face that hits a knocked-down monster, whatever the weapon.
const HITS_WHEN_DOWN: u8 = 3;

impl<'a> PublicView<'a> {
    /// One of a survivor's weapons, with the keywords that it has just now.
    #[inline(always)]
    pub(crate) fn weapon(&self, who: SurvivorId, index: u8) -> Weapon {
        let mut weapon = self.matchup.survivor(who).weapons[usize::from(index)];
        if self.may_modify_any(Attribute::KEYWORDS) {
            (weapon.keywords, weapon.range) = self.keywords_and_range(who, index);
        }
        weapon
    }

    #[inline(never)]
    fn keywords_and_range(&self, who: SurvivorId, index: u8) -> (Keywords, i32) {
        let now = self.wielding(who, index);
        let mut weapon = self.matchup.survivor(who).weapons[usize::from(index)];
        for &keyword in self.changed_keywords() {
            if now.applies_to(who, Attribute::Loses(keyword)) {
                weapon.set(keyword, 0);
            } else if let Some(number) = now.modifier(Attribute::Gains(keyword), Some(who)) {
                weapon.set(keyword, number);
            }
        }
        (weapon.keywords, weapon.range)
    }

    /// The keywords that something in this fight may add or take away.
    fn changed_keywords(&self) -> &'a [Keyword] {
        if self.board().tokens.attributes & Attribute::KEYWORDS == 0 {
            &self.matchup.changed_keywords
        } else {
            &Keyword::ALL
        }
    }

    /// How far a weapon reaches now, unless it is lost or an injury forbids it.
    #[inline(always)]
    pub(crate) fn range(&self, who: SurvivorId, index: u8) -> Option<i32> {
        let (board, fighter) = (self.board(), &self.board()[who]);
        let is_as_printed = !self.may_modify_any(Attribute::RANGES)
            && !board.tokens.any_disabling
            && fighter.archived == 0
            && fighter.impairments == 0
            && self.matchup.has_correction(Correction::BareHandsAlways);
        if is_as_printed {
            Some(self.matchup.survivor(who).weapons[usize::from(index)].range)
        } else {
            self.changed_range(who, index)
        }
    }

    /// As [`Self::range`], unless something forbids attacking with it.
    pub(crate) fn attack_range(&self, who: SurvivorId, index: u8) -> Option<i32> {
        let range = self.range(who, index)?;
        (self.bonus_with(who, index, Attribute::Cannot(Ban::Attack)) <= 0).then_some(range)
    }

    #[inline(never)]
    fn changed_range(&self, who: SurvivorId, index: u8) -> Option<i32> {
        let weapon = self.weapon(who, index);
        let is_missing = !self.can_use_kit(who, index)
            || (weapon.is_unlisted && !self.matchup.has_correction(Correction::BareHandsAlways));
        if is_missing || self.injuries_forbid(who, &weapon) {
            return None;
        }
        let range = (weapon.range + self.bonus_with(who, index, Attribute::Range)).max(1);
        let most = self.modifier_with(who, index, Attribute::MaxRange);
        Some(most.map_or(range, |most| most.min(range)))
    }

    fn injuries_forbid(&self, who: SurvivorId, weapon: &Weapon) -> bool {
        const STRONG: i32 = 2;
        let fighter = &self.board()[who];
        let is_too_much = fighter.is(Impairment::NoWeapons)
            || (fighter.is(Impairment::NoStrongWeapons) && weapon.strength >= STRONG);
        (weapon.keywords.two_handed && fighter.is(Impairment::NoTwoHanded))
            || (is_too_much
                && self
                    .matchup
                    .has_correction(Correction::InjuriesDependOnTheSurvivor))
    }

    /// Whether an obstacle forbids attacking `foe` with `weapon` from the space `from`.
    pub(crate) fn is_shot_blocked(&self, weapon: &Weapon, foe: Figure, from: Space) -> bool {
        let is_thrown = || foe.distance(from) > weapon.range;
        (weapon.is_ranged() || is_thrown())
            && self.matchup.has_correction(Correction::ObstaclesStopShots)
            && self.board().is_obscured(self.matchup, foe, from)
    }

    /// Those of `among` from which [`Self::is_shot_blocked`] holds.
    pub(crate) fn blocked_shots(&self, weapon: &Weapon, foe: Figure, among: SpaceSet) -> SpaceSet {
        let shots = match weapon.is_ranged() {
            _ if !self.matchup.has_correction(Correction::ObstaclesStopShots) => {
                return SpaceSet::NONE;
            }
            true => among,
            false => among - foe.within(weapon.range),
        };
        self.board().obscured(self.matchup, foe, shots)
    }

    pub(crate) fn can_attack(&self, who: SurvivorId, weapon: u8, foe: Actor) -> bool {
        let board = self.board();
        let from = board[who].at;
        let Some(figure) = board.foe(foe).filter(|_| board.standing().contains(who)) else {
            return false;
        };
        self.attack_range(who, weapon)
            .is_some_and(|range| figure.distance(from) <= range)
            && !self.is_shot_blocked(&self.weapon(who, weapon), figure, from)
    }

    /// The dice that an attack rolls, before the bounds on speed.
    pub(crate) fn speed(&self, who: SurvivorId, weapon: &Weapon) -> i32 {
        let fighter = &self.board()[who];
        let doubled = weapon.keywords.paired && !fighter.is(Impairment::NoPairedOrBlock);
        let is_frenzied = || {
            fighter.is(Impairment::Frenzied)
                && !weapon.is_ranged()
                && self.matchup.has_correction(Correction::FrenzyCancelsSlow)
        };
        if weapon.keywords.slow && !is_frenzied() {
            1
        } else {
            weapon.speed * if doubled { 2 } else { 1 } + self.stat_with(who, weapon, Stat::Speed)
        }
    }

    /// The lowest face that hits `foe` from the space `from`.
    pub(crate) fn needs_to_hit(
        &self,
        who: SurvivorId,
        weapon: &Weapon,
        foe: Actor,
        from: Space,
    ) -> u8 {
        let board = self.board();
        let needed = weapon.accuracy - self.stat_with(who, weapon, Stat::Accuracy);
        match foe {
            Actor::Monster if board.monster_down => HITS_WHEN_DOWN,
            Actor::Monster => face_needed(
                needed
                    + self
                        .modifier_with(who, weapon.index, Attribute::Exactly(Number::Evasion))
                        .unwrap_or_else(|| self.bonus_with(who, weapon.index, Attribute::Evasion))
                    - i32::from(
                        self.is_blind_to(from)
                            || self.bonus_with(who, weapon.index, Attribute::InBlindSpot) > 0,
                    ),
            ),
            Actor::Minion(_) => face_needed(needed),
        }
    }

    /// The lowest face of the wound die that is a critical wound, where the location allows one.
    pub(in crate::engine) fn critical_face(&self, who: SurvivorId, weapon: &Weapon) -> i32 {
        let of_monster = self
            .modifier(Attribute::Exactly(Number::Luck), Some(who))
            .unwrap_or_else(|| self.bonus(Attribute::Luck, Some(who)));
        let luck = self.stat(who, Stat::Luck) + i32::from(weapon.keywords.deadly);
        (10 - luck + of_monster).max(2)
    }

    pub(crate) fn strength(&self, who: SurvivorId, weapon: &Weapon) -> i32 {
        weapon.strength + self.stat_with(who, weapon, Stat::Strength)
    }

    /// As [`Self::stat`], for an attack with `weapon`.
    fn stat_with(&self, who: SurvivorId, weapon: &Weapon, stat: Stat) -> i32 {
        self.board()[who].stat(stat) + self.bonus_with(who, weapon.index, Attribute::Bonus(stat))
    }
}
