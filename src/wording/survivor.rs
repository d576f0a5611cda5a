//! A survivor's record sheet in English.

use super::{capitalized, lower};
use crate::monster::{BodyPart, GearEffect, Stat, Survivor, Weapon};

/// Their stats, their armor and each thing that they carry, a sentence for each.
pub(crate) fn sheet(survivor: &Survivor) -> Vec<String> {
    let name = |stat| {
        if stat == Stat::HuntXp {
            "hunt XP".to_owned()
        } else {
            lower(stat)
        }
    };
    let stats = Stat::PLAIN
        .into_iter()
        .zip(survivor.stats)
        .filter(|&(stat, value)| value != 0 || stat == Stat::Movement);
    let stats: Vec<String> = stats
        .map(|(stat, value)| format!("{} {value}", name(stat)))
        .collect();
    let armor = BodyPart::ALL
        .iter()
        .zip(survivor.armor)
        .map(|(part, points)| format!("{} {points}", lower(part)));
    let mut lines = vec![
        format!("{}.", capitalized(&stats.join(", "))),
        format!("Armor: {}.", Vec::from_iter(armor).join(", ")),
    ];
    lines.extend(
        survivor
            .weapons
            .iter()
            .filter(|it| !it.is_unlisted)
            .map(weapon),
    );
    lines.extend(
        survivor
            .gear
            .iter()
            .map(|gear| format!("{}: {}.", gear.name, effect(gear.effect))),
    );
    lines
}

fn weapon(weapon: &Weapon) -> String {
    let Weapon {
        name,
        speed,
        accuracy,
        strength,
        range,
        keywords,
        is_unlisted: _,
    } = weapon;
    let extras = [
        (weapon.is_ranged(), &*format!("range {range}")),
        (keywords.reach, &*format!("reach {range}")),
        (keywords.deadly, "deadly"),
        (keywords.sharp, "sharp"),
        (
            keywords.devastating > 0,
            &*format!("devastating {}", keywords.devastating),
        ),
        (keywords.savage, "savage"),
        (keywords.paired, "paired"),
        (keywords.slow, "slow"),
        (keywords.cumbersome, "cumbersome"),
        (keywords.block > 0, &*format!("block {}", keywords.block)),
        (
            keywords.deflect > 0,
            &*format!("deflect {}", keywords.deflect),
        ),
        (keywords.unwieldy, "unwieldy"),
        (keywords.early_iron, "early iron"),
        (keywords.frail, "frail"),
        (keywords.two_handed, "two-handed"),
    ]
    .map(|(has, extra)| {
        if has {
            format!(", {extra}")
        } else {
            String::new()
        }
    });
    format!(
        "{name}: speed {speed}, accuracy {accuracy}+, strength {strength}{}.",
        extras.concat()
    )
}

fn effect(effect: GearEffect) -> String {
    let fixed = match effect {
        GearEffect::Calm(roll) => return format!("activate and roll {roll}+ to discard a mood"),
        GearEffect::CalmOnPerfectHit => "a perfect hit may discard a mood",
        GearEffect::ScoutAi => "activate to look at the top 2 AI cards and reorder them",
        GearEffect::ScoutLocations => {
            "activate to look at the top 3 hit locations and reorder them"
        }
        GearEffect::Provoke => "wounding the monster takes the priority target token",
        GearEffect::Bandage => "activate to remove 2 bleeding tokens",
    };
    fixed.to_owned()
}
