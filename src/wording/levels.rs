//! A level's deck and set-up in English.

use super::{Wording, list, lower};
use crate::monster::{Ambush, CardId, Level, Tier};

impl Wording<'_> {
    /// A level's deck: "7 basic, 3 advanced".
    pub(crate) fn deck(self, level: &Level) -> String {
        let tiers = Tier::DEALT
            .iter()
            .zip(level.deck)
            .filter(|&(_, cards)| cards > 0);
        let tiers: Vec<String> = tiers
            .map(|(tier, cards)| format!("{cards} {}", lower(tier)))
            .collect();
        if tiers.is_empty() {
            "no cards".to_owned()
        } else {
            tiers.join(", ")
        }
    }

    /// What a level sets up beyond its deck and its numbers, a sentence for each.
    pub(crate) fn setup(self, level: &Level) -> Vec<String> {
        let named = |lead: &str, cards: &[CardId]| {
            (!cards.is_empty()).then(|| {
                format!(
                    "{lead}: {}.",
                    list(
                        cards.iter().map(|&card| &self.monster.cards[card].name),
                        "and"
                    )
                )
            })
        };
        let life = level
            .life
            .map(|life| format!("Life {life}: wounds count it down and take no cards."));
        let tokens = (!level.tokens.is_empty())
            .then(|| format!("Tokens: {}.", self.modifiers(&level.tokens)));
        let skips = level
            .in_play
            .iter()
            .any(|&card| !self.monster.cards[card].play.is_empty());
        let cards = [
            named("Starts in play", &level.in_play),
            skips.then(|| {
                "A card that starts in play skips its steps for entering play.".to_owned()
            }),
            named("On top of the deck", &level.top),
            named("Always dealt", &level.always),
        ];
        let ambush = level.ambush.map(|ambush| match ambush {
            Ambush::ByMonster => "Ambush: the survivors lose their first turn.".to_owned(),
            Ambush::BySurvivors => {
                "Ambush: the survivors start anywhere, and may take the first turn.".to_owned()
            }
        });
        [life, tokens, ambush]
            .into_iter()
            .chain(cards)
            .flatten()
            .collect()
    }
}
