//! Rules that designers want to write, each played from a script and printed into a snapshot.

pub(super) mod attacking;
pub(super) mod decks;
pub(super) mod defending;
pub(super) mod hit_locations;
pub(super) mod lasting_rules;
pub(super) mod monster_attacks;
pub(super) mod movement;
pub(super) mod survivors;
pub(super) mod terrain;
pub(super) mod unlisted;

use super::{Case, mutation};
use crate::monster::{AbilityKind, Owner};
use crate::wording::Wording;

impl Case {
    /// Checks the text of its cards and kit against the snapshot with this `number`.
    pub(super) fn printed(self, number: u8) -> Self {
        // A word has to matter to the play, not only to the text.
        if mutation::is_active() {
            return self;
        }
        let matchup = self.clone().matchup(true);
        let (monster, words) = (&matchup.monster, Wording::of(&matchup.monster));
        let kit = monster
            .abilities
            .entries()
            .filter(|(_, it)| it.is_of_party && !it.rules.is_empty())
            .filter(|(_, it)| it.kind != AbilityKind::Waiting);
        let mut owners = words.owners();
        owners.extend(kit.map(|(id, _)| Owner::Ability(id)));
        owners.push(Owner::Rewards);
        let mut text = String::new();
        for card in owners.into_iter().map(|owner| words.card(owner)) {
            if card
                .lines
                .iter()
                .all(|line| line.says.to_string() == "basic")
            {
                continue;
            }
            text += &format!("{} ({})\n", card.title, card.sort);
            for line in &card.lines {
                text += &format!(
                    "{}{}\n",
                    "  ".repeat(usize::from(line.depth) + 1),
                    line.says
                );
            }
        }
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{number:02}"), text);
        });
        self
    }
}
