//! The deck model: how many wounds a monster really takes, with its deck played alone.

mod assumptions;
mod chain;
mod exact;
mod key;
mod lump;
mod model;
mod pool;
mod sampled;
mod strip;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use assumptions::{Assumption, assumptions};
pub(crate) use model::{Model, Wounds};

use super::{AnalysisError, Method};
use crate::engine::{CardSet, Choice, Decision, Deck, Draw, FightView, Happening, Matchup};
use crate::explore::{Cancel, Players};
use crate::monster::{Monster, Tier};
use lump::Classes;

/// The branches that the solver tries, setup included, before it samples instead.
pub(crate) const BUDGET: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Health {
    pub method: Method,
    /// The half-width of the 95% interval of `effective`, if it is sampled.
    pub margin: Option<f64>,
    pub printed: usize,
    /// The expected wounds that the survivors deal, the killing one included. A fight that is
    /// `unfinished` counts with what was dealt so far.
    pub effective: f64,
    /// The expected monster turns begun.
    pub rounds: f64,
    pub cards_played: f64,
    pub wounds_to_kill: BTreeMap<usize, f64>,
    /// The chance that the monster outlives the last round.
    pub unfinished: f64,
    pub endless_turn: f64,
    /// The deck's moods that are expected to be in play at the end, less those that started there.
    pub lost_to_moods: f64,
    /// The cards that are expected to be on tracks at the end.
    pub lost_to_tracks: f64,
    /// The expected health at the start and after each round, a dead monster's being 0.
    pub by_round: Vec<f64>,
}

impl Health {
    fn before_any_fight(matchup: &Matchup, method: Method) -> Self {
        let printed = matchup.level.printed_health();
        let (
            margin,
            effective,
            rounds,
            cards_played,
            wounds_to_kill,
            unfinished,
            endless_turn,
            lost_to_moods,
            lost_to_tracks,
        ) = Default::default();
        let by_round = vec![printed as f64];
        Self {
            method,
            margin,
            printed,
            effective,
            rounds,
            cards_played,
            wounds_to_kill,
            unfinished,
            endless_turn,
            lost_to_moods,
            lost_to_tracks,
            by_round,
        }
    }

    /// Counts fights of this total `chance` that end so, with `dealt` wounds dealt.
    fn record(&mut self, chance: f64, dealt: usize, end: Ending) {
        if end.dead {
            *self.wounds_to_kill.entry(dealt).or_default() += chance;
        } else {
            self.unfinished += chance;
        }
        self.effective += chance * dealt as f64;
        self.endless_turn += chance * f64::from(end.endless);
        self.lost_to_moods += chance * f64::from(end.moods);
        self.lost_to_tracks += chance * f64::from(end.tracked);
    }

    /// The same figures, owning that the model's wounds were sampled by `method`. The margin grows
    /// by what `solve` makes of wounds at the edge of their own interval.
    pub(crate) fn resting_on(
        self,
        method: Method,
        model: &Model,
        solve: impl Fn(&Model) -> Result<Self, AnalysisError>,
    ) -> Result<Self, AnalysisError> {
        let Method::Sampled(runs) = method else {
            return Ok(self);
        };
        let error = (super::Z95 * (model.wounds.variance() / runs as f64).sqrt()).min(1.0);
        let edge = solve(&Model {
            wounds: model.wounds.plus(&[1.0 - error, error]),
            ..model.clone()
        })?;
        Ok(Self {
            method,
            margin: Some(self.margin.unwrap_or(0.0) + (edge.effective - self.effective).abs()),
            ..self
        })
    }

    pub(crate) fn cards_per_turn(&self) -> f64 {
        if self.rounds > 0.0 {
            self.cards_played / self.rounds
        } else {
            0.0
        }
    }

    /// Whether enough fights outlive the last round for the figures to be lower bounds.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.unfinished > 1e-9
    }

    /// The rest of the gap from printed health: traits drawn, cards archived and wounds that it
    /// deals itself, less what it heals. Unknown while fights are unfinished.
    pub(crate) fn lost_otherwise(&self) -> Option<f64> {
        (!self.is_cut_off()).then_some(
            self.printed as f64 - self.effective - self.lost_to_moods - self.lost_to_tracks,
        )
    }

    /// The wounds by which at least `share` of the finished fights are over.
    pub(crate) fn quantile(&self, share: f64) -> Option<usize> {
        let (finished, mut so_far) = (self.wounds_to_kill.values().sum::<f64>(), 0.0);
        self.wounds_to_kill.iter().find_map(|(&wounds, chance)| {
            so_far += chance;
            (so_far >= share * finished).then_some(wounds)
        })
    }
}

/// Solves one level exactly or, past [`BUDGET`], samples it.
pub(crate) fn health(
    monster: &Arc<Monster>,
    level: usize,
    model: &Model,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    health_within(monster, level, model, BUDGET, cancel)
}

/// As [`health`], with a budget of one's own. With 0 it always samples.
pub(crate) fn health_within(
    monster: &Arc<Monster>,
    level: usize,
    model: &Model,
    budget: u64,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let matchup = Matchup::new(Arc::new(strip::to_deck(monster, model)), level, None);
    match exact::solve(
        &matchup,
        &Classes::lumped(&matchup, model),
        None,
        model,
        budget,
        cancel,
    ) {
        Err(AnalysisError::TooLong) => sampled::sample(&matchup, model, cancel),
        solved => solved,
    }
}

/// Solves the rest of a fight that has come to `deck`, between beats. It never samples.
pub(crate) fn health_from(
    monster: &Arc<Monster>,
    level: usize,
    deck: &Deck,
    model: &Model,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let matchup = Matchup::new(Arc::new(strip::to_deck(monster, model)), level, None);
    let mut classes = Classes::lumped(&matchup, model);
    // The board or an adjustment may have put cards at the bottom.
    classes.heals |= deck.piles.bottom().next().is_some();
    exact::solve(&matchup, &classes, Some(deck), model, BUDGET, cancel)
}

/// Solves the monster as it is written, telling every card and every order apart, to check [`health`] by.
#[cfg(test)]
pub(crate) fn health_unlumped(
    monster: &Arc<Monster>,
    level: usize,
    model: &Model,
    budget: u64,
) -> Result<Health, AnalysisError> {
    let matchup = Matchup::new(Arc::clone(monster), level, None);
    exact::solve(
        &matchup,
        &Classes::apart(&matchup),
        None,
        model,
        budget,
        Cancel::never(),
    )
}

/// What the figures need to know of a deck, should the fight end with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ending {
    dead: bool,
    endless: bool,
    moods: i16,
    tracked: u8,
}

impl Ending {
    /// It leaves out the `idle` moods.
    fn of(deck: &Deck, matchup: &Matchup, idle: CardSet) -> Self {
        let (dead, endless) = (deck.health() == 0, deck.had_endless_turn);
        let counted = Self::counted_moods(matchup) - idle;
        let started = matchup
            .level
            .in_play
            .iter()
            .filter(|&&card| !(matchup.copies(card) & counted).is_empty())
            .count();
        Self {
            dead,
            endless,
            moods: (deck.piles.in_play() & counted).len() as i16 - started as i16,
            tracked: if deck.life.is_some() {
                0
            } else {
                deck.piles.tracked_len() as u8
            },
        }
    }

    /// The moods that cost the monster health while they are in play.
    fn counted_moods(matchup: &Matchup) -> CardSet {
        if matchup.level.life.is_some() {
            CardSet::NONE
        } else {
            matchup.moods - matchup.tier(Tier::Special)
        }
    }
}

/// The deck model's players: they take each option with equal chance, and count the work done.
struct DeckModelPlayers<'a> {
    classes: Option<&'a Classes>,
    steps: u64,
}

impl Players for DeckModelPlayers<'_> {
    fn decide(&mut self, _: FightView, choice: Choice) -> Option<Decision> {
        matches!(choice, Choice::Text(_)).then_some(Decision::Pass)
    }

    #[inline]
    fn alike(&self, _: FightView, _: Draw, card: u8) -> u128 {
        self.classes
            .map_or(1 << card, |classes| classes.alike(card).0)
    }

    #[inline]
    fn hear(&mut self, _: FightView, what: Happening) {
        self.steps += u64::from(matches!(
            what,
            Happening::Step(_) | Happening::Wounded { .. }
        ));
    }

    #[inline]
    fn wants_every_reveal(&self) -> bool {
        self.classes
            .is_none_or(|classes| classes.reveals_every_card)
    }
}
