//! The cards of the weapons and gear that a monster's box holds.

use super::survivor::keywords;
use super::{CardText, Line, LineKind, Wording, capitalized, survivor};
use crate::monster::{AbilityId, Owner, Weapon};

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

    /// A card says that it is a weapon where it gives its sort, so that tag is left out.
    fn kit_tags(self, kit: AbilityId) -> impl Iterator<Item = String> + 'a {
        let monster = self.monster;
        let tags = monster.abilities[kit].tags.iter();
        tags.map(|&tag| monster.names.tags[tag].clone())
            .filter(|tag| tag != "weapon")
    }
}

fn sentence(words: impl Iterator<Item = String>) -> Option<String> {
    let words = Vec::from_iter(words).join(", ");
    (!words.is_empty()).then(|| format!("{}.", capitalized(&words)))
}
