//! The figures that the deck model gives, and how the end of each fight adds to them.

use std::collections::BTreeMap;

use crate::analysis::Method;
use crate::engine::{CardSet, Deck, Matchup};
use crate::explore::LeftOut;
use crate::monster::Tier;

/// What the deck model finds for one level.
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
    /// The chance that the monster dies to exactly each number of wounds.
    pub wounds_to_kill: BTreeMap<usize, f64>,
    /// The chance that the monster outlives the last round.
    pub unfinished: f64,
    /// The chance that some run of draws reaches its limit and is cut short.
    pub endless_turn: f64,
    /// The deck's moods that are expected to be in play at the end, less those that started there.
    pub lost_to_moods: f64,
    /// The cards that are expected to be on tracks at the end.
    pub lost_to_tracks: f64,
    /// The expected health at the start and after each round, a dead monster's being 0.
    pub by_round: Vec<f64>,
    pub left_out: LeftOut,
}

impl Health {
    pub(super) fn before_any_fight(matchup: &Matchup, method: Method) -> Self {
        let printed = matchup.level.printed_health();
        Self {
            method,
            margin: None,
            printed,
            effective: 0.0,
            rounds: 0.0,
            cards_played: 0.0,
            wounds_to_kill: BTreeMap::new(),
            unfinished: 0.0,
            endless_turn: 0.0,
            lost_to_moods: 0.0,
            lost_to_tracks: 0.0,
            by_round: vec![printed as f64],
            left_out: LeftOut::default(),
        }
    }

    /// Adds fights with this total `chance`, which come to `end` after `dealt` wounds.
    pub(super) fn record(&mut self, chance: f64, dealt: usize, end: FinalDeck) {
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

    /// Marks the figures as resting on wounds per round that were sampled by `method`. The margin
    /// grows by the distance to `at_edge`, the figures for `Model::with_wounds_at_upper_bound`.
    pub(crate) fn with_sampled_wounds(self, method: Method, at_edge: &Self) -> Self {
        let margin = self.margin.unwrap_or(0.0) + (at_edge.effective - self.effective).abs();
        Self {
            method,
            margin: Some(margin),
            ..self
        }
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
}

/// What the figures need to know of a deck, should the fight end with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FinalDeck {
    pub dead: bool,
    /// Whether there has been an endless turn.
    pub endless: bool,
    /// The moods in play that cost health, less those that the level starts with.
    pub moods: i16,
    /// The cards on tracks that cost health.
    pub tracked: u8,
}

impl FinalDeck {
    /// The `idle` moods are left out, since the solver counts those as they enter play.
    pub(super) fn of(deck: &Deck, matchup: &Matchup, idle: CardSet) -> Self {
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
                deck.piles.total_on_tracks() as u8
            },
        }
    }

    /// The moods that cost the monster health while they are in play.
    pub(super) fn counted_moods(matchup: &Matchup) -> CardSet {
        if matchup.level.life.is_some() {
            CardSet::NONE
        } else {
            matchup.moods - matchup.tier(Tier::Special)
        }
    }
}
