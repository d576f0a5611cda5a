//! Choices among cards: options, the order of hits, scouting and calming.

use crate::engine::{CardCopy, CardSet, Decision, LocationCopy};
use crate::monster::{Pick, Tier};
use crate::tactics::estimate::harm::HarmEstimator;
use crate::tactics::{Advice, Careful, Reason};

fn least<T>(items: impl Iterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    items.min_by(|one, other| score(one).total_cmp(&score(other)))
}

impl Careful<'_> {
    pub(crate) fn option(self, options: &[Pick]) -> Option<Advice> {
        let estimator = HarmEstimator::of(self.now.matchup);
        let (index, _) = least((0..).zip(options), |(_, option)| {
            estimator.harm(&option.then)
        })?;
        Some(Decision::Option(index).because(Reason::LeastHarm))
    }

    pub(crate) fn safest(self, cards: impl Iterator<Item = LocationCopy>) -> Option<Advice> {
        let card = least(cards, |&card| {
            self.harm.location_risk[self.now.matchup.location_id(card)]
        })?;
        Some(Decision::Location(card).because(Reason::SafestFirst))
    }

    /// While others have yet to attack, a wound may take the top card away before it is drawn.
    pub(crate) fn stack_cards(self, cards: CardSet) -> Option<Advice> {
        let board = self.now.board();
        let wounds_to_come =
            (board.standing() - board.acted).len() > 2 && self.now.matchup.level.life.is_none();
        let (sign, reason) = if wounds_to_come {
            (-1.0, Reason::WoundAway)
        } else {
            (1.0, Reason::LeastHarm)
        };
        let card = least(cards.iter(), |&card| {
            sign * self.harm.card_harm[self.now.matchup.card_id(card)]
        })?;
        Some(Decision::Card(card).because(reason))
    }

    pub(crate) fn calm(self, moods: CardSet) -> Advice {
        self.mood_to_calm(moods)
            .map_or(Decision::Pass.because(Reason::NotWorthCalming), |mood| {
                Decision::Card(mood).because(Reason::WorthCalming)
            })
    }

    /// The mood whose harm, over the rounds that are left, most outweighs the wound that it
    /// gives back.
    pub(super) fn mood_to_calm(self, moods: CardSet) -> Option<CardCopy> {
        /// The harm that the survivors take in the time that they need for one more wound, and
        /// for the attack that calming replaces.
        const COST: f32 = 4.0;
        const WOUNDS_A_ROUND: f32 = 1.5;
        let matchup = self.now.matchup;
        let rounds_left = (self.now.health() as f32 / WOUNDS_A_ROUND).min(4.0);
        let gain = |mood: CardCopy| {
            let heals =
                matchup.card(mood).tier != Tier::Special && self.now.matchup.level.life.is_none();
            self.harm.standing_harm[matchup.card_id(mood)] * rounds_left
                - if heals { COST } else { COST / 2.0 }
        };
        least(moods.iter(), |&mood| -gain(mood)).filter(|&mood| gain(mood) > 0.0)
    }
}
