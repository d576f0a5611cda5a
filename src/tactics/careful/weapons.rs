//! Which of a survivor's weapons to use.

use crate::engine::{Activation, Actor, Figure, MAX_SPEED, PublicView, SpaceSet, SurvivorId};
use crate::monster::Attribute;

/// A weapon that can be used, and how far it reaches.
#[derive(Clone, Copy)]
pub(crate) struct UsableWeapon {
    pub weapon: u8,
    pub range: i32,
    pub is_cumbersome: bool,
}

/// The weapon that wounds the monster most, among those that `fits` allows. Bare hands are only
/// for someone who has no use of any weapon that is listed before them.
pub(crate) fn best_weapon(
    now: &PublicView,
    who: SurvivorId,
    fits: impl Fn(UsableWeapon) -> bool,
) -> Option<UsableWeapon> {
    only_weapon(now, who)
        .filter(|&only| fits(only))
        .or_else(|| best_of_all(now, who, &fits))
}

/// Most survivors have one weapon besides their hands, and nothing to compare it with.
pub(super) fn only_weapon(now: &PublicView, who: SurvivorId) -> Option<UsableWeapon> {
    match &now.matchup.survivor(who).weapons[..] {
        [_, other] if other.is_bare_hands => usable(now, who, 0),
        _ => None,
    }
}

fn best_of_all(
    now: &PublicView,
    who: SurvivorId,
    fits: &dyn Fn(UsableWeapon) -> bool,
) -> Option<UsableWeapon> {
    let (mut best, mut is_armed) = (None::<UsableWeapon>, false);
    let mut most_wounds = None;
    for (weapon, printed) in (0..).zip(&now.matchup.survivor(who).weapons) {
        if is_armed && printed.is_bare_hands {
            continue;
        }
        let Some(armed) = usable(now, who, weapon) else {
            continue;
        };
        is_armed = true;
        if !fits(armed) {
            continue;
        }
        if let Some(best) = best {
            let most = most_wounds.get_or_insert_with(|| expected_wounds(now, who, best.weapon));
            let wounds = expected_wounds(now, who, weapon);
            if wounds <= *most {
                continue;
            }
            *most = wounds;
        }
        best = Some(armed);
    }
    best.or_else(|| last_resort(now, who).filter(|&hands| fits(hands)))
}

fn usable(now: &PublicView, who: SurvivorId, weapon: u8) -> Option<UsableWeapon> {
    let range = now.attack_range(who, weapon)?;
    let is_cumbersome = now.weapon(who, weapon).keywords.cumbersome;
    Some(UsableWeapon {
        weapon,
        range,
        is_cumbersome,
    })
}

/// Bare hands, if the monster stands on an obstacle and so cannot be shot at from anywhere.
fn last_resort(now: &PublicView, who: SurvivorId) -> Option<UsableWeapon> {
    let board = now.board();
    board
        .obstacles(now.matchup)
        .find(|it| it.overlaps(board.monster))?;
    let weapons = &now.matchup.survivor(who).weapons;
    usable(
        now,
        who,
        weapons.iter().position(|it| it.is_bare_hands)? as u8,
    )
}

/// The weapon to attack the monster with from where `who` stands.
pub(crate) fn weapon_in_reach(
    now: &PublicView,
    who: SurvivorId,
    move_to_spare: bool,
) -> Option<u8> {
    let (monster, here) = (now.board().foe(Actor::Monster)?, now.board()[who].at);
    let distance = monster.distance(here);
    let fits = |armed: UsableWeapon| {
        distance <= armed.range
            && (move_to_spare || !armed.is_cumbersome)
            && !now.is_shot_blocked(&now.weapon(who, armed.weapon), monster, here)
    };
    best_weapon(now, who, fits).map(|armed| armed.weapon)
}

/// Those of `among` from which a weapon can attack the monster.
pub(crate) fn spaces_to_attack_from(
    now: &PublicView,
    who: SurvivorId,
    armed: UsableWeapon,
    among: SpaceSet,
) -> SpaceSet {
    let monster = now.board().foe(Actor::Monster);
    monster.map_or(SpaceSet::NONE, |monster| {
        spaces_to_attack(now, who, armed, monster, among)
    })
}

/// Those of `among` from which a weapon can attack `foe`.
pub(crate) fn spaces_to_attack(
    now: &PublicView,
    who: SurvivorId,
    armed: UsableWeapon,
    foe: Figure,
    among: SpaceSet,
) -> SpaceSet {
    let (weapon, near) = (&now.weapon(who, armed.weapon), foe.within(armed.range));
    let (in_range, is_shot) = (
        near & among,
        weapon.is_ranged() || armed.range > weapon.range,
    );
    if is_shot && !(near & now.board().obstructed).is_empty() {
        in_range - now.blocked_shots(weapon, foe, in_range)
    } else {
        in_range
    }
}

pub(crate) fn attack(weapon: u8) -> Activation {
    Activation::Attack {
        weapon,
        foe: Actor::Monster,
    }
}

/// Whether fewer than one such attack in five would wound.
pub(super) fn is_hopeless(now: &PublicView, who: SurvivorId, weapon: u8) -> bool {
    expected_wounds(now, who, weapon) < 20 || now.applies_to(who, Attribute::Impervious)
}

/// About how many wounds in a hundred attacks.
pub(super) fn expected_wounds(now: &PublicView, who: SurvivorId, index: u8) -> i32 {
    let weapon = &now.weapon(who, index);
    let hits = 11 - i32::from(now.needs_to_hit(who, weapon, Actor::Monster, now.board()[who].at));
    let strength = now.strength(who, weapon) + if weapon.keywords.sharp { 5 } else { 0 };
    let wounds =
        (11 - now.toughness(Some(who)) + strength).clamp(1 + i32::from(weapon.keywords.deadly), 9);
    now.speed(who, weapon).clamp(1, MAX_SPEED as i32)
        * hits
        * wounds
        * (1 + weapon.keywords.devastating)
}
