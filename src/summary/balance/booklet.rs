//! The figures that a booklet can end with: each level's health, and its danger to its party.

use std::sync::Arc;

use super::numbers::{mean, rate};
use super::sampled;
use crate::analysis::health::{Model, health};
use crate::analysis::sim::{SimConfig, Simulator, Tally};
use crate::engine::Matchup;
use crate::explore::Cancel;
use crate::format::Diagnostic;
use crate::monster::Party;
use crate::summary::Summary;
use crate::summary::health::effective_health;
use crate::wording::percent;

const RUNS: u64 = 2000;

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
        "Party",
        "Wins",
        "Deaths",
        "Rounds",
    ];
}

impl Summary<'_> {
    /// For the level with this index, or for every level.
    pub(crate) fn booklet_figures(self, only: Option<usize>) -> Result<BookletFigures, Diagnostic> {
        let (monster, model, config) = (
            Arc::new(self.monster.clone()),
            Model::default(),
            SimConfig::default(),
        );
        let (mut rows, mut needs_board) = (Vec::new(), false);
        let mut notes = vec![
            "Effective health is the wounds that the survivors must deal, on average, with the \
             deck played alone."
                .to_owned(),
            format!("{}.", self.model(&model)),
            "Wins, deaths and rounds are from simulated survivors, not from people.".to_owned(),
            sampled(RUNS, config),
        ];
        let levels = monster.levels.iter().enumerate();
        for (index, level) in levels.filter(|&(index, _)| only.is_none_or(|only| only == index)) {
            let health = health(&monster, index, &model, Cancel::never())
                .map_err(|error| self.analysis_error(error))?;
            let party = Party::suiting(level);
            let matchup = Matchup::new(Arc::clone(&monster), index, Some(Arc::clone(&party)));
            let tally: Tally = Simulator::new(matchup, config)
                .first(RUNS, Cancel::never())
                .map_err(|error| self.sim_error(error))?;
            rows.push([
                level.name.clone(),
                health.printed.to_string(),
                format!("{} ({})", effective_health(&health), health.method.name()),
                party.name.clone(),
                rate(tally.win_rate()),
                mean(tally.deaths()),
                mean(tally.rounds()),
            ]);
            if tally.called_off.count > 0 {
                let share = percent(tally.per_run(tally.called_off.count));
                notes.push(format!(
                    "At {}, {share} of the fights were called off.",
                    level.name
                ));
            }
            if tally.unfinished_share() > 0.0 {
                notes.push(format!(
                    "At {}, {} of the fights never ended.",
                    level.name,
                    percent(tally.unfinished_share())
                ));
            }
            needs_board |= !self.assumptions(level, &model).is_empty();
        }
        if needs_board {
            let note = "Effective health leaves out what needs a board, such as a mood that a \
                critical wound discards.";
            notes.insert(2, note.to_owned());
        }
        notes.extend(self.words.not_simulated());
        Ok(BookletFigures { rows, notes })
    }
}
