//! What the deck model and the odds assume, as sentences.

use super::Summary;
use crate::analysis::health::{Assumption, Model, assumptions};
use crate::monster::{Level, Owner};
use crate::wording::percent;

impl Summary<'_> {
    /// What the deck model leaves out of one level, each without its full stop.
    pub(crate) fn assumptions(self, level: &Level, model: &Model) -> Vec<String> {
        assumptions(self.monster, level, model)
            .into_iter()
            .map(|it| self.assumption(it))
            .collect()
    }

    fn assumption(self, assumption: Assumption) -> String {
        let card = |card| self.words.title(Owner::Card(card));
        match assumption {
            Assumption::NeverDiscarded(id, event)
                if self.monster.cards[id].rules.discard_on.len() == 1 =>
            {
                format!(
                    "{} is never discarded: {} has no rate",
                    card(id),
                    self.words.event_word(event)
                )
            }
            Assumption::NeverDiscarded(id, event) => {
                format!(
                    "{} is never discarded by {}, which has no rate",
                    card(id),
                    self.words.event_word(event)
                )
            }
            Assumption::NeverTriggered(id, event) => {
                format!(
                    "{} never acts on {}, which has no rate",
                    card(id),
                    self.words.event_word(event)
                )
            }
            Assumption::OnTheBoard(owner) => {
                format!(
                    "{} can affect the AI deck in ways that need a board, and those are left out",
                    self.words.title(owner)
                )
            }
            Assumption::BoardCondition(owner) => {
                format!(
                    "{} asks about the board, and the answer is taken to be no",
                    self.words.title(owner)
                )
            }
            Assumption::NoTarget(owner) => {
                format!(
                    "{} counts something on the board, which is taken to be 0",
                    self.words.title(owner)
                )
            }
            Assumption::EvenChoice(owner) => {
                format!(
                    "{} lets the players choose, and each option is taken equally often",
                    self.words.title(owner)
                )
            }
            Assumption::WoundsAsGiven(owner) => format!(
                "{} changes wound rolls, and only the wounds that get through are counted",
                self.words.title(owner)
            ),
            Assumption::NoAmbush => {
                "The ambush is left out, so neither side loses a turn".to_owned()
            }
            Assumption::TargetFound => {
                "A target is always found, so no card is cut short".to_owned()
            }
            Assumption::Text(owner) => format!(
                "{} has a Text rule, which is not simulated",
                self.words.title(owner)
            ),
        }
    }

    /// What the deck model's survivors do, in one sentence without its full stop.
    pub(crate) fn model(self, model: &Model) -> String {
        let rates = model.rates.iter().map(|&(event, chance)| {
            format!(
                "{} in {} of rounds",
                self.words.event(event),
                percent(chance)
            )
        });
        let calm = (model.calm > 0.0).then(|| {
            format!(
                "they calm the oldest mood in {} of rounds",
                percent(model.calm)
            )
        });
        [format!("The survivors deal {}", model.wounds)]
            .into_iter()
            .chain(rates)
            .chain(calm)
            .collect::<Vec<_>>()
            .join("; ")
    }
}
