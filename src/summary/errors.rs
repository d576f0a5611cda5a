//! Why an analysis gave no figures, as an error that points into the monster's file.

use super::Summary;
use crate::analysis::AnalysisError;
use crate::analysis::sim::SimError;
use crate::format::Diagnostic;
use crate::monster::Owner;

impl Summary<'_> {
    /// Why there is no figure, as an error in the monster's file.
    pub(crate) fn analysis_error(self, error: AnalysisError) -> Diagnostic {
        let (monster, sources) = (self.monster, &self.monster.sources);
        match error {
            AnalysisError::Runaway(runaway) => {
                let span = runaway.culprits().find_map(|owner| match owner {
                    Owner::Card(card) => Some(monster.cards[card].span),
                    Owner::HitLocation(location) => Some(monster.hit_locations[location].span),
                    Owner::Minion(minion) => Some(monster.minions[minion].span),
                    Owner::Terrain(terrain) => Some(monster.terrain[terrain].span),
                    Owner::Ability(ability) => Some(monster.abilities[ability].span),
                    Owner::BasicAction | Owner::Instinct | Owner::Rewards => None,
                });
                sources
                    .error(
                        span.unwrap_or(monster.span),
                        "runaway",
                        self.words.runaway(runaway),
                    )
                    .help(
                        "break the loop with a counter or a step that takes a card out of play; \
                         one that repeats on a die must need 5+ or more",
                    )
            }
            AnalysisError::TooLong => sources
                .error(monster.span, "limit", "its fights take too long to play")
                .help("lower --max-rounds, or look for cards that keep it alive for ever"),
            AnalysisError::Cancelled => {
                sources.error(monster.span, "cancelled", "the work was called off")
            }
        }
    }

    /// Why a simulation has no figures, as an error in the monster's file.
    pub(crate) fn sim_error(self, error: SimError) -> Diagnostic {
        let SimError::Runaway(runaway, run) = error else {
            return self.analysis_error(AnalysisError::Cancelled);
        };
        let (number, level) = (run.number, &self.monster.levels[run.level].name);
        self.analysis_error(AnalysisError::Runaway(runaway))
            .help(format!(
                "run {number} of {level} is the first to run away; break the loop, with a \
                 condition or a step that takes a card out of play"
            ))
    }
}
