//! Which question each page asks, and of what.

use std::ops::Deref;
use std::sync::Arc;

use crate::analysis::MIN_RUNS;
use crate::analysis::compare::ComparisonSetup;
use crate::analysis::grid::{CellRuns, Grid};
use crate::analysis::health::Model;
use crate::analysis::sim::{SimConfig, Simulator};
use crate::analysis::tune::{Goal, Target};
use crate::cancel::Cancel;
use crate::catalog;
use crate::engine::{Matchup, SurvivorId};
use crate::format::Diagnostic;
use crate::monster::{Monster, Party};
use crate::questions::games::GamesAnswer;
use crate::questions::health::{HealthRequest, LevelHealth};
use crate::questions::{
    CompareAnswer, CompareRequest, DealAnswer, DetailAnswer, ImpactAnswer, OddsAnswer, OddsOf,
    OverviewAnswer, PartiesAnswer, PracticeAnswer, RulesAnswer, TuneAnswer,
};
use crate::system::Stamp;
use crate::tactics::Style;
use crate::versions::Changes;

/// For each level. Its sentences are rough, and the screen opens on them, so they must come soon.
const MAX_OVERVIEW_RUNS: u64 = 2000;

/// A loaded file that is compared by pointer, so a reloaded file counts as different.
pub(super) struct ByPointer<T>(pub Arc<T>);

impl<T> Clone for ByPointer<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for ByPointer<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for ByPointer<T> {
    type Target = Arc<T>;

    fn deref(&self) -> &Arc<T> {
        &self.0
    }
}

/// One level against one party.
#[derive(Clone, PartialEq)]
pub(super) struct LevelAndParty {
    pub level: usize,
    pub party: ByPointer<Party>,
}

/// Everything that a page's figures depend on. They are worked out again only when this changes.
#[derive(Clone, PartialEq)]
pub(super) struct AnalysisPlan {
    pub monster: ByPointer<Monster>,
    pub config: SimConfig,
    pub runs: u64,
    pub analysis: Analysis,
}

/// Which analysis to run, with its inputs.
#[derive(Clone, PartialEq)]
pub(super) enum Analysis {
    Overview(Vec<LevelAndParty>),
    Health(Vec<LevelAndParty>, Model),
    /// The level is the one to play first.
    Parties(Vec<ByPointer<Party>>, usize),
    Rules(LevelAndParty),
    Harm(LevelAndParty),
    Impact(LevelAndParty),
    Odds(LevelAndParty, SurvivorId),
    Deal(LevelAndParty),
    Practice(LevelAndParty),
    /// The monster to measure by, once one is chosen, and the party for each of its levels.
    Compare(Option<ByPointer<Monster>>, Vec<LevelAndParty>),
    /// The monster to list the changes since, if there is one.
    Versions(Option<ByPointer<Monster>>),
    /// The parties that a game may name, and the state of the file of games.
    Games(Vec<ByPointer<Party>>, Option<Stamp>),
    Tune(LevelAndParty, Target),
}

/// The answer to an [`Analysis`], as far as it has got.
#[derive(Default)]
pub(super) enum Found {
    #[default]
    Nothing,
    Overview(OverviewAnswer),
    Health(Vec<LevelHealth>),
    Parties(PartiesAnswer),
    Rules(Box<RulesAnswer>),
    Harm(Box<DetailAnswer>),
    Impact(Box<ImpactAnswer>),
    /// Of all the cards, and of the survivor's attack.
    Odds(Box<[OddsAnswer; 2]>),
    Deal(Box<DealAnswer>),
    Practice(Box<PracticeAnswer>),
    Compare(CompareAnswer),
    Versions(Changes),
    Games(GamesAnswer),
    Tune(Box<TuneAnswer>),
    /// Why the work could not be finished.
    Error(Diagnostic),
}

impl AnalysisPlan {
    pub(super) fn pairing(&self) -> Option<&LevelAndParty> {
        match &self.analysis {
            Analysis::Rules(pairing)
            | Analysis::Harm(pairing)
            | Analysis::Impact(pairing)
            | Analysis::Odds(pairing, _)
            | Analysis::Deal(pairing)
            | Analysis::Practice(pairing)
            | Analysis::Tune(pairing, _) => Some(pairing),
            Analysis::Overview(_)
            | Analysis::Health(..)
            | Analysis::Parties(..)
            | Analysis::Compare(..)
            | Analysis::Versions(_)
            | Analysis::Games(..) => None,
        }
    }

    pub(super) fn parties(&self) -> Vec<&ByPointer<Party>> {
        match &self.analysis {
            Analysis::Parties(parties, _) => parties.iter().collect(),
            Analysis::Overview(pairings)
            | Analysis::Health(pairings, _)
            | Analysis::Compare(_, pairings) => pairings.iter().map(|it| &it.party).collect(),
            _ => Vec::from_iter(self.pairing().map(|it| &it.party)),
        }
    }

    fn matchup(&self, pairing: &LevelAndParty) -> Matchup {
        Matchup::new(
            Arc::clone(&self.monster),
            pairing.level,
            Some(Arc::clone(&pairing.party)),
        )
    }

    /// Whether it shows rough figures until the true ones are all known. These pages wait for
    /// several warm-ups, which the others then find done.
    pub(super) fn starts_rough(&self) -> bool {
        matches!(self.analysis, Analysis::Overview(_) | Analysis::Parties(..))
    }

    /// Asks the question, and hands `publish` the answer whenever there is more of it.
    pub(super) fn run(&self, cancel: Cancel, publish: impl Fn(Found)) {
        let found = if self.starts_rough() {
            let rough = self.rough().ask(cancel, &publish);
            rough.and_then(|_| self.ask(cancel, &|_| {}))
        } else {
            self.ask(cancel, &publish)
        };
        publish(found.unwrap_or_else(Found::Error));
    }

    /// The same question, with few runs and no warm-up or practice.
    fn rough(&self) -> Self {
        let mut rough = self.clone();
        rough.runs = self.runs.min(MIN_RUNS);
        rough.config.warm_up_fights = 0;
        if rough.config.style == Style::Practised {
            rough.config.style = Style::Careful;
        }
        rough
    }

    fn ask(&self, cancel: Cancel, publish: &impl Fn(Found)) -> Result<Found, Diagnostic> {
        let (monster, config, runs) = (&self.monster, self.config, self.runs);
        let simulator = |pairing| Simulator::new(self.matchup(pairing), config);
        match &self.analysis {
            Analysis::Overview(pairings) => publishing(publish, Found::Overview, |progress| {
                let simulators = Vec::from_iter(pairings.iter().map(simulator));
                OverviewAnswer::ask(&simulators, runs.min(MAX_OVERVIEW_RUNS), cancel, progress)
            }),
            Analysis::Health(pairings, model) => {
                let levels = pairings.iter().map(|it| self.matchup(it));
                let request = HealthRequest {
                    model: model.clone(),
                    ..HealthRequest::new(Arc::clone(monster), levels.collect())
                };
                let progress = |levels: &[LevelHealth]| publish(Found::Health(levels.to_vec()));
                request.answer(cancel, progress).map(Found::Health)
            }
            Analysis::Parties(parties, first) => {
                let mut levels = Vec::from_iter(0..monster.levels.len());
                levels[..=*first].rotate_right(1);
                let runs = CellRuns::USUAL.at_most(runs);
                let grid = Grid::new(Arc::clone(monster), &levels, &shared(parties));
                publishing(publish, Found::Parties, |progress| {
                    PartiesAnswer::ask(grid, config, runs, cancel, progress)
                })
            }
            Analysis::Rules(pairing) => publishing(publish, Found::Rules, |progress| {
                RulesAnswer::ask(&simulator(pairing), runs, cancel, progress)
            }),
            Analysis::Harm(pairing) => publishing(publish, Found::Harm, |progress| {
                DetailAnswer::ask(&simulator(pairing), runs, cancel, progress)
            }),
            Analysis::Impact(pairing) => publishing(publish, Found::Impact, |progress| {
                ImpactAnswer::ask(&simulator(pairing), runs / 2, cancel, progress)
            }),
            Analysis::Odds(pairing, who) => {
                let ask = |of| OddsAnswer::ask(&self.matchup(pairing), *who, of, cancel);
                let both = [ask(OddsOf::AllCards)?, ask(OddsOf::Attack)?];
                Ok(Found::Odds(both.into()))
            }
            Analysis::Deal(pairing) => publishing(publish, Found::Deal, |progress| {
                DealAnswer::ask(&simulator(pairing), runs, cancel, progress)
            }),
            Analysis::Practice(pairing) => publishing(publish, Found::Practice, |progress| {
                PracticeAnswer::ask(&simulator(pairing), runs / 2, cancel, progress)
            }),
            Analysis::Compare(None, _) | Analysis::Versions(None) => Ok(Found::Nothing),
            Analysis::Versions(Some(earlier)) => {
                Ok(Found::Versions(Changes::between(earlier, monster)))
            }
            Analysis::Games(parties, _) => publishing(publish, Found::Games, |progress| {
                GamesAnswer::ask(monster, &shared(parties), (config, runs), cancel, progress)
            }),
            Analysis::Compare(Some(other), pairings) => {
                let request = self.comparison(other, pairings);
                publishing(publish, Found::Compare, |progress| {
                    CompareAnswer::ask(&request, cancel, progress)
                })
            }
            Analysis::Tune(pairing, target) => publishing(publish, Found::Tune, |progress| {
                let goal = (*target, Goal::TIME_LIMIT);
                TuneAnswer::ask(monster, &simulator(pairing), goal, cancel, progress)
            }),
        }
    }

    fn comparison(&self, other: &Arc<Monster>, pairings: &[LevelAndParty]) -> CompareRequest {
        let is_kept = other.file().is_some_and(catalog::is_kept_version);
        let version = other
            .version
            .as_ref()
            .filter(|_| is_kept || other.version != self.monster.version);
        let titles = match [&other.name, &self.monster.name] {
            [one, other] if one == other => [
                version.map_or("the other version".to_owned(), |it| format!("version {it}")),
                "this version".to_owned(),
            ],
            names => names.map(String::clone),
        };
        let levels = pairings.iter().map(|it| (it.level, Arc::clone(&it.party)));
        CompareRequest {
            setup: ComparisonSetup {
                monsters: [Arc::clone(other), Arc::clone(&self.monster)],
                levels: levels.collect(),
                config: self.config,
                runs: self.runs,
            },
            titles,
        }
    }
}

fn shared(parties: &[ByPointer<Party>]) -> Vec<Arc<Party>> {
    parties.iter().map(|party| Arc::clone(party)).collect()
}

/// Lets `ask` publish each part of its answer, wrapped in the variant that `wrap` makes.
fn publishing<A: Clone, Held: From<A>>(
    publish: &impl Fn(Found),
    wrap: fn(Held) -> Found,
    ask: impl FnOnce(&dyn Fn(&A)) -> Result<A, Diagnostic>,
) -> Result<Found, Diagnostic> {
    let answer = ask(&|so_far| publish(wrap(so_far.clone().into())))?;
    Ok(wrap(answer.into()))
}
