//! "How many wounds does it really take?": won showdowns, beside the deck played alone.

mod notes;
mod records;
mod table;

use std::sync::Arc;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

pub(crate) use notes::notes;
pub(crate) use table::table;

use crate::analysis::health::{BUDGET, Health, HealthQuestion, Model, healths};
use crate::analysis::odds::{PartyWounds, party_wounds};
use crate::analysis::sim::{Briefing, SimConfig, Simulator};
use crate::analysis::won_fights::{Precision, ShowdownHealth, WonFights, showdown_health};
use crate::analysis::{AnalysisError, Method};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::format::Diagnostic;
use crate::monster::{Level, Monster};
use crate::summary::Summary;
use crate::wording::NotSimulated;

/// What is asked of the levels of one monster.
#[derive(Clone)]
pub(crate) struct HealthRequest {
    pub monster: Arc<Monster>,
    /// Each level of it that is asked about, against the party that fights it.
    pub levels: Vec<Matchup>,
    /// For the deck alone. Its limit on rounds holds for the showdowns too.
    pub model: Model,
    /// Whether the deck alone takes its wounds from the party's attacks, and not from the `model`.
    pub party_deals_wounds: bool,
    /// With none, no showdown is played.
    pub precision: Option<Precision>,
}

/// One level's figures.
#[derive(Clone)]
pub(crate) struct LevelHealth {
    monster: Arc<Monster>,
    /// The level against its party. Its monster knows the party's kit too.
    matchup: Arc<Matchup>,
    model: Model,
    /// How the odds of the party's attacks were found, if the `model` takes its wounds from them.
    attacks: Option<Method>,
    pub deck: Health,
    pub showdowns: Showdowns,
    briefing: Briefing,
}

#[derive(Clone)]
pub(crate) enum Showdowns {
    NotAskedFor,
    StillToPlay,
    Played(Box<ShowdownHealth>),
}

impl HealthRequest {
    /// The usual question about these `levels`.
    pub(crate) fn new(monster: Arc<Monster>, levels: Vec<Matchup>) -> Self {
        Self {
            monster,
            levels,
            model: Model::default(),
            party_deals_wounds: false,
            precision: Some(Precision::FINE),
        }
    }

    /// The deck alone is solved first, and `progress` is shown the levels as they are filled in.
    pub(crate) fn answer(
        &self,
        cancel: Cancel,
        mut progress: impl FnMut(&[LevelHealth]),
    ) -> Result<Vec<LevelHealth>, Diagnostic> {
        let mut levels = self.solve_decks(cancel)?;
        let Some(precision) = self.precision else {
            return Ok(levels);
        };
        for index in 0..levels.len() {
            progress(&levels);
            let level = &mut levels[index];
            let simulator = Simulator::new(Matchup::clone(&level.matchup), level.config());
            let played = showdown_health(&simulator, precision, cancel)
                .map_err(|error| level.summary().sim_error(error))?;
            level.briefing = simulator.briefing();
            level.showdowns = Showdowns::Played(Box::new(played));
        }
        Ok(levels)
    }

    fn solve_decks(&self, cancel: Cancel) -> Result<Vec<LevelHealth>, Diagnostic> {
        let deck_of = |matchup: &Matchup| {
            let attacks = self
                .party_deals_wounds
                .then(|| party_wounds(matchup, cancel));
            let attacks = attacks
                .transpose()
                .map_err(|error| Summary::of(&matchup.monster).analysis_error(error))?;
            Ok(DeckToSolve::new(matchup.clone(), &self.model, attacks))
        };
        // Starting the threads would take a noticeable part of a quick answer.
        let decks: Vec<Result<DeckToSolve, Diagnostic>> = if self.party_deals_wounds {
            self.levels.par_iter().map(deck_of).collect()
        } else {
            self.levels.iter().map(deck_of).collect()
        };
        let decks: Vec<DeckToSolve> = decks.into_iter().collect::<Result<_, _>>()?;
        let questions = decks.iter().flat_map(|deck| {
            let models = [&deck.model].into_iter().chain(&deck.at_edge);
            models.map(|model| HealthQuestion {
                monster: &self.monster,
                level: deck.matchup.level_index,
                model,
            })
        });
        let mut answers = healths(&Vec::from_iter(questions), BUDGET, cancel).into_iter();
        let solved = decks
            .into_iter()
            .map(|deck| deck.solved_by(&mut answers, self));
        solved
            .collect::<Result<_, _>>()
            .map_err(|error| Summary::of(&self.monster).analysis_error(error))
    }
}

/// One level, with what the deck model assumes of the survivors there.
struct DeckToSolve {
    matchup: Matchup,
    model: Model,
    attacks: Option<PartyWounds>,
    /// If the `attacks` were sampled, the model with its wounds at the edge of their interval.
    at_edge: Option<Model>,
}

impl DeckToSolve {
    fn new(matchup: Matchup, model: &Model, attacks: Option<PartyWounds>) -> Self {
        let (mut model, mut at_edge) = (model.clone(), None);
        if let Some(attacks) = &attacks {
            model.wounds = attacks.wounds.clone();
            if let Method::Sampled(runs) = attacks.method {
                at_edge = Some(model.with_wounds_at_upper_bound(runs));
            }
        }
        Self {
            matchup,
            model,
            attacks,
            at_edge,
        }
    }

    /// Takes from `answers` the one for its model, and then any for the model at the edge.
    fn solved_by(
        self,
        answers: &mut impl Iterator<Item = Result<Health, AnalysisError>>,
        request: &HealthRequest,
    ) -> Result<LevelHealth, AnalysisError> {
        let mut next = || answers.next().expect("each question has its answer");
        let mut deck = next()?;
        if let Some(attacks) = &self.attacks {
            if self.at_edge.is_some() {
                deck = deck.with_sampled_wounds(attacks.method, &next()?);
            }
            deck.left_out.include(attacks.left_out, deck.rounds);
        }
        Ok(LevelHealth {
            monster: Arc::clone(&request.monster),
            matchup: Arc::new(self.matchup),
            model: self.model,
            attacks: self.attacks.map(|attacks| attacks.method),
            deck,
            briefing: Briefing::default(),
            showdowns: match request.precision {
                Some(_) => Showdowns::StillToPlay,
                None => Showdowns::NotAskedFor,
            },
        })
    }
}

/// What the figures of these `levels` of one `monster` leave out.
pub(crate) fn left_out(monster: &Monster, levels: &[LevelHealth]) -> NotSimulated {
    let parties = levels.iter().flat_map(|level| &level.matchup.party);
    NotSimulated::of(monster, parties.map(AsRef::as_ref)).for_deck_alone()
}

impl LevelHealth {
    pub(crate) fn level(&self) -> &Level {
        &self.matchup.level
    }

    pub(crate) fn party_name(&self) -> &str {
        self.matchup.party.as_ref().map_or("", |party| &party.name)
    }

    pub(crate) fn played(&self) -> Option<&ShowdownHealth> {
        match &self.showdowns {
            Showdowns::Played(played) => Some(played),
            Showdowns::NotAskedFor | Showdowns::StillToPlay => None,
        }
    }

    /// `None` until enough showdowns have been won.
    pub(crate) fn won(&self) -> Option<&WonFights> {
        self.played()?.won.as_ref()
    }

    /// How its showdowns are played.
    pub(crate) fn config(&self) -> SimConfig {
        SimConfig {
            max_rounds: self.model.max_rounds,
            ..SimConfig::default()
        }
    }

    fn is_deck_only(&self) -> bool {
        matches!(self.showdowns, Showdowns::NotAskedFor)
    }

    fn summary(&self) -> Summary<'_> {
        Summary::of(&self.matchup.monster)
    }
}
