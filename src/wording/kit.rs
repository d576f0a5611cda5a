//! The cards of the weapons and gear that a monster's box holds.

use std::collections::HashSet;
use std::fmt;

use super::steps::CardWriter;
use super::survivor::keywords;
use super::{CardText, Line, LineKind, Wording, capitalized, list, lower, survivor};
use crate::monster::{
    Ability, AbilityId, AffinityNeed, ArmorValue, BodyPart, Colour, GearCard, Owner, Rules,
    SortedRules, Weapon,
};
use crate::text::name_key;

/// The rules of a piece of gear, in the parts that its printed card sets apart.
pub(crate) struct GearRules {
    pub armor: Vec<ArmorValue>,
    pub lines: Vec<Line>,
    pub bonuses: Vec<(AffinityNeed, Vec<Line>)>,
}

impl ArmorValue {
    /// "Head and arms".
    pub(crate) fn locations(&self) -> String {
        if self.parts == BodyPart::ALL {
            "Every location".to_owned()
        } else {
            capitalized(&list(self.parts.iter().map(lower), "and"))
        }
    }
}

impl fmt::Display for ArmorValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Armor {}: {}.",
            self.points,
            self.locations().to_lowercase()
        )
    }
}

impl AffinityNeed {
    /// "Puzzle (red, blue)".
    pub(crate) fn title(&self) -> String {
        let kinds = [("puzzle", &self.puzzle), ("complete", &self.complete)];
        let kinds = kinds.into_iter().filter(|(_, colours)| !colours.is_empty());
        let named = |(kind, colours): (&str, &Vec<Colour>)| {
            format!(
                "{kind} ({})",
                Vec::from_iter(colours.iter().map(lower)).join(", ")
            )
        };
        capitalized(&list(kinds.map(named), "and"))
    }
}

impl<'a> Wording<'a> {
    /// The monster's own weapons, and then its other gear.
    pub(crate) fn own_kit(self) -> impl Iterator<Item = AbilityId> + 'a {
        let abilities = self.monster.abilities.entries();
        abilities
            .filter(|(_, ability)| ability.kind.is_item() && !ability.is_of_party)
            .map(|(id, _)| id)
    }

    /// The numbers of `kit`, if it is one of the monster's own weapons.
    pub(crate) fn own_weapon(self, kit: AbilityId) -> Option<&'a Weapon> {
        let mut weapons = self.monster.weapons.iter();
        weapons.find(|(id, _)| *id == kit).map(|(_, weapon)| weapon)
    }

    /// Its tags and, for a weapon, its keywords: "Melee, bone, deadly."
    pub(crate) fn kit_keywords(self, kit: AbilityId) -> Option<String> {
        let keywords = self.own_weapon(kit).map(keywords).unwrap_or_default();
        sentence(self.kit_tags(kit).chain(keywords))
    }

    /// The card for a screen, with its tags and a weapon's numbers above its rules.
    pub(crate) fn kit_card(self, kit: AbilityId) -> CardText {
        let profile = self.own_weapon(kit).map(survivor::profile);
        let opening = sentence(self.kit_tags(kit)).into_iter().chain(profile);
        let line = |text: String| Line {
            depth: 0,
            step: None,
            says: LineKind::Rule(capitalized(&text)),
        };
        let mut card = self.card(Owner::Ability(kit));
        card.lines.splice(..0, opening.map(line));
        card
    }

    /// "Affinities: red top, blue left.", if there are any.
    pub(crate) fn edges_sentence(edges: [Option<Colour>; 4]) -> Option<String> {
        let edges = ["top", "right", "bottom", "left"].into_iter().zip(edges);
        let edges = Vec::from_iter(
            edges.filter_map(|(side, colour)| Some(format!("{} {side}", lower(colour?)))),
        );
        (!edges.is_empty()).then(|| format!("Affinities: {}.", edges.join(", ")))
    }

    /// The gear's own `text` stands in for its lines and its bonuses, but not for its armor.
    pub(crate) fn gear_rules(self, kit: AbilityId) -> GearRules {
        let (gear, owner) = (&self.monster.abilities[kit], Owner::Ability(kit));
        let SortedRules {
            armor,
            plain,
            bonuses,
        } = SortedRules::of(&gear.rules);
        if gear.text.is_some() {
            return GearRules {
                armor,
                lines: self.card(owner).lines,
                bonuses: Vec::new(),
            };
        }
        let lines = |rules: Rules, worn_on: Vec<BodyPart>| {
            let mut writer = CardWriter::new(self, owner);
            let card = GearCard {
                worn_on,
                ..GearCard::default()
            };
            writer.ability(&Ability {
                rules,
                card,
                ..gear.clone()
            });
            writer.lines
        };
        let mut worn_on = gear.card.worn_on.clone();
        let is_armored = |part| armor.iter().any(|it| it.parts.contains(part));
        // Its shields then say where it is worn.
        if BodyPart::ALL
            .iter()
            .all(|part| worn_on.contains(part) == is_armored(part))
        {
            worn_on.clear();
        }
        let bonus = |(need, rules)| (need, lines(rules, Vec::new()));
        GearRules {
            armor,
            lines: lines(plain, worn_on),
            bonuses: bonuses.into_iter().map(bonus).collect(),
        }
    }

    /// A card says that it is a weapon where it gives its sort, so that tag is left out.
    fn kit_tags(self, kit: AbilityId) -> impl Iterator<Item = String> + 'a {
        let monster = self.monster;
        let tags = monster.abilities[kit].tags.iter();
        tags.map(|&tag| monster.names.tags[tag].clone())
            .filter(|tag| tag != "weapon")
    }
}

/// A word that is both a tag and a keyword comes once.
fn sentence(words: impl Iterator<Item = String>) -> Option<String> {
    let mut seen = HashSet::new();
    let words = Vec::from_iter(words.filter(|it| seen.insert(name_key(it)))).join(", ");
    (!words.is_empty()).then(|| format!("{}.", capitalized(&words)))
}
