//! One ability, weapon or piece of gear in English, apart from any survivor.

use crate::format::vocabulary::Group;
use crate::format::{Source, Term};
use crate::monster::Party;
use crate::wording::{Wording, capitalized};

/// What a piece of kit does, in its designer's words if it has any, and in generated words.
pub(crate) struct KitWords {
    pub printed: String,
    pub generated: String,
}

impl KitWords {
    /// `source` must be the file that `record` was read from. None if the record has errors.
    pub(crate) fn of(record: &Term, source: &Source) -> Option<Self> {
        let list = match record.group {
            Group::Weapon => "weapons",
            Group::Gear => "gear",
            _ => "abilities",
        };
        // Only a party's kit can be worded, so wrap the record in a stand-in party.
        let text = format!(
            "Party(format: 1, name: \"P\", survivors: [Survivor(name: \"S\", {list}: [{}])])",
            &source.text[record.span.range()]
        );
        let party = Party::load(Source::new(&source.name, text)).ok()?;
        let survivor = party.survivors.first()?;
        let place = if record.group == Group::Weapon {
            0
        } else {
            survivor.kit.len().checked_sub(1)?
        };
        let ability = *survivor.kit.get(place)?;
        let without_name = |words: Wording| {
            let line = words.kit(ability, survivor.weapons.get(place));
            let rest = line.strip_prefix(&party.monster.abilities[ability].name);
            capitalized(rest.unwrap_or(&line).trim_start_matches([':', '.', ' ']))
        };
        let words = Wording::of(&party.monster);
        Some(Self {
            printed: without_name(words),
            generated: without_name(words.generated()),
        })
    }
}
