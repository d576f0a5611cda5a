//! Which words a value's context rules out, even though they are of the right group.

use crate::format::vocabulary::{Field, Group, Named, Type, Word};

/// The context of a value, as far as it limits the words and names allowed there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// The value is in kit, which must work against any monster.
    pub is_kit: bool,
    /// The value is evaluated repeatedly, so it can neither roll dice nor let the players choose.
    pub is_certain: bool,
    /// It is the modifier of a token, which is worked out once.
    is_token: bool,
    /// It is the stat of a `Bonus`.
    is_bonus: bool,
    /// It is the pile that cards are taken from.
    is_source: bool,
}

impl Surroundings {
    /// The surroundings one level down: inside `field` of a `word` of `group` that stands here.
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
