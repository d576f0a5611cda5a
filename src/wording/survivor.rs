//! A survivor's record sheet in English.

use super::injuries::lasting_injury;
use super::{LineKind, Wording, capitalized, lines_as_paragraph, list, lower};
use crate::monster::{AbilityId, BodyPart, Owner, Party, Stat, Survivor, Weapon};

const PARTIAL: &str = "Against its own monster it does more: see that monster's card for it.";

/// Their stats, their armor and each thing that they carry, a sentence for each.
pub(crate) fn sheet(party: &Party, survivor: &Survivor) -> Vec<String> {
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
    let words = Wording::of(&party.monster);
    lines.extend(words.tagged(&survivor.tags));
    if !survivor.injuries.is_empty() {
        let injuries = survivor.injuries.iter().map(|&it| lasting_injury(it));
        lines.push(format!("Lasting injuries: {}.", list(injuries, "and")));
    }
    for (place, &ability) in survivor.kit.iter().enumerate() {
        match survivor.weapons.get(place) {
            Some(weapon) if weapon.is_unlisted => {}
            weapon => lines.push(words.kit(ability, weapon)),
        }
    }
    lines.extend(orders(party, Some(&survivor.name)));
    lines
}

/// The orders that are for the survivor of this name or, with none, for the whole party.
pub(crate) fn orders(party: &Party, by: Option<&str>) -> Option<String> {
    let words = Wording::of(&party.orders.names);
    let theirs = party.orders.all.iter().filter(|it| it.by.as_deref() == by);
    let orders = Vec::from_iter(theirs.map(|order| words.order_alone(order)));
    (!orders.is_empty()).then(|| format!("Orders: {}.", orders.join("; ")))
}

impl Wording<'_> {
    /// One piece of kit on one line: its name, a `weapon`'s numbers, its tags and its rules.
    pub(crate) fn kit(self, ability: AbilityId, weapon: Option<&Weapon>) -> String {
        let (mut card, kit) = (
            self.card(Owner::Ability(ability)),
            &self.monster.abilities[ability],
        );
        let tag_line = self.tagged(&kit.tags).map(LineKind::Rule);
        card.lines
            .retain(|line| Some(&line.says) != tag_line.as_ref());
        let tags = kit
            .tags
            .iter()
            .map(|&tag| &self.monster.names.tags[tag][..]);
        let tags: Vec<&str> = tags
            .filter(|tag| !kit.kind.is_item() || !["weapon", "melee", "ranged"].contains(tag))
            .collect();
        let tags = if tags.is_empty() {
            String::new()
        } else {
            format!(" ({})", tags.join(", "))
        };
        let parts: Vec<String> = weapon
            .map(profile)
            .into_iter()
            .chain((!card.lines.is_empty()).then(|| lines_as_paragraph(&card.lines)))
            .chain(kit.card.is_partial.then(|| PARTIAL.to_owned()))
            .collect();
        if parts.is_empty() {
            format!("{}{tags}.", card.title)
        } else {
            format!("{}{tags}: {}", card.title, parts.join(" "))
        }
    }
}

/// "speed 2, accuracy 7+, strength 1, deadly."
pub(crate) fn profile(weapon: &Weapon) -> String {
    let numbers = format!(
        "speed {}, accuracy {}+, strength {}",
        weapon.speed, weapon.accuracy, weapon.strength
    );
    format!("{}.", [vec![numbers], keywords(weapon)].concat().join(", "))
}

/// Its range and its special rules.
pub(super) fn keywords(weapon: &Weapon) -> Vec<String> {
    let Weapon {
        range, keywords, ..
    } = weapon;
    [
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
    .into_iter()
    .filter(|(has, _)| *has)
    .map(|(_, keyword)| keyword.to_owned())
    .collect()
}
