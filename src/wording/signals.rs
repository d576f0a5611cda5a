//! Signals, which print as keywords: one card performs the keyword, and others say what it does.

use super::{Wording, capitalized, list};
use crate::monster::{AbilityKind, Event, Owner, SignalId};

/// With more cards than this to look at, a player is quicker to look over the table.
const MOST_NAMED: usize = 3;

impl<'a> Wording<'a> {
    pub(super) fn signal(self, signal: SignalId) -> String {
        capitalized(&self.monster.names.signals[signal])
    }

    /// A `Signal` step, as a sentence that says where to read what it does.
    pub(super) fn signalling(self, signal: SignalId) -> String {
        let cards = match self.listeners(signal) {
            Some(names) if (1..=MOST_NAMED).contains(&names.len()) => {
                format!("{}, if in play", list(names, "and"))
            }
            _ => "each card in play that names it".to_owned(),
        };
        format!("Perform {} (see {cards}).", self.signal(signal))
    }

    /// The titles of the cards that wait for `signal`, unless something without a card does.
    fn listeners(self, signal: SignalId) -> Option<Vec<&'a str>> {
        let monster = self.monster;
        let title = |owner| match owner {
            Owner::Ability(id) => match monster.abilities[id].kind {
                AbilityKind::Waiting => None,
                AbilityKind::State(terrain) => Some(self.title(Owner::Terrain(terrain))),
                _ => Some(self.title(owner)),
            },
            _ => Some(self.title(owner)),
        };
        let listening = monster
            .rules()
            .filter(|(_, rules)| rules.events().any(|it| it == Event::Signal(signal)));
        let mut titles = listening
            .map(|(owner, _)| title(owner))
            .collect::<Option<Vec<_>>>()?;
        titles.dedup();
        Some(titles)
    }
}
