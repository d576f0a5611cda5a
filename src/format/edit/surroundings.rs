//! The words that a place in a file forbids, though their group may stand there.

use crate::format::vocabulary::{Field, Group, Named, Type, Word};

/// What the words around a value demand of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// It is part of some kit, which is used against any monster.
    pub is_kit: bool,
    /// It is asked again and again, so it can neither roll nor let the players choose.
    pub is_certain: bool,
    /// It is the modifier of a token, which is worked out once.
    is_token: bool,
    /// It is the stat of a `Bonus`.
    is_bonus: bool,
    /// It is the pile that cards are taken from.
    is_source: bool,
}

impl Surroundings {
    /// Those of what `field` holds, in a `word` of `group` that stands here.
    pub(crate) fn inside(self, group: Group, word: &Word, field: &Field) -> Self {
        let place = (word.name, field.name);
        Self {
            is_kit: self.is_kit
                || matches!(group, Group::Party | Group::Weapon | Group::Gear)
                || place == ("Library", "abilities"),
            is_certain: self.is_certain
                || matches!(place, ("When", "condition") | ("Action", "when" | "on")),
            is_token: group == Group::Step && *field.ty.item() == Type::Word(Group::Modifier),
            is_bonus: place == ("Bonus", "stat"),
            is_source: field.name == "from",
        }
    }

    pub(crate) fn may_name(self, named: Named) -> bool {
        use Named::{Kit, Mark, Path, Signal, Space, Status, Tag};
        !self.is_kit || matches!(named, Kit | Mark | Path | Signal | Space | Status | Tag)
    }

    pub(crate) fn allows(self, word: &Word) -> bool {
        let can_be_named = |field: &Field| match field.ty {
            Type::Name(named) => self.may_name(named),
            _ => true,
        };
        match word.name {
            "Rolls" | "Random" | "Chosen" => !self.is_certain,
            "When" => !self.is_token,
            "Survival" | "Bleeding" | "Mark" => !self.is_bonus,
            "Archive" => !self.is_source,
            _ => word.fields.iter().all(can_be_named),
        }
    }
}
