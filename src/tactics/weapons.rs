//! Which of a survivor's weapons to use.

use crate::engine::{Activation, Actor, FightView, MAX_SPEED, SurvivorId};

/// A weapon that can be used, and how far it reaches.
#[derive(Clone, Copy)]
pub(crate) struct UsableWeapon {
    pub weapon: u8,
    pub range: i32,
}

/// The weapon that wounds the monster most, among those that `fits` allows.
#[inline]
pub(crate) fn best_weapon(
    now: FightView,
    who: SurvivorId,
    fits: impl Fn(UsableWeapon) -> bool,
) -> Option<UsableWeapon> {
    let weapons = 0..now.matchup.survivor(who).weapons.len() as u8;
    let usable = weapons
        .filter_map(|weapon| {
            Some(UsableWeapon {
                weapon,
                range: now.range(who, weapon)?,
            })
        })
        .filter(|&armed| fits(armed));
    usable.reduce(|best, next| {
        if expected_wounds(now, who, next.weapon) > expected_wounds(now, who, best.weapon) {
            next
        } else {
            best
        }
    })
}

/// The weapon to attack the monster with from where `who` stands.
#[inline]
pub(crate) fn weapon_in_reach(now: FightView, who: SurvivorId, move_to_spare: bool) -> Option<u8> {
    let distance = now.board().monster.distance(now.board()[who].at);
    let fits = |armed: UsableWeapon| {
        distance <= armed.range
            && (move_to_spare || !now.weapon(who, armed.weapon).keywords.cumbersome)
    };
    best_weapon(now, who, fits).map(|armed| armed.weapon)
}

pub(crate) fn attack(weapon: u8) -> Activation {
    Activation::Attack {
        weapon,
        foe: Actor::Monster,
    }
}

/// About how many wounds in a hundred attacks.
pub(super) fn expected_wounds(now: FightView, who: SurvivorId, index: u8) -> i32 {
    let weapon = now.weapon(who, index);
    let hits = 11 - i32::from(now.needs_to_hit(who, weapon, Actor::Monster, now.board()[who].at));
    let strength = now.strength(who, weapon) + if weapon.keywords.sharp { 5 } else { 0 };
    let wounds =
        (11 - now.toughness(Some(who)) + strength).clamp(1 + i32::from(weapon.keywords.deadly), 9);
    now.speed(who, weapon).clamp(1, MAX_SPEED as i32)
        * hits
        * wounds
        * (1 + weapon.keywords.devastating)
}
