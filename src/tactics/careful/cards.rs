//! Choices among cards: options, the order of hits, scouting and calming.

use super::least;
use crate::engine::{CardCopy, CardSet, Decision, LocationCopy, LocationSet, SurvivorId};
use crate::monster::{Owner, Pick, Tier};
use crate::tactics::estimate::harm::HarmEstimator;
use crate::tactics::estimate::pending::WOUND;
use crate::tactics::orders::{Intent, Rank};
use crate::tactics::{Advice, Careful, Reason};

impl Careful<'_> {
    /// The option that ranks best and, among those, has the least `harm`.
    fn least_harmful<'i, T: Copy>(
        self,
        who: Option<SurvivorId>,
        options: impl Iterator<Item = T>,
        intent: impl Fn(T) -> Intent<'i>,
        harm: impl Fn(T) -> f32,
    ) -> Option<T> {
        least(options, |&it| (self.rank(who, intent(it)), harm(it)))
    }

    pub(crate) fn option(self, options: &[Pick], payer: Option<SurvivorId>) -> Option<Advice> {
        let estimator = HarmEstimator::of(self.now.matchup);
        let (index, _) = self.least_harmful(
            payer.or(self.now.acting()),
            (0..).zip(options),
            |(_, option)| Intent::Choose(&option.label),
            |(_, option)| {
                let price = payer.map_or(0.0, |who| self.full_price(who, &option.cost));
                estimator.harm(&option.then) + price
            },
        )?;
        Some(Decision::Option(index).because(Reason::LeastHarm))
    }

    pub(crate) fn order_hits(self, cards: &[LocationCopy]) -> Option<Advice> {
        let id = |card| self.now.matchup.location_id(card);
        let card = self.least_harmful(
            self.now.acting(),
            cards.iter().copied(),
            |card| Intent::Resolve(id(card)),
            |card| self.harm.location_risk[id(card)],
        )?;
        Some(Decision::Location(card).because(Reason::SafestFirst))
    }

    /// The safest goes on top. One that would break a friend's frail weapon is not safe.
    pub(crate) fn stack_locations(self, cards: LocationSet) -> Option<Advice> {
        const BROKEN_WEAPON: f32 = 4.0 * WOUND;
        let (now, matchup) = (self.now, self.now.matchup);
        let has_frail_weapon = now.board().living.iter().any(|who| {
            let armed = self.best_weapon(who, |_| true);
            armed.is_some_and(|it| now.weapon(who, it.weapon).keywords.frail)
        });
        let risk = |card| {
            let breaks = has_frail_weapon && matchup.location(card).super_dense;
            self.harm.location_risk[matchup.location_id(card)] + f32::from(breaks) * BROKEN_WEAPON
        };
        let intent = |card| Intent::PutOnTop(Owner::HitLocation(matchup.location_id(card)));
        let card = self.least_harmful(now.acting(), cards.iter(), intent, risk)?;
        Some(Decision::Location(card).because(Reason::SafestFirst))
    }

    /// While others have yet to attack, a wound may take the top card away before it is drawn.
    pub(crate) fn stack_cards(self, cards: CardSet) -> Option<Advice> {
        let (matchup, board) = (self.now.matchup, self.now.board());
        let wounds_to_come =
            (board.standing() - board.acted).len() > 2 && matchup.level.life.is_none();
        let (sign, reason) = if wounds_to_come {
            (-1.0, Reason::WoundAway)
        } else {
            (1.0, Reason::LeastHarm)
        };
        let card = self.least_harmful(
            self.now.acting(),
            cards.iter(),
            |card| Intent::PutOnTop(Owner::Card(matchup.card_id(card))),
            |card| sign * self.harm.card_harm[matchup.card_id(card)],
        )?;
        Some(Decision::Card(card).because(reason))
    }

    pub(crate) fn calm(self, moods: CardSet) -> Advice {
        self.mood_to_calm(self.now.acting(), moods)
            .map_or(Decision::Pass.because(Reason::NotWorthCalming), |mood| {
                Decision::Card(mood).because(Reason::WorthCalming)
            })
    }

    /// The mood whose harm, over the rounds that are left, most outweighs the wound that it
    /// gives back.
    pub(super) fn mood_to_calm(self, who: Option<SurvivorId>, moods: CardSet) -> Option<CardCopy> {
        /// The harm that the survivors take in the time that they need for one more wound, and
        /// for the attack that calming replaces.
        const COST: f32 = 4.0;
        const WOUNDS_A_ROUND: f32 = 1.5;
        let matchup = self.now.matchup;
        let rounds_left = (self.now.health() as f32 / WOUNDS_A_ROUND).min(4.0);
        let gain = |mood: CardCopy| {
            let heals = matchup.card(mood).tier != Tier::Special && matchup.level.life.is_none();
            self.harm.standing_harm[matchup.card_id(mood)] * rounds_left
                - if heals { COST } else { COST / 2.0 }
        };
        let intent = |mood| Intent::Calm(matchup.card_id(mood));
        let mood = self.least_harmful(who, moods.iter(), intent, |mood| -gain(mood))?;
        let rank = self.rank(who, intent(mood));
        (rank.is_ordered() || (rank == Rank::Free && gain(mood) > 0.0)).then_some(mood)
    }
}
