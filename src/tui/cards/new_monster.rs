//! Makes a new monster's file, from nothing or from the example.

use super::editor::Editor;
use super::files::{file_name, not_saved};
use super::{Answer, CardsScreen};
use crate::format::edit::quote;
use crate::format::{FORMAT, template};
use crate::storage;
use crate::tui::Context;
use crate::tui::widgets::Question;

impl CardsScreen {
    /// Asks whether the monster called `name` starts from nothing or from the example.
    pub(super) fn ask_starting_point(&mut self, name: &str) {
        let create = |text| Answer::Create {
            name: name.to_owned(),
            text,
        };
        let question = Question::new("New monster", format!("What shall {name} start from?"))
            .option(
                'n',
                "Nothing: a basic action, one level and no cards",
                create(bare_monster(name)),
            )
            .option(
                'e',
                "An example that already fights, with a few cards",
                create(template::monster(name)),
            );
        self.popup.open(question);
    }

    pub(super) fn create(&mut self, name: &str, text: &str, context: &mut Context) {
        match storage::create_numbered(
            context.folder.root(),
            &storage::slug(name),
            "ron",
            text.as_bytes(),
        ) {
            Ok(path) => {
                context.refresh(Some(&path));
                self.show_selected(context);
                self.editor.iter_mut().for_each(Editor::go_to_cards);
                context.say(format!(
                    "Made {}. Enter opens a row, and ? lists the keys.",
                    file_name(&path)
                ));
            }
            Err(error) => context.warn(not_saved(&error)),
        }
    }
}

/// The text of the smallest monster that loads.
fn bare_monster(name: &str) -> String {
    format!(
        "Monster(
    format: {FORMAT},
    name: {},
    basic_action: [
        PickTarget([[Closest, Threat, InView], [Closest]]),
        Flow,
        MoveAndAttack(speed: 2, accuracy: 2, damage: 1),
    ],
    cards: [],
    levels: [
        Level(number: 1, movement: 6, toughness: 8),
    ],
)
",
        quote(name)
    )
}
