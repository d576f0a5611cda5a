//! Makes the file of a new monster, party or library.

use super::saving::not_saved;
use crate::format::edit::quote;
use crate::format::{FORMAT, bundled, template};
use crate::monster::Party;
use crate::system::disk;
use crate::text::{file_name, slug};
use crate::tui::Context;
use crate::tui::cards::form::editor::Editor;
use crate::tui::cards::{CardsReply, CardsScreen};
use crate::tui::widgets::{Choice, PickList, Prompt, Question};

impl CardsScreen {
    /// Asks what the file called `name` is to hold.
    pub(crate) fn ask_starting_point(&mut self, name: &str) {
        let create = |text| CardsReply::Create {
            name: name.to_owned(),
            ending: "ron",
            text,
        };
        let question = Question::new("New file", format!("What shall {name} be?"))
            .option(
                'n',
                "A monster from nothing: one level and no cards",
                create(bare_monster(name)),
            )
            .option(
                'e',
                "An example monster that already fights",
                create(template::monster(name)),
            )
            .option(
                'p',
                "A party of survivors",
                CardsReply::NewParty(name.to_owned()),
            )
            .option(
                'l',
                "A library, for several files to borrow from",
                CardsReply::NewLibrary(name.to_owned()),
            );
        self.popup.open(question);
    }

    pub(crate) fn ask_starting_party(&mut self, name: &str) {
        let create = |text| CardsReply::Create {
            name: name.to_owned(),
            ending: "party.ron",
            text,
        };
        let example = Choice::new("An example", create(template::party(name)))
            .detail("Four survivors with plain gear");
        let copies = bundled::PARTIES
            .iter()
            .zip(Party::bundled())
            .map(|(file, party)| {
                Choice::new(&party.name, create(template::copy(&file.source(), name)))
                    .detail(party.about())
            });
        self.popup.open(PickList::new(
            format!("Start {name} from"),
            [example].into_iter().chain(copies),
        ));
    }

    pub(crate) fn ask_author(&mut self, name: String) {
        let accept = move |author: &str| match author {
            "" => Err("Type a name. You can change it later.".to_owned()),
            _ => Ok(CardsReply::Create {
                name: name.clone(),
                ending: "library.ron",
                text: template::library(author),
            }),
        };
        self.popup
            .open(Prompt::new("Author", accept).help("Who is credited on its cards?"));
    }

    pub(crate) fn create(&mut self, name: &str, ending: &str, text: &str, context: &mut Context) {
        match disk().create_numbered(context.folder.root(), &slug(name), ending, text.as_bytes()) {
            Ok(path) => {
                context.refresh(Some(&path));
                self.show_selected(context);
                self.editor.iter_mut().for_each(Editor::go_to_first_item);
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
