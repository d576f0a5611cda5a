//! What each card does to a fight.

use super::Report;
use super::numbers::{example_run, mean_change, rate, rate_change};
use crate::analysis::Verdict;
use crate::analysis::impact::{Impact, Impacts};
use crate::analysis::ordinary::Replacement;
use crate::analysis::sim::{Contribution, DealtCardEffect, Tally};
use crate::monster::Owner;
use crate::summary::Summary;
use crate::wording::{list, percent};

fn effect_cell(effect: Verdict) -> String {
    if effect == Verdict::NoClearDifference {
        "-".to_owned()
    } else {
        effect.to_string()
    }
}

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

    /// The table of win rates with and without each notable card, and with an ordinary card in its
    /// place as far as the `replacements` are known.
    pub(crate) fn dealt_card_effects(
        self,
        dealt_card_effects: &[DealtCardEffect],
        replacements: &[Replacement],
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
            let replacement = replacements.iter().find(|it| it.card == card);
            vec![
                title,
                share,
                rate(with),
                without.map_or("-".to_owned(), rate),
                replacement.map_or("-".to_owned(), |it| rate_change(it.replaced.win_rate)),
                example_run(dealt),
            ]
        };
        let note = if dealt_card_effects.is_empty() {
            "This level is dealt no Legendary card, mood or trait."
        } else {
            "The survivors' win rate with each Legendary card, mood or trait in the deck, and \
             without it. If ordinary is the points that they gain, over all fights, with an \
             ordinary card of its tier in its place."
        };
        Report::new(
            &[
                "Card",
                "Dealt",
                "Won with",
                "Won without",
                "If ordinary",
                "Example",
            ],
            1,
            dealt_card_effects.iter().map(row),
        )
        .with_notes([note])
        .with_notes(self.beside_ordinary(replacements))
    }

    /// Which cards make the fight harder than an ordinary card would, and which easier.
    pub(crate) fn beside_ordinary(self, replacements: &[Replacement]) -> Vec<String> {
        let sentence = |effect| {
            let such = replacements.iter().filter(|it| it.effect() == effect);
            let names = list(such.map(|it| self.words.title(Owner::Card(it.card))), "and");
            (!names.is_empty())
                .then(|| format!("Beside an ordinary card, the fight is {effect} with {names}."))
        };
        [Verdict::Harder, Verdict::Easier]
            .into_iter()
            .filter_map(sentence)
            .collect()
    }

    /// The table of what changes with an ordinary card in each card's place.
    pub(crate) fn replacements(self, replacements: &[Replacement]) -> Report {
        let row = |it: &Replacement| {
            vec![
                self.words.title(Owner::Card(it.card)).to_owned(),
                self.words.title(it.ordinary).to_owned(),
                effect_cell(it.effect()),
                rate_change(it.replaced.win_rate),
                mean_change(it.replaced.deaths),
            ]
        };
        let header = ["Card", "Beside", "Makes it", "Swapped: wins", "deaths"];
        Report::new(&header, 3, replacements.iter().map(row)).with_notes([
            "The figures are the change with an ordinary card in that card's place: the plain \
             card of its tier that deals the middle amount of damage.",
        ])
    }

    /// The table of what changes when each card is made blank.
    pub(crate) fn impacts(self, Impacts { written, cards, .. }: &Impacts) -> Report {
        let row = |impact @ Impact { card, blanked, .. }: &Impact| {
            let effect = effect_cell(impact.effect());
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
