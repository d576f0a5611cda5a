//! What a figure rests on, and why there may be none.

use super::{Wording, count, list, percent};
use crate::analysis::health::{Assumption, Model, assumptions};
use crate::analysis::{AnalysisError, Method};
use crate::engine::{Runaway, RunawayLimit};
use crate::format::{Diagnostic, one_line};
use crate::monster::{Event, Level, Owner, Setting, StepKind};

impl Wording<'_> {
    /// What the deck model leaves out of one level, each without its full stop.
    pub(crate) fn assumptions(self, level: &Level, model: &Model) -> Vec<String> {
        assumptions(self.monster, level, model)
            .into_iter()
            .map(|it| self.assumption(it))
            .collect()
    }

    fn assumption(self, assumption: Assumption) -> String {
        let card = |card| self.title(Owner::Card(card));
        match assumption {
            Assumption::NeverDiscarded(id, event)
                if self.monster.cards[id].discard_on.len() == 1 =>
            {
                format!(
                    "{} is never discarded: {} has no rate",
                    card(id),
                    self.event_word(event)
                )
            }
            Assumption::NeverDiscarded(id, event) => {
                format!(
                    "{} is never discarded by {}, which has no rate",
                    card(id),
                    self.event_word(event)
                )
            }
            Assumption::NeverTriggered(id, event) => {
                format!(
                    "{} never acts on {}, which has no rate",
                    card(id),
                    self.event_word(event)
                )
            }
            Assumption::OnTheBoard(owner) => {
                format!(
                    "{} can move AI cards in ways that need a board, and those are left out",
                    self.title(owner)
                )
            }
            Assumption::BoardCondition(owner) => {
                format!(
                    "{} asks about the board, and the answer is taken to be no",
                    self.title(owner)
                )
            }
            Assumption::NoTarget(owner) => {
                format!(
                    "{} reads the target's stats, which are taken to be 0",
                    self.title(owner)
                )
            }
            Assumption::EvenChoice(owner) => {
                format!(
                    "{} lets the players choose, and each option is taken equally often",
                    self.title(owner)
                )
            }
            Assumption::TargetFound => {
                "A target is always found, so no card is cut short".to_owned()
            }
            Assumption::Text(owner) => format!(
                "{} has a Text rule, which is not simulated",
                self.title(owner)
            ),
        }
    }

    /// What the deck model's survivors do, in one sentence without its full stop.
    pub(crate) fn model(self, model: &Model) -> String {
        let rates = model.rates.iter().map(|&(event, chance)| {
            format!("{} in {} of rounds", self.event(event), percent(chance))
        });
        let calm = (model.calm > 0.0).then(|| {
            format!(
                "they calm the oldest mood in {} of rounds",
                percent(model.calm)
            )
        });
        [format!("The survivors deal {}", model.wounds)]
            .into_iter()
            .chain(rates)
            .chain(calm)
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// The titles of the records that have `Text` rules.
    pub(crate) fn with_text_rules(self) -> Vec<String> {
        let steps = self
            .monster
            .steps()
            .into_iter()
            .filter(|(_, step)| matches!(step.kind, StepKind::Text(_)));
        let mut owners: Vec<Owner> = steps.map(|(owner, _)| owner).collect();
        owners.dedup();
        owners
            .into_iter()
            .map(|owner| self.title(owner).to_owned())
            .collect()
    }

    /// The monster's `Text` rules, which every figure leaves out. Nothing if it has none.
    pub(crate) fn not_simulated(self) -> Option<String> {
        let titles = self.with_text_rules();
        (!titles.is_empty())
            .then(|| format!("Not simulated: the Text rules of {}.", list(titles, "and")))
    }

    /// What `odds` leaves out of a level by starting face to face, without a full stop.
    pub(crate) fn skipped_start(self, level: &Level) -> Option<String> {
        let cards = level.in_play.iter().map(|&card| &self.monster.cards[card]);
        let waiting = cards.filter(|card| card.events().any(|event| event == Event::ShowdownStart));
        let names: Vec<&String> = waiting.map(|card| &card.name).collect();
        (!names.is_empty()).then(|| {
            format!(
                "The odds leave out the start of the showdown, and so {}",
                list(names, "and")
            )
        })
    }

    /// Nothing if the monster has hit locations of its own.
    pub(crate) fn blank_locations(self) -> Option<String> {
        let blank = self
            .monster
            .hit_locations
            .first()
            .filter(|_| self.monster.blank_locations)?
            .copies;
        Some(format!(
            "It has no hit locations, so {blank} blank ones stand in, which allow no critical wound."
        ))
    }

    pub(crate) fn runaway(self, fault: Runaway) -> String {
        let limit = match fault.limit {
            RunawayLimit::Depth => format!("more than {} deep", RunawayLimit::MAX_DEPTH),
            RunawayLimit::Steps => format!("for more than {} steps", RunawayLimit::MAX_STEPS),
        };
        format!(
            "a runaway: play goes on {limit}, through {}",
            list(
                fault
                    .culprits()
                    .map(|owner| format!("\"{}\"", self.title(owner))),
                "and"
            )
        )
    }

    /// Why there is no figure, as an error in the monster's file.
    pub(crate) fn trouble(self, trouble: AnalysisError) -> Diagnostic {
        let (monster, sources) = (self.monster, &self.monster.sources);
        match trouble {
            AnalysisError::Runaway(fault) => {
                let span = fault.culprits().find_map(|owner| match owner {
                    Owner::Card(card) => Some(monster.cards[card].span),
                    Owner::HitLocation(location) => Some(monster.hit_locations[location].span),
                    _ => None,
                });
                sources
                    .error(span.unwrap_or(monster.span), "runaway", self.runaway(fault))
                    .help(
                        "break the loop, with a condition or a step that takes a card out of play",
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
}

/// "toughness=9", "without Snap".
pub(crate) fn each_change<'a>(
    settings: &[Setting],
    removed: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    settings
        .iter()
        .map(Setting::to_string)
        .chain(removed.map(|card| format!("without {}", one_line(card))))
        .collect()
}

/// Those as a sentence. Nothing if there are none.
pub(crate) fn changed(changes: &[String]) -> Option<String> {
    (!changes.is_empty()).then(|| format!("Changed from the file: {}.", changes.join(", ")))
}

/// "exact", "sampled, 100000 runs".
impl std::fmt::Display for Method {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Exact => f.write_str("exact"),
            Self::Sampled(runs) => write!(f, "sampled, {}", count(runs, "run")),
        }
    }
}

impl Method {
    /// Its name in JSON.
    pub(crate) fn word(self) -> &'static str {
        if self == Self::Exact {
            "exact"
        } else {
            "sampled"
        }
    }
}
