//! What each card does to a fight.

use super::Report;
use super::numbers::{example_run, mean_change, rate, rate_change};
use crate::analysis::Verdict;
use crate::analysis::impact::{Impact, Impacts};
use crate::analysis::sim::{Contribution, DealtCardEffect, Tally};
use crate::monster::Owner;
use crate::summary::Summary;
use crate::wording::percent;

impl Summary<'_> {
    /// The name of the card or hit location that did some harm.
    pub(crate) fn culprit(self, owner: Option<Owner>) -> String {
        match owner {
            None => "No card".to_owned(),
            Some(owner @ Owner::HitLocation(_)) => {
                format!("{} (location)", self.words.title(owner))
            }
            Some(owner) => self.words.title(owner).to_owned(),
        }
    }

    /// The table of harm by card.
    pub(crate) fn parts(self, parts: &[Contribution], tally: &Tally) -> Report {
        let row = |&Contribution { owner, seen, harm }: &Contribution| {
            let each = |count, decimals: usize| match count {
                0 => "-".to_owned(),
                _ => format!("{:.decimals$}", tally.per_run(count)),
            };
            let seen = seen.map_or("-".to_owned(), |seen| percent(tally.per_run(seen.count)));
            let [deaths, injuries] =
                [harm.deaths, harm.severe_injuries].map(|count| each(count, 3));
            let [damage, brain] = [harm.damage, harm.brain_damage].map(|count| each(count, 2));
            vec![
                self.culprit(owner),
                seen,
                deaths,
                injuries,
                damage,
                brain,
                example_run(harm.fatal),
            ]
        };
        Report::new(
            &[
                "Card", "Seen", "Deaths", "Injuries", "Damage", "Brain", "Kills in",
            ],
            1,
            parts.iter().map(row),
        )
        .with_notes([
            "Harm is for one fight, on average. Seen is the share of fights in which the card \
             was played or in play.",
        ])
    }

    /// The table of win rates with and without each card that is only sometimes dealt.
    pub(crate) fn dealt_card_effects(
        self,
        dealt_card_effects: &[DealtCardEffect],
        tally: &Tally,
    ) -> Report {
        let row = |dealing: &DealtCardEffect| {
            let DealtCardEffect {
                card,
                dealt,
                with,
                without,
            } = *dealing;
            let title = self.words.title(Owner::Card(card)).to_owned();
            let share = percent(tally.per_run(dealt.count));
            vec![
                title,
                share,
                rate(with),
                rate(without),
                rate_change(with.less(without)),
                example_run(dealt),
            ]
        };
        let note = if dealt_card_effects.is_empty() {
            "At this level no Legendary card or trait is dealt in some fights and left out of \
             others."
        } else {
            "The survivors' win rate with each Legendary card or drawable trait in the deck, and \
             without it."
        };
        Report::new(
            &[
                "Card",
                "Dealt",
                "Won with",
                "Won without",
                "Points",
                "Example",
            ],
            1,
            dealt_card_effects.iter().map(row),
        )
        .with_notes([note])
    }

    /// The table of what changes when each card is made blank.
    pub(crate) fn impacts(self, Impacts { written, cards, .. }: &Impacts) -> Report {
        let row = |impact @ Impact { card, blanked }: &Impact| {
            let effect =
                Some(impact.effect()).filter(|&effect| effect != Verdict::NoClearDifference);
            let effect = effect.map_or("-".to_owned(), |effect| effect.to_string());
            let title = self.words.title(Owner::Card(*card)).to_owned();
            vec![
                title,
                effect,
                rate_change(blanked.win_rate),
                mean_change(blanked.deaths),
                mean_change(blanked.rounds),
            ]
        };
        let meaning = format!(
            "The figures are the change with that card blank, on the same seeds; wins are in \
             points. As written: {} won, {:.2} deaths.",
            rate(written.win_rate()),
            written.deaths().mean
        );
        Report::new(
            &["Card", "Makes it", "If blank: wins", "deaths", "rounds"],
            2,
            cards.iter().map(row),
        )
        .with_notes([meaning])
    }
}
