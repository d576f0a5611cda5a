//! The figures that a booklet can end with: each level's health, and its danger to its party.

use std::sync::Arc;

use super::health::{HealthRequest, LevelHealth};
use crate::analysis::won_fights::ShowdownHealth;
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::format::Diagnostic;
use crate::monster::{Monster, Party};
use crate::summary::balance::tactics;
use crate::summary::{deck_health, mean, rate};
use crate::wording::{NotSimulated, list, percent};

pub(crate) struct BookletFigures {
    /// One for each level, under [`Self::HEAD`].
    pub rows: Vec<[String; 7]>,
    /// How the figures were reached, and what they leave out.
    pub notes: Vec<String>,
}

impl BookletFigures {
    pub(crate) const HEAD: [&str; 7] = [
        "Level",
        "Health",
        "Effective health",
        "Rounds",
        "Party",
        "Wins",
        "Deaths",
    ];

    /// For the level with this index, or for every level.
    pub(crate) fn of(monster: &Monster, only: Option<usize>) -> Result<Self, Diagnostic> {
        let monster = &Arc::new(monster.clone());
        let levels = monster.levels.iter().enumerate();
        let levels = levels
            .filter(|&(index, _)| only.is_none_or(|only| only == index))
            .map(|(index, level)| {
                Matchup::new(Arc::clone(monster), index, Some(Party::suiting(level)))
            });
        let levels = HealthRequest::new(Arc::clone(monster), levels.collect())
            .answer(Cancel::never(), |_| {})?;
        let played = || levels.iter().filter_map(|it| Some((it, it.played()?)));
        let alone = levels
            .iter()
            .map(|it| format!("{} ({})", deck_health(&it.deck), it.deck.method.name()));
        let method = levels.first().map(|first| {
            format!(
                "Effective health and rounds are what the showdowns that were won took, on \
                 average. They are sampled from {} showdowns of simulated survivors with {}, \
                 not from people. ± is the 95% interval. With the deck played alone, health is {}.",
                list(played().map(|(_, played)| played.tally.runs), "and"),
                tactics(first.config()),
                list(alone, "and"),
            )
        });
        let notes = method
            .into_iter()
            .chain(played().flat_map(|(level, played)| unusual_endings(level, played)))
            .chain(NotSimulated::of(monster, []).notes());
        Ok(Self {
            rows: played().map(|(level, played)| row(level, played)).collect(),
            notes: notes.collect(),
        })
    }
}

fn row(level: &LevelHealth, ShowdownHealth { tally, won }: &ShowdownHealth) -> [String; 7] {
    let [wounds, rounds] = match won {
        Some(won) => [won.wounds, won.rounds].map(mean),
        None => ["too few won", "-"].map(String::from),
    };
    [
        level.level().name.clone(),
        level.deck.printed.to_string(),
        wounds,
        rounds,
        level.party_name().to_owned(),
        rate(tally.win_rate()),
        mean(tally.deaths()),
    ]
}

fn unusual_endings(level: &LevelHealth, played: &ShowdownHealth) -> Vec<String> {
    let tally = &played.tally;
    let endings = [
        (tally.called_off, "were called off"),
        (tally.unfinished, "never ended"),
    ];
    let seen = endings.into_iter().filter(|(fights, _)| fights.count > 0);
    seen.map(|(fights, how)| {
        let share = percent(tally.per_run(fights.count));
        format!("At {}, {share} of the fights {how}.", level.level().name)
    })
    .collect()
}
