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

/// How to read the table of these `effects`.
pub(crate) fn deal_note(effects: &[DealtCardEffect]) -> &'static str {
    if effects.is_empty() {
        "This level is dealt no Legendary card, mood or trait."
    } else {
        "The survivors' win rate with each Legendary card, mood or trait in the deck, and \
             without it. If ordinary is the points that they gain, over all fights, with an \
             ordinary card of its tier in its place."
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
        .with_notes([deal_note(dealt_card_effects)])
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

    /// The table of the lives that each card costs in the fights in which it came up.
    pub(crate) fn impacts_when_drawn(self, Impacts { written, cards, .. }: &Impacts) -> Report {
        let row = |impact: &Impact| {
            let (drawn, swap) = (impact.when_drawn, impact.replacement);
            let if_drawn = |cell: Option<String>| {
                cell.filter(|_| drawn.runs > 0)
                    .unwrap_or_else(|| "-".to_owned())
            };
            vec![
                self.words.title(Owner::Card(impact.card)).to_owned(),
                percent(written.per_run(drawn.runs)),
                if_drawn(Some(mean_change(drawn.deaths.negated()))),
                swap.map_or("-", |it| self.words.title(it.ordinary))
                    .to_owned(),
                if_drawn(swap.map(|it| rate_change(it.when_drawn.win_rate))),
                if_drawn(impact.beside_ordinary().map(effect_cell)),
            ]
        };
        let header = ["Card", "Drawn", "Deaths", "Swap for", "Wins", "Card is"];
        Report::new(&header, 1, cards.iter().map(row))
    }

    /// Names the dealt card that costs most lives when it is drawn, and those that are harder than
    /// an ordinary card, once all have been tried.
    pub(crate) fn most_brutal(self, impacts: &Impacts) -> Option<String> {
        const NAMED: usize = 3;
        let dealt = || impacts.cards.iter().filter(|it| it.replacement.is_some());
        let title = |it: &Impact| self.words.title(Owner::Card(it.card));
        let first = dealt().next().filter(|_| impacts.left == 0)?;
        let deaths = first.when_drawn.deaths;
        let is_close = |it: &&Impact| !it.when_drawn.deaths.less(deaths).excludes_zero();
        let close = list(
            dealt().skip(1).take(NAMED).take_while(is_close).map(title),
            "and",
        );
        let lead = match first.when_drawn.verdict() {
            Verdict::TooFewRuns | Verdict::Stalemate => return None,
            Verdict::Easier if close.is_empty() => format!("The brutal card is {}.", title(first)),
            Verdict::Easier => {
                format!(
                    "The most brutal card is {}, with {close} too close to call.",
                    title(first)
                )
            }
            _ => "No card clearly costs lives.".to_owned(),
        };
        let harder = dealt().filter(|it| it.beside_ordinary() == Some(Verdict::Harder));
        Some(match list(harder.take(NAMED).map(title), "and").as_str() {
            "" => format!("{lead} None is clearly harder than an ordinary card of its tier."),
            names => format!("{lead} Harder than an ordinary card of their tier: {names}."),
        })
    }

    /// One card's row, read aloud.
    pub(crate) fn impact_when_drawn(self, impact: &Impact) -> String {
        let card = self.words.title(Owner::Card(impact.card));
        if impact.when_drawn.runs == 0 {
            return format!("{card} came up in none of these fights.");
        }
        let more_or_fewer = |change: f64| if change > 0.0 { "more" } else { "fewer" };
        let deaths = -impact.when_drawn.deaths.mean;
        let swap = impact.replacement.map(|it| {
            let (ordinary, wins) = (self.words.title(it.ordinary), it.when_drawn.win_rate.mean);
            format!(
                " Swapping it for {ordinary} gives {:.0} {} wins in 100.",
                wins.abs() * 100.0,
                more_or_fewer(wins)
            )
        });
        format!(
            "In fights where {card} comes up, {:.2} {} die than with a blank card.{}",
            deaths.abs(),
            more_or_fewer(deaths),
            swap.unwrap_or_default()
        )
    }

    /// The table of what swapping each card, or making it blank, does over all fights.
    pub(crate) fn impacts_overall(self, impacts: &Impacts) -> Report {
        let row = |Impact {
                       card,
                       blanked,
                       replacement,
                       ..
                   }: &Impact| {
            let swapped = replacement.map(|it| it.replaced);
            vec![
                self.words.title(Owner::Card(*card)).to_owned(),
                swapped.map_or("-".to_owned(), |it| mean_change(it.deaths)),
                swapped.map_or("-".to_owned(), |it| rate_change(it.win_rate)),
                mean_change(blanked.deaths),
                rate_change(blanked.win_rate),
                mean_change(blanked.rounds),
            ]
        };
        let header = [
            "Over all fights",
            "Swapped: deaths",
            "wins",
            "Blank: deaths",
            "wins",
            "rounds",
        ];
        Report::new(&header, 1, impacts.cards.iter().map(row))
    }
}
