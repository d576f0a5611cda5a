//! Carries the chance of every state through the rounds.
//!
//! The wounds dealt so far are not part of a state. Instead the fights are kept in layers: layer
//! `n` holds the states in which `n` wounds have been dealt. A state's successors, once found,
//! therefore serve every round and every layer.

use std::mem::take;

use super::accumulator::{Accumulator, Distribution};
use super::budget::Budget;
use super::figures::Health;
use super::graph::{StateGraph, Transition};
use super::lump::Classes;
use super::model::Model;
use super::states::StateKind;
use crate::analysis::{AnalysisError, Method};
use crate::engine::{Adjustment, Beat, Deck, MAX_RUN, Matchup, Phase};
use crate::explore::Cancel;
use crate::monster::Event;

/// The total chance that may be dropped, in fights too unlikely to matter. Even multiplied by a
/// thousand wounds or rounds, it stays under the 1e-9 that the figures are right to.
const NEGLIGIBLE: f64 = 5e-13;

/// One part of a round, with the chance that it happens.
type Stage = (Transition, f64);

/// Solves a whole fight or, given a deck to start `from`, the rest of one.
pub(crate) fn solve(
    matchup: &Matchup,
    classes: &Classes,
    from: Option<&Deck>,
    model: &Model,
    budget: u64,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let mut graph = StateGraph::new(matchup, classes, Budget::new(budget, cancel));
    let start = match from {
        Some(deck) => vec![(graph.states.intern(deck), 1.0)],
        None => graph.deal()?,
    };
    let mut accumulator = Accumulator::default();
    accumulator.make_room(graph.states.len());
    let mut solver = Solver {
        graph,
        health: Health::before_any_fight(matchup, Method::Exact),
        accumulator,
    };
    let stages = stages_of_round(matchup, model);
    let wounds = model.wounds.chances();

    // First bring the fight to the start of a round.
    let phase = from.map_or(Phase::ShowdownStart, |deck| deck.phase);
    let first_layer = if from.is_some_and(|deck| deck.owed > 0) {
        solver.play_stage(&start, (Transition::next_in(Phase::Survivors), 1.0), 0)?
    } else if phase == Phase::ShowdownStart {
        solver.play_stage(&start, (Transition::next_in(phase), 1.0), 0)?
    } else {
        start
    };
    let mut layers = vec![first_layer];
    if phase != Phase::ShowdownStart {
        layers = solver.play_round(layers, &stages_left(&stages, phase), wounds)?;
    }

    let mut droppable = NEGLIGIBLE;
    for _ in 0..model.max_rounds {
        droppable -= drop_unlikely(&mut layers, droppable / 16.0);
        if layers.iter().all(Vec::is_empty) {
            break;
        }
        solver.health.rounds += layers.iter().map(total_chance).sum::<f64>();
        layers = solver.play_round(layers, &stages, wounds)?;
        solver.health.by_round.push(solver.expected_health(&layers));
    }
    // The fights that are left have outlasted the last round.
    for (dealt, layer) in layers.iter().enumerate() {
        solver.record_endings(layer, dealt);
    }
    Ok(Health {
        left_out: solver.graph.left_out,
        ..solver.health
    })
}

/// What happens in a round before the survivors deal their wounds, in order. The start and the end
/// of the monster's turn are left out if no card waits for them.
fn stages_of_round(matchup: &Matchup, model: &Model) -> Vec<Stage> {
    let is_awaited = |event| !matchup.listeners(event).is_empty();
    // A `once_per: Round` is renewed as the turn starts.
    let mut terms = matchup
        .monster
        .cards
        .iter()
        .flat_map(|card| card.rules.terms());
    let has_limits = terms.any(|terms| terms.limit.is_some());
    let phases = [
        (has_limits || is_awaited(Event::TurnStart)).then_some(Phase::TurnStart),
        Some(Phase::Draw),
        is_awaited(Event::TurnEnd).then_some(Phase::TurnEnd),
    ];
    let monster_turn = phases
        .into_iter()
        .flatten()
        .map(|phase| (Transition::next_in(phase), 1.0));
    let adjustments = model
        .adjustments_each_round()
        .map(|(adjustment, chance)| (Transition::adjusting(adjustment), chance));
    monster_turn.chain(adjustments).collect()
}

/// The stages still to come in a round that has reached `phase`. Adjustments and wounds always are,
/// even when the monster's next turn is due.
fn stages_left(stages: &[Stage], phase: Phase) -> Vec<Stage> {
    let is_left = |(stage, _): &Stage| match phase {
        _ if stage.beat != Beat::Next => true,
        Phase::Draw => stage.phase != Phase::TurnStart,
        Phase::TurnEnd => stage.phase == Phase::TurnEnd,
        _ => false,
    };
    stages.iter().copied().filter(is_left).collect()
}

fn total_chance(states: &Distribution) -> f64 {
    states.iter().map(|&(_, chance)| chance).sum()
}

/// Drops the least likely states, up to a total chance of `limit`, and returns the chance dropped.
fn drop_unlikely(layers: &mut [Distribution], limit: f64) -> f64 {
    // Grouping the states by the binary exponent of their chance saves sorting them.
    let exponent = |chance: f64| (chance.to_bits() >> 52) as usize;
    let mut chance_by_exponent = [0.0; 1024];
    for &(_, chance) in layers.iter().flatten() {
        chance_by_exponent[exponent(chance)] += chance;
    }
    let mut dropped = 0.0;
    let mut lowest_kept = 0;
    while let Some(chance) = chance_by_exponent.get(lowest_kept)
        && dropped + chance <= limit
    {
        dropped += chance;
        lowest_kept += 1;
    }
    for layer in layers {
        layer.retain(|&(_, chance)| exponent(chance) >= lowest_kept);
    }
    dropped
}

struct Solver<'a> {
    graph: StateGraph<'a>,
    /// The figures so far.
    health: Health,
    accumulator: Accumulator,
}

impl Solver<'_> {
    /// Plays one round on all the layers, from the fewest wounds dealt to the most, and returns the
    /// new layers. `wounds[k]` is the chance that the survivors deal `k` wounds in a round.
    ///
    /// Wounds are dealt one at a time. A fight that has taken `k` this round either stops there, or
    /// takes another and so moves up one layer.
    fn play_round(
        &mut self,
        layers: Vec<Distribution>,
        stages: &[Stage],
        wounds: &[f64],
    ) -> Result<Vec<Distribution>, AnalysisError> {
        let at_least: Vec<f64> = (0..=wounds.len())
            .map(|count| wounds[count..].iter().sum())
            .collect();
        // `wounded[k]` is the fights in the present layer that have taken `k` wounds this round.
        let mut wounded = vec![Distribution::new(); wounds.len()];
        let mut new_layers = Vec::new();
        let mut layers = layers.into_iter();
        while layers.len() > 0 || wounded.iter().any(|states| !states.is_empty()) {
            let dealt = new_layers.len();
            let mut layer = layers.next().unwrap_or_default();
            for &stage in stages {
                layer = self.play_stage(&layer, stage, dealt)?;
            }
            wounded[0] = layer;

            // The fights that take no more wounds this round stay in this layer.
            for (count, states) in wounded.iter().enumerate() {
                if wounds[count] > 0.0 {
                    let stopping = wounds[count] / at_least[count];
                    self.accumulator.add_all(states, stopping);
                }
            }
            new_layers.push(self.accumulator.drain(StateKind::Settled));

            // The others take one more wound, and go on to the next layer.
            for count in (1..wounds.len()).rev() {
                let states = take(&mut wounded[count - 1]);
                let going_on = at_least[count] / at_least[count - 1];
                let wound = Transition::adjusting(Adjustment::Wound);
                self.play_until_settled(&states, wound, going_on, dealt + 1)?;
                wounded[count] = self.accumulator.drain(StateKind::Settled);
            }
            wounded[0].clear();
            let held = [layers.as_slice(), &new_layers, &wounded]
                .into_iter()
                .flatten();
            self.graph.bytes_held = held.map(|states| size_of_val(&states[..])).sum();
        }
        Ok(new_layers)
    }

    /// The living states that `from` leads to, whether the stage happens or not.
    fn play_stage(
        &mut self,
        from: &Distribution,
        (transition, chance): Stage,
        dealt: usize,
    ) -> Result<Distribution, AnalysisError> {
        self.play_until_settled(from, transition, chance, dealt)?;
        if chance < 1.0 {
            self.accumulator.add_all(from, 1.0 - chance);
        }
        Ok(self.accumulator.drain(StateKind::Settled))
    }

    /// Plays `first` on a `share` of `from`, and then every draw that is owed. Fights in which the
    /// monster dies are recorded with `dealt` wounds. The others are left in the accumulator.
    ///
    /// The states make their draws in step, so the length of the run needs no place in the key.
    fn play_until_settled(
        &mut self,
        from: &Distribution,
        first: Transition,
        share: f64,
        dealt: usize,
    ) -> Result<(), AnalysisError> {
        if from.is_empty() {
            return Ok(());
        }
        self.follow_edges(from, first, share)?;
        for draws_made in u8::from(first.phase == Phase::Draw).. {
            let owing = self.accumulator.drain(StateKind::OwesDraws);
            if owing.is_empty() {
                break;
            }
            // Only reaching the limit changes a draw, so all shorter runs share one set of edges.
            let draw = Transition {
                run: if draws_made == MAX_RUN { MAX_RUN } else { 0 },
                ..Transition::next_in(Phase::Survivors)
            };
            self.follow_edges(&owing, draw, 1.0)?;
        }
        let dead = self.accumulator.drain(StateKind::Dead);
        self.record_endings(&dead, dealt);
        Ok(())
    }

    /// Moves a `share` of each state's chance to its successors, in the accumulator.
    fn follow_edges(
        &mut self,
        from: &Distribution,
        transition: Transition,
        share: f64,
    ) -> Result<(), AnalysisError> {
        let counts = self
            .graph
            .follow(from, transition, share, &mut self.accumulator)?;
        self.health.cards_played += counts.cards_played * share;
        self.health.lost_to_moods += counts.idle_moods * share;
        Ok(())
    }

    /// Adds to the figures the fights that end in these `states`, with `dealt` wounds dealt.
    fn record_endings(&mut self, states: &Distribution, dealt: usize) {
        // A chance can be too small for a float to hold.
        for &(state, chance) in states.iter().filter(|&&(_, chance)| chance > 0.0) {
            let ending = self.graph.states.summary(state).ending;
            self.health.record(chance, dealt, ending);
        }
    }

    fn expected_health(&self, layers: &[Distribution]) -> f64 {
        layers
            .iter()
            .flatten()
            .map(|&(state, chance)| chance * f64::from(self.graph.states.summary(state).health))
            .sum()
    }
}
